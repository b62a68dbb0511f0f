/* Reading scenes and plain text, and laying them out. */
#include "fixtures.h"

#include "core/letters.h"
#include "core/text.h"
#include "support/files.h"

#include <string.h>

#define FLAT "scene: test\nland: hills\nheight: 0\n"

static const char *laid_out(const char *scene, int width, int height)
{
    const struct sim sim = snow_start(snow_calm_setup(scene, width, height));
    return snow_bare_picture(&sim);
}

static int count_of(const char *text, char glyph)
{
    int count = 0;
    for (; *text; text++)
        count += *text == glyph;
    return count;
}

TEST(snow_scene_mistakes_are_reported_by_line_and_column)
{
    static const char *const cases[][2] = {
        {"scene:\n", "1:7: a scene needs a name"},
        {"scene: a\nwind: 3\n", "2:1: unknown key 'wind'; expected scene, author or aurora"},
        {"scene: a\nland: sea\n", "2:7: 'land:' cannot be 'sea'; expected hills, peaks or towers"},
        {"scene: a\nland: hills\n", "2:1: 'height:' is missing"},
        {"scene: a\naurora: 90 10\n", "2:9: 'aurora:' takes the lower number first"},
        {"scene: a\naurora: 10 101\n", "2:12: 'aurora:' takes 2 whole numbers from 0 to 100"},
        {FLAT "paint: bold pink\n", "4:13: expected a colour"},
        {FLAT "paint: red é\n", "4:12: 'paint:' takes ASCII glyphs"},
        {FLAT "lights: abcdefghijklmnopqrstu\n", "4:9: 'lights:' may list 20 glyphs"},
        {FLAT "piece: hut\n", "4:1: this piece needs a 'frame:', or the name of an earlier"},
        {FLAT "piece: a\nevery: 0\nframe:\n|x\n", "5:8: 'every:' takes 1 whole number from 1"},
        {FLAT "piece: a\nframe:\n|x\npiece: a\ncolor: red\n", "8:1: 'color:' needs a 'frame:'"},
        {FLAT "piece: a\nspead: 3\n", "5:1: unknown key 'spead'"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        CHECK_HAS(sim_level_problem(game_named("snow"), cases[i][0]), cases[i][1]);
}

static const char *problem_with_copies(const char *piece, int copies)
{
    struct writer text = {.arena = &test_arena};
    writer_printf(&text, "scene: big\n");
    for (int i = 0; i < copies; i++)
        writer_printf(&text, "%s", piece);
    return sim_level_problem(game_named("snow"), text.text);
}

TEST(snow_scenes_have_limits)
{
    CHECK_TEXT(problem_with_copies("piece: a\nframe:\n|x\n", 100), "");
    CHECK_HAS(problem_with_copies("piece: a\nframe:\n|x\n", 101), "at most 100 lands and pieces");
    struct writer huge = {.arena = &test_arena};
    writer_printf(&huge, "piece: a\nframe:\n|%400s\n", "x");
    for (int y = 1; y < SPRITE_MAX_ROWS; y++)
        writer_printf(&huge, "|\n");
    CHECK_HAS(problem_with_copies(huge.text, 11), "may have 500000 cells in all");
}

TEST(snow_scene_is_titled_by_its_first_key_or_else_by_its_file)
{
    const struct game *snow = game_named("snow");
    const struct level *drawn =
        sim_levels(snow, "\xef\xbb\xbf# note\r\n\r\n  SCENE : Yard\r\nauthor: Me\r\n")->levels;
    CHECK_TEXT(drawn->title, "Yard");
    CHECK_TEXT(drawn->author, "Me");
    CHECK_TEXT(sim_levels(snow, "scenery: no\n")->levels->title, source_of("").name);
    CHECK_TEXT(sim_levels(snow, "")->levels->title, source_of("").name);
}

TEST(snow_scene_in_utf16_or_with_a_nul_is_refused_and_not_shown_as_text)
{
    static const char wide[] = "\xff\xfes\0c\0e\0n\0e\0:\0a\0";
    static const char damaged[] = "scene: a\n";
    struct level_set set = {0};
    struct problem problem;
    CHECK(!snow_scene_read(&test_arena, &(struct source){"", wide, sizeof wide}, &set, &problem));
    CHECK_HAS(problem.message, "UTF-16");
    CHECK(!snow_scene_read(&test_arena, &(struct source){"", damaged, sizeof damaged}, &set,
                           &problem));
    CHECK_HAS(problem.message, "NUL");
}

TEST(snow_pieces_stand_on_their_land_and_hide_what_they_enclose)
{
    CHECK_TEXT(laid_out("scene: test\npiece: sky\nevery: 1\ndown: 67\nframe:\n|.\n"
                        "land: hills\nheight: 0\n"
                        "piece: hut\nacross: 100\nframe:\n| /\\\n|/  \\\n||  |\n"
                        "piece: hut\nacross: 25\n"
                        "piece: hut\nacross: 30\n"
                        "piece: flag\nacross: 60\nlift: 4\nframe:\n|P\n",
                        20, 6),
               "\n"
               "           P\n"
               "\n"
               "     /\\          /\\\n"
               "... /  \\ ...... /  \\\n"
               "____|  |________|  |\n");
}

TEST(snow_pieces_are_scattered_and_chosen_by_the_window)
{
    const char *scene = FLAT "piece: low\nrows: 0 9\nframe:\n|L\n"
                             "piece: tree\nevery: 10\nacross: 0 49\nframe:\n|T\n"
                             "piece: wide\nacross: 100\nlift: 1\nframe:\n|WWWWWWWWWWWWWWWWWWWWW\n"
                             "land: hills\nrows: 20 500\nheight: 0\npiece: high\nframe:\n|H\n";
    CHECK_INT(count_of(laid_out(scene, 200, 9), 'T'), 10);
    CHECK_INT(count_of(laid_out(scene, 400, 9), 'T'), 20);
    CHECK_HAS(laid_out(scene, 21, 9), "L");
    CHECK_HAS(laid_out(scene, 21, 9), "W");
    CHECK_LACKS(laid_out(scene, 20, 10), "L");
    CHECK_LACKS(laid_out(scene, 20, 10), "W");
    CHECK_LACKS(laid_out(scene, 20, 19), "H");
    CHECK_HAS(laid_out(scene, 20, 20), "H");
}

TEST(snow_pieces_are_painted_by_glyph)
{
    const struct sim sim = snow_start(snow_calm_setup(
        "scene: a\npiece: a\nacross: 0\npaint: green\npaint: Filled Red b\nframe:\n|ab\n", 20, 6));
    CHECK_INT(snow_layout(&sim)->scenery.picture.cells[0].ink, INK_GREEN);
    CHECK_INT(snow_layout(&sim)->scenery.picture.cells[1].ink, INK_RED | INK_FILL);
}

TEST(snow_scenery_moves)
{
    struct sim sim = snow_start(
        snow_calm_setup("scene: a\npiece: cart\nacross: 0\nspeed: 2\nrest: 5\nframe:\n|C\n"
                        "piece: sign\ndown: 10\nticks: 60\nframe:\n|SA\nframe:\n|SB\n"
                        "piece: lamps\ndown: 20\nlights: L\nseconds: 1\nframe:\n|LLLLLLLLLL\n"
                        "piece: stove\ndown: 70\nsmoke: @\nframe:\n|@\n|H\n",
                        20, 20));
    CHECK_INT(sim_picture(&sim)[0], 'C');
    CHECK_HAS(sim_picture(&sim), "SA");
    CHECK_LACKS(sim_picture(&sim), "@");
    CHECK(strpbrk(sim_picture(&sim), "()"));
    snow_wait(&sim, 3);
    CHECK_INT(sim_picture(&sim)[6], 'C');
    CHECK_HAS(sim_picture(&sim), "SB");
    snow_wait(&sim, 7);
    int lit = 0;
    for (int second = 0; second < 5; second++, snow_wait(&sim, 1)) {
        CHECK_LACKS(sim_picture(&sim), "C");
        lit += count_of(sim_picture(&sim), 'L');
    }
    CHECK_RANGE(lit, 25, 45);
    snow_wait(&sim, 1);
    CHECK_HAS(sim_picture(&sim), "C");
}

TEST(snow_scenes_fill_any_window_from_20x6_and_leave_smaller_ones_to_the_snow)
{
    static const struct point sizes[] = {{20, 6},  {20, 11},  {20, 120}, {33, 14},  {400, 6},
                                         {80, 24}, {132, 43}, {200, 50}, {400, 120}};
    const int scenes = snow_setup(1, 80, 24).levels->count;
    CHECK(scenes >= 4);
    for (int scene = 1; scene <= scenes; scene++) {
        struct sim sim = snow_start(snow_setup(scene, 19, 24));
        CHECK_INT((int)strlen(snow_bare_picture(&sim)), 24);
        snow_adapt(&sim, 80, 5, 0);
        CHECK_INT((int)strlen(snow_bare_picture(&sim)), 5);
        for (const struct point *size = sizes; size < sizes + COUNT_OF(sizes); size++) {
            snow_adapt(&sim, size->x, size->y, 0);
            const char *picture = snow_bare_picture(&sim);
            const int glyphs = (int)strlen(picture) - count_of(picture, ' ') - size->y;
            CHECK_THAT(glyphs > size->x && snow_layout(&sim)->drifts.ledge_count > 2,
                       "scene %d at %dx%d is bare:\n%s", scene, size->x, size->y, picture);
        }
    }
}

TEST(snow_text_keeps_its_columns_and_loses_its_escape_sequences)
{
    CHECK_TEXT(laid_out("a\tb\t\tc\r\n"
                        "日本\tx é e\xcc\x81|\n"
                        "\033[1;31mred\033[m \033]0;title\a\033]8;;u\033\\link\033(B\033c!\n"
                        "b\bbo\bold\a\x01\x7f \xff\xc2\x9b \033[3\n"
                        "\033Pnever ended\n",
                        30, 6),
               "a       b               c\n"
               "日本    x é e\xcc\x81|\n"
               "red link!\n"
               "bold ??\n"
               "\n"
               "\n");
}

TEST(snow_text_may_be_any_bytes)
{
    struct rng rng = rng_seeded(4, RNG_PILOT);
    for (int round = 0; round < 200; round++) {
        static const char often[] = "\033\033[]\t\b\n\xe6\x97\xa5\xcc\x81";
        char *bytes = ARENA_NEW(&test_arena, char, round);
        for (int i = 0; i < round; i++)
            bytes[i] = (char)(rng_percent(&rng, 50) ? often[rng_next(&rng) % sizeof often]
                                                    : rng_between(&rng, -128, 127));
        struct level_set set = {0};
        struct problem problem;
        CHECK(snow_scene_read(&test_arena, &(struct source){"-", bytes, (size_t)round}, &set,
                              &problem));
        struct game_setup setup = snow_setup(1, 20, 20);
        setup.levels = &set;
        const struct sim sim = snow_start(setup);
        const struct canvas canvas = snow_snapshot(&sim);
        for (int y = 0; y < canvas.height; y++) {
            const struct canvas row = canvas_part(&canvas, (struct rect){0, y, canvas.width, 1});
            const char *line = canvas_as_text(&row);
            const int length = (int)strlen(line) - 1;
            CHECK_TEXT(text_clean(&test_arena, line, (size_t)length),
                       arena_printf(&test_arena, "%.*s", length, line));
            CHECK_RANGE(text_width(line) - 1, 0, canvas.width);
        }
    }
}

TEST(snow_text_stands_on_the_ground_and_a_pane_stays_where_it_was)
{
    CHECK_TEXT(laid_out("word", 20, 6), "\n\n\n\nword\n\n");
    CHECK_TEXT(laid_out("\xef\xbb\xbf$ ls\n\n\n\n\n", 20, 6), "$ ls\n\n\n\n\n\n");
    CHECK_TEXT(laid_out("1\n2\n3\n4\n5\n6\n", 20, 6), "1\n2\n3\n4\n5\n6\n");
    CHECK_TEXT(laid_out("1\n2\n3\n4\n5\n6\n7\n", 20, 6), "2\n3\n4\n5\n6\n7\n");
    CHECK_HAS(laid_out("1234567890123456789日", 20, 6), "\n1234567890123456789\n");
}

static const char *sign_in(int width, int height, bool clock, const char *message)
{
    struct game_setup setup = snow_setup(NO_SCENE, width, height);
    setup.options[SNOW_CLOCK].number = clock;
    setup.options[SNOW_MESSAGE].text = message;
    struct sim sim = snow_start(setup);
    snow_adapt(&sim, width, height, 21 * 60 + 7);
    CHECK(height == 1 || snow_layout(&sim)->drifts.ledge_count > 0);
    return snow_bare_picture(&sim);
}

static const char *big(const char *text, struct point dot, int width)
{
    struct canvas canvas = canvas_new(&test_arena, width, LETTER_ROWS * dot.y);
    letters_draw(&canvas, (struct point){width / 2 - letters_width(text, dot) / 2, 0}, text, dot,
                 0);
    return canvas_as_text(&canvas);
}

TEST(snow_signs_use_the_largest_letters_that_fit)
{
    const struct point square = {2, 1};
    CHECK_HAS(sign_in(80, 24, true, NULL), big("21:07", square, 80));
    CHECK_HAS(sign_in(200, 50, true, NULL), big("21:07", (struct point){4, 2}, 200));
    CHECK_HAS(sign_in(24, 10, true, NULL), big("21:07", (struct point){1, 1}, 24));
    CHECK_HAS(sign_in(80, 24, true, "Lunch"), big("Lunch", square, 80));
    CHECK_HAS(sign_in(80, 24, false, "Merry  Christmas"), big("Merry", square, 80));
    CHECK_HAS(sign_in(80, 24, false, "Merry  Christmas"), big("Christmas", square, 80));
}

TEST(snow_signs_fall_back_on_ordinary_letters)
{
    CHECK_HAS(sign_in(80, 24, false, "Grüße 日本"), " Grüße 日本\n");
    CHECK_HAS(sign_in(80, 24, false, "Donaudampfschifffahrtsgesellschaft"), "Donaudampf");
    CHECK_HAS(sign_in(20, 6, true, "back in ten minutes or so"), "21:07\n");
    CHECK_HAS(sign_in(20, 6, true, "back in ten minutes or so"), "back in ten minutes\n");
    CHECK_HAS(sign_in(20, 6, true, "back in ten minutes or so"), " or so\n");
    CHECK_HAS(sign_in(4, 6, false, "abcdef"), "abcd\n ef\n");
    CHECK_TEXT(sign_in(5, 1, true, "hi"), "21:07\n");
}
