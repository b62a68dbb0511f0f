#include "core/broadphase.h"

#include <string.h>

enum { BAND_COLUMNS = 4 };

/* Some strips in a row, which go round from `end` to `start`. */
struct run {
    int first, length;
    int start, end;
};

static int words_for(int count)
{
    return (count + SET_WORD_BITS - 1) / SET_WORD_BITS;
}

void broadphase_init(struct broadphase *grid, struct arena *arena, struct point size, int capacity)
{
    const int count = size.y + (size.x + BAND_COLUMNS - 1) / BAND_COLUMNS;
    *grid =
        (struct broadphase){size, count, ARENA_NEW(arena, uint64_t, count * words_for(capacity))};
}

void broadphase_clear(struct broadphase *grid, int count)
{
    memset(grid->sets, 0, (size_t)(grid->count * words_for(count)) * sizeof *grid->sets);
}

static int wrapped(int value, int period)
{
    return value >= 0 && value < period ? value : wrap_int(value, period);
}

static struct run rows_of(const struct broadphase *grid, struct rect box)
{
    return (struct run){wrapped(box.y, grid->size.y), box.height, 0, grid->size.y};
}

static struct run bands_of(const struct broadphase *grid, struct rect box)
{
    const int left = wrapped(box.x, grid->size.x);
    const int right = left + box.width - 1;
    /* The last band may be narrow, so a box that goes round may reach one more. */
    const int length = right / BAND_COLUMNS - left / BAND_COLUMNS + 1 + (right >= grid->size.x);
    return (struct run){grid->size.y + left / BAND_COLUMNS, length, grid->size.y, grid->count};
}

static int after(struct run run, int strip)
{
    return strip + 1 == run.end ? run.start : strip + 1;
}

static void add_to(uint64_t *sets, struct run run, uint64_t bit)
{
    for (int i = 0, strip = run.first; i < run.length; i++, strip = after(run, strip))
        sets[strip] |= bit;
}

static uint64_t union_of(const uint64_t *sets, struct run run)
{
    uint64_t all = 0;
    for (int i = 0, strip = run.first; i < run.length; i++, strip = after(run, strip))
        all |= sets[strip];
    return all;
}

void broadphase_mark(struct broadphase *grid, int number, struct rect box)
{
    uint64_t *sets = grid->sets + number / SET_WORD_BITS * grid->count;
    const uint64_t bit = UINT64_C(1) << number % SET_WORD_BITS;
    add_to(sets, rows_of(grid, box), bit);
    add_to(sets, bands_of(grid, box), bit);
}

int broadphase_next(const struct broadphase *grid, struct rect box, int from, int limit)
{
    const struct run rows = rows_of(grid, box);
    const struct run bands = bands_of(grid, box);
    for (; from < limit; from += SET_WORD_BITS - from % SET_WORD_BITS) {
        const uint64_t *sets = grid->sets + from / SET_WORD_BITS * grid->count;
        const uint64_t near =
            (union_of(sets, rows) & union_of(sets, bands)) >> from % SET_WORD_BITS;
        if (near)
            return min_int(from + __builtin_ctzll(near), limit);
    }
    return limit;
}
