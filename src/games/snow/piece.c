/* Prepares a piece's frames, so that an outline is all that its author has to draw. */
#include "scene.h"

#include <string.h>

struct flood {
    const struct shape *shape;
    bool *outside;
    struct point *queue;
    int count;
};

static void reach(struct flood *flood, int x, int y)
{
    const struct shape *shape = flood->shape;
    if (!shape_holds(shape, x, y) || flood->outside[y * shape->width + x] ||
        shape_matter(shape, x, y) == MATTER_SOLID)
        return;
    flood->outside[y * shape->width + x] = true;
    flood->queue[flood->count++] = (struct point){x, y};
}

/* Air comes in from above and from the sides. The ground closes a piece from below. */
static const struct shape *filled(struct arena *arena, const struct shape *shape)
{
    struct arena scratch = {0};
    const int area = shape->width * shape->height;
    struct flood flood = {shape, ARENA_NEW(&scratch, bool, area),
                          ARENA_NEW(&scratch, struct point, area), 0};
    for (int x = 0; x < shape->width; x++)
        reach(&flood, x, 0);
    for (int y = 0; y < shape->height; y++) {
        reach(&flood, 0, y);
        reach(&flood, shape->width - 1, y);
    }
    for (int i = 0; i < flood.count; i++) {
        const struct point at = flood.queue[i];
        reach(&flood, at.x - 1, at.y);
        reach(&flood, at.x + 1, at.y);
        reach(&flood, at.x, at.y - 1);
        reach(&flood, at.x, at.y + 1);
    }
    struct shape *result = shape_copy(arena, shape);
    for (int i = 0; i < area; i++)
        if (!flood.outside[i] && !shape->cells[i].glyph)
            shape_set(result, i % shape->width, i / shape->width, (struct cell){.glyph = ' '},
                      MATTER_SOLID);
    arena_clear(&scratch);
    return result;
}

void snow_piece_finish(struct arena *arena, struct part *piece)
{
    struct sprite *sprite = &piece->sprite;
    for (int i = 0; i < sprite->frame_count; i++)
        sprite->frames[i] = filled(arena, sprite->frames[i]);
    struct shape *still = shape_copy(arena, sprite->frames[0]);
    for (int frame = 1; frame < sprite->frame_count; frame++)
        for (int i = 0; i < still->width * still->height; i++)
            if (memcmp(&still->cells[i], &sprite->frames[frame]->cells[i], sizeof(struct cell)) !=
                0)
                shape_erase(still, i % still->width, i / still->width);
    piece->still = still;
}
