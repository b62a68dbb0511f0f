/* What games show and nothing hits: particles, explosions, fireworks, floating words and shaking.
 *
 * They draw on a random stream of their own, so they never change an outcome. An effect that is
 * added with a negative age waits that many ticks, and one that finds its pool full is left out. */
#ifndef CORE_EFFECTS_H
#define CORE_EFFECTS_H

#include "core/figure.h"
#include "core/particles.h"

enum {
    BLASTS_MAX = 16,
    CAPTIONS_MAX = 12,
    CAPTION_SIZE = 20,
    FLASH_TICKS = 6,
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
    bool is_decoration; /* so that a slow link sheds it */
    char text[CAPTION_SIZE];
};

struct effects {
    struct particles particles;
    struct blast blasts[BLASTS_MAX];
    struct caption captions[CAPTIONS_MAX];
    int blast_count, caption_count;
    int shake_ticks; /* set it to shake the picture for this long */
};

void effects_init(struct effects *effects, uint32_t seed);
void effects_blast(struct effects *effects, struct blast blast);
void effects_caption(struct effects *effects, struct caption caption, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Points that float up from where they were won. A slow link sheds them. */
void effects_points(struct effects *effects, struct vec at, int points, ink color);

/* Pieces that fly from something that broke, and fall at `gravity`. More show in a larger picture.
 */
void effects_debris(struct effects *effects, struct vec at, ink color, int pieces, fixed gravity);

/* One, of some colour, somewhere in the area. */
void effects_firework(struct effects *effects, struct rect area);

void effects_tick(struct effects *effects);

/* Moves them all down by some rows, to go with world_shift. */
void effects_shift(struct effects *effects, int rows);

/* The view, jolted if the picture is shaking and the link can afford it. */
struct view effects_shaken(const struct effects *effects, const struct view *view);

/* The layers are drawn apart, so that a game can put its own between them. See particles_draw. */
void blasts_draw(const struct effects *effects, struct view *view);
void captions_draw(const struct effects *effects, struct view *view);

/* The colour of something that was struck this many ticks ago: a flash, and then its own. */
static inline ink flash_tint(int ticks_since_hit)
{
    return ticks_since_hit < FLASH_TICKS ? INK_YELLOW | INK_BOLD : INK_PLAIN;
}

#endif
