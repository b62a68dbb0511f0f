/* What games show and nothing hits: particles, explosions, fireworks and floating words.
 *
 * They draw on a random stream of their own, so they never change an outcome. An effect that is
 * added with a negative age waits that many ticks, and one that finds its pool full is left out. */
#ifndef CORE_EFFECTS_H
#define CORE_EFFECTS_H

#include "core/particles.h"
#include "core/sprite.h"

enum {
    BLASTS_MAX = 16,
    CAPTIONS_MAX = 8,
    CAPTION_SIZE = 20,
    FIREWORK_TICKS = 50, /* how long one burns */
};

/* A sprite whose frames show once. */
struct blast {
    const struct sprite *sprite;
    struct vec center;
    ink tint;
    int age;
};

/* A word or a number that stands for a moment where something happened. */
struct caption {
    struct vec center;
    fixed rise; /* rows a tick */
    ink color;
    int life, age;
    char text[CAPTION_SIZE];
};

struct effects {
    struct particles particles;
    struct blast blasts[BLASTS_MAX];
    struct caption captions[CAPTIONS_MAX];
    int blast_count, caption_count;
};

void effects_init(struct effects *effects, uint32_t seed);
void effects_blast(struct effects *effects, struct blast blast);
void effects_caption(struct effects *effects, struct caption caption, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* One, of some colour, somewhere in the area. */
void effects_firework(struct effects *effects, struct rect area);

void effects_tick(struct effects *effects);

/* The layers are drawn apart, so that a game can put its own between them. See particles_draw. */
void blasts_draw(const struct effects *effects, struct canvas *canvas);
void captions_draw(const struct effects *effects, struct canvas *canvas);

#endif
