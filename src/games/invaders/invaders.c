/* Invaders' entry in the table of games. */
#include "battle.h"

enum {
    FIRST_LIVES = 3,
    FIRST_LIVES_FOR_TWO = 5,
    NAMES_TICKS = 3 * TICKS_PER_SECOND,
    /* Those that are removed keep their places until the end of a step. */
    BODIES_MAX = ALIENS_MAX + 2 * FLYING_MAX,
    OPTION_TRIGGER = 0,
};

static const char *const triggers[] = {"manual", "auto", NULL};

static void seat_players(struct battle *battle, const struct game_setup *setup)
{
    static const char *const unnamed[PLAYERS_MAX] = {"Cyan", "Magenta"};
    battle->players = clamp_int(setup->players, 1, PLAYERS_MAX);
    battle->lives = battle->players > 1 ? FIRST_LIVES_FOR_TWO : FIRST_LIVES;
    battle->names_wait = NAMES_TICKS;
    for (int seat = 0; seat < PLAYERS_MAX; seat++) {
        const char *name = setup->names[seat];
        battle->cannons[seat].name = name && *name ? name : unnamed[seat];
    }
}

static void *start(struct arena *arena, const struct game_setup *setup, struct problem *problem)
{
    struct battle *battle = ARENA_NEW(arena, struct battle, 1);
    battle->levels = setup->levels;
    battle->difficulty = setup->difficulty;
    battle->twist = setup->twist;
    battle->fires_itself = setup->options[OPTION_TRIGGER].number;
    invaders_find_art(&battle->art, setup->sprites);
    battle->rng = rng_seeded(setup->seed, RNG_RULES);
    battle->shields = shape_new(arena, FIELD_WIDTH, SHIELD_HEIGHT);
    battle->ship.hull = shape_new(arena, SHIP_COLUMNS, SHIP_ROWS);
    battle->level = clamp_int(setup->level, 1, LEVEL_MAX);
    seat_players(battle, setup);
    effects_init(&battle->effects, setup->seed);
    world_init(&battle->world, arena,
               (struct world_rules){.bounds = {0, 0, FIELD_WIDTH, GROUND_ROW},
                                    .capacity = BODIES_MAX,
                                    .on_hit = invaders_on_hit,
                                    .game = battle});
    if (setup->resume)
        return invaders_resume(battle, setup->resume, problem) ? battle : NULL;
    invaders_begin_wave(battle);
    /* The opening screen has already waited for the player. */
    invaders_enter(battle, STAGE_FIGHT, 0);
    return battle;
}

static struct game_status status(const void *state)
{
    const struct battle *battle = state;
    const struct statistics *run = &battle->in_run;
    struct game_status result = {.score = battle->score,
                                 .lives = battle->lives,
                                 .level = battle->level,
                                 .events = battle->events,
                                 .statistics = {{"accuracy", invaders_accuracy(run), "%"},
                                                {"longest chain", run->longest_chain, ""}}};
    for (int seat = 0; battle->players > 1 && seat < PLAYERS_MAX; seat++)
        result.statistics[seat] =
            (struct statistic){battle->cannons[seat].name, run->points[seat], ""};
    if (battle->ship.cores && battle->stage != STAGE_ARRIVAL) {
        result.gauge.label = "core";
        result.gauge.value = battle->ship.cores;
        result.gauge.full = battle->ship.first_cores;
    }
    if (battle->stage == STAGE_OVER) {
        result.phase = PHASE_LOST;
        result.outcome = battle->outcome;
    }
    return result;
}

/* Neighbours in the rack are a whole number of columns apart. */
static struct tiling tiling(const void *state)
{
    (void)state;
    return (struct tiling){.width = 2 * COLUMN_PITCH};
}

