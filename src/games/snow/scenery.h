/* A scene laid out for one window: a still picture with its mask, and the things that move in it.
 */
#ifndef SNOW_SCENERY_H
#define SNOW_SCENERY_H

#include "look.h"

struct wording {
    bool clock;          /* show the time */
    const char *message; /* or NULL */
};

/* A cell's layer is the number, from 1, of the part in front there, or one of these. */
enum { LAYER_SKY = 0, LAYER_TEXT = PARTS_MAX + 1 };

/* The top of a filled hill, from the foot of its cell up. */
#define RIM_GLYPHS "_.,:;"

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
    int front_layer; /* of the nearest piece that stands still */
    struct spots lights, chimneys, rims;
    struct sign sign;
    struct point anchor; /* the place that the picture keeps its distance from in a resize */
};

struct scenery snow_scenery_build(struct arena *arena, const struct scene *scene,
                                  struct surroundings surroundings, struct wording wording);

/* Covers the whole canvas with all that snow settles in front of. */
void snow_scenery_draw(const struct scenery *scenery, const struct look *look,
                       struct canvas *canvas);

/* What travels in front of all that, and so on top of the snow. */
void snow_passers_draw(const struct scenery *scenery, const struct look *look,
                       struct canvas *canvas);

/* Steps of snow_scenery_build. */
void snow_land_raise(struct scenery *scenery, const struct part *land, int layer);
struct sign snow_sign_lay_out(struct arena *arena, struct wording wording,
                              struct surroundings surroundings);

/* A glyph of 0 hides what lies behind, but leaves open air. See snow_put_over for colours. */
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

/* NULL for the sky and for text. */
static inline const struct part *scenery_part(const struct scenery *scenery, int x, int y)
{
    const int layer = scenery_layer(scenery, x, y);
    return layer == LAYER_SKY || layer == LAYER_TEXT ? NULL : &scenery->scene->parts[layer - 1];
}

/* Text is to be read, so neither settled snow nor smoke may take its place. */
static inline bool scenery_has_text(const struct scenery *scenery, int x, int y)
{
    return shape_matter(scenery->shape, x, y) == MATTER_SOLID &&
           scenery_layer(scenery, x, y) == LAYER_TEXT;
}

static inline uint32_t scenery_glyph(const struct scenery *scenery, int x, int y)
{
    return scenery->shape->cells[y * scenery->width + x].glyph;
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
