/* Breakout's bricks, capsules and lightning. */
#include "court.h"

#include "support/files.h"

TEST(a_tough_brick_shows_each_hit)
{
    serve_on(SPARE_BRICKS "|\n|........4\n");
    const char *const faces[] = {"[888]", "[xxx]", "[:::]", "[/\\,]"};
    for (int hit = 0; hit < COUNT_OF(faces); hit++) {
        CHECK_HAS(sim_picture(&sim), faces[hit]);
        CHECK_INT(strike(42, 2), hit == 3 ? 40 : 0);
        idle(FLASH_TICKS, no_keys);
    }
    CHECK_INT(game->left.targets, 10);
}

TEST(a_blast_spreads_through_bombs_and_stone_but_not_steel)
{
    serve_on(SPARE_BRICKS "|\n|......r.%4#\n|.......g.**.c\n");
    strike(47, 3);
    idle(SECOND, no_keys);
    const char *rows = "......r...#....."
                       ".......g....c...";
    for (int i = 0; rows[i]; i++)
        CHECK_INT(game->bricks[2 * 16 + i].kind, rows[i]);
}

TEST(a_blast_that_clears_the_level_wins_back_the_ball)
{
    serve_on("|r***************\n");
    strike(77, 0);
    throw_ball(0, 5, PADDLE_ROW, 10, 1);
    run(SECOND / 4, no_keys);
    CHECK_INT(sim.status.lives, 2);
    run(2 * SECOND, no_keys);
    CHECK_INT(game->stage, STAGE_VICTORY);
    CHECK_INT(sim.status.lives, 3);
}

TEST(every_third_brick_of_a_run_raises_the_multiplier_until_the_ball_is_returned)
{
    serve_on("|rrrrrrrrrrrrrrrr\n|rrrrrrrrrrrrrrrr\n|rrrrrrrrrrrrrrrr\n|rrrrrrrrrrrrrrrr\n");
    for (int i = 0; i < 32; i++) {
        const int worth = i < 16 ? 10 : 30;
        CHECK_INT(strike(2 + i % 16 * 5, 3 - i / 16), worth * min_int(1 + i / 3, 8));
        if (i == 2)
            CHECK_HAS(sim_picture(&sim), " x2 ");
    }
    rebound_at(0);
    CHECK_INT(strike(2, 1), 50);
}

TEST(a_run_belongs_to_one_ball_and_takes_in_the_blasts_that_it_lit)
{
    serve_on("|gggg...**...gggg\n|......r.r.......\n|ggggg......ggggg\n");
    catch_capsule('m');
    strike(37, 0);
    throw_ball(1, breakout_paddle_middle(game), PADDLE_ROW - 1, 6, 1);
    run(SECOND / 4, no_keys);
    CHECK_INT(game->returns, 1);
    CHECK_INT(game->balls[0].run, 4);
    CHECK_INT(game->balls[1].run, 0);
}

TEST(a_ball_sprite_with_nothing_solid_still_plays)
{
    struct sprite_sheet sheet = builtin_sprites(&test_arena, NULL);
    const struct source source = source_of("sprite: breakout-ball\ndecoration: all\nframe:\n|@\n");
    struct problem problem = {0};
    CHECK(sheet_replace(&test_arena, &sheet, &source, &problem));
    struct game_setup setup = sim_setup(breakout(), 1);
    setup.sprites = &sheet;
    start_with(setup);
    run(SECOND, fire);
    CHECK_HAS(sim_picture(&sim), "@");
    CHECK_INT(sim.status.score, 10);
}

TEST(a_piercing_ball_goes_through_all_but_steel)
{
    serve_on(SPARE_BRICKS "|........#\n|........%\n|........4\n");
    catch_capsule('p');
    const struct body *ball = throw_ball(0, 41, 4, 6, -1);
    run(SECOND / 2, no_keys);
    CHECK_INT(game->left.depth, 2);
    CHECK(ball->velocity.y > 0);
}

TEST(stone_stops_a_plain_ball)
{
    serve_on(SPARE_BRICKS "|........%\n");
    CHECK_INT(strike(42, 1), 0);
    CHECK_INT(game->left.depth, 2);
}

TEST(a_brick_drops_its_capsule_and_the_gauge_runs_down)
{
    serve_on(SPARE_BRICKS "|\n|........r\ncapsules:\n|\n|\n|........w\n");
    strike(42, 2);
    CHECK_HAS(sim_picture(&sim), "<W>");
    idle(4 * SECOND, no_keys);
    CHECK_INT(paddle_width(), 17);
    CHECK_TEXT(sim.status.gauge.label, "WIDE");
    idle(sim.status.gauge.value - 1, no_keys);
    CHECK_INT(sim.status.gauge.value, 1);
    idle(SECOND, no_keys);
    CHECK(!sim.status.gauge.label);
    CHECK_INT(paddle_width(), 11);
}

TEST(opposite_capsules_replace_each_other)
{
    serve_on(SPARE_BRICKS);
    catch_capsule('w');
    catch_capsule('n');
    CHECK_INT(paddle_width(), 7);
    catch_capsule('f');
    CHECK_INT(ball_speed(), 31);
    catch_capsule('s');
    CHECK_INT(ball_speed(), 18);
}

