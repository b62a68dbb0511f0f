/* The screensaver's state. */
#ifndef SNOW_SNOW_H
#define SNOW_SNOW_H

#include "flakes.h"

enum snow_option { SNOW_SCENE, SNOW_DENSITY, SNOW_WIND, SNOW_CLOCK, SNOW_MESSAGE, SNOW_SKY };
enum sky { SKY_AUTO, SKY_NIGHT, SKY_NONE };
enum { TOUR_BEATS = 4 * BEATS_PER_MINUTE };

/* The scenes that can be shown. Only the present one is in memory, and the one before it. */
struct tour {
    const struct level_set *scenes;
    int index; /* scenes->count is no scene */
    const struct scene *scene;
    struct arena *arena, *earlier_arena;
    bool moves_on; /* by itself */
    int beats_here;
};

/* All that depends on the window and the scene. */
struct layout {
    struct arena *arena;
    struct scenery scenery;
    struct drifts drifts;
    struct flakes flakes;
};

struct snow {
    struct tour tour;
    struct climate asked; /* by the user, on top of the scene's own */
    struct wording wording;
    enum sky sky;
    struct surroundings surroundings;

    /* A new layout is built from the one before it, so the two take turns. */
    struct layout layouts[2];
    struct layout *layout;
    int curtain_rows; /* at the foot of the window, where the scene before still shows */

    struct weather weather;
    struct particles puffs; /* smoke and blown snow; they move once a beat */
    uint32_t beat;
    int ticks_in_beat;
    int held_ticks; /* that an arrow has been down */
    char wind_reading[8], density_reading[8];
};

extern const struct scene snow_no_scene;

struct tour snow_tour_new(struct arena *arena, const struct game_setup *setup);

/* Goes on to the next scene that can be read. After the last comes none, unless it `moves_on`. */
void snow_tour_next(struct tour *tour);

void snow_draw(const void *state, struct view *view);

/* Whether a dark sky has to be painted. */
bool snow_wants_night(const struct snow *snow);

#endif
