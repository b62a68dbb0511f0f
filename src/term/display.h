/* Turns canvases into the bytes that bring the terminal up to date. The only user of ncurses.
 *
 * ncurses writes into a nameless file, which cannot fill up as a pipe can. That way a frame has a
 * known size, leaves in one write together with its probe, and cannot hold up the game when the
 * terminal stops reading. */
#ifndef TERM_DISPLAY_H
#define TERM_DISPLAY_H

#include "core/canvas.h"
#include "core/writer.h"

struct display_traits {
    const char *enter, *leave; /* what takes over the screen, and gives it back */
    bool many_colors;
};

/* Returns NULL, or why this terminal will not do. */
const char *display_open(struct arena *arena, struct display_traits *traits);

/* Clears the terminal, whatever it shows, and takes up a new size. */
void display_reset(struct point size, bool window_is_wider, struct writer *out);

/* The canvas has the size given to display_reset. Adds nothing if nothing has changed. It stops at
 * the row that takes it past about `most_bytes`, and then returns false, and goes on from there. */
bool display_paint(const struct canvas *canvas, int most_bytes, struct writer *out);

/* Sends a row again, in case another program has written over it. */
void display_repaint_row(int y, struct writer *out);

enum background {
    BACKGROUND_LIKELY_DARK, /* to begin with: bright shades, and the cheapest to send */
    BACKGROUND_UNKNOWN,     /* it cannot be asked about: middle tones */
    BACKGROUND_LIGHT,
    BACKGROUND_NIGHT, /* the display paints a dark one */
};

/* Chooses the shades of the colours. Call display_reset next. */
void display_suit(enum background background);

#endif
