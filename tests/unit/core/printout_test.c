#include "support/check.h"
#include "support/sim.h"

#include "core/printout.h"

#include <string.h>

static struct printout printed(const char *bytes, size_t size, bool piped)
{
    struct printout printout;
    struct problem problem = {0};
    CHECK_THAT(
        printout_read(&test_arena, &(struct source){"", bytes, size, piped}, &printout, &problem),
        "%s", problem.message);
    return printout;
}

static const char *text_of(struct printout printout)
{
    struct canvas canvas = canvas_new(&test_arena, printout.shape->width, printout.shape->height);
    shape_draw(printout.shape, &canvas, (struct point){0, 0}, INK_PLAIN);
    return canvas_as_text(&canvas);
}

TEST(text_is_placed_as_a_terminal_would_place_it)
{
    static const char *const cases[][2] = {
        {"a\tb\t\tc\r\n日本\tx e\xcc\x81|\n\n",
         "a       b               c\n日本    x e\xcc\x81|\n\n"},
        {"10%\r99% done\nb\bbo\b\b\b\bB\n", "99% done\nBo\n"},
        {"one\rtwo\r", "one\ntwo\n"},
        {"##\n##\n\033[2A\033[3Cos\n\033[3Ccpu\033[9999999Dx\n", "## os\nx# cpu\n"},
        {"\033[3;2Ha\033[Hb\033[Ec\033[4Gd\033[Fe\033[3df\033[Bg", "e\nc  d\n f\n  g\n"},
        {"a\0337\nb\0338c\033[s\n\n\033[ud\n\033Me", "ecd\nb\n"},
        {"abcde\033[3D\033[K\nabcde\033[3D\033[1K\nabc\033[2Kd\nabcd\r\033[2X",
         "ab\n   de\n   d\n  cd\n"},
        {"old\nold\nold\n\033[H\033[2Jnew\n", "new\n"},
        {"ab\ncd\nef\033[2;2H\033[J", "ab\nc\n\n"},
        {"ab\ncd\nef\033[2;1H\033[1J", "\n d\nef\n"},
        {"日本\033[3Dx\n日本\rx\n", " x本\nx 本\n"},
        {"\033(0lqk\033(Bq \016x\017x\n", "┌─┐q │x\n"},
        {"\033[31m*\033[m\xef\xb8\x8f\033[m ice\n", "* ice\n"},
        {"\033]0;title\a\033]8;;u\033\\link\033[?25l\033[2 q\033[6n\x01\x7f!\n", "link!\n"},
        {"\033Pnever ended\n\033[3\nnext\033[8m secret\033[28m.\n", "\n\nnext       .\n"},
        {"art\n\x1a metadata \xff\n", "art\n"},
        {"\xef\xbb\xbf\xc2\x9b cut \xe6\x97", "? cut\n"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        CHECK_TEXT(text_of(printed(cases[i][0], strlen(cases[i][0]), false)), cases[i][1]);
}

TEST(text_keeps_its_colours_and_a_coloured_blank_is_solid)
{
    static const struct {
        const char *text;
        int ink, foreground, background; /* indices, or -1 */
    } cases[] = {
        {"\033[1;31;102mx", INK_BOLD, 1, 10},
        {"\033[38;5;200;48:5:17mx", 0, 200, 17},
        {"\033[0;1;38;2;255;0;0;48;2;30;30;30;22mx", 0, 196, 234},
        {"\033[38:2::0:95:135;48:2:250:250:250mx", 0, 24, 231},
        {"\033[1;2;7;35;44m\033[22;27;39;49mx", 0, -1, -1},
        {"\033[32;58;2;1;7;41;4:3;38;5;999mx", 0, 2, -1},
        {"\033[7m ", INK_FILL, -1, -1},
        {"\033[41m ", 0, -1, 1},
        {"\033[44m\033[K\033[m\nx", 0, -1, 4},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const struct shape *shape = printed(cases[i].text, strlen(cases[i].text), true).shape;
        CHECK_INT(shape_matter(shape, 0, 0), MATTER_SOLID);
        CHECK_INT(shape->cells->ink, cases[i].ink);
        CHECK_INT(shape->cells->foreground - 1, cases[i].foreground);
        CHECK_INT(shape->cells->background - 1, cases[i].background);
    }
    const char *plain_blank = "\033[1;31m x";
    CHECK_INT(shape_matter(printed(plain_blank, strlen(plain_blank), true).shape, 0, 0),
              MATTER_NONE);
}

TEST(a_long_file_keeps_its_top_and_a_long_pipe_its_end)
{
    struct writer text = {.arena = &test_arena};
    for (int line = 1; line <= 1200; line++)
        writer_printf(&text, "%d%*s\n", line, line == 600 ? 1500 : 0,
                      line == 600   ? "x"
                      : line == 601 ? " xx"
                                    : "");
    const struct printout file = printed(text.text, text.size, false);
    CHECK(file.size.x == 1503 && file.size.y == 1200);
    CHECK(file.shape->width == PRINTOUT_COLUMNS_MAX && file.shape->height == PRINTOUT_ROWS_MAX);
    CHECK(strncmp(text_of(file), "1\n2\n", 4) == 0);
    const char *piped = text_of(printed(text.text, text.size, true));
    CHECK(strncmp(piped, "701\n702\n", 8) == 0);
    CHECK_HAS(piped, "\n1100\n1101\n");
    CHECK_HAS(piped, "\n1200\n");
    CHECK_LACKS(piped, "x");
    const char *far = "\033[99999;99999Hx\033[99999B\033[99999Cy";
    const struct point size = printed(far, strlen(far), true).size;
    CHECK(size.x == PRINTOUT_COLUMNS_MAX && size.y == PRINTOUT_ROWS_MAX);
}

TEST(ansi_art_wraps_at_the_width_that_its_metadata_gives)
{
    struct writer art = {.arena = &test_arena};
    writer_printf(&art, "abcdef\r\ngh\x1aSAUCE00é%86s", "");
    writer_add(&art, "\1\1\3\0", 4);
    CHECK_TEXT(text_of(printed(art.text, art.size, false)), "abc\ndef\ngh\n");
    CHECK_TEXT(text_of(printed(art.text, art.size - 1, false)), "abcdef\ngh\n");
}

TEST(text_that_is_not_utf8_is_refused_with_the_command_that_converts_it)
{
    struct printout printout;
    struct problem problem = {0};
    CHECK(!printout_read(&test_arena, &(struct source){"", "a\nb\xdb\xdb\n", 6, false}, &printout,
                         &problem));
    CHECK(problem.line == 2 && problem.column == 2);
    CHECK_HAS(problem.message, "not UTF-8");
    CHECK_HAS(problem.message, "iconv -f CP437 -t UTF-8");
    CHECK(!printout_read(&test_arena, &(struct source){"", "\xff\xfex\0", 4, true}, &printout,
                         &problem));
    CHECK_HAS(problem.message, "iconv -f UTF-16 -t UTF-8");
}
