/* The collision broadphase: finds the few boxes near a place among many.
 *
 * The area is cut into strips: its rows, and bands of columns. Each strip has a bit set of the
 * boxes that cross it, and a box is near a place if it shares both a row and a band with it. The
 * strips repeat outside the area, which also serves a world that wraps. */
#ifndef CORE_BROADPHASE_H
#define CORE_BROADPHASE_H

#include "core/arena.h"
#include "core/fixed.h"

enum { SET_WORD_BITS = 64 };

struct broadphase {
    struct point size;
    int count;      /* rows, then bands */
    uint64_t *sets; /* the first word of every strip, then the second */
};

void broadphase_init(struct broadphase *grid, struct arena *arena, struct point size, int capacity);

/* Forgets the boxes numbered below `count`. */
void broadphase_clear(struct broadphase *grid, int count);

/* A box that is marked again is near both of its places. */
void broadphase_mark(struct broadphase *grid, int number, struct rect box);

/* The first number from `from` on of a box that may overlap this one, or else `limit`. */
int broadphase_next(const struct broadphase *grid, struct rect box, int from, int limit);

#endif
