/* The clock and the message. */
#include "fixtures.h"

#include "core/letters.h"

/* The picture without its icicles. */
static const char *letters_of(struct game_setup setup)
{
    const struct sim sim = snow_start(setup);
    const struct scenery *scenery = &snow_layout(&sim)->scenery;
    CHECK(scenery->height == 1 || snow_layout(&sim)->drifts.ledge_count > 0);
    struct canvas canvas = canvas_new(&test_arena, scenery->width, scenery->height);
    for (int i = 0; i < canvas.width * canvas.height; i++)
        if (scenery_has_text(scenery, i % canvas.width, i / canvas.width))
            canvas.cells[i] = scenery->picture.cells[i];
    return canvas_as_text(&canvas);
}

static const char *sign_in(int width, int height, bool clock, const char *message)
{
    struct game_setup setup = snow_setup(NO_SCENE, width, height);
    setup.options[SNOW_CLOCK].number = clock;
    setup.options[SNOW_MESSAGE].text = message;
    setup.surroundings.minute_of_day = 21 * 60 + 7;
    return letters_of(setup);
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

TEST(snow_message_has_accents_and_breaks_at_its_newlines)
{
    const struct point square = {2, 1};
    const char *two_lines = sign_in(80, 24, false, "Go\nhome");
    CHECK_HAS(two_lines, big("Go", square, 80));
    CHECK_HAS(two_lines, big("home", square, 80));
    CHECK_TEXT(sign_in(6, 3, false, "a\n\nb\n"), "   a\n\n   b\n");
    CHECK_HAS(sign_in(80, 24, false, "Noël"), big("Noel", square, 80));
    CHECK_INT(snow_count_of(sign_in(80, 24, false, "Noël"), '#'),
              snow_count_of(sign_in(80, 24, false, "Noel"), '#') + 2 * square.x);
}

TEST(snow_clock_follows_the_locales_twelve_hours)
{
    static const struct {
        int minute;
        const char *shown;
    } cases[] = {{5, " 12:05 am\n"},
                 {9 * 60, " 9:00 am\n"},
                 {12 * 60, " 12:00 pm\n"},
                 {23 * 60 + 59, " 11:59 pm\n"}};
    struct game_setup setup = snow_setup(NO_SCENE, 16, 4);
    setup.options[SNOW_CLOCK].number = true;
    setup.surroundings.twelve_hours = true;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        setup.surroundings.minute_of_day = cases[i].minute;
        CHECK_HAS(letters_of(setup), cases[i].shown);
    }
}
