/* What --check tells the author of a scene. */
#include "fixtures.h"

#include "support/files.h"

static const char *findings_in(const char *text)
{
    return sim_level_findings(game_named("snow"), text);
}

/* There is one finding, and it begins so. */
static void check_finding(const char *text, const char *start)
{
    const char *found = findings_in(text);
    CHECK_THAT(strncmp(found, start, strlen(start)) == 0 && snow_count_of(found, '\n') == 1,
               "%s\ngives:\n%s", text, found);
}

TEST(snow_says_what_it_took_a_file_for)
{
    CHECK_TEXT(sim_levels(game_named("snow"), FLAT)->levels->remark, "a scene of lands and pieces");
    CHECK_TEXT(sim_levels(game_named("snow"), "one\nthree\n")->levels->remark, "plain text of 5x2");
}

TEST(snow_warns_of_text_that_was_meant_as_a_scene)
{
    CHECK_TEXT(findings_in("# mine\nauthor: Me\n\n Scene : yard\n"),
               "4:1: warning: this file is shown as plain text, because 'scene:' is not its first "
               "key; move it above line 2\n");
    check_finding("weather: calm\n" FLAT, "2:1: warning: this file is shown as plain text");
    CHECK_HAS(findings_in("land: hills\nheight: 5\n"), "because it does not begin with 'scene:'");
    CHECK_HAS(findings_in("sceen: a\npiece: fir\n"), "because it does not begin with 'scene:'");
    CHECK_TEXT(findings_in("author: Me\nA poem about a scene: snow\n"), "");
}

TEST(snow_warns_that_a_bad_scene_from_a_pipe_is_text)
{
    struct findings findings = {.arena = &test_arena};
    struct source source = source_of("scene: a\nwind: 99\n");
    source.is_piped = true;
    CHECK(snow_read_levels(&test_arena, &source, &(struct level_set){0},
                           &(struct problem){.findings = &findings}));
    CHECK(findings.count == 1 && findings.mistakes == 0 && findings.items->line == 2);
    CHECK_HAS(findings.items->message, "plain text, because it is not a good scene: 'wind:' takes");
}

TEST(snow_warns_of_a_piece_that_never_appears)
{
    static const char *const cases[][2] = {
        {FLAT "piece: cottage\npiece: fir\n", "5:1: warning: this piece never appears: an earlier"},
        {FLAT "piece: fir\nland: hills\nheight: 100\n", "4:1: warning: this piece never appears"},
        {FLAT "piece: fox\nlift: -40\n", "4:1: warning: this piece never appears"},
        {FLAT "piece: church\nrows: 0 9\n", "4:1: warning: this piece never appears"},
        {"scene: a\npiece: moon\nlift: 1\n", "2:1: warning: this piece never appears"},
        {FLAT "rows: 0 30\npiece: fir\nrows: 31 99\n",
         "5:1: warning: this piece never appears: no"},
        {"scene: a\npiece: star\nrows: 5\n", "2:1: warning: this piece never appears: no window"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        check_finding(cases[i][0], cases[i][1]);
    CHECK_TEXT(findings_in(FLAT "piece: cottage\npiece: fir\nacross: 55\npiece: fox\n"
                                "piece: fir\nrows: 300\nacross: 0\n"),
               "");
}

TEST(snow_has_nothing_to_say_of_its_own_scenes)
{
    int scenes = 0;
    for (const struct source *file = builtin_sources; file < builtin_sources + builtin_source_count;
         file++)
        if (strncmp(file->name, "snow/", strlen("snow/")) == 0) {
            struct findings findings = {.arena = &test_arena};
            struct level_set set = {0};
            snow_read_levels(&test_arena, file, &set, &(struct problem){.findings = &findings});
            CHECK_THAT(!findings.count, "%s:%d: %s", file->name, findings.items->line,
                       findings.items->message);
            scenes += set.count;
        }
    CHECK_INT(scenes, snow_setup(1, 80, 24).levels->count);
}

TEST(snow_says_where_a_key_belongs_and_reports_no_echo)
{
    static const char *const cases[][2] = {
        {FLAT "wind: 3\n", "4:1: 'wind:' belongs at the top of the file"},
        {FLAT "every: 3\n", "4:1: 'every:' belongs under a 'piece:'"},
        {FLAT "piece: fir\nfill: 3\n", "5:1: 'fill:' belongs under a 'land:', before"},
        {"scene: a\npaint: red\n", "2:1: 'paint:' belongs under a 'land:' or a 'piece:'"},
        {"scene: a\nland: hills\nheigth: 3\n", "3:1: unknown key 'heigth'"},
        {FLAT "piece: a\nfram:\n|x\npiece: a\n", "5:1: unknown key 'fram'"},
        {FLAT "piece: a\nframe:\npiece: A\n", "5:1: 'frame:' needs a picture"},
        {FLAT "piece: fir\nevery: 0\npiece: fir\n", "5:8: 'every:' takes"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        check_finding(cases[i][0], cases[i][1]);
}

TEST(snow_reports_every_mistake_in_a_scene)
{
    const char *found =
        findings_in("scene: a\naurora: 9 1\nwind: 99\nland: sea\nheight: 101\n"
                    "piece: yurt\npiece: a\npaint: pink\ngap: x\nframe:\n|x\ncolors:\n|Z\n");
    static const char *const places[] = {
        "2:9: ", "\n3:7: ", "\n4:7: ", "\n5:9: ", "\n6:1: ", "\n8:8: ", "\n9:6: ", "\n13:2: "};
    for (int i = 0; i < COUNT_OF(places); i++)
        CHECK_HAS(found, places[i]);
    CHECK_INT(snow_count_of(found, '\n'), COUNT_OF(places));
    CHECK_HAS(found, "a number from 0 to 255, or plain, red, green");
}
