/* Breakout's ball and paddle, and the course of a game. */
#include "court.h"

TEST(the_ball_waits_on_the_paddle_until_fire)
{
    start_level(1, 1);
    run(10, (struct input){.x = PUSH_FULL});
    run(10 * SECOND, no_keys);
    CHECK_HAS(sim_picture(&sim), "O\n                                           ===========\n");
    CHECK_RANGE(vec_cell(game->balls[0].body->position).x - breakout_paddle_middle(game), -2, 2);
    run(1, fire);
    CHECK(game->balls[0].body->velocity.y < 0);
}

TEST(rows_are_worth_more_toward_the_top)
{
    serve_on("|rrrrrrrrrrrrrrrr\n|rrrrrrrrrrrrrrrr\n|rrrrrrrrrrrrrrrr\n|rrrrrrrrrrrrrrrr\n");
    for (int row = 3; row >= 0; row--)
        CHECK_INT(strike(42, row), 70 - 20 * row);
}

TEST(the_rebound_follows_the_place_on_the_paddle_and_its_tilt)
{
    serve_on(SPARE_BRICKS);
    CHECK_RANGE(rebound_at(-5), -54, -49);
    CHECK_RANGE(rebound_at(0), 5, 7);
    CHECK_RANGE(rebound_at(2), 19, 24);
    idle(1, (struct input){.pressed = BUTTON_UP});
    idle(5 * SECOND, (struct input){.y = -PUSH_FULL});
    CHECK_HAS(sim_picture(&sim), "...-----'''");
    CHECK_RANGE(rebound_at(0), -15, -11);
    idle(5, (struct input){.pressed = BUTTON_DOWN});
    CHECK_HAS(sim_picture(&sim), "\"\"''---..__");
    CHECK_RANGE(rebound_at(0), 27, 31);
    CHECK_RANGE(rebound_at(5), 63, 64);
}

TEST(a_paddle_that_sweeps_into_the_ball_saves_it)
{
    serve_on(SPARE_BRICKS);
    const struct body *ball = throw_ball(0, MIDDLE + 8, PADDLE_ROW, -20, 1);
    run(1, (struct input){.pointing = true, .pointer_x = FIELD_WIDTH - 1});
    CHECK(ball->velocity.x > 0 && ball->velocity.y < 0);
    CHECK_INT(game->returns, 1);
}

TEST(a_ball_that_brushes_the_paddle_is_returned)
{
    serve_on(SPARE_BRICKS);
    CHECK_RANGE(rebound_at(6), 60, 64);
    throw_ball(0, MIDDLE + 7, PADDLE_ROW - 1, 6, 1);
    run(SECOND / 2, no_keys);
    CHECK_INT(sim.status.lives, 2);
}

TEST(the_ball_has_one_speed_in_every_direction)
{
    serve_on(SPARE_BRICKS);
    for (int degrees = -60; degrees <= 60; degrees += 15) {
        throw_ball(0, MIDDLE, 10, degrees, degrees % 2 ? 1 : -1);
        CHECK_INT(ball_speed(), 20);
    }
}

TEST(the_ball_speeds_up_with_hits_and_height_until_the_next_serve)
{
    serve_on(SPARE_BRICKS "|r\n|r\n|r\n");
    const int speed_after[] = {20, 20, 20, 21, 21, 21, 21, 21, 21, 21, 21, 22};
    for (int i = 0; i < COUNT_OF(speed_after); i++) {
        rebound_at(0);
        CHECK_INT(ball_speed(), speed_after[i]);
    }
    strike(77, 0);
    CHECK_INT(ball_speed(), 25);
    throw_ball(0, 5, PADDLE_ROW, 10, 1);
    run(2 * SECOND, no_keys);
    run(1, fire);
    CHECK_INT(ball_speed(), 20);
}

TEST(each_level_is_faster_up_to_a_limit)
{
    start_level(1, 1);
    for (game->level = 1; game->level < 40;) {
        const fixed ball = breakout_ball_speed(game, 0);
        const fixed paddle = breakout_gait(game).full;
        const int wanted = ++game->level <= 24;
        CHECK_INT(sign_int(breakout_ball_speed(game, 0) - ball), wanted);
        CHECK_INT(sign_int(breakout_gait(game).full - paddle), wanted);
    }
}

