/* Points: the multiplier, extra lives, and the bonuses at the end of a level. */
#include "show.h"

enum {
    BRICKS_PER_MULTIPLIER = 3,
    EXTRA_LIFE_POINTS = 100000,
    CLEAR_POINTS = 1000,
    BOSS_POINTS = 10000,
    POINTS_PER_BRICK_OF_RUN = 50,
    POINTS_PER_SPARE_SECOND = 50,
    FLAWLESS_POINTS = 1000,
};

void breakout_award(struct breakout *game, int points)
{
    const int earned_before = game->score / EXTRA_LIFE_POINTS;
    score_add(&game->score, points);
    if (game->score / EXTRA_LIFE_POINTS > earned_before && game->lives < LIVES_MAX) {
        game->lives++;
        breakout_announce(game, breakout_powers[POWER_LIFE].cheer);
    }
}

int breakout_multiplier(const struct ball *ball)
{
    return min_int(1 + ball->run / BRICKS_PER_MULTIPLIER, MULTIPLIER_MAX);
}

int breakout_credit(struct breakout *game, int ball, int worth)
{
    struct ball *scorer = ball != NO_BALL && game->balls[ball].body ? &game->balls[ball] : NULL;
    const int multiplier = scorer ? breakout_multiplier(scorer) : 1;
    breakout_award(game, worth * multiplier);
    if (scorer) {
        scorer->run = min_int(scorer->run + 1, RUN_MAX);
        game->best_run = max_int(game->best_run, scorer->run);
        game->longest_run = max_int(game->longest_run, scorer->run);
        if (breakout_multiplier(scorer) > multiplier)
            breakout_show_multiplier(game, scorer);
    }
    return worth * multiplier;
}

struct tally breakout_tally(const struct breakout *game)
{
    static const ink stripes[] = {INK_RED, INK_ORANGE, INK_YELLOW, INK_GREEN, INK_CYAN};
    const int spare_seconds = (OVERTIME_TICKS - game->rally_ticks) / TICKS_PER_SECOND;
    const bool had_boss = game->plan->boss.hits > 0;
    struct tally tally = {
        game->stage == STAGE_VICTORY ? "VICTORY" : "CLEAR",
        stripes,
        {{had_boss ? "Boss beaten" : "Wall down", had_boss ? BOSS_POINTS : CLEAR_POINTS},
         {"Longest run", game->best_run * POINTS_PER_BRICK_OF_RUN},
         {"Time to spare", spare_seconds * POINTS_PER_SPARE_SECOND},
         {game->flawless ? "No life lost" : NULL, FLAWLESS_POINTS}}};
    if (current_level(game)->pieces == 0)
        tally.lines[0].label = NULL;
    return tally;
}
