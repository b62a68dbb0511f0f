/* Breakout's level files, LBreakout2's sets and saved games. */
#include "support/check.h"
#include "support/files.h"
#include "support/sim.h"

#include <string.h>

static const struct game *breakout(void)
{
    return game_named("breakout");
}

static struct sim start_on(const char *levels)
{
    struct game_setup setup = sim_setup(breakout(), 1);
    setup.levels = sim_levels(breakout(), levels);
    return sim_start(breakout(), setup);
}

static const char *saved_text(const struct sim *sim)
{
    struct writer writer = {.arena = &test_arena};
    breakout()->save(sim->state, &writer);
    return writer.text;
}

/* The first level's wall, in the form that a save gives it. */
static const char *wall_of(const char *levels)
{
    const struct sim sim = start_on(levels);
    return saved_text(&sim);
}

/* A level of an LBreakout2 set, with `above` empty rows over the given ones and the rest below. */
static const char *their_level(const char *title, int above, const char *bricks,
                               const char *bonuses)
{
    struct writer text = {.arena = &test_arena};
    writer_printf(&text, "Level:\r\nAn Author\r\n%s\r\n", title);
    for (int layer = 0; layer < 2; layer++) {
        const char *rows = layer ? bonuses : bricks;
        writer_printf(&text, "%s\r\n", layer ? "Bonus:" : "Bricks:");
        for (int row = 0; row < 18; row++) {
            const int length = row < above ? 0 : (int)strcspn(rows, " ");
            writer_printf(&text, "%.*s\r\n", length ? length : 14,
                          length ? rows : "..............");
            rows += length + (length && rows[length]);
        }
    }
    return text.text;
}

TEST(the_builtin_set_opens_with_a_wall_coloured_by_the_seed)
{
    const struct level_set *set = sim_setup(breakout(), 1).levels;
    CHECK_RANGE(set->count, 20, LEVELS_MAX);
    CHECK_INT(set->levels[0].pieces, 16 * 5);
    const struct sim one = sim_start(breakout(), sim_setup(breakout(), 1));
    const struct sim two = sim_start(breakout(), sim_setup(breakout(), 2));
    CHECK_LACKS(saved_text(&one), "?");
    CHECK(strcmp(saved_text(&one), saved_text(&two)) != 0);
}

TEST(a_level_is_drawn_as_its_picture_says)
{
    struct sim sim = start_on("level: Kinds\nauthor: Someone\nhint: Look\nwidth: 10\n"
                              "bricks:\n|rR34\n|*%#2\ndamage:\n|.1\n");
    const char *picture = sim_picture(&sim);
    CHECK_HAS(picture, "                    _________|[/\\,/\\,/\\][xxxxxxxx][88888888]\n"
                       "                    <********>%%%%%%%%%%##########[::::::::]\n");
    CHECK_HAS(picture, "Kinds by Someone");
    CHECK_HAS(picture, "Look");
    CHECK_INT(sim.setup.levels->levels[0].pieces, 6);
}

TEST(a_level_reads_the_same_however_it_was_saved)
{
    CHECK_TEXT(wall_of("\xef\xbb\xbfLEVEL:\r\n\r\nBricks: \r\n\r\n  |r g  \r\n  | b\r\n\r\n"
                       "CAPSULES:\r\n|W"),
               wall_of("level: A\nbricks:\n|r.g\n|.b.\ncapsules:\n|w..\n"));
}

