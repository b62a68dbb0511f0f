/* The balls. The world's rebounds only flip the signs of a velocity, so a ball keeps its lean, and
 * its velocity is worked out afresh each tick: the speed never drifts. */
#include "show.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_CATCH_TICKS = TENTHS(25),
    SPLIT_LEAN = DEGREES(22),
    CURVE_PER_COLUMN = DEGREES(3), /* of the paddle's travel */
    PARTING_TICKS = TENTHS(6),     /* balls that start from one place pass through each other */
    RESTLESS_TICKS = TENTHS(25),
    RESTLESS_LEAN = DEGREES(14),
    RECALL_TICKS = TENTHS(60),
};

/* `rise` is -1 for up and 1 for down. */
static void send(const struct breakout *game, struct ball *ball, angle lean, int rise)
{
    ball->lean = clamp_int(abs(lean), LEAN_MIN, LEAN_MAX);
    ball->driven = ball->driven && rise < 0;
    const fixed speed = breakout_ball_speed(game, ball);
    const struct vec down_right = vec_polar(ANGLE_TURN / 4 - ball->lean, speed);
    ball->body->velocity =
        (struct vec){lean < 0 ? -down_right.x : down_right.x, rise * down_right.y};
}

static angle signed_lean(const struct ball *ball)
{
    return ball->body->velocity.x < 0 ? -ball->lean : ball->lean;
}

/* Returns NULL if there are as many as can be. */
static struct ball *add_ball(struct breakout *game, struct vec position)
{
    int place = 0;
    while (place < BALLS_MAX && game->balls[place].body)
        place++;
    if (place == BALLS_MAX)
        return NULL;
    const struct body body = {.kind = KIND_BALL, .position = position, .tag = place};
    game->balls[place] = (struct ball){.body = breakout_add_mover(game, body)};
    return game->balls[place].body ? &game->balls[place] : NULL;
}

static void ride(const struct breakout *game, struct ball *ball)
{
    const int reach = game->paddle.body->shape->width / 2;
    ball->seat = clamp_int(ball->seat, -reach, reach);
    ball->body->position = vec_at(breakout_paddle_middle(game) + ball->seat, PADDLE_ROW - 1);
}

static void hold(const struct breakout *game, struct ball *ball, int seat)
{
    *ball = (struct ball){.body = ball->body, .held = true, .seat = seat};
    ball->body->velocity = (struct vec){0};
    ride(game, ball);
}

static void launch(const struct breakout *game, struct ball *ball)
{
    ball->held = false;
    ball->driven = true;
    ball->age = 0;
    send(game, ball, breakout_rebound(game, FIXED(ball->seat)), -1);
}

void breakout_ball_serve(struct breakout *game)
{
    static const int seats[] = {-2, -1, 1, 2};
    hold(game, add_ball(game, (struct vec){0}),
         seats[rng_between(&game->rng, 0, COUNT_OF(seats) - 1)]);
}

void breakout_balls_split(struct breakout *game)
{
    const struct ball *highest = NULL;
    for (const struct ball *ball = game->balls; ball < game->balls + BALLS_MAX; ball++)
        if (ball->body && (!highest || ball->body->position.y < highest->body->position.y))
            highest = ball;
    /* The new ones go up, so that they give the player more play before they ask for any. */
    for (int side = -1; highest && side <= 1; side += 2) {
        struct ball *ball = add_ball(game, highest->body->position);
        if (ball)
            send(game, ball, signed_lean(highest) / 2 + side * SPLIT_LEAN, -1);
    }
}

/* Leans near the upright are barred, so a ball that is bent toward them goes straight across. */
static angle curved_lean(const struct breakout *game, const struct ball *ball)
{
    if (game->twist != TWIST_CURVEBALL || ball->body->velocity.y > 0)
        return signed_lean(ball);
    const angle bend = fixed_mul(game->paddle.stride, CURVE_PER_COLUMN);
    const angle lean = signed_lean(ball) + bend;
    return bend && abs(lean) < LEAN_MIN ? sign_int(bend) * LEAN_MIN : lean;
}

void breakout_balls_steer(struct breakout *game, bool release)
{
    for (struct ball *ball = game->balls; ball < game->balls + BALLS_MAX; ball++) {
        if (!ball->body)
            continue;
        ball->age = min_int(ball->age + 1, LONGEST_CATCH_TICKS);
        if (!ball->held) {
            send(game, ball, curved_lean(game, ball), sign_int(ball->body->velocity.y));
            continue;
        }
        ride(game, ball);
        if (release || (game->stage == STAGE_RALLY && ball->age == LONGEST_CATCH_TICKS))
            launch(game, ball);
    }
}

