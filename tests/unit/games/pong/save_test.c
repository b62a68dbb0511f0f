/* A save is the game as it stood. */
#include "court.h"

/* The state is NULL if the board is refused. */
static struct pong *resume_from(const char *board, int players, int lives, struct problem *problem)
{
    const struct source source = source_of(board);
    struct resume saved = {.score = 1230, .lives = lives};
    CHECK(document_read(&test_arena, &source, &saved.board, problem));
    struct game_setup setup = setup_for(players, CONTEST_LADDER, DIFFICULTY_NORMAL);
    setup.resume = &saved;
    return game_named("pong")->start(&test_arena, &setup, problem);
}

TEST(a_resumed_game_goes_on_alike_from_any_tick_of_any_contest)
{
    struct rng rng = rng_seeded(1, RNG_PILOT);
    for (int i = 0; i < 3 * 7; i++) {
        const int rung = i / 3 + 1; /* past the ladder's five: the plain match, then two players */
        struct game_setup setup =
            setup_for(rung == 7 ? 2 : 1, rung <= 5 ? CONTEST_LADDER : CONTEST_MATCH,
                      (enum difficulty)(i % 3));
        setup.level = min_int(rung, 5);
        setup.twist = i % (TWISTS_MAX + 1);
        struct sim sim = sim_start(game_named("pong"), setup);
        for (int saves = 0; saves < 60 && sim.status.phase == PHASE_PLAYING; saves++)
            sim_check_resuming(&sim, rng_between(&rng, 1, saves % 2 ? 300 : 10), &rng);
    }
}

TEST(whoever_joins_two_players_has_the_same_game_under_any_twist_seed_and_names)
{
    struct rng rng = rng_seeded(1, RNG_PILOT);
    for (int twist = 0; twist <= TWISTS_MAX; twist++) {
        struct sim sim = start_twisted(2, twist);
        struct input inputs[PLAYERS_MAX] = {0};
        while (sim.status.phase == PHASE_PLAYING) {
            sim.setup.seed++;
            sim.setup.names[sim.ticks % PLAYERS_MAX] = "ann";
            struct sim joined = sim_resume(&sim);
            const int piloted = rng_between(&rng, 0, PLAYERS_MAX);
            for (int ticks = rng_between(&rng, 1, 200); ticks > 0; ticks--) {
                for (int seat = 0; seat < PLAYERS_MAX; seat++)
                    if (seat == piloted)
                        input_wander(&inputs[seat], &rng);
                    else
                        inputs[seat] = sim.game->autopilot(joined.state, seat);
                sim_tick_all(&sim, inputs);
                sim_tick_all(&joined, inputs);
            }
            CHECK_TEXT(sim_saved_text(&joined), sim_saved_text(&sim));
        }
    }
}

TEST(leaving_just_before_a_miss_does_not_save_the_point)
{
    struct sim sim = start_ladder(1);
    lose_points(&sim, SIDE_LEFT, 2);
    aim_ball(&sim, SIDE_LEFT, -FIXED(3));
    struct sim resumed = sim_resume(&sim);
    CHECK(play_on(&resumed, idle) & EVENT_LOSS);
    CHECK_RANGE(resumed.ticks, 1, 10);
    CHECK_INT(resumed.status.lives, 2);
}

TEST(a_save_keeps_its_contest_whatever_the_option_says_now)
{
    struct sim ladder = start_ladder(3);
    struct sim match = start_match(1, DIFFICULTY_NORMAL);
    ladder.setup.options[0].number = CONTEST_MATCH;
    match.setup.options[0].number = CONTEST_LADDER;
    CHECK_INT(sim_resume(&ladder).status.level, 3);
    CHECK_INT(sim_resume(&match).status.level, 0);
}

