/* A picture and its glyph mask, which does what an alpha channel does. Each cell is transparent,
 * decoration (drawn, never hit) or solid. The solid ones are kept as rows of bits. */
#ifndef CORE_SHAPE_H
#define CORE_SHAPE_H

#include "core/canvas.h"

struct shape {
    int width, height;
    int row_words;
    struct cell *cells;
    uint64_t *solid;
};

enum matter { MATTER_NONE, MATTER_DECORATION, MATTER_SOLID };

/* All transparent. */
struct shape *shape_new(struct arena *arena, int width, int height);
struct shape *shape_copy(struct arena *arena, const struct shape *shape);

/* One row of ASCII art, solid but for its spaces. */
struct shape *shape_from_text(struct arena *arena, const char *text, ink color);

bool shape_holds(const struct shape *shape, int x, int y);

/* Places outside the shape are ignored, and read as transparent. */
void shape_set(struct shape *shape, int x, int y, struct cell cell, enum matter matter);
void shape_erase(struct shape *shape, int x, int y);
void shape_erase_area(struct shape *shape, struct rect area);
enum matter shape_matter(const struct shape *shape, int x, int y);

/* Sets a character of one column or two, as text_next gives it. */
void shape_set_character(struct shape *shape, struct point at, struct cell cell, int width,
                         enum matter matter);

/* The column that goes with x in a double-width character; for any other, x itself. */
int shape_other_half(const struct shape *shape, int x, int y);

/* Copies all that is not transparent, mask included. */
void shape_stamp(struct shape *onto, const struct shape *shape, struct point at);

/* Whether two placed shapes have a solid cell in common. If so, and `where` is not NULL, it gets
 * the first such cell in reading order. */
bool shapes_collide(const struct shape *a, struct point a_at, const struct shape *b,
                    struct point b_at, struct point *where);

/* See ink_tinted. */
void shape_draw(const struct shape *shape, struct canvas *canvas, struct point at, ink tint);

/* Repeats its cells to fill a box that is no smaller than it. */
void shape_draw_stretched(const struct shape *shape, struct canvas *canvas, struct rect box,
                          ink tint);

#endif
