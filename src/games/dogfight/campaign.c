/* The campaign: waves, lives, victory and defeat. */
#include "dogfight.h"

enum {
    WAVES_PER_LIFE = 4,
    METEOR_PERIOD_TICKS = 2 * SECOND,
    METEORS_MAX = 4,
    GROUP_LULL_TICKS = SECOND / 2,
    WAVE_LULL_TICKS = 3 * SECOND,
    VICTORY_TICKS = 8 * SECOND,
    DEFEAT_TICKS = 3 * SECOND,
    BONUS_PER_HULL = 50,
    BONUS_PER_EARTH = 100,
    BONUS_FOR_PERFECT_AIM = 1000,
    BONUS_FOR_VICTORY = 10000,
};

/* Once the waves repeat, each fighter comes back as the next better kind. */
static struct placing promoted(const struct dogfight *game, struct placing placing)
{
    if (dogfight_round(game) && (placing.kind == EVADER || placing.kind == HUNTER))
        placing.kind++;
    return placing;
}

static void spawn_with_delay(struct dogfight *game, struct placing placing)
{
    struct craft *craft = dogfight_spawn(game, promoted(game, placing));
    if (craft)
        craft->reload_ticks = rng_between(&game->rng, SECOND / 2, 3 * SECOND / 2);
}

/* Against wingmen, each ship but a cruiser brings a twin, until the map is as full as one may be.
 */
static void spawn_group(struct dogfight *game)
{
    const struct group *group = &dogfight_wave(game)->groups[game->group - 1];
    for (int i = 0; i < group->count; i++)
        spawn_with_delay(game, group->placings[i]);
    for (int i = 0; i < group->count && game->setup.players > 1; i++)
        if (kind_among(group->placings[i].kind, ENEMY_BITS - KIND_BIT(CRUISER)) &&
            world_count(&game->world, ENEMY_BITS) < GROUP_SHIPS_MAX)
            spawn_with_delay(game, dogfight_make_room(game, group->placings[i]));
}

void dogfight_begin_wave(struct dogfight *game)
{
    for (int i = 0; i < CRAFTS_MAX; i++)
        dogfight_remove(&game->crafts[i]);
    world_clear(&game->world);
    game->group = 1;
    game->lull_ticks = 0;
    game->banner_ticks = BANNER_TICKS;
    /* A wingman who was left with no ship is given one. */
    game->lives = max_int(game->lives, game->setup.players);
    const struct placing start = dogfight_wave(game)->player;
    dogfight_spawn_player(game, &game->players[0], start);
    spawn_group(game);
    if (game->setup.players > 1)
        dogfight_spawn_player(game, &game->players[1], dogfight_make_room(game, start));
    game->players[0].wave_shots = game->players[1].wave_shots = (struct shots){0};
}

static bool sky_is_clear(const struct dogfight *game)
{
    return !dogfight_is_duel(game) && !dogfight_is_lost(game) &&
           world_count(&game->world, THREAT_BITS) == 0;
}

bool dogfight_wave_is_clear(const struct dogfight *game)
{
    return game->group == dogfight_group_count(game) && sky_is_clear(game);
}

bool dogfight_is_victory(const struct dogfight *game)
{
    return game->wave % game->setup.levels->count == 0 && dogfight_wave_is_clear(game);
}

struct tally dogfight_tally(const struct dogfight *game)
{
    static const ink dawn[] = {INK_YELLOW, INK_YELLOW, INK_ORANGE, INK_RED, INK_MAGENTA};
    static const ink sea[] = {INK_GREEN, INK_GREEN, INK_CYAN, INK_ICE, INK_BLUE};
    const bool victory = dogfight_is_victory(game);
    const int accuracy =
        dogfight_accuracy(game->players[0].wave_shots, game->players[1].wave_shots);
    int hull = 0;
    for (int seat = 0; seat < game->setup.players; seat++)
        hull += game->players[seat].ship->hull;
    return (struct tally){victory ? "VICTORY" : "CLEAR",
                          victory ? dawn : sea,
                          {{"Hull", hull * BONUS_PER_HULL},
                           {"Earth", game->earth * BONUS_PER_EARTH},
                           {"Accuracy", BONUS_FOR_PERFECT_AIM / 100 * accuracy},
                           {victory ? "The Earth is safe" : NULL, BONUS_FOR_VICTORY}}};
}

/* The bonus is paid as the wave is left, so that no saved game can earn it twice. */
static void end_wave(struct dogfight *game)
{
    const struct tally tally = dogfight_tally(game);
    score_add(&game->score, tally_total(&tally));
    game->earth = dogfight_is_victory(game) ? EARTH_FULL : min_int(game->earth + 1, EARTH_FULL);
    if (game->wave % WAVES_PER_LIFE == 0)
        game->lives = min_int(game->lives + 1, LIVES_MAX);
    game->wave++;
    dogfight_begin_wave(game);
}

void dogfight_advance_campaign(struct dogfight *game)
{
    if (game->setup.twist == TWIST_METEORS && !game->lull_ticks)
        dogfight_spawn_rocks(game, METEOR_PERIOD_TICKS, METEORS_MAX, 2);
    const bool lost = dogfight_is_lost(game);
    game->lull_ticks = lost || sky_is_clear(game) ? game->lull_ticks + 1 : 0;
    if (lost) {
        /* Nobody outlasts the waves that repeat, so falling there takes no victory back. */
        if (game->lull_ticks >= DEFEAT_TICKS)
            game->phase = dogfight_round(game) ? PHASE_WON : PHASE_LOST;
    } else if (dogfight_wave_is_clear(game)) {
        if (game->lull_ticks >= (dogfight_is_victory(game) ? VICTORY_TICKS : WAVE_LULL_TICKS))
            end_wave(game);
    } else if (game->lull_ticks >= GROUP_LULL_TICKS) {
        game->group++;
        spawn_group(game);
    }
}
