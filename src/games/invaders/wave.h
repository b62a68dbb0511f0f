/* A wave as its file gives it. A saved game holds one too, with the aliens that are left. */
#ifndef INVADERS_WAVE_H
#define INVADERS_WAVE_H

#include "games/game.h"

enum {
    ALIEN_WIDTH = 5,
    ALIEN_HEIGHT = 2,
    PICTURE_COLUMNS = 26,
    PICTURE_LINES = 6,
    COLUMN_PITCH = 3, /* half an alien and its gap, so that lines can be staggered */
    ALIENS_MAX = PICTURE_COLUMNS / 2 * PICTURE_LINES,
    GROUPS_MAX = 6,
    SHIELDS_MAX = 6,
    FEW_ALIENS = 8, /* with fewer there is no saucer; with no more, bombs fall faster */
    TURNS_MAX = 9,
    SHIP_COLUMNS = 60,
    SHIP_ROWS = 8,
};

/* Saves hold the numbers of these two, so add to their ends. */
enum alien_kind {
    ALIEN_NONE,
    ALIEN_10,
    ALIEN_20,
    ALIEN_30,
    ALIEN_DIVER,
    ALIEN_ARMOURED,
    ALIEN_SPLITTER,
    ALIEN_MITE, /* half of a splitter; never in a picture */
    ALIEN_KINDS,
};
enum weapon { WEAPON_PLAIN, WEAPON_RAPID, WEAPON_SPREAD, WEAPON_LANCE, WEAPONS };

/* The cells of a mothership, by their letters in its picture. */
enum part {
    PART_NONE = '.',
    PART_SCAR = ',', /* where one was shot away */
    PART_HULL = '#',
    PART_LIGHT = 'o',
    PART_ARMOUR = '=',
    PART_GUN = 'V',
    PART_CORE = '@',
};

/* Aliens that march together. */
struct formation {
    int speed;    /* single aliens' steps a second */
    int heading;  /* -1 or 1 */
    int range[2]; /* the first and last picture column that it may reach, from 1 */
    int descent;  /* it comes down a row at every this many turns */
    uint8_t kinds[PICTURE_LINES][PICTURE_COLUMNS]; /* each an enum alien_kind */
};

struct ship_plan {
    struct point size; /* {0, 0} in a wave with no mothership */
    int speed;         /* columns a second */
    int descent;
    char parts[SHIP_ROWS][SHIP_COLUMNS];
};

struct wave {
    const char *hint;
    int fire, saucer, dives; /* how often each comes, in percent of the usual */
    int pace;                /* how fast bombs and divers fall, likewise */
    int shields;
    bool chains;
    enum weapon drop; /* what the saucer leaves: nothing for WEAPON_PLAIN, and any for WEAPONS */
    struct ship_plan ship;
    int group_count;
    struct formation groups[GROUPS_MAX];
};

static inline enum part part_at(const struct ship_plan *plan, int x, int y)
{
    return x >= 0 && x < plan->size.x && y >= 0 && y < plan->size.y ? (enum part)plan->parts[y][x]
                                                                    : PART_NONE;
}

static inline bool is_solid(enum part part)
{
    return part != PART_NONE && part != PART_SCAR;
}

/* For section_allow: the keys of the wave itself, and those of each group. */
#define WAVE_KEYS "fire", "pace", "shields", "saucer", "drop", "dives", "chains"
#define GROUP_KEYS "group|", "speed", "heading", "range", "descent"

/* What stands before the mothership and the groups. */
struct section invaders_wave_head(struct section section);

/* Level files and saves each allow keys of their own. */
bool invaders_wave_read(struct section section, const char *const head_keys[],
                        const char *const group_keys[], struct wave *wave, struct problem *problem);

void invaders_wave_head_write(const struct wave *wave, struct writer *writer);
void invaders_ship_plan_write(const struct ship_plan *plan, struct writer *writer);
void invaders_formation_write(const struct formation *formation, struct writer *writer);

/* ship_plan.c */
struct cell invaders_part_cell(enum part part, int row);
int invaders_count_parts(const struct ship_plan *plan, enum part part);

/* Floods outward from the core. */
void invaders_find_held_parts(const struct ship_plan *plan, bool held[SHIP_ROWS][SHIP_COLUMNS]);

/* levels.c and thumbnail.c */
void invaders_draw_thumbnail(const struct level *level, const struct sprite_sheet *sprites,
                             struct canvas *canvas);
bool invaders_read_levels(struct arena *arena, const struct source *source, struct level_set *set,
                          struct problem *problem);

#endif
