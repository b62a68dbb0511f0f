/* Serves, returns and points. */
#include "pong.h"

#include <stdio.h>
#include <stdlib.h>

enum kind { KIND_BALL, KIND_PADDLE };

enum {
    FAST_AFTER_RETURNS = 4,
    FASTEST_AFTER_RETURNS = 12,
    RUN_OFF_COLUMNS = 4, /* past each end, so that the ball is out before it can meet an edge */
    SCORE_RETURN = 5,    /* for each step of the ball's pace */
    SCORE_POINT = 100,
    SCORE_MARGIN = 200, /* for each point that the match is won by */
};

/* On a plain terminal, even the longest tap moves a paddle by less than its own height. */
const struct gait pong_gait = {.creep = PER_SECOND(5) / 2, .full = PER_SECOND(24)};

/* The slope that each part of a paddle gives, from the top. */
static const int segment_slopes[] = {-3, -2, -1, 0, 0, 1, 2, 3};

/* One step of pace and one of slope, on each difficulty. */
static const struct vec speed_steps[] = {
    [DIFFICULTY_EASY] = {PER_SECOND(12), PER_SECOND(3)},
    [DIFFICULTY_NORMAL] = {PER_SECOND(15), PER_SECOND(4)},
    [DIFFICULTY_HARD] = {PER_SECOND(18), PER_SECOND(5)},
};

int pong_pace(const struct pong *pong)
{
    return 2 + (pong->rally >= FAST_AFTER_RETURNS) + (pong->rally >= FASTEST_AFTER_RETURNS);
}

int pong_slope(const struct pong *pong)
{
    return abs(pong->ball->velocity.y) / speed_steps[pong->difficulty].y;
}

static void send_ball(struct pong *pong, enum side toward, int slope)
{
    const struct vec step = speed_steps[pong->difficulty];
    pong->ball->velocity =
        (struct vec){side_direction(toward) * pong_pace(pong) * step.x, slope * step.y};
}

/* The score belongs to the person who plays the computer, or to both of two people. */
static void award(struct pong *pong, enum side side, int score)
{
    if (!is_computer(pong, side))
        score_add(&pong->score, score * (1 + (int)pong->difficulty));
}

static int slope_off(const struct body *paddle, const struct body *ball)
{
    const fixed depth = ball->position.y - FIXED(body_box(paddle).y);
    const int segment = fixed_floor(depth * COUNT_OF(segment_slopes) / PADDLE_ROWS);
    return segment_slopes[clamp_int(segment, 0, COUNT_OF(segment_slopes) - 1)];
}

static void return_ball(struct pong *pong, enum side side)
{
    award(pong, side, SCORE_RETURN * pong_pace(pong));
    pong->rally = min_int(pong->rally + 1, RALLY_MAX);
    pong->longest_rally = max_int(pong->longest_rally, pong->rally);
    send_ball(pong, side_facing(side), slope_off(pong->players[side].paddle, pong->ball));
    pong->events |= EVENT_HIT;
    pong_show_return(pong, side);
}

/* Any touch is a return, even on a paddle's end: a ball that is only just reached is the best
 * moment of a rally, and it can never be pinned against a wall. */
static enum reaction on_hit(void *game, const struct hit *hit)
{
    struct pong *pong = game;
    if (!hit->other)
        return hit->body == pong->ball ? REACT_BOUNCE : REACT_STOP;
    const enum side side = (enum side)hit->other->tag;
    if (sign_int(pong->ball->velocity.x) == side_direction(side))
        return_ball(pong, side);
    return REACT_STOP;
}

void pong_set_up_court(struct pong *pong, struct arena *arena)
{
    const struct rect court = {-RUN_OFF_COLUMNS, COURT_TOP, FIELD_WIDTH + 2 * RUN_OFF_COLUMNS,
                               COURT_ROWS};
    world_init(&pong->world, arena,
               (struct world_rules){
                   .bounds = court, .capacity = PLAYERS_MAX + 1, .on_hit = on_hit, .game = pong});
    const int columns[] = {PADDLE_MARGIN, FIELD_WIDTH - PADDLE_MARGIN - PADDLE_COLUMNS};
    const int row = COURT_TOP + (COURT_ROWS - PADDLE_ROWS) / 2;
    for (int side = 0; side < PLAYERS_MAX; side++)
        pong->players[side].paddle =
            world_add(&pong->world, (struct body){.kind = KIND_PADDLE,
                                                  .meets = EDGE_BIT,
                                                  .shape = sprite_frame(pong->paddle_art, 0),
                                                  .tint = side_color((enum side)side),
                                                  .position = vec_at(columns[side], row),
                                                  .tag = side});
    pong->ball = world_add(&pong->world, (struct body){.kind = KIND_BALL,
                                                       .meets = EDGE_BIT | KIND_BIT(KIND_PADDLE),
                                                       .shape = sprite_frame(pong->ball_art, 0)});
}

static void begin_stage(struct pong *pong, enum stage stage)
{
    pong->stage = stage;
    pong->stage_ticks = 0;
}

