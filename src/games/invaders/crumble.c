/* The shields and the mothership, which are drawn from their masks. Edges that are as they were
 * built slope, and those that face a scar are ragged. */
#include "paint.h"

#include "core/text.h"

#include <stdlib.h>

enum side { LEFT = 1 << 0, RIGHT = 1 << 1, TOP = 1 << 2, BOTTOM = 1 << 3 };

enum { SHIP_SLOPE_CELLS = 3, SHIELD_SLOPE_CELLS = 1 };

/* One cell of a mask. */
struct tile {
    struct cell cell;
    struct point at;
    unsigned bare, scarred; /* its sides */
    int to_left, to_right;  /* cells from it to the ends of its row, up to `slope_cells` */
    int slope_cells;        /* over which a bare top or bottom rises to its full height */
    bool is_shield, is_cracked;
};

static bool is_bare(const struct shape *shape, int x, int y)
{
    return shape_matter(shape, x, y) == MATTER_NONE;
}

static int cells_to_end(const struct shape *shape, struct point at, int step, int most)
{
    int cells = 0;
    while (cells < most && !is_bare(shape, at.x + (cells + 1) * step, at.y))
        cells++;
    return cells;
}

static struct tile tile_at(const struct battle *battle, const struct body *body, struct point at)
{
    static const struct point steps[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}; /* as enum side */
    const struct shape *shape = body->shape;
    struct tile tile = {.cell = shape->cells[at.y * shape->width + at.x],
                        .at = at,
                        .is_shield = body->kind == SHIELDS};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        const struct point next = {at.x + steps[i].x, at.y + steps[i].y};
        const enum matter matter = shape_matter(shape, next.x, next.y);
        tile.bare |= (unsigned)(matter == MATTER_NONE) << i;
        tile.scarred |= (unsigned)(matter == MATTER_DECORATION && is_scar(shape, next.x, next.y))
                        << i;
    }
    tile.is_cracked = tile.is_shield && invaders_shield_is_cracked(battle, at.x, at.y);
    tile.slope_cells = tile.is_shield ? SHIELD_SLOPE_CELLS : SHIP_SLOPE_CELLS;
    tile.bare &= tile.is_shield ? TOP : TOP | BOTTOM;
    tile.to_left = tile.bare ? cells_to_end(shape, at, -1, tile.slope_cells) : tile.slope_cells;
    tile.to_right = tile.bare ? cells_to_end(shape, at, 1, tile.slope_cells) : tile.slope_cells;
    return tile;
}

/* From 0 to FIXED_ONE, and the same for a place each time. */
static fixed grain(const struct tile *tile, struct vec offset)
{
    enum { GRAINS = 4 }; /* across a cell */
    const struct point dot = vec_cell((struct vec){(FIXED(tile->at.x + 1) + offset.x) * GRAINS,
                                                   (FIXED(tile->at.y + 1) + offset.y) * GRAINS});
    return scatter(dot.y * GRAINS * FIELD_WIDTH + dot.x, FIXED_ONE);
}

static int tile_ink(const void *figure, struct vec offset)
{
    const struct tile *tile = figure;
    const fixed half = FIXED_ONE / 2;
    if (abs(offset.x) > half || abs(offset.y) > half)
        return UNCOVERED;
    const fixed from_end =
        half + min_int(FIXED(tile->to_left) + offset.x, FIXED(tile->to_right) - offset.x);
    const fixed thickness = half / 2 + from_end * 3 / 4 / tile->slope_cells;
    if (tile->bare && half + (tile->bare & TOP ? -offset.y : offset.y) > thickness)
        return UNCOVERED;
    const fixed wear = max_int(tile->scarred & (offset.x < 0 ? LEFT : RIGHT) ? abs(offset.x) : 0,
                               tile->scarred & (offset.y < 0 ? TOP : BOTTOM) ? abs(offset.y) : 0) +
                       (tile->is_cracked ? half / 2 : 0);
    return wear && grain(tile, offset) < wear ? UNCOVERED : tile->cell.ink & INK_COLOR_BITS;
}

/* Where there is room, solid shields get brickwork, and the hull gets seams and lit portholes. */
static struct cell face_of(const struct tile *tile, struct point in, struct rect box)
{
    enum { BRICK_COLUMNS = 4 };
    struct cell face = tile->cell;
    if (tile->is_shield && face.ink & INK_SOLID) {
        const bool is_joint = (box.x + in.x + (box.y + in.y) * 2) % BRICK_COLUMNS == 0;
        face.glyph = is_joint ? '|' : '_';
        face.ink = (face.ink & INK_COLOR_BITS) | INK_FILL;
    } else if (!tile->is_shield && box.height > 1 && face.glyph == PART_LIGHT) {
        face.glyph = ' ';
        face.ink = in.y == (box.height - 1) / 2 ? INK_YELLOW | INK_FILL : face.ink;
    } else if (!tile->is_shield && box.height > 1 && face.glyph == ' ') {
        face.glyph = in.y == box.height - 1 ? '_' : ' ';
    }
    return face;
}