TEST(a_save_of_format_1_goes_on_as_a_plain_match_from_a_serve)
{
    const struct pong *pong =
        resume_from(file_text("tests/fixtures/pong-board.txt"), 1, -1, &(struct problem){0});
    CHECK(pong && pong->contest == CONTEST_MATCH);
    CHECK(pong->players[SIDE_LEFT].points == 7 && pong->players[SIDE_RIGHT].points == 10);
    CHECK(pong->receiver == SIDE_RIGHT && pong->stage == STAGE_SERVE && pong->stage_ticks == 0);
    CHECK_INT(pong->longest_rally, 14);
    CHECK_INT(pong->score, 1230);
    pong = resume_from("points: 11 4\nreceiver: right\n", 1, -1, &(struct problem){0});
    CHECK(pong && pong->stage == STAGE_CHEER && pong->score == 1230);
}

TEST(a_damaged_pong_save_is_refused)
{
    static const char *const cases[][2] = {
        {"receiver: left\n", "'points:' is missing"},
        {"points: 3\n", "takes 2 whole numbers"},
        {"points: 12 0\nreceiver: right\n", "from 0 to 11"},
        {"points: 4 0\nreceiver: right\nladder-rematch: 0\n", "from 0 to 3"},
        {"points: 11 11\n", "cannot have won"},
        {"points: 1 2\nreceiver: up\n", "cannot be 'up'"},
        {"points: 1 2\nlongest-rally: 10000\n", "from 0 to 9999"},
        {"points: 1 2\nstreaks: 0 0 -1\n", "from 0 to 9999"},
        {"points: 1 2\npoints: 3 4\n", "already given"},
        {"points: 1 2\nladder-rematch: 0\n", "without a life"},
        {"points: 1 2\nstage: 0 0 0\n", "no rival"},
        {"points: 1 2\nstage: 3 0 0\n", "winning point"},
        {"points: 1 2\nstage: 2 0 0\n", "must move"},
        {"points: 1 2\nball: 2600000 100000 0 0 0\n", "in the middle"},
        {"points: 1 2\nstage: 2 0 0\nball: 0 700000 50000 0 0\n", "past a paddle"},
        {"points: 1 2\nstage: 2 0 0\nball: 200000 700000 50000 0 0\n", "inside a paddle"},
        {"points: 1 2\npaddle: 1400000 0\n", "left the court"},
    };
    struct problem problem = {0};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        CHECK_THAT(!resume_from(cases[i][0], 1, 0, &problem), "%s", cases[i][0]);
        CHECK_HAS(problem.message, cases[i][1]);
    }
    CHECK(!resume_from("points: 1 2\nladder-rematch: 0\n", 2, 3, &problem));
}

TEST(any_ball_that_a_save_may_hold_plays_on)
{
    struct rng rng = rng_seeded(1, RNG_PILOT);
    int played = 0;
    for (int i = 0; i < 300; i++) {
        struct sim sim = start_match(1, DIFFICULTY_HARD);
        const int stage = rng_between(&rng, STAGE_SERVE, STAGE_RALLY);
        const fixed x = rng_between(&rng, 0, FIXED(FIELD_WIDTH));
        const fixed y = rng_between(&rng, 0, FIXED(FIELD_HEIGHT));
        const fixed speed = rng_between(&rng, -FASTEST_BALL, FASTEST_BALL);
        const char *board = arena_printf(
            &test_arena, "points: 0 0\nstage: %d 0 9999\nball: %d %d %d %d %d\n", stage, x,
            stage == STAGE_RALLY ? y : FIXED(11), stage == STAGE_RALLY ? speed : 0,
            rng_between(&rng, -FASTEST_BALL, FASTEST_BALL), i % 3 - 1);
        sim.state = resume_from(board, 1, -1, &(struct problem){0});
        played += sim.state != NULL;
        if (sim.state)
            state_of(&sim)->twist = (enum pong_twist)(i % (TWISTS_MAX + 1));
        while (sim.state && !sim.status.events) {
            sim_pilot(&sim);
            CHECK_RANGE(sim.ticks, 0, 10 * TICKS_PER_SECOND);
        }
    }
    CHECK_RANGE(played, 200, 299);
}
