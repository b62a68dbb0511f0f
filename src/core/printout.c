#include "core/printout.h"

#include "page.h"

#include "core/ansi.h"
#include "core/text.h"

#include <string.h>
#include <wchar.h>

enum {
    SHIFT_OUT = 0x0e,
    SHIFT_IN = 0x0f,
    END_OF_FILE = 0x1a, /* Ctrl-Z */
    ESCAPE = 0x1b,
    DELETE = 0x7f,
    TAB_COLUMNS = 8,
};

struct cursor {
    struct point at;
    struct rendition rendition;
    bool draws_lines; /* in the VT100's second character set */
};

struct printer {
    const char *next, *end;
    struct page page;
    struct cursor cursor, saved;
    int wrap_columns;       /* or 0 */
    bool returns_end_lines; /* as in files from the first Macs */
};

static uint32_t line_drawing(uint32_t glyph)
{
    static const uint16_t from_backtick[] = u"◆▒␉␌␍␊°±␤␋┘┐┌└┼⎺⎻─⎼⎽├┤┴┬│≤≥π≠£·";
    return glyph >= '`' && glyph <= '~' ? from_backtick[glyph - '`'] : glyph;
}

static void new_line(struct printer *printer)
{
    printer->cursor.at = (struct point){0, printer->cursor.at.y + 1};
    page_reach(&printer->page, printer->cursor.at.y);
}

static void print(struct printer *printer, struct cell cell, int width)
{
    struct cursor *cursor = &printer->cursor;
    const unsigned modes = cursor->rendition.modes;
    if (printer->wrap_columns && cursor->at.x + width > printer->wrap_columns)
        new_line(printer);
    if (cursor->draws_lines)
        cell.glyph = line_drawing(cell.glyph);
    cell.ink = (modes & 1U << SGR_BOLD ? INK_BOLD : 0) | (modes & 1U << SGR_DIM ? INK_DIM : 0) |
               (modes & 1U << SGR_REVERSE ? INK_FILL : 0);
    cell.foreground = (uint16_t)cursor->rendition.foreground;
    cell.background = (uint16_t)cursor->rendition.background;
    if (modes & 1U << SGR_HIDDEN)
        page_erase(&printer->page, cursor->at.y, cursor->at.x, cursor->at.x + width,
                   cell.background);
    else
        page_put(&printer->page, cursor->at, cell, width);
    cursor->at.x += width;
}

/* A move stops at the limits, as it would at a screen's edges. */
static void move_to(struct printer *printer, int x, int y)
{
    const int top = printer->page.top;
    const int bottom = max_int(top + PRINTOUT_ROWS_MAX - 1, printer->cursor.at.y);
    printer->cursor.at =
        (struct point){clamp_int(x, 0, PRINTOUT_COLUMNS_MAX - 1), clamp_int(y, top, bottom)};
}

static void erase(struct printer *printer, int part, bool other_rows_too)
{
    enum { TO_THE_END, FROM_THE_START, ALL };
    struct page *page = &printer->page;
    const struct point at = printer->cursor.at;
    if (part > ALL)
        return;
    page_erase(page, at.y, part == TO_THE_END ? at.x : 0,
               part == FROM_THE_START ? at.x + 1 : PRINTOUT_COLUMNS_MAX,
               other_rows_too ? 0 : (uint16_t)printer->cursor.rendition.background);
    if (other_rows_too && part != TO_THE_END)
        page_erase_rows(page, 0, at.y);
    if (other_rows_too && part != FROM_THE_START) {
        page_erase_rows(page, at.y + 1, page->size.y);
        page->size.y = part == ALL ? page->top : page->size.y;
    }
}

static void restore_cursor(struct printer *printer)
{
    printer->cursor = printer->saved;
    move_to(printer, printer->saved.at.x, printer->saved.at.y);
}

static void obey_sequence(struct printer *printer, const struct csi *csi)
{
    const struct point at = printer->cursor.at;
    const int count = max_int(1, csi->fields[0][0]);
    const int row = printer->page.top + count - 1;
    const struct {
        char final;
        struct point to;
    } moves[] = {
        {'A', {at.x, at.y - count}},
        {'B', {at.x, at.y + count}},
        {'C', {at.x + count, at.y}},
        {'D', {at.x - count, at.y}},
        {'E', {0, at.y + count}},
        {'F', {0, at.y - count}},
        {'G', {count - 1, at.y}},
        {'H', {csi->fields[1][0] - 1, row}},
        {'f', {csi->fields[1][0] - 1, row}},
        {'d', {at.x, row}},
    };
    for (int i = 0; i < COUNT_OF(moves); i++)
        if (moves[i].final == csi->final)
            move_to(printer, moves[i].to.x, moves[i].to.y);
    if (csi->final == 'm')
        sgr_read(csi, &printer->cursor.rendition);
    else if (csi->final == 'J' || csi->final == 'K')
        erase(printer, csi->fields[0][0], csi->final == 'J');
    else if (csi->final == 'X')
        page_erase(&printer->page, at.y, at.x, at.x + count,
                   (uint16_t)printer->cursor.rendition.background);
    else if (csi->final == 's')
        printer->saved = printer->cursor;
    else if (csi->final == 'u')
        restore_cursor(printer);
}

