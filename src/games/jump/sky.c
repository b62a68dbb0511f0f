/* All that lies behind the play: stars, scenery, each zone's floor and name, and the top ten's
 * lines. None of it is stored. It is worked out from the height, so it is the same in every frame.
 */
#include "climb.h"

#include "core/text.h"

#include <stdio.h>

enum { WORDS_BYTES = 8 * FIELD_WIDTH };

static struct rng dice_for(const struct climb *climb, uint32_t place)
{
    return rng_seeded((uint32_t)climb->sky_seed + place, RNG_EFFECTS);
}

/* Far rows would not fit a fixed. */
static bool is_near(const struct climb *climb, int row)
{
    const int down = row - fixed_floor(climb->camera);
    return down >= -NAME_ROWS && down <= FIELD_HEIGHT + SCENERY_ROWS_MAX;
}

static void draw_stars(const struct climb *climb, struct view *view, struct storey storey)
{
    static const char glyphs[] = "......''++*";
    enum { DIM_GLYPHS = 8 };
    const int top = is_near(climb, storey.next_floor_row)
                        ? jump_canvas_row(view, FIXED(storey.next_floor_row))
                        : 0;
    const int bottom = is_near(climb, storey.floor_row)
                           ? jump_canvas_row(view, FIXED(storey.floor_row))
                           : view->size.y;
    const int density = storey.zone->stars * (3 * FIELD_WIDTH + view->size.x) / (4 * FIELD_WIDTH);
    for (int y = max_int(0, top); y < min_int(bottom, view->size.y); y++) {
        struct rng dice = dice_for(climb, (uint32_t)climb->screens * (uint32_t)view->size.y -
                                              (uint32_t)(y - view->shift.y));
        for (int share = density; share > 0 && rng_percent(&dice, share); share -= 100) {
            const int x = rng_between(&dice, 0, view->size.x - 1);
            const int glyph = rng_between(&dice, 0, (int)sizeof glyphs - 2);
            canvas_put(&view->canvas, x + view->shift.x, y, glyphs[glyph],
                       glyph < DIM_GLYPHS ? INK_DIM : INK_PLAIN);
        }
    }
}

static bool suits(const struct scenery *piece, const struct view *view)
{
    return piece->window == WINDOW_ANY ||
           piece->window == (jump_art_size(view) >= DRAWN_LARGE ? WINDOW_LARGE : WINDOW_SMALL);
}

static void draw_piece(const struct climb *climb, struct view *view, const struct scenery *piece,
                       int column, int row)
{
    if (!is_near(climb, row))
        return;
    const struct point corner = {fixed_floor(view_place(view, vec_at(column, 0)).x) -
                                     piece->picture->width / 2,
                                 jump_canvas_row(view, FIXED(row)) - piece->picture->height};
    shape_draw(piece->picture, &view->canvas, corner, INK_PLAIN);
}

static bool is_by_a_landmark(const struct zone *zone, const struct view *view, int rise)
{
    for (const struct scenery *piece = zone->scenery; piece < zone->scenery + zone->scenery_count;
         piece++) {
        const int rows = FIXED(piece->picture->height) / view->zoom.y;
        if (piece->is_landmark && suits(piece, view) && rise + zone->spacing / 2 > piece->rise &&
            rise <= piece->rise + rows)
            return true;
    }
    return false;
}

/* The zone is cut into bands, and each has one piece, on the other side from the last. */
static void draw_scattered(const struct climb *climb, struct view *view, struct storey storey)
{
    enum { MARGIN = 11 };
    const struct zone *zone = storey.zone;
    const struct scenery *pieces[SCENERY_MAX];
    int count = 0;
    for (int i = 0; i < zone->scenery_count; i++)
        if (!zone->scenery[i].is_landmark && suits(&zone->scenery[i], view))
            pieces[count++] = &zone->scenery[i];
    const int top = storey.floor_row - fixed_floor(climb->camera);
    const int first = max_int(0, top - FIELD_HEIGHT - SCENERY_ROWS_MAX) / zone->spacing;
    for (int band = first; count; band++) {
        const int rise = NAME_ROWS + 1 + band * zone->spacing;
        if (rise > min_int(top, highest_band(zone)))
            return;
        struct rng dice = dice_for(climb, (uint32_t)storey.level * ZONE_ROWS_MAX + (uint32_t)band);
        const int column = rng_between(&dice, MARGIN, FIELD_WIDTH / 2 - MARGIN / 2);
        if (!is_by_a_landmark(zone, view, rise))
            draw_piece(climb, view, pieces[(band + storey.level) % count],
                       band % 2 ? column : FIELD_WIDTH - column, storey.floor_row - rise);
    }
}

