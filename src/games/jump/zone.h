/* A zone of the sky, as its file describes it. tty-arcade-levels(5) has the format. */
#ifndef JUMP_ZONE_H
#define JUMP_ZONE_H

#include "core/letters.h"
#include "games/game.h"

enum {
    ZONE_ROWS_MIN = 60, /* more than is laid out ahead, so only the next zone is ever needed */
    ZONE_ROWS_MAX = 10000,
    WIDTH_MIN = 5,
    WIDTH_MAX = 20,
    RISE_MIN = 3,
    RISE_MAX = 6,
    SPEED_MAX = 24,
    SCENERY_MAX = 24,
    SCENERY_ROWS_MAX = 48,
    NAME_ROWS = LETTER_ROWS + 2, /* over a floor, where no scenery is scattered */
};

/* What a hop may bring. */
enum feature {
    FEATURE_PUFF,
    FEATURE_MOVER,
    FEATURE_BOOSTER,
    FEATURE_CRUMBLER,
    FEATURE_SPRING,
    FEATURE_JET_PACK,
    FEATURE_NUCLEUS,
    FEATURE_JELLY,
    FEATURE_URCHIN,
    FEATURES
};

/* How the platforms are laid out. */
struct terrain {
    int width;    /* of a platform */
    int rise[2];  /* the least and most rows from one platform of the path to the next */
    int stride;   /* the most that the path goes sideways, in percent of what is fair */
    int wrapping; /* the chance that it goes on round the side, and does not turn back */
    int spares;   /* platforms off the path, for each hundred on it */
    int speed;    /* of what moves, in columns a second */
    int chances[FEATURES];
};

enum window_size { WINDOW_ANY, WINDOW_SMALL, WINDOW_LARGE, WINDOW_MAP };

struct scenery {
    const struct shape *picture;
    enum window_size window;
    bool is_landmark; /* it stands once, at its place; other pieces are scattered */
    int column, rise; /* of the middle of its foot, from the zone's floor */
};

struct zone {
    const char *title, *hint;
    ink color;
    int rows;
    struct terrain terrain;
    int stars;   /* in a hundred rows */
    int spacing; /* rows from one scattered piece to the next */
    struct scenery scenery[SCENERY_MAX];
    int scenery_count;
};

/* How much of a title the floor shows. */
static inline int title_columns(const char *hint)
{
    enum { BESIDE_A_HINT = 17 };
    return *hint ? BESIDE_A_HINT : FIELD_WIDTH;
}

/* The most rows above the floor that a scattered piece stands at. */
static inline int highest_band(const struct zone *zone)
{
    return zone->rows - zone->spacing / 2;
}

bool jump_read_zones(struct arena *arena, const struct source *source, struct level_set *set,
                     struct problem *problem);

#endif
