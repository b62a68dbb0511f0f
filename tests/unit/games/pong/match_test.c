/* Points, matches and the ladder. */
#include "court.h"

TEST(the_serve_comes_after_a_countdown_toward_whoever_missed)
{
    struct sim sim = start_match(2, DIFFICULTY_NORMAL);
    for (int point = 0; point < 12; point++) {
        const enum side side = point % 3 ? SIDE_RIGHT : SIDE_LEFT;
        lose_points(&sim, side, 1);
        const int missed_at = sim.ticks;
        while (sim.ticks < missed_at + 80)
            sim_tick(&sim, idle);
        CHECK_HAS(sim_picture(&sim), side == SIDE_LEFT ? "< < <" : "> > >");
        wait_for_serve(&sim);
        CHECK_INT((sim.ticks - missed_at) * 1000 / TICKS_PER_SECOND, 1500);
        CHECK_INT(sign_int(state_of(&sim)->ball->velocity.x), side_direction(side));
        CHECK(state_of(&sim)->ball->velocity.y != 0);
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
    wait_ticks(&sim, CHEER_TICKS);
    CHECK_INT(sim.status.phase, PHASE_WON);
    CHECK_TEXT(sim.status.outcome, "Right wins 11-10");
    CHECK_INT(sim.status.statistics[0].value, 1);
    CHECK_INT(sim.status.statistics[1].value, 11);
    CHECK_INT(sim.status.lives, -1);
}

TEST(returns_spin_points_and_the_margin_score_more_on_harder_settings)
{
    for (enum difficulty level = DIFFICULTY_EASY; level <= DIFFICULTY_HARD; level++) {
        const int times = 1 + (int)level;
        struct sim sim = start_match(1, level);
        throw_at(&sim, SIDE_LEFT, 0);
        CHECK_INT(sim.status.score, 10 * times);
        aim_ball(&sim, SIDE_LEFT, FIXED(2));
        play_on(&sim, (struct input){.y = PUSH_FULL});
        CHECK_HAS(sim_picture(&sim), arena_printf(&test_arena, "+%d", 20 * times));
        throw_at(&sim, SIDE_RIGHT, FIXED(2));
        lose_points(&sim, SIDE_LEFT, 2);
        CHECK_INT(sim.status.score, 30 * times);
        lose_points(&sim, SIDE_RIGHT, 11);
        wait_ticks(&sim, CHEER_TICKS - 1);
        CHECK_HAS(sim_picture(&sim), arena_printf(&test_arena, "+%d", 9 * 200 * times));
        wait_ticks(&sim, 1);
        CHECK_INT(sim.status.score, (30 + 11 * 100 + 9 * 200) * times);
        CHECK_INT(sim.status.phase, PHASE_WON);
        CHECK_INT(sim.status.level, 0);
        CHECK_HAS(sim.status.outcome, "You win 11-2");
    }
}

TEST(a_lost_point_is_a_setback_and_ends_a_streak_that_goes_on_from_rung_to_rung)
{
    struct sim sim = start_ladder(1);
    for (int i = 0; i < 4; i++)
        CHECK(throw_at(&sim, SIDE_RIGHT, -FIXED(5)) == EVENT_LOSS);
    CHECK(throw_at(&sim, SIDE_LEFT, -FIXED(5)) == (EVENT_LOSS | EVENT_SETBACK));
    lose_points(&sim, SIDE_RIGHT, 2);
    lose_points(&sim, SIDE_LEFT, 6);
    CHECK_INT(sim_resume(&sim).status.statistics[1].value, 4);
}

TEST(losing_to_the_computer_is_a_loss)
{
    struct sim sim = start_match(1, DIFFICULTY_EASY);
    lose_points(&sim, SIDE_LEFT, 11);
    wait_ticks(&sim, CHEER_TICKS);
    CHECK_INT(sim.status.phase, PHASE_LOST);
    CHECK_INT(sim.status.score, 0);
    CHECK_HAS(sim.status.outcome, "The computer wins 11-0");
}

TEST(one_player_climbs_the_ladder_unless_they_choose_otherwise)
{
    static const char *const names[] = {"Moss", "Rico", "Brunt", "Twirl", "Vesper"};
    struct sim sim = sim_start(game_named("pong"), sim_setup(game_named("pong"), 1));
    for (int rung = 1; rung <= 5; rung++) {
        wait_ticks(&sim, 1);
        CHECK_INT(sim.status.level, rung);
        CHECK_TEXT(state_of(&sim)->opponent->name, names[rung - 1]);
        CHECK_HAS(sim_picture(&sim), state_of(&sim)->opponent->says);
        lose_points(&sim, SIDE_RIGHT, rung < 5 ? 3 : 5);
        wait_ticks(&sim, CHEER_TICKS);
    }
    CHECK_INT(sim.status.phase, PHASE_WON);
    CHECK_INT(sim.status.score, 2 * (17 * 100 + 17 * 100 + 3 * 100));
}

TEST(a_lost_match_costs_a_life_and_brings_a_rematch_with_a_tip)
{
    struct sim sim = start_ladder(2);
    for (int lives = 2; lives >= 0; lives--) {
        lose_points(&sim, SIDE_RIGHT, 2);
        lose_points(&sim, SIDE_LEFT, 2);
        CHECK_INT(sim.status.lives, lives + 1);
        lose_points(&sim, SIDE_LEFT, 1);
        CHECK_INT(sim.status.lives, lives);
        wait_ticks(&sim, CHEER_TICKS + 1);
        CHECK_INT(sim.status.level, 2);
        if (lives)
            CHECK_HAS(sim_picture(&sim), "Tip: Rico");
    }
    CHECK_INT(sim.status.phase, PHASE_LOST);
    CHECK_HAS(sim.status.outcome, "Rico wins 3-2");
}

TEST(fire_skips_a_meeting_or_a_cheer_but_not_the_press_that_starts_the_game)
{
    struct sim sim = start_ladder(1);
    sim_tick(&sim, (struct input){.pressed = BUTTON_FIRE});
    CHECK_INT(state_of(&sim)->stage, STAGE_MEET);
    sim_tick(&sim, (struct input){.pressed = BUTTON_FIRE});
    CHECK_INT(state_of(&sim)->stage, STAGE_SERVE);
    lose_points(&sim, SIDE_RIGHT, 3);
    wait_ticks(&sim, 1);
    sim_tick(&sim, (struct input){.pressed = BUTTON_FIRE});
    CHECK_INT(sim.status.level, 2);
    CHECK_INT(sim.status.score, 2 * (3 * 100 + 3 * 100));
}

TEST(two_players_get_the_same_match_to_11_whatever_each_has_chosen)
{
    struct game_setup setup = setup_for(2, CONTEST_LADDER, DIFFICULTY_EASY);
    setup.levels = sim_levels(game_named("pong"), "opponent: A\nopponent: B\npace: 150\npoints: 1");
    setup.level = 2;
    struct sim host = sim_start(game_named("pong"), setup);
    struct sim guest = start_match(2, DIFFICULTY_HARD);
    while (host.ticks < 40 * TICKS_PER_SECOND) {
        sim_pilot(&host);
        sim_pilot(&guest);
    }
    CHECK_HAS(sim_picture(&host), "FIRST TO 11");
    CHECK_TEXT(sim_picture(&guest), sim_picture(&host));
    CHECK_TEXT(sim_saved_text(&guest), sim_saved_text(&host));
}
