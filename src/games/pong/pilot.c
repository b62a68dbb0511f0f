/* The computer's mind. It plays as a person does: it takes a moment to react, guesses where the
 * ball will arrive, looks again as it nears, and misjudges fast and steep balls most. So a rally is
 * won by making the ball hard to read, and never because the computer was told to lose. */
#include "pong.h"

#include <stdlib.h>

struct skill {
    int reaction_ticks;
    fixed error;       /* the most rows that it misjudges by, for each step of pace and of slope */
    int angle_percent; /* how often it plays off the paddle's end, away from the other player */
    int mercy_percent; /* added to its error for each point that it leads by */
    bool recovers;     /* goes back to the middle after a return */
};

static const struct skill opponents[] = {
    [DIFFICULTY_EASY] = {24, FIXED_RATIO(150, 100), 0, 15, false},
    [DIFFICULTY_NORMAL] = {16, FIXED_RATIO(90, 100), 30, 5, true},
    [DIFFICULTY_HARD] = {9, FIXED_RATIO(55, 100), 70, 0, true},
};

/* Stands in for a person, in demos. */
static const struct skill stand_in = {12, FIXED_RATIO(75, 100), 60, 0, true};

enum { SECOND_LOOK_COLUMNS = 32 };

/* The ball's height that puts a paddle in the middle of the court. */
static const fixed middle = FIXED(COURT_TOP) + FIXED(COURT_ROWS) / 2;

const struct skill *pong_skill(enum difficulty difficulty)
{
    return &opponents[difficulty];
}

void pong_pilots_start(struct pong *pong)
{
    for (int side = 0; side < PLAYERS_MAX; side++) {
        struct player *player = &pong->players[side];
        const bool opponent = is_computer(pong, (enum side)side);
        player->pilot = (struct pilot){.skill = opponent ? pong_skill(pong->difficulty) : &stand_in,
                                       .target = player->paddle->position.y};
    }
}

static fixed distance_to_go(const struct pong *pong, enum side side)
{
    return abs(body_center(pong->players[side].paddle).x - body_center(pong->ball).x) -
           FIXED(PADDLE_COLUMNS + BALL_COLUMNS - 1) / 2;
}

static fixed arrival_height(const struct pong *pong, enum side side)
{
    const struct body *ball = pong->ball;
    const fixed ticks = FIXED_RATIO(distance_to_go(pong, side), abs(ball->velocity.x));
    const fixed straight = ball->position.y - FIXED(COURT_TOP) + fixed_mul(ball->velocity.y, ticks);
    return FIXED(COURT_TOP) + fold_int(straight, FIXED(COURT_ROWS));
}

/* Small errors are more common than large ones. */
static fixed misjudgement(struct pong *pong, enum side side)
{
    const struct skill *skill = pong->players[side].pilot.skill;
    const int lead = pong->players[side].points - pong->players[side_facing(side)].points;
    const fixed most = skill->error * (pong_pace(pong) + pong_slope(pong)) / 100 *
                       (100 + skill->mercy_percent * max_int(lead, 0));
    const fixed first = rng_between(&pong->pilot_rng, 0, most);
    return first - rng_between(&pong->pilot_rng, 0, most);
}

/* How far below the paddle's middle it means to take the ball. */
static fixed chosen_angle(struct pong *pong, enum side side)
{
    if (!rng_percent(&pong->pilot_rng, pong->players[side].pilot.skill->angle_percent))
        return 0;
    const struct body *other = pong->players[side_facing(side)].paddle;
    return body_center(other).y < middle ? FIXED(1) : -FIXED(1);
}

static void aim_at(struct pilot *pilot, fixed height)
{
    const int top = fixed_floor(height - FIXED(PADDLE_ROWS - 1) / 2);
    pilot->target = vec_at(0, clamp_int(top, COURT_TOP, COURT_TOP + COURT_ROWS - PADDLE_ROWS)).y;
}

static void react(struct pong *pong, enum side side, bool incoming)
{
    struct pilot *pilot = &pong->players[side].pilot;
    if (incoming) {
        const fixed guess = arrival_height(pong, side) + misjudgement(pong, side);
        aim_at(pilot, guess - chosen_angle(pong, side));
    } else if (pilot->skill->recovers || pong->stage != STAGE_RALLY) {
        aim_at(pilot, middle);
    }
}

void pong_pilot_think(struct pong *pong, enum side side)
{
    struct pilot *pilot = &pong->players[side].pilot;
    const fixed speed = pong->ball->velocity.x;
    const bool incoming = sign_int(speed) == side_direction(side);
    if (speed != pilot->seen_speed) {
        pilot->seen_speed = speed;
        pilot->looked_again = false;
        pilot->reacts_in = pilot->skill->reaction_ticks;
    } else if (pilot->reacts_in) {
        if (--pilot->reacts_in == 0)
            react(pong, side, incoming);
    } else if (incoming && !pilot->looked_again &&
               distance_to_go(pong, side) < FIXED(SECOND_LOOK_COLUMNS)) {
        pilot->looked_again = true;
        pilot->reacts_in = pilot->skill->reaction_ticks;
    }
}

struct input pong_autopilot(const void *state, int player)
{
    const struct player *self = &((const struct pong *)state)->players[player];
    return (struct input){
        .y = push_toward(self->pilot.target - self->paddle->position.y, pong_gait)};
}
