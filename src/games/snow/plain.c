/* Plain text as a scene. Only printable characters come through, each in the column where a
 * terminal would have put it. */
#include "scene.h"

#include "core/text.h"

#include <string.h>

enum { BELL = 0x07, ESCAPE = 0x1b, DELETE = 0x7f, TAB_COLUMNS = 8 };

static const char *skip_range(const char *at, const char *end, char low, char high)
{
    while (at < end && *at >= low && *at <= high)
        at++;
    return at;
}

/* `at` follows an ESC. A sequence that is left unfinished ends with its line. */
static const char *skip_escape(const char *at, const char *end)
{
    if (at < end && *at && strchr("]PX^_k", *at)) {
        while (at < end && *at != BELL && *at != ESCAPE)
            at++;
        return at; /* either terminator is dropped in its turn */
    }
    const bool has_parameters = at < end && *at == '[';
    at = has_parameters ? skip_range(at + 1, end, ' ', '?') : skip_range(at, end, ' ', '/');
    return at < end && *at >= '0' && *at <= '~' ? at + 1 : at;
}

/* Lays one line on row y, as far as the shape holds it, and returns the line's width. */
static int lay_line(const struct lines *lines, struct shape *shape, int y)
{
    int x = 0;
    int last_width = 0;
    int widest = 0;
    for (const char *at = lines->start; at < lines->end && x < WINDOW_COLUMNS_MAX;) {
        const unsigned char byte = (unsigned char)*at;
        if (byte == ESCAPE) {
            at = skip_escape(at + 1, lines->end);
        } else if (byte < ' ' || byte == DELETE) {
            at++;
            x += byte == '\t' ? TAB_COLUMNS - x % TAB_COLUMNS : 0;
            x -= byte == '\b' ? last_width : 0; /* man strikes over to make bold */
            last_width = 0;
        } else {
            struct cell cell;
            last_width = text_next(&at, lines->end, &cell);
            if (last_width && cell.glyph != ' ')
                shape_set_character(shape, (struct point){x, y}, cell, last_width, MATTER_SOLID);
            x += last_width;
            widest = max_int(widest, x);
        }
    }
    return widest;
}

/* Lays the lines on the shape from row `top` down, and returns the size of the whole text. */
static struct point lay_text(struct lines lines, struct shape *shape, int top)
{
    struct point size = {0, 0};
    for (; lines_next(&lines); size.y++)
        size.x = max_int(size.x, lay_line(&lines, shape, top + size.y));
    return size;
}

const struct shape *snow_plain_text(struct arena *arena, const struct source *source)
{
    const struct lines lines = {.rest = source->bytes, .limit = source->bytes + source->size};
    const struct point size = lay_text(lines, &(struct shape){0}, 0);
    const int rows = min_int(size.y, WINDOW_ROWS_MAX);
    struct shape *shape = shape_new(arena, size.x, rows);
    lay_text(lines, shape, rows - size.y);
    return shape;
}
