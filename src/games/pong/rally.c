/* The ball and the paddles: serves, returns and spin. */
#include "pong.h"

#include <stdlib.h>

enum kind { KIND_BALL, KIND_PADDLE };

enum {
    SLOPE_STEP = FIXED_RATIO(9, 100), /* rows a column */
    STEEPEST_STEPS = 3,
    SWING_STEPS =
        2, /* a swing sends the ball its own way by this much, before spin brings it back */
    FASTER_PERCENT = 12, /* with each return */
    FASTEST_AFTER_RETURNS = 12,
    SLOWEST_BALL = PER_SECOND(10), /* less than any opponent can ask for */
    SERVE_SPREAD_ROWS = 2,
    LOB_STEPS = 2, /* a heavy ball sets off this much higher */
    SCORE_RETURN = 10,
    SCORE_SPIN = 20,
};

/* The steps of slope that each part of a paddle gives, from the top. */
static const int segment_steps[] = {-3, -2, -1, 0, 0, 1, 2, 3};

static const fixed serve_speeds[] = {[DIFFICULTY_EASY] = PER_SECOND(28),
                                     [DIFFICULTY_NORMAL] = PER_SECOND(40),
                                     [DIFFICULTY_HARD] = PER_SECOND(46)};

/* On a plain terminal, even the longest tap moves a paddle by less than its own height. */
struct gait pong_gait(const struct player *player)
{
    return (struct gait){.creep = PER_SECOND(5) / 2, .full = PER_SECOND(player->tactics.speed)};
}

int pong_speed_up_percent(const struct pong *pong)
{
    return 100 + FASTER_PERCENT * min_int(pong->rally, FASTEST_AFTER_RETURNS);
}

static void send_ball(struct pong *pong, enum side toward, int slope_steps, int power_percent)
{
    const fixed served = serve_speeds[pong->difficulty] * pong->opponent->pace_percent / 100;
    const fixed pace = served * pong_speed_up_percent(pong) / 100;
    const fixed speed = min_int(pace * power_percent / 100, FASTEST_BALL);
    const int steps = slope_steps - (gravity_of(pong) ? LOB_STEPS : 0);
    pong->ball->velocity =
        (struct vec){side_direction(toward) * speed, fixed_mul(speed, steps * SLOPE_STEP)};
    pong_pilot_plan(pong, toward);
}

void pong_stop_ball(struct pong *pong)
{
    pong->ball->position = vec_at(NET_COLUMN - BALL_COLUMNS / 2, COURT_TOP + COURT_ROWS / 2);
    pong->ball->velocity = (struct vec){0};
    pong->spin = 0;
}

/* Never flat, or standing still would return it; and never into a corner, which a held key on a
 * plain terminal is too slow to reach. */
void pong_serve(struct pong *pong)
{
    pong->rally = pong->trail.count = 0;
    pong->ball->position.y += FIXED(rng_between(&pong->rng, -SERVE_SPREAD_ROWS, SERVE_SPREAD_ROWS));
    send_ball(pong, pong->receiver, rng_sign(&pong->rng), 100);
}

static int steps_off(const struct body *paddle, const struct body *ball)
{
    const fixed depth = ball->position.y - body_center(paddle).y + FIXED(PADDLE_ROWS) / 2;
    const int segment = fixed_floor(depth * COUNT_OF(segment_steps) / PADDLE_ROWS);
    return segment_steps[clamp_int(segment, 0, COUNT_OF(segment_steps) - 1)];
}

static void return_ball(struct pong *pong, enum side side)
{
    const struct player *player = &pong->players[side];
    const int swing = sign_int(player->swing);
    const int steps = steps_off(player->paddle, pong->ball) + SWING_STEPS * swing;
    pong_award(pong, side, swing ? SCORE_SPIN : SCORE_RETURN);
    pong->rally = min_int(pong->rally + 1, RALLY_MAX);
    pong->longest_rally = max_int(pong->longest_rally, pong->rally);
    pong->spin = -swing;
    send_ball(pong, side_facing(side), clamp_int(steps, -STEEPEST_STEPS, STEEPEST_STEPS),
              player->tactics.power_percent);
    pong->events |= EVENT_HIT;
    pong_show_return(pong, side);
}

static enum reaction on_hit(void *game, const struct hit *hit)
{
    struct pong *pong = game;
    if (hit->body == pong->ball && !hit->other)
        return pong_meet_wall(pong, hit->normal.y < 0);
    if (hit->other && hit->normal.x && is_coming(pong, (enum side)hit->other->tag))
        return_ball(pong, (enum side)hit->other->tag);
    return REACT_STOP;
}

/* A ball that only clips a paddle's end is returned too, which is the best moment of a rally. The
 * world goes by whole cells, but a large picture shows the ball across two of the paddle's rows. */
