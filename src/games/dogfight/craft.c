/* The designs of the craft, and a mask for each at every heading. */
#include "craft.h"

#include "core/rotate.h"

#include <stdio.h>

const struct design dogfight_designs[DESIGN_COUNT] = {
    /* name, hull, points, headings, top speed, radius, reload ticks, colour */
    [PLAYER] = {"player", 8, 0, 16, PER_SECOND(18), FIXED(2), 10, INK_CYAN},
    [EVADER] = {"evader", 4, 100, 16, PER_SECOND(13), FIXED(2), 0, INK_MAGENTA},
    [HUNTER] = {"hunter", 5, 200, 16, PER_SECOND(14), FIXED(2), 60, INK_RED},
    [ACE] = {"ace", 8, 500, 16, PER_SECOND(16), FIXED(2), 45, INK_ORANGE},
    [BOMBER] = {"bomber", 12, 400, 16, PER_SECOND(9), FIXED(3), 0, INK_VIOLET},
    [CRUISER] = {"cruiser", 40, 2000, 32, PER_SECOND(6), FIXED(4), 60, INK_RED},
    [TORPEDO] = {"torpedo", 1, 50, 32, PER_SECOND(8), FIXED(1), 0, INK_YELLOW},
    [ROCK] = {"rock", 4, 20, 16, PER_SECOND(6), FIXED(3), 0, INK_PLAIN},
    [PEBBLE] = {"pebble", 1, 30, 16, PER_SECOND(9), FIXED(1), 0, INK_PLAIN},
    [REPAIR] = {"repair", 1, 100, 16, PER_SECOND(3), FIXED(2), 0, INK_GREEN},
    [SPREAD] = {"spread", 1, 100, 16, PER_SECOND(3), FIXED(2), 0, INK_GREEN},
    [NOVA] = {"nova", 1, 100, 16, PER_SECOND(3), FIXED(2), 0, INK_GREEN},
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

/* What is plain stays so: the white nose shows the heading. */
static int repainted_ink(int own, ink color)
{
    return own != UNCOVERED && own & INK_COLOR_BITS ? ink_tinted((ink)own, color) : own;
}

static const struct sprite *repainted(struct arena *arena, const struct sprite *model, ink color)
{
    struct sprite *sprite = ARENA_NEW(arena, struct sprite, 1);
    *sprite = *model;
    for (int i = 0; i < model->frame_count; i++) {
        struct shape *frame = shape_copy(arena, model->frames[i]);
        for (int at = 0; at < frame->width * frame->height; at++)
            frame->cells[at].ink = (ink)repainted_ink(frame->cells[at].ink, color);
        sprite->frames[i] = frame;
    }
    struct silhouette *copies = ARENA_NEW(arena, struct silhouette, model->silhouette_count);
    for (int i = 0; i < model->silhouette_count; i++) {
        const struct silhouette *picture = &model->silhouettes[i];
        int16_t *inks = ARENA_NEW(arena, int16_t, picture->width * picture->height);
        for (int at = 0; at < picture->width * picture->height; at++)
            inks[at] = (int16_t)repainted_ink(picture->inks[at], color);
        copies[i] = (struct silhouette){picture->width, picture->height, inks};
    }
    sprite->silhouettes = copies;
    return sprite;
}

/* Only what is large can be turned cell by cell, which spares it a frame for each heading. */
static struct craft_art with_masks(struct arena *arena, const struct sprite *whole, enum kind kind)
{
    struct craft_art art = {.sprite = whole};
    const struct sprite sprite = trimmed(arena, *whole);
    const int headings = dogfight_designs[kind].headings;
    const bool turned = sprite.frame_count == 1 && kind_among(kind, HEAVY_BITS | STONE_BITS);
    for (int step = 0; step < headings; step++) {
        const angle heading = step * ANGLE_TURN / headings;
        art.masks[step] = turned ? shape_turned(arena, sprite.frames[0], heading)
                                 : sprite.frames[angle_step(heading, sprite.frame_count)];
    }
    return art;
}

const struct sprite *dogfight_sprite(const struct sprite_sheet *sprites, enum kind kind)
{
    char name[32];
    snprintf(name, sizeof name, "dogfight-%s", dogfight_designs[kind].name);
    return sheet_find(sprites, name);
}

const struct art *dogfight_load_art(struct arena *arena, const struct sprite_sheet *sprites)
{
    struct art *art = ARENA_NEW(arena, struct art, 1);
    for (enum kind kind = PLAYER; kind < DESIGN_COUNT; kind++)
        art->crafts[kind] = with_masks(arena, dogfight_sprite(sprites, kind), kind);
    art->second_player = with_masks(
        arena, repainted(arena, art->crafts[PLAYER].sprite, dogfight_seat_color(1)), PLAYER);
    art->bolt = sheet_find(sprites, "dogfight-bolt");
    art->enemy_bolt = sheet_find(sprites, "dogfight-enemy-bolt");
    art->blast = sheet_find(sprites, "dogfight-blast");
    art->earth = sheet_find(sprites, "dogfight-earth");
    art->sun = sheet_find(sprites, "dogfight-sun");
    return art;
}
