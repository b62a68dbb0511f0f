/* Draws figures by coverage, at any zoom and angle.
 *
 * A cell is cut into four quarters, and those that the figure covers choose its glyph: this is the
 * glyph mask that stands in for alpha. It also lets a figure move by half cells. */
#ifndef CORE_FIGURE_H
#define CORE_FIGURE_H

#include "core/sprite.h"
#include "core/view.h"

enum { UNCOVERED = -1 };

/* The ink of a figure at some columns and rows of the field from its centre, or UNCOVERED. */
typedef int coverage(const void *figure, struct vec offset);

/* The figure lies within `reach` of its centre. */
void view_cover(struct view *view, struct vec center, struct vec reach, coverage *ink_at,
                const void *figure);

/* Round to the eye. The radius is in column widths. */
void view_disc(struct view *view, struct vec center, fixed radius, ink color);

/* A sprite as it is to be shown. */
struct figure {
    const struct sprite *sprite;
    int frame;
    const struct shape *shape; /* to show in place of that frame where it is small; or NULL */
    angle turn;                /* of the silhouette */
    ink tint;                  /* see shape_draw */
    bool by_whole_cells;       /* it then looks the same wherever it is, and costs less to move */
};

/* Samples the sprite's silhouette where the zoom is large enough for it, and otherwise shows its
 * frame. A sprite with no silhouette is stretched. */
void view_figure(struct view *view, struct figure figure, struct vec center);

/* Whether the view is large enough for the sprite's silhouette, if it has one. */
static inline bool view_samples(const struct view *view, const struct sprite *sprite)
{
    return sprite->silhouette_count &&
           min_int(view->zoom.x, view->zoom.y) >= sprite->silhouette_zoom;
}

#endif
