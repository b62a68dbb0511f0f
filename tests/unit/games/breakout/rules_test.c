/* Breakout's ball and paddle, and the course of a game. */
#include "court.h"

TEST(the_ball_waits_on_the_paddle_until_fire)
{
    start_level(1, 1);
    run(8, (struct input){.x = PUSH_FULL});
    run(10 * SECOND, no_keys);
    CHECK_HAS(sim_picture(&sim), "O\n                                           ===========\n");
    CHECK_RANGE(vec_cell(game->balls[0].body->position).x - breakout_paddle_middle(game), -2, 2);
    run(1, fire);
    CHECK(game->balls[0].body->velocity.y < 0);
}

TEST(rows_are_worth_more_toward_the_top)
{
    serve_on("|rrrrrrrrrrrrrrrr\n|rrrrrrrrrrrrrrrr\n|rrrrrrrrrrrrrrrr\n|rrrrrrrrrrrrrrrr\n");
    for (int row = 3; row >= 0; row--) {
        CHECK_INT(strike(42, row), 70 - 20 * row);
        rebound_at(0);
    }
}

TEST(the_rebound_follows_the_place_on_the_paddle_and_its_tilt)
{
    serve_on(SPARE_BRICKS);
    CHECK_RANGE(rebound_at(-5), -50, -45);
    CHECK_RANGE(rebound_at(0), 5, 7);
    CHECK_RANGE(rebound_at(2), 18, 23);
    idle(1, (struct input){.pressed = BUTTON_UP});
    idle(5 * SECOND, (struct input){.y = -PUSH_FULL});
    CHECK_HAS(sim_picture(&sim), "...-----'''");
    CHECK_RANGE(rebound_at(0), -15, -11);
    idle(5, (struct input){.pressed = BUTTON_DOWN});
    CHECK_HAS(sim_picture(&sim), "\"\"''---..__");
    CHECK_RANGE(rebound_at(0), 27, 31);
    CHECK_RANGE(rebound_at(5), 59, 60);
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
    CHECK_RANGE(rebound_at(6), 56, 60);
    throw_ball(0, MIDDLE + 7, PADDLE_ROW - 1, 6, 1);
    run(SECOND / 2, no_keys);
    CHECK_INT(sim.status.lives, 2);
}

TEST(the_ball_has_one_speed_in_every_direction)
{
    serve_on(SPARE_BRICKS);
    for (int degrees = -60; degrees <= 60; degrees += 15) {
        throw_ball(0, MIDDLE, 10, degrees, degrees % 2 ? 1 : -1);
        CHECK_INT(ball_speed(), 26);
    }
}

TEST(a_ball_is_faster_from_the_paddle_until_it_turns)
{
    serve_on(SPARE_BRICKS);
    rebound_at(0);
    const struct body *ball = game->balls[0].body;
    const fixed driven = vec_length(ball->velocity);
    while (ball->velocity.y < 0)
        run(1, no_keys);
    run(1, no_keys);
    CHECK_RANGE(100 * driven / vec_length(ball->velocity), 159, 161);
}

TEST(the_ball_speeds_up_with_hits_and_height_until_the_next_serve)
{
    serve_on(SPARE_BRICKS "|r\n|r\n|r\n");
    const int speed_after[] = {26, 26, 26, 26, 26, 26, 26, 26, 26, 26, 26, 27};
    for (int i = 0; i < COUNT_OF(speed_after); i++) {
        rebound_at(0);
        CHECK_INT(ball_speed(), speed_after[i]);
    }
    strike(77, 0);
    CHECK_INT(ball_speed(), 29);
    throw_ball(0, 5, PADDLE_ROW, 10, 1);
    run(2 * SECOND, no_keys);
    run(1, fire);
    CHECK_INT(ball_speed(), 26);
}

TEST(each_level_is_faster_up_to_a_limit)
{
    start_level(1, 1);
    for (game->level = 1; game->level < 40;) {
        const fixed before = breakout_ball_speed(game, game->balls);
        const int wanted = ++game->level <= 24;
        CHECK_INT(sign_int(breakout_ball_speed(game, game->balls) - before), wanted);
    }
}

TEST(low_bricks_leave_half_a_second_to_react)
{
    serve_on("|r\n|\n|\n|\n|\n|\n|\n|\n|\n|\n|\n|\n|\n|\n|\n|\n|\n|rr\n");
    throw_ball(0, MIDDLE, 3, 6, 1);
    CHECK_INT(ball_speed(), 26);
    throw_ball(0, MIDDLE, WALL_ROWS_MAX, 6, 1);
    CHECK_INT(ball_speed(), 12);
}

