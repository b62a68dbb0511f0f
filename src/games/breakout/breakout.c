/* Breakout: the course of a game from serve to victory. */
#include "breakout.h"

#include <stdlib.h>
#include <string.h>

enum {
    MISS_TICKS = TENTHS(10),
    CLEAR_TICKS = TENTHS(16),
    VICTORY_TICKS = TENTHS(45),
    FIREWORK_PERIOD_TICKS = TENTHS(3),
    CAPTION_TICKS = TENTHS(9),
    EXTRA_LIFE_POINTS = 10000,
    /* Removed bodies keep their places until the step ends, hence twice the most that are alive. */
    BODIES_MAX = 2 * (2 + BALLS_MAX + CAPSULES_MAX + SHOTS_MAX),
    /* The clocks wrap round to an hour: past all that waits for them, and far from overflow. */
    CLOCK_PERIOD_TICKS = 3600 * TICKS_PER_SECOND,
};

void breakout_announce(struct breakout *game, const char *text)
{
    const struct vec above_paddle = vec_at(breakout_paddle_middle(game), PADDLE_ROW - 2);
    game->effects.caption_count = 0; /* they would stand on each other */
    effects_caption(&game->effects, (struct caption){.center = above_paddle, .life = CAPTION_TICKS},
                    "%s", text);
}

void breakout_award(struct breakout *game, int points)
{
    const int earned_before = game->score / EXTRA_LIFE_POINTS;
    score_add(&game->score, points);
    if (game->score / EXTRA_LIFE_POINTS > earned_before && game->lives < LIVES_MAX) {
        game->lives++;
        breakout_announce(game, breakout_powers[POWER_LIFE].cheer);
    }
}

static enum reaction on_hit(void *state, const struct hit *hit)
{
    switch (hit->body->kind) {
    case KIND_BALL:
        return breakout_ball_hit(state, hit);
    case KIND_CAPSULE:
        return breakout_capsule_hit(state, hit);
    case KIND_SHOT:
        return breakout_shot_hit(state, hit);
    default:
        return REACT_STOP;
    }
}

/* Every stage but the rally begins with only the wall and the paddle in the court. */
static void enter(struct breakout *game, enum stage stage)
{
    const int middle = game->paddle.body ? breakout_paddle_middle(game) : FIELD_WIDTH / 2;
    game->stage = stage;
    game->stage_ticks = 0;
    game->returns = 0;
    game->top_band_reached = 0;
    game->paddle.shrunk = false;
    memset(game->balls, 0, sizeof game->balls);
    if (stage != STAGE_SERVE)
        memset(game->power_ticks, 0, sizeof game->power_ticks);
    world_clear(&game->world);
    game->world.rules.bounds = breakout_court(&game->wall);
    world_add(&game->world, (struct body){.kind = KIND_WALL, .shape = game->wall_shape});
    breakout_paddle_add(game, middle);
    if (stage == STAGE_SERVE)
        breakout_ball_serve(game);
}

/* The first level from this one on with anything to break, or 0. */
static int playable_from(const struct level_set *set, int level)
{
    while (level <= set->count && set->levels[level - 1].pieces == 0)
        level++;
    return level <= set->count ? level : 0;
}

void breakout_begin_level(struct breakout *game, int level, const struct wall *saved)
{
    game->level = level;
    game->level_ticks = 0;
    game->served = false;
    game->plan = current_level(game)->data;
    game->whole = breakout_survey(&game->plan->wall);
    breakout_bricks_lay(game, saved ? saved : &game->plan->wall);
    enter(game, game->lives > 0 ? STAGE_SERVE : STAGE_MISS);
}

static void make_shapes(struct breakout *game, struct arena *arena,
                        const struct sprite_sheet *sheet)
{
    game->ball_sprite = sheet_find(sheet, "breakout-ball");
    game->ball_shape = shape_from_text(arena, "O", INK_PLAIN);
    game->shot_sprite = sheet_find(sheet, "breakout-shot");
    for (int power = 0; power < POWER_COUNT; power++)
        game->capsule_sprites[power] =
            sheet_find(sheet, arena_printf(arena, "breakout-%s", breakout_powers[power].name));
    for (int width = 1; width <= PADDLE_WIDEST; width++)
        game->paddle.shapes[width] = shape_new(arena, width, 1);
    game->wall_shape = shape_new(arena, FIELD_WIDTH, WALL_ROWS_MAX);
}

