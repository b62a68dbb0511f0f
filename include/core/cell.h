/* One character cell: a glyph and the ink that it is drawn in. */
#ifndef CORE_CELL_H
#define CORE_CELL_H

#include <stdint.h>

/* One colour, or-ed with any styles. The plain colour is the terminal's own. */
typedef uint8_t ink;

enum color {
    /* Changing to one of these costs a link 3 to 5 bytes: use them for what moves. */
    INK_PLAIN,
    INK_RED,
    INK_GREEN,
    INK_CYAN,
    INK_BLUE,
    INK_MAGENTA,
    /* These cost 11. */
    INK_YELLOW,
    INK_ORANGE,
    INK_BROWN,
    INK_VIOLET,
    INK_PINE,
    INK_ICE,
    INK_GREY,
    COLOR_COUNT
};

enum style {
    INK_COLOR_BITS = 0x0f,
    INK_BOLD = 0x10,
    INK_DIM = 0x20,
    INK_FILL = 0x40,  /* the colour fills the cell, and the glyph is cut out of it */
    INK_SOLID = 0x80, /* a block of colour; the glyph shows only where there is no colour */
};

/* The tint adds its styles, and its colour, unless plain, replaces the ink's. */
static inline ink ink_tinted(ink own, ink tint)
{
    return (ink)((tint & INK_COLOR_BITS ? own & ~INK_COLOR_BITS : own) | tint);
}

/* Of the terminal's 256 colours, for a background that we paint and for plain ink on it. */
enum { NIGHT_SKY = 233, NIGHT_WHITE = 231 };

/* Stands in the right half of a double-width character. */
enum { GLYPH_RIGHT_HALF = 1 };

/* Has no padding, so that rows of cells can be compared with memcmp. */
struct cell {
    uint32_t glyph;  /* a printable code point; in a sprite, 0 is transparent */
    uint16_t accent; /* a combining mark, or 0 */
    uint16_t ink;
    /* For text that comes with colours of its own: an index in the 256 plus 1, or 0 to go by the
     * ink. */
    uint16_t foreground, background;
};

#endif
