#include "match/daily.h"

#include "core/rng.h"
#include "games/table.h"

enum { MOST_LEVELS = 6, FEWEST_LEFT_OUT = 2 };

/* The games take turns, and each has its next twist when its turn comes again. */
struct daily daily_of(int day)
{
    const struct game *played[GAMES_MAX] = {0};
    int count = 0;
    for (int i = 0; i < game_count; i++)
        if (game_keeps_score(games[i]))
            played[count++] = games[i];
    count = max_int(1, count);
    struct daily daily = {
        .day = day, .game = played[day % count], .twist = 1 + day / count % TWISTS_MAX};
    struct tm date;
    strftime(daily.date, sizeof daily.date, "%Y-%m-%d",
             gmtime_r(&(time_t){(time_t)day * SECONDS_PER_DAY}, &date));
    daily.seed = hash_text(0, daily.date);
    return daily;
}

/* One from each of equal stretches of the set, so that it starts gently and grows hard. */
struct level_set daily_levels(struct arena *arena, const struct daily *daily)
{
    struct level_set set = builtin_levels(arena, daily->game);
    struct rng rng = rng_seeded(daily->seed, RNG_PILOT);
    const int all = set.count;
    set.count = clamp_int(all - FEWEST_LEFT_OUT, 1, MOST_LEVELS);
    for (int i = 0; i < set.count; i++)
        set.levels[i] =
            set.levels[rng_between(&rng, i * all / set.count, (i + 1) * all / set.count - 1)];
    return set;
}
