/* The paddle: its width, tilt and movement, and its laser. */
#include "breakout.h"

#include <stdlib.h>

enum {
    PADDLE_USUAL = 11,
    GROWTH_COLUMNS = 2, /* one at each end */
    GROWTH_TICKS = 4,
    LEAN_PER_TILT = DEGREES(14),
    POINTER_SPEED = PER_SECOND(180),
    GLIDE_TICKS = 7,
    RELOAD_TICKS = TENTHS(8),
    SHOT_SPEED = PER_SECOND(36),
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
    const bool shrunk = game->broke_through && game->difficulty == DIFFICULTY_HARD;
    return shrunk ? PADDLE_USUAL - GROWTH_COLUMNS : PADDLE_USUAL;
}

void breakout_paddle_fit(struct breakout *game, fixed left, int width)
{
    const struct rect court = game->world.rules.bounds;
    game->paddle.body->position.x =
        clamp_int(left, FIXED(court.x), FIXED(court.x + court.width - width + 1) - 1);
    game->paddle.body->shape = game->kit.bars[width];
}

void breakout_paddle_add(struct breakout *game, int middle_column)
{
    const int width = wanted_width(game);
    game->paddle.body = world_add(
        &game->world,
        (struct body){.kind = KIND_PADDLE, .meets = EDGE_BIT, .position = vec_at(0, PADDLE_ROW)});
    breakout_paddle_fit(game, vec_at(middle_column - width / 2, 0).x, width);
}

static void grow(struct breakout *game)
{
    const struct body *body = game->paddle.body;
    const int growth = game->level_ticks % GROWTH_TICKS
                           ? 0
                           : sign_int(wanted_width(game) - body->shape->width) * GROWTH_COLUMNS;
    breakout_paddle_fit(game, body->position.x - FIXED(growth) / 2, body->shape->width + growth);
}

/* A plain keyboard takes half a second to show whether a key is held. To creep all that time would
 * make every tap a long slide, so the paddle only glides to a stop, and waits there. */
static void move(struct breakout *game, struct input input)
{
    struct paddle *paddle = &game->paddle;
    const int width = paddle->body->shape->width;
    struct gait gait = breakout_gait;
    if (input.pointing)
        gait.full = POINTER_SPEED;
    if (abs(input.x) == PUSH_FULL)
        paddle->glide_ticks = GLIDE_TICKS;
    else if (!count_down(&paddle->glide_ticks))
        gait.creep = 0;
    const int before = breakout_paddle_middle(game);
    const fixed step = steer_x(input, paddle->body->position.x, width / 2, gait);
    const fixed from = paddle->body->position.x;
    world_push(&game->world, paddle->body, (struct vec){step, 0});
    paddle->stride = paddle->body->position.x - from;
    paddle->ticks_still = breakout_paddle_middle(game) == before
                              ? min_int(paddle->ticks_still + 1, TICKS_PER_SECOND)
                              : 0;
}

/* It fires by itself, since on a plain keyboard a press of fire would end a held move. */
static void fire_laser(struct breakout *game)
{
    const struct rect box = body_box(game->paddle.body);
    const int muzzles[] = {box.x, box.x + box.width - 1};
    if (world_count(&game->world, KIND_BIT(KIND_SHOT)) + COUNT_OF(muzzles) > SHOTS_MAX)
        return;
    for (int i = 0; i < COUNT_OF(muzzles); i++)
        breakout_add_mover(game, (struct body){.kind = KIND_SHOT,
                                               .position = vec_at(muzzles[i], PADDLE_ROW - 1),
                                               .velocity = {0, -SHOT_SPEED}});
    game->paddle.reload_ticks = RELOAD_TICKS;
}

enum reaction breakout_shot_hit(struct breakout *game, const struct hit *hit)
{
    if (hit->other && hit->other->kind == KIND_BOSS)
        breakout_boss_strike(game, hit->cell, NO_BALL);
    else if (hit->other)
        breakout_bricks_strike(game, hit->cell, NO_BALL, false);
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
    if (!count_down(&paddle->reload_ticks) && game->stage == STAGE_RALLY &&
        has_power(game, POWER_LASER))
        fire_laser(game);
}
