/* Breakout: the course of a game from serve to victory. */
#include "show.h"

#include <string.h>

enum {
    MISS_TICKS = TENTHS(10),
    CLEAR_TICKS = TENTHS(23),
    VICTORY_TICKS = TENTHS(55),
    FIREWORK_PERIOD_TICKS = TENTHS(4),
    KICK_TICKS = 4,
    /* Removed bodies keep their places until the step ends, hence twice the most that are alive. */
    BODIES_MAX = 2 * (KIND_BALL + MOVERS_MAX),
};

static enum reaction on_hit(void *state, const struct hit *hit)
{
    switch (hit->body->kind) {
    case KIND_BALL:
        return breakout_ball_hit(state, hit);
    case KIND_CAPSULE:
        return breakout_capsule_hit(state, hit);
    case KIND_SHOT:
        return breakout_shot_hit(state, hit);
    case KIND_FIREBALL:
        return breakout_fireball_hit(state, hit);
    default:
        return REACT_STOP;
    }
}

struct body *breakout_add_mover(struct breakout *game, struct body body)
{
    const struct kit *kit = &game->kit;
    if (body.kind == KIND_BALL) {
        body.meets = OBSTACLES | KIND_BIT(KIND_PADDLE) | KIND_BIT(KIND_BALL);
        body.sprite = kit->ball;
    } else if (body.kind == KIND_SHOT) {
        body.meets = OBSTACLES;
        body.sprite = kit->shot;
    } else {
        body.meets = KIND_BIT(KIND_PADDLE);
        body.sprite = body.kind == KIND_CAPSULE ? kit->capsules[body.tag] : kit->fireball;
    }
    body.meets |= EDGE_BIT;
    body.shape = body.kind == KIND_BALL ? kit->bars[1] : sprite_frame(body.sprite, 0);
    return world_add(&game->world, body);
}

void breakout_enter(struct breakout *game, enum stage stage)
{
    const int middle = game->paddle.body ? breakout_paddle_middle(game) : FIELD_WIDTH / 2;
    game->stage = stage;
    game->stage_ticks = 0;
    game->returns = 0;
    game->top_band_reached = 0;
    game->broke_through = false;
    memset(game->balls, 0, sizeof game->balls);
    if (stage != STAGE_SERVE)
        memset(game->power_ticks, 0, sizeof game->power_ticks);
    world_clear(&game->world);
    game->world.rules.bounds = breakout_court(&game->wall);
    world_add(&game->world, (struct body){.kind = KIND_WALL, .shape = game->wall_mask});
    breakout_boss_add(game);
    breakout_paddle_add(game, middle);
    if (stage == STAGE_SERVE)
        breakout_ball_serve(game);
}

int breakout_next_level(const struct breakout *game)
{
    for (int level = game->level + 1; level <= game->levels->count; level++)
        if (game->levels->levels[level - 1].pieces > 0)
            return level;
    return 0;
}

void breakout_begin_level(struct breakout *game, int level, const struct wall *wall)
{
    game->level = level;
    game->plan = current_level(game)->data;
    game->whole = breakout_survey(&game->plan->wall);
    game->level_ticks = game->rally_ticks = game->charge_ticks = game->best_run = 0;
    game->flawless = true;
    game->boss = (struct boss){.patrol = {.speed = game->plan->boss.speed},
                               .hits_left = wall ? 0 : game->plan->boss.hits};
    breakout_bricks_lay(game, wall ? wall : &game->plan->wall);
    breakout_enter(game, game->lives > 0 ? STAGE_SERVE : STAGE_MISS);
}

static struct kit kit_from(struct arena *arena, const struct sprite_sheet *sheet)
{
    struct kit kit = {.ball = sheet_find(sheet, "breakout-ball"),
                      .shot = sheet_find(sheet, "breakout-shot"),
                      .fireball = sheet_find(sheet, "breakout-fireball"),
                      .blast = sheet_find(sheet, "breakout-blast")};
    for (int power = 0; power < POWER_COUNT; power++)
        kit.capsules[power] =
            sheet_find(sheet, arena_printf(arena, "breakout-%s", breakout_powers[power].name));
    char bar[PADDLE_WIDEST + 1] = "";
    for (int width = 1; width <= PADDLE_WIDEST; width++) {
        bar[width - 1] = '=';
        kit.bars[width] = shape_from_text(arena, bar, INK_PLAIN);
    }
    return kit;
}

static void *start(struct arena *arena, const struct game_setup *setup, struct problem *problem)
{
    struct breakout *game = ARENA_NEW(arena, struct breakout, 1);
    game->levels = setup->levels;
    game->difficulty = setup->difficulty;
    game->twist = (enum breakout_twist)setup->twist;
    game->kit = kit_from(arena, setup->sprites);
    game->wall_mask = shape_new(arena, FIELD_WIDTH, WALL_ROWS_MAX);
    game->rng = rng_seeded(setup->seed, RNG_RULES);
    game->lives = setup->difficulty == DIFFICULTY_EASY ? 5 : 3;
    game->level = clamp_int(setup->level, 1, setup->levels->count);
    game->paddle.ticks_still = TICKS_PER_SECOND;
    effects_init(&game->effects, setup->seed);
    world_init(&game->world, arena,
               (struct world_rules){.capacity = BODIES_MAX, .on_hit = on_hit, .game = game});
    if (setup->resume)
        return breakout_resume(game, arena, setup->resume, problem) ? game : NULL;
    const int next = current_level(game)->pieces ? 0 : breakout_next_level(game);
    breakout_begin_level(game, next ? next : game->level, NULL);
    game->level_ticks = BUILD_TICKS; /* the opening picture shows the whole wall */
    return game;
}

