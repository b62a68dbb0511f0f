#include "core/canvas.h"

#include "core/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct cell blank = {.glyph = ' '};

struct canvas canvas_new(struct arena *arena, int width, int height)
{
    struct canvas canvas = {width, height, width, ARENA_NEW(arena, struct cell, width * height),
                            DETAIL_FULL};
    canvas_clear(&canvas);
    return canvas;
}

struct canvas canvas_part(const struct canvas *canvas, struct rect area)
{
    area = rect_overlap(area, (struct rect){0, 0, canvas->width, canvas->height});
    if (area.width <= 0 || area.height <= 0)
        area = (struct rect){0};
    return (struct canvas){area.width, area.height, canvas->stride,
                           canvas_at(canvas, area.x, area.y), canvas->detail};
}

bool canvas_affords(const struct canvas *canvas, unsigned index)
{
    /* Steps of about the golden section of 100 visit every rank and never bunch up. */
    return (int)(index % DETAIL_FULL * 61 % DETAIL_FULL) < canvas->detail;
}

void canvas_clear(struct canvas *canvas)
{
    for (int x = 0; x < canvas->width; x++)
        canvas->cells[x] = blank;
    for (int y = 1; y < canvas->height; y++)
        memcpy(canvas_at(canvas, 0, y), canvas->cells, (size_t)canvas->width * sizeof blank);
}

void canvas_set(struct canvas *canvas, int x, int y, struct cell cell)
{
    if (x < 0 || y < 0 || x >= canvas->width || y >= canvas->height)
        return;
    struct cell *place = canvas_at(canvas, x, y);
    /* Half of a double-width character cannot be shown, so the other half goes with it. */
    if (cell.glyph == GLYPH_RIGHT_HALF && x == 0)
        cell = blank;
    if (place->glyph == GLYPH_RIGHT_HALF && x > 0)
        place[-1] = blank;
    if (x + 1 < canvas->width && place[1].glyph == GLYPH_RIGHT_HALF)
        place[1] = blank;
    /* All blanks that look alike are alike, so that none is sent for nothing. */
    *place = cell.glyph == ' ' && !(cell.ink & (INK_FILL | INK_SOLID)) && !cell.background ? blank
                                                                                           : cell;
}

void canvas_put(struct canvas *canvas, int x, int y, char glyph, ink color)
{
    canvas_set(canvas, x, y, (struct cell){.glyph = (unsigned char)glyph, .ink = color});
}

void canvas_fill(struct canvas *canvas, struct rect area, char glyph, ink color)
{
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            canvas_put(canvas, x, y, glyph, color);
}

void canvas_box(struct canvas *canvas, struct rect area, ink color)
{
    const int right = area.x + area.width - 1;
    const int bottom = area.y + area.height - 1;
    canvas_fill(canvas, (struct rect){area.x, area.y, area.width, 1}, '-', color);
    canvas_fill(canvas, (struct rect){area.x, bottom, area.width, 1}, '-', color);
    canvas_fill(canvas, (struct rect){area.x, area.y, 1, area.height}, '|', color);
    canvas_fill(canvas, (struct rect){right, area.y, 1, area.height}, '|', color);
    canvas_put(canvas, area.x, area.y, '.', color);
    canvas_put(canvas, right, area.y, '.', color);
    canvas_put(canvas, area.x, bottom, '\'', color);
    canvas_put(canvas, right, bottom, '\'', color);
}

void canvas_line(struct canvas *canvas, struct point from, struct point to, char glyph, ink color)
{
    const int across = abs(to.x - from.x);
    const int down = abs(to.y - from.y);
    const struct point step = {sign_int(to.x - from.x), sign_int(to.y - from.y)};
    int error = across - down;
    for (int left = max_int(across, down); left >= 0; left--) {
        canvas_put(canvas, from.x, from.y, glyph, color);
        const int doubled = 2 * error;
        if (doubled >= -down) {
            error -= down;
            from.x += step.x;
        }
        if (doubled <= across) {
            error += across;
            from.y += step.y;
        }
    }
}

void canvas_gauge(struct canvas *canvas, int x, int y, int width, int value, int full, ink color)
{
    const int room = width - 2;
    const int64_t share = (int64_t)clamp_int(value, 0, full) * room;
    const int filled = full > 0 ? (int)((share + full - 1) / full) : 0;
    canvas_put(canvas, x, y, '[', INK_DIM);
    canvas_fill(canvas, (struct rect){x + 1, y, filled, 1}, '#', color);
    canvas_fill(canvas, (struct rect){x + 1 + filled, y, room - filled, 1}, '-', INK_DIM);
    canvas_put(canvas, x + width - 1, y, ']', INK_DIM);
}

int canvas_text(struct canvas *canvas, int x, int y, ink color, const char *text)
{
    const char *end = text + strlen(text);
    struct cell cell;
    for (int width; (width = text_next(&text, end, &cell)); x += width) {
        cell.ink = color;
        canvas_set(canvas, x, y, x + width <= canvas->width ? cell : blank);
        if (width == 2)
            canvas_set(canvas, x + 1, y, (struct cell){.glyph = GLYPH_RIGHT_HALF, .ink = color});
    }
    return x;
}

int canvas_printf(struct canvas *canvas, int x, int y, ink color, const char *format, ...)
{
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return canvas_text(canvas, x, y, color, text);
}

int canvas_text_centered(struct canvas *canvas, int y, ink color, const char *text)
{
    return canvas_text(canvas, max_int(0, (canvas->width - text_width(text)) / 2), y, color, text);
}
