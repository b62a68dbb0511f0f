/* Zone files and saves. */
#include "stage.h"

#include "support/files.h"

#include <string.h>

TEST(a_bad_zone_is_refused_at_its_line)
{
    static const char *const cases[][2] = {
        {"height: 100\n", "1:1: expected 'zone:' first"},
        {"zone: A\nheight: 59\n", "2:9: 'height:' takes 1 whole number from 60 to 10000"},
        {"zone: A\nrise: 3 7\n", "2:9: 'rise:' takes 2 whole numbers from 3 to 6"},
        {"zone: A\nrise: 5 4\n", "2:7: 'rise:' takes the least rows first"},
        {"zone: A\nwidth: 4\n", "2:8: 'width:'"},
        {"zone: A\nstride: 101\n", "2:9: 'stride:'"},
        {"zone: A\nurchins: -1\n", "2:10: 'urchins:'"},
        {"zone: A\ncolor: mauve\n", "2:8: 'color:' cannot be 'mauve'"},
        {"zone: A\nspring: 5\n", "2:1: unknown key 'spring'"},
        {"zone: A\nhint: This hint goes on and on, until it is too long for the floor's bar\n",
         "2:1: a hint has at most 60 columns"},
        {"zone: A\nscenery: B\n", "2:1: 'frame:' is missing"},
        {"zone: A\nscenery: B\nrise: 201\nframe:\n|o\n", "3:7: 'rise:'"},
        {"zone: A\nscenery: B\nframe:\n|o\nstars: 5\n",
         "5:1: 'stars:' belongs before the zone's first 'scenery:'"},
        {"zone: A\nframe:\n|o\n", "2:1: 'frame:' belongs under a 'scenery:'"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        CHECK_HAS(sim_level_problem(&jump_game, cases[i][0]), cases[i][1]);
    struct writer many = {.arena = &test_arena};
    writer_printf(&many, "zone: A\n");
    for (int i = 0; i <= SCENERY_MAX; i++)
        writer_printf(&many, "scenery:\nframe:\n|o\n");
    CHECK_TEXT(sim_level_problem(&jump_game, many.text),
               "74:1: a zone has at most 24 pieces of scenery");
}

TEST(an_author_is_told_of_every_mistake_and_of_no_echo)
{
    CHECK_TEXT(sim_level_findings(&jump_game, "zone: A\nheight: tall\nrise: 5 4\nwidth: 2\n"
                                              "scenery: B\nscenery: C\nrise: 300\nwindow: Tiny\n"
                                              "frame:\n|o\n"),
               "2:9: 'height:' takes 1 whole number from 60 to 10000, not 'tall'\n"
               "3:7: 'rise:' takes the least rows first\n"
               "4:8: 'width:' takes 1 whole number from 5 to 20, not '2'\n"
               "5:1: 'frame:' is missing\n"
               "8:9: 'window:' cannot be 'Tiny'; expected any, small, large or map\n");
}

TEST(an_author_is_warned_of_what_will_not_show)
{
    CHECK_TEXT(sim_level_findings(&jump_game, "zone: Eighteen  columns!\nhint: up\nheight: 60\n"
                                              "spacing: 120\nmoving: 100\nsprings: 5\nnuclei: 5\n"
                                              "scenery:\nframe:\n|o\n"),
               "1:7: warning: the floor shows only 17 columns of this title\n"
               "6:1: warning: 'moving: 100' leaves no room for 'springs:'\n"
               "8:1: warning: this piece never appears: 'spacing:' is too wide for the zone's "
               "height\n");
}

TEST(a_zone_shows_its_title_its_hint_and_the_scenery_for_the_window)
{
    struct game_setup setup = sim_setup(&jump_game, 1);
    setup.levels = sim_levels(&jump_game, "zone: Yard\nhint: mind the gnome\nstars: 0\n"
                                          "scenery:\nwindow: small\ncolumn: 10\nframe:\n|gnome\n"
                                          "scenery:\nwindow: large\ncolumn: 10\nframe:\n|GNOME\n"
                                          "scenery:\nwindow: map\ncolumn: 30\nframe:\n|GNOME\n");
    struct sim sim = empty_sky(setup);
    CHECK_HAS(sim_picture(&sim), "Yard: mind the gnome");
    CHECK_LACKS(sim_picture(&sim), "GNOME");
    CHECK_HAS(sim_picture(&sim), "\n        gnome  ");
    const struct view large = sim_zoomed(&sim, 160, 44);
    CHECK_INT(canvas_find(&large.canvas, "GNOME").y, 41);
}

TEST(a_saved_climb_goes_on_as_it_would_have_in_every_zone_whatever_the_rivals_and_the_seed)
{
    struct rng rng = rng_seeded(1, RNG_PILOT);
    for (int i = 0; i < 3 * 9; i++) {
        struct game_setup setup = sim_setup(&jump_game, (uint32_t)i);
        setup.difficulty = (enum difficulty)(i % 3);
        setup.level = 1 + i / 3;
        setup.twist = i % (TWISTS_MAX + 1);
        setup.rivals = (const struct rival[]){{"ann", 900, false}, {"me", 300, true}};
        setup.rival_count = 2;
        struct sim sim = sim_start(&jump_game, setup);
        sim.setup.rival_count = 0; /* as for a watcher */
        sim.setup.seed++;
        while (sim.ticks < 1500 && sim.status.phase == PHASE_PLAYING)
            sim_check_resuming(&sim, rng_between(&rng, 1, 100), &rng);
    }
}

TEST(a_climb_that_was_left_as_it_fell_is_still_lost)
{
    struct sim sim = usual_sky();
    jump_bounce(climb_of(&sim), GROUND_ROW - 15, JUMP_ROWS);
    play_until(&sim, EVENT_LOSS);
    struct sim resumed = sim_resume(&sim);
    while (resumed.ticks < ENDING_TICKS)
        sim_tick(&resumed, idle);
    CHECK_INT(resumed.status.phase, PHASE_LOST);
    CHECK_HAS(resumed.status.outcome, "short of");
}

/* Starts from a board, and plays a little if that is accepted. Returns the problem, or "". */
static const char *resuming(const char *board)
{
    struct resume resume = {.lives = -1};
    const struct source source = source_of(board);
    struct problem problem = {0};
    CHECK(document_read(&test_arena, &source, &resume.board, &problem));
    struct game_setup setup = sim_setup(&jump_game, 1);
    setup.resume = &resume;
    struct arena arena = {0};
    const bool is_good = jump_game.start(&arena, &setup, &problem);
    arena_clear(&arena);
    if (!is_good)
        return arena_printf(&test_arena, "%d: %s", problem.line, problem.message);
    struct sim sim = sim_start(&jump_game, setup);
    for (; sim.ticks < 90; sim_pilot(&sim))
        if (sim.ticks % 45 == 0)
            sim_draw(&sim, &sim.canvas);
    return "";
}

TEST(a_damaged_save_is_refused_at_its_line)
{
    const char *head = "climb: 4325376 0 87 1 0 0\nalien: 0 5000000 0 0 0 0 0 0 0 0 0 0\n";
    CHECK_TEXT(resuming(""), "1: 'climb:' is missing");
    CHECK_TEXT(resuming(head), "1: there is no path to climb");
    const char *path = arena_printf(&test_arena, "%sthing: 0 9 0 5300000 0 0 1 0 0 0 0\n", head);
    CHECK_TEXT(resuming(path), "");
    CHECK_TEXT(resuming("climb: 4325376 0 44 1 0 0\nalien: 0 5000000 0 0 0 0 0 0 0 0 0 0\n"
                        "thing: 0 9 0 5300000 0 0 1 0 0 0 0\n"),
               ""); /* under the first floor */
    CHECK_TEXT(resuming(arena_printf(&test_arena, "%sthing: 0 2 0 5300000 0 0 0 0 0 0 0\n", path)),
               "4: there can be no such thing");
}

TEST(a_save_with_any_number_changed_is_refused_or_plays)
{
    static const int numbers[] = {INT32_MIN, -131072, -1,     0,       1,       5,
                                  12,        10000,   131072, 2883584, 6400000, INT32_MAX};
    struct game_setup setup = sim_setup(&jump_game, 1);
    setup.level = 8;
    const struct sim sim = sim_start(&jump_game, setup);
    const char *board = sim_saved_text(&sim);
    struct rng rng = rng_seeded(1, RNG_PILOT);
    int played = 0;
    for (const char *at = board; (at = strchr(at, ' ')); at++)
        for (int i = 0; i < 3; i++)
            played += !*resuming(arena_printf(&test_arena, "%.*s %d%s", (int)(at - board), board,
                                              numbers[rng_between(&rng, 0, COUNT_OF(numbers) - 1)],
                                              at + 1 + strcspn(at + 1, " \n")));
    CHECK_RANGE(played, 100, 1000);
}
