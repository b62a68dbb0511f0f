/* Breakout's rules. The tests put the ball where they need it, so they see the game's state. */
#include "support/check.h"
#include "support/files.h"
#include "support/trial.h"

#include "../../src/games/breakout/breakout.h"

#include <stdlib.h>
#include <string.h>

enum { SECOND = TICKS_PER_SECOND, MINUTE = 60 * SECOND, MIDDLE = FIELD_WIDTH / 2 };

static const struct input no_keys = {0};
static const struct input fire = {.pressed = BUTTON_FIRE, .firing = true};

/* Enough targets to keep a level going, and the lightning slow, away from where tests play. */
#define SPARE_BRICKS "|ggggg......ggggg\n"

static struct trial trial;
static struct breakout *game;

static void start_with(struct game_setup setup)
{
    trial = trial_start(game_named("breakout"), setup);
    game = trial.state;
}

static void start_level(int level, uint32_t seed)
{
    struct game_setup setup = trial_setup(game_named("breakout"), seed);
    setup.level = level;
    start_with(setup);
}

/* Serves in a level with these rows of bricks, and no capsules by chance. */
static void serve_on(const char *rows)
{
    const struct game *breakout = game_named("breakout");
    struct game_setup setup = trial_setup(breakout, 1);
    setup.levels =
        trial_levels(breakout, arena_printf(&test_arena, "level: A\ndrops: 0\nbricks:\n%s", rows));
    start_with(setup);
    trial_tick(&trial, fire);
}

static void run(int ticks, struct input input)
{
    while (ticks-- > 0)
        trial_tick(&trial, input);
}

static struct body *throw_ball(int index, int x, int y, int degrees, int rise)
{
    struct ball *ball = &game->balls[index];
    ball->lean = DEGREES(abs(degrees));
    ball->body->position = vec_at(x, y);
    ball->body->velocity = (struct vec){degrees < 0 ? -1 : 1, rise};
    return ball->body;
}

/* Runs with the first ball kept out of the way. */
static void idle(int ticks, struct input input)
{
    while (ticks-- > 0) {
        throw_ball(0, 5, 12, 10, -1);
        game->balls[0].idle = 0;
        game->charge_ticks = 0;
        trial_tick(&trial, input);
    }
}

/* Sends the ball up into the cell from just below, and returns the points that it earned. */
static int strike(int x, int y)
{
    const int before = trial.status.score;
    throw_ball(0, x, y + 1, 6, -1);
    run(6, no_keys);
    return trial.status.score - before;
}

/* Drops the ball on the paddle, and returns the degrees right of upright at which it leaves. */
static int rebound_at(int offset)
{
    const int from = offset < 0 ? -6 : 6;
    const struct body *ball =
        throw_ball(0, breakout_paddle_middle(game) + offset, PADDLE_ROW - 1, from, 1);
    run(6, no_keys);
    CHECK(ball->velocity.y < 0);
    return angle_between(-ANGLE_TURN / 4, vec_heading(ball->velocity)) * 360 / ANGLE_TURN;
}

static int ball_speed(void)
{
    trial_tick(&trial, no_keys);
    return (vec_length(game->balls[0].body->velocity) * SECOND + FIXED_ONE / 2) / FIXED_ONE;
}

static void catch_capsule(char letter)
{
    breakout_capsule_drop(game, letter,
                          (struct rect){breakout_paddle_middle(game), PADDLE_ROW - 1, 1, 1});
    idle(SECOND / 2, no_keys);
}

static int paddle_width(void)
{
    return game->paddle.body->shape->width;
}

static int balls(void)
{
    return world_count(&game->world, KIND_BIT(KIND_BALL));
}

TEST(the_ball_waits_on_the_paddle_until_fire)
{
    start_level(1, 1);
    run(10, (struct input){.x = PUSH_FULL});
    run(10 * SECOND, no_keys);
    CHECK_HAS(trial_picture(&trial), "O\n                                           ===========\n");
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
    CHECK_HAS(trial_picture(&trial), "...-----'''");
    CHECK_RANGE(rebound_at(0), -15, -11);
    idle(5, (struct input){.pressed = BUTTON_DOWN});
    CHECK_HAS(trial_picture(&trial), "\"\"''---..__");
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
    CHECK_INT(trial.status.lives, 2);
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
        CHECK_INT(trial.status.phase, PHASE_PLAYING);
        throw_ball(0, 5, PADDLE_ROW, 10, 1);
        while (!(trial.status.events & EVENT_LOSS) && trial.ticks < MINUTE)
            run(1, no_keys);
        CHECK_INT(trial.status.lives, lives);
        run(2 * SECOND, no_keys);
        run(1, fire);
    }
    CHECK_INT(trial.status.phase, PHASE_LOST);
}

