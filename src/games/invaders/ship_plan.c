/* What can be told from a mothership's plan, in a level file or in play. */
#include "wave.h"

/* The hull is lit from above. */
struct cell invaders_part_cell(enum part part, int row)
{
    enum { LIT_ROWS = 2 };
    const ink hull = row < LIT_ROWS ? INK_CYAN : INK_BLUE;
    const ink color = part == PART_CORE || part == PART_GUN ? INK_RED
                      : part == PART_ARMOUR                 ? INK_PLAIN
                                                            : hull;
    return (struct cell){.glyph = part == PART_HULL ? ' ' : part,
                         .ink = part == PART_GUN ? color : color | INK_FILL};
}

int invaders_count_parts(const struct ship_plan *plan, enum part part)
{
    int count = 0;
    for (int y = 0; y < plan->size.y; y++)
        for (int x = 0; x < plan->size.x; x++)
            count += plan->parts[y][x] == (char)part;
    return count;
}

void invaders_find_held_parts(const struct ship_plan *plan, bool held[SHIP_ROWS][SHIP_COLUMNS])
{
    struct point stack[SHIP_ROWS * SHIP_COLUMNS];
    int count = 0;
    for (int y = 0; y < plan->size.y; y++)
        for (int x = 0; x < plan->size.x; x++) {
            held[y][x] = plan->parts[y][x] == PART_CORE;
            if (held[y][x])
                stack[count++] = (struct point){x, y};
        }
    while (count > 0) {
        const struct point from = stack[--count];
        for (int y = from.y - 1; y <= from.y + 1; y++)
            for (int x = from.x - 1; x <= from.x + 1; x++)
                if (is_solid(part_at(plan, x, y)) && !held[y][x]) {
                    held[y][x] = true;
                    stack[count++] = (struct point){x, y};
                }
    }
}