static void *start(struct arena *arena, const struct game_setup *setup, struct problem *problem)
{
    struct breakout *game = ARENA_NEW(arena, struct breakout, 1);
    game->levels = setup->levels;
    game->difficulty = setup->difficulty;
    game->rng = rng_seeded(setup->seed, RNG_RULES);
    game->lives = setup->difficulty == DIFFICULTY_EASY ? 5 : 3;
    game->level = clamp_int(setup->level, 1, setup->levels->count);
    game->paddle.ticks_still = TICKS_PER_SECOND;
    effects_init(&game->effects, setup->seed);
    world_init(&game->world, arena,
               (struct world_rules){.capacity = BODIES_MAX, .on_hit = on_hit, .game = game});
    make_shapes(game, arena, setup->sprites);
    if (!setup->resume)
        breakout_begin_level(game, max_int(game->level, playable_from(game->levels, game->level)),
                             NULL);
    else if (!breakout_resume(game, arena, setup->resume, problem))
        return NULL;
    game->level_ticks = BUILD_TICKS; /* the opening picture shows the whole wall */
    return game;
}

static void tick_rally(struct breakout *game)
{
    for (int power = 0; power < TIMED_POWERS; power++)
        count_down(&game->power_ticks[power]);
    world_step(&game->world);
    breakout_balls_settle(game);
    breakout_bricks_tick(game);
    /* A miss waits for any blast, which may yet clear the level. */
    if (game->left.targets > 0 && !game->burning &&
        world_count(&game->world, KIND_BIT(KIND_BALL)) == 0) {
        game->lives--;
        game->events |= EVENT_LOSS;
        enter(game, STAGE_MISS);
    }
}

/* The bonus comes at the very end, so that a game saved before then cannot earn it twice. */
static void tick_celebration(struct breakout *game)
{
    const bool victory = game->stage == STAGE_VICTORY;
    const int length = victory ? VICTORY_TICKS : CLEAR_TICKS;
    if (game->stage_ticks % FIREWORK_PERIOD_TICKS == 1 &&
        game->stage_ticks < length - 3 * FIREWORK_PERIOD_TICKS)
        effects_firework(&game->effects,
                         (struct rect){8, FIELD_HEIGHT / 2 - 1, FIELD_WIDTH - 16, 7});
    if (game->stage_ticks < length)
        return;
    if (game->whole.targets > 0)
        breakout_award(game, CLEAR_POINTS);
    if (victory)
        game->phase = PHASE_WON;
    else
        breakout_begin_level(game, playable_from(game->levels, game->level + 1), NULL);
}

static void tick_stage(struct breakout *game, bool fire)
{
    switch (game->stage) {
    case STAGE_SERVE:
    case STAGE_RALLY:
        breakout_balls_steer(game, fire);
        if (fire && game->stage == STAGE_SERVE) {
            game->stage = STAGE_RALLY;
            game->served = true;
        }
        if (game->stage == STAGE_RALLY)
            tick_rally(game);
        if (game->left.targets == 0)
            enter(game, playable_from(game->levels, game->level + 1) ? STAGE_CLEAR : STAGE_VICTORY);
        break;
    case STAGE_MISS:
        if (game->stage_ticks >= MISS_TICKS && game->lives > 0)
            enter(game, STAGE_SERVE);
        else if (game->stage_ticks >= MISS_TICKS)
            game->phase = PHASE_LOST;
        break;
    case STAGE_CLEAR:
    case STAGE_VICTORY:
        tick_celebration(game);
        break;
    }
}

static int advance_clock(int ticks)
{
    return ticks + 1 < 2 * CLOCK_PERIOD_TICKS ? ticks + 1 : CLOCK_PERIOD_TICKS;
}

