/* Invaders' entry in the table of games. */
#include "battle.h"

enum { FIRST_LIVES = 3, BODIES_MAX = ALIENS_MAX + 16 };

static struct art find_art(const struct sprite_sheet *sheet)
{
    return (struct art){
        .aliens = {sheet_find(sheet, "invaders-alien-10"), sheet_find(sheet, "invaders-alien-20"),
                   sheet_find(sheet, "invaders-alien-30")},
        .bombs = {[BOMB_AIMED] = sheet_find(sheet, "invaders-bomb-aimed"),
                  [BOMB_PLUNGER] = sheet_find(sheet, "invaders-bomb-plunger"),
                  [BOMB_ZIGZAG] = sheet_find(sheet, "invaders-bomb-zigzag")},
        .cannon = sheet_find(sheet, "invaders-cannon"),
        .shot = sheet_find(sheet, "invaders-shot"),
        .saucer = sheet_find(sheet, "invaders-saucer"),
        .shield = sheet_find(sheet, "invaders-shield"),
        .rubble = sheet_find(sheet, "invaders-rubble"),
        .backdrop = sheet_find(sheet, "invaders-backdrop"),
        .burst = sheet_find(sheet, "invaders-burst"),
        .spark = sheet_find(sheet, "invaders-spark"),
        .wreck = sheet_find(sheet, "invaders-wreck"),
    };
}

static void *start(struct arena *arena, const struct game_setup *setup, struct problem *problem)
{
    struct battle *battle = ARENA_NEW(arena, struct battle, 1);
    battle->levels = setup->levels;
    battle->difficulty = setup->difficulty;
    battle->art = find_art(setup->sprites);
    battle->rng = rng_seeded(setup->seed, RNG_RULES);
    battle->shields = shape_new(arena, FIELD_WIDTH, SHIELD_HEIGHT);
    battle->level = clamp_int(setup->level, 1, LEVEL_MAX);
    battle->lives = FIRST_LIVES;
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
    struct game_status result = {.score = battle->score,
                                 .lives = battle->lives,
                                 .level = battle->level,
                                 .events = battle->events};
    if (battle->stage == STAGE_OVER) {
        result.phase = PHASE_LOST;
        result.outcome = battle->landed ? "The invaders have landed" : "The last cannon is lost";
    }
    return result;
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
    }
    return alive == battle->alive ? NULL : "the aliens are miscounted";
}

static const char *broken_rule(const void *state)
{
    const struct battle *battle = state;
    const int x = fixed_floor(battle->cannon->position.x);
    if (x < 0 || x > CANNON_X_MAX)
        return "the cannon has left the field";
    if (battle->lives < (battle->stage == STAGE_WRECK || battle->stage == STAGE_OVER ? 0 : 1))
        return "play goes on with no cannon";
    if (world_count(&battle->world, KIND_BIT(SHOT)) > 1)
        return "there is more than one shot";
    if (world_count(&battle->world, KIND_BIT(BOMB)) > BOMB_KINDS)
        return "there is more than one bomb of a kind";
    return broken_rack_rule(battle);
}

const struct game invaders_game = {
    .name = "invaders",
    .title = "Space Invaders",
    .blurb = "Hold off the rack before it lands",
    .help = "Shoot every alien before one lands. The fewer, the faster.\n"
            "You have one shot at a time, and it can stop a bomb.\n"
            "Shields crumble from both sides, and come back with each wave.\n"
            "The saucer is worth 50 to 300, by how many shots you have fired.\n"
            "There is an extra cannon at 1,500 points.",
    .level_name = "wave",
    .piece_name = "alien",
    .color = INK_GREEN,
    .traits = TRAIT_DIFFICULTY | TRAIT_REPEATS,
    .frame_ticks = 2,
    .kick_ticks = 3,
    .controls = {{BUTTONS_X, "move"}, {BUTTON_FIRE, "fire"}},
    .read_levels = invaders_read_levels,
    .start = start,
    .tick = invaders_tick,
    .draw = invaders_draw,
    .status = status,
    .autopilot = invaders_autopilot,
    .save = invaders_save,
    .broken_rule = broken_rule,
};
