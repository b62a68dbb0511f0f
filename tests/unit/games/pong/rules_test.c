/* The rules that players know. Tests place the ball themselves, so they look into the state. */
#include "support/check.h"
#include "support/files.h"
#include "support/sim.h"

#include "games/pong/pong.h"

#include <stdlib.h>

static const struct input idle = {0};

static struct pong *state_of(const struct sim *sim)
{
    return sim->state;
}

static struct game_setup setup_for(int players, enum difficulty difficulty)
{
    struct game_setup setup = sim_setup(game_named("pong"), 3);
    setup.players = players;
    setup.difficulty = difficulty;
    return setup;
}

static struct sim start_match(int players, enum difficulty difficulty)
{
    return sim_start(game_named("pong"), setup_for(players, difficulty));
}

static void wait_for_serve(struct sim *sim)
{
    while (state_of(sim)->stage == STAGE_SERVE)
        sim_tick(sim, idle);
}

static int per_second(fixed speed)
{
    return fixed_floor(speed * TICKS_PER_SECOND + FIXED_ONE / 2);
}

/* Sends the ball flat at a side's paddle, `depth` rows below its top, until something comes of it.
 * Returns the events. */
static unsigned throw_at(struct sim *sim, enum side side, fixed depth)
{
    wait_for_serve(sim);
    const struct pong *pong = state_of(sim);
    const struct body *paddle = pong->players[side].paddle;
    pong->ball->position = (struct vec){body_center(paddle).x - side_direction(side) * FIXED(3),
                                        FIXED(body_box(paddle).y) + depth};
    pong->ball->velocity = (struct vec){side_direction(side) * abs(pong->ball->velocity.x), 0};
    do
        sim_tick(sim, idle);
    while (!sim->status.events);
    return sim->status.events;
}

static void lose_points(struct sim *sim, enum side side, int count)
{
    for (int i = 0; i < count; i++)
        CHECK(throw_at(sim, side, -FIXED(3)) == EVENT_LOSS);
}

static void wait_for_end(struct sim *sim)
{
    for (int i = 0; i < 3 * TICKS_PER_SECOND; i++)
        sim_tick(sim, idle);
}

TEST(each_of_eight_segments_gives_its_own_slope)
{
    static const int rows_a_second[] = {-12, -8, -4, 0, 0, 4, 8, 12};
    for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
        for (int segment = 0; segment < 8; segment++) {
            struct sim sim = start_match(2, DIFFICULTY_NORMAL);
            CHECK(throw_at(&sim, side, FIXED_RATIO(2 * segment + 1, 4)) == EVENT_HIT);
            const struct vec velocity = state_of(&sim)->ball->velocity;
            CHECK_INT(per_second(velocity.y), rows_a_second[segment]);
            CHECK_INT(sign_int(velocity.x), -side_direction(side));
        }
}

TEST(a_flat_ball_just_past_either_end_of_a_paddle_is_a_point)
{
    struct sim sim = start_match(2, DIFFICULTY_NORMAL);
    CHECK(throw_at(&sim, SIDE_LEFT, -1) == EVENT_LOSS);
    CHECK(throw_at(&sim, SIDE_RIGHT, FIXED(4)) == EVENT_LOSS);
    CHECK_INT(state_of(&sim)->players[SIDE_LEFT].points, 1);
    CHECK_INT(state_of(&sim)->players[SIDE_RIGHT].points, 1);
}

TEST(a_rally_speeds_up_after_4_and_12_returns_and_a_miss_resets_it)
{
    static const int columns_a_second[][3] = {{24, 36, 48}, {30, 45, 60}, {36, 54, 72}};
    for (enum difficulty level = DIFFICULTY_EASY; level <= DIFFICULTY_HARD; level++) {
        struct sim sim = start_match(1, level);
        const struct body *ball = state_of(&sim)->ball;
        for (int returns = 1; returns <= 20; returns++) {
            throw_at(&sim, SIDE_LEFT, FIXED(2));
            CHECK_INT(per_second(ball->velocity.x),
                      columns_a_second[level][(returns >= 4) + (returns >= 12)]);
        }
        CHECK_HAS(sim_picture(&sim), "RALLY 20");
        lose_points(&sim, SIDE_LEFT, 1);
        wait_for_serve(&sim);
        CHECK_INT(per_second(-ball->velocity.x), columns_a_second[level][0]);
    }
}

TEST(the_serve_comes_after_a_countdown_toward_whoever_missed)
{
    struct sim sim = start_match(2, DIFFICULTY_NORMAL);
    for (int point = 0; point < 12; point++) {
        const enum side side = point % 3 ? SIDE_RIGHT : SIDE_LEFT;
        lose_points(&sim, side, 1);
        const int missed_at = sim.ticks;
        while (sim.ticks < missed_at + 90)
            sim_tick(&sim, idle);
        CHECK_HAS(sim_picture(&sim), side == SIDE_LEFT ? "< < <" : "> > >");
        wait_for_serve(&sim);
        CHECK_INT((sim.ticks - missed_at) * 1000 / TICKS_PER_SECOND, 1700);
        CHECK_INT(sign_int(state_of(&sim)->ball->velocity.x), side_direction(side));
        CHECK_RANGE(pong_slope(state_of(&sim)), 1, 2);
    }
}

