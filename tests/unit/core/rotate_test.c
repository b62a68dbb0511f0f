#include "support/check.h"
#include "support/sim.h"

#include "core/rotate.h"

#include <string.h>

enum { QUARTER = ANGLE_TURN / 4, REACH = 24 /* no turned test shape extends further */ };

/* Rows end in newlines, and '.' is decoration. */
static struct shape *shape_of(const char *art)
{
    const int width = (int)strcspn(art, "\n");
    struct shape *shape = shape_new(&test_arena, width, (int)strlen(art) / (width + 1));
    for (int i = 0; art[i]; i++)
        if (art[i] > ' ')
            shape_set(shape, i % (width + 1), i / (width + 1),
                      (struct cell){.glyph = (uint32_t)art[i]},
                      art[i] == '.' ? MATTER_DECORATION : MATTER_SOLID);
    return shape;
}

static const char *turned_text(const char *art, angle turn)
{
    const struct shape *turned = shape_turned(&test_arena, shape_of(art), turn);
    struct canvas canvas = canvas_new(&test_arena, turned->width, turned->height);
    shape_draw(turned, &canvas, (struct point){0, 0}, INK_PLAIN);
    return canvas_as_text(&canvas);
}

static struct shape *random_shape(struct rng *rng, int most_columns, int most_rows, int percent)
{
    const int width = rng_between(rng, 1, most_columns);
    struct shape *shape = shape_new(&test_arena, width, rng_between(rng, 1, most_rows));
    for (int i = 0; i < width * shape->height; i++)
        if (rng_percent(rng, percent))
            shape_set(shape, i % width, i / width, (struct cell){.glyph = 'x'},
                      percent == 100 || rng_percent(rng, 70) ? MATTER_SOLID : MATTER_DECORATION);
    return shape;
}

static angle random_turn(struct rng *rng)
{
    return rng_percent(rng, 25) ? rng_between(rng, -8, 8) * QUARTER / 2
                                : rng_between(rng, -2 * ANGLE_TURN, 2 * ANGLE_TURN);
}

/* The plain version, which knows of no box: asks every cell of the shape whether, once turned, it
 * covers a point. The point is in column widths from the centre. */
static enum matter plain_matter_at(const struct shape *shape, angle turn, double x, double y)
{
    const double cosine = (double)angle_cos(turn) / FIXED_ONE;
    const double sine = (double)angle_sin(turn) / FIXED_ONE;
    const double along = x * cosine + y * sine + shape->width / 2.0;
    const double across = y * cosine - x * sine + shape->height;
    for (int row = 0; row < shape->height; row++)
        for (int column = 0; column < shape->width; column++)
            if (along >= column && along < column + 1 && across >= 2 * row && across < 2 * row + 2)
                return shape_matter(shape, column, row);
    return MATTER_NONE;
}

struct placed {
    const struct shape *original, *turned;
    angle turn;
    struct point at;
};

static struct placed random_placed(struct rng *rng, int most_columns, int most_rows)
{
    struct placed placed = {.original = random_shape(rng, most_columns, most_rows, 45)};
    placed.turn = random_turn(rng);
    placed.turned = shape_turned(&test_arena, placed.original, placed.turn);
    placed.at.x = rng_between(rng, -5, 2);
    placed.at.y = rng_between(rng, -3, 1);
    return placed;
}

static enum matter plain_matter(const struct placed *placed, int x, int y)
{
    const double right = x - placed->at.x + 0.5 - placed->turned->width / 2.0;
    const double down = 2 * (y - placed->at.y) + 1 - placed->turned->height;
    const enum matter upper = plain_matter_at(placed->original, placed->turn, right, down - 0.5);
    const enum matter lower = plain_matter_at(placed->original, placed->turn, right, down + 0.5);
    return upper > lower ? upper : lower;
}

TEST(quarter_turns_allow_for_the_shape_of_a_cell)
{
    const char *art = "ab--cd\n||  />\n";
    CHECK_TEXT(turned_text(art, 0), art);
    CHECK_TEXT(turned_text(art, ANGLE_TURN), art);
    CHECK_TEXT(turned_text(art, 2 * QUARTER), "</  ||\ndc--ba\n");
    CHECK_TEXT(turned_text("aa---->>\n", QUARTER), "aa\n||\n||\nvv\n");
    CHECK_TEXT(turned_text("aa---->>\n", -QUARTER), "^^\n||\n||\naa\n");
    CHECK_TEXT(turned_text("^^\n||\n..\n", QUARTER), "..-->>\n");
}

TEST(strokes_turn_to_the_nearest_stroke)
{
    CHECK_INT(glyph_turned('-', DEGREES(20)), '-');
    CHECK_INT(glyph_turned('-', DEGREES(25)), '\\');
    CHECK_INT(glyph_turned('-', DEGREES(-45)), '/');
    CHECK_INT(glyph_turned('/', DEGREES(45)), '-');
    CHECK_INT(glyph_turned('\\', DEGREES(90)), '/');
    CHECK_INT(glyph_turned('|', DEGREES(180)), '|');
    CHECK_INT(glyph_turned('=', DEGREES(90)), '|');
    CHECK_INT(glyph_turned('=', DEGREES(180)), '=');
    CHECK_INT(glyph_turned('_', DEGREES(180)), '-');
    CHECK_INT(glyph_turned('<', DEGREES(90)), '^');
    CHECK_INT(glyph_turned('(', DEGREES(180)), ')');
    CHECK_INT(glyph_turned('#', DEGREES(90)), '#');
    CHECK_INT(glyph_turned(0x100 + '-', DEGREES(90)), 0x100 + '-');
}

