/* A game of Breakout with its state in reach, so that a test can put the ball where it needs it. */
#ifndef BREAKOUT_COURT_H
#define BREAKOUT_COURT_H

#include "support/check.h"
#include "support/sim.h"

#include "games/breakout/breakout.h"

#include <stdlib.h>
#include <string.h>

enum { SECOND = TICKS_PER_SECOND, MINUTE = 60 * SECOND, MIDDLE = FIELD_WIDTH / 2 };

static const struct input no_keys = {0};
static const struct input fire = {.pressed = BUTTON_FIRE};

/* Enough targets to keep a level going, and the lightning slow, away from where tests play. */
#define SPARE_BRICKS "|ggggg......ggggg\n"

static struct sim sim;
static struct breakout *game;

static inline const struct game *breakout(void)
{
    return game_named("breakout");
}

static inline void start_with(struct game_setup setup)
{
    sim = sim_start(breakout(), setup);
    game = sim.state;
}

static inline void start_level(int level, uint32_t seed)
{
    struct game_setup setup = sim_setup(breakout(), seed);
    setup.level = level;
    start_with(setup);
}

static inline void start_on(const char *levels)
{
    struct game_setup setup = sim_setup(breakout(), 1);
    setup.levels = sim_levels(breakout(), levels);
    start_with(setup);
}

/* The first level's wall, in the form that a save gives it. */
static inline const char *wall_of(const char *levels)
{
    start_on(levels);
    return strstr(sim_saved_text(&sim), "width:");
}

/* Serves in a level with these rows of bricks, and no capsules by chance. */
static inline void serve_on(const char *rows)
{
    start_on(arena_printf(&test_arena, "level: A\ndrops: 0\nbricks:\n%s", rows));
    sim_tick(&sim, fire);
}

static inline void run(int ticks, struct input input)
{
    while (ticks-- > 0)
        sim_tick(&sim, input);
}

static inline struct body *throw_ball(int index, int x, int y, int degrees, int rise)
{
    struct ball *ball = &game->balls[index];
    ball->lean = DEGREES(abs(degrees));
    ball->driven = false;
    ball->trail_length = 0;
    ball->body->position = vec_at(x, y);
    ball->body->velocity = (struct vec){degrees < 0 ? -1 : 1, rise};
    return ball->body;
}

/* Runs with the first ball kept out of the way. */
static inline void idle(int ticks, struct input input)
{
    while (ticks-- > 0) {
        throw_ball(0, 5, 12, 10, -1);
        game->balls[0].idle = 0;
        game->charge_ticks = 0;
        sim_tick(&sim, input);
    }
}

/* Sends the ball up into the cell from just below, and returns the points that it earned. */
static inline int strike(int x, int y)
{
    const int before = sim.status.score;
    throw_ball(0, x, y + 1, 6, -1);
    run(4, no_keys);
    return sim.status.score - before;
}

/* Drops the ball on the paddle, and returns the degrees right of upright at which it leaves. */
static inline int rebound_at(int offset)
{
    const int from = offset < 0 ? -6 : 6;
    const struct body *ball =
        throw_ball(0, breakout_paddle_middle(game) + offset, PADDLE_ROW - 1, from, 1);
    run(6, no_keys);
    CHECK(ball->velocity.y < 0);
    return angle_between(-ANGLE_TURN / 4, vec_heading(ball->velocity)) * 360 / ANGLE_TURN;
}

static inline int ball_speed(void)
{
    game->balls[0].driven = false;
    sim_tick(&sim, no_keys);
    return (vec_length(game->balls[0].body->velocity) * SECOND + FIXED_ONE / 2) / FIXED_ONE;
}

static inline void catch_capsule(char letter)
{
    breakout_capsule_drop(game, letter,
                          (struct rect){breakout_paddle_middle(game), PADDLE_ROW - 1, 1, 1});
    idle(SECOND / 2, no_keys);
}

static inline int paddle_width(void)
{
    return game->paddle.body->shape->width;
}

#endif
