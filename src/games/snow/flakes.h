/* Snow in the air. */
#ifndef SNOW_FLAKES_H
#define SNOW_FLAKES_H

#include "drifts.h"

enum { FLAKE_KINDS = 4 };

enum distance {
    DISTANCE_FAR,    /* passes behind the scenery */
    DISTANCE_MIDDLE, /* lands on it */
    DISTANCE_NEAR,   /* passes in front, and lands on the ground */
};

struct flake {
    fixed x, y;  /* leaving out the sway */
    int column;  /* where it is shown */
    fixed speed; /* rows a beat */
    fixed step;  /* rows of the move that it is waiting to make */
    fixed sway;  /* columns to either side; its sign is the side that it starts toward */
    angle sway_rate, sway_start;
    enum distance distance;
    char glyph;
    ink color;
    int size;    /* above 0 for the nearest in a large window, which take several cells */
    bool stray;  /* feels the wind more than the others */
    bool unseen; /* it has landed, or the weather has no use for it; it falls on all the same, which
                    keeps the sky evenly full */
};

struct flakes {
    struct flake *all;
    fixed *waits; /* beats until each one's next move; apart, as every beat goes through them */
    int count;    /* enough for the thickest weather */
    int width, height;
    fixed entries[FLAKE_KINDS]; /* the share of the width at which the last of a kind came in */
    struct rng rng;
};

/* Keeps the flakes of `earlier` that are still wanted, and its random numbers. */
struct flakes snow_flakes_new(struct arena *arena, const struct flakes *earlier,
                              const struct scenery *scenery, int density,
                              const struct weather *weather);

void snow_flakes_beat(struct flakes *flakes, uint32_t beat, const struct weather *weather,
                      struct drifts *drifts);
void snow_flakes_draw(const struct flakes *flakes, const struct scenery *scenery,
                      const struct weather *weather, const struct look *look,
                      struct canvas *canvas);

#endif
