/* Pong's tests place the ball themselves, so they look into the state. */
#ifndef PONG_COURT_H
#define PONG_COURT_H

#include "support/check.h"
#include "support/files.h"
#include "support/sim.h"

#include "games/pong/pong.h"

#include <stdlib.h>

static const struct input idle = {0};

static inline struct pong *state_of(const struct sim *sim)
{
    return sim->state;
}

static inline struct game_setup setup_for(int players, enum contest contest,
                                          enum difficulty difficulty)
{
    struct game_setup setup = sim_setup(game_named("pong"), 3);
    setup.players = players;
    setup.options[0].number = (int)contest;
    setup.difficulty = difficulty;
    return setup;
}

static inline struct sim start_match(int players, enum difficulty difficulty)
{
    return sim_start(game_named("pong"), setup_for(players, CONTEST_MATCH, difficulty));
}

static inline struct sim start_ladder(int rung)
{
    struct game_setup setup = setup_for(1, CONTEST_LADDER, DIFFICULTY_NORMAL);
    setup.level = rung;
    return sim_start(game_named("pong"), setup);
}

static inline struct sim start_twisted(int players, int twist)
{
    struct game_setup setup = setup_for(players, CONTEST_MATCH, DIFFICULTY_NORMAL);
    setup.twist = twist;
    return sim_start(game_named("pong"), setup);
}

static inline void wait_ticks(struct sim *sim, int ticks)
{
    for (int i = 0; i < ticks; i++)
        sim_tick(sim, idle);
}

static inline void wait_for_serve(struct sim *sim)
{
    while (state_of(sim)->stage != STAGE_RALLY) {
        CHECK_INT(sim->status.phase, PHASE_PLAYING);
        sim_tick(sim, idle);
    }
}

static inline int per_second(fixed speed)
{
    return fixed_round(speed * TICKS_PER_SECOND);
}

/* Sets the ball flying flat at a side's paddle, `depth` rows below its top. */
static inline void aim_ball(struct sim *sim, enum side side, fixed depth)
{
    wait_for_serve(sim);
    struct pong *pong = state_of(sim);
    const struct vec paddle = body_center(pong->players[side].paddle);
    pong->ball->position = (struct vec){paddle.x - side_direction(side) * FIXED(3),
                                        paddle.y - FIXED(PADDLE_ROWS) / 2 + depth};
    pong->ball->velocity = (struct vec){side_direction(side) * abs(pong->ball->velocity.x), 0};
    pong->spin = 0;
}

/* Returns the first events that come of it. */
static inline unsigned play_on(struct sim *sim, struct input input)
{
    do
        sim_tick_all(sim, (struct input[PLAYERS_MAX]){input, input});
    while (!sim->status.events);
    return sim->status.events;
}

static inline unsigned throw_at(struct sim *sim, enum side side, fixed depth)
{
    aim_ball(sim, side, depth);
    return play_on(sim, idle);
}

static inline void lose_points(struct sim *sim, enum side side, int count)
{
    for (int i = 0; i < count; i++)
        CHECK(throw_at(sim, side, -FIXED(5)) & EVENT_LOSS);
}

#endif
