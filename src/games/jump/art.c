#include "art.h"

#include <stdio.h>

struct art jump_find_art(const struct sprite_sheet *sheet)
{
    static const char *const names[LOOKS] = {
        "platform", "floor", "mover",  "puff", "booster", "crumbler", "spring",   "nucleus",
        "jetpack",  "jelly", "urchin", "shot", "alien",   "jets",     "parachute"};
    struct art art = {.pop = sheet_find(sheet, "jump-pop")};
    for (int look = 0; look < LOOKS; look++) {
        char name[32];
        snprintf(name, sizeof name, "jump-%s", names[look]);
        art.looks[look] = drawings_find(sheet, name);
    }
    return art;
}

enum drawn_size jump_art_size(const struct view *view)
{
    static const int steps[DRAWN_SIZES] = {115, 150, 250, 330};
    return drawn_size_at(view->zoom.y, steps);
}

int jump_canvas_row(const struct view *view, fixed y)
{
    /* A half goes down, as view_cell has it. */
    return fixed_round(view_place(view, (struct vec){0, y}).y - 1);
}

struct point jump_picture_size(const struct art *art, const struct view *view, enum look look)
{
    const struct sprite *drawing = drawings_pick(&art->looks[look], view, jump_art_size(view));
    if (drawing)
        return (struct point){drawing->width, drawing->height};
    const struct sprite *small = art->looks[look].sizes[DRAWN_SMALL];
    const struct rect box =
        view_box_around(view, (struct vec){0}, (struct point){small->width, small->height});
    return (struct point){box.width, box.height};
}

static void draw_at(const struct art *art, struct view *view, struct pose pose, struct rect box)
{
    const struct sprite *drawing = drawings_pick(&art->looks[pose.look], view, jump_art_size(view));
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
                (struct figure){.sprite = art->looks[pose.look].sizes[DRAWN_SMALL],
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
    const int size = min_int((int)jump_art_size(view), DRAWN_HUGE);
    const struct shape *shape = sprite_frame(art->looks[pose.look].sizes[size], pose.frame);
    for (int y = 0; y < shape->height; y++)
        for (int x = 0; x < box.width; x++) {
            struct cell cell =
                shape->cells[y * shape->width + slice_column(x, box.width, shape->width)];
            cell.ink = ink_tinted((ink)cell.ink, pose.tint);
            if (cell.glyph)
                canvas_set(&view->canvas, wrap_int(box.x + x, view->size.x), box.y + y, cell);
        }
}
