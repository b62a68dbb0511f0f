/* Snow that has settled, on the scenery's ledges and on the ground. */
#ifndef SNOW_DRIFTS_H
#define SNOW_DRIFTS_H

#include "scenery.h"
#include "wind.h"

#include "core/particles.h"

/* Depths are in rows. */
enum { LEDGE_DEPTH_MAX = FIXED(2), GROUND_ROOM_MAX = FIXED(11) };

struct ledge {
    struct point at; /* a solid cell with its top exposed */
    fixed depth;
    fixed room; /* what it holds before snow slides off */
};

struct drifts {
    const struct scenery *scenery;
    struct ledge *ledges; /* in reading order */
    int ledge_count;
    int32_t *ledge_numbers; /* for each cell, counting from 1, or 0 */
    fixed usual_depth;      /* on ledges, the last time that there were any */
    fixed *ground;          /* for each column of the widest window so far */
    int ground_width;
    fixed ground_room;
};

/* Takes over the snow of `earlier`, or starts with a dusting if that is NULL. */
struct drifts snow_drifts_new(struct arena *arena, const struct scenery *scenery,
                              const struct drifts *earlier);

/* Adds one flake, if that cell is a ledge or lies under the snow on the ground. */
bool snow_drifts_catch_on_ledge(struct drifts *drifts, struct point at);
bool snow_drifts_catch_on_ground(struct drifts *drifts, struct point at);

/* Slides, blows and melts some of the snow. What leaves by air is added to `powder`. */
void snow_drifts_beat(struct drifts *drifts, uint32_t beat, const struct wind *wind,
                      struct particles *powder);

void snow_drifts_draw(const struct drifts *drifts, struct canvas *canvas);

/* The first row of a column that the snow on the ground fills. */
static inline int drifts_ground_row(const struct drifts *drifts, int x)
{
    return drifts->scenery->height - fixed_floor(min_int(drifts->ground[x], drifts->ground_room));
}

#endif
