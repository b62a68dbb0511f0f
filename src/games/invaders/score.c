/* Points, chains, extra cannons and the tally. */
#include "battle.h"

enum {
    EXTRA_CANNON_SCORE = 1500,
    KILLS_PER_MULTIPLE = 4,
    MULTIPLIER_MAX = 4,
    AIM_POINTS = 50, /* for each tenth of the shots that hit */
    LINK_POINTS = 20,
    UNSCATHED_POINTS = 300,
};

void invaders_earn_cannon(struct battle *battle)
{
    if (battle->landed)
        return;
    battle->lives = min_int(battle->lives + 1, LIVES_MAX);
    invaders_show_news(battle, "EXTRA CANNON", INK_GREEN);
}

void invaders_earn(struct battle *battle, int points)
{
    const bool was_below = battle->score < EXTRA_CANNON_SCORE;
    score_add(&battle->score, points);
    battle->events |= EVENT_HIT;
    if (was_below && battle->score >= EXTRA_CANNON_SCORE)
        invaders_earn_cannon(battle);
}

int invaders_chain_multiplier(const struct battle *battle)
{
    return min_int(1 + battle->chain / KILLS_PER_MULTIPLE, MULTIPLIER_MAX);
}

int invaders_earn_for_kill(struct battle *battle, int worth)
{
    if (battle->wave.chains) {
        battle->chain = min_int(battle->chain + 1, COUNT_MAX);
        battle->chain_wait = CHAIN_TICKS;
        battle->statistics.longest_chain = max_int(battle->statistics.longest_chain, battle->chain);
    }
    const int points = worth * invaders_chain_multiplier(battle);
    invaders_earn(battle, points);
    return points;
}

static void add_line(struct tally *tally, int *count, const char *label, int points)
{
    if (points == 0)
        return;
    tally->lines[*count].label = label;
    tally->lines[(*count)++].points = points;
}

struct tally invaders_tally(const struct battle *battle)
{
    static const ink stripes[] = {INK_MAGENTA, INK_VIOLET, INK_BLUE, INK_CYAN, INK_GREEN};
    const struct statistics *done = &battle->statistics;
    const int tenths = min_int(10, 10 * done->hits / max_int(1, done->volleys));
    struct tally tally = {.heading = "CLEAR", .stripes = stripes};
    int count = 0;
    add_line(&tally, &count, "Good aim", tenths * AIM_POINTS);
    add_line(&tally, &count, "Longest chain", done->longest_chain * LINK_POINTS);
    add_line(&tally, &count, "No cannon lost", done->lost_a_cannon ? 0 : UNSCATHED_POINTS);
    return tally;
}
