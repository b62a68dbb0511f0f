/* Breakout's level files, and LBreakout2's sets. */
#include "court.h"

#include <string.h>

static const struct game *breakout(void)
{
    return game_named("breakout");
}

/* The first level's wall, in the form that a save gives it. */
static const char *wall_of(const char *levels)
{
    start_on(levels);
    return strstr(sim_saved_text(&sim), "width:");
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

TEST(the_builtin_set_opens_with_a_full_wall)
{
    const struct level_set *set = sim_setup(breakout(), 1).levels;
    CHECK_RANGE(set->count, 20, LEVELS_MAX);
    CHECK_INT(set->levels[0].pieces, 16 * 5);
}

TEST(the_seed_colours_a_question_mark)
{
    const char *one = wall_of("level: A\nbricks:\n|????????????????\n");
    CHECK_LACKS(one, "?");
    sim.setup.seed++;
    start_with(sim.setup);
    CHECK_LACKS(sim_saved_text(&sim), one);
}

TEST(the_mix_takes_capitals)
{
    start_on("level: A\ndrops: 100\nmix: W\nbricks:\n|rrrrrrrrrrrrrrrr\n");
    run(1, fire);
    strike(MIDDLE, 0);
    run(SECOND / 2, no_keys);
    CHECK_HAS(sim_picture(&sim), "<W>");
}

TEST(a_level_is_drawn_as_its_picture_says)
{
    start_on("level: Kinds\nauthor: Someone\nhint: Look\nwidth: 10\n"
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
        {"level: A\nslide: 1 1\nbricks:\n|r\n", "2:11: 'slide:' takes 3"},
        {"level: A\nslide: 1 2 5\nbricks:\n|r\n",
         "2:8: 'slide:' takes a first and a last row from 1 to 1"},
        {"level: A\nslide: 1 2 5\nslide: 2 2 5\nbricks:\n|r\n|r\n", "3:8: row 2 already slides"},
        {"level: A\nboss: B\nhits: 1\nbricks:\n|r\n", "2:1: 'boss:' belongs after the bricks"},
        {"level: A\nbricks:\n|r\nboss: B\nframe:\n|B\n", "4:1: 'hits:' is missing"},
        {"level: A\nbricks:\n|r\nboss: B\nhits: 1\n", "4:1: 'frame:' is missing"},
        {"level: A\nbricks:\n|r\nboss: B\nhits: 1\ndecoration: all\nframe:\n|B\n",
         "4:1: this boss has nothing to hit"},
        {"level: A\nsides: near\nbricks:\n|rrrrrr\nboss: B\nhits: 1\nframe:\n|B                    "
         "         B\n",
         "7:1: this boss is 31 by 1, and the most is 30"},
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
    start_on(text);
    CHECK_HAS(sim_picture(&sim), "by An Author");
    CHECK_HAS(sim_saved_text(&sim), "sides: near\nbricks:\n|rogbymwei234#%\n|%*npP3rrrrrrrr\n");
    CHECK_HAS(sim_saved_text(&sim), "capsules:\n|wnsf+mcl_pp?.$\n|$$?$..........\n");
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
    start_on(arena_printf(&test_arena, "%s%s%s%s%s", empty, full, empty, full, empty));
    CHECK_INT(sim.setup.levels->count, 5);
    CHECK_INT(sim.status.level, 2);
    while (sim.status.level == 2 && sim.ticks < 3600)
        sim_pilot(&sim);
    CHECK_INT(sim.status.level, 4);
    while (sim.status.phase == PHASE_PLAYING && sim.ticks < 7200)
        sim_pilot(&sim);
    CHECK_INT(sim.status.phase, PHASE_WON);

    start_on(empty);
    while (sim.status.phase == PHASE_PLAYING && sim.ticks < 600)
        sim_tick(&sim, (struct input){0});
    CHECK_TEXT(sim.status.outcome, "There was nothing to break");
    CHECK_INT(sim.status.score, 0);
}
