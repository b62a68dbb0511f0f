/* The game as the front end sees it. */
#include "draw.h"

enum {
    OPTION_MISSION = 0,
    FIRST_LIVES = 3,
    WINGMEN_LIVES = 5,
    /* Removed bodies keep their places until the world's next step, hence twice the most alive. */
    WORLD_CAPACITY = 2 * (CRAFTS_MAX + BOLTS_MAX),
};

static const char *const mission_names[] = {"wingmen", "duel", NULL};

static void begin(struct dogfight *game)
{
    if (game->setup.players == 1) {
        game->lives = FIRST_LIVES;
    } else {
        game->lives = WINGMEN_LIVES;
        dogfight_set_mission(game, (enum mission)game->setup.options[OPTION_MISSION].number);
    }
    (dogfight_is_duel(game) ? dogfight_begin_duel : dogfight_begin_wave)(game);
}

static void *start(struct arena *arena, const struct game_setup *setup, struct problem *problem)
{
    struct dogfight *game = ARENA_NEW(arena, struct dogfight, 1);
    game->setup = *setup;
    game->rng = rng_seeded(setup->seed, RNG_RULES);
    game->wave = max_int(1, setup->level);
    game->earth = EARTH_FULL;
    for (int seat = 0; seat < setup->players; seat++)
        game->players[seat] =
            (struct player){.seat = seat, .ship = &game->crafts[seat], .name_ticks = NAME_TICKS};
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
    if (!setup->resume)
        begin(game);
    else if (!dogfight_resume(game, setup->resume, problem))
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
            craft->kind == PLAYER ? inputs[craft->body->tag] : dogfight_enemy_input(game, craft);
        dogfight_fly(game, craft, input);
        dogfight_work_guns(game, craft, input);
    }
    world_step(&game->world);
    dogfight_end_flights(game);
    dogfight_respawn_players(game);
    (dogfight_is_duel(game) ? dogfight_advance_duel : dogfight_advance_campaign)(game);
    dogfight_choose_targets(game);
    dogfight_tick_effects(game);
}

static const char *outcome(const struct dogfight *game)
{
    if (game->phase == PHASE_PLAYING)
        return NULL;
    if (dogfight_is_duel(game))
        return game->duel_outcome;
    if (game->phase == PHASE_WON)
        return "You saved the Earth, and fought on to the last";
    return game->earth ? "The last defender is down" : "The Earth has fallen";
}

static struct game_status status(const void *state)
{
    const struct dogfight *game = state;
    const struct player *first = &game->players[0];
    const struct player *second = &game->players[1];
    const struct shots none = {0};
    struct game_status status = {.phase = game->phase,
                                 .lives = game->lives,
                                 .events = game->events,
                                 .outcome = outcome(game)};
    if (dogfight_is_duel(game)) {
        status.statistics[0] =
            (struct statistic){"cyan's accuracy", dogfight_accuracy(first->all_shots, none), "%"};
        status.statistics[1] =
            (struct statistic){"gold's accuracy", dogfight_accuracy(second->all_shots, none), "%"};
        return status;
    }
    status.score = game->score;
    status.level = game->wave;
    status.gauge.label = "EARTH";
    status.gauge.value = game->earth;
    status.gauge.full = EARTH_FULL;
    status.statistics[0] = (struct statistic){"ships downed", first->kills + second->kills, ""};
    if (first->all_shots.hits + second->all_shots.hits > 0)
        status.statistics[1] = (struct statistic){
            "accuracy", dogfight_accuracy(first->all_shots, second->all_shots), "%"};
    return status;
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
    if (game->lives >= 0 && world_count(&game->world, KIND_BIT(PLAYER)) > game->lives)
        return "a player flies with no life left";
    for (int seat = 0; seat < game->setup.players; seat++)
        if (game->players[seat].guns.heat < 0 || game->players[seat].guns.heat > HEAT_MAX)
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
    .flawless = "no life lost",
    .color = INK_MAGENTA,
    .traits = TRAIT_DIFFICULTY | TRAIT_TWO_PLAYERS | TRAIT_STEPPED | TRAIT_REPEATS,
    .frame_ticks = 2,
    .zoomed_frame_ticks = 2,
    .kick_ticks = 3,
    .controls = {{BUTTONS_X, "turn"}, {BUTTONS_Y, "throttle"}, {BUTTON_FIRE, "fire"}},
    .seat_names = {"cyan", "gold"},
    .options = {[OPTION_MISSION] = {.name = "mission",
                                    .value = "KIND",
                                    .help = "for two: wingmen, or duel to five kills",
                                    .kind = OPTION_CHOICE,
                                    .usual = MISSION_WINGMEN,
                                    .choices = mission_names,
                                    .card_players = 2}},
    .twists = {[TWIST_NO_BRAKES - 1] = {"No brakes",
                                        "You cannot slow down, but always have a spread"},
               [TWIST_METEORS - 1] = {"Meteor storm", "Rocks keep coming, and each hides a prize"},
               [TWIST_RAM - 1] = {"Battering ram",
                                  "No guns: fire to lunge. Crashes cannot hurt you"}},
    .read_levels = dogfight_read_waves,
    .start = start,
    .tick = tick,
    .draw = dogfight_draw,
    .draw_thumbnail = dogfight_draw_thumbnail,
    .status = status,
    .autopilot = dogfight_autopilot,
    .save = dogfight_save,
    .broken_rule = broken_rule,
};
