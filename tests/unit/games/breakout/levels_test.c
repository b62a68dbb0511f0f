/* Breakout's level files. */
#include "court.h"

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

TEST(the_mix_takes_capitals_spaces_and_commas)
{
    start_on("level: A\ndrops: 100\nmix: W, W w\nbricks:\n|rrrrrrrrrrrrrrrr\n");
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
        {"level: A\nspeed: 3\n", "2:1: 'speed:' belongs after 'boss:'"},
        {"level: A\nbricks:\n|r\nboss: B\npar: 9\n", "5:1: 'par:' belongs before 'boss:'"},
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

TEST(a_layer_of_colours_changes_only_how_bricks_look)
{
    start_on("level: A\nwidth: 10\nbricks:\n|33\ncolours:\n|G\n");
    CHECK_HAS(sim_picture(&sim), "[xxxxxxxx][xxxxxxxx]");
    CHECK_INT(canvas_at(&sim.canvas, 35, 0)->ink, INK_GREEN | INK_FILL);
    CHECK_INT(canvas_at(&sim.canvas, 45, 0)->ink, INK_VIOLET | INK_FILL);
}

#define BOSS "boss: B\nhits: 1\nframe:\n|BB\n|BB\n"

TEST(an_author_is_warned_of_what_will_disappoint)
{
    static const char *const cases[][2] = {
        {"bricks:\n|#%\n", "1:1: warning: this level has nothing to break, so it is passed over\n"},
        {"drops: 0\nmix: w\nbricks:\n|r\n",
         "3:1: warning: none of these falls, since 'drops:' is 0 and 'capsules:' has no '?'\n"},
        {"drops: 0\nmix: w\nbricks:\n|r\ncapsules:\n|?\n", ""},
        {"slide: 1 1 2\nbricks:\n|r..............r\n",
         "2:1: warning: these rows reach both sides, so they have no room to slide\n"},
        {"slide: 2 2 2\nslide: 1 1 2\nbricks:\n|\n|r\n",
         "3:1: warning: these rows have no bricks to slide\n"},
        {"bricks:\n|\n|.r.\n" BOSS,
         "4:3: warning: the boss is drawn through this brick; it takes 2 rows at the top\n"},
        {"bricks:\n|r...r\n" BOSS "speed: 1\n",
         "3:2: warning: the boss is drawn through this brick; it takes 2 rows at the top\n"},
        {"slide: 1 1 2\nbricks:\n|r...r\n" BOSS,
         "4:2: warning: the boss is drawn through this brick; it takes 2 rows at the top\n"},
        {"bricks:\n|r...r\n|\n|..r\n" BOSS, ""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        CHECK_TEXT(
            sim_level_findings(breakout(), arena_printf(&test_arena, "level: A\n%s", cases[i][0])),
            cases[i][1]);
}

TEST(long_words_are_cut_when_read_and_the_author_is_told)
{
    const char *text = arena_printf(
        &test_arena, "level: %037d\nauthor: %036d\nhint: %080d\nbricks:\n|r\n", 0, 0, 0);
    CHECK_TEXT(sim_level_findings(breakout(), text),
               "1:1: warning: this text is cut off after 36 columns\n"
               "3:1: warning: this text is cut off after 79 columns\n");
    start_on(text);
    CHECK_INT((int)strlen(current_level(game)->title), 36);
    CHECK_INT((int)strlen(game->plan->hint), 79);
}

/* The lines of a file's findings, such as "2 5 ". */
static const char *lines_at_fault(const char *text)
{
    struct writer lines = {.arena = &test_arena};
    for (const char *at = sim_level_findings(breakout(), text); *at; at = strchr(at, '\n') + 1)
        writer_printf(&lines, "%.*s ", (int)strcspn(at, ":"), at);
    return writer_source(&lines, "").bytes;
}

TEST(all_mistakes_are_found_but_not_their_echoes)
{
    CHECK_TEXT(
        lines_at_fault("level: A\ndrops: x\nmix: q\nsides: in\nbricks:\n|Z\n|Z\ncapsules:\n|Z\n"
                       "boss: B\nhits: 0\n"
                       "level: B\nslide: 9 9 1\nslide: 1\nbricks:\n|r\n"),
        "2 3 4 6 7 9 11 13 14 ");
    CHECK_TEXT(lines_at_fault("level: A\nwidth: 1\nbricks:\n|rrrrrrrrrrrrrrrrrrrr\n"), "2 ");
    CHECK_TEXT(lines_at_fault("level: A\nbrick:\n|r\n"), "2 ");
    CHECK_TEXT(lines_at_fault("level: A\nbricks:\n|r\nboss: B\nhit: 1\n"), "5 ");
}

TEST(every_builtin_level_has_a_par_and_gives_no_warning)
{
    struct findings findings = {.arena = &test_arena};
    struct level_set set = {0};
    for (int i = 0; i < builtin_source_count; i++)
        if (strncmp(builtin_sources[i].name, "breakout/", strlen("breakout/")) == 0)
            breakout_read_levels(&test_arena, &builtin_sources[i], &set,
                                 &(struct problem){.findings = &findings});
    CHECK_THAT(findings.count == 0, "%s", findings.items->message);
    CHECK_INT(set.count, sim_setup(breakout(), 1).levels->count);
    for (int i = 0; i < set.count; i++)
        CHECK_RANGE(set.levels[i].par_seconds, 15, 70);
}
