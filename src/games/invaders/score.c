/* Points, chains, extra cannons, and how a wave and a run went. */
#include "battle.h"

#include "core/text.h"

#include <stdio.h>

enum {
    EXTRA_CANNON_SCORE = 1500,
    KILLS_PER_MULTIPLE = 4,
    MULTIPLIER_MAX = 4,
    AIM_POINTS = 50, /* for each tenth of the shots that hit */
    LINK_POINTS = 20,
    UNSCATHED_POINTS = 300,
};

void invaders_earn_cannon(struct battle *battle, int seat)
{
    if (battle->landed)
        return;
    battle->lives = min_int(battle->lives + 1, LIVES_MAX);
    invaders_show_news(battle, seat, "EXTRA CANNON", INK_GREEN);
}

void invaders_earn(struct battle *battle, int seat, int points)
{
    const bool was_below = battle->score < EXTRA_CANNON_SCORE;
    score_add(&battle->score, points);
    score_add(&battle->in_wave.points[seat], points);
    score_add(&battle->in_run.points[seat], points);
    battle->events |= EVENT_HIT;
    if (was_below && battle->score >= EXTRA_CANNON_SCORE)
        invaders_earn_cannon(battle, seat);
}

int invaders_chain_multiplier(const struct cannon *cannon)
{
    return min_int(1 + cannon->chain / KILLS_PER_MULTIPLE, MULTIPLIER_MAX);
}

static void count_up(int *count, int most)
{
    *count = min_int(*count + 1, most);
}

int invaders_earn_for_kill(struct battle *battle, int seat, int worth)
{
    struct cannon *cannon = &battle->cannons[seat];
    if (battle->wave.chains) {
        count_up(&cannon->chain, COUNT_MAX);
        cannon->chain_wait = CHAIN_TICKS;
        battle->in_wave.longest_chain = max_int(battle->in_wave.longest_chain, cannon->chain);
        battle->in_run.longest_chain = max_int(battle->in_run.longest_chain, cannon->chain);
    }
    const int points = worth * invaders_chain_multiplier(cannon);
    invaders_earn(battle, seat, points);
    return points;
}

void invaders_count_volley(struct battle *battle)
{
    count_up(&battle->in_wave.volleys, COUNT_MAX);
    count_up(&battle->in_run.volleys, COUNT_MAX);
}

void invaders_count_hit(struct battle *battle)
{
    count_up(&battle->in_wave.hits, COUNT_MAX);
    count_up(&battle->in_run.hits, COUNT_MAX);
}

/* A lance or a spread may hit more than once, which makes up for misses. */
int invaders_accuracy(const struct statistics *done)
{
    return min_int(100, 100 * done->hits / max_int(1, done->volleys));
}

int invaders_share(const struct statistics *done, int seat)
{
    const int64_t total = (int64_t)done->points[0] + done->points[1];
    const int first = total ? (int)((100 * (int64_t)done->points[0] + total / 2) / total) : 50;
    return seat == 0 ? first : 100 - first;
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
    struct tally tally = {.heading = "CLEAR", .stripes = stripes};
    int count = 0;
    add_line(&tally, &count, "Good aim", invaders_accuracy(&battle->in_wave) / 10 * AIM_POINTS);
    add_line(&tally, &count, "Longest chain", battle->in_wave.longest_chain * LINK_POINTS);
    add_line(&tally, &count, "No cannon lost", battle->lost_a_cannon ? 0 : UNSCATHED_POINTS);
    return tally;
}

void invaders_write_outcome(struct battle *battle)
{
    enum { NAME_COLUMNS = 20 };
    const char *end = battle->landed ? "The invaders have landed" : "The last cannon is lost";
    const int best = battle->in_run.points[1] > battle->in_run.points[0];
    const int share = invaders_share(&battle->in_run, best);
    const char *name = battle->cannons[best].name;
    if (battle->players == 1)
        snprintf(battle->outcome, OUTCOME_BYTES, "%s", end);
    else if (share == 50)
        snprintf(battle->outcome, OUTCOME_BYTES, "%s. Honours are even", end);
    else
        snprintf(battle->outcome, OUTCOME_BYTES, "%s. Top gun: %.*s, with %d%%", end,
                 text_fit(name, NAME_COLUMNS), name, share);
}
