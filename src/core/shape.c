#include "core/shape.h"

#include <string.h>

enum { WORD_BITS = 64 };

struct shape *shape_new(struct arena *arena, int width, int height)
{
    struct shape *shape = ARENA_NEW(arena, struct shape, 1);
    const int row_words = (width + WORD_BITS - 1) / WORD_BITS;
    *shape = (struct shape){width, height, row_words, ARENA_NEW(arena, struct cell, width * height),
                            ARENA_NEW(arena, uint64_t, row_words * height)};
    return shape;
}

struct shape *shape_copy(struct arena *arena, const struct shape *shape)
{
    struct shape *copy = shape_new(arena, shape->width, shape->height);
    shape_stamp(copy, shape, (struct point){0, 0});
    return copy;
}

struct shape *shape_from_text(struct arena *arena, const char *text, ink color)
{
    struct shape *shape = shape_new(arena, (int)strlen(text), 1);
    for (int x = 0; x < shape->width; x++)
        shape_set(shape, x, 0, (struct cell){.glyph = (unsigned char)text[x], .ink = color},
                  text[x] == ' ' ? MATTER_NONE : MATTER_SOLID);
    return shape;
}

bool shape_holds(const struct shape *shape, int x, int y)
{
    return x >= 0 && y >= 0 && x < shape->width && y < shape->height;
}

static uint64_t *word_at(const struct shape *shape, int x, int y)
{
    return &shape->solid[y * shape->row_words + x / WORD_BITS];
}

void shape_set(struct shape *shape, int x, int y, struct cell cell, enum matter matter)
{
    if (!shape_holds(shape, x, y))
        return;
    shape->cells[y * shape->width + x] = matter == MATTER_NONE ? (struct cell){0} : cell;
    uint64_t *word = word_at(shape, x, y);
    const uint64_t bit = UINT64_C(1) << x % WORD_BITS;
    *word = matter == MATTER_SOLID ? *word | bit : *word & ~bit;
}

void shape_erase(struct shape *shape, int x, int y)
{
    shape_set(shape, x, y, (struct cell){0}, MATTER_NONE);
}

void shape_erase_area(struct shape *shape, struct rect area)
{
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            shape_erase(shape, x, y);
}

enum matter shape_matter(const struct shape *shape, int x, int y)
{
    if (!shape_holds(shape, x, y))
        return MATTER_NONE;
    if (*word_at(shape, x, y) >> x % WORD_BITS & 1)
        return MATTER_SOLID;
    return shape->cells[y * shape->width + x].glyph ? MATTER_DECORATION : MATTER_NONE;
}

void shape_set_character(struct shape *shape, struct point at, struct cell cell, int width,
                         enum matter matter)
{
    shape_set(shape, at.x, at.y, cell, matter);
    cell.glyph = GLYPH_RIGHT_HALF;
    cell.accent = 0;
    if (width == 2)
        shape_set(shape, at.x + 1, at.y, cell, matter);
}

int shape_other_half(const struct shape *shape, int x, int y)
{
    const struct cell *cell = &shape->cells[y * shape->width + x];
    if (cell->glyph == GLYPH_RIGHT_HALF)
        return x - 1;
    return x + (x + 1 < shape->width && cell[1].glyph == GLYPH_RIGHT_HALF);
}

void shape_stamp(struct shape *onto, const struct shape *shape, struct point at)
{
    for (int y = 0; y < shape->height; y++)
        for (int x = 0; x < shape->width; x++) {
            const struct cell cell = shape->cells[y * shape->width + x];
            if (cell.glyph)
                shape_set(onto, at.x + x, at.y + y, cell, shape_matter(shape, x, y));
        }
}

/* The 64 mask bits from column x on. Those past the shape's right edge are 0. */
static uint64_t bits_from(const struct shape *shape, int x, int y)
{
    const uint64_t *word = word_at(shape, x, y);
    const int shift = x % WORD_BITS;
    const bool straddles = shift && x / WORD_BITS + 1 < shape->row_words;
    return word[0] >> shift | (straddles ? word[1] << (WORD_BITS - shift) : 0);
}

bool shapes_collide(const struct shape *a, struct point a_at, const struct shape *b,
                    struct point b_at, struct point *where)
{
    const struct rect both = rect_overlap((struct rect){a_at.x, a_at.y, a->width, a->height},
                                          (struct rect){b_at.x, b_at.y, b->width, b->height});
    if (both.width <= 0)
        return false;
    for (int y = both.y; y < both.y + both.height; y++)
        for (int x = both.x; x < both.x + both.width; x += WORD_BITS) {
            const uint64_t common =
                bits_from(a, x - a_at.x, y - a_at.y) & bits_from(b, x - b_at.x, y - b_at.y);
            if (!common)
                continue;
            if (where)
                *where = (struct point){x + __builtin_ctzll(common), y};
            return true;
        }
    return false;
}

void shape_draw(const struct shape *shape, struct canvas *canvas, struct point at, ink tint)
{
    const struct rect seen = rect_overlap((struct rect){at.x, at.y, shape->width, shape->height},
                                          (struct rect){0, 0, canvas->width, canvas->height});
    for (int y = seen.y; y < seen.y + seen.height; y++)
        for (int x = seen.x; x < seen.x + seen.width; x++) {
            struct cell cell = shape->cells[(y - at.y) * shape->width + x - at.x];
            if (!cell.glyph)
                continue;
            cell.ink = ink_tinted((ink)cell.ink, tint);
            canvas_set(canvas, x, y, cell);
        }
}

void shape_draw_stretched(const struct shape *shape, struct canvas *canvas, struct rect box,
                          ink tint)
{
    if (box.width == shape->width && box.height == shape->height) {
        shape_draw(shape, canvas, (struct point){box.x, box.y}, tint);
        return;
    }
    const struct rect seen = rect_overlap(box, (struct rect){0, 0, canvas->width, canvas->height});
    for (int y = seen.y; y < seen.y + seen.height; y++)
        for (int x = seen.x; x < seen.x + seen.width; x++) {
            const struct point from = {(2 * (x - box.x) + 1) * shape->width / (2 * box.width),
                                       (2 * (y - box.y) + 1) * shape->height / (2 * box.height)};
            struct cell cell = shape->cells[from.y * shape->width + from.x];
            if (!cell.glyph)
                continue;
            if (shape_other_half(shape, from.x, from.y) != from.x) /* halves cannot be repeated */
                cell = (struct cell){.glyph = '#', .ink = cell.ink};
            cell.ink = ink_tinted((ink)cell.ink, tint);
            canvas_set(canvas, x, y, cell);
        }
}
