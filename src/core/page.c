#include "page.h"

/* The rows are a ring, so scrolling moves nothing. NULL for a row that is not kept. */
static struct page_row *row_at(struct page *page, int y)
{
    const bool kept = y >= page->top && y < page->top + PRINTOUT_ROWS_MAX;
    return kept ? &page->rows[y % PRINTOUT_ROWS_MAX] : NULL;
}

void page_erase_rows(struct page *page, int from, int to)
{
    to = min_int(to, min_int(page->size.y, page->top + PRINTOUT_ROWS_MAX));
    for (int y = max_int(from, page->top); y < to; y++) {
        struct page_row *row = &page->rows[y % PRINTOUT_ROWS_MAX];
        *row = (struct page_row){.cells = row->cells};
    }
}

void page_reach(struct page *page, int height)
{
    const int top = height - PRINTOUT_ROWS_MAX;
    if (page->scrolls && top > page->top) {
        page_erase_rows(page, page->top, top);
        page->top = top;
    }
    page->size.y = max_int(page->size.y, height);
}

static void fill(struct page_row *row, int from, int to, uint16_t background)
{
    for (int x = from; x < to; x++)
        row->cells[x] = (struct cell){.glyph = ' ', .background = background};
}

/* Readies some columns to be written over. A wide character that they cut in two is lost. */
static void open_up(struct page *page, struct page_row *row, int from, int to)
{
    if (!row->cells)
        row->cells = ARENA_NEW(page->arena, struct cell, PRINTOUT_COLUMNS_MAX);
    fill(row, row->length, to, row->background);
    row->length = max_int(row->length, to);
    if (from < row->length && row->cells[from].glyph == GLYPH_RIGHT_HALF)
        fill(row, from - 1, from + 1, row->cells[from].background);
    if (to < row->length && row->cells[to].glyph == GLYPH_RIGHT_HALF)
        fill(row, to - 1, to + 1, row->cells[to].background);
}

static bool shows(struct cell cell)
{
    return cell.glyph != ' ' || cell.background || cell.ink & INK_FILL;
}

void page_put(struct page *page, struct point at, struct cell cell, int width)
{
    page_reach(page, at.y + 1);
    if (shows(cell))
        page->size.x = max_int(page->size.x, at.x + width);
    struct page_row *row = row_at(page, at.y);
    if (!row || at.x + width > PRINTOUT_COLUMNS_MAX)
        return;
    open_up(page, row, at.x, at.x + width);
    row->cells[at.x] = cell;
    if (width == 2)
        row->cells[at.x + 1] =
            (struct cell){GLYPH_RIGHT_HALF, 0, cell.ink, cell.foreground, cell.background};
}

void page_erase(struct page *page, int y, int from, int to, uint16_t background)
{
    if (background)
        page_reach(page, y + 1);
    struct page_row *row = row_at(page, y);
    if (!row || from >= PRINTOUT_COLUMNS_MAX)
        return;
    if (to >= PRINTOUT_COLUMNS_MAX) {
        open_up(page, row, from, from);
        *row = (struct page_row){row->cells, from, background};
        return;
    }
    open_up(page, row, from, to);
    fill(row, from, to, background);
    if (background)
        page->size.x = max_int(page->size.x, to);
}

struct shape *page_shape(struct arena *arena, const struct page *page)
{
    struct shape *shape = shape_new(arena, min_int(page->size.x, PRINTOUT_COLUMNS_MAX),
                                    min_int(page->size.y, PRINTOUT_ROWS_MAX));
    for (int y = 0; y < shape->height; y++) {
        const struct page_row *row = &page->rows[(page->top + y) % PRINTOUT_ROWS_MAX];
        const struct cell rest = {.glyph = ' ', .background = row->background};
        for (int x = 0; x < shape->width; x++) {
            const struct cell cell = x < row->length ? row->cells[x] : rest;
            if (shows(cell))
                shape_set(shape, x, y, cell, MATTER_SOLID);
        }
    }
    return shape;
}