TEST(low_bricks_leave_half_a_second_to_react)
{
    serve_on("|r\n|\n|\n|\n|\n|\n|\n|\n|\n|\n|\n|\n|\n|\n|\n|\n|\n|rr\n");
    throw_ball(0, MIDDLE, 3, 6, 1);
    CHECK_INT(ball_speed(), 20);
    throw_ball(0, MIDDLE, WALL_ROWS_MAX, 6, 1);
    CHECK_INT(ball_speed(), 12);
}

TEST(breaking_through_shrinks_the_paddle)
{
    serve_on("|\n|\n|rrrrrrrrrrrrrrrr\n");
    CHECK_INT(paddle_width(), 11);
    strike(MIDDLE, -1);
    idle(10, no_keys);
    CHECK_INT(paddle_width(), 9);
}

static int travel_of_a_tap(void)
{
    const int from = breakout_paddle_middle(game);
    idle(1, (struct input){.x = PUSH_FULL, .pressed = BUTTON_RIGHT});
    idle(PUSH_KICK_TICKS - 1, (struct input){.x = PUSH_FULL});
    for (int tick = 0; tick < TENTHS(7); tick++) {
        idle(1, (struct input){.x = PUSH_CREEP});
        CHECK_RANGE(game->paddle.ticks_still, 0, 7);
    }
    return breakout_paddle_middle(game) - from;
}

TEST(a_tap_moves_any_paddle_less_than_its_width)
{
    for (int sort = 0; sort < 3; sort++) {
        start_level(24, 1);
        run(1, fire);
        game->paddle.shrunk = sort == 1;
        game->power_ticks[POWER_NARROW] = sort == 2 ? MINUTE : 0;
        idle(SECOND, (struct input){.x = -PUSH_FULL});
        CHECK_INT(paddle_width(), 11 - 2 * sort);
        for (int tap = 0; tap < 7; tap++)
            CHECK_RANGE(travel_of_a_tap(), 5, paddle_width() - 1);
    }
}

TEST(the_paddle_goes_to_the_pointer)
{
    start_level(1, 1);
    run(SECOND / 5, (struct input){.pointing = true, .pointer_x = 12});
    CHECK_INT(breakout_paddle_middle(game), 12);
}

TEST(three_misses_end_the_game)
{
    serve_on(SPARE_BRICKS);
    for (int lives = 2; lives >= 0; lives--) {
        CHECK_INT(sim.status.phase, PHASE_PLAYING);
        throw_ball(0, 5, PADDLE_ROW, 10, 1);
        while (!(sim.status.events & EVENT_LOSS) && sim.ticks < MINUTE)
            run(1, no_keys);
        CHECK_INT(sim.status.lives, lives);
        run(2 * SECOND, no_keys);
        run(1, fire);
    }
    CHECK_INT(sim.status.phase, PHASE_LOST);
}

TEST(difficulty_sets_the_lives_and_the_speed)
{
    const int lives[] = {5, 3, 3};
    const int speeds[] = {16, 20, 24};
    struct game_setup setup = sim_setup(game_named("breakout"), 1);
    for (setup.difficulty = DIFFICULTY_EASY; setup.difficulty <= DIFFICULTY_HARD;
         setup.difficulty++) {
        start_with(setup);
        run(1, fire);
        CHECK_INT(sim.status.lives, lives[setup.difficulty]);
        CHECK_INT(ball_speed(), speeds[setup.difficulty]);
    }
}

TEST(the_last_level_ends_in_victory)
{
    start_level(sim_setup(game_named("breakout"), 1).levels->count, 1);
    while (game->stage != STAGE_VICTORY && sim.ticks < 10 * MINUTE)
        sim_pilot(&sim);
    run(SECOND, no_keys);
    CHECK_HAS(sim_picture(&sim), "######");
    CHECK_INT(sim.status.phase, PHASE_PLAYING);
    run(4 * SECOND, no_keys);
    CHECK_INT(sim.status.phase, PHASE_WON);
}

TEST(the_autopilot_clears_every_level_and_none_drags_at_the_end)
{
    for (uint32_t seed = 1; seed <= 3; seed++) {
        start_level(1, seed);
        for (int level = 1; level <= game->levels->count; level++) {
            const int deadline = sim.ticks + 5 * MINUTE;
            int tail_ticks = 0;
            for (; sim.status.level == level && sim.status.phase == PHASE_PLAYING;
                 sim_pilot(&sim)) {
                tail_ticks += game->stage == STAGE_RALLY && game->left.targets <= 3;
                CHECK_THAT(sim.ticks < deadline && tail_ticks < 25 * SECOND,
                           "level %d drags on seed %u", level, seed);
            }
        }
        CHECK_INT(sim.status.phase, PHASE_WON);
    }
}
