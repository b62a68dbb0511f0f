/* Breakout's sliding rows and bosses. */
#include "court.h"

#define BOSS "boss: B\nhits: 6\nframe:\n|BBBBBBBBBB\n|BBBBBBBBBB\n"

static int left_of_brick(int column, int row)
{
    return breakout_brick_box(&game->wall, column, row).x;
}

TEST(rows_slide_at_their_speed_and_turn_when_their_outermost_brick_meets_a_side)
{
    serve_on(SPARE_BRICKS "|......r..r\n|.......c\nslide: 2 3 10\n");
    idle(SECOND, no_keys);
    CHECK_INT(left_of_brick(6, 1), 40);
    CHECK_INT(left_of_brick(7, 2), 45);
    CHECK_INT(left_of_brick(0, 0), 0);
    CHECK_INT(strike(57, 1), 10 + 20);
    int rightmost = 0;
    for (int tick = 0; tick < 4 * SECOND; tick++) {
        idle(1, no_keys);
        rightmost = max_int(rightmost, left_of_brick(7, 2));
    }
    CHECK_INT(rightmost, FIELD_WIDTH - 5);
    CHECK(game->wall.slides[0].patrol.speed < 0);
}

TEST(a_sliding_row_waits_for_a_ball_that_is_in_its_way)
{
    serve_on(SPARE_BRICKS "|\n|.......#\nslide: 3 3 30\n");
    const int left = left_of_brick(7, 2);
    for (int tick = 0; tick < SECOND / 2; tick++) {
        throw_ball(0, left + 6, 2, 6, 1);
        run(1, no_keys);
    }
    CHECK_INT(left_of_brick(7, 2), left + 1);
    idle(4, no_keys);
    CHECK_INT(left_of_brick(7, 2), left + 3);
}

TEST(a_blast_takes_the_bricks_that_are_beside_it_now)
{
    serve_on("|r.r.r.r.r.r.r.r.\n|.......*........\nslide: 2 2 10\n");
    idle(SECOND - 4, no_keys);
    strike(47, 1);
    idle(SECOND / 2, no_keys);
    CHECK_INT(game->bricks[6].kind, 'r');
    CHECK_INT(game->bricks[8].kind, BRICK_NONE);
}

TEST(a_boss_takes_at_most_three_hits_a_second_and_brings_its_wall_down)
{
    serve_on("|\n|\n|\n|\n" SPARE_BRICKS BOSS);
    CHECK_INT(strike(MIDDLE, 1), 100);
    CHECK_INT(strike(MIDDLE, 1), 0);
    CHECK_TEXT(sim.status.gauge.label, "BOSS");
    for (int left = 5; left > 0; left--) {
        CHECK_INT(sim.status.gauge.value, left);
        idle(SECOND / 3, no_keys);
        strike(MIDDLE, 1);
    }
    CHECK(!game->boss.body && game->left.targets == 10);
    run(2 * SECOND, no_keys);
    CHECK_INT(game->stage, STAGE_VICTORY);
    CHECK_INT(sim.status.lives, 3);
}

TEST(a_boss_keeps_its_wounds_when_a_life_is_lost)
{
    serve_on("|.\n" BOSS);
    strike(MIDDLE, 1);
    throw_ball(0, 5, PADDLE_ROW, 10, 1);
    run(2 * SECOND, no_keys);
    CHECK_INT(game->stage, STAGE_SERVE);
    CHECK_INT(game->boss.hits_left, 5);
}

TEST(a_boss_at_half_strength_is_half_as_fast_again)
{
    for (int hits = 4; hits >= 3; hits--) {
        serve_on("|.\n" BOSS "speed: -10\n");
        game->boss.hits_left = hits;
        const int from = body_box(game->boss.body).x;
        idle(2 * SECOND, no_keys);
        CHECK_INT(from - body_box(game->boss.body).x, hits == 4 ? 20 : 30);
    }
}

TEST(a_fireball_falls_where_the_paddle_was_and_burns_it_narrow)
{
    for (int dodges = 0; dodges < 2; dodges++) {
        serve_on("|.\n" BOSS "fire: 2\n");
        idle(25, (struct input){.x = PUSH_FULL});
        idle(2 * SECOND, no_keys);
        CHECK_INT(world_count(&game->world, KIND_BIT(KIND_FIREBALL)), 1);
        idle(10, (struct input){.x = (int8_t)(-dodges * PUSH_FULL)});
        idle(2 * SECOND + SECOND / 2, no_keys);
        CHECK_INT(paddle_width(), dodges ? 11 : 7);
    }
}

TEST(lightning_strikes_a_boss_only_after_four_dry_seconds)
{
    serve_on("|.\n" BOSS);
    while (game->boss.hits_left == 6 && sim.ticks < MINUTE)
        rebound_at(0);
    CHECK_INT(sim.ticks / SECOND, 4);
}
