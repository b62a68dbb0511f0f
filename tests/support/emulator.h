/* A terminal's screen, kept by libvterm. Without that library, emulator_new skips the test. */
#ifndef SUPPORT_EMULATOR_H
#define SUPPORT_EMULATOR_H

#include "core/canvas.h"
#include "core/writer.h"

struct emulator;

/* How one cell looks. Colours are palette indices, or -1 for the terminal's own. */
struct looks {
    int foreground, background;
    bool bold, reverse;
};

struct emulator *emulator_new(struct point size);
void emulator_resize(struct emulator *emulator, struct point size);

/* Adds the terminal's replies to `replies`. Returns whether the screen's text has changed. */
bool emulator_feed(struct emulator *emulator, const char *bytes, size_t size,
                   struct writer *replies);

/* The glyphs on the screen, all in plain ink. */
const struct canvas *emulator_canvas(const struct emulator *emulator);

struct looks emulator_looks(const struct emulator *emulator, int x, int y);

#endif