TEST(breaking_through_shrinks_the_paddle_only_on_hard)
{
    for (int hard = 0; hard < 2; hard++) {
        serve_on("|\n|\n|rrrrrrrrrrrrrrrr\n");
        game->difficulty = hard ? DIFFICULTY_HARD : DIFFICULTY_NORMAL;
        strike(MIDDLE, -1);
        idle(10, no_keys);
        CHECK_HAS(sim_picture(&sim), "breakout!");
        CHECK_INT(paddle_width(), hard ? 9 : 11);
    }
}

TEST(a_tap_moves_the_paddle_about_five_columns_and_is_over_in_a_fifth_of_a_second)
{
    start_level(1, 1);
    run(SECOND, (struct input){.x = -PUSH_FULL});
    for (int tap = 0; tap < 7; tap++) {
        const int from = breakout_paddle_middle(game);
        run(1, (struct input){.x = PUSH_FULL, .pressed = BUTTON_RIGHT});
        run(sim.game->kick_ticks - 1, (struct input){.x = PUSH_FULL});
        run(SECOND / 5 - sim.game->kick_ticks, (struct input){.x = PUSH_CREEP});
        const int to = breakout_paddle_middle(game);
        CHECK_RANGE(to - from, 5, 5);
        run(SECOND / 2, (struct input){.x = PUSH_CREEP});
        CHECK_INT(breakout_paddle_middle(game), to);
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

TEST(only_the_last_ball_is_a_setback)
{
    serve_on(SPARE_BRICKS);
    catch_capsule('m');
    for (int ball = 2; ball >= 0; ball--) {
        throw_ball(ball, 5, PADDLE_ROW, 10, 1);
        while (game->balls[ball].body)
            run(1, no_keys);
        CHECK_INT(sim.status.events & EVENT_SETBACK, ball == 0 ? EVENT_SETBACK : 0);
    }
}

TEST(the_statistics_are_of_the_whole_game_and_are_saved)
{
    serve_on("|.......rr.......\nlevel: B\nbricks:\n" SPARE_BRICKS);
    strike(37, 0);
    strike(42, 0);
    run(4 * SECOND, no_keys);
    run(1, fire);
    strike(2, 0);
    const struct game_status status = sim_resume(&sim).status;
    CHECK_INT(status.level, 2);
    CHECK_INT(status.statistics[0].value, 2);
    CHECK_INT(status.statistics[1].value, 3);
}

TEST(difficulty_sets_the_lives_and_the_speed)
{
    const int lives[] = {5, 3, 3};
    const int speeds[] = {21, 26, 30};
    struct game_setup setup = sim_setup(breakout(), 1);
    for (setup.difficulty = DIFFICULTY_EASY; setup.difficulty <= DIFFICULTY_HARD;
         setup.difficulty++) {
        start_with(setup);
        run(1, fire);
        CHECK_INT(sim.status.lives, lives[setup.difficulty]);
        CHECK_INT(ball_speed(), speeds[setup.difficulty]);
    }
}

TEST(a_cleared_level_pays_for_its_longest_run_the_time_and_a_clean_sheet)
{
    for (int misses = 0; misses < 2; misses++) {
        serve_on("|.......rr.......\nlevel: B\nbricks:\n|r\n");
        if (misses) {
            throw_ball(0, 5, PADDLE_ROW, 10, 1);
            run(2 * SECOND, no_keys);
            run(1, fire);
        }
        idle(10 * SECOND, no_keys);
        const int bricks = strike(37, 0);
        const int score = bricks + strike(42, 0);
        run(2 * SECOND + SECOND / 4, no_keys);
        CHECK_HAS(sim_picture(&sim), "Longest run            +100");
        run(SECOND, no_keys);
        CHECK_INT(sim.status.level, 2);
        CHECK_INT(sim.status.score - score, 1000 + 2 * 50 + 49 * 50 + (misses ? 0 : 1000));
    }
}

TEST(the_last_level_ends_in_victory)
{
    start_level(sim_setup(breakout(), 1).levels->count, 1);
    CHECK(game->boss.body);
    while (game->stage != STAGE_VICTORY && sim.ticks < 10 * MINUTE)
        sim_pilot(&sim);
    run(3 * SECOND, no_keys);
    CHECK_HAS(sim_picture(&sim), "Boss beaten");
    CHECK_INT(sim.status.phase, PHASE_PLAYING);
    run(4 * SECOND, no_keys);
    CHECK_INT(sim.status.phase, PHASE_WON);
}
