/* A person at the left paddle. They judge where the ball will arrive, better as it nears, press a
 * key toward that place, and let go when the paddle is seen to get there. */
#include "players/pong.h"

#include "support/model.h"

#include "games/pong/pong.h"

#include <stdlib.h>

enum {
    MIDDLE_ROW = FIXED(FIELD_HEIGHT) / 2,
    /* The regular's errors, as standard deviations. */
    ROWS_OFF_ACROSS_COURT = FIXED(2), /* for a flat ball; a steep one is twice as hard */
    ROWS_OFF_AT_BEST = FIXED_ONE / 3,
    TIMING_ERROR = FIXED_RATIO(40 * TICKS_PER_SECOND, 1000), /* 40 ms, in ticks */
    STEEP_SLOPE = FIXED_ONE / 4,
    NEAR_ENOUGH = FIXED(1),
    TAP_TICKS = 4,
    SWING_LEAD_TICKS = 5,
};

static const struct {
    int curve_percent; /* of spin that they allow for */
    int swing_percent; /* of easy balls that they try to put spin on */
    bool taps;         /* has found that on a plain keyboard, taps start sooner than a held key */
    bool recovers;
} habits[RANKS] = {[BEGINNER] = {0, 0, false, false},
                   [REGULAR] = {50, 10, true, true},
                   [EXPERT] = {85, 40, true, true}};

struct sight {
    bool in_rally, coming;
    struct flight flight; /* the trail shows its slope, and by its colour any spin */
    fixed speed;          /* columns a tick */
    fixed paddle_row, paddle_speed;
};

struct mind {
    bool was_coming;
    fixed bias; /* of this ball's estimate, in standard deviations */
    bool means_to_swing;
    int direction; /* of the key that is down, or 0 */
    int pressed_at, next_press_at;
    fixed lateness; /* ticks by which this press will be let go late, or early */
};

static void look(const void *state, void *into)
{
    const struct pong *pong = state;
    const struct rect paddle = body_box(pong->players[SIDE_LEFT].paddle);
    struct sight *sight = into;
    *sight = (struct sight){.in_rally = pong->stage == STAGE_RALLY,
                            .coming = is_coming(pong, SIDE_LEFT),
                            .flight = pong_flight(pong, SIDE_LEFT),
                            .speed = abs(pong->ball->velocity.x),
                            .paddle_row = FIXED(paddle.y) + FIXED(paddle.height) / 2,
                            .paddle_speed = abs(pong->players[SIDE_LEFT].paddle->velocity.y)};
}

/* Nearly normal, with a standard deviation of 1 for the regular. */
static fixed deviation(struct glance glance)
{
    fixed sum = 0;
    for (int i = 0; i < 3; i++)
        sum += rng_between(glance.rng, -FIXED_ONE, FIXED_ONE);
    return sum * glance.ability->error_percent / 100;
}

static fixed estimate(struct glance glance)
{
    const struct mind *mind = glance.mind;
    struct flight flight = ((const struct sight *)glance.seen)->flight;
    const fixed hardness = FIXED_ONE + FIXED_RATIO(abs(flight.slope), STEEP_SLOPE);
    const fixed spread = ROWS_OFF_AT_BEST +
                         fixed_mul(ROWS_OFF_ACROSS_COURT, hardness) * flight.columns / FIELD_WIDTH;
    flight.curve = flight.curve * habits[glance.ability->rank].curve_percent / 100;
    return pong_arrival_row(flight) + fixed_mul(mind->bias, spread);
}

/* From the paddle to where they want it. */
static fixed gap(struct glance glance)
{
    const struct sight *seen = glance.seen;
    const struct sight *latest = glance.latest;
    const fixed reach = FIXED(COURT_ROWS - PADDLE_ROWS) / 2;
    if (seen->coming)
        return clamp_int(estimate(glance), MIDDLE_ROW - reach, MIDDLE_ROW + reach) -
               latest->paddle_row;
    const bool goes_back = !seen->in_rally || habits[glance.ability->rank].recovers;
    const fixed to_middle = MIDDLE_ROW - latest->paddle_row;
    return goes_back && abs(to_middle) > 2 * NEAR_ENOUGH ? to_middle : 0;
}

/* They time it from what they saw a moment ago. */
static bool is_time_to_swing(struct glance glance)
{
    const struct sight *seen = glance.seen;
    const struct mind *mind = glance.mind;
    return mind->means_to_swing && seen->coming &&
           FIXED(seen->flight.columns) <=
               seen->speed * (glance.ability->reaction_ticks + SWING_LEAD_TICKS);
}

static void press(struct glance glance, int direction)
{
    struct mind *mind = glance.mind;
    mind->direction = direction;
    mind->pressed_at = glance.tick;
    mind->lateness = fixed_mul(deviation(glance), TIMING_ERROR);
}

static void steer(struct glance glance)
{
    struct mind *mind = glance.mind;
    const fixed to_go = gap(glance);
    const bool taps = !glance.has_releases && habits[glance.ability->rank].taps;
    if (mind->direction) {
        const struct sight *latest = glance.latest;
        const bool has_arrived =
            mind->direction * to_go + fixed_mul(mind->lateness, latest->paddle_speed) <= 0;
        if (glance.tick - mind->pressed_at < TAP_TICKS || !(taps || has_arrived))
            return;
        mind->direction = 0;
        /* After a run, it takes a moment to see where the paddle has stopped. */
        mind->next_press_at = taps ? mind->pressed_at + glance.ability->tap_ticks
                                   : glance.tick + glance.ability->tap_ticks;
    } else if (glance.tick >= mind->next_press_at) {
        if (abs(to_go) > NEAR_ENOUGH || is_time_to_swing(glance))
            press(glance, to_go < 0 ? -1 : 1);
        mind->means_to_swing &= !is_time_to_swing(glance);
    }
}

static unsigned decide(struct glance glance)
{
    const struct sight *seen = glance.seen;
    struct mind *mind = glance.mind;
    if (seen->coming && !mind->was_coming) {
        mind->bias = deviation(glance);
        mind->means_to_swing = rng_percent(glance.rng, habits[glance.ability->rank].swing_percent);
    }
    mind->was_coming = seen->coming;
    steer(glance);
    return mind->direction < 0 ? BUTTON_UP : mind->direction > 0 ? BUTTON_DOWN : 0;
}

MODEL("pong", sizeof(struct sight), sizeof(struct mind), look, decide)

void pong_watch(const void *state, void *notes)
{
    const struct pong *pong = state;
    struct pong_notes *counts = notes;
    counts->returned += pong->events & EVENT_HIT && is_coming(pong, SIDE_RIGHT);
    counts->missed += pong->events & EVENT_LOSS && pong->receiver == SIDE_LEFT;
}
