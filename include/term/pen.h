/* Thins out the colour changes in ncurses' output, which are otherwise most of its bytes.
 *
 * ncurses goes back to plain for every blank and at the end of every frame, and spells each change
 * in up to four sequences. The pen makes one change, just before something that would show it. */
#ifndef TERM_PEN_H
#define TERM_PEN_H

#include "core/writer.h"

#include <stdint.h>

/* A byte that the pen turns into a line feed which only moves the cursor. */
enum { PEN_LINE_FEED = '\v' };

struct rendition {
    int foreground, background; /* a palette index plus 1, or 0 for the terminal's own */
    unsigned modes;             /* bit N is set for SGR parameter N: bold, dim, reverse */
};

/* Starts as {0}, with the terminal drawing in plain. */
struct pen {
    struct rendition wanted, actual;
};

/* Adds bytes, which hold whole sequences, to `out` in a shorter form that looks the same. */
void pen_filter(struct pen *pen, const char *bytes, size_t size, struct writer *out);

#endif
