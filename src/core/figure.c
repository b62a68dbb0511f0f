#include "core/figure.h"

#include <stdlib.h>

enum { QUARTERS = 4 };

/* By the quarters that are covered: 1 is the top left, 2 the top right, then 4 and 8 below. */
static const uint16_t glyph_sets[][1 << QUARTERS] = {
    [GLYPHS_ASCII] = {' ', '`', '\'', '"', ',', '[', '/', 'P', '.', '\\', ']', 'Y', '_', 'b', 'd',
                      '8'},
    [GLYPHS_BLOCKS] = {' ', 0x2598, 0x259d, 0x2580, 0x2596, 0x258c, 0x259e, 0x259b, 0x2597, 0x259a,
                       0x2590, 0x259c, 0x2584, 0x2599, 0x259f, 0x2588},
};

/* A cell has one ink: that of two quarters if there is one, and otherwise that of any. */
static ink prevailing(const int inks[QUARTERS])
{
    int any = UNCOVERED;
    for (int i = 0; i < QUARTERS; i++) {
        if (inks[i] == UNCOVERED)
            continue;
        any = inks[i];
        for (int j = 0; j < i; j++)
            if (inks[j] == any)
                return (ink)any;
    }
    return (ink)any;
}

/* `middle` is on the canvas. */
static void cover(struct view *view, struct vec middle, struct vec reach, coverage *ink_at,
                  const void *figure)
{
    const struct vec span = {fixed_mul(reach.x, view->zoom.x), fixed_mul(reach.y, view->zoom.y)};
    const struct vec step = {FIXED_RATIO(FIXED_ONE, view->zoom.x),
                             FIXED_RATIO(FIXED_ONE, view->zoom.y)};
    const struct point first = vec_cell(vec_sub(middle, span));
    const struct point last = vec_cell(vec_add(middle, span));
    for (int y = max_int(0, first.y); y <= min_int(last.y, view->canvas.height - 1); y++)
        for (int x = max_int(0, first.x); x <= min_int(last.x, view->canvas.width - 1); x++) {
            int inks[QUARTERS];
            unsigned covered = 0;
            for (int i = 0; i < QUARTERS; i++) {
                const struct vec at = {FIXED(x) + (1 + i % 2 * 2) * FIXED_ONE / 4,
                                       FIXED(y) + (1 + i / 2 * 2) * FIXED_ONE / 4};
                const struct vec away = vec_sub(at, middle);
                inks[i] = ink_at(
                    figure, (struct vec){fixed_mul(away.x, step.x), fixed_mul(away.y, step.y)});
                covered |= (unsigned)(inks[i] != UNCOVERED) << i;
            }
            if (covered)
                canvas_set(&view->canvas, x, y,
                           (struct cell){.glyph = glyph_sets[view->glyphs][covered],
                                         .ink = prevailing(inks)});
        }
}

/* On a grid of quarters a figure has four looks. Off it, its edges would shimmer as it moved. */
static struct vec snapped(struct vec place, fixed grid)
{
    return (struct vec){(place.x + grid / 2) & -grid, (place.y + grid / 2) & -grid};
}

void view_cover(struct view *view, struct vec center, struct vec reach, coverage *ink_at,
                const void *figure)
{
    cover(view, snapped(view_place(view, center), FIXED_ONE / 2), reach, ink_at, figure);
}

struct disc {
    fixed radius;
    ink color;
};

static int disc_ink(const void *figure, struct vec offset)
{
    const struct disc *disc = figure;
    const int64_t y = (int64_t)offset.y * CELL_ASPECT;
    return (int64_t)offset.x * offset.x + y * y <= (int64_t)disc->radius * disc->radius
               ? disc->color
               : UNCOVERED;
}

void view_disc(struct view *view, struct vec center, fixed radius, ink color)
{
    view_cover(view, center, (struct vec){radius, radius / CELL_ASPECT}, disc_ink,
               &(struct disc){radius, color});
}

/* A silhouette, laid over its sprite's box and turned. */
struct turned {
    const struct silhouette *picture;
    struct vec grain; /* dots of the picture to a column and to a row */
    fixed cos, sin;
    ink tint;
};

static int turned_ink(const void *figure, struct vec offset)
{
    const struct turned *turned = figure;
    const struct silhouette *picture = turned->picture;
    const fixed down = offset.y * CELL_ASPECT;
    const fixed along = fixed_mul(offset.x, turned->cos) + fixed_mul(down, turned->sin);
    const fixed across = fixed_mul(down, turned->cos) - fixed_mul(offset.x, turned->sin);
    const struct point dot = vec_cell((struct vec){
        fixed_mul(along, turned->grain.x) + FIXED(picture->width) / 2,
        fixed_mul(across / CELL_ASPECT, turned->grain.y) + FIXED(picture->height) / 2});
    if (dot.x < 0 || dot.y < 0 || dot.x >= picture->width || dot.y >= picture->height)
        return UNCOVERED;
    const int found = picture->inks[dot.y * picture->width + dot.x];
    return found == UNCOVERED ? found : ink_tinted((ink)found, turned->tint);
}

static void draw_silhouette(struct view *view, struct figure figure, struct vec center)
{
    const struct sprite *sprite = figure.sprite;
    const struct silhouette *picture =
        &sprite->silhouettes[wrap_int(figure.frame, sprite->silhouette_count)];
    const struct turned turned = {
        picture,
        {FIXED_RATIO(picture->width, sprite->width), FIXED_RATIO(picture->height, sprite->height)},
        angle_cos(figure.turn),
        angle_sin(figure.turn),
        figure.tint};
    const int across = sprite->width;
    const int down = sprite->height * CELL_ASPECT;
    const struct vec reach = {(across * abs(turned.cos) + down * abs(turned.sin)) / 2,
                              (across * abs(turned.sin) + down * abs(turned.cos)) / 2 /
                                  CELL_ASPECT};
    const struct rect box =
        view_box_around(view, center, (struct point){sprite->width, sprite->height});
    const struct vec middle_of_box = {FIXED(2 * box.x + box.width) / 2,
                                      FIXED(2 * box.y + box.height) / 2};
    cover(view,
          figure.by_whole_cells ? middle_of_box : snapped(view_place(view, center), FIXED_ONE / 2),
          reach, turned_ink, &turned);
}

void view_figure(struct view *view, struct figure figure, struct vec center)
{
    const struct sprite *sprite = figure.sprite;
    const struct shape *shape = figure.shape ? figure.shape : sprite_frame(sprite, figure.frame);
    if (!sprite->silhouette_count) {
        view_shape(view, shape, center, figure.tint);
    } else if (view_samples(view, sprite)) {
        draw_silhouette(view, figure, center);
    } else {
        shape_draw(shape, &view->canvas,
                   view_corner(view, center, (struct point){shape->width, shape->height}),
                   figure.tint);
    }
}
