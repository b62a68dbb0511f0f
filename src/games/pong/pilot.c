/* The computer's mind. It plays as a person does: it takes a moment to react, follows the ball
 * until its last look, and misjudges fast balls most. So a rally is won by sending what it reads
 * badly, and never because the computer was told to lose. */
#include "pong.h"

#include <stdlib.h>

enum {
    MIDDLE_ROW = FIXED(COURT_TOP) + FIXED(COURT_ROWS) / 2,
    HALF_PADDLE = FIXED(PADDLE_ROWS) / 2,
    STEEP_CONTACT = FIXED_RATIO(3, 2), /* rows from the paddle's middle */
    ROWS_AWAY_PER_ROW = 11,            /* how far a row more of contact sends the ball */
    SWING_LEAD_TICKS = 4,
    SWING_REACH = FIXED_RATIO(5, 4),
    USUAL_ERROR = FIXED(1), /* the most rows that it misjudges a serve by */
};

static const struct {
    int error_percent;
    int mercy_percent; /* more of it for each point that the computer leads by */
} handicaps[] = {
    [DIFFICULTY_EASY] = {260, 50}, [DIFFICULTY_NORMAL] = {100, 5}, [DIFFICULTY_HARD] = {80, 0}};

struct flight pong_flight(const struct pong *pong, enum side toward)
{
    const struct body *ball = pong->ball;
    const int apart = abs(body_box(pong->players[toward].paddle).x - body_box(ball).x);
    return (struct flight){
        .row = ball->position.y,
        .slope = FIXED_RATIO(ball->velocity.y, max_int(1, abs(ball->velocity.x))),
        .curve = pong->spin * SPIN_CURVE,
        .gravity = gravity_of(pong),
        .wraps = pong->twist == TWIST_NO_WALLS,
        .columns = max_int(0, apart - (toward == SIDE_RIGHT ? BALL_COLUMNS : 1))};
}

fixed pong_arrival_row(struct flight flight)
{
    for (; flight.columns > 0; flight.columns--) {
        flight.slope += flight.curve + flight.gravity;
        const fixed next = flight.row + flight.slope;
        if (next >= FIXED(COURT_TOP) && next < FIXED(COURT_BOTTOM))
            flight.row = next;
        else if (flight.wraps && flight.columns >= CORNER_COLUMNS - PADDLE_MARGIN)
            flight.row = FIXED(FIELD_HEIGHT) - flight.row;
        else if (flight.gravity && flight.slope > 0)
            flight.slope = -TRAMPOLINE_SLOPE;
        else
            flight.slope = -flight.slope;
    }
    return flight.row;
}

static fixed expected_row(struct flight flight, enum blind_spot blind_spot)
{
    switch (blind_spot) {
    case BLIND_TO_SLOPE:
        return flight.row;
    case BLIND_TO_WALLS:
        flight.curve += flight.gravity;
        return flight.row + (flight.slope + flight.curve * flight.columns / 2) * flight.columns;
    case BLIND_TO_SPIN:
        flight.curve = 0;
        break;
    case BLIND_TO_NOTHING:
        break;
    }
    return pong_arrival_row(flight);
}

static int error_percent(const struct pong *pong, enum side side)
{
    const int own = pong->players[side].tactics.error_percent;
    const int lead = max_int(0, pong->players[side].points - pong->players[SIDE_LEFT].points);
    if (!is_computer(pong, side))
        return own;
    return own *
           (handicaps[pong->difficulty].error_percent +
            handicaps[pong->difficulty].mercy_percent * lead) /
           100;
}

void pong_pilot_plan(struct pong *pong, enum side side)
{
    const struct tactics *tactics = &pong->players[side].tactics;
    struct pilot *pilot = &pong->players[side].pilot;
    struct rng *rng = &pong->pilot_rng;
    const fixed pace = FIXED_RATIO(pong_speed_up_percent(pong), 100);
    const fixed error =
        fixed_mul(USUAL_ERROR / 100 * error_percent(pong, side), fixed_mul(pace, pace));
    const fixed most = min_int(error, FIXED(COURT_ROWS));
    pilot->reacts_in = tactics->reaction_ms * TICKS_PER_SECOND / 1000;
    /* The difference of two draws, since small errors are more common than large ones. */
    pilot->misjudgement = rng_between(rng, 0, most);
    pilot->misjudgement -= rng_between(rng, 0, most);
    pilot->bank = rng_sign(rng);
    pilot->swing = rng_percent(rng, tactics->spin_percent) ? pilot->bank : 0;
}

/* How far below its paddle's middle it means to take the ball. */
static fixed contact(const struct pong *pong, enum side side, fixed arrival)
{
    const struct player *self = &pong->players[side];
    if (self->pilot.swing)
        return self->pilot.swing * SWING_REACH;
    if (self->tactics.aim != AIM_AWAY)
        return self->tactics.aim == AIM_STEEP ? self->pilot.bank * STEEP_CONTACT : 0;
    const bool other_is_high = body_center(pong->players[side_facing(side)].paddle).y < MIDDLE_ROW;
    const fixed corner = FIXED(other_is_high ? COURT_BOTTOM : COURT_TOP);
    return clamp_int((corner - arrival) / ROWS_AWAY_PER_ROW, -STEEP_CONTACT, STEEP_CONTACT);
}

static void aim_at(struct pilot *pilot, fixed row)
{
    pilot->target =
        clamp_int(row, FIXED(COURT_TOP) + HALF_PADDLE, FIXED(COURT_BOTTOM) - HALF_PADDLE);
}

static void meet_ball(struct pong *pong, enum side side)
{
    const struct tactics *tactics = &pong->players[side].tactics;
    struct pilot *pilot = &pong->players[side].pilot;
    const struct flight flight = pong_flight(pong, side);
    if (FIXED(flight.columns) <= SWING_LEAD_TICKS * abs(pong->ball->velocity.x)) {
        aim_at(pilot, pilot->target + pilot->swing * SWING_REACH);
        pilot->swing = 0;
    } else if (flight.columns >= tactics->last_look_columns || pilot->reacts_in == 0) {
        const fixed arrival = expected_row(flight, tactics->blind_spot) + pilot->misjudgement;
        const fixed wanted = arrival - contact(pong, side, arrival);
        /* Following every small change of mind would make the paddle tremble. */
        if (abs(wanted - pilot->target) > FIXED_ONE / 3)
            aim_at(pilot, wanted);
    }
}

void pong_pilot_think(struct pong *pong, enum side side)
{
    struct player *self = &pong->players[side];
    self->pilot.reacts_in = max_int(-1, self->pilot.reacts_in - 1);
    if (is_coming(pong, side)) {
        if (self->pilot.reacts_in <= 0)
            meet_ball(pong, side);
    } else if (pong->stage != STAGE_RALLY ||
               (self->tactics.recovers && pong_flight(pong, side).columns > FIELD_WIDTH / 4)) {
        aim_at(&self->pilot, MIDDLE_ROW);
    }
}

struct input pong_autopilot(const void *state, int player)
{
    const struct player *self = &((const struct pong *)state)->players[player];
    return (struct input){
        .y = push_toward(self->pilot.target - body_center(self->paddle).y, pong_gait(self))};
}
