#include "look.h"

static const struct palette {
    uint16_t snow;
    uint16_t half_tones[EIGHTHS]; /* behind the glyph, for each number of eighths */
} moonlit = {SHADE(231), {[4] = SHADE(103), SHADE(146), SHADE(146), SHADE(189)}},
  cold = {SHADE(117), {[4] = SHADE(153), SHADE(153), SHADE(153), SHADE(153)}};

static const struct palette *palette_of(const struct look *look)
{
    return look->on_light ? &cold : &moonlit;
}

/* ASCII has no part blocks. Dots that thicken over half tones make the edge soft instead. */
struct cell snow_heap(const struct look *look, int eighths)
{
    static const char glyphs[EIGHTHS + 1] = " _.:.:::";
    const struct palette *palette = palette_of(look);
    if (eighths >= EIGHTHS)
        return solid_cell(':', palette->snow);
    if (look->glyphs == GLYPHS_BLOCKS)
        return (struct cell){.glyph = (uint32_t)(UNICODE_LOWER_EIGHTH + eighths - 1),
                             .foreground = palette->snow};
    return (struct cell){.glyph = (unsigned char)glyphs[eighths],
                         .foreground = palette->snow,
                         .background = palette->half_tones[eighths]};
}

struct cell snow_fringe(const struct look *look)
{
    enum { UNICODE_UPPER_HALF = 0x2580 };
    if (look->glyphs == GLYPHS_ASCII)
        return snow_heap(look, EIGHTHS - 2);
    return (struct cell){.glyph = UNICODE_UPPER_HALF, .foreground = palette_of(look)->snow};
}

static bool is_on(const struct canvas *canvas, int x, int y)
{
    return x >= 0 && y >= 0 && x < canvas->width && y < canvas->height;
}

void snow_put_over(struct canvas *canvas, int x, int y, struct cell cell)
{
    if (!is_on(canvas, x, y))
        return;
    const struct cell *behind = canvas_at(canvas, x, y);
    if (!cell.background && !(cell.ink & (INK_FILL | INK_SOLID)))
        cell.background = behind->ink & INK_FILL ? behind->foreground : behind->background;
    canvas_set(canvas, x, y, cell);
}

void snow_put_airborne(const struct look *look, struct canvas *canvas, struct point at, char glyph,
                       ink color)
{
    if (!is_on(canvas, at.x, at.y))
        return;
    const struct cell behind = *canvas_at(canvas, at.x, at.y);
    if (behind.background == palette_of(look)->snow)
        return;
    struct cell cell = {
        .glyph = (unsigned char)glyph, .ink = color, .background = behind.background};
    if (behind.ink & INK_FILL || (behind.ink & INK_SOLID && !behind.background)) {
        /* In front of a block of colour, it keeps the colour rather than punch a hole. */
        cell.ink = (behind.ink & INK_COLOR_BITS) | INK_FILL;
        cell.foreground = behind.foreground;
    } else if (look->on_light) {
        cell.ink = INK_ICE;
    } else if (look->on_painted || behind.background) {
        cell.ink = INK_PLAIN; /* which the blanks round it have, so it costs no change */
    }
    canvas_set(canvas, at.x, at.y, cell);
}
