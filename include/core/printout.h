/* Any text, with its colours and cursor moves, laid out as a terminal would show it. Only printable
 * characters come out. Time is linear in the text's size, and memory is bounded by the limits. */
#ifndef CORE_PRINTOUT_H
#define CORE_PRINTOUT_H

#include "core/shape.h"
#include "core/source.h"

enum { PRINTOUT_COLUMNS_MAX = 1000, PRINTOUT_ROWS_MAX = 500 };

struct printout {
    /* Glyphs and coloured blanks are solid. A file keeps its top rows, and piped text its last. */
    const struct shape *shape;
    struct point size; /* of the whole text, which may pass the limits */
};

/* Fails only if the text is not UTF-8. */
bool printout_read(struct arena *arena, const struct source *source, struct printout *printout,
                   struct problem *problem);

#endif
