/* Snow that has settled, on the scenery's ledges and on the ground. */
#ifndef SNOW_DRIFTS_H
#define SNOW_DRIFTS_H

#include "scenery.h"

#include "core/particles.h"

enum { FIRST_LOAD = FIXED_ONE / 3, LOAD_MAX = FIXED(2), GROUND_ROOM_MAX = FIXED(11) };

/* A solid cell with its top exposed, or the top of a slope. */
struct ledge {
    struct point at;
    fixed load; /* 1 is full, and more than that slides off */
    fixed held; /* its load at some moment of the last minute, which a slow link shows instead */
    fixed room; /* rows that stand on it when it is full */
    int slope;  /* rows that are then white, from its own down */
};

struct drifts {
    const struct scenery *scenery;
    struct ledge *ledges; /* in reading order */
    int ledge_count;
    int32_t *ledge_numbers; /* for each cell, counting from 1, or 0 */
    fixed usual_load;       /* on ledges, the last time that there were any */
    fixed *ground;          /* its depth in rows, for each column of the widest window so far */
    fixed *held_ground;
    int ground_width;
    fixed ground_room;
};

/* Takes over the snow of `earlier`, or starts with a first fall if that is NULL. */
struct drifts snow_drifts_new(struct arena *arena, const struct scenery *scenery,
                              const struct drifts *earlier);

/* A step of snow_drifts_new. */
void snow_ledges_find(struct arena *arena, struct drifts *drifts);

/* Adds one flake, if that cell is a ledge or lies under the snow on the ground. */
bool snow_drifts_catch_on_ledge(struct drifts *drifts, struct point at);
bool snow_drifts_catch_on_ground(struct drifts *drifts, struct point at);

/* Slides, blows and melts some of the snow. What leaves by air is added to `powder`. */
void snow_drifts_beat(struct drifts *drifts, uint32_t beat, const struct weather *weather,
                      struct particles *powder);

void snow_drifts_draw(const struct drifts *drifts, const struct look *look, struct canvas *canvas);

/* Under text, only the bottom row is the ground's. */
static inline fixed drifts_ground_depth(const struct drifts *drifts, fixed depth)
{
    return min_int(depth, drifts->scenery->scene->text ? FIXED_ONE : GROUND_ROOM_MAX);
}

/* The first row of a column that the snow on the ground fills. */
static inline int drifts_ground_row(const struct drifts *drifts, int x)
{
    return drifts->scenery->height - fixed_floor(drifts_ground_depth(drifts, drifts->ground[x]));
}

#endif