static void tick(void *state, const struct input inputs[PLAYERS_MAX])
{
    struct breakout *game = state;
    game->events = 0;
    if (game->phase != PHASE_PLAYING)
        return;
    const bool fire =
        inputs[0].pressed & BUTTON_FIRE && !game->ignore_fire && game->level_ticks >= BUILD_TICKS;
    game->ignore_fire = false;
    game->stage_ticks = advance_clock(game->stage_ticks);
    game->level_ticks = advance_clock(game->level_ticks);
    effects_tick(&game->effects);
    breakout_paddle_tick(game, inputs[0]);
    tick_stage(game, fire);
}

static struct game_status status(const void *state)
{
    const struct breakout *game = state;
    struct game_status status = {.phase = game->phase,
                                 .score = game->score,
                                 .lives = game->lives,
                                 .level = game->level,
                                 .events = game->events};
    if (game->phase == PHASE_WON)
        status.outcome = game->whole.targets ? "Every wall is down" : "There was nothing to break";
    if (game->phase == PHASE_LOST)
        status.outcome = "The last ball is lost";
    /* The gauge shows the power that ends first, or else the lightning's charge. */
    for (int power = 0; power < TIMED_POWERS; power++) {
        const int ticks = game->power_ticks[power];
        if (ticks == 0 || (status.gauge.label && ticks >= status.gauge.value))
            continue;
        status.gauge.label = breakout_powers[power].label;
        status.gauge.value = ticks;
        status.gauge.full = breakout_powers[power].ticks;
    }
    const int half = breakout_zap_ticks(game) / 2; /* the first half passes in any rally */
    if (!status.gauge.label && game->stage == STAGE_RALLY && game->charge_ticks >= half) {
        status.gauge.label = "ZAP";
        status.gauge.value = min_int(game->charge_ticks - half, half);
        status.gauge.full = half;
    }
    return status;
}

static const char *broken_rule(const void *state)
{
    const struct breakout *game = state;
    const uint32_t moving = ~KIND_BIT(KIND_WALL);
    const struct body *body;
    for (int i = 0; (body = world_next(&game->world, moving, &i));) {
        if (!rect_within(body_box(body), game->world.rules.bounds))
            return "something has left the court";
        if (body->kind != KIND_BALL || game->balls[body->tag].held)
            continue;
        if (world_touching(&game->world, body, KIND_BIT(KIND_WALL)))
            return "a ball is inside a brick";
        if (body->velocity.x == 0 || 5 * abs(body->velocity.y) < abs(body->velocity.x))
            return "a ball's path is upright or flat";
    }
    const bool in_play = game->stage == STAGE_SERVE || game->stage == STAGE_RALLY;
    if (!game->burning && in_play != (world_count(&game->world, KIND_BIT(KIND_BALL)) > 0))
        return "the balls do not match the stage";
    return in_play && game->lives <= 0 ? "play goes on with no lives" : NULL;
}

const struct game breakout_game = {
    .name = "breakout",
    .title = "Breakout",
    .blurb = "Smash the wall, and catch what falls out of it",
    .help = "Break every brick, and do not let the ball past the paddle.\n"
            "The ends of the paddle send it sideways; a tilt turns it more.\n"
            "Higher rows score more. Catch capsules, but not >N< or >F>.\n"
            "When hits dry up, ZAP charges, and a return throws lightning.\n"
            "You win a life every 10,000 points.",
    .level_name = "level",
    .piece_name = "brick",
    .color = INK_ORANGE,
    .traits = TRAIT_DIFFICULTY,
    .frame_ticks = 2,
    .kick_ticks = 3,
    .controls = {{BUTTONS_X, "move"}, {BUTTONS_Y, "tilt"}, {BUTTON_FIRE, "launch, fire"}},
    .pointer_meaning = "move, and click to launch",
    .foreign_levels = "games/lbreakout2/levels",
    .read_levels = breakout_read_levels,
    .start = start,
    .tick = tick,
    .draw = breakout_draw,
    .status = status,
    .autopilot = breakout_autopilot,
    .save = breakout_save,
    .broken_rule = broken_rule,
};