TEST(capsules_and_high_scores_give_points_and_lives)
{
    serve_on(SPARE_BRICKS);
    catch_capsule('+');
    CHECK_INT(sim.status.lives, 4);
    CHECK_INT(sim.status.score, 50);
    game->score = 99000;
    catch_capsule('$');
    CHECK_INT(sim.status.score, 99500);
    CHECK_INT(sim.status.lives, 4);
    catch_capsule('$');
    CHECK_INT(sim.status.lives, 5);
}

TEST(a_caught_ball_rides_until_fire)
{
    serve_on(SPARE_BRICKS);
    catch_capsule('c');
    const struct body *ball = throw_ball(0, MIDDLE + 3, PADDLE_ROW - 1, 6, 1);
    run(10, no_keys);
    run(20, (struct input){.x = -PUSH_FULL});
    CHECK_INT(vec_cell(ball->position).x, breakout_paddle_middle(game) + 3);
    run(1, fire);
    CHECK(ball->velocity.x > 0 && ball->velocity.y < 0);
}

TEST(the_laser_fires_by_itself_from_both_ends)
{
    serve_on(SPARE_BRICKS "|.......rrr\n");
    idle(SECOND, fire);
    CHECK_INT(game->left.targets, 13);
    catch_capsule('l');
    idle(SECOND, no_keys);
    CHECK_INT(game->left.targets, 11);
    CHECK_INT(game->bricks[16 + 8].kind, 'r');
}

TEST(the_floor_returns_a_missed_ball)
{
    serve_on(SPARE_BRICKS);
    catch_capsule('_');
    CHECK_HAS(sim_picture(&sim), "~~~===========~~~");
    const struct body *ball = throw_ball(0, 5, PADDLE_ROW, 10, 1);
    run(SECOND / 2, no_keys);
    CHECK_INT(sim.status.lives, 3);
    CHECK(ball->velocity.y < 0);
}

TEST(more_balls_bounce_off_each_other_and_only_the_last_costs_a_life)
{
    serve_on(SPARE_BRICKS);
    catch_capsule('m');
    idle(SECOND / 2, no_keys);
    CHECK_INT(balls_in_play(game), 3);
    const struct body *left = throw_ball(0, 30, 10, 60, -1);
    const struct body *right = throw_ball(1, 36, 10, -60, -1);
    throw_ball(2, 5, PADDLE_ROW, 10, 1);
    run(SECOND / 3, no_keys);
    CHECK(left->velocity.x < 0 && right->velocity.x > 0);
    CHECK_INT(balls_in_play(game), 2);
    CHECK_INT(sim.status.lives, 3);
}

static int ticks_until_lightning(void)
{
    const int from = sim.ticks;
    while (!game->burning && sim.ticks < from + MINUTE)
        rebound_at(0);
    return sim.ticks - from;
}

TEST(a_return_throws_lightning_after_four_dry_seconds_or_one_for_the_last_few_bricks)
{
    serve_on("|r.............rr\n|................\n|g..............g\n");
    CHECK_RANGE(ticks_until_lightning(), 4 * SECOND - 6, 4 * SECOND + 6);
    CHECK_TEXT(sim.status.gauge.label, "ZAP");
    idle(SECOND, no_keys);
    strike(2, 0);
    strike(72, 0);
    CHECK_INT(game->left.targets, 2);
    CHECK_RANGE(ticks_until_lightning(), SECOND / 2, SECOND + 6);
}

TEST(hits_drain_the_lightning_until_overtime)
{
    serve_on(SPARE_BRICKS "|\n|........4\n");
    for (int overtime = 0; overtime < 2; overtime++) {
        idle(35 * SECOND, no_keys);
        game->charge_ticks = 3 * SECOND;
        strike(42, 2);
        CHECK_INT(game->charge_ticks / SECOND, overtime ? 3 : 0);
    }
}

TEST(bricks_that_are_shut_in_do_not_trap_the_player)
{
    serve_on("|rrrrrrrrrrrrrrrr\n|################\n");
    while (sim.status.phase == PHASE_PLAYING && sim.ticks < MINUTE)
        sim_pilot(&sim);
    CHECK_INT(sim.status.phase, PHASE_WON);
    CHECK_INT(sim.status.lives, 3);
}

TEST(a_ball_that_is_shut_in_comes_back)
{
    serve_on(SPARE_BRICKS "|.###\n|.#.#\n|.###\n");
    throw_ball(0, 12, 2, 30, 1);
    run(6 * SECOND, no_keys);
    CHECK(game->balls[0].held);
}

TEST(a_ball_that_achieves_nothing_is_shaken_off_its_path)
{
    serve_on("|\n|\n|################\n|\n|\n|################\n" SPARE_BRICKS);
    throw_ball(0, MIDDLE, 3, 30, 1);
    run(2 * SECOND, no_keys);
    CHECK_INT(game->balls[0].lean, DEGREES(30));
    run(2 * SECOND, no_keys);
    CHECK(game->balls[0].lean != DEGREES(30));
}
