#include "core/view.h"

#include "core/letters.h"
#include "core/rotate.h"
#include "core/text.h"

struct view view_of(const struct canvas *canvas)
{
    const struct point size = {canvas->width, canvas->height};
    return (struct view){
        .canvas = *canvas, .field = size, .size = size, .zoom = {FIXED_ONE, FIXED_ONE}};
}

/* A tile's columns on the canvas: the nearest whole number, if the field then fits. */
static int tile_pitch(int field, int room, fixed zoom, int tile)
{
    return max_int(tile, min_int(fixed_round(zoom * tile), room * tile / field));
}

/* The band's rows are rounded up only if that squeezes the other rows by less than a quarter. */
static void place_band(struct view *view)
{
    const struct tiling tiling = view->tiling;
    const int other_rows = view->field.y - tiling.rows;
    view->band_pitch = fixed_round(view->zoom.y);
    const int left_over = view->size.y - tiling.rows * view->band_pitch;
    if (left_over < other_rows || 4 * FIXED(left_over) < 3 * other_rows * view->zoom.y)
        view->band_pitch = fixed_floor(view->zoom.y);
    if (other_rows > 0)
        view->band_top = tiling.top * (view->size.y - tiling.rows * view->band_pitch) / other_rows;
}

struct view view_fit(struct point field, struct point room, fixed most_zoom, struct tiling tiling)
{
    const fixed fitting = min_int(FIXED_RATIO(room.x, field.x), FIXED_RATIO(room.y, field.y));
    const fixed zoom = clamp_int(fitting, FIXED_ONE, most_zoom);
    struct view view = {.field = field,
                        .size = {fixed_round(zoom * field.x), fixed_round(zoom * field.y)},
                        .tiling = tiling};
    view.zoom = (struct vec){FIXED_RATIO(view.size.x, field.x), FIXED_RATIO(view.size.y, field.y)};
    if (tiling.width) {
        const int pitch = tile_pitch(field.x, room.x, zoom, tiling.width);
        view.size.x = fixed_round(FIXED_RATIO(pitch * field.x, tiling.width));
        view.zoom.x = FIXED_RATIO(pitch, tiling.width);
    }
    view.canvas = (struct canvas){.width = view.size.x, .height = view.size.y};
    place_band(&view);
    return view;
}

/* Maps a stretch of `from` rows, that starts at 0, onto one of `to` rows. */
static fixed stretched(fixed y, int from, int to)
{
    return from ? (fixed)((int64_t)y * to / from) : y;
}

static fixed row_on_canvas(const struct view *view, fixed y)
{
    const struct tiling band = view->tiling;
    const int bottom = band.top + band.rows;
    const int band_bottom = view->band_top + band.rows * view->band_pitch;
    if (band.rows == 0)
        return stretched(y, view->field.y, view->size.y);
    if (y < FIXED(band.top))
        return stretched(y, band.top, view->band_top);
    if (y < FIXED(bottom))
        return FIXED(view->band_top) + (y - FIXED(band.top)) * view->band_pitch;
    return FIXED(band_bottom) +
           stretched(y - FIXED(bottom), view->field.y - bottom, view->size.y - band_bottom);
}

/* Tiles go by their exact ratio, since a rounded zoom would make one in a row a column wider. */
static fixed column_on_canvas(const struct view *view, fixed x)
{
    const int tile = view->tiling.width;
    return tile ? stretched(x, tile, fixed_round(view->zoom.x * tile))
                : stretched(x, view->field.x, view->size.x);
}

struct vec view_place(const struct view *view, struct vec place)
{
    return (struct vec){column_on_canvas(view, place.x) + FIXED(view->shift.x),
                        row_on_canvas(view, place.y) + FIXED(view->shift.y)};
}

/* In a window that is a column short, what would be lost in the last shows in the one before. */
static int in_sight(const struct view *view, int column)
{
    return column - (column == view->canvas.width && column < view->size.x);
}

struct point view_cell(const struct view *view, struct vec place)
{
    const struct point cell = vec_cell(view_place(view, place));
    return (struct point){in_sight(view, cell.x), cell.y};
}

static struct point nearest_corner(const struct view *view, int x, int y)
{
    const struct vec place = view_place(view, (struct vec){FIXED(x), FIXED(y)});
    return (struct point){fixed_round(place.x), fixed_round(place.y)};
}

struct rect view_box(const struct view *view, struct rect box)
{
    const struct point from = nearest_corner(view, box.x, box.y);
    const struct point to = nearest_corner(view, box.x + box.width, box.y + box.height);
    return (struct rect){in_sight(view, from.x), from.y, to.x - from.x, to.y - from.y};
}

struct point view_corner(const struct view *view, struct vec center, struct point size)
{
    const struct point corner = vec_cell(vec_sub(
        view_place(view, center), (struct vec){FIXED(size.x - 1) / 2, FIXED(size.y - 1) / 2}));
    return (struct point){in_sight(view, corner.x), corner.y};
}

struct rect view_box_around(const struct view *view, struct vec center, struct point size)
{
    size = (struct point){fixed_round(size.x * view->zoom.x), fixed_round(size.y * view->zoom.y)};
    const struct point corner = view_corner(view, center, size);
    return (struct rect){corner.x, corner.y, size.x, size.y};
}

struct point view_field_cell(const struct view *view, struct point cell)
{
    struct point found = {0, 0};
    while (found.x + 1 < view->field.x && nearest_corner(view, found.x + 1, 0).x <= cell.x)
        found.x++;
    while (found.y + 1 < view->field.y && nearest_corner(view, 0, found.y + 1).y <= cell.y)
        found.y++;
    return found;
}

void view_put(struct view *view, struct vec place, char glyph, ink color)
{
    const struct point cell = view_cell(view, place);
    canvas_put(&view->canvas, cell.x, cell.y, glyph, color);
}

void view_fill(struct view *view, struct rect box, char glyph, ink color)
{
    canvas_fill(&view->canvas, view_box(view, box), glyph, color);
}

void view_line(struct view *view, struct vec from, struct vec to, char glyph, ink color)
{
    if (!glyph)
        glyph = (char)glyph_turned('-', vec_heading(vec_sub(to, from)));
    canvas_line(&view->canvas, view_cell(view, from), view_cell(view, to), glyph, color);
}

void view_text(struct view *view, struct vec center, ink color, const char *text)
{
    const int width = text_width(text);
    const struct point at = vec_cell(view_place(view, center));
    canvas_text(&view->canvas, clamp_int(at.x - width / 2, 0, view->canvas.width - width),
                clamp_int(at.y, 0, view->canvas.height - 1), color, text);
}

struct point view_dot(const struct view *view, struct point dot)
{
    /* Only a zoom that is most of the way to the next whole one gets the taller dot. */
    const int rows = fixed_floor(dot.y * view->zoom.y + FIXED_ONE / 3);
    return (struct point){max_int(dot.x, fixed_floor(dot.x * view->zoom.x + FIXED_ONE / 3)), rows};
}

void view_letters(struct view *view, struct vec center, const char *text, struct point dot,
                  ink color)
{
    dot = view_dot(view, dot);
    const struct point size = {letters_width(text, dot), LETTER_ROWS * dot.y};
    letters_draw(&view->canvas, view_corner(view, center, size), text, dot, color);
}

void view_shape(struct view *view, const struct shape *shape, struct vec center, ink tint)
{
    const struct rect box =
        view_box_around(view, center, (struct point){shape->width, shape->height});
    shape_draw_stretched(shape, &view->canvas, box, tint);
}
