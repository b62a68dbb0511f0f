/* Whole climbs: for hours, and by modelled players. */
#include "stage.h"

#include "support/model.h"

#include <string.h>

enum { MINUTE = 60 * TICKS_PER_SECOND };

TEST(two_hours_of_climbing_overflow_nothing_and_take_no_memory)
{
    struct arena arena = {0};
    const struct game_setup setup = sim_setup(&jump_game, 3);
    struct climb *climb = jump_game.start(&arena, &setup, NULL);
    const size_t size = arena_size(&arena);
    struct sim sim = {.game = &jump_game,
                      .state = climb,
                      .canvas = canvas_new(&test_arena, FIELD_WIDTH, FIELD_HEIGHT)};
    for (int tick = 0; tick < 120 * MINUTE; tick++) {
        jump_tick(climb, (struct input[PLAYERS_MAX]){jump_autopilot(climb, 0)});
        if (tick % MINUTE == 0) {
            sim_draw(&sim, &sim.canvas);
            CHECK(!jump_game.broken_rule(climb));
        }
    }
    CHECK(!climb->fallen_ticks && climb->level > 100);
    CHECK_RANGE(climb->score / POINTS_PER_ROW, 32768, 100000);
    CHECK(arena_size(&arena) == size);
    arena_clear(&arena);
}

TEST(the_counters_stop_at_their_tops_and_the_climb_goes_on)
{
    struct game_setup setup = sim_setup(&jump_game, 1);
    setup.levels = sim_levels(&jump_game, "zone: Short\nheight: 60\nscenery:\nframe:\n|o\n");
    setup.level = LEVEL_MAX - 1;
    struct sim sim = sim_start(&jump_game, setup);
    climb_of(&sim)->screens = SCREENS_MAX - 2;
    for (; sim.ticks < MINUTE; sim_pilot(&sim))
        sim_draw(&sim, &sim.canvas);
    CHECK_INT(sim.status.phase, PHASE_PLAYING);
    CHECK_INT(sim_resume(&sim).status.level, LEVEL_MAX);
    CHECK_INT(sim.status.score, SCORE_MAX / POINTS_PER_ROW * POINTS_PER_ROW);
}

static uint32_t kinds_seen(int level, uint32_t seed, int ticks)
{
    struct game_setup setup = sim_setup(&jump_game, seed);
    setup.level = level;
    struct sim sim = sim_start(&jump_game, setup);
    uint32_t kinds = 0;
    for (; sim.ticks <= ticks; sim_pilot(&sim)) {
        const struct body *body;
        for (int i = 0; (body = world_next(&climb_of(&sim)->world, THINGS, &i));)
            if (jump_storey_at(climb_of(&sim), row_of(body)).level == level)
                kinds |= KIND_BIT(body->kind);
    }
    return kinds & ~KIND_BIT(SHOT);
}

TEST(each_zone_brings_one_new_thing_and_shows_it_at_once)
{
    enum { SEEDS = 10 };
    static const enum kind news[] = {PUFF, JET_PACK, MOVER, JELLY, BOOSTER, CRUMBLER, URCHIN};
    uint32_t known = KIND_BIT(FLOOR) | KIND_BIT(PLATFORM) | KIND_BIT(SPRING) | KIND_BIT(NUCLEUS);
    CHECK_INT(kinds_seen(1, 1, MINUTE / 4) | kinds_seen(1, 2, MINUTE / 4), known);
    for (int i = 0; i < COUNT_OF(news); i++) {
        int shown = 0;
        for (uint32_t seed = 1; seed <= SEEDS; seed++)
            shown += (kinds_seen(i + 2, seed, 0) & KIND_BIT(news[i])) != 0;
        CHECK_RANGE(shown, SEEDS - 2, SEEDS);
        known |= KIND_BIT(news[i]);
        CHECK_INT(kinds_seen(i + 2, 1, MINUTE / 4) & ~known, 0);
    }
}

TEST(a_swarm_and_thin_air_fill_the_first_sky)
{
    for (uint32_t seed = 1; seed <= 10; seed++) {
        struct game_setup setup = sim_setup(&jump_game, seed);
        setup.twist = TWIST_SWARM;
        struct sim sim = sim_start(&jump_game, setup);
        CHECK_RANGE(world_count(&climb_of(&sim)->world, KIND_BIT(JELLY)), 2, 8);
        setup.twist = TWIST_PUFFS;
        sim = sim_start(&jump_game, setup);
        CHECK_INT(world_count(&climb_of(&sim)->world, KIND_BIT(PLATFORM)), 0);
    }
}

