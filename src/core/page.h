/* The grid that a printout is written on: a terminal's screen with no bottom edge. */
#ifndef CORE_PAGE_H
#define CORE_PAGE_H

#include "core/printout.h"

/* Starts as {.arena = ..., .scrolls = ...}. */
struct page {
    struct arena *arena;
    bool scrolls; /* when it is full; otherwise what comes after that is lost */
    int top;      /* rows that have scrolled away */
    struct point size;
    struct page_row {
        struct cell *cells; /* allocated at the first use */
        int length;
        uint16_t background; /* of all that lies past its length */
    } rows[PRINTOUT_ROWS_MAX];
};

/* Makes the page this tall at least. Rows count from the start of the text. */
void page_reach(struct page *page, int height);

void page_put(struct page *page, struct point at, struct cell cell, int width);

/* Blanks the columns from `from` up to `to`, in a background colour or none. */
void page_erase(struct page *page, int y, int from, int to, uint16_t background);
void page_erase_rows(struct page *page, int from, int to);

struct shape *page_shape(struct arena *arena, const struct page *page);

#endif
