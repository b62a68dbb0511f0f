/* Big letters for titles, scores and the clock: the Latin letters in either case, with their
 * accents, digits and some punctuation. They are five dots tall, and `dot` gives a dot's columns
 * and rows: {2, 1} looks square. */
#ifndef CORE_LETTERS_H
#define CORE_LETTERS_H

#include "core/shape.h"

enum { LETTER_ROWS = 5 };

bool letters_can_show(const char *text);

/* The functions below leave out characters that have no big letter. */
int letters_width(const char *text, struct point dot);

/* The rows of dots that accents take above and below those five. */
struct letters_margins {
    int above, below;
};
struct letters_margins letters_margins(const char *text);

/* `at` is the corner of the letters without their accents. Dots are '#', so add INK_SOLID for
 * blocks. */
void letters_draw(struct canvas *canvas, struct point at, const char *text, struct point dot,
                  ink color);

/* The same picture as a solid shape, with its margins. */
struct shape *letters_shape(struct arena *arena, const char *text, struct point dot, ink color);

#endif
