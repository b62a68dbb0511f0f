#include "art.h"

#include <stdio.h>

/* The zooms from which each size is shown, and then the silhouette. */
static const int least_percent[ART_SIZES + 1] = {100, 115, 150, 250, 330};

struct art jump_find_art(const struct sprite_sheet *sheet)
{
    static const char *const names[LOOKS] = {
        "platform", "floor", "mover",  "puff", "booster", "crumbler", "spring",   "nucleus",
        "jetpack",  "jelly", "urchin", "shot", "alien",   "jets",     "parachute"};
    static const char *const endings[ART_SIZES] = {"", "-medium", "-large", "-huge"};
    struct art art = {.pop = sheet_find(sheet, "jump-pop")};
    for (int look = 0; look < LOOKS; look++) {
        const struct sprite *latest = NULL;
        for (int size = 0; size < ART_SIZES; size++) {
            char name[32];
            snprintf(name, sizeof name, "jump-%s%s", names[look], endings[size]);
            const struct sprite *found = sheet_find(sheet, name);
            art.sprites[look][size] = latest = found ? found : latest;
        }
    }
    return art;
}

static bool has_zoom(const struct view *view, int percent)
{
    return view->zoom.y >= FIXED_RATIO(percent, 100);
}

enum art_size jump_art_size(const struct view *view)
{
    enum art_size size = ART_HUGE;
    while (size > ART_SMALL && !has_zoom(view, least_percent[size]))
        size--;
    return size;
}

int jump_canvas_row(const struct view *view, fixed y)
{
    /* A half goes down, as view_cell has it. */
    return fixed_round(view_place(view, (struct vec){0, y}).y - 1);
}

/* NULL where the core should scale the small sprite. A replacement that has no silhouette is always
 * scaled, or the built-in drawings would hide it. */
static const struct sprite *drawing_for(const struct art *art, const struct view *view,
                                        enum look look)
{
    const struct sprite *small = art->sprites[look][ART_SMALL];
    const bool wants_silhouette =
        view->glyphs == GLYPHS_BLOCKS || has_zoom(view, least_percent[ART_SIZES]);
    const bool can_sample = min_int(view->zoom.x, view->zoom.y) >= small->silhouette_zoom;
    if (!small->silhouette_count || (wants_silhouette && can_sample))
        return NULL;
    return art->sprites[look][jump_art_size(view)];
}

struct point jump_picture_size(const struct art *art, const struct view *view, enum look look)
{
    const struct sprite *drawing = drawing_for(art, view, look);
    if (drawing)
        return (struct point){drawing->width, drawing->height};
    const struct sprite *small = art->sprites[look][ART_SMALL];
    const struct rect box =
        view_box_around(view, (struct vec){0}, (struct point){small->width, small->height});
    return (struct point){box.width, box.height};
}

static void draw_at(const struct art *art, struct view *view, struct pose pose, struct rect box)
{
    const struct sprite *drawing = drawing_for(art, view, pose.look);
    if (drawing) {
        shape_draw(sprite_frame(drawing, pose.frame), &view->canvas, (struct point){box.x, box.y},
                   pose.tint);
        return;
    }
    struct view moved = *view;
    moved.shift = (struct point){0};
    const struct point corner =
        view_corner(&moved, (struct vec){0}, (struct point){box.width, box.height});
    moved.shift = (struct point){box.x - corner.x, box.y - corner.y};
    view_figure(&moved,
                (struct figure){.sprite = art->sprites[pose.look][ART_SMALL],
                                .frame = pose.frame,
                                .tint = pose.tint,
                                .by_whole_cells = true},
                (struct vec){0});
}

void jump_draw_pose(const struct art *art, struct view *view, struct pose pose, struct point foot)
{
    const struct point size = jump_picture_size(art, view, pose.look);
    struct rect box = {wrap_int(foot.x - size.x / 2, view->size.x), foot.y - size.y, size.x,
                       size.y};
    for (; box.x + box.width > 0; box.x -= view->size.x)
        draw_at(art, view, pose, box);
}

static int slice_column(int x, int width, int sprite_width)
{
    const int end = sprite_width / 3;
    if (x < end && x < width - x)
        return x;
    if (width - x <= end)
        return sprite_width - (width - x);
    return end + (x - end) % (sprite_width - 2 * end);
}

void jump_draw_plank(const struct art *art, struct view *view, struct pose pose, struct rect box)
{
    const struct shape *shape =
        sprite_frame(art->sprites[pose.look][jump_art_size(view)], pose.frame);
    for (int y = 0; y < shape->height; y++)
        for (int x = 0; x < box.width; x++) {
            struct cell cell =
                shape->cells[y * shape->width + slice_column(x, box.width, shape->width)];
            cell.ink = ink_tinted((ink)cell.ink, pose.tint);
            if (cell.glyph)
                canvas_set(&view->canvas, wrap_int(box.x + x, view->size.x), box.y + y, cell);
        }
}