TEST(a_tough_brick_shows_each_hit)
{
    serve_on(SPARE_BRICKS "|\n|........4\n");
    const char *const faces[] = {"[888]", "[xxx]", "[:::]", "[/\\,]"};
    for (int hit = 0; hit < COUNT_OF(faces); hit++) {
        CHECK_HAS(trial_picture(&trial), faces[hit]);
        CHECK_INT(strike(42, 2), hit == 3 ? 40 : 0);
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

TEST(a_blast_that_clears_the_level_forgives_a_miss)
{
    serve_on("|r***************\n");
    strike(77, 0);
    throw_ball(0, 5, PADDLE_ROW, 10, 1);
    run(2 * SECOND, no_keys);
    CHECK_INT(game->stage, STAGE_VICTORY);
    CHECK_INT(trial.status.lives, 3);
}

TEST(a_ball_sprite_with_nothing_solid_still_plays)
{
    struct sprite_sheet sheet = builtin_sprites(&test_arena);
    const struct source source = source_of("sprite: breakout-ball\ndecoration: all\nframe:\n|@\n");
    struct problem problem;
    CHECK(sheet_replace(&test_arena, &sheet, &source, &problem));
    struct game_setup setup = trial_setup(game_named("breakout"), 1);
    setup.sprites = &sheet;
    start_with(setup);
    run(3 * SECOND / 2, fire);
    CHECK_HAS(trial_picture(&trial), "@");
    CHECK_INT(trial.status.score, 10);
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
    CHECK_HAS(trial_picture(&trial), "<W>");
    idle(4 * SECOND, no_keys);
    CHECK_INT(paddle_width(), 17);
    CHECK_TEXT(trial.status.gauge.label, "WIDE");
    idle(trial.status.gauge.value - 1, no_keys);
    CHECK_INT(trial.status.gauge.value, 1);
    idle(SECOND, no_keys);
    CHECK(!trial.status.gauge.label);
    CHECK_INT(paddle_width(), 11);
}

TEST(opposite_capsules_replace_each_other)
{
    serve_on(SPARE_BRICKS);
    catch_capsule('w');
    catch_capsule('n');
    CHECK_INT(paddle_width(), 7);
    catch_capsule('f');
    CHECK_INT(ball_speed(), 25);
    catch_capsule('s');
    CHECK_INT(ball_speed(), 14);
}

TEST(capsules_and_high_scores_give_points_and_lives)
{
    serve_on(SPARE_BRICKS);
    catch_capsule('+');
    CHECK_INT(trial.status.lives, 4);
    for (int i = 0; i < 19; i++)
        catch_capsule('$');
    CHECK_INT(trial.status.score, 50 + 19 * 500);
    CHECK_INT(trial.status.lives, 4);
    catch_capsule('$');
    CHECK_INT(trial.status.lives, 5);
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

TEST(the_laser_fires_from_both_ends)
{
    serve_on(SPARE_BRICKS "|.......rrr\n");
    idle(SECOND, fire);
    CHECK_INT(game->left.targets, 13);
    catch_capsule('l');
    idle(1, fire);
    idle(SECOND, no_keys);
    CHECK_INT(game->left.targets, 11);
    CHECK_INT(game->bricks[16 + 8].kind, 'r');
}

TEST(the_floor_returns_a_missed_ball)
{
    serve_on(SPARE_BRICKS);
    catch_capsule('_');
    CHECK_HAS(trial_picture(&trial), "~~~===========~~~");
    const struct body *ball = throw_ball(0, 5, PADDLE_ROW, 10, 1);
    run(SECOND / 2, no_keys);
    CHECK_INT(trial.status.lives, 3);
    CHECK(ball->velocity.y < 0);
}

TEST(more_balls_bounce_off_each_other_and_only_the_last_costs_a_life)
{
    serve_on(SPARE_BRICKS);
    catch_capsule('m');
    idle(SECOND / 2, no_keys);
    CHECK_INT(balls(), 3);
    const struct body *left = throw_ball(0, 30, 10, 60, -1);
    const struct body *right = throw_ball(1, 36, 10, -60, -1);
    throw_ball(2, 5, PADDLE_ROW, 10, 1);
    run(SECOND / 3, no_keys);
    CHECK(left->velocity.x < 0 && right->velocity.x > 0);
    CHECK_INT(balls(), 2);
    CHECK_INT(trial.status.lives, 3);
}

TEST(lightning_comes_sooner_for_the_last_few_bricks)
{
    for (int many = 0; many < 2; many++) {
        serve_on(many ? SPARE_BRICKS : "|r..............r\n");
        while (trial.status.score == 0 && trial.ticks < MINUTE)
            rebound_at(0);
        CHECK_INT(trial.ticks / SECOND, many ? 11 : 3);
        CHECK_TEXT(trial.status.gauge.label, "ZAP");
    }
}

TEST(hits_drain_the_lightning_until_overtime)
{
    serve_on(SPARE_BRICKS "|\n|........4\n");
    for (int overtime = 0; overtime < 2; overtime++) {
        idle(MINUTE + MINUTE / 2, no_keys);
        game->charge_ticks = 3 * SECOND;
        strike(42, 2);
        CHECK_INT(game->charge_ticks / SECOND, overtime ? 3 : 0);
    }
}

TEST(bricks_that_are_shut_in_do_not_trap_the_player)
{
    serve_on("|rrrrrrrrrrrrrrrr\n|################\n");
    while (trial.status.phase == PHASE_PLAYING && trial.ticks < MINUTE / 2)
        trial_pilot(&trial);
    CHECK_INT(trial.status.phase, PHASE_WON);
    CHECK_INT(trial.status.lives, 3);
}

TEST(a_ball_that_is_shut_in_comes_back)
{
    serve_on(SPARE_BRICKS "|.###\n|.#.#\n|.###\n");
    throw_ball(0, 12, 2, 30, 1);
    run(12 * SECOND, no_keys);
    CHECK(game->balls[0].held);
}

TEST(a_ball_that_achieves_nothing_is_shaken_off_its_path)
{
    serve_on("|\n|\n|################\n|\n|\n|################\n" SPARE_BRICKS);
    throw_ball(0, MIDDLE, 3, 30, 1);
    run(3 * SECOND, no_keys);
    CHECK_INT(game->balls[0].lean, DEGREES(30));
    run(2 * SECOND, no_keys);
    CHECK(game->balls[0].lean != DEGREES(30));
}

TEST(difficulty_sets_the_lives_and_the_speed)
{
    const int lives[] = {5, 3, 3};
    const int speeds[] = {16, 20, 24};
    struct game_setup setup = trial_setup(game_named("breakout"), 1);
    for (setup.difficulty = DIFFICULTY_EASY; setup.difficulty <= DIFFICULTY_HARD;
         setup.difficulty++) {
        start_with(setup);
        run(1, fire);
        CHECK_INT(trial.status.lives, lives[setup.difficulty]);
        CHECK_INT(ball_speed(), speeds[setup.difficulty]);
    }
}

TEST(the_last_level_ends_in_victory)
{
    start_level(trial_setup(game_named("breakout"), 1).levels->count, 1);
    while (game->stage != STAGE_VICTORY && trial.ticks < 10 * MINUTE)
        trial_pilot(&trial);
    run(SECOND, no_keys);
    CHECK_HAS(trial_picture(&trial), "######");
    CHECK_INT(trial.status.phase, PHASE_PLAYING);
    run(4 * SECOND, no_keys);
    CHECK_INT(trial.status.phase, PHASE_WON);
}

TEST(the_autopilot_clears_every_level_and_none_drags_at_the_end)
{
    for (uint32_t seed = 1; seed <= 3; seed++) {
        start_level(1, seed);
        for (int level = 1; level <= game->levels->count; level++) {
            const int deadline = trial.ticks + 5 * MINUTE;
            int tail_ticks = 0;
            for (; trial.status.level == level && trial.status.phase == PHASE_PLAYING;
                 trial_pilot(&trial)) {
                tail_ticks += game->stage == STAGE_RALLY && game->left.targets <= 3;
                CHECK_THAT(trial.ticks < deadline && tail_ticks < 25 * SECOND,
                           "level %d drags on seed %u", level, seed);
            }
        }
        CHECK_INT(trial.status.phase, PHASE_WON);
    }
}
