/* The daily game's changes to the rules. */
#include "court.h"

static void serve_with(enum breakout_twist twist, const char *rows)
{
    serve_on(rows);
    sim.setup.twist = (int)twist;
    start_with(sim.setup);
    run(1, fire);
}

TEST(a_juggler_has_a_small_paddle_and_gains_a_ball_at_each_return)
{
    serve_with(TWIST_JUGGLER, SPARE_BRICKS);
    CHECK_INT(paddle_width(), PADDLE_NARROW);
    CHECK(rebound_at(2) > 0);
    CHECK(game->balls[1].body->velocity.x < 0 && game->balls[1].body->velocity.y < 0);
    for (int returns = 2; returns <= BALLS_MAX; returns++) {
        CHECK_INT(balls_in_play(game), returns);
        rebound_at(0);
    }
    CHECK_INT(balls_in_play(game), BALLS_MAX);
    catch_capsule('w');
    CHECK_INT(paddle_width(), PADDLE_WIDEST);
}

/* The degrees at which a ball that set off 20 to the right flies after ten columns of paddle. */
static int lean_after_push(enum breakout_twist twist, int direction, int rise)
{
    serve_with(twist, SPARE_BRICKS);
    const struct body *ball = throw_ball(0, MIDDLE, 10, 20, rise);
    run(10, (struct input){.x = (int8_t)(direction * PUSH_FULL)});
    return sign_int(ball->velocity.x) * ((game->balls[0].lean * 360 + ANGLE_TURN / 2) / ANGLE_TURN);
}

TEST(a_curveball_follows_the_paddle_only_on_its_way_up)
{
    CHECK_INT(lean_after_push(TWIST_CURVEBALL, 1, -1), 50);
    CHECK_INT(lean_after_push(TWIST_CURVEBALL, -1, -1), -21);
    CHECK_INT(lean_after_push(TWIST_CURVEBALL, 0, -1), 20);
    CHECK_INT(lean_after_push(TWIST_CURVEBALL, 1, 1), 20);
    CHECK_INT(lean_after_push(TWIST_NONE, 1, -1), 20);
}

TEST(a_wrecking_ball_is_fast_and_goes_through_all_but_steel)
{
    serve_with(TWIST_WRECKING_BALL,
               SPARE_BRICKS "|........#\n|........%\n|........4\n|........r\n");
    CHECK_INT(ball_speed(), 31);
    throw_ball(0, 41, 5, 6, -1);
    run(SECOND / 3, no_keys);
    CHECK_INT(game->bricks_broken, 3);
    CHECK(game->balls[0].body->velocity.y > 0);
}

TEST(every_level_can_be_cleared_and_resumed_under_every_twist)
{
    struct rng rng = rng_seeded(1, RNG_PILOT);
    struct game_setup setup = sim_setup(breakout(), 1);
    for (setup.twist = 1; setup.twist <= TWISTS_MAX; setup.twist++)
        for (setup.level = 1; setup.level <= setup.levels->count; setup.level++) {
            start_with(setup);
            while (game->stage < STAGE_CLEAR && sim.status.phase == PHASE_PLAYING &&
                   sim.ticks < 3 * MINUTE)
                sim_pilot(&sim);
            CHECK_THAT(is_cleared(game), "twist %d, level %d", setup.twist, setup.level);
            start_with(setup);
            while (sim.status.phase == PHASE_PLAYING && sim.ticks < 15 * SECOND)
                sim_check_resuming(&sim, rng_between(&rng, 1, 3 * SECOND), &rng);
        }
}
