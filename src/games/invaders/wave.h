/* A wave as its file gives it. A saved game holds one too, with what is left of the swarm. */
#ifndef INVADERS_WAVE_H
#define INVADERS_WAVE_H

#include "games/game.h"

enum {
    INSECT_WIDTH = 5,
    INSECT_HEIGHT = 2,
    WAVE_COLUMNS = 26, /* of the picture */
    WAVE_LINES = 6,
    COLUMN_PITCH = 3, /* half an insect and its gap, so that lines can be staggered */
    INSECTS_MAX = WAVE_COLUMNS / 2 * WAVE_LINES,
    FLOCKS_MAX = 6,
    SINK_SECONDS_MAX = 60,
};

/* In the order of their letters. A beetle that has been hit once is a cracked one. */
enum species { GNAT, MOTH, WASP, BEETLE, CRACKED, SPECIES_COUNT };
#define SPECIES_LETTERS "gmwbc"

/* Insects that fly together. */
struct flock_plan {
    int pace;    /* steps a second, shared among its insects */
    int heading; /* -1 or 1 */
    int lane[2]; /* the first and last picture column that it may reach, from 1 */
    int shift;   /* screen columns to the right of where it is pictured */
};

struct slot {
    char letter; /* 0 where there is no insect */
    uint8_t flock;
};

struct wave {
    int sink;  /* seconds for the swarm to come down a row */
    int fire;  /* drops a minute */
    int dives; /* a minute */
    int toadstools;
    int flock_count;
    struct flock_plan flocks[FLOCKS_MAX];
    struct slot slots[WAVE_LINES][WAVE_COLUMNS];
};

/* The keys that stand before the first flock, to put in a list for section_allow. */
#define WAVE_KEYS "sink", "fire", "dives", "toadstools"

/* Whether an insect whose left edge is at screen column x is inside its flock's lane. */
static inline bool lane_holds(const struct flock_plan *plan, int x)
{
    return x >= (plan->lane[0] - 1) * COLUMN_PITCH && x <= (plan->lane[1] - 1) * COLUMN_PITCH;
}

/* Reads WAVE_KEYS and any flocks. The caller checks the keys before the first flock. */
bool invaders_wave_read(struct section section, struct wave *wave, struct problem *problem);
void invaders_wave_write(const struct wave *wave, struct writer *writer);

bool invaders_read_levels(struct arena *arena, const struct source *source, struct level_set *set,
                          struct problem *problem);

#endif
