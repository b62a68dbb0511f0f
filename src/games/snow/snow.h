/* The screensaver's state. */
#ifndef SNOW_SNOW_H
#define SNOW_SNOW_H

#include "flakes.h"

enum snow_option { SNOW_SCENE, SNOW_DENSITY, SNOW_WIND, SNOW_CLOCK, SNOW_MESSAGE };

/* All that depends on the window and the scene. */
struct layout {
    struct arena *arena;
    struct scenery scenery;
    struct drifts drifts;
    struct flakes flakes;
};

struct snow {
    const struct level_set *scenes;
    int scene; /* its index, or scenes->count for none */
    struct weather weather;
    struct surroundings surroundings;

    /* A new layout is built from the one before it, so the two take turns. */
    struct layout layouts[2];
    struct layout *layout;

    struct wind wind;
    struct particles puffs; /* smoke and blown snow; they move once a beat */
    uint32_t beat;
    int ticks_in_beat;
    int held_ticks; /* that an arrow has been down */
    char wind_reading[8], density_reading[8];
};

#endif
