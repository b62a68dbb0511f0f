/* Works backward: each cell of the result looks up where it came from, so none is left out.
 *
 * It looks twice, from the middles of its upper and lower halves. Those points make a square grid
 * one column wide, and a cell cannot lie on such a grid at any angle without covering a point. */
#include "core/rotate.h"

#include "core/text.h"

#include <stdlib.h>
#include <string.h>

struct rotation {
    fixed cos, sin;
};

/* What a point of the turned shape shows. */
struct sample {
    struct point cell;
    enum matter matter;
    fixed off_center; /* how far the point is from the middle of that cell */
};

int angle_step(angle turn, int steps)
{
    return (wrap_int(turn, ANGLE_TURN) * steps + ANGLE_TURN / 2) / ANGLE_TURN % steps;
}

uint32_t glyph_turned(uint32_t glyph, angle turn)
{
    /* Each lists how its first glyph looks at equal steps round a whole turn. */
    static const char *const cycles[] = {"-\\|/-\\|/", "_\\|/-\\|/", "=\\|/=\\|/", ">v<^", ")("};
    for (int i = 0; i < COUNT_OF(cycles); i++) {
        const int place = text_index(cycles[i], (int)glyph);
        const int steps = (int)strlen(cycles[i]);
        if (place >= 0)
            return (uint32_t)cycles[i][(place + angle_step(turn, steps)) % steps];
    }
    return glyph;
}

static int cells_to_cover(fixed length)
{
    return fixed_floor(length + FIXED_ONE - 1);
}

static struct point turned_size(const struct shape *shape, struct rotation by)
{
    const int across = shape->width;
    const int down = shape->height * CELL_ASPECT;
    return (struct point){
        cells_to_cover(across * abs(by.cos) + down * abs(by.sin)),
        cells_to_cover((across * abs(by.sin) + down * abs(by.cos) + 1) / CELL_ASPECT)};
}

/* `from_center` is in half column widths both ways, which makes every sample point whole. */
static struct sample sample_at(const struct shape *shape, struct rotation by,
                               struct point from_center)
{
    const fixed x = from_center.x * by.cos + from_center.y * by.sin + FIXED(shape->width);
    const fixed y =
        from_center.y * by.cos - from_center.x * by.sin + FIXED(shape->height * CELL_ASPECT);
    if (x < 0 || y < 0)
        return (struct sample){.matter = MATTER_NONE};
    const struct point cell = {x / FIXED(2), y / FIXED(2 * CELL_ASPECT)};
    return (struct sample){cell, shape_matter(shape, cell.x, cell.y),
                           abs(x - FIXED(2 * cell.x + 1)) +
                               abs(y - FIXED((2 * cell.y + 1) * CELL_ASPECT))};
}

static struct sample stronger(struct sample a, struct sample b)
{
    if (a.matter != b.matter)
        return a.matter > b.matter ? a : b;
    return a.off_center <= b.off_center ? a : b;
}

static struct cell turned_cell(const struct shape *shape, struct point at, angle turn)
{
    const struct cell *cell = &shape->cells[at.y * shape->width + at.x];
    if (shape_other_half(shape, at.x, at.y) != at.x)
        return (struct cell){.glyph = '#', .ink = cell->ink};
    return (struct cell){
        .glyph = glyph_turned(cell->glyph, turn), .accent = cell->accent, .ink = cell->ink};
}

struct shape *shape_turned(struct arena *arena, const struct shape *shape, angle turn)
{
    const struct rotation by = {angle_cos(turn), angle_sin(turn)};
    const struct point size = turned_size(shape, by);
    struct shape *turned = shape_new(arena, size.x, size.y);
    for (int y = 0; y < size.y; y++)
        for (int x = 0; x < size.x; x++) {
            const struct point middle = {2 * x + 1 - size.x, (2 * y + 1 - size.y) * CELL_ASPECT};
            const struct sample seen =
                stronger(sample_at(shape, by, (struct point){middle.x, middle.y - 1}),
                         sample_at(shape, by, (struct point){middle.x, middle.y + 1}));
            if (seen.matter != MATTER_NONE)
                shape_set(turned, x, y, turned_cell(shape, seen.cell, turn), seen.matter);
        }
    return turned;
}