TEST(the_first_to_11_wins_even_by_one_point)
{
    struct sim sim = start_match(2, DIFFICULTY_NORMAL);
    lose_points(&sim, SIDE_RIGHT, 9);
    sim_tick(&sim, idle);
    CHECK_LACKS(sim_picture(&sim), "MATCH");
    lose_points(&sim, SIDE_RIGHT, 1);
    sim_tick(&sim, idle);
    CHECK_HAS(sim_picture(&sim), "MATCH");
    throw_at(&sim, SIDE_LEFT, 0);
    lose_points(&sim, SIDE_LEFT, 11);
    CHECK_INT(sim.status.phase, PHASE_PLAYING);
    wait_for_end(&sim);
    CHECK_INT(sim.status.phase, PHASE_WON);
    CHECK_TEXT(sim.status.outcome, "Right wins 11-10. Longest rally: 1");
    CHECK_INT(sim.status.lives, -1);
}

TEST(returns_points_and_the_margin_score_more_on_harder_settings)
{
    for (enum difficulty level = DIFFICULTY_EASY; level <= DIFFICULTY_HARD; level++) {
        const int times = 1 + (int)level;
        struct sim sim = start_match(1, level);
        for (int i = 0; i < 5; i++)
            throw_at(&sim, SIDE_LEFT, 0);
        CHECK_INT(sim.status.score, (4 * 10 + 15) * times);
        throw_at(&sim, SIDE_RIGHT, FIXED(2));
        lose_points(&sim, SIDE_LEFT, 2);
        CHECK_INT(sim.status.score, 55 * times);
        lose_points(&sim, SIDE_RIGHT, 11);
        wait_for_end(&sim);
        CHECK_INT(sim.status.score, (55 + 11 * 100 + 9 * 200) * times);
        CHECK_INT(sim.status.phase, PHASE_WON);
        CHECK_HAS(sim.status.outcome, "You win 11-2");
    }
}

TEST(losing_to_the_computer_is_a_loss)
{
    struct sim sim = start_match(1, DIFFICULTY_EASY);
    lose_points(&sim, SIDE_LEFT, 11);
    wait_for_end(&sim);
    CHECK_INT(sim.status.phase, PHASE_LOST);
    CHECK_INT(sim.status.score, 0);
    CHECK_HAS(sim.status.outcome, "The computer wins 11-0");
}

static int paddle_row(const struct sim *sim, enum side side)
{
    return body_box(state_of(sim)->players[side].paddle).y;
}

TEST(each_player_moves_one_paddle_from_wall_to_wall)
{
    const struct input apart[] = {{.y = -PUSH_FULL}, {.y = PUSH_FULL}};
    struct sim two = start_match(2, DIFFICULTY_NORMAL);
    struct sim one = start_match(1, DIFFICULTY_NORMAL);
    for (int i = 0; i < TICKS_PER_SECOND / 2; i++) {
        sim_tick_all(&two, apart);
        sim_tick_all(&one, apart);
    }
    CHECK_INT(paddle_row(&two, SIDE_LEFT), 1);
    CHECK_INT(paddle_row(&two, SIDE_RIGHT), 17);
    CHECK_INT(paddle_row(&one, SIDE_RIGHT), 9);
    for (int i = 0; i < TICKS_PER_SECOND; i++)
        sim_tick(&one, (struct input){.pointing = true, .pointer_y = 15});
    CHECK_INT(paddle_row(&one, SIDE_LEFT), 13);
}

TEST(the_longest_tap_moves_a_paddle_less_than_its_height)
{
    for (int direction = -1; direction <= 1; direction += 2)
        for (fixed within = 0; within < FIXED_ONE; within += FIXED_ONE / 16) {
            struct sim sim = start_match(1, DIFFICULTY_NORMAL);
            state_of(&sim)->players[SIDE_LEFT].paddle->position.y = FIXED(9) + within;
            for (int i = 0; i < TICKS_PER_SECOND * 7 / 10; i++) {
                const int push = i < sim.game->kick_ticks ? PUSH_FULL : PUSH_CREEP;
                sim_tick(&sim, (struct input){.y = (int8_t)(direction * push),
                                              .pressed = i == 0 ? BUTTONS_Y : 0});
            }
            CHECK_RANGE(direction * (paddle_row(&sim, SIDE_LEFT) - 9), 1, PADDLE_ROWS - 1);
        }
}

