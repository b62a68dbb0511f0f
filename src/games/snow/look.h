/* How snow looks, in the air and where it lies, and how one cell goes in front of another. */
#ifndef SNOW_LOOK_H
#define SNOW_LOOK_H

#include "scene.h"

enum { EIGHTHS = 8, UNICODE_LOWER_EIGHTH = 0x2581 };

/* Below this detail nothing crosses the window. What a link cannot afford changes this seldom. */
enum { LIVELY_DETAIL = 40, HELD_BEATS = BEATS_PER_MINUTE };

/* All that a picture depends on, but for the state. */
struct look {
    uint32_t beat;
    int minute_of_day;
    enum glyph_set glyphs;
    bool on_light;   /* the terminal's own light background shows, so white would not */
    bool on_painted; /* the sky is painted, and a change of ink costs a whole pair of colours */
};

/* A cell that snow fills from below by 1 to EIGHTHS eighths, or that it clings to the top of. */
struct cell snow_heap(const struct look *look, int eighths);
struct cell snow_fringe(const struct look *look);

/* The cell keeps the colour that fills the one behind it, unless it has its own. It is clipped. */
void snow_put_over(struct canvas *canvas, int x, int y, struct cell cell);

/* For a flake or a puff, in the ink that it would have in a dark and empty sky. */
void snow_put_airborne(const struct look *look, struct canvas *canvas, struct point at, char glyph,
                       ink color);

static inline struct cell solid_cell(char glyph, uint16_t shade)
{
    return (struct cell){(unsigned char)glyph, 0, INK_ICE | INK_SOLID, shade, shade};
}

#endif
