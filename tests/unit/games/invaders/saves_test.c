/* Saves. */
#include "field.h"

#include <string.h>

TEST(invaders_resume_exactly_at_any_tick_of_any_wave)
{
    const struct game *game = game_named("invaders");
    struct rng rng = rng_seeded(1, RNG_PILOT);
    unsigned kinds = 0;
    unsigned stages = 0;
    for (int i = 0; i < 3 * sim_setup(game, 1).levels->count; i++) {
        struct game_setup setup = sim_setup(game, (uint32_t)i);
        setup.level = 1 + i / 3;
        setup.difficulty = (enum difficulty)(i % 3);
        setup.options[0].number = i % 2;
        struct sim sim = sim_start(game, setup);
        while (sim.status.phase == PHASE_PLAYING && sim.ticks < 45 * TICKS_PER_SECOND) {
            for (enum kind kind = 0; kind < KINDS; kind++)
                kinds |= count_of(&sim, kind) ? KIND_BIT(kind) : 0;
            stages |= 1U << battle_of(&sim)->stage;
            sim_check_resuming(&sim, rng_between(&rng, 1, 120), &rng);
        }
    }
    CHECK_INT(kinds, KIND_BIT(KINDS) - 1);
    CHECK_INT(stages, (1 << STAGE_OVER) - 1);
}

TEST(invaders_resume_with_the_same_picture_and_no_wait)
{
    struct sim sim = begin(NULL, 8);
    while (sim.ticks < 400 || !count_of(&sim, SHOT) || !count_of(&sim, BOMB))
        sim_pilot(&sim);
    effects_init(&battle_of(&sim)->effects, 1);
    struct sim resumed = sim_resume(&sim);
    for (int rows = FIELD_HEIGHT; rows <= 2 * FIELD_HEIGHT; rows += FIELD_HEIGHT) {
        const struct view views[] = {sim_zoomed(&resumed, 200, rows), sim_zoomed(&sim, 200, rows)};
        CHECK_TEXT(canvas_as_text(&views[0].canvas), canvas_as_text(&views[1].canvas));
    }
    CHECK_INT(battle_of(&resumed)->stage, STAGE_FIGHT);
}

TEST(invaders_keep_their_trigger_in_the_save)
{
    struct sim sim = begin(NULL, 1);
    battle_of(&sim)->fires_itself = true;
    const struct sim resumed = sim_resume(&sim);
    CHECK(battle_of(&resumed)->fires_itself && !resumed.setup.options[0].number);
}

TEST(invaders_saved_in_format_1_keep_every_line_and_get_a_second_with_no_bomb)
{
    const char *file = file_text("tests/fixtures/format-1/invaders.save");
    const char *first = strstr(file, "fire:");
    const char *board =
        arena_printf(&test_arena, "%.*s", (int)(strstr(file, "end:") - first), first);
    const struct source source = source_of(board);
    struct resume resume = {.score = 100, .lives = 3};
    CHECK(document_read(&test_arena, &source, &resume.board, NULL));
    struct game_setup setup = sim_setup(game_named("invaders"), 1);
    setup.resume = &resume;
    struct sim sim = sim_start(game_named("invaders"), setup);
    const char *saved = sim_saved_text(&sim);
    for (const char *line = board; *line; line = strchr(line, '\n') + 1)
        CHECK_HAS(saved, arena_printf(&test_arena, "%.*s\n", (int)strcspn(line, "\n"), line));
    CHECK_INT(battle_of(&sim)->alive, 49);
    WAIT_UNTIL(&sim, count_of(&sim, BOMB));
    CHECK_INT(sim.ticks, TICKS_PER_SECOND);
}

TEST(invaders_resume_with_the_count_of_shots_and_of_turns)
{
    struct sim sim = begin(QUIET "group:\n|1 1\nrange: 1 4\ndescent: 9\n", 1);
    shoot_and_wait(&sim);
    const int turns = battle_of(&sim)->groups[0].turns;
    CHECK(turns > 0);
    const struct sim resumed = sim_resume(&sim);
    CHECK_INT(battle_of(&resumed)->cannons[0].shots, 1);
    CHECK_INT(battle_of(&resumed)->groups[0].turns, turns);
}

/* What is wrong with a save of two aliens, a column apart, with these lines before and after. */
static const char *save_problem(const char *head, const char *march)
{
    const struct game *game = game_named("invaders");
    const struct source source =
        source_of(arena_printf(&test_arena, "cover:\n|\n%s\ngroup:\n|1 1\n%s\n", head, march));
    struct resume resume = {.lives = 1};
    struct problem problem = {0};
    CHECK(document_read(&test_arena, &source, &resume.board, &problem));
    struct game_setup setup = sim_setup(game, 1);
    setup.resume = &resume;
    return game->start(&test_arena, &setup, &problem)
               ? ""
               : arena_printf(&test_arena, "%s", problem.message);
}

