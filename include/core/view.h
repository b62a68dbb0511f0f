/* The field as a window shows it. Only drawing knows the zoom, and only through a view.
 *
 * These functions take the field's coordinates. At zoom 1 a cell of the field is a cell of the
 * canvas. For finer work, map a place with view_cell or view_box and draw on the view's canvas. */
#ifndef CORE_VIEW_H
#define CORE_VIEW_H

#include "core/shape.h"

enum { ZOOM_MAX = 4 };

/* Asks that tiles, such as bricks, come out equal at any zoom. */
struct tiling {
    int width;     /* this many columns become a whole number of them; or 0 */
    int top, rows; /* these rows all get one height, and the others share what is left */
};

enum glyph_set { GLYPHS_ASCII, GLYPHS_BLOCKS };

struct view {
    struct canvas canvas;
    struct point field; /* its size */
    struct point size;  /* on the canvas, which may lack the last column */
    struct vec zoom;    /* the one divided by the other */
    struct tiling tiling;
    int band_top, band_pitch; /* where the tiling's rows begin on the canvas, and their height */
    struct point shift;       /* added to every place on the canvas, to shake or scroll */
    enum glyph_set glyphs;
    int guessed_ticks; /* the picture is this far ahead of what is settled */
};

/* A whole canvas at zoom 1. */
struct view view_of(const struct canvas *canvas);

/* The largest view that fits the room, in the field's proportions as nearly as the tiling allows,
 * and never below zoom 1. The caller gives it a canvas of its size. */
struct view view_fit(struct point field, struct point room, fixed most_zoom, struct tiling tiling);

static inline bool view_is_zoomed(const struct view *view)
{
    return view->size.x > view->field.x || view->size.y > view->field.y;
}

/* A place on the canvas, with its fraction, and the cell that holds it. */
struct vec view_place(const struct view *view, struct vec place);
struct point view_cell(const struct view *view, struct vec place);

/* Boxes that touch in the field touch on the canvas. */
struct rect view_box(const struct view *view, struct rect box);

/* Where something begins that has this centre in the field and this size on the canvas. */
struct point view_corner(const struct view *view, struct vec center, struct point size);

/* A box for something that moves: its size does not depend on where it is. */
struct rect view_box_around(const struct view *view, struct vec center, struct point size);

/* The cell of the field that is nearest to one of the canvas. */
struct point view_field_cell(const struct view *view, struct point cell);

void view_put(struct view *view, struct vec place, char glyph, ink color);
void view_fill(struct view *view, struct rect box, char glyph, ink color);

/* With a glyph of 0, the line is drawn in the stroke that is nearest to its slope. */
void view_line(struct view *view, struct vec from, struct vec to, char glyph, ink color);

/* Text keeps its size. It is centred on the place, and moved as needed to stay in sight. */
void view_text(struct view *view, struct vec center, ink color, const char *text);

/* Big letters grow by whole dots. `dot` is their size at zoom 1; see core/letters.h. */
struct point view_dot(const struct view *view, struct point dot);
void view_letters(struct view *view, struct vec center, const char *text, struct point dot,
                  ink color);

/* Stretches a shape by repeating its cells. */
void view_shape(struct view *view, const struct shape *shape, struct vec center, ink tint);

#endif
