/* Paints the bricks and the paddle into their shapes, which are both their looks and their masks.
 */
#include "breakout.h"

#include "core/text.h"

#include <string.h>

ink breakout_brick_color(const struct brick *brick)
{
    static const char kinds[] = "234#%*" COLOR_LETTERS "WRGCBMYONVPIE";
    static const ink special[] = {INK_ICE, INK_VIOLET, INK_YELLOW, INK_GREY, INK_BROWN, INK_RED};
    const int index = text_index(kinds, brick->kind);
    return index < COUNT_OF(special) ? special[index]
                                     : (ink)((index - COUNT_OF(special)) % COLOR_COUNT);
}

/* A brick's left end, the glyphs that repeat along it, and its right end. */
struct face {
    char left;
    const char *middle;
    char right;
    ink style;
};

static struct face face_of(const struct brick *brick)
{
    static const struct face by_hits_left[] = {{'_', "_", '|', INK_FILL},
                                               {'[', ":", ']', INK_FILL},
                                               {'[', "x", ']', INK_FILL},
                                               {'[', "8", ']', INK_FILL}};
    if (brick->fuse)
        return (struct face){'*', "*", '*', INK_BOLD};
    if (brick->kind == BRICK_STEEL)
        return (struct face){'#', "#", '#', INK_FILL};
    if (brick->kind == BRICK_STONE)
        return (struct face){'%', "%", '%', INK_BOLD};
    if (brick->kind == BRICK_BOMB)
        return (struct face){'<', "*", '>', INK_BOLD};
    const int hits_left = breakout_brick_strength(brick) - brick->damage;
    struct face face = by_hits_left[hits_left - 1];
    if (brick->damage && hits_left == 1)
        face = (struct face){'[', "/\\,", ']', INK_BOLD};
    return face;
}

void breakout_paint_brick(struct breakout *game, int column, int row)
{
    const struct brick *brick = wall_brick(&game->wall, column, row);
    const struct rect box = breakout_brick_box(&game->wall, column, row);
    if (brick->kind == BRICK_NONE) {
        shape_erase_area(game->wall_shape, box);
        return;
    }
    const struct face face = face_of(brick);
    const ink color = brick->fuse ? INK_YELLOW : breakout_brick_color(brick);
    for (int i = 0; i < box.width; i++) {
        char glyph = face.middle[wrap_int(i - 1, (int)strlen(face.middle))];
        if (i == box.width - 1)
            glyph = face.right;
        else if (i == 0 && box.width > BRICK_WIDTH_MIN)
            glyph = face.left;
        shape_set(game->wall_shape, box.x + i, row,
                  (struct cell){.glyph = (unsigned char)glyph, .ink = color | face.style},
                  MATTER_SOLID);
    }
}

void breakout_paint_paddle(struct breakout *game, int width)
{
    /* Stretched to the width, from the full tilt one way to the full tilt the other. */
    static const char *const profiles[] = {"\"'-._", "'--.", "=", ".--'", "_.-'\""};
    const char *profile = profiles[game->paddle.tilt + TILT_MAX];
    const bool laser = has_power(game, POWER_LASER);
    const bool catches = has_power(game, POWER_CATCH);
    const ink color = laser ? INK_RED : catches ? INK_GREEN : INK_CYAN;
    struct shape *shape = game->paddle.shapes[width];
    for (int x = 0; x < width; x++) {
        char glyph = profile[(2 * x + 1) * (int)strlen(profile) / (2 * width)];
        if ((laser || catches) && (x == 0 || x == width - 1))
            glyph = (laser ? "AA" : "\\/")[x > 0];
        shape_set(shape, x, 0,
                  (struct cell){.glyph = (unsigned char)glyph, .ink = color | INK_FILL},
                  MATTER_SOLID);
    }
    game->paddle.body->shape = shape;
}