TEST(a_turned_mask_agrees_with_the_plain_version_inside_its_box_and_out)
{
    struct rng rng = rng_seeded(1, RNG_RULES);
    for (int round = 0; round < 300; round++) {
        const struct placed placed = random_placed(&rng, round % 10 ? 12 : 70, 4);
        for (int y = -2; y < placed.turned->height + 2; y++)
            for (int x = -2; x < placed.turned->width + 2; x++)
                CHECK_THAT(shape_matter(placed.turned, x, y) ==
                               plain_matter(&placed, placed.at.x + x, placed.at.y + y),
                           "round %d, cell %d,%d", round, x, y);
    }
}

TEST(turned_shapes_collide_only_where_the_plain_version_has_both_solid)
{
    struct rng rng = rng_seeded(2, RNG_RULES);
    int hits = 0;
    int near_misses = 0;
    for (int round = 0; round < 400; round++) {
        const struct placed a = random_placed(&rng, 9, 3);
        const struct placed b = random_placed(&rng, 9, 3);
        bool plain = false;
        for (int y = -REACH / 2; y < REACH / 2; y++)
            for (int x = -REACH; x < REACH; x++)
                plain |= plain_matter(&a, x, y) == MATTER_SOLID &&
                         plain_matter(&b, x, y) == MATTER_SOLID;
        CHECK_THAT(shapes_collide(a.turned, a.at, b.turned, b.at, NULL) == plain, "round %d",
                   round);
        const struct rect both =
            rect_overlap((struct rect){a.at.x, a.at.y, a.turned->width, a.turned->height},
                         (struct rect){b.at.x, b.at.y, b.turned->width, b.turned->height});
        hits += plain;
        near_misses += !plain && both.width > 0 && both.height > 0;
    }
    CHECK_RANGE(hits, 40, 360);
    CHECK_RANGE(near_misses, 40, 360);
}

TEST(the_box_fits_the_turned_rectangle)
{
    const struct shape *shape = shape_new(&test_arena, 20, 5);
    static const int sizes[][3] = {{0, 20, 5}, {30, 23, 10}, {45, 22, 11}, {90, 10, 10}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        const struct shape *turned = shape_turned(&test_arena, shape, DEGREES(sizes[i][0]));
        CHECK_INT(turned->width, sizes[i][1]);
        CHECK_INT(turned->height, sizes[i][2]);
    }
}

static int runs_in_row(const struct shape *shape, int y)
{
    int runs = 0;
    for (int x = 0; x < shape->width; x++)
        runs += shape_matter(shape, x, y) && !shape_matter(shape, x - 1, y);
    return runs;
}

static bool touches_row_above(const struct shape *shape, int y)
{
    for (int x = 0; x < shape->width; x++)
        for (int side = -1; side <= 1; side++)
            if (shape_matter(shape, x, y) && shape_matter(shape, x + side, y - 1))
                return true;
    return false;
}

TEST(a_block_or_a_thin_line_stays_in_one_piece_with_no_holes)
{
    struct rng rng = rng_seeded(3, RNG_RULES);
    for (int round = 0; round < 1500; round++) {
        const struct shape *block = random_shape(&rng, round % 3 ? 20 : 1, round % 2 ? 8 : 1, 100);
        const struct shape *turned = shape_turned(&test_arena, block, random_turn(&rng));
        int pieces = 0;
        for (int y = 0; y < turned->height; y++)
            pieces += runs_in_row(turned, y) - touches_row_above(turned, y);
        CHECK_THAT(pieces == 1, "round %d: %d pieces", round, pieces);
    }
}

TEST(a_lone_cell_is_never_lost_and_keeps_its_ink)
{
    struct shape *shape = shape_new(&test_arena, 7, 4);
    for (int i = 0; i < 7 * 4; i++) {
        shape_set(shape, i % 7, i / 7, (struct cell){.glyph = 'x', .accent = 0x301, .ink = INK_RED},
                  MATTER_SOLID);
        for (int degrees = 0; degrees < 360; degrees += 3) {
            const struct shape *turned = shape_turned(&test_arena, shape, DEGREES(degrees));
            int found = 0;
            for (int at = 0; at < turned->width * turned->height; at++)
                found += turned->cells[at].ink == INK_RED && turned->cells[at].accent == 0x301;
            CHECK_RANGE(found, 1, 4);
        }
        shape_erase(shape, i % 7, i / 7);
    }
}

TEST(no_half_of_a_wide_character_is_left_over)
{
    struct shape *shape = shape_of("ab#\n");
    shape_set(shape, 0, 0, (struct cell){.glyph = 0x661f}, MATTER_SOLID);
    shape_set(shape, 1, 0, (struct cell){.glyph = GLYPH_RIGHT_HALF}, MATTER_SOLID);
    const struct shape *turned = shape_turned(&test_arena, shape, 2 * QUARTER);
    for (int x = 0; x < 3; x++)
        CHECK_INT(turned->cells[x].glyph, '#');
}

TEST(a_heading_picks_the_nearest_frame)
{
    CHECK_INT(angle_step(DEGREES(22), 8), 0);
    CHECK_INT(angle_step(DEGREES(23), 8), 1);
    CHECK_INT(angle_step(DEGREES(-22), 8), 0);
    CHECK_INT(angle_step(DEGREES(-23), 8), 7);
    CHECK_INT(angle_step(DEGREES(200), 1), 0);
}
