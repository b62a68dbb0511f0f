/* The designs of the craft, and a mask for each at every heading. */
#include "craft.h"

#include "core/rotate.h"

const struct design dogfight_designs[DESIGN_COUNT] = {
    /* name, hull, points, headings, top speed, radius, reload ticks */
    [PLAYER] = {"player", 8, 0, 16, PER_SECOND(18), FIXED(2), 10},
    [EVADER] = {"evader", 4, 100, 16, PER_SECOND(13), FIXED(2), 0},
    [HUNTER] = {"hunter", 5, 200, 16, PER_SECOND(14), FIXED(2), 60},
    [ACE] = {"ace", 8, 500, 16, PER_SECOND(16), FIXED(2), 45},
    [BOMBER] = {"bomber", 12, 400, 16, PER_SECOND(9), FIXED(3), 0},
    [CRUISER] = {"cruiser", 40, 2000, 32, PER_SECOND(6), FIXED(4), 60},
    [TORPEDO] = {"torpedo", 1, 50, 32, PER_SECOND(8), FIXED(1), 0},
    [ROCK] = {"rock", 4, 20, 16, PER_SECOND(6), FIXED(3), 0},
    [PEBBLE] = {"pebble", 1, 30, 16, PER_SECOND(9), FIXED(1), 0},
    [REPAIR] = {"repair", 1, 100, 16, PER_SECOND(3), FIXED(2), 0},
    [SPREAD] = {"spread", 1, 100, 16, PER_SECOND(3), FIXED(2), 0},
    [NOVA] = {"nova", 1, 100, 16, PER_SECOND(3), FIXED(2), 0},
};

/* The columns and rows that any frame draws in, from the top left. */
static struct point extent_of(const struct sprite *sprite)
{
    struct point extent = {1, 1};
    for (int i = 0; i < sprite->frame_count; i++)
        for (int y = 0; y < sprite->height; y++)
            for (int x = 0; x < sprite->width; x++)
                if (shape_matter(sprite->frames[i], x, y) != MATTER_NONE)
                    extent = (struct point){max_int(extent.x, x + 1), max_int(extent.y, y + 1)};
    return extent;
}

/* Guns aim at a craft's middle, so a user's smaller picture must not sit in a corner of its box. */
static struct sprite trimmed(struct arena *arena, struct sprite sprite)
{
    if (sprite.silhouette_count)
        return sprite;
    const struct point extent = extent_of(&sprite);
    for (int i = 0; i < sprite.frame_count; i++) {
        struct shape *frame = shape_new(arena, extent.x, extent.y);
        shape_stamp(frame, sprite.frames[i], (struct point){0, 0});
        sprite.frames[i] = frame;
    }
    return sprite;
}

/* Only what is large can be turned cell by cell, which spares it a frame for each heading. */
static void make_masks(struct arena *arena, struct art *art, enum kind kind)
{
    const struct sprite sprite = trimmed(arena, *art->crafts[kind]);
    const int headings = dogfight_designs[kind].headings;
    const bool turned = sprite.frame_count == 1 && kind_among(kind, HEAVY_BITS | STONE_BITS);
    for (int step = 0; step < headings; step++) {
        const angle heading = step * ANGLE_TURN / headings;
        art->masks[kind][step] = turned ? shape_turned(arena, sprite.frames[0], heading)
                                        : sprite.frames[angle_step(heading, sprite.frame_count)];
    }
}

const struct art *dogfight_load_art(struct arena *arena, const struct sprite_sheet *sprites)
{
    struct art *art = ARENA_NEW(arena, struct art, 1);
    for (enum kind kind = PLAYER; kind < DESIGN_COUNT; kind++) {
        art->crafts[kind] =
            sheet_find(sprites, arena_printf(arena, "dogfight-%s", dogfight_designs[kind].name));
        make_masks(arena, art, kind);
    }
    art->bolt = sheet_find(sprites, "dogfight-bolt");
    art->enemy_bolt = sheet_find(sprites, "dogfight-enemy-bolt");
    art->blast = sheet_find(sprites, "dogfight-blast");
    art->earth = sheet_find(sprites, "dogfight-earth");
    art->sun = sheet_find(sprites, "dogfight-sun");
    return art;
}
