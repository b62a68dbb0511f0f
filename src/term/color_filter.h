/* Thins out the colour changes in ncurses' output, which are otherwise most of its bytes.
 *
 * ncurses goes back to plain for every blank and at the end of every frame, and spells each change
 * in up to four sequences. The filter makes one change, just before something that would show it.
 */
#ifndef TERM_COLOR_FILTER_H
#define TERM_COLOR_FILTER_H

#include "core/ansi.h"
#include "core/writer.h"

/* A byte that the colour filter turns into a line feed which only moves the cursor. */
enum { FILTER_LINE_FEED = '\v' };

/* Starts as {0}, with the terminal drawing in plain. */
struct color_filter {
    struct rendition wanted, actual;
};

/* Adds bytes, which hold whole sequences, to `out` in a shorter form that looks the same. */
void color_filter_run(struct color_filter *filter, const char *bytes, size_t size,
                      struct writer *out);

#endif
