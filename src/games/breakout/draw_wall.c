/* The bricks, at any size. */
#include "show.h"

#include <string.h>

/* Each row is a left end, glyphs that repeat, and a right end. */
struct face {
    const char *only; /* for a brick that is one row high */
    ink only_style;
    const char *top, *middle, *bottom;
    ink style;
};

static const struct face by_hits_left[] = {
    {"__|", INK_FILL, "  |", "  |", "__|", INK_FILL},
    {"[:]", INK_FILL, "[:]", "[:]", "[_]", INK_FILL},
    {"[x]", INK_FILL, "[x]", "[x]", "[_]", INK_FILL},
    {"[8]", INK_FILL, "[8]", "[8]", "[_]", INK_FILL},
};
static const struct face cracked = {"[/\\,]", INK_BOLD, "[ ]", "[ ]", "[_]", INK_FILL};
static const struct face steel = {"###", INK_FILL, "o=o", "| |", "o_o", INK_FILL};
static const struct face stone = {"%%%", INK_BOLD, "%%|", "%%|", "%%|", INK_FILL | INK_DIM};
static const struct face bomb = {"<*>", INK_FILL, "//|", "//|", "//|", INK_FILL};
static const struct face burning = {"***", INK_BOLD, "***", "***", "***", INK_BOLD};
static const struct face struck = {"___", INK_FILL, "   ", "   ", "   ", INK_FILL};

static const struct face *face_of(const struct brick *brick)
{
    const int hits_left = breakout_brick_strength(brick) - brick->damage;
    switch (brick->kind) {
    case BRICK_STEEL:
        return &steel;
    case BRICK_STONE:
        return &stone;
    case BRICK_BOMB:
        return &bomb;
    default:
        return brick->damage && hits_left == 1 ? &cracked : &by_hits_left[hits_left - 1];
    }
}

char breakout_brick_mark(const struct brick *brick)
{
    return face_of(brick)->only[1];
}

static void draw_row(struct canvas *canvas, struct rect row, const char *glyphs, ink color)
{
    const int period = (int)strlen(glyphs) - 2;
    for (int x = 0; x < row.width; x++) {
        const int place = x == row.width - 1                      ? period + 1
                          : x == 0 && row.width > BRICK_WIDTH_MIN ? 0
                                                                  : 1 + wrap_int(x - 1, period);
        canvas_put(canvas, row.x + x, row.y, glyphs[place], color);
    }
}

/* The lower edge of a large brick is in shadow. */
static void draw_face(struct view *view, struct rect box, const struct face *face, ink color)
{
    if (box.height == 1) {
        draw_row(&view->canvas, box, face->only, color | face->only_style);
        return;
    }
    struct rect row = {box.x, box.y, box.width, 1};
    for (; row.y < box.y + box.height - 1; row.y++)
        draw_row(&view->canvas, row, row.y == box.y ? face->top : face->middle,
                 color | face->style);
    draw_row(&view->canvas, row, face->bottom, color | face->style | INK_DIM);
}

/* Each hit has opened a jagged gap in a large brick, from top to bottom. */
static void draw_cracks(struct canvas *canvas, struct rect box, const struct brick *brick,
                        int variety)
{
    for (int crack = 1; crack <= brick->damage; crack++)
        for (int y = 0; y < box.height; y++) {
            const int lean = (y + variety + crack) % 2;
            const int x = (box.width - 1) * crack / (brick->damage + 1) + lean;
            canvas_put(canvas, box.x + x, box.y + y, "\\/"[lean],
                       breakout_brick_color(brick) | INK_BOLD);
        }
}

/* A bomb's middle is yellow, so that it stands out among red bricks too. */
static void draw_warning(struct canvas *canvas, struct rect box)
{
    const char *label = box.width % 2 ? "<**>" : "<*>";
    const int length = (int)strlen(label);
    if (box.height == 1 || box.width <= length)
        canvas_fill(canvas, (struct rect){box.x + 1, box.y, box.width - 2, 1}, '*',
                    INK_YELLOW | INK_FILL);
    else
        canvas_text(canvas, box.x + (box.width - 1 - length) / 2, box.y + (box.height - 1) / 2,
                    INK_YELLOW | INK_FILL, label);
}

static void draw_brick(struct view *view, struct rect box, const struct brick *brick, int variety)
{
    if (brick->fuse && brick->fuse <= FUSE_TICKS && is_lavish(view)) {
        draw_face(view, box, &burning, INK_YELLOW);
        return;
    }
    draw_face(view, box, face_of(brick), breakout_brick_color(brick));
    if (brick->kind == BRICK_BOMB)
        draw_warning(&view->canvas, box);
    else if (box.height > 1)
        draw_cracks(&view->canvas, box, brick, variety);
}

/* A row that slides is drawn at its exact place, which may lie between two of the field's. */
static struct rect box_on_canvas(const struct breakout *game, const struct view *view, bool exact,
                                 struct point brick)
{
    const struct slide *slide = exact ? breakout_slide_of(&game->wall, brick.y) : NULL;
    const fixed offset = slide ? slide->patrol.offset : 0;
    struct rect box = breakout_brick_box(&game->wall, brick.x, brick.y);
    box.x -= fixed_round(offset);
    box = view_box(view, box);
    box.x += fixed_round(fixed_mul(offset, view->zoom.x));
    return box;
}

void breakout_draw_wall(const struct breakout *game, struct view *view)
{
    const struct wall *wall = &game->wall;
    const bool exact = is_lavish(view) && !is_crowded(game);
    const int built = wall->columns * min_int(game->level_ticks, BUILD_TICKS) / BUILD_TICKS;
    for (int row = 0; row < wall->rows; row++)
        for (int column = 0; column < built; column++) {
            const struct brick *brick = wall_brick(wall, column, row);
            if (brick->kind != BRICK_NONE)
                draw_brick(view, box_on_canvas(game, view, exact, (struct point){column, row}),
                           brick, column + row);
        }
    for (const struct flash *flash = game->show.flashes; flash < game->show.flashes + FLASHES_MAX;
         flash++)
        if (flash->ticks > 0 && is_lavish(view))
            draw_face(view, box_on_canvas(game, view, exact, flash->brick), &struck, INK_PLAIN);
}
