/* The daily game, which follows from the UTC date alone. */
#ifndef MATCH_DAILY_H
#define MATCH_DAILY_H

#include "games/game.h"

#include <time.h>

enum { DAILY_TICKS = 180 * TICKS_PER_SECOND, DATE_BYTES = sizeof "2000-01-31" };
enum { SECONDS_PER_DAY = 24 * 60 * 60, LAST_DAY = 2900000 }; /* in the year 9909 */

struct daily {
    int day; /* since 1970 */
    char date[DATE_BYTES];
    const struct game *game;
    int twist; /* from 1 */
    uint32_t seed;
};

static inline int day_of(time_t calendar)
{
    return clamp_int((int)(calendar / SECONDS_PER_DAY), 1, LAST_DAY);
}

struct daily daily_of(int day);

/* A few of the built-in levels, in their usual order. */
struct level_set daily_levels(struct arena *arena, const struct daily *daily);

static inline const struct twist *daily_twist(const struct daily *daily)
{
    return &daily->game->twists[daily->twist - 1];
}

#endif
