/* Turns a shape and its mask by any angle, as the eye sees it: a row of ten cells, turned upright,
 * is five rows tall and two columns wide.
 *
 * The result is an ordinary shape, as large as the upright box round the turned rectangle and with
 * the same centre. So shapes_collide tries that box first and the turned masks second. */
#ifndef CORE_ROTATE_H
#define CORE_ROTATE_H

#include "core/shape.h"

/* The nearest of `steps` equal steps round a turn, from 0. It picks a drawn frame for a heading. */
int angle_step(angle turn, int steps);

/* Positive angles turn clockwise. No holes open, and a line one cell thick stays in one piece.
 * A double-width character cannot be turned, and becomes '#'. */
struct shape *shape_turned(struct arena *arena, const struct shape *shape, angle turn);

/* The strokes - \ | / and the arrowheads > v < ^ turn to the nearest of their kind, _ and = turn
 * as - does unless they end up level, and ( ) swap when upside down. Other glyphs stay. */
uint32_t glyph_turned(uint32_t glyph, angle turn);

#endif
