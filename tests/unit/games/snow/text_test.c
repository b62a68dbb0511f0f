/* Plain text as a scene. */
#include "fixtures.h"

#include "core/text.h"
#include "support/files.h"

static struct sim piped(const char *text, int width, int height)
{
    struct level_set *set = ARENA_NEW(&test_arena, struct level_set, 1);
    const struct source source = {"-", text, strlen(text), true};
    CHECK(snow_read_levels(&test_arena, &source, set, &(struct problem){0}));
    struct game_setup setup = snow_setup(1, width, height);
    setup.levels = set;
    return snow_start(setup);
}

TEST(snow_text_reaches_the_screen_as_printable_characters_alone)
{
    struct rng rng = rng_seeded(4, RNG_PILOT);
    for (int round = 0; round < 200; round++) {
        static const char *const parts[] = {
            "\033",     "\033[",        "]", "\t", "\b", "\n", "\r", "日", "\xcc\x81",
            "\xc2\x9b", "\xe2\x80\x8d", "4", "7",  ";",  "m",  "A",  "C",  "K",
            "X",        "\016",         " "};
        struct writer text = {.arena = &test_arena};
        for (int i = 0; i <= round; i++)
            writer_printf(&text, "%s", parts[rng_between(&rng, 0, COUNT_OF(parts) - 1)]);
        const struct sim sim = piped(text.text, 20, 20);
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
    CHECK_TEXT(snow_laid_out("word", 20, 6), "\n\n\n\nword\n\n");
    CHECK_TEXT(snow_laid_out("\xef\xbb\xbf$ ls\n\n\n\n\n", 20, 6), "$ ls\n\n\n\n\n\n");
    CHECK_TEXT(snow_laid_out("1\n2\n3\n4\n5\n6\n", 20, 6), "1\n2\n3\n4\n5\n6\n");
    CHECK_TEXT(snow_laid_out("1\n2\n3\n4\n5\n6\n7\n", 20, 6), "1\n2\n3\n4\n5\n6\n");
    CHECK_HAS(snow_laid_out("1234567890123456789日", 20, 6), "\n1234567890123456789\n");
}

TEST(snow_keeps_the_end_of_tall_text_only_if_it_is_piped)
{
    const struct sim sim = piped("1\n2\n3\n4\n5\n6\n7\n", 20, 6);
    CHECK_TEXT(snow_bare_picture(&sim), "2\n3\n4\n5\n6\n7\n");
}

TEST(snow_shows_piped_text_that_only_looks_like_a_scene)
{
    struct sim sim = piped("scene: two\nEnter a bear.\n", 20, 6);
    CHECK_HAS(snow_bare_picture(&sim), "scene: two\nEnter a bear.\n");
    sim = piped(FLAT, 20, 6);
    CHECK_TEXT(snow_bare_picture(&sim), "\n\n\n\n\n____________________\n");
    CHECK_HAS(sim_level_problem(game_named("snow"), "scene: two\nEnter a bear.\n"), "2:1: ");
}

TEST(snow_settles_on_coloured_blanks_and_leaves_text_its_colours)
{
    struct sim sim = piped("\033[41m      \033[m  \033[32mgreen\n", 20, 6);
    snow_wait(&sim, 600);
    snow_layout(&sim)->flakes.count = 0;
    CHECK_INT(snow_filled(&sim, (struct rect){0, 4, 20, 1}, SHADE(1)), 6);
    CHECK(snow_filled(&sim, (struct rect){0, 3, 6, 1}, WHITE) > 0);
    sim_picture(&sim);
    CHECK_INT(canvas_at(&sim.canvas, 9, 4)->foreground, SHADE(2));
}

TEST(snow_does_not_settle_between_words)
{
    struct sim sim = piped("one  two\nxxxxxxxx\n", 20, 6);
    snow_wait(&sim, 600);
    snow_layout(&sim)->flakes.count = 0;
    ((struct snow *)sim.state)->puffs.count = 0;
    CHECK_HAS(sim_picture(&sim), "\none  two\n");
}
