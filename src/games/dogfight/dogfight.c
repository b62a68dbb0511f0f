/* The course of a game: waves, lives, victory and defeat. */
#include "dogfight.h"

enum {
    FIRST_LIVES = 3,
    WAVES_PER_LIFE = 4,
    BANNER_TICKS = 4 * SECOND,
    RESPAWN_TICKS = 3 * SECOND / 2,
    SHIELD_TICKS = 2 * SECOND,
    GROUP_LULL_TICKS = SECOND / 2,
    WAVE_LULL_TICKS = 5 * SECOND / 2,
    ENDING_TICKS = 3 * SECOND,
    BONUS_PER_HULL = 50,
    BONUS_PER_EARTH = 100,
    /* Removed bodies keep their places until the world's next step, hence twice the most alive. */
    WORLD_CAPACITY = 2 * (CRAFTS_MAX + BOLTS_MAX),
};

static void warp_in_player(struct dogfight *game)
{
    struct craft *player = dogfight_launch(game, dogfight_wave(game)->player);
    player->warp_ticks = WARP_TICKS;
    game->respawn_ticks = 0;
}

static void warp_in_group(struct dogfight *game)
{
    const struct group *group = &dogfight_wave(game)->groups[game->group - 1];
    for (int i = 0; i < group->count; i++) {
        struct craft *craft = dogfight_launch(game, group->placings[i]);
        if (!craft)
            continue;
        craft->warp_ticks = WARP_TICKS;
        craft->reload_ticks = rng_between(&game->rng, SECOND / 2, 2 * SECOND);
    }
}

static void begin_wave(struct dogfight *game)
{
    for (int i = 0; i < CRAFTS_MAX; i++)
        dogfight_remove(&game->crafts[i]);
    world_clear(&game->world);
    game->group = 1;
    game->banner_ticks = BANNER_TICKS;
    warp_in_player(game);
    warp_in_group(game);
}

static void *start(struct arena *arena, const struct game_setup *setup, struct problem *problem)
{
    struct dogfight *game = ARENA_NEW(arena, struct dogfight, 1);
    game->setup = *setup;
    game->rng = rng_seeded(setup->seed, RNG_RULES);
    game->wave = clamp_int(setup->level, 1, setup->levels->count);
    game->lives = FIRST_LIVES;
    game->earth = EARTH_FULL;
    dogfight_load_art(&game->art, arena, setup->sprites);
    dogfight_start_effects(game);
    world_init(&game->world, arena,
               (struct world_rules){.bounds = {0, 0, FIELD_WIDTH, FIELD_HEIGHT},
                                    .wraps = true,
                                    .capacity = WORLD_CAPACITY,
                                    .on_hit = dogfight_on_hit,
                                    .game = game});
    if (!setup->resume)
        begin_wave(game);
    else if (!dogfight_resume(game, setup->resume, problem))
        return NULL;
    dogfight_choose_targets(game);
    dogfight_tick_effects(game);
    return game;
}

static bool sky_is_clear(const struct dogfight *game)
{
    return !dogfight_is_lost(game) && world_count(&game->world, THREAT_BITS) == 0;
}

bool dogfight_wave_is_clear(const struct dogfight *game)
{
    return game->group == dogfight_wave(game)->group_count && sky_is_clear(game);
}

int dogfight_bonus(const struct dogfight *game)
{
    return game->crafts->hull * BONUS_PER_HULL + game->earth * BONUS_PER_EARTH;
}

/* The bonus is paid as the wave is left, so that no saved game can earn it twice. */
static void end_wave(struct dogfight *game)
{
    score_add(&game->score, dogfight_bonus(game));
    if (game->wave == game->setup.levels->count) {
        game->phase = PHASE_WON;
        return;
    }
    if (game->wave % WAVES_PER_LIFE == 0)
        game->lives = min_int(game->lives + 1, LIVES_MAX);
    game->wave++;
    game->earth = min_int(game->earth + 1, EARTH_FULL);
    begin_wave(game);
}

static void bring_player_back(struct dogfight *game)
{
    if (game->crafts->body || dogfight_is_lost(game) || ++game->respawn_ticks < RESPAWN_TICKS)
        return;
    warp_in_player(game);
    game->crafts->shield_ticks = SHIELD_TICKS;
}

