#include "panel.h"

#include "core/letters.h"
#include "core/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LINE_BYTES = 512, SIDE_MARGIN = 3, ROOMY_COLUMNS = 130, ROOMY_ROWS = 38 };

static const struct point title_dot = {2, 1};

/* Draws the text, and returns the column after it. */
static int draw_runs(struct canvas *canvas, struct point at, ink color, const char *text)
{
    const ink strong = (ink)((color & ~INK_DIM) | INK_BOLD);
    for (bool is_strong = false; *text; is_strong = !is_strong) {
        const int length = (int)strcspn(text, STRONG);
        at.x = canvas_printf(canvas, at.x, at.y, is_strong ? strong : color, "%.*s", length, text);
        text += length + (text[length] != '\0');
    }
    return at.x;
}

int marked_width(const char *text)
{
    return draw_runs(&(struct canvas){0}, (struct point){0, 0}, INK_PLAIN, text);
}

void marked_draw_centered(struct canvas *canvas, int y, ink color, const char *text)
{
    draw_runs(canvas, (struct point){max_int(0, (canvas->width - marked_width(text)) / 2), y},
              color, text);
}

int draw_wrapped(struct canvas *canvas, int top, ink color, const char *text)
{
    int rows = 0;
    for (int length; (length = text_fit(text, canvas->width)) > 0; rows++) {
        int whole_words = length;
        while (text[length] && whole_words > 0 && text[whole_words] != ' ')
            whole_words--;
        length = whole_words ? whole_words : length;
        canvas_printf(canvas, 0, top + rows, color, "%.*s", length, text);
        text += length + (text[length] == ' ');
    }
    return rows;
}

void panel_add(struct panel *panel, ink color, const char *format, ...)
{
    if (panel->count == PANEL_LINES)
        return;
    char *text = arena_alloc(panel->arena, LINE_BYTES, 1);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, LINE_BYTES, format, arguments);
    va_end(arguments);
    panel->lines[panel->count].text = text;
    panel->lines[panel->count++].color = color;
}

void panel_gap(struct panel *panel)
{
    panel->count = min_int(panel->count + 1, PANEL_LINES);
}

void panel_picture(struct panel *panel, const struct shape *picture)
{
    if (panel->count + picture->height > PANEL_LINES)
        return;
    panel->lines[panel->count].picture = picture;
    panel->count += picture->height;
}

static int content_width(const struct panel *panel)
{
    int width = panel->title ? text_width(panel->title) : 0;
    for (int i = 0; i < panel->count; i++)
        if (panel->lines[i].picture)
            width = max_int(width, panel->lines[i].picture->width);
        else if (panel->lines[i].text)
            width = max_int(width, marked_width(panel->lines[i].text));
    return width;
}

static bool has_big_title(const struct panel *panel, const struct canvas *canvas)
{
    return panel->title && canvas->width >= ROOMY_COLUMNS && canvas->height >= ROOMY_ROWS;
}

/* With its edges. */
static struct point panel_size(const struct panel *panel, const struct canvas *canvas)
{
    if (!has_big_title(panel, canvas))
        return (struct point){min_int(content_width(panel) + 2 * SIDE_MARGIN, canvas->width),
                              panel->count + 2};
    const int width = max_int(content_width(panel), letters_width(panel->title, title_dot));
    return (struct point){min_int(width + 4 * SIDE_MARGIN, canvas->width),
                          panel->count + LETTER_ROWS + 5};
}

/* Returns the row of the first line. */
static int draw_title(const struct panel *panel, struct canvas *inside, bool is_big)
{
    if (is_big)
        letters_draw(
            inside, (struct point){(inside->width - letters_width(panel->title, title_dot)) / 2, 2},
            panel->title, title_dot, panel->color | INK_SOLID);
    else if (panel->title)
        canvas_text_centered(inside, 0, panel->color | INK_BOLD,
                             arena_printf(panel->arena, " %s ", panel->title));
    return is_big ? LETTER_ROWS + 3 : 1;
}

void panel_draw_above(const struct panel *panel, struct canvas *canvas, int row)
{
    const struct point size = panel_size(panel, canvas);
    const struct rect box = {(canvas->width - size.x) / 2, max_int(0, row - size.y), size.x,
                             size.y};
    /* A blank column on each side keeps the edges clear of whatever is behind. */
    canvas_fill(canvas, (struct rect){box.x - 1, box.y, box.width + 2, box.height}, ' ', INK_PLAIN);
    canvas_box(canvas, box, panel->color);
    struct canvas inside =
        canvas_part(canvas, (struct rect){box.x + 1, box.y, box.width - 2, box.height - 1});
    const int top = draw_title(panel, &inside, has_big_title(panel, canvas));
    for (int i = 0; i < panel->count; i++) {
        const struct shape *picture = panel->lines[i].picture;
        if (picture)
            shape_draw(picture, &inside,
                       (struct point){(inside.width - picture->width) / 2, top + i}, INK_PLAIN);
        else if (panel->lines[i].text)
            marked_draw_centered(&inside, top + i, panel->lines[i].color, panel->lines[i].text);
    }
}

void panel_draw(const struct panel *panel, struct canvas *canvas)
{
    panel_draw_above(panel, canvas, (canvas->height + panel_size(panel, canvas).y) / 2);
}