static void return_ball(struct breakout *game, struct ball *ball)
{
    const int middle = breakout_paddle_middle(game);
    ball->landed = false;
    ball->driven = true;
    ball->idle = ball->run = 0;
    ball->body->position.y = FIXED(PADDLE_ROW) - 1;
    game->returns = min_int(game->returns + 1, CLOCK_PERIOD_TICKS);
    game->events |= EVENT_HIT;
    breakout_show_return(game, ball->body->position);
    if (has_power(game, POWER_CATCH))
        hold(game, ball, fixed_floor(ball->body->position.x) - middle);
    else
        send(game, ball, breakout_rebound(game, ball->body->position.x - vec_at(middle, 0).x), -1);
    struct ball *twin = game->twist == TWIST_JUGGLER ? add_ball(game, ball->body->position) : NULL;
    if (twin)
        send(game, twin, ball->body->velocity.x < 0 ? SPLIT_LEAN : -SPLIT_LEAN, -1);
    if (game->charge_ticks >= breakout_zap_ticks(game))
        breakout_zap(game);
}

/* Brings back a ball that has lost its way among the steel. */
static void recall(struct breakout *game, struct ball *ball)
{
    breakout_show_sparks(game, ball->body->position, INK_PLAIN);
    breakout_announce(game, "ball back");
    hold(game, ball, 1);
    breakout_zap(game);
}

/* A ball that brushes the paddle's end looks as if it touched, so it counts. */
static bool grazes_paddle(const struct breakout *game, const struct ball *ball)
{
    const struct point at = vec_cell(ball->body->position);
    const struct rect paddle = body_box(game->paddle.body);
    return at.y == paddle.y && (at.x == paddle.x - 1 || at.x == paddle.x + paddle.width);
}

static void extend_trail(struct ball *ball)
{
    memmove(ball->trail + 1, ball->trail, sizeof ball->trail - sizeof *ball->trail);
    ball->trail[0] = (struct moment_of_flight){ball->body->position, ball->body->velocity};
    ball->trail_length = min_int(ball->trail_length + 1, TRAIL_TICKS);
}

void breakout_balls_settle(struct breakout *game)
{
    for (struct ball *ball = game->balls; ball < game->balls + BALLS_MAX; ball++) {
        if (!ball->body || ball->held)
            continue;
        if (ball->landed || grazes_paddle(game, ball))
            return_ball(game, ball);
        else if (++ball->idle >= RECALL_TICKS)
            recall(game, ball);
        extend_trail(ball);
    }
}

/* A rebound that does no damage. Once there have been many, chance shakes the ball off its path. */
static enum reaction glance(struct breakout *game, struct ball *ball)
{
    if (ball->idle >= RESTLESS_TICKS)
        ball->lean += rng_between(&game->rng, -RESTLESS_LEAN, RESTLESS_LEAN);
    ball->lean = clamp_int(ball->lean, LEAN_MIN, LEAN_MAX);
    return REACT_BOUNCE;
}

static enum reaction meet_edge(struct breakout *game, struct ball *ball, struct point normal)
{
    if (normal.y > 0 && game->whole.spans && !game->broke_through) {
        game->broke_through = true;
        breakout_announce(game, "breakout!");
    }
    if (normal.y >= 0 || ball->landed || has_power(game, POWER_FLOOR))
        return glance(game, ball);
    breakout_show_splash(game, ball->body->position);
    body_remove(ball->body);
    ball->body = NULL;
    return REACT_STOP;
}

static enum reaction meet_brick(struct breakout *game, struct ball *ball, struct point cell)
{
    const bool piercing = has_power(game, POWER_PIERCE);
    if (!breakout_bricks_strike(game, cell, ball->body->tag, piercing))
        return glance(game, ball);
    ball->idle = 0;
    return piercing ? REACT_PASS : REACT_BOUNCE;
}

static enum reaction meet_boss(struct breakout *game, struct ball *ball, struct point cell)
{
    breakout_boss_strike(game, cell, ball->body->tag);
    ball->idle = 0;
    return REACT_BOUNCE;
}

static bool is_in_full_flight(const struct ball *ball)
{
    return !ball->held && ball->age >= PARTING_TICKS;
}

enum reaction breakout_ball_hit(struct breakout *game, const struct hit *hit)
{
    struct ball *ball = &game->balls[hit->body->tag];
    if (!hit->other)
        return meet_edge(game, ball, hit->normal);
    if (hit->other->kind == KIND_WALL)
        return meet_brick(game, ball, hit->cell);
    if (hit->other->kind == KIND_BOSS)
        return meet_boss(game, ball, hit->cell);
    if (hit->other->kind == KIND_BALL)
        return is_in_full_flight(ball) && is_in_full_flight(&game->balls[hit->other->tag])
                   ? REACT_BOUNCE
                   : REACT_PASS;
    /* Any touch saves the ball, even from the side. It is lifted clear after the step. */
    ball->landed = true;
    return REACT_PASS;
}
