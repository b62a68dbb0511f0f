/* The autopilot. It sees what a player sees, and foresees rebounds off the sides only. */
#include "breakout.h"

#include <stdlib.h>

enum {
    SPARE_TICKS = 14, /* kept in hand when going after a capsule */
    SERVE_TICKS = TENTHS(8),
    PATIENCE_TICKS = TENTHS(25),
    CLOSE_ENOUGH = FIXED_ONE / 2,
    AIM_MARGIN = FIXED(2), /* from the paddle's end */
    SLOWEST_FALL = PER_SECOND(1),
    NEVER_TICKS = 1 << 20,
};

/* Where and when something comes down to the paddle. */
struct arrival {
    fixed x;
    int ticks;
};

static struct arrival arrival_of(const struct breakout *game, const struct body *body)
{
    const struct rect court = game->world.rules.bounds;
    const fixed y = body->position.y;
    /* A rising ball may come back from as low as the nearest brick above it. */
    const fixed turn_y = body->velocity.y > 0 ? y : min_int(y, FIXED(game->left.depth));
    const fixed path = max_int(0, y - turn_y + FIXED(PADDLE_ROW) - turn_y);
    const int ticks = path / max_int(abs(body->velocity.y), SLOWEST_FALL);
    const fixed straight = body_center(body).x + body->velocity.x * ticks - FIXED(court.x);
    return (struct arrival){FIXED(court.x) + fold_int(straight, FIXED(court.width)), ticks};
}

static int ticks_to_cover(const struct breakout *game, fixed from, fixed to)
{
    const fixed reach = FIXED(game->paddle.body->shape->width) / 2 - FIXED_ONE;
    return max_int(0, abs(to - from) - reach) / breakout_gait.full;
}

/* The first ball that can still be reached, or else the first of all. */
static struct arrival next_ball(const struct breakout *game, fixed paddle_x)
{
    struct arrival next = {paddle_x, NEVER_TICKS};
    int best = NEVER_TICKS;
    for (const struct ball *ball = game->balls; ball < game->balls + BALLS_MAX; ball++) {
        if (!ball->body || ball->held)
            continue;
        const struct arrival arrival = arrival_of(game, ball->body);
        const bool too_far = ticks_to_cover(game, paddle_x, arrival.x) > arrival.ticks + 2;
        const int rank = arrival.ticks + (too_far ? NEVER_TICKS / 2 : 0);
        if (rank < best) {
            best = rank;
            next = arrival;
        }
    }
    return next;
}

/* When straight shots have been failing, every other one is banked off the nearer side, by aiming
 * at the target's mirror image. */
static fixed sighted_x(const struct breakout *game, struct point target, fixed ball_x)
{
    const struct rect court = game->world.rules.bounds;
    const fixed x = vec_at(target.x, target.y).x;
    if (game->charge_ticks < PATIENCE_TICKS || game->returns % 2)
        return x;
    const int side = ball_x < FIXED(FIELD_WIDTH / 2) ? court.x : court.x + court.width;
    return 2 * FIXED(side) - x;
}

/* The boss, or else a bomb at the foot of the wall, or else whatever is near. Looking from another
 * column at each return keeps it from trying one blocked line for ever. */
static struct rect best_target(const struct breakout *game)
{
    const struct wall *wall = &game->wall;
    const struct point viewpoint = {game->returns * 37 % FIELD_WIDTH, PADDLE_ROW};
    if (game->boss.body)
        return body_box(game->boss.body);
    for (int i = 0; i < wall->columns; i++) {
        const int column = (game->returns * 7 + i) % wall->columns;
        if (wall_brick(wall, column, game->left.bottom)->kind == BRICK_BOMB)
            return breakout_brick_box(wall, column, game->left.bottom);
    }
    return breakout_nearest_target(game, viewpoint);
}

/* Where the paddle's middle should be for the ball to leave toward a brick. */
static fixed aimed_place(const struct breakout *game, fixed ball_x)
{
    const struct point target = rect_middle(best_target(game));
    const struct vec line = {sighted_x(game, target, ball_x) - ball_x,
                             FIXED(target.y - PADDLE_ROW)};
    const angle lean = angle_between(-ANGLE_TURN / 4, vec_heading(line));
    const fixed reach = FIXED(game->paddle.body->shape->width) / 2;
    const fixed offset = (fixed)((int64_t)reach * lean / LEAN_AT_PADDLE_END);
    return ball_x - clamp_int(offset, AIM_MARGIN - reach, reach - AIM_MARGIN);
}

static bool is_worth_catching(const struct body *capsule)
{
    return capsule->tag != POWER_NARROW && capsule->tag != POWER_FAST;
}

static fixed best_place(const struct breakout *game, fixed paddle_x)
{
    const struct arrival ball = next_ball(game, paddle_x);
    const struct body *capsule;
    for (int i = 0; (capsule = world_next(&game->world, KIND_BIT(KIND_CAPSULE), &i));) {
        const struct arrival prize = arrival_of(game, capsule);
        if (is_worth_catching(capsule) && ticks_to_cover(game, paddle_x, prize.x) <= prize.ticks &&
            prize.ticks + ticks_to_cover(game, prize.x, ball.x) + SPARE_TICKS < ball.ticks)
            return prize.x;
    }
    return ball.ticks == NEVER_TICKS ? paddle_x : aimed_place(game, ball.x);
}

struct input breakout_autopilot(const void *state, int player)
{
    (void)player;
    const struct breakout *game = state;
    if (game->stage == STAGE_SERVE)
        return (struct input){.pressed = game->stage_ticks >= SERVE_TICKS ? BUTTON_FIRE : 0};
    if (game->stage != STAGE_RALLY)
        return (struct input){0};
    const fixed paddle_x = body_center(game->paddle.body).x;
    const fixed distance = best_place(game, paddle_x) - paddle_x;
    const bool taps_fire = game->stage_ticks % TENTHS(5) == 0;
    struct input input = {.pressed = taps_fire ? BUTTON_FIRE : 0};
    if (abs(distance) > CLOSE_ENOUGH)
        input.x = push_toward(distance, breakout_gait);
    return input;
}