static int ticks_to_leave(struct sim *sim)
{
    const int from = sim->ticks;
    for (const int level = sim->status.level; sim->status.level == level; sim_pilot(sim))
        CHECK_INT(sim->status.phase, PHASE_PLAYING);
    return sim->ticks - from;
}

TEST(a_zone_takes_about_as_long_from_a_start_there_as_from_below_and_less_than_its_par)
{
    enum { RUNS = 8, ZONES = 8 };
    int climbed[ZONES] = {0};
    int started[ZONES] = {0};
    struct game_setup setup = sim_setup(&jump_game, 1);
    for (setup.seed = 1; setup.seed <= RUNS; setup.seed++) {
        setup.level = 1;
        struct sim whole = sim_start(&jump_game, setup);
        for (; setup.level <= ZONES; setup.level++) {
            struct sim part = sim_start(&jump_game, setup);
            started[setup.level - 1] += ticks_to_leave(&part);
            climbed[setup.level - 1] += ticks_to_leave(&whole);
        }
    }
    for (int i = 0; i < ZONES; i++) {
        const int par = setup.levels->levels[i].par_seconds * TICKS_PER_SECOND;
        CHECK_RANGE(100 * started[i] / climbed[i], 85, 120);
        CHECK_RANGE(100 * par * RUNS / started[i], 110, 160);
    }
}

static int width_in(int level, enum difficulty difficulty)
{
    struct game_setup setup = sim_setup(&jump_game, 1);
    setup.level = level;
    setup.difficulty = difficulty;
    const struct sim sim = sim_start(&jump_game, setup);
    return jump_terrain(climb_of(&sim), jump_storey_at(climb_of(&sim), GROUND_ROW), GROUND_ROW)
        .width;
}

TEST(platforms_narrow_with_the_difficulty_and_after_the_last_zone)
{
    CHECK_INT(width_in(1, DIFFICULTY_EASY), width_in(1, DIFFICULTY_NORMAL) + 2);
    CHECK_INT(width_in(1, DIFFICULTY_HARD), width_in(1, DIFFICULTY_NORMAL) - 2);
    CHECK_INT(width_in(9, DIFFICULTY_NORMAL), width_in(8, DIFFICULTY_NORMAL) - 1);
    CHECK_INT(width_in(900, DIFFICULTY_EASY), WIDTH_MIN);
}

TEST(one_key_starts_the_next_run_within_a_second_of_the_fall)
{
    struct headless headless = headless_open("jump --seed 2");
    headless_press(&headless, ' ');
    while (!strstr(headless_text(&headless), "Aaaah")) {
        CHECK(headless.ticks < 5 * MINUTE);
        headless_press(&headless, KEYCODE_RIGHT);
        headless_run(&headless, 2);
    }
    headless_run(&headless, TICKS_PER_SECOND / 2);
    CHECK_HAS(headless_text(&headless), "GAME OVER");
    headless_press(&headless, ' ');
    headless_run(&headless, TICKS_PER_SECOND / 4);
    CHECK_HAS(headless_text(&headless), "Launch Pad");
    CHECK_RANGE(headless_number(&headless, "SCORE"), 10, 70);
}

static int mean_seconds(enum rank rank)
{
    enum { RUNS = 40 };
    int ticks = 0;
    for (int seed = 1; seed <= RUNS; seed++)
        ticks += model_play((struct outing){.game = &jump_game,
                                            .setup = sim_setup(&jump_game, (uint32_t)seed),
                                            .rank = rank,
                                            .most_ticks = 20 * MINUTE})
                     .ticks;
    return ticks / RUNS / TICKS_PER_SECOND;
}

TEST(a_modelled_beginner_lasts_about_a_minute_and_an_expert_five)
{
    const int beginner = mean_seconds(BEGINNER);
    const int expert = mean_seconds(EXPERT);
    CHECK_RANGE(beginner, 45, 105);
    CHECK_RANGE(expert, 220, 420);
    CHECK_RANGE(mean_seconds(REGULAR), beginner * 3 / 2, expert * 9 / 10);
}