static bool grazes(const struct body *ball, const struct body *paddle)
{
    const struct point paddle_at = {body_box(paddle).x, 0};
    const struct point upper = {body_box(ball).x,
                                fixed_floor(ball->position.y - paddle->position.y)};
    const struct point lower = {upper.x, upper.y + 1};
    return shapes_collide(ball->shape, upper, paddle->shape, paddle_at, NULL) ||
           shapes_collide(ball->shape, lower, paddle->shape, paddle_at, NULL);
}

void pong_set_up_court(struct pong *pong, struct arena *arena)
{
    world_init(&pong->world, arena,
               (struct world_rules){.bounds = {0, COURT_TOP, FIELD_WIDTH, COURT_ROWS},
                                    .capacity = PLAYERS_MAX + 1,
                                    .on_hit = on_hit,
                                    .game = pong});
    const int columns[] = {PADDLE_MARGIN, FIELD_WIDTH - PADDLE_MARGIN - PADDLE_COLUMNS};
    const int row = COURT_TOP + (COURT_ROWS - PADDLE_ROWS) / 2;
    for (int side = 0; side < PLAYERS_MAX; side++)
        pong->players[side].paddle =
            world_add(&pong->world, (struct body){.kind = KIND_PADDLE,
                                                  .meets = EDGE_BIT,
                                                  .shape = sprite_frame(pong->paddle_art, 0),
                                                  .position = vec_at(columns[side], row),
                                                  .tag = side});
    pong->ball = world_add(&pong->world, (struct body){.kind = KIND_BALL,
                                                       .meets = EDGE_BIT | KIND_BIT(KIND_PADDLE),
                                                       .shape = sprite_frame(pong->ball_art, 0)});
}

/* Creeping is no swing, or every tap on a plain terminal would leave spin on the ball. */
static void steer(struct player *player, struct input input)
{
    struct body *paddle = player->paddle;
    paddle->velocity.y = steer_y(input, paddle->position.y, PADDLE_ROWS / 2, pong_gait(player));
    const int top = fixed_floor(paddle->position.y + paddle->velocity.y);
    const bool has_room = top >= COURT_TOP && top + PADDLE_ROWS <= COURT_BOTTOM;
    if (has_room && abs(paddle->velocity.y) > PER_SECOND(PADDLE_SPEED) / 2)
        player->swing = sign_int(paddle->velocity.y) * SWING_TICKS;
    else
        player->swing -= sign_int(player->swing);
}

/* A ball takes the same path at any speed, so that its curve can be learned. */
static void curve(struct body *ball, fixed bend)
{
    const fixed speed = abs(ball->velocity.x);
    const fixed pull = fixed_mul(fixed_mul(speed, speed), bend);
    ball->velocity.y =
        clamp_int(ball->velocity.y + pull, -speed / CELL_ASPECT, speed / CELL_ASPECT);
}

void pong_move(struct pong *pong, const struct input inputs[PLAYERS_MAX])
{
    for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
        steer(&pong->players[side],
              is_computer(pong, side) ? pong_autopilot(pong, (int)side) : inputs[side]);
    curve(pong->ball, pong->spin * SPIN_CURVE + gravity_of(pong));
    const fixed from = body_center(pong->ball).x;
    world_step(&pong->world);
    pong_check_hoop(pong, from);
    for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
        if (is_coming(pong, side) && grazes(pong->ball, pong->players[side].paddle))
            return_ball(pong, side);
}

bool pong_ball_is_past(const struct pong *pong, enum side side)
{
    const int column = body_box(pong->ball).x;
    return side == SIDE_LEFT ? column + BALL_COLUMNS <= PADDLE_MARGIN
                             : column >= FIELD_WIDTH - PADDLE_MARGIN;
}

const char *pong_broken_rally_rule(const struct pong *pong)
{
    const fixed speed = abs(pong->ball->velocity.x);
    for (int i = 0; i < pong->world.count; i++)
        if (!rect_within(body_box(pong->world.bodies[i]), pong->world.rules.bounds))
            return "something has left the court";
    if (pong_ball_is_past(pong, SIDE_LEFT) || pong_ball_is_past(pong, SIDE_RIGHT))
        return "the ball is past a paddle, and still in play";
    if (world_touching(&pong->world, pong->ball, KIND_BIT(KIND_PADDLE)))
        return "the ball is inside a paddle";
    if (pong->stage == STAGE_RALLY ? speed < SLOWEST_BALL : speed > 0)
        return "the ball must move in a rally, and only then";
    if (pong->stage != STAGE_RALLY && body_box(pong->ball).y != FIELD_HEIGHT / 2)
        return "the ball must wait in the middle";
    return NULL;
}