TEST(a_bad_level_is_refused_with_its_place_and_cause)
{
    static const char *const cases[][2] = {
        {"", "1:1: expected 'level:' first"},
        {"level: A\n", "1:1: 'bricks:' is missing"},
        {"level: A\nbricks:\n|rrZ\n", "3:4: 'Z' means nothing"},
        {"level: A\nbricks:\n|r\tr\n", "3:3: a tab"},
        {"level: A\nbricks:\n|rrrrrrrrrrrrrrrrr\n", "3:18: this row has 17 columns"},
        {"level: A\nwidth: 1\nbricks:\n|r\n", "2:8: 'width:' takes"},
        {"level: A\ndrops: 101\nbricks:\n|r\n", "2:8: 'drops:' takes"},
        {"level: A\nmix: wx\nbricks:\n|r\n", "2:7: 'mix:' takes"},
        {"level: A\nmix:\nbricks:\n|r\n", "2:5: 'mix:' takes"},
        {"level: A\nsides: near\nbricks:\n|rr\n", "2:8: near sides would leave a court 10"},
        {"level: A\nbricks:\n|r#\ncapsules:\n|.w\n", "5:3: 'bricks:' has nothing that breaks"},
        {"level: A\nbricks:\n|r\ncapsules:\n|.\n|w\n", "6:2: 'bricks:' has nothing that breaks"},
        {"level: A\nbricks:\n|R\ndamage:\n|2\n", "5:2: this many hits"},
        {"level: A\nspeed: 3\n", "2:1: unknown key 'speed'"},
        {"Version: 1.00\n", "1:1: expected 'Level:' here"},
        {"Level:\nA\nB\nBricks:\ndd\nBonus:\n", "6:1: this picture has 1 rows"},
        {"level: A\nbricks:\n|r\nbonus:\n|w\n", "4:1: unknown key 'bonus'"},
        {"Level:\nA\nB\nBricks:\nd\td\n", "5:2: a tab"},
        {"Level:\nA\nBricks:\ndd\n", "4:1: expected 'Bricks:' here"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        CHECK_HAS(sim_level_problem(breakout(), cases[i][0]), cases[i][1]);
}

TEST(an_lbreakout2_level_becomes_our_nearest_bricks_and_capsules)
{
    const char *text =
        arena_printf(&test_arena, "Version: 1.00\r\n%s",
                     their_level("Caf\xe9 \x1b[2J", 0, "defghijkabcvE#junk @*!xyzdddddddd",
                                 "+-<>lbspwm*?+0 5gjW"));
    const struct level *level = sim_levels(breakout(), text)->levels;
    CHECK_TEXT(level->title, "Caf? ?[2J");
    CHECK_INT(level->pieces, 25);
    struct sim sim = start_on(text);
    CHECK_HAS(sim_picture(&sim), "by An Author");
    CHECK_HAS(saved_text(&sim), "sides: near\nbricks:\n|rogbymwei234#%\n|%*npP3rrrrrrrr\n");
    CHECK_HAS(saved_text(&sim), "capsules:\n|wnsf+mcl_pp?.$\n|$$?$..........\n");
}

/* The text with the first `old` in it replaced. */
static const char *edited(const char *text, const char *old, const char *new)
{
    const char *at = strstr(text, old);
    CHECK(at);
    return arena_printf(&test_arena, "%.*s%s%s", (int)(at - text), text, new, at + strlen(old));
}

TEST(what_lbreakout2_itself_forgives_is_forgiven)
{
    const char *clean = their_level("A", 0, "fghijk.d . e", "+");
    const char *const lenient[] = {
        edited(clean, "Level:", "Level: the first"),
        edited(clean, "fghijk", "FGHIJK"),
        edited(clean, "k.d", "kQd"),
        edited(clean, "\n.\r", "\n              \r"),
        edited(clean, "\n+", "\n+Q"),
        edited(clean, "\n.\r", "\n \r\n.\r"),
        arena_printf(&test_arena, "%sThat is all\n", clean),
    };
    for (int i = 0; i < COUNT_OF(lenient); i++)
        CHECK_TEXT(wall_of(lenient[i]), wall_of(clean));
    const char *spoilt = arena_printf(&test_arena, "%s%s", clean, edited(clean, "Level", "Levl"));
    CHECK_HAS(sim_level_problem(breakout(), spoilt), "42:1: expected 'Level:'");
}

TEST(a_deep_lbreakout2_wall_loses_empty_rows_but_keeps_its_gaps)
{
    CHECK_HAS(wall_of(their_level("Deep", 2, "d . . . . . . . . e f g h i j k", "")),
              "bricks:\n|..............\n|r.............\n|..............\n|..............\n"
              "|..............\n|o.............\n");
    CHECK_HAS(wall_of(their_level("High", 2, "d", "")),
              "bricks:\n|..............\n|..............\n|r.............\ndamage:");
}

TEST(levels_with_nothing_to_break_are_read_and_passed_over)
{
    const char *empty = their_level("Empty", 0, "EE##", "");
    const char *full = their_level("Full", 0, "d", "");
    struct sim sim =
        start_on(arena_printf(&test_arena, "%s%s%s%s%s", empty, full, empty, full, empty));
    CHECK_INT(sim.setup.levels->count, 5);
    CHECK_INT(sim.status.level, 2);
    while (sim.status.level == 2 && sim.ticks < 3600)
        sim_pilot(&sim);
    CHECK_INT(sim.status.level, 4);
    while (sim.status.phase == PHASE_PLAYING && sim.ticks < 7200)
        sim_pilot(&sim);
    CHECK_INT(sim.status.phase, PHASE_WON);

    sim = start_on(empty);
    while (sim.status.phase == PHASE_PLAYING && sim.ticks < 600)
        sim_tick(&sim, (struct input){0});
    CHECK_TEXT(sim.status.outcome, "There was nothing to break");
    CHECK_INT(sim.status.score, 0);
}

static void *resume_from(const char *text, struct problem *problem)
{
    struct resume *resume = ARENA_NEW(&test_arena, struct resume, 1);
    *resume = (struct resume){.score = 120, .lives = 2};
    const struct source source = source_of(text);
    CHECK(document_read(&test_arena, &source, &resume->board, problem));
    struct game_setup setup = sim_setup(breakout(), 1);
    setup.resume = resume;
    return breakout()->start(&test_arena, &setup, problem);
}

TEST(a_save_from_the_first_release_still_opens)
{
    const char *text = file_text("tests/fixtures/breakout-board.txt");
    CHECK(text);
    struct problem problem;
    const struct sim sim = {.state = resume_from(text, &problem)};
    CHECK_THAT(sim.state, "%s", problem.message);
    CHECK_TEXT(saved_text(&sim), text);
    CHECK_TEXT(breakout()->status(sim.state).gauge.label, "LASER");
}

TEST(a_damaged_save_is_refused)
{
    static const char *const saves[] = {"tilt: 0\n", "tilt: 3\nbricks:\n|r\n",
                                        "wide-ticks: 99999\nbricks:\n|r\n",
                                        "bricks:\n|r\ndamage:\n|1\n", "bricks:\n|r\nballs: 2\n"};
    struct problem problem;
    for (int i = 0; i < COUNT_OF(saves); i++)
        CHECK_THAT(!resume_from(saves[i], &problem), "accepted %s", saves[i]);
}

TEST(the_press_that_continues_a_game_does_not_serve)
{
    const struct input fire = {.pressed = BUTTON_FIRE, .firing = true};
    const struct sim fresh = sim_start(breakout(), sim_setup(breakout(), 1));
    struct sim sim = sim_resume(&fresh);
    sim_tick(&sim, fire);
    while (sim.ticks < 600)
        sim_tick(&sim, (struct input){.firing = true});
    CHECK_INT(sim.status.score, 0);
    sim_tick(&sim, fire);
    while (sim.ticks < 750)
        sim_tick(&sim, (struct input){0});
    CHECK_INT(sim.status.score, 10);
}

TEST(a_save_during_the_celebration_earns_the_bonus_once)
{
    struct sim sim = start_on("level: A\ndrops: 0\nbricks:\n|r\nlevel: B\nbricks:\n|r\n");
    while (sim.status.score == 0 && sim.ticks < 3600)
        sim_pilot(&sim);
    sim = sim_resume(&sim);
    while (sim.status.level == 1 && sim.ticks < 600)
        sim_tick(&sim, (struct input){0});
    CHECK_INT(sim.status.score, 10 + 1000);
}
