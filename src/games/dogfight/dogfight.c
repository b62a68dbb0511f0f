/* The game as the front end sees it. */
#include "dogfight.h"

enum {
    FIRST_LIVES = 3,
    /* Removed bodies keep their places until the world's next step, hence twice the most alive. */
    WORLD_CAPACITY = 2 * (CRAFTS_MAX + BOLTS_MAX),
};

static void *start(struct arena *arena, const struct game_setup *setup, struct problem *problem)
{
    const struct resume *resume = setup->resume;
    struct dogfight *game = ARENA_NEW(arena, struct dogfight, 1);
    game->setup = *setup;
    game->rng = rng_seeded(setup->seed, RNG_RULES);
    game->wave = max_int(1, setup->level);
    game->score = resume ? resume->score : 0;
    game->lives = resume ? max_int(0, resume->lives) : FIRST_LIVES;
    game->earth = EARTH_FULL;
    /* The art never changes, and in an arena of its own it is not copied with the game. */
    game->art = dogfight_load_art(arena_child(arena), setup->sprites);
    effects_init(&game->effects, setup->seed);
    game->effects.particles.wrap = (struct point){SKY_COLUMNS, SKY_ROWS};
    world_init(&game->world, arena,
               (struct world_rules){.bounds = {0, 0, SKY_COLUMNS, SKY_ROWS},
                                    .wraps = true,
                                    .capacity = WORLD_CAPACITY,
                                    .on_hit = dogfight_on_hit,
                                    .game = game});
    if (!resume)
        dogfight_begin_wave(game);
    else if (!dogfight_resume(game, resume->board, problem))
        return NULL;
    dogfight_choose_targets(game);
    dogfight_tick_effects(game);
    return game;
}

static void tick(void *state, const struct input inputs[PLAYERS_MAX])
{
    struct dogfight *game = state;
    game->events = 0;
    if (game->phase != PHASE_PLAYING)
        return;
    game->ticks = (game->ticks + 1) % CLOCK_TICKS;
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
    dogfight_end_flights(game);
    dogfight_advance_campaign(game);
    dogfight_choose_targets(game);
    dogfight_tick_effects(game);
}

static const char *outcome(const struct dogfight *game)
{
    if (game->phase == PHASE_PLAYING)
        return NULL;
    if (game->phase == PHASE_WON)
        return "You saved the Earth, and fought on to the last";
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
    if (craft->hull < 1 || craft->hull > dogfight_designs[craft->kind].hull)
        return "a hull is out of range";
    if (craft->throttle < 0 || craft->throttle > THROTTLE_MAX)
        return "a throttle is out of range";
    if (body->position.x < 0 || body->position.x >= FIXED(SKY_COLUMNS) || body->position.y < 0 ||
        body->position.y >= FIXED(SKY_ROWS))
        return "a craft has left the sky";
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
    if (game->guns.heat < 0 || game->guns.heat > HEAT_MAX)
        return "the guns' heat is out of range";
    return game->group > dogfight_group_count(game) ? "the wave has run past its maps" : NULL;
}

const struct game dogfight_game = {
    .name = "dogfight",
    .title = "Dogfight",
    .blurb = "Outfly the raiders and keep them off the Earth",
    .help = "A tap turns one step. The throttle stays where you set it.\n"
            "Fire when [ ] closes on a ship. Wild fire jams the guns.\n"
            "Speed cools them, and makes you hard to hit.\n"
            "Kills within 4 s pay up to 4 times. The sky's edges join.\n"
            "Fly into green pick-ups, and keep clear of ships and rocks.\n"
            "Six torpedoes finish the Earth, so go for bombers first.",
    .level_name = "wave",
    .piece_name = "ship",
    .color = INK_MAGENTA,
    .traits = TRAIT_DIFFICULTY | TRAIT_STEPPED | TRAIT_REPEATS,
    .frame_ticks = 2,
    .zoomed_frame_ticks = 2,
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
