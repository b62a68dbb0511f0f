/* Lamplight's entry in the table of games. */
#include "garden.h"

enum { FIRST_LIVES = 3, BODIES_MAX = 2 * INSECTS_MAX + 32 /* each insect, its puff, the rest */ };

static struct art find_art(const struct sprite_sheet *sheet)
{
    return (struct art){.insects = {[GNAT] = sheet_find(sheet, "invaders-gnat"),
                                    [MOTH] = sheet_find(sheet, "invaders-moth"),
                                    [WASP] = sheet_find(sheet, "invaders-wasp"),
                                    [BEETLE] = sheet_find(sheet, "invaders-beetle"),
                                    [CRACKED] = sheet_find(sheet, "invaders-cracked")},
                        .drops = {[DUST] = sheet_find(sheet, "invaders-dust"),
                                  [STING] = sheet_find(sheet, "invaders-sting"),
                                  [RESIN] = sheet_find(sheet, "invaders-resin")},
                        .lantern = sheet_find(sheet, "invaders-lantern"),
                        .snuff = sheet_find(sheet, "invaders-snuff"),
                        .spark = sheet_find(sheet, "invaders-spark"),
                        .flare = sheet_find(sheet, "invaders-flare"),
                        .puff = sheet_find(sheet, "invaders-puff"),
                        .firefly = sheet_find(sheet, "invaders-firefly"),
                        .toadstool = sheet_find(sheet, "invaders-toadstool"),
                        .ground = sheet_find(sheet, "invaders-ground")};
}

static void *start(struct arena *arena, const struct game_setup *setup, struct problem *problem)
{
    struct garden *garden = ARENA_NEW(arena, struct garden, 1);
    garden->levels = setup->levels;
    garden->difficulty = setup->difficulty;
    garden->art = find_art(setup->sprites);
    garden->rng = rng_seeded(setup->seed, RNG_RULES);
    garden->cover = shape_new(arena, FIELD_WIDTH, COVER_HEIGHT);
    garden->level = clamp_int(setup->level, 1, LEVEL_MAX);
    garden->lives = FIRST_LIVES;
    particles_init(&garden->particles, setup->seed);
    world_init(&garden->world, arena,
               (struct world_rules){.bounds = {0, 0, FIELD_WIDTH, GROUND_ROW},
                                    .capacity = BODIES_MAX,
                                    .on_hit = invaders_on_hit,
                                    .game = garden});
    if (setup->resume)
        return invaders_resume(garden, setup->resume, problem) ? garden : NULL;
    invaders_begin_wave(garden);
    /* The opening screen has already waited for the player. */
    invaders_enter(garden, STAGE_FIGHT, 0);
    return garden;
}

static struct game_status status(const void *state)
{
    const struct garden *garden = state;
    const bool flaring = garden->flare_wait > 0;
    struct game_status result = {
        .score = garden->score,
        .lives = garden->lives,
        .level = garden->level,
        .events = garden->events,
        .gauge = {flaring ? "FLARE" : NULL, garden->flare_wait, FLARE_TICKS}};
    if (garden->stage == STAGE_OVER) {
        result.phase = PHASE_LOST;
        result.outcome = garden->landed ? "The swarm has landed" : "The last lantern is out";
    }
    return result;
}

static const char *broken_swarm_rule(const struct swarm *swarm)
{
    int alive = 0;
    for (const struct insect *one = swarm->insects; one < swarm->insects + swarm->count; one++) {
        if (!one->body)
            continue;
        alive++;
        const struct point at = vec_cell(one->body->position);
        const struct point home = invaders_home(swarm, one);
        if (one->body->removed || one->body->kind != INSECT)
            return "an insect has lost its body";
        if (at.x < 0 || at.x + INSECT_WIDTH > FIELD_WIDTH || at.y + INSECT_HEIGHT > GROUND_ROW)
            return "an insect has left the field";
        if (!lane_holds(&swarm->flocks[one->flock].plan, home.x))
            return "a flock has left its lane";
        if (one->flight == FLIGHT_IN_PLACE && (at.x != home.x || at.y != home.y))
            return "an insect is out of formation";
    }
    return alive == swarm->alive ? NULL : "the insects are miscounted";
}

static const char *broken_rule(const void *state)
{
    const struct garden *garden = state;
    const int x = fixed_floor(garden->lantern->position.x);
    if (x < 0 || x > LANTERN_X_MAX)
        return "the lantern has left the field";
    if (garden->lives < (garden->stage == STAGE_SNUFFED || garden->stage == STAGE_OVER ? 0 : 1))
        return "play goes on with no lantern";
    if (garden->world.count == BODIES_MAX)
        return "the world is full";
    return broken_swarm_rule(&garden->swarm);
}

const struct game invaders_game = {
    .name = "invaders",
    .title = "Lamplight",
    .blurb = "Keep the lantern lit against the night's swarm",
    .help = "Burn every insect before the swarm sinks to the ground.\n"
            "Toadstools shelter you while they last. Sparks stop drops.\n"
            "Beetles take two hits. A moth out of formation counts double.\n"
            "The firefly is worth more after a run of hits, and makes your\n"
            "sparks flare through everything that flies.\n"
            "Every 5,000 points bring another lantern.",
    .level_name = "wave",
    .piece_name = "insects",
    .color = INK_YELLOW,
    .traits = TRAIT_DIFFICULTY | TRAIT_REPEATS,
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
