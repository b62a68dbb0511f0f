#include "core/lanes.h"

#include <string.h>

enum { BAND_COLUMNS = 4 };

/* Some lanes in a row, which go round from `end` to `start`. */
struct run {
    int first, length;
    int start, end;
};

static int words_for(int count)
{
    return (count + LANE_WORD_BITS - 1) / LANE_WORD_BITS;
}

void lanes_init(struct lanes *lanes, struct arena *arena, struct point size, int capacity)
{
    const int count = size.y + (size.x + BAND_COLUMNS - 1) / BAND_COLUMNS;
    *lanes = (struct lanes){size, count, ARENA_NEW(arena, uint64_t, count * words_for(capacity))};
}

void lanes_clear(struct lanes *lanes, int count)
{
    memset(lanes->sets, 0, (size_t)(lanes->count * words_for(count)) * sizeof *lanes->sets);
}

static int wrapped(int value, int period)
{
    return value >= 0 && value < period ? value : wrap_int(value, period);
}

static struct run rows_of(const struct lanes *lanes, struct rect box)
{
    return (struct run){wrapped(box.y, lanes->size.y), box.height, 0, lanes->size.y};
}

static struct run bands_of(const struct lanes *lanes, struct rect box)
{
    const int left = wrapped(box.x, lanes->size.x);
    const int right = left + box.width - 1;
    /* The last band may be narrow, so a box that goes round may reach one more. */
    const int length = right / BAND_COLUMNS - left / BAND_COLUMNS + 1 + (right >= lanes->size.x);
    return (struct run){lanes->size.y + left / BAND_COLUMNS, length, lanes->size.y, lanes->count};
}

static int after(struct run run, int lane)
{
    return lane + 1 == run.end ? run.start : lane + 1;
}

static void add_to(uint64_t *sets, struct run run, uint64_t bit)
{
    for (int i = 0, lane = run.first; i < run.length; i++, lane = after(run, lane))
        sets[lane] |= bit;
}

static uint64_t union_of(const uint64_t *sets, struct run run)
{
    uint64_t all = 0;
    for (int i = 0, lane = run.first; i < run.length; i++, lane = after(run, lane))
        all |= sets[lane];
    return all;
}

void lanes_mark(struct lanes *lanes, int number, struct rect box)
{
    uint64_t *sets = lanes->sets + number / LANE_WORD_BITS * lanes->count;
    const uint64_t bit = UINT64_C(1) << number % LANE_WORD_BITS;
    add_to(sets, rows_of(lanes, box), bit);
    add_to(sets, bands_of(lanes, box), bit);
}

int lanes_next(const struct lanes *lanes, struct rect box, int from, int limit)
{
    const struct run rows = rows_of(lanes, box);
    const struct run bands = bands_of(lanes, box);
    for (; from < limit; from += LANE_WORD_BITS - from % LANE_WORD_BITS) {
        const uint64_t *sets = lanes->sets + from / LANE_WORD_BITS * lanes->count;
        const uint64_t near =
            (union_of(sets, rows) & union_of(sets, bands)) >> from % LANE_WORD_BITS;
        if (near)
            return min_int(from + __builtin_ctzll(near), limit);
    }
    return limit;
}