/* Beside filled cells, the sampler's letters would be read as letters. */
static uint32_t edge_glyph(const struct tile *tile, uint32_t sampled)
{
    const int index = sampled < 0x80 ? text_index("dbYP[],.`'", (int)sampled) : -1;
    const char *edges = tile->scarred || tile->is_cracked ? "%#%#::,.`'" : "/\\\\/)(    ";
    if (tile->is_cracked && index >= 0 && edges[index] == '#')
        return tile->cell.glyph;
    return index < 0 ? sampled : (uint32_t)edges[index];
}

static void draw_tile(const struct tile *tile, struct view *view, struct rect box)
{
    enum { FULL_BLOCK = 0x2588, MOST_CELLS = (ZOOM_MAX + 1) * (ZOOM_MAX + 1) };
    const bool is_whole = !tile->scarred && !tile->is_cracked &&
                          min_int(tile->to_left, tile->to_right) == tile->slope_cells;
    struct cell cells[MOST_CELLS];
    struct view sampled =
        view_onto(view, (struct rect){0, 0, box.width, box.height}, (struct point){1, 1});
    sampled.canvas = (struct canvas){box.width, box.height, box.width, cells, DETAIL_FULL};
    if (!is_whole) {
        const struct vec half = {FIXED_ONE / 2, FIXED_ONE / 2};
        canvas_clear(&sampled.canvas);
        view_cover(&sampled, half, half, tile_ink, tile);
    }
    for (struct point in = {0, 0}; in.y < box.height; in.y++)
        for (in.x = 0; in.x < box.width; in.x++) {
            struct cell cell = is_whole ? tile->cell : *canvas_at(&sampled.canvas, in.x, in.y);
            if (is_whole || cell.glyph == '8' || cell.glyph == FULL_BLOCK)
                cell = face_of(tile, in, box);
            else
                cell.glyph = edge_glyph(tile, cell.glyph);
            canvas_set(&view->canvas, box.x + in.x, box.y + in.y, cell);
        }
}

/* A stub with a pointed muzzle. */
static void draw_gun(struct canvas *canvas, struct rect box, ink color)
{
    const int muzzle = box.y + box.height - 1;
    canvas_fill(canvas, box, '|', color | INK_FILL);
    for (int x = 0; x < box.width; x++)
        canvas_put(canvas, box.x + x, muzzle, "\\V/"[sign_int(2 * x + 1 - box.width) + 1], color);
}

/* For a slow link, which pays for every change along a row at every step. */
static void make_plain(struct tile *tile)
{
    const bool is_marked = tile->cell.glyph == PART_CORE || tile->cell.glyph == PART_ARMOUR;
    *tile = (struct tile){
        .cell = {.glyph = is_marked ? tile->cell.glyph : ' ', .ink = INK_BLUE | INK_FILL}};
}

/* A slow link gets the ship's step a row at a time, as one frame with all of it would be late. */
static int lag_of_row(const struct battle *battle, int y)
{
    const struct rect box = invaders_ship_box(battle);
    const bool is_turning = box.x == (battle->ship.heading > 0 ? 0 : FIELD_WIDTH - box.width);
    return !is_turning && battle->ship.cores &&
                   battle->ship.credit < y * TICKS_PER_SECOND / box.height
               ? battle->ship.heading
               : 0;
}

static void draw_row(const struct battle *battle, const struct body *body, int y, bool spare,
                     struct view *view)
{
    const struct shape *shape = body->shape;
    for (int x = 0; x < shape->width; x++) {
        const uint32_t glyph = shape->cells[y * shape->width + x].glyph;
        if (!glyph || is_scar(shape, x, y))
            continue;
        struct tile tile = tile_at(battle, body, (struct point){x, y});
        const struct rect box = view_box(view, (struct rect){x, y, 1, 1});
        if (spare)
            make_plain(&tile);
        if (!tile.is_shield && glyph == PART_GUN)
            draw_gun(&view->canvas, box, (ink)tile.cell.ink);
        else
            draw_tile(&tile, view, box);
    }
}

/* The mask is laid out from its own corner, so that it keeps its look as it moves. */
void invaders_draw_crumbling(const struct battle *battle, const struct body *body, int rows,
                             struct view *view)
{
    const struct shape *shape = body->shape;
    const struct rect whole = view_box(view, body_box(body));
    if (body->kind == SHIELDS && view->zoom.y < FIXED_RATIO(3, 2)) {
        shape_draw_stretched(shape, &view->canvas, whole, INK_PLAIN);
        return;
    }
    struct view moved = *view;
    moved.shift = (struct point){whole.x, whole.y};
    for (int y = 0; y < rows; y++) {
        const bool spare = body->kind == SHIP && is_spare(view, y);
        const int column = body_box(body).x - (spare ? lag_of_row(battle, y) : 0);
        moved.shift.x = view_box(view, (struct rect){column, 0, 1, 1}).x;
        draw_row(battle, body, y, spare, &moved);
    }
}
