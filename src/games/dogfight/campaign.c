/* The campaign: waves, lives, victory and defeat. */
#include "dogfight.h"

enum {
    WAVES_PER_LIFE = 4,
    BANNER_TICKS = 4 * SECOND,
    RESPAWN_TICKS = 3 * SECOND / 2,
    GROUP_LULL_TICKS = SECOND / 2,
    WAVE_LULL_TICKS = 3 * SECOND,
    VICTORY_TICKS = 8 * SECOND,
    DEFEAT_TICKS = 3 * SECOND,
    BONUS_PER_HULL = 50,
    BONUS_PER_EARTH = 100,
    BONUS_FOR_PERFECT_AIM = 1000,
    BONUS_FOR_VICTORY = 10000,
};

static void spawn_player(struct dogfight *game)
{
    dogfight_launch(game, dogfight_wave(game)->player)->warp_ticks = WARP_TICKS;
    game->respawn_ticks = 0;
    game->guns = (struct guns){.hits = game->guns.hits, .misses = game->guns.misses};
}

/* Once the waves repeat, each fighter comes back as the next better kind. */
static struct placing promoted(const struct dogfight *game, struct placing placing)
{
    if (dogfight_round(game) && (placing.kind == EVADER || placing.kind == HUNTER))
        placing.kind++;
    return placing;
}

static void spawn_group(struct dogfight *game)
{
    const struct group *group = &dogfight_wave(game)->groups[game->group - 1];
    for (int i = 0; i < group->count; i++) {
        struct craft *craft = dogfight_launch(game, promoted(game, group->placings[i]));
        if (!craft)
            continue;
        craft->warp_ticks = WARP_TICKS;
        craft->reload_ticks = rng_between(&game->rng, SECOND / 2, 3 * SECOND / 2);
    }
}

void dogfight_begin_wave(struct dogfight *game)
{
    for (int i = 0; i < CRAFTS_MAX; i++)
        dogfight_remove(&game->crafts[i]);
    world_clear(&game->world);
    game->guns = (struct guns){0};
    game->group = 1;
    game->lull_ticks = 0;
    game->banner_ticks = BANNER_TICKS;
    spawn_player(game);
    spawn_group(game);
}

static bool sky_is_clear(const struct dogfight *game)
{
    return !dogfight_is_lost(game) && world_count(&game->world, THREAT_BITS) == 0;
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
    const int shots = max_int(1, game->guns.hits + game->guns.misses);
    return (struct tally){
        victory ? "VICTORY" : "CLEAR",
        victory ? dawn : sea,
        {{"Hull", game->crafts->hull * BONUS_PER_HULL},
         {"Earth", game->earth * BONUS_PER_EARTH},
         {"Accuracy", BONUS_FOR_PERFECT_AIM / 100 * (100 * game->guns.hits / shots)},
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

static void respawn_player(struct dogfight *game)
{
    if (game->crafts->body || dogfight_is_lost(game) || ++game->respawn_ticks < RESPAWN_TICKS)
        return;
    spawn_player(game);
    game->crafts->shield_ticks = SHIELD_TICKS;
}

void dogfight_advance_campaign(struct dogfight *game)
{
    respawn_player(game);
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