static void move_on(struct dogfight *game)
{
    const bool lost = dogfight_is_lost(game);
    game->lull_ticks = lost || sky_is_clear(game) ? game->lull_ticks + 1 : 0;
    if (lost) {
        if (game->lull_ticks >= ENDING_TICKS)
            game->phase = PHASE_LOST;
    } else if (dogfight_wave_is_clear(game)) {
        const bool last = game->wave == game->setup.levels->count;
        if (game->lull_ticks >= WAVE_LULL_TICKS + (last ? ENDING_TICKS : 0))
            end_wave(game);
    } else if (game->lull_ticks >= GROUP_LULL_TICKS) {
        game->group++;
        warp_in_group(game);
    }
}

static void tick(void *state, const struct input inputs[PLAYERS_MAX])
{
    struct dogfight *game = state;
    game->events = 0;
    if (game->phase != PHASE_PLAYING)
        return;
    game->ticks++;
    count_down(&game->banner_ticks);
    count_down(&game->streak_ticks);
    for (struct craft *craft = game->crafts; craft < game->crafts + CRAFTS_MAX; craft++) {
        if (!craft->body)
            continue;
        const struct input input =
            craft->kind == PLAYER ? inputs[0] : dogfight_enemy_input(game, craft);
        dogfight_fly(game, craft, input);
        dogfight_work_guns(game, craft, input);
    }
    world_step(&game->world);
    dogfight_end_shots(game);
    bring_player_back(game);
    move_on(game);
    dogfight_choose_targets(game);
    dogfight_tick_effects(game);
}

static const char *outcome(const struct dogfight *game)
{
    if (game->phase == PHASE_PLAYING)
        return NULL;
    if (game->phase == PHASE_WON)
        return "The Earth is safe";
    return game->earth ? "The last defender is down" : "The Earth has fallen";
}

static struct game_status status(const void *state)
{
    const struct dogfight *game = state;
    return (struct game_status){.phase = game->phase,
                                .score = game->score,
                                .lives = game->lives,
                                .level = game->wave,
                                .events = game->events,
                                .outcome = outcome(game),
                                .gauge = {"EARTH", game->earth, EARTH_FULL}};
}

static const char *broken_craft_rule(const struct craft *craft, int slot)
{
    const struct body *body = craft->body;
    if (body->removed || body->tag != slot || body->kind != (int)craft->kind)
        return "a craft has lost its body";
    if (craft->hull < 1 || craft->hull > dogfight_models[craft->kind].hull)
        return "a hull is out of range";
    if (craft->throttle < 0 || craft->throttle > THROTTLE_MAX)
        return "a throttle is out of range";
    if (body->position.x < 0 || body->position.x >= FIXED(FIELD_WIDTH) || body->position.y < 0 ||
        body->position.y >= FIXED(FIELD_HEIGHT))
        return "a craft has left the arena";
    return NULL;
}

static const char *broken_rule(const void *state)
{
    const struct dogfight *game = state;
    int crafts = 0;
    for (int slot = 0; slot < CRAFTS_MAX; slot++) {
        if (!game->crafts[slot].body)
            continue;
        const char *broken = broken_craft_rule(&game->crafts[slot], slot);
        if (broken)
            return broken;
        crafts++;
    }
    if (crafts != world_count(&game->world, CRAFT_BITS))
        return "a body has lost its craft";
    if (game->lives == 0 && game->crafts->body)
        return "the player flies with no life left";
    return game->group > dogfight_wave(game)->group_count ? "the wave has run past its maps" : NULL;
}

const struct game dogfight_game = {
    .name = "dogfight",
    .title = "Dogfight",
    .blurb = "Outfly the raiders and keep them off the Earth",
    .help = "A tap turns one step. The throttle stays where you set it.\n"
            "The + shows where you point. When [ ] closes on a ship, your\n"
            "guns have it: fire. Kills within 4 s are worth up to 4 times.\n"
            "Fly off one edge to come back at the other. Do not touch\n"
            "ships or rocks; the Earth and the sun are harmless.\n"
            "Six torpedoes finish the Earth, so go for bombers first.",
    .level_name = "wave",
    .piece_name = "ship",
    .color = INK_MAGENTA,
    .traits = TRAIT_DIFFICULTY | TRAIT_STEPPED,
    .frame_ticks = 2,
    .kick_ticks = 3,
    .controls = {{BUTTONS_X, "turn"}, {BUTTONS_Y, "throttle"}, {BUTTON_FIRE, "fire"}},
    .read_levels = dogfight_read_waves,
    .start = start,
    .tick = tick,
    .draw = dogfight_draw,
    .status = status,
    .autopilot = dogfight_autopilot,
    .save = dogfight_save,
    .broken_rule = broken_rule,
};