TEST(invaders_are_not_resumed_outside_the_field_or_about_to_leave_it)
{
    CHECK_TEXT(save_problem("", "shift: 0 0\nstep: 1 0"), "");
    CHECK_TEXT(save_problem("", "shift: 68 0\nstep: 1 0\nstepped: 2"), "");
    CHECK_HAS(save_problem("", "shift: 0 0\nstep: -1 0"), "outside the field");
    CHECK_HAS(save_problem("", "shift: 69 0\nstep: 1 0\nstepped: 1"), "outside the field");
    CHECK_HAS(save_problem("", "shift: 0 -1\nstep: 0 0"), "outside the field");
    CHECK_HAS(save_problem("", "shift: 0 18\nstep: 0 0"), "landed already");
}

TEST(invaders_resumed_after_a_landing_end_with_that_landing)
{
    struct sim sim = begin(QUIET "group:\n|1 1\nrange: 1 4\n", 1);
    while (sim.status.lives > 0)
        sim_tick(&sim, idle);
    struct sim resumed = sim_resume(&sim);
    wait_ticks(&resumed, WRECK_TICKS);
    CHECK_INT(resumed.status.phase, PHASE_LOST);
    CHECK_HAS(resumed.status.outcome, "landed");
}

TEST(invaders_are_not_resumed_with_what_could_not_be)
{
    static const char *const cases[][2] = {
        {"flying: 5 0 65536 65536 0 8000 1", ""},
        {"flying: 5 9 65536 65536 0 8000 1", "cannot fly"}, /* no such bomb */
        {"flying: 5 0 65536 65536 0 0 1", "cannot fly"},    /* it would hang for ever */
        {"flying: 6 0 65536 65536 0 9 1", "cannot fly"},    /* a shot that falls */
        {"flying: 7 0 65536 65536 0 9 1", "cannot fly"},    /* a diver of no kind */
        {"flying: 2 0 65536 65536 0 9 1", "number 1 of 'flying:'"},
        {"flying: 4 0 0 0 9 0 1\nflying: 4 0 0 0 9 0 1", "one too many"},
        {"flying: 6 100 65536 65536 0 -8000 1", "cannot fly"}, /* no second player fired it */
        {"cannon: 1\ncannon: 2", "at most 1 of 'cannon:'"},
        {"weapon: 4 0 0", "number 1 of 'weapon:'"},
        {"stage: 2 0 0 1", "landed already"},
        {"ship: 78 1 1 0 0 1\nmothership:\n|#@#", "left the field"},
        {"ship: 9 19 1 0 0 1\nmothership:\n|#@#", "landed already"},
        {"ship: 9 1 0 0 0 1\nmothership:\n|#@#", "no heading"},
        {"ship: 9 1 1 0 0 0\nmothership:\n|#@#", "miscounted"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *problem = save_problem(cases[i][0], "shift: 0 0\nstep: 1 0");
        CHECK_HAS(problem, cases[i][1]);
        CHECK_INT(!*problem, !*cases[i][1]);
    }
}

/* Each is resumed under other names and another seed, which must make no difference. */
static void check_resuming_together(struct sim *sim, int ticks, struct rng *rng)
{
    sim->setup.seed = rng_next(rng);
    sim->setup.names[0] = rng_percent(rng, 50) ? "another" : NULL;
    struct sim resumed = sim_resume(sim);
    struct input slips[PLAYERS_MAX] = {0};
    const int slipping = rng_between(rng, 0, 3);
    for (; ticks > 0 && sim->status.phase == PHASE_PLAYING; ticks--) {
        struct input inputs[PLAYERS_MAX] = {0};
        for (int seat = 0; seat < sim->setup.players; seat++) {
            input_wander(&slips[seat], rng);
            inputs[seat] = seat == slipping ? slips[seat] : invaders_autopilot(sim->state, seat);
        }
        sim_tick_all(sim, inputs);
        sim_tick_all(&resumed, inputs);
    }
    CHECK_TEXT(sim_saved_text(&resumed), sim_saved_text(sim));
    CHECK_INT(resumed.status.score, sim->status.score);
    CHECK_INT(resumed.status.lives, sim->status.lives);
    for (int i = 0; i < STATISTICS_MAX; i++)
        CHECK_INT(resumed.status.statistics[i].value, sim->status.statistics[i].value);
}

TEST(invaders_resume_exactly_with_two_players_and_with_every_twist)
{
    struct rng rng = rng_seeded(2, RNG_PILOT);
    for (int i = 0; i < 24; i++) {
        struct game_setup setup = setup_of(NULL, 1 + i / 2);
        setup.players = 1 + i % 2;
        setup.twist = setup.players == 1 ? 1 + i % TWISTS_MAX : i / 6;
        struct sim sim = begin_with(setup);
        while (sim.status.phase == PHASE_PLAYING && sim.ticks < 40 * TICKS_PER_SECOND)
            check_resuming_together(&sim, rng_between(&rng, 1, 150), &rng);
    }
}
