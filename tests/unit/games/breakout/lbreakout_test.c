/* The sets of LBreakout2 and LBreakoutHD. */
#include "court.h"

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
    CHECK_HAS(sim_saved_text(&sim), "sides: near\nbricks:\n|rogbymweeE34#%\n|%*npP3rrrrrrrr\n");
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

TEST(lbreakout2_bricks_have_their_own_colours_in_play_and_after_a_save)
{
    static const ink colors[] = {INK_RED,     INK_ORANGE, INK_GREEN, INK_BLUE, INK_YELLOW,
                                 INK_MAGENTA, INK_PLAIN,  INK_GREY,  INK_GREY, INK_GREY,
                                 INK_PLAIN,   INK_PINE,   INK_PINE,  INK_GREEN};
    start_on(their_level("Flag", 0, "defghijkabcxyz", ""));
    for (int round = 0; round < 2; round++, sim = sim_resume(&sim)) {
        sim_picture(&sim);
        for (int i = 0; i < COUNT_OF(colors); i++)
            CHECK_INT(canvas_at(&sim.canvas, 7 + 5 * i, 0)->ink, colors[i] | INK_FILL);
    }
}

static uint32_t identity_of(const char *text)
{
    return sim_levels(breakout(), text)->levels->identity;
}

TEST(an_lbreakout2_level_is_known_by_its_bricks_and_bonuses_alone)
{
    const char *level = their_level("A", 0, "de", "+");
    CHECK_INT(identity_of(level), 1492386906); /* medals are stored under it */
    CHECK_INT(identity_of(edited(their_level("B", 0, "deQ...........junk", "+"), "An ", "")),
              identity_of(level));
    CHECK(identity_of(their_level("A", 0, "ed", "+")) != identity_of(level));
    CHECK(identity_of(their_level("A", 0, "de", "-")) != identity_of(level));
    CHECK(identity_of(their_level("A", 1, "de", "+")) != identity_of(level));
}

TEST(an_lbreakout2_title_and_author_are_cut_when_read)
{
    const char *endless = arena_printf(&test_arena, "x%99999s", "x");
    const char *text = edited(their_level(endless, 0, "d", ""), "An Author", endless);
    const struct level *level = sim_levels(breakout(), text)->levels;
    CHECK_INT((int)strlen(level->title), NAME_COLUMNS);
    CHECK_INT((int)strlen(level->author), NAME_COLUMNS);
}

TEST(each_bad_level_of_an_lbreakout2_set_is_reported_once)
{
    const char *good = their_level("A", 0, "d", "");
    CHECK_TEXT(
        sim_level_findings(breakout(),
                           arena_printf(&test_arena, "%s%s%s%s", edited(good, "Bricks", "Bicks"),
                                        their_level("B", 0, "E", ""), edited(good, "Level", "Levl"),
                                        edited(good, "\nd\r", ""))),
        "4:1: expected 'Bricks:' here in an LBreakout2 set\n"
        "42:1: warning: this level has nothing to break, so it is passed over\n"
        "83:1: expected 'Level:' here in an LBreakout2 set\n"
        "145:1: this picture has 17 rows, and an LBreakout2 set needs 18\n");
}
