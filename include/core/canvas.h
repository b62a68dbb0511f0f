/* A grid of cells to draw on. Drawing outside it is clipped. */
#ifndef CORE_CANVAS_H
#define CORE_CANVAS_H

#include "core/arena.h"
#include "core/cell.h"
#include "core/fixed.h"

enum { DETAIL_FULL = 100 };

struct canvas {
    int width, height;
    int stride; /* cells from one row to the next */
    struct cell *cells;
    int detail; /* the percentage of moving decoration that the link can carry */
};

struct canvas canvas_new(struct arena *arena, int width, int height);

/* The part of `area` that lies on the canvas, as a canvas of its own that shares the cells. */
struct canvas canvas_part(const struct canvas *canvas, struct rect area);

static inline struct cell *canvas_at(const struct canvas *canvas, int x, int y)
{
    return &canvas->cells[y * canvas->stride + x];
}

/* Whether decoration number `index` is drawn at the canvas's detail. The choice is spread evenly
 * over the numbers, and what shows at one detail shows at every higher one. */
bool canvas_affords(const struct canvas *canvas, unsigned index);

void canvas_clear(struct canvas *canvas);
void canvas_set(struct canvas *canvas, int x, int y, struct cell cell);
void canvas_put(struct canvas *canvas, int x, int y, char glyph, ink color);
void canvas_fill(struct canvas *canvas, struct rect area, char glyph, ink color);
void canvas_box(struct canvas *canvas, struct rect area, ink color);

/* Both end points are drawn. */
void canvas_line(struct canvas *canvas, struct point from, struct point to, char glyph, ink color);

/* A bar such as [###--], `width` columns in all. It looks empty only at 0. */
void canvas_gauge(struct canvas *canvas, int x, int y, int width, int value, int full, ink color);

/* Any bytes are safe here. These return the column after the text. */
int canvas_text(struct canvas *canvas, int x, int y, ink color, const char *text);
int canvas_printf(struct canvas *canvas, int x, int y, ink color, const char *format, ...)
    __attribute__((format(printf, 5, 6)));
int canvas_text_centered(struct canvas *canvas, int y, ink color, const char *text);

#endif