static const char *broken_rack_rule(const struct battle *battle)
{
    int alive = 0;
    for (const struct alien *alien = battle->aliens; alien < battle->aliens + battle->alien_count;
         alien++) {
        if (!alien->body)
            continue;
        alive++;
        const struct point at = vec_cell(alien->body->position);
        const struct point place = invaders_place_of(battle, alien);
        if (alien->body->removed || alien->body->kind != ALIEN)
            return "an alien has lost its body";
        if (at.x < 0 || at.x + ALIEN_WIDTH > FIELD_WIDTH || at.y + ALIEN_HEIGHT > GROUND_ROW)
            return "an alien has left the field";
        if (at.x != place.x || at.y != place.y)
            return "an alien is out of formation";
        if (has_landed(alien->body) && !battle->landed)
            return "the aliens have landed already";
    }
    return alive == battle->alive ? NULL : "the aliens are miscounted";
}

static const char *broken_ship_rule(const struct battle *battle)
{
    const struct ship *ship = &battle->ship;
    if (!ship->body)
        return NULL;
    if (!rect_within(invaders_ship_box(battle), (struct rect){0, 0, FIELD_WIDTH, GROUND_ROW}))
        return "the mothership has left the field";
    if (invaders_ship_has_landed(battle) && !battle->landed)
        return "the mothership has landed already";
    if (ship->cores != invaders_count_parts(&battle->wave.ship, PART_CORE) ||
        ship->cores > ship->first_cores)
        return "the mothership's core is miscounted";
    return ship->heading ? NULL : "the mothership has no heading";
}

const char *invaders_broken_rule(const void *state)
{
    const struct battle *battle = state;
    for (int seat = 0; seat < battle->players; seat++) {
        const int x = body_box(battle->cannons[seat].body).x;
        if (x < 0 || x > CANNON_X_MAX)
            return "a cannon has left the field";
    }
    if (battle->lives < (battle->stage == STAGE_WRECK || battle->stage == STAGE_OVER ? 0 : 1))
        return "play goes on with no cannon";
    if (battle->landed && battle->lives)
        return "the aliens have landed already";
    const struct body *body;
    for (int cursor = 0; (body = world_next(&battle->world, FLYING, &cursor));)
        if (!invaders_can_fly(battle, body))
            return "something is flying where it cannot";
    const char *broken = broken_rack_rule(battle);
    return broken ? broken : broken_ship_rule(battle);
}

const struct game invaders_game = {
    .name = "invaders",
    .title = "Space Invaders",
    .blurb = "Hold off the rack, the divers and the motherships",
    .help = "Shoot every alien before one lands. The fewer, the faster.\n"
            "A shot stops any bomb but the aimed one, so keep moving.\n"
            "From wave 2, quick kills chain for up to four times the points,\n"
            "and the saucer drops a weapon for you to catch.\n"
            "Dig through a mothership's hull to its core.\n"
            "There is an extra cannon at 1,500, and for each mothership.",
    .level_name = "wave",
    .piece_name = "alien",
    .flawless = "no cannon lost",
    .color = INK_GREEN,
    .traits = TRAIT_DIFFICULTY | TRAIT_TWO_PLAYERS | TRAIT_REPEATS,
    .frame_ticks = 2,
    .zoomed_frame_ticks = 2,
    .kick_ticks = SIDESTEP_TICKS,
    .controls = {{BUTTONS_X, "move"}, {BUTTON_FIRE, "fire"}},
    .pointer_meaning = "move, and click to fire",
    .seat_names = {"cyan", "magenta"},
    .options = {[OPTION_TRIGGER] = {.name = "trigger",
                                    .value = "manual|auto",
                                    .help = "whether the cannon fires by itself",
                                    .kind = OPTION_CHOICE,
                                    .choices = triggers,
                                    .card_players = 1}},
    .twists = {[TWIST_ARMS_RACE - 1] = {"Arms race",
                                        "A new weapon every ten seconds, and more bombs"},
               [TWIST_GUIDED_SHOTS - 1] = {"Guided shots",
                                           "Your shot follows the cannon, so steer it home"},
               [TWIST_SCRAMBLE - 1] = {"Scramble", "Any alien may break ranks and dive at you"}},
    .read_levels = invaders_read_levels,
    .start = start,
    .tick = invaders_tick,
    .draw = invaders_draw,
    .draw_thumbnail = invaders_draw_thumbnail,
    .tiling = tiling,
    .status = status,
    .autopilot = invaders_autopilot,
    .save = invaders_save,
    .broken_rule = invaders_broken_rule,
};
