/* Big letters for titles, scores and the clock: A to Z in either case, digits and some
 * punctuation. They are five dots tall, and `dot` gives a dot's columns and rows: {2, 1} looks
 * square. */
#ifndef CORE_LETTERS_H
#define CORE_LETTERS_H

#include "core/shape.h"

enum { LETTER_ROWS = 5 };

bool letters_can_show(const char *text);

/* The functions below leave out characters that have no big letter. */
int letters_width(const char *text, struct point dot);

/* Dots are '#', so add INK_SOLID for blocks. */
void letters_draw(struct canvas *canvas, struct point at, const char *text, struct point dot,
                  ink color);

/* The same picture as a solid shape. */
struct shape *letters_shape(struct arena *arena, const char *text, struct point dot, ink color);

#endif
