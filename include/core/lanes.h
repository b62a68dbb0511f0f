/* Finds the few boxes near a place among many. Each row, and each band of columns, has a set of the
 * boxes that cross it, as bits; a box is near if it is in both. Lanes repeat outside the area,
 * which also serves a world that wraps. */
#ifndef CORE_LANES_H
#define CORE_LANES_H

#include "core/arena.h"
#include "core/fixed.h"

enum { LANE_WORD_BITS = 64 };

struct lanes {
    struct point size;
    int count;      /* rows, then bands */
    uint64_t *sets; /* the first word of every lane, then the second */
};

void lanes_init(struct lanes *lanes, struct arena *arena, struct point size, int capacity);

/* Forgets the boxes numbered below `count`. */
void lanes_clear(struct lanes *lanes, int count);

/* A box that is marked again is near both of its places. */
void lanes_mark(struct lanes *lanes, int number, struct rect box);

/* The first number from `from` on of a box that may overlap this one, or `limit` if none is lower.
 */
int lanes_next(const struct lanes *lanes, struct rect box, int from, int limit);

#endif
