/* Finds where snow can lie on the scenery, and how much of it. */
#include "drifts.h"

#include "core/text.h"

enum {
    ROOM_A_COLUMN = FIXED_ONE * 3 / 5, /* further from the edge */
    ROWS_A_LEDGE_ROW = 20,             /* of the window, for each that a wide ledge holds */
    WIDE_ROOM_MIN = FIXED(3) / 2,
    WIDE_ROOM_MAX = FIXED(3),
};

/* Solid, and not so far behind a layer that snow on that would pass in front of it. */
static bool blocks(const struct scenery *scenery, int x, int y, int layer)
{
    return shape_matter(scenery->shape, x, y) == MATTER_SOLID &&
           scenery_layer(scenery, x, y) >= layer;
}

static bool is_slope(const struct scenery *scenery, int x, int y, int layer)
{
    return blocks(scenery, x, y, layer) && scenery_layer(scenery, x, y) == layer &&
           layer != LAYER_TEXT &&
           text_index(scenery_part(scenery, x, y)->slopes, (int)scenery_glyph(scenery, x, y)) >= 0;
}

static bool is_exposed(const struct scenery *scenery, int x, int y)
{
    return shape_matter(scenery->shape, x, y) == MATTER_SOLID &&
           !blocks(scenery, x, y - 1, scenery_layer(scenery, x, y));
}

/* A level run of ledges holds a rounded cap. It takes less than a third of the way up to whatever
 * hangs over it, so that letters keep their holes and lines of text stay apart. */
static fixed room_at(const struct scenery *scenery, int x, int y)
{
    const fixed most =
        clamp_int(FIXED(scenery->height) / ROWS_A_LEDGE_ROW, WIDE_ROOM_MIN, WIDE_ROOM_MAX);
    fixed room = scenery->scene->text ? FIXED_ONE : most / 3; /* words are short ledges */
    for (int side = 1;
         room < most && is_exposed(scenery, x - side, y) && is_exposed(scenery, x + side, y);
         side++)
        room += ROOM_A_COLUMN;
    room = min_int(room, most);
    for (int clear = 0; FIXED(clear) < 3 * room; clear++)
        if (blocks(scenery, x, y - 1 - clear, scenery_layer(scenery, x, y)))
            return FIXED(clear) * 3 / 10;
    return room;
}

void snow_ledges_find(struct arena *arena, struct drifts *drifts)
{
    const struct scenery *scenery = drifts->scenery;
    for (int y = 0; y < scenery->height; y++)
        for (int x = 0; x < scenery->width; x++) {
            const int layer = scenery_layer(scenery, x, y);
            int slope = 0;
            while (!is_slope(scenery, x, y - 1, layer) && is_slope(scenery, x, y + slope, layer))
                slope++;
            if (!slope && !is_exposed(scenery, x, y))
                continue;
            drifts->ledges =
                arena_grow(arena, drifts->ledges, drifts->ledge_count, sizeof(struct ledge));
            drifts->ledges[drifts->ledge_count++] =
                (struct ledge){{x, y}, FIRST_LOAD, FIRST_LOAD, room_at(scenery, x, y), slope};
            drifts->ledge_numbers[y * scenery->width + x] = drifts->ledge_count;
        }
}
