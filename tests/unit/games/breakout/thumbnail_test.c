/* The levels' pictures on the map. */
#include "court.h"

static const struct point sizes[] = {{THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT},
                                     {LARGE_THUMBNAIL_WIDTH, LARGE_THUMBNAIL_HEIGHT}};

static struct canvas thumbnail_of(const struct level *level, struct point size)
{
    struct canvas canvas = canvas_new(&test_arena, size.x, size.y);
    breakout()->draw_thumbnail(level, NULL, &canvas);
    return canvas;
}

/* With the letter of its colour for each filled cell. */
static const char *small_picture(const char *keys)
{
    const struct level_set *set =
        sim_levels(breakout(), arena_printf(&test_arena, "level: A\n%s", keys));
    const struct canvas canvas = thumbnail_of(set->levels, sizes[0]);
    for (struct cell *cell = canvas.cells; cell < canvas.cells + canvas.width * canvas.height;
         cell++)
        if (cell->ink & INK_FILL)
            cell->glyph = (unsigned char)COLOR_LETTERS[cell->ink & INK_COLOR_BITS];
    return canvas_as_text(&canvas);
}

TEST(a_thumbnail_is_cropped_enlarged_and_centred)
{
    CHECK_TEXT(small_picture("bricks:\n|\n|\n|.....rg.\n|......b\n"),
               "\n    rrrrgggg\n    rrrrgggg\n        bbbb\n        bbbb\n\n");
}

TEST(a_thumbnail_keeps_a_thin_stripe_a_middle_column_and_a_lone_brick)
{
    CHECK_HAS(small_picture("bricks:\n|b\n|b\n|b\n|b\n|b\n|y\n|b\n|b\n|b\n|b\n|b\n|b\n"), "yyyy");
    CHECK_HAS(small_picture("width: 4\nbricks:\n|bbbbbbbbybbbbbbbb\n"), "bbbbbbbybbbbbbb\n");
    CHECK_HAS(small_picture("width: 2\nbricks:\n|r.........g............................b\n"),
              "r   g          b\n");
}

TEST(a_thumbnail_shows_chance_colours_a_plain_boss_and_an_empty_level)
{
    CHECK_INT((int)strspn(small_picture("bricks:\n|????????????????\n"), "\nroygcbvm"), 2 * 16 + 6);
    CHECK_HAS(small_picture("bricks:\n|\nboss: B\nhits: 1\nframe:\n|<B>\n"), "<<BB>>");
    CHECK_HAS(small_picture("bricks:\n|..\n"), "no bricks");
}

TEST(no_two_builtin_levels_have_like_thumbnails)
{
    const struct level_set *set = sim_setup(breakout(), 1).levels;
    for (int size = 0; size < COUNT_OF(sizes); size++)
        for (int i = 0; i < set->count; i++)
            for (int j = 0; j < i; j++) {
                const struct canvas a = thumbnail_of(&set->levels[i], sizes[size]);
                const struct canvas b = thumbnail_of(&set->levels[j], sizes[size]);
                int unlike = 0;
                for (int cell = 0; cell < a.width * a.height; cell++)
                    unlike += a.cells[cell].ink != b.cells[cell].ink;
                CHECK_THAT(3 * unlike > a.width * a.height, "levels %d and %d", j + 1, i + 1);
            }
}
