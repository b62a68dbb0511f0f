/* A wave as its file gives it. A saved game holds one too, with the aliens that are left. */
#ifndef INVADERS_WAVE_H
#define INVADERS_WAVE_H

#include "games/game.h"

enum {
    ALIEN_WIDTH = 5,
    ALIEN_HEIGHT = 2,
    ALIEN_KINDS = 3, /* pictured as 1, 2 and 3, and worth ten times that */
    PICTURE_COLUMNS = 26,
    PICTURE_LINES = 6,
    COLUMN_PITCH = 3, /* half an alien and its gap, so that lines can be staggered */
    ALIENS_MAX = PICTURE_COLUMNS / 2 * PICTURE_LINES,
    GROUPS_MAX = 6,
    SHIELDS_MAX = 6,
    TURNS_MAX = 9,
};

/* Aliens that march together. */
struct formation {
    int speed;    /* single aliens' steps a second */
    int heading;  /* -1 or 1 */
    int range[2]; /* the first and last picture column that it may reach, from 1 */
    int descent;  /* it comes down a row at every this many turns */
    uint8_t kinds[PICTURE_LINES][PICTURE_COLUMNS]; /* 0 where there is no alien */
};

struct wave {
    int fire; /* percent of the usual */
    int shields;
    int group_count;
    struct formation groups[GROUPS_MAX];
};

/* For section_allow: the keys that stand before the first group, and those of each group. */
#define WAVE_KEYS "fire", "shields"
#define GROUP_KEYS "group|", "speed", "heading", "range", "descent"

/* The caller checks the keys before the first group. */
bool invaders_wave_read(struct section section, const char *const group_keys[], struct wave *wave,
                        struct problem *problem);

void invaders_formation_write(const struct formation *formation, struct writer *writer);

bool invaders_read_levels(struct arena *arena, const struct source *source, struct level_set *set,
                          struct problem *problem);

#endif
