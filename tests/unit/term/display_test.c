/* Canvases to bytes, through ncurses and the colour filter. */
#include "support/check.h"
#include "support/emulator.h"
#include "support/sim.h"

#include "term/display.h"

/* Every row is different, and every cell differs in colour from the one beside it. */
static struct canvas speckles(struct point size, int first_row)
{
    struct canvas canvas = canvas_new(&test_arena, size.x, size.y);
    for (int y = 0; y < size.y; y++) {
        struct rng rng = rng_seeded((uint32_t)(first_row + y), RNG_RULES);
        for (int x = 0; x < size.x - 1; x++)
            canvas_put(&canvas, x, y, (char)rng_between(&rng, 'a', 'z'),
                       x % 2 ? INK_YELLOW : INK_ICE);
    }
    return canvas;
}

static struct emulator *open_display(struct point size)
{
    struct display_traits traits;
    struct writer out = {.arena = &test_arena};
    CHECK(!display_open(&test_arena, &traits));
    display_reset(size, false, &out);
    return emulator_new(size);
}

/* Returns the bytes that it took. */
static int show(struct emulator *emulator, struct canvas canvas)
{
    struct writer out = {.arena = &test_arena};
    CHECK(display_paint(&canvas, INT32_MAX, &out));
    emulator_feed(emulator, out.text, out.size, NULL);
    CHECK_TEXT(canvas_as_text(emulator_canvas(emulator)), canvas_as_text(&canvas));
    return (int)out.size;
}

TEST(a_frame_may_be_far_larger_than_a_pipe)
{
    const struct point size = {300, 100};
    CHECK(show(open_display(size), speckles(size, 0)) > 1 << 18);
}

TEST(a_picture_that_scrolls_costs_only_its_new_row)
{
    const struct point size = {160, 48};
    struct emulator *emulator = open_display(size);
    const int row_bytes = show(emulator, speckles(size, 1)) / size.y;
    CHECK_RANGE(show(emulator, speckles(size, 0)), 1, row_bytes + 60);
    CHECK_RANGE(show(emulator, speckles(size, 1)), 1, row_bytes + 60);
}

static void check_colors(struct emulator *emulator, int x, int foreground, int background)
{
    CHECK_INT(emulator_looks(emulator, x, 0).foreground, foreground);
    CHECK_INT(emulator_looks(emulator, x, 0).background, background);
}

TEST(text_keeps_colours_of_its_own_and_a_night_is_painted_behind_the_rest)
{
    const struct point size = {20, 2};
    struct emulator *emulator = open_display(size);
    struct canvas canvas = canvas_new(&test_arena, size.x, size.y);
    canvas_set(&canvas, 0, 0,
               (struct cell){.glyph = 'a', .foreground = 1 + 200, .background = 1 + 0});
    canvas_put(&canvas, 1, 0, 'b', INK_PLAIN);
    show(emulator, canvas);
    check_colors(emulator, 0, 200, 0);
    check_colors(emulator, 1, -1, -1);

    struct writer out = {.arena = &test_arena};
    display_suit(BACKGROUND_NIGHT);
    display_reset(size, false, &out);
    emulator_feed(emulator, out.text, out.size, NULL);
    show(emulator, canvas);
    check_colors(emulator, 0, 200, 0);
    check_colors(emulator, 1, 231, 233);
    CHECK_INT(emulator_looks(emulator, 15, 1).background, 233);
}
