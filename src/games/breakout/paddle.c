/* The paddle: its width, tilt and movement, and its laser. */
#include "breakout.h"

enum {
    PADDLE_USUAL = 11,
    PADDLE_NARROW = 7,
    GROWTH_COLUMNS = 2, /* one at each end */
    GROWTH_TICKS = 4,
    LEAN_PER_TILT = DEGREES(14),
    POINTER_SPEED = PER_SECOND(180),
    LONGEST_CREEP_TICKS = TENTHS(7),
    RELOAD_TICKS = TENTHS(4),
    SHOT_SPEED = PER_SECOND(30),
};

int breakout_paddle_middle(const struct breakout *game)
{
    return rect_middle(body_box(game->paddle.body)).x;
}

angle breakout_rebound(const struct breakout *game, fixed offset)
{
    const fixed reach = FIXED(game->paddle.body->shape->width) / 2;
    const angle lean = (angle)((int64_t)LEAN_AT_PADDLE_END * offset / reach);
    return clamp_int(lean - game->paddle.tilt * LEAN_PER_TILT, -LEAN_MAX, LEAN_MAX);
}

static int wanted_width(const struct breakout *game)
{
    if (has_power(game, POWER_WIDE))
        return PADDLE_WIDEST;
    if (has_power(game, POWER_NARROW))
        return PADDLE_NARROW;
    return game->paddle.shrunk ? PADDLE_USUAL - GROWTH_COLUMNS : PADDLE_USUAL;
}

/* Gives the paddle a width, and moves it as little as keeps it in the court. */
static void fit(struct breakout *game, fixed left, int width)
{
    const struct rect court = game->world.rules.bounds;
    game->paddle.body->position.x =
        clamp_int(left, FIXED(court.x), FIXED(court.x + court.width - width + 1) - 1);
    breakout_paint_paddle(game, width);
}

void breakout_paddle_add(struct breakout *game, int middle_column)
{
    const int width = wanted_width(game);
    game->paddle.body = world_add(
        &game->world,
        (struct body){.kind = KIND_PADDLE, .meets = EDGE_BIT, .position = vec_at(0, PADDLE_ROW)});
    fit(game, vec_at(middle_column - width / 2, 0).x, width);
}

static void grow(struct breakout *game)
{
    const struct body *body = game->paddle.body;
    const int growth = game->level_ticks % GROWTH_TICKS
                           ? 0
                           : sign_int(wanted_width(game) - body->shape->width) * GROWTH_COLUMNS;
    fit(game, body->position.x - FIXED(growth) / 2, body->shape->width + growth);
}

/* A short paddle gets a gentler kick, so that one tap never carries it its own length. */
static fixed kick_speed(struct gait gait, int width)
{
    const fixed spare = FIXED(width - 1) - gait.creep * LONGEST_CREEP_TICKS;
    return clamp_int(spare / (PUSH_KICK_TICKS + 1), gait.creep, gait.full);
}

static void move(struct breakout *game, struct input input)
{
    struct paddle *paddle = &game->paddle;
    const int width = paddle->body->shape->width;
    paddle->ticks_since_press =
        input.pressed & BUTTONS_X ? 0 : min_int(paddle->ticks_since_press + 1, PUSH_KICK_TICKS);
    struct gait gait = breakout_gait(game);
    if (input.pointing)
        gait.full = POINTER_SPEED;
    else if (paddle->ticks_since_press < PUSH_KICK_TICKS)
        gait.full = kick_speed(gait, width);
    const int before = breakout_paddle_middle(game);
    const fixed step = steer_x(input, paddle->body->position.x, width / 2, gait);
    world_push(&game->world, paddle->body, (struct vec){step, 0});
    paddle->ticks_still = breakout_paddle_middle(game) == before
                              ? min_int(paddle->ticks_still + 1, TICKS_PER_SECOND)
                              : 0;
}

static void fire_laser(struct breakout *game)
{
    const struct rect box = body_box(game->paddle.body);
    const int muzzles[] = {box.x, box.x + box.width - 1};
    if (world_count(&game->world, KIND_BIT(KIND_SHOT)) + COUNT_OF(muzzles) > SHOTS_MAX)
        return;
    for (int i = 0; i < COUNT_OF(muzzles); i++)
        world_add(&game->world, (struct body){.kind = KIND_SHOT,
                                              .meets = KIND_BIT(KIND_WALL) | EDGE_BIT,
                                              .shape = sprite_frame(game->shot_sprite, 0),
                                              .position = vec_at(muzzles[i], PADDLE_ROW - 1),
                                              .velocity = {0, -SHOT_SPEED}});
    game->paddle.reload_ticks = RELOAD_TICKS;
}

enum reaction breakout_shot_hit(struct breakout *game, const struct hit *hit)
{
    if (hit->other)
        breakout_bricks_strike(game, hit->cell, false);
    body_remove(hit->body);
    return REACT_STOP;
}

void breakout_paddle_tick(struct breakout *game, struct input input)
{
    struct paddle *paddle = &game->paddle;
    const int turn = buttons_step(input.pressed, BUTTON_DOWN, BUTTON_UP);
    paddle->tilt = clamp_int(paddle->tilt + turn, -TILT_MAX, TILT_MAX);
    grow(game);
    move(game, input);
    if (paddle->reload_ticks > 0)
        paddle->reload_ticks--;
    else if (game->stage == STAGE_RALLY && has_power(game, POWER_LASER) &&
             (input.firing || input.pressed & BUTTON_FIRE))
        fire_laser(game);
}
