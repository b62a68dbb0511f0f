/* Capsules, and the powers that they give. */
#include "show.h"

#include "core/text.h"

#include <string.h>

enum {
    FALL_SPEED = PER_SECOND(8),
    CAPSULES_IN_A_CROWD = 3, /* then only a power that the level's author placed still falls */
    CATCH_POINTS = 50,
    POINTS_CAPSULE_POINTS = 500,
};

const struct power_facts breakout_powers[POWER_COUNT] = {
    [POWER_WIDE] = {"wide", "wide", "WIDE", "wide-ticks", TENTHS(200)},
    [POWER_NARROW] = {"narrow", "narrow", "NARROW", "narrow-ticks", TENTHS(80)},
    [POWER_SLOW] = {"slow", "slow", "SLOW", "slow-ticks", TENTHS(100)},
    [POWER_FAST] = {"fast", "fast", "FAST", "fast-ticks", TENTHS(80)},
    [POWER_CATCH] = {"catch", "catch", "CATCH", "catch-ticks", TENTHS(150)},
    [POWER_LASER] = {"laser", "laser", "LASER", "laser-ticks", TENTHS(80)},
    [POWER_PIERCE] = {"pierce", "pierce", "PIERCE", "pierce-ticks", TENTHS(70)},
    [POWER_FLOOR] = {"floor", "floor", "FLOOR", "floor-ticks", TENTHS(150)},
    [POWER_MORE_BALLS] = {.name = "more-balls", .cheer = "more balls"},
    [POWER_LIFE] = {.name = "life", .cheer = "extra life"},
    [POWER_POINTS] = {.name = "points", .cheer = "+500"},
};

void breakout_capsule_drop(struct breakout *game, char letter, struct rect from)
{
    const bool by_chance = letter == CAPSULE_ANY;
    const char *mix = game->plan->mix;
    if (by_chance)
        letter = mix[rng_between(&game->rng, 0, (int)strlen(mix) - 1)];
    const enum power power = (enum power)text_index(CAPSULE_LETTERS, letter);
    const int most = by_chance || power == POWER_POINTS ? CAPSULES_IN_A_CROWD : CAPSULES_MAX;
    if (game->stage != STAGE_RALLY || world_count(&game->world, KIND_BIT(KIND_CAPSULE)) >= most)
        return;
    const int width = game->kit.capsules[power]->width;
    const struct rect court = game->world.rules.bounds;
    const int x =
        clamp_int(from.x + (from.width - width) / 2, court.x, court.x + court.width - width);
    breakout_add_mover(game, (struct body){.kind = KIND_CAPSULE,
                                           .position = vec_at(x, from.y),
                                           .velocity = {0, FALL_SPEED},
                                           .tag = (int)power});
}

void breakout_start_timer(struct breakout *game, enum power power)
{
    static const enum power opposites[][2] = {{POWER_WIDE, POWER_NARROW}, {POWER_SLOW, POWER_FAST}};
    for (int i = 0; i < COUNT_OF(opposites); i++)
        if (power == opposites[i][0] || power == opposites[i][1])
            game->power_ticks[opposites[i][0]] = game->power_ticks[opposites[i][1]] = 0;
    game->power_ticks[power] = breakout_powers[power].ticks;
}

static void grant(struct breakout *game, enum power power)
{
    breakout_announce(game, breakout_powers[power].cheer);
    breakout_award(game, power == POWER_POINTS ? POINTS_CAPSULE_POINTS : CATCH_POINTS);
    if (power < TIMED_POWERS)
        breakout_start_timer(game, power);
    else if (power == POWER_MORE_BALLS)
        breakout_balls_split(game);
    else if (power == POWER_LIFE)
        game->lives = min_int(game->lives + 1, LIVES_MAX);
}

enum reaction breakout_capsule_hit(struct breakout *game, const struct hit *hit)
{
    body_remove(hit->body);
    if (hit->other)
        grant(game, (enum power)hit->body->tag);
    return REACT_PASS;
}