static void tick_rally(struct breakout *game)
{
    for (int power = 0; power < TIMED_POWERS; power++)
        count_down(&game->power_ticks[power]);
    breakout_charge(game);
    breakout_boss_tick(game);
    world_step(&game->world);
    breakout_balls_settle(game);
    if (is_cleared(game) || balls_in_play(game) > 0)
        return;
    game->lives--;
    game->flawless = false;
    game->events |= EVENT_LOSS | EVENT_SETBACK;
    breakout_shake(game, 2);
    breakout_enter(game, STAGE_MISS);
}

static void tick_miss(struct breakout *game)
{
    if (game->stage_ticks < MISS_TICKS || game->burning)
        return;
    if (game->lives > 0)
        breakout_enter(game, STAGE_SERVE);
    else
        game->phase = PHASE_LOST;
}

static void tick_play(struct breakout *game, bool fire)
{
    breakout_patrols_tick(game);
    breakout_burn_fuses(game);
    breakout_balls_steer(game, fire);
    if (fire && game->stage == STAGE_SERVE)
        game->stage = STAGE_RALLY;
    if (game->stage == STAGE_RALLY)
        tick_rally(game);
    else if (game->stage == STAGE_MISS && !is_cleared(game))
        tick_miss(game);
    if (!is_cleared(game))
        return;
    /* A blast that goes on to clear the level wins back the ball that lit it. */
    if (game->stage == STAGE_MISS)
        game->lives = min_int(game->lives + 1, LIVES_MAX);
    breakout_enter(game, breakout_next_level(game) ? STAGE_CLEAR : STAGE_VICTORY);
}

static void tick_celebration(struct breakout *game)
{
    const bool victory = game->stage == STAGE_VICTORY;
    const int length = victory ? VICTORY_TICKS : CLEAR_TICKS;
    const int ticks = tally_ticks(game);
    if (ticks >= 0 && ticks % FIREWORK_PERIOD_TICKS == 0 && ticks + FIREWORK_TICKS / 2 < length)
        effects_firework(&game->effects,
                         (struct rect){8, FIELD_HEIGHT / 2 - 1, FIELD_WIDTH - 16, 7});
    if (ticks < length)
        return;
    const struct tally tally = breakout_tally(game);
    breakout_award(game, tally_total(&tally));
    if (victory)
        game->phase = PHASE_WON;
    else
        breakout_begin_level(game, breakout_next_level(game), NULL);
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
    const bool fire = inputs[0].pressed & BUTTON_FIRE && game->level_ticks >= BUILD_TICKS;
    game->stage_ticks = advance_clock(game->stage_ticks);
    game->level_ticks = advance_clock(game->level_ticks);
    breakout_show_tick(game);
    breakout_paddle_tick(game, inputs[0]);
    if (game->stage >= STAGE_CLEAR)
        tick_celebration(game);
    else
        tick_play(game, fire);
}

const struct game breakout_game = {
    .name = "breakout",
    .title = "Breakout",
    .blurb = "Smash the wall, and catch what falls out of it",
    .help = "Break every brick, and do not let the last ball past the paddle.\n"
            "The ends of the paddle send it sideways; a tilt turns it more.\n"
            "Get a ball behind the wall: the more it breaks before it comes\n"
            "back, the more each brick scores, up to eight times.\n"
            "Catch capsules, but not >N< or >F>. Dodge a boss's fire.\n"
            "When hits dry up, or few bricks are left, returns throw a bolt.",
    .level_name = "level",
    .piece_name = "brick",
    .flawless = "no life lost",
    .foreign_levels =
        (const char *const[]){"games/lbreakout2/levels", "games/lbreakouthd/levels",
                              "~/.lgames/lbreakout2-levels", "~/.lbreakouthd/levels", NULL},
    .color = INK_ORANGE,
    .traits = TRAIT_DIFFICULTY,
    .frame_ticks = 1,
    .zoomed_frame_ticks = 1,
    .kick_ticks = KICK_TICKS,
    .controls = {{BUTTONS_X, "move"}, {BUTTONS_Y, "tilt"}, {BUTTON_FIRE, "launch"}},
    .pointer_meaning = "move, and click to launch",
    .twists = {{"Juggler", "A small paddle, and each return adds a ball"},
               {"Curveball", "Move the paddle to steer a rising ball"},
               {"Wrecking ball", "A fast ball that only steel can stop"}},
    .read_levels = breakout_read_levels,
    .start = start,
    .tick = tick,
    .draw = breakout_draw,
    .draw_thumbnail = breakout_draw_thumbnail,
    .tiling = breakout_tiling,
    .status = breakout_status,
    .autopilot = breakout_autopilot,
    .save = breakout_save,
    .broken_rule = breakout_broken_rule,
};