/* Every way for a paddle to close on a ball by the wall. Each sim tick checks for an overlap. */
TEST(a_ball_is_never_pinned_and_never_returned_twice)
{
    for (int i = 0; i < 7 * 12 * 8; i++) {
        struct sim sim = start_match(2, DIFFICULTY_NORMAL);
        wait_for_serve(&sim);
        const struct pong *pong = state_of(&sim);
        pong->players[SIDE_LEFT].paddle->position.y = FIXED(2) + FIXED(i / 7 % 12) / 2;
        pong->ball->position = (struct vec){FIXED(6), FIXED(1) + FIXED(i / 7 / 12) / 2};
        pong->ball->velocity =
            (struct vec){-abs(pong->ball->velocity.x), (i % 7 - STEEPEST_SLOPE) * PER_SECOND(4)};
        for (int tick = 0; tick < TICKS_PER_SECOND / 2; tick++)
            sim_tick(&sim, (struct input){.y = -PUSH_FULL});
        CHECK_INT(pong->rally + pong->players[SIDE_RIGHT].points, 1);
        CHECK_RANGE(vec_cell(pong->ball->position).x, 10, NET_COLUMN);
    }
}

TEST(the_ball_has_a_short_trail_that_a_slow_link_sheds)
{
    struct sim sim = start_match(2, DIFFICULTY_NORMAL);
    throw_at(&sim, SIDE_LEFT, FIXED_RATIO(3, 2));
    for (int i = 0; i < TICKS_PER_SECOND / 2; i++)
        sim_tick(&sim, idle);
    CHECK_HAS(sim_picture(&sim), "--()");
    CHECK_LACKS(sim_picture(&sim), "----------");
    sim.canvas.detail = 0;
    CHECK_HAS(sim_picture(&sim), "          ()");
}

TEST(two_players_get_the_same_game_whatever_difficulty_each_has_chosen)
{
    struct sim host = start_match(2, DIFFICULTY_EASY);
    struct sim guest = start_match(2, DIFFICULTY_HARD);
    while (host.ticks < 20 * TICKS_PER_SECOND) {
        sim_pilot(&host);
        sim_pilot(&guest);
    }
    CHECK_TEXT(sim_picture(&guest), sim_picture(&host));
    CHECK_INT(guest.status.score, host.status.score);
}

/* Starts from a saved board. The state is NULL if the board is refused. */
static struct pong *resume_from(const char *board, struct problem *problem)
{
    const struct source source = source_of(board);
    struct resume saved = {.score = 1230, .lives = -1};
    CHECK(document_read(&test_arena, &source, &saved.board, problem));
    struct game_setup setup = setup_for(1, DIFFICULTY_NORMAL);
    setup.resume = &saved;
    return game_named("pong")->start(&test_arena, &setup, problem);
}

TEST(a_saved_match_goes_on_with_a_countdown)
{
    struct problem problem;
    const struct pong *pong = resume_from(file_text("tests/fixtures/pong-board.txt"), &problem);
    CHECK(pong);
    CHECK(pong->players[SIDE_LEFT].points == 7 && pong->players[SIDE_RIGHT].points == 10);
    CHECK(pong->receiver == SIDE_RIGHT && pong->stage == STAGE_SERVE && pong->stage_ticks == 0);
    CHECK_INT(pong->longest_rally, 14);
    CHECK_INT(pong->score, 1230);
}

TEST(a_match_saved_during_the_cheer_ends_without_scoring_again)
{
    struct sim sim = start_match(1, DIFFICULTY_NORMAL);
    lose_points(&sim, SIDE_RIGHT, 11);
    struct sim resumed = sim_resume(&sim);
    wait_for_end(&resumed);
    CHECK_INT(resumed.status.phase, PHASE_WON);
    CHECK_INT(resumed.status.score, sim.status.score);
}

TEST(a_damaged_pong_save_is_refused)
{
    static const char *const boards[] = {
        "receiver: left\n",
        "points: 3\n",
        "points: 12 0\nreceiver: right\n",
        "points: -1 0\n",
        "points: 11 11\n",
        "points: 11 4\nreceiver: left\n",
        "points: 1 2\nreceiver: up\n",
        "points: 1 2\nlongest-rally: 10000\n",
        "points: 1 2\npoints: 3 4\n",
    };
    for (int i = 0; i < COUNT_OF(boards); i++) {
        struct problem problem = {0};
        CHECK_THAT(!resume_from(boards[i], &problem) && *problem.message, "%s", boards[i]);
    }
}

TEST(sprites_with_nothing_solid_still_give_a_whole_match)
{
    struct sprite_sheet sheet = builtin_sprites(&test_arena);
    const struct source art = source_of("sprite: pong-ball\ndecoration: all\nframe:\n|x\n"
                                        "frame:\n|+\n");
    CHECK(sheet_replace(&test_arena, &sheet, &art, &(struct problem){0}));
    struct game_setup setup = setup_for(1, DIFFICULTY_NORMAL);
    setup.sprites = &sheet;
    struct sim sim = sim_start(game_named("pong"), setup);
    while (sim.ticks < 60 * TICKS_PER_SECOND)
        sim_pilot(&sim);
    CHECK_INT(sim.status.phase, PHASE_LOST);
}