static void write_outcome(struct pong *pong, enum side winner)
{
    static const char *const verdicts[PLAYERS_MAX] = {"You win", "The computer wins"};
    snprintf(pong->outcome, sizeof pong->outcome, "%s%s %d-%d. Longest rally: %d",
             pong->against_computer ? verdicts[winner] : pong->names[winner],
             pong->against_computer ? "" : " wins", pong->players[winner].points,
             pong->players[side_facing(winner)].points, pong->longest_rally);
}

void pong_next_point(struct pong *pong)
{
    const enum side scorer = side_facing(pong->receiver);
    const bool won = pong->players[scorer].points == WINNING_POINTS;
    pong->ball->position = vec_at(NET_COLUMN - BALL_COLUMNS / 2, COURT_TOP + COURT_ROWS / 2);
    pong->ball->velocity = (struct vec){0};
    begin_stage(pong, won ? STAGE_CHEER : STAGE_SERVE);
    if (won)
        write_outcome(pong, scorer);
}

/* Never flat, or standing still would return it. A steep one to a person starts off centre, so
 * that it never ends in a corner, which a held key on a plain terminal is too slow to reach. */
static void serve(struct pong *pong)
{
    static const struct {
        int slope, row;
    } serves[] = {{-2, 4}, {-1, 0}, {1, 0}, {2, -4}};
    const int choice = rng_between(&pong->rng, 0, COUNT_OF(serves) - 1);
    pong->rally = 0;
    if (!is_computer(pong, pong->receiver))
        pong->ball->position.y += FIXED(serves[choice].row);
    send_ball(pong, pong->receiver, serves[choice].slope);
    begin_stage(pong, STAGE_RALLY);
}

static void miss(struct pong *pong, enum side side)
{
    const enum side scorer = side_facing(side);
    const int points = ++pong->players[scorer].points;
    award(pong, scorer, SCORE_POINT);
    if (points == WINNING_POINTS)
        award(pong, scorer, SCORE_MARGIN * (points - pong->players[side].points));
    pong->events |= EVENT_LOSS;
    pong->receiver = side;
    pong_show_miss(pong, side);
    pong_next_point(pong);
}

static void move_bodies(struct pong *pong, const struct input inputs[PLAYERS_MAX])
{
    for (int side = 0; side < PLAYERS_MAX; side++) {
        struct body *paddle = pong->players[side].paddle;
        const struct input input =
            is_computer(pong, (enum side)side) ? pong_autopilot(pong, side) : inputs[side];
        paddle->velocity.y = steer_y(input, paddle->position.y, PADDLE_ROWS / 2, pong_gait);
    }
    const struct vec from = pong->ball->position;
    world_step(&pong->world);
    pong_leave_trail(pong, from);
}

void pong_tick(void *state, const struct input inputs[PLAYERS_MAX])
{
    struct pong *pong = state;
    pong->events = 0;
    if (pong->stage == STAGE_OVER)
        return;
    pong->stage_ticks += pong->stage_ticks < INT32_MAX;
    effects_tick(&pong->effects);
    move_bodies(pong, inputs);
    const int column = vec_cell(pong->ball->position).x;
    if (column < 0 || column + BALL_COLUMNS > FIELD_WIDTH)
        miss(pong, column < 0 ? SIDE_LEFT : SIDE_RIGHT);
    else if (pong->stage == STAGE_SERVE && pong->stage_ticks == SERVE_TICKS)
        serve(pong);
    else if (pong->stage == STAGE_CHEER && pong->stage_ticks == CHEER_TICKS)
        begin_stage(pong, STAGE_OVER);
    else if (pong->stage == STAGE_CHEER)
        pong_show_cheer(pong, side_facing(pong->receiver));
    pong_pilot_think(pong, SIDE_LEFT);
    pong_pilot_think(pong, SIDE_RIGHT);
}

const char *pong_broken_rule(const void *state)
{
    const struct pong *pong = state;
    const struct vec step = speed_steps[pong->difficulty];
    const struct vec velocity = pong->ball->velocity;
    const struct body *body;
    for (int i = 0;
         (body = world_next(&pong->world, KIND_BIT(KIND_BALL) | KIND_BIT(KIND_PADDLE), &i));)
        if (!rect_within(body_box(body), (struct rect){0, COURT_TOP, FIELD_WIDTH, COURT_ROWS}))
            return "something has left the court";
    if (world_touching(&pong->world, pong->ball, KIND_BIT(KIND_PADDLE)))
        return "the ball is inside a paddle";
    if (abs(velocity.x) != (pong->stage == STAGE_RALLY ? pong_pace(pong) * step.x : 0))
        return "the ball's pace does not match the rally";
    if (velocity.y % step.y || pong_slope(pong) > STEEPEST_SLOPE)
        return "no segment gives the ball's slope";
    const int most = max_int(pong->players[SIDE_LEFT].points, pong->players[SIDE_RIGHT].points);
    if (most > WINNING_POINTS || (most == WINNING_POINTS) != (pong->stage >= STAGE_CHEER))
        return "the match does not end at 11";
    return NULL;
}