/* Steps past the next byte if it lies in a range. */
static bool take(struct printer *printer, char low, char high)
{
    const bool fits =
        printer->next < printer->end && *printer->next >= low && *printer->next <= high;
    printer->next += fits;
    return fits;
}

/* A title, a link or a picture. One that is left unfinished ends with its line. */
static void skip_string(struct printer *printer)
{
    while (printer->next < printer->end && text_index("\a\033\n", *printer->next) < 0)
        printer->next++;
}

static void read_escape(struct printer *printer)
{
    const char *start = printer->next;
    const bool is_csi = take(printer, '[', '[');
    while (take(printer, ' ', is_csi ? '?' : '/'))
        continue;
    if (!take(printer, '0', '~'))
        return;
    struct csi csi;
    if (is_csi && csi_read(start + 1, (int)(printer->next - start) - 1, &csi) && !csi.marker)
        obey_sequence(printer, &csi);
    else if (strchr("]PX^_k", *start))
        skip_string(printer);
    else if (*start == '(')
        printer->cursor.draws_lines = start[1] == '0';
    else if (*start == '7')
        printer->saved = printer->cursor;
    else if (*start == '8')
        restore_cursor(printer);
    else if (*start == 'M')
        move_to(printer, printer->cursor.at.x, printer->cursor.at.y - 1);
}

static void obey_control(struct printer *printer, char control)
{
    struct point *at = &printer->cursor.at;
    if (control == ESCAPE)
        read_escape(printer);
    else if (control == '\n' || (control == '\r' && printer->returns_end_lines))
        new_line(printer);
    else if (control == '\r')
        at->x = 0;
    else if (control == '\b')
        at->x = max_int(0, at->x - 1);
    else if (control == '\t')
        at->x += TAB_COLUMNS - at->x % TAB_COLUMNS;
    else if (control == SHIFT_OUT || control == SHIFT_IN)
        printer->cursor.draws_lines = control == SHIFT_OUT;
}

static bool is_control(char byte)
{
    return (unsigned char)byte < ' ' || byte == DELETE;
}

/* Prints up to the next control character. False at a byte that is not UTF-8. */
static bool print_run(struct printer *printer)
{
    const char *stop = printer->next;
    size_t size = 1;
    while (stop < printer->end && !is_control(*stop)) {
        const size_t left = (size_t)(printer->end - stop);
        size = mbrlen(stop, left, &(mbstate_t){0});
        if (size > left)
            break;
        stop += size;
    }
    struct cell cell;
    for (int width; (width = text_next(&printer->next, stop, &cell));)
        print(printer, cell, width);
    if (size == (size_t)-2) /* the last character was cut short, as by head -c */
        printer->next = printer->end;
    return size != (size_t)-1;
}

/* ANSI art leaves it to the screen to end full lines, and its SAUCE record says how wide that is.
 * Places in the record are counted in characters, as it has been through iconv with the rest. */
static int sauce_columns(const char *record, const char *end)
{
    enum { TYPE_PLACE = 94, CHARACTER_ART = 1 };
    static const char mark[] = "SAUCE00";
    const char *at = memmem(record, (size_t)(end - record), mark, strlen(mark));
    for (int place = 0; at && at < end && place < TYPE_PLACE;)
        place += ++at < end && (*at & 0xc0) != 0x80;
    const bool known = at && end - at >= 4 && at[0] == CHARACTER_ART && !at[3];
    return known ? (unsigned char)at[2] : 0;
}

static bool refuse(const struct source *source, const char *bad, struct problem *problem)
{
    const char *line_start = source->bytes;
    int line = 1;
    for (const char *at = source->bytes; at < bad; at++)
        if (*at == '\n') {
            line++;
            line_start = at + 1;
        }
    const bool is_utf16 = bad == source->bytes && (unsigned char)*bad >= 0xfe;
    return problem_at(problem, line, 1 + (int)(bad - line_start),
                      "this is not UTF-8; if it is %s, convert it with: iconv -f %s -t UTF-8",
                      is_utf16 ? "UTF-16" : "DOS art", is_utf16 ? "UTF-16" : "CP437");
}

bool printout_read(struct arena *arena, const struct source *source, struct printout *printout,
                   struct problem *problem)
{
    struct arena scratch = {0};
    const char *end = source->bytes + source->size;
    const char *metadata = memchr(source->bytes, END_OF_FILE, source->size);
    struct printer printer = {
        .next = source->bytes,
        .end = metadata ? metadata : end,
        .page = {.arena = &scratch, .scrolls = source->is_piped},
        .wrap_columns = metadata ? sauce_columns(metadata, end) : 0,
        .returns_end_lines = !source->is_piped && !memchr(source->bytes, '\n', source->size),
    };
    bool good = true;
    while (good && printer.next < printer.end)
        if (is_control(*printer.next))
            obey_control(&printer, *printer.next++);
        else
            good = print_run(&printer);
    if (good)
        *printout = (struct printout){page_shape(arena, &printer.page), printer.page.size};
    arena_clear(&scratch);
    return good || refuse(source, printer.next, problem);
}
