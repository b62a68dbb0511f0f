/* A saved game of Breakout is the game as it stood. */
#include "court.h"

#include "support/files.h"

#include <string.h>

/* Returns whether the board was accepted. */
static bool resume_from(const char *board, int level, struct problem *problem)
{
    struct resume *resume = ARENA_NEW(&test_arena, struct resume, 1);
    *resume = (struct resume){.score = 120, .lives = 2};
    const struct source source = source_of(board);
    CHECK(document_read(&test_arena, &source, &resume->board, problem));
    struct game_setup setup = sim_setup(breakout(), 1);
    setup.level = level;
    setup.resume = resume;
    if (!breakout()->start(&test_arena, &setup, problem))
        return false;
    start_with(setup);
    return true;
}

TEST(a_game_resumed_at_any_tick_of_any_level_goes_on_as_it_would_have)
{
    struct rng rng = rng_seeded(1, RNG_PILOT);
    struct game_setup setup = sim_setup(breakout(), 0);
    for (int i = 0; i < 3 * setup.levels->count; i++) {
        setup.seed++;
        setup.level = 1 + i / 3;
        setup.difficulty = (enum difficulty)(i % 3);
        start_with(setup);
        while (sim.status.phase == PHASE_PLAYING && sim.status.level == setup.level &&
               sim.ticks < MINUTE)
            sim_check_resuming(&sim, rng_between(&rng, 1, 2 * SECOND), &rng);
    }
}

TEST(leaving_just_before_a_miss_does_not_save_the_ball)
{
    serve_on(SPARE_BRICKS);
    throw_ball(0, 5, PADDLE_ROW - 1, 10, 1);
    run(1, no_keys);
    sim = sim_resume(&sim);
    run(SECOND / 4, no_keys);
    CHECK_INT(sim.status.lives, 2);
}

TEST(a_save_from_the_first_release_opens_whole_and_waits_for_a_serve)
{
    const char *board = file_text("tests/fixtures/breakout-board.txt");
    for (int level = 1; level <= 24; level += 23) {
        struct problem problem = {0};
        CHECK_THAT(resume_from(board, level, &problem), "%s", problem.message);
        run(10 * SECOND, no_keys);
        CHECK_HAS(sim_saved_text(&sim), strstr(board, "width:"));
        CHECK(game->stage == STAGE_SERVE && !game->boss.body);
        CHECK_INT(game->paddle.tilt, -1);
        CHECK_INT(game->power_ticks[POWER_WIDE], 900);
        CHECK_INT(game->power_ticks[POWER_LASER], 240);
    }
}

TEST(a_save_with_things_in_flight_still_opens)
{
    const char *board = file_text("tests/fixtures/breakout-flight.txt");
    struct problem problem = {0};
    CHECK_THAT(resume_from(board, 12, &problem), "%s", problem.message);
    const char *rest = strchr(board, '\n') + 1;
    CHECK_TEXT(sim_saved_text(&sim),
               arena_printf(&test_arena, "%.*stotals: 2 0\n%s", (int)(rest - board), board, rest));
}

#define RALLY "course: 1 99 0 0 0 1\n"
#define BALL "body: 3 0 900000 900000 9 9 1\n"

TEST(a_damaged_save_is_refused_with_its_cause)
{
    static const char *const cases[][2] = {
        {"tilt: 3\n", "'tilt:' must be from -2 to 2"},
        {"wide-ticks: 99999\n", "'wide-ticks:' must be"},
        {"damage:\n|1\n", "this many hits"},
        {"totals: 0 -1\n", "'totals:' must be"},
        {"balls: 2\n", "unknown key 'balls'"},
        {"boss: 1 0 0\n", "at most 0 of 'boss:'"},
        {"fuse: 1 5 0\n", "'fuse:' must be from 0 to 0"},
        {"slide: 1 1 5\nslid: 5000000\n", "slid out of the court"},
        {"course: 3 99 0 0 0 1\n", "the celebration does not match"},
        {RALLY, "the balls do not match"},
        {RALLY BALL BALL, "such a body as number 2"},
        {RALLY "body: 3 0 2600000 0 9 9 1\n", "inside a brick"},
        {RALLY "body: 3 0 900000 900000 9 0 1\n", "upright or flat"},
        {BALL, "flies before the serve"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct problem problem = {0};
        CHECK(!resume_from(arena_printf(&test_arena, "bricks:\n|r\n%s", cases[i][0]), 1, &problem));
        CHECK_HAS(problem.message, cases[i][1]);
    }
}

/* The text with one of its numbers replaced. */
static const char *tampered(const char *text, struct rng *rng)
{
    static const int sizes[] = {1, 4, 12, 80, FIXED_ONE, FIXED(22), FIXED(80)};
    const char *at = text + rng_between(rng, 0, (int)(strstr(text, "width:") - text));
    at += strcspn(at, " ") + 1;
    const int size = sizes[rng_between(rng, 0, COUNT_OF(sizes) - 1)];
    return arena_printf(&test_arena, "%.*s%d%s", (int)(at - text), text,
                        rng_between(rng, -size / 2, size), at + strcspn(at, " \n"));
}

TEST(an_edited_save_that_is_accepted_breaks_no_rule)
{
    const char *board = file_text("tests/fixtures/breakout-flight.txt");
    struct rng rng = rng_seeded(1, RNG_PILOT);
    int accepted = 0;
    for (int i = 0; i < 600; i++) {
        if (!resume_from(tampered(board, &rng), 12, &(struct problem){0}))
            continue;
        accepted++;
        while (sim.ticks < 2 * SECOND)
            sim_pilot(&sim);
        sim_zoomed(&sim, 160, 44);
        sim_resume(&sim);
    }
    CHECK_RANGE(accepted, 100, 500);
}
