/* Jump's entry in the table of games. */
#include "climb.h"

#include <string.h>

static int sole_of(const struct shape *mask)
{
    for (int y = mask->height - 1; y > 0; y--)
        for (int x = 0; x < mask->width; x++)
            if (shape_matter(mask, x, y) == MATTER_SOLID)
                return y + 1;
    return 1;
}

static void make_planks(struct climb *climb, struct arena *arena)
{
    char solid[WIDTH_MAX + 1] = {0};
    memset(solid, '=', WIDTH_MAX);
    for (int width = WIDTH_MIN; width <= WIDTH_MAX; width++)
        climb->planks[width] = shape_from_text(arena, solid + WIDTH_MAX - width, INK_PLAIN);
}

static void add_alien(struct climb *climb)
{
    const struct shape *mask = sprite_frame(climb->art.looks[LOOK_ALIEN].sizes[DRAWN_SMALL], 0);
    const struct body body = {.kind = ALIEN,
                              .meets = THINGS & ~KIND_BIT(SHOT),
                              .shape = mask,
                              .position = vec_at((FIELD_WIDTH - ALIEN_WIDTH) / 2, 0)};
    climb->alien = (struct alien){.body = world_add(&climb->world, body), .sole = sole_of(mask)};
}

static void begin(struct climb *climb)
{
    climb->sky_seed = rng_between(&climb->rng, 0, INT32_MAX);
    climb->camera = FIXED(CAMERA_ROW_MAX);
    climb->floor_row = GROUND_ROW;
    jump_lay_floor(climb, GROUND_ROW, FIELD_WIDTH / 2);
    jump_lay_ahead(climb);
    jump_bounce(climb, GROUND_ROW, JUMP_ROWS);
    climb->alien.reload_ticks = RELOAD_TICKS; /* the key that starts the game is not a shot */
}

static void *start(struct arena *arena, const struct game_setup *setup, struct problem *problem)
{
    struct climb *climb = ARENA_NEW(arena, struct climb, 1);
    climb->levels = setup->levels;
    climb->rivals = setup->rivals;
    climb->rival_count = setup->rival_count;
    climb->difficulty = setup->difficulty;
    climb->twist = (enum jump_twist)setup->twist;
    climb->art = jump_find_art(setup->sprites);
    climb->rng = rng_seeded(setup->seed, RNG_RULES);
    climb->level = clamp_int(setup->level, 1, LEVEL_MAX);
    make_planks(climb, arena);
    effects_init(&climb->effects, setup->seed);
    climb->effects.particles.wrap.x = FIELD_WIDTH;
    world_init(&climb->world, arena,
               (struct world_rules){.bounds = {0, 0, FIELD_WIDTH, WORLD_ROWS},
                                    .sides_wrap = true,
                                    .capacity = BODIES_MAX,
                                    .on_hit = jump_on_hit,
                                    .game = climb});
    add_alien(climb);
    if (!setup->resume)
        begin(climb);
    else if (!jump_resume(climb, setup->resume, problem))
        return NULL;
    climb->alien.shown = *climb->alien.body;
    return climb;
}

static struct game_status status(const void *state)
{
    const struct climb *climb = state;
    const struct alien *alien = &climb->alien;
    struct game_status result = {
        .score = climb->score,
        .lives = -1,
        .level = climb->level,
        .events = climb->events,
        .statistics = {{"hops up in a row", climb->feats.longest_streak, ""},
                       {"nuclei", climb->feats.nuclei, ""}},
        .gauge = {"nuclei", alien->nuclei, NUCLEI_TO_FUSE}};
    if (is_powered(alien)) {
        result.gauge.label = alien->flight == FLIGHT_JET ? "jet" : "fusion";
        result.gauge.full = alien->flight == FLIGHT_JET ? JET_TICKS : FUSION_TICKS;
        result.gauge.value = min_int(alien->fuel_ticks, result.gauge.full);
    }
    if (climb->fallen_ticks == ENDING_TICKS) {
        result.phase = PHASE_LOST;
        result.outcome = climb->outcome;
    }
    return result;
}

static const char *broken_rule(const void *state)
{
    const struct climb *climb = state;
    if (climb->camera < FIXED(CAMERA_ROW_MIN) || climb->camera > FIXED(CAMERA_ROW_MAX))
        return "the world has not been shifted";
    if (climb->alien.nuclei >= NUCLEI_TO_FUSE)
        return "the nuclei have not fused";
    const struct body *body;
    for (int i = 0; (body = world_next(&climb->world, ~0U, &i));) {
        const struct point at = vec_cell(body->position);
        if (at.x < 0 || at.x >= FIELD_WIDTH || at.y < 0 || at.y >= WORLD_ROWS)
            return "a body has left the world";
        if (body->kind != ALIEN && !climb->habits[body->tag].in_use)
            return "a body has lost its habit";
    }
    return NULL;
}

const struct game jump_game = {
    .name = "jump",
    .title = "Jump",
    .blurb = "Bounce a small alien home to the stars",
    .help = "The alien bounces by itself. Steer it onto higher platforms,\n"
            "and do not fall off the bottom. The two sides join.\n"
            "Your score is your height, and lines mark the top ten's.\n"
            "Six nuclei fuse and fire you upward; a creature spills them.\n"
            "Land on a jelly, but never on an urchin. Shots aim themselves.\n"
            "Nothing can harm you from a lift until you next land.",
    .level_name = "zone",
    .piece_name = "row",
    .flawless = "no hop wasted",
    .color = INK_VIOLET,
    .traits = TRAIT_DIFFICULTY | TRAIT_REPEATS | TRAIT_QUICK_RESTART,
    .frame_ticks = 2,
    .zoomed_frame_ticks = 2,
    .kick_ticks = 5,
    .controls = {{BUTTONS_X, "steer"}, {BUTTON_FIRE, "shoot"}},
    .pointer_meaning = "move to steer, click to shoot",
    .twists = {{"Double jump", "Shoot in mid-air to jump once more"},
               {"Swarm", "Jellies everywhere, each with a nucleus inside"},
               {"Thin air", "The platforms are puffs: keep moving"}},
    .read_levels = jump_read_zones,
    .start = start,
    .tick = jump_tick,
    .draw = jump_draw,
    .draw_thumbnail = jump_draw_thumbnail,
    .status = status,
    .autopilot = jump_autopilot,
    .save = jump_save,
    .broken_rule = broken_rule,
};
