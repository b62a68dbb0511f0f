/* Lines of text with keys in them, and boxes of such lines. */
#ifndef UI_PANEL_H
#define UI_PANEL_H

#include "core/shape.h"

/* Text between two of these is drawn bold. Users' text is cleaned, so it never holds one. */
#define STRONG "\1"
#define KEY(name) STRONG name STRONG

enum { PANEL_LINES = 22 };

/* Starts with its first three members set. */
struct panel {
    struct arena *arena;
    const char *title; /* on the top edge, or NULL */
    ink color;
    struct {
        const char *text;
        const struct shape *picture; /* takes the place of text, and covers the lines after it */
        ink color;
    } lines[PANEL_LINES];
    int count;
};

int marked_width(const char *text);
void marked_draw_centered(struct canvas *canvas, int y, ink color, const char *text);

/* Breaks plain text at its spaces, from a row down. Returns the rows that it takes. */
int draw_wrapped(struct canvas *canvas, int top, ink color, const char *text);

/* Every line is centred. Those past PANEL_LINES are left out. */
void panel_add(struct panel *panel, ink color, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void panel_gap(struct panel *panel);
void panel_picture(struct panel *panel, const struct shape *picture);

/* In a large window a panel has wider margins, and its title in big letters. */
void panel_draw(const struct panel *panel, struct canvas *canvas);
void panel_draw_above(const struct panel *panel, struct canvas *canvas, int row);

#endif
