/* The ball and the paddles. */
#include "court.h"

static int slope_percent(const struct sim *sim)
{
    return fixed_round(100 * pong_flight(state_of(sim), SIDE_LEFT).slope);
}

TEST(each_of_eight_segments_gives_its_own_slope)
{
    static const int slopes[] = {-27, -18, -9, 0, 0, 9, 18, 27};
    for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
        for (int segment = 0; segment < 8; segment++) {
            struct sim sim = start_match(2, DIFFICULTY_NORMAL);
            CHECK(throw_at(&sim, side, FIXED_RATIO(2 * segment + 1, 4)) == EVENT_HIT);
            CHECK_INT(slope_percent(&sim), slopes[segment]);
            CHECK(is_coming(state_of(&sim), side_facing(side)) && !state_of(&sim)->spin);
        }
}

TEST(a_ball_that_is_seen_to_clip_a_paddle_is_returned_and_one_that_clears_it_is_a_point)
{
    enum { HAIR = FIXED_ONE / 16, HALF_BALL = FIXED_ONE / 2 };
    for (int i = 0; i < 2 * 8 * 4; i++) {
        const enum side side = (enum side)(i % 2);
        const bool below = i / 16 % 2;
        const bool clips = i / 32;
        const fixed past_end = HALF_BALL + (clips ? -HAIR : HAIR);
        struct sim sim = start_match(2, DIFFICULTY_NORMAL);
        state_of(&sim)->players[side].paddle->position.y = FIXED(9) + FIXED(i / 2 % 8) / 8;
        CHECK_INT(throw_at(&sim, side, below ? FIXED(PADDLE_ROWS) + past_end : -past_end),
                  clips ? EVENT_HIT : EVENT_LOSS);
    }
}

TEST(twelve_returns_each_speed_the_ball_up_and_a_miss_resets_it)
{
    static const int served[] = {28, 40, 46};
    for (enum difficulty level = DIFFICULTY_EASY; level <= DIFFICULTY_HARD; level++) {
        struct sim sim = start_match(1, level);
        const struct body *ball = state_of(&sim)->ball;
        for (int returns = 1; returns <= 20; returns++) {
            throw_at(&sim, SIDE_LEFT, FIXED(2));
            CHECK_INT(per_second(ball->velocity.x),
                      (served[level] * (100 + 12 * min_int(returns, 12)) + 50) / 100);
        }
        CHECK_HAS(sim_picture(&sim), "RALLY 20");
        lose_points(&sim, SIDE_LEFT, 1);
        wait_for_serve(&sim);
        CHECK_INT(per_second(-ball->velocity.x), served[level]);
    }
}

TEST(a_swing_sends_the_ball_its_way_and_spin_bends_it_back_alike_at_any_speed)
{
    for (int i = 0; i < 4; i++) {
        const int way = i % 2 ? 1 : -1;
        struct sim sim = start_match(2, DIFFICULTY_NORMAL);
        struct pong *pong = state_of(&sim);
        aim_ball(&sim, SIDE_LEFT, FIXED(2) + way * FIXED_ONE);
        pong->rally = i / 2 * 12;
        play_on(&sim, (struct input){.y = (int8_t)(way * PUSH_FULL)});
        CHECK_INT(slope_percent(&sim), way * 18);
        const fixed start = pong->ball->position.y;
        const fixed foreseen = pong_arrival_row(pong_flight(pong, SIDE_RIGHT));
        fixed furthest = 0;
        while (pong_flight(pong, SIDE_RIGHT).columns > 1) {
            sim_tick(&sim, idle);
            furthest = max_int(furthest, way * (pong->ball->position.y - start));
        }
        CHECK_INT(fixed_round(furthest), 3);
        CHECK_RANGE(way * (pong->ball->position.y - start), -FIXED(2), 0);
        CHECK_RANGE(pong->ball->position.y - foreseen, -FIXED_ONE * 3 / 4, FIXED_ONE * 3 / 4);
    }
}

TEST(creeping_or_leaning_on_a_wall_gives_no_spin_and_a_still_paddle_takes_it_off)
{
    struct sim sim = start_match(2, DIFFICULTY_NORMAL);
    struct pong *pong = state_of(&sim);
    aim_ball(&sim, SIDE_LEFT, FIXED(2));
    pong->spin = 1;
    CHECK(play_on(&sim, (struct input){.y = PUSH_CREEP}) == EVENT_HIT && !pong->spin);
    pong->players[SIDE_LEFT].paddle->position.y = FIXED(COURT_TOP);
    aim_ball(&sim, SIDE_LEFT, FIXED(2));
    CHECK(play_on(&sim, (struct input){.y = -PUSH_FULL}) == EVENT_HIT && !pong->spin);
}

TEST(a_swing_counts_for_a_tenth_of_a_second)
{
    for (int rest = 0; rest <= 10; rest += 10) {
        struct sim sim = start_match(2, DIFFICULTY_NORMAL);
        wait_for_serve(&sim);
        sim_tick(&sim, (struct input){.y = PUSH_FULL});
        wait_ticks(&sim, rest);
        throw_at(&sim, SIDE_LEFT, FIXED(2));
        CHECK_INT(state_of(&sim)->spin, rest ? 0 : -1);
    }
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
            (struct vec){-abs(pong->ball->velocity.x), (i % 7 - 3) * PER_SECOND(6)};
        for (int tick = 0; tick < TICKS_PER_SECOND / 2; tick++)
            sim_tick(&sim, (struct input){.y = -PUSH_FULL});
        CHECK_INT(pong->rally + pong->players[SIDE_RIGHT].points, 1);
        CHECK_RANGE(vec_cell(pong->ball->position).x, 10, NET_COLUMN);
    }
}

TEST(sprites_with_nothing_solid_still_give_a_whole_match)
{
    struct sprite_sheet sheet = builtin_sprites(&test_arena, NULL);
    const struct source art = source_of("sprite: pong-ball\ndecoration: all\nframe:\n|x\n"
                                        "frame:\n|+\n");
    CHECK(sheet_replace(&test_arena, &sheet, &art, &(struct problem){0}));
    struct game_setup setup = setup_for(1, CONTEST_MATCH, DIFFICULTY_NORMAL);
    setup.sprites = &sheet;
    struct sim sim = sim_start(game_named("pong"), setup);
    while (sim.ticks < 60 * TICKS_PER_SECOND)
        sim_pilot(&sim);
    CHECK_INT(sim.status.phase, PHASE_LOST);
}