static void draw_name(struct view *view, const char *title, int floor_top, ink color)
{
    const int scale = fixed_floor(view->zoom.y);
    struct point dot = {CELL_ASPECT * scale, scale};
    while (dot.x > dot.y && letters_width(title, dot) > view->canvas.width)
        dot.x--;
    const int width = letters_width(title, dot);
    if (letters_can_show(title) && width <= view->canvas.width)
        letters_draw(&view->canvas,
                     (struct point){(view->canvas.width - width) / 2 + view->shift.x,
                                    floor_top - LETTER_ROWS * dot.y},
                     title, dot, color | INK_DIM);
}

static void draw_floor(const struct climb *climb, struct view *view, struct storey storey)
{
    if (!is_near(climb, storey.floor_row))
        return;
    const struct zone *zone = storey.zone;
    const char *title = zone->title;
    const int top = jump_canvas_row(view, FIXED(storey.floor_row));
    if (storey.level > 1 && !is_slow(view))
        draw_name(view, title, top, zone->color);
    jump_draw_plank(&climb->art, view, (struct pose){LOOK_FLOOR, 0, zone->color},
                    (struct rect){0, top, view->size.x, 1});
    const char *hint = storey.level <= climb->levels->count ? zone->hint : "";
    char words[WORDS_BYTES];
    snprintf(words, sizeof words, "%.*s%s%s", text_fit(title, title_columns(hint)), title,
             *hint ? ": " : "", hint);
    canvas_text_centered(&view->canvas, top, zone->color | INK_FILL, words);
}

static void draw_storey(const struct climb *climb, struct view *view, struct storey storey)
{
    const struct zone *zone = storey.zone;
    if (is_slow(view))
        return;
    draw_stars(climb, view, storey);
    draw_scattered(climb, view, storey);
    for (const struct scenery *piece = zone->scenery; piece < zone->scenery + zone->scenery_count;
         piece++)
        if (piece->is_landmark && suits(piece, view))
            draw_piece(climb, view, piece, piece->column, storey.floor_row - piece->rise);
}

/* Of two lines on one row the later drawn shows, so the best go last. */
static void draw_rivals(const struct climb *climb, struct view *view)
{
    enum { DASH_PITCH = 3, LABEL_COLUMN = 2 };
    const struct rival *own_best = jump_own_best(climb);
    for (int i = climb->rival_count - 1; i >= 0; i--) {
        const struct rival *rival = &climb->rivals[i];
        const int row = row_of_score(climb, rival->score);
        if (!is_near(climb, row))
            continue;
        const int y = jump_canvas_row(view, FIXED(row)) - 1;
        const ink color = rival == own_best ? INK_YELLOW : INK_GREY;
        canvas_fill(&view->canvas, (struct rect){0, y, view->canvas.width, 1}, ' ', color);
        for (int x = 0; x < view->canvas.width; x += rival == own_best ? 1 : DASH_PITCH)
            canvas_put(&view->canvas, x, y, '_', color);
        canvas_printf(&view->canvas, LABEL_COLUMN, y, color | INK_FILL, " %d. %s %d ", i + 1,
                      rival == own_best ? "YOUR BEST" : rival->name, rival->score);
    }
}

void jump_draw_sky(const struct climb *climb, struct view *view)
{
    const int top_row = fixed_floor(climb->camera);
    const struct storey upper = jump_storey_at(climb, top_row - 1);
    const struct storey lower = jump_storey_at(climb, top_row + FIELD_HEIGHT + NAME_ROWS);
    const bool has_lower =
        lower.floor_row != upper.floor_row && lower.floor_row <= row_of_score(climb, 0);
    if (has_lower)
        draw_storey(climb, view, lower);
    draw_storey(climb, view, upper);
    draw_rivals(climb, view);
    if (has_lower)
        draw_floor(climb, view, lower);
    draw_floor(climb, view, upper);
}
