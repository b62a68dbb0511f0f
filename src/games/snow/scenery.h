/* A scene laid out for one window: a still picture with its mask, and the things that move in it.
 */
#ifndef SNOW_SCENERY_H
#define SNOW_SCENERY_H

#include "scene.h"

#include "core/rng.h"

enum { DENSITY_MAX = 1000, WIND_MAX = 10 };

struct weather {
    int density;         /* percent of the usual snowfall */
    bool clock;          /* show the time */
    const char *message; /* or NULL */
};

/* The weather moves once a beat, which is as often as a screensaver is drawn. */
enum { BEAT_TICKS = 4, BEATS_PER_SECOND = TICKS_PER_SECOND / BEAT_TICKS };

/* A cell's layer is the number, from 1, of the part in front there, or one of these. */
enum { LAYER_SKY = 0, LAYER_TEXT = PARTS_MAX + 1 };

/* A copy of a piece that is animated or travels. */
struct actor {
    const struct part *piece;
    struct point at;
    int layer;
};

struct spots {
    struct point *at;
    int count;
};

/* The clock and the message. */
struct sign {
    struct sign_line {
        const struct shape *shape;
        struct point at;
    } * lines;
    int count;
};

struct scenery {
    const struct scene *scene;
    int width, height;
    struct shape *shape;
    uint8_t *layers;
    struct canvas picture; /* the shape, ready to be copied to the screen */
    struct actor *actors;
    int actor_count;
    struct spots lights, chimneys;
    struct sign sign;
    struct point anchor; /* the place that the picture keeps its distance from in a resize */
};

struct scenery snow_scenery_build(struct arena *arena, const struct scene *scene,
                                  struct surroundings surroundings, const struct weather *weather);

/* Covers the whole canvas. */
void snow_scenery_draw(const struct scenery *scenery, struct canvas *canvas, uint32_t beat);

/* Steps of snow_scenery_build. */
void snow_land_raise(struct scenery *scenery, const struct part *land, int layer);
struct sign snow_sign_lay_out(struct arena *arena, const struct weather *weather,
                              struct surroundings surroundings);

/* A glyph of 0 hides what lies behind, but leaves open air. */
void snow_scenery_set(struct scenery *scenery, struct point at, struct cell cell,
                      enum matter matter, int layer);

static inline bool scenery_holds(const struct scenery *scenery, int x, int y)
{
    return shape_holds(scenery->shape, x, y);
}

static inline int scenery_layer(const struct scenery *scenery, int x, int y)
{
    return scenery->layers[y * scenery->width + x];
}

/* Random numbers that belong to a place, so that it looks the same in every window. */
static inline struct rng rng_of_place(int variation, int x, int y)
{
    return rng_seeded((uint32_t)variation * 1000003U + (uint32_t)x * 2003U + (uint32_t)y,
                      RNG_EFFECTS);
}

/* A sine wave with `period` steps to a turn, at step `at`. */
static inline fixed sine_wave(int64_t at, int period)
{
    return angle_sin((angle)(at % period * ANGLE_TURN / period));
}

#endif
