/* A wave's picture for the map: the kind of ship that it features at full size, and some of
 * the others far off, each near its place on the wave's maps. */
#include "draw.h"

#include "core/rotate.h"

#include <string.h>

/* How craft look from afar. */
static const char *const specks[DESIGN_COUNT] = {
    [EVADER] = "(o)", [HUNTER] = "[X]", [ACE] = "{@}",  [BOMBER] = "[!]", [CRUISER] = "d8b",
    [ROCK] = "d8b",   [PEBBLE] = "o",   [REPAIR] = "+", [SPREAD] = "W",   [NOVA] = "*"};

struct thumbnail {
    const struct wave *wave;
    const struct sprite_sheet *sprites;
    struct canvas *canvas;
    uint32_t shown[GROUPS_MAX]; /* a bit for each of a group's placings */
};

/* The kind that is worth the most points in all. */
static enum kind featured_kind(const struct wave *wave)
{
    int points[DESIGN_COUNT] = {0};
    enum kind best = PLAYER;
    for (int i = 0; i < wave->first_round_groups; i++)
        for (int j = 0; j < wave->groups[i].count; j++) {
            const enum kind kind = wave->groups[i].placings[j].kind;
            points[kind] += kind_among(kind, ENEMY_BITS) * dogfight_designs[kind].points;
            best = points[kind] > points[best] ? kind : best;
        }
    return best;
}

static bool is_free(const struct canvas *canvas, struct rect box)
{
    const struct canvas part =
        canvas_part(canvas, (struct rect){box.x - 1, box.y, box.width + 2, box.height});
    for (int y = 0; y < part.height; y++)
        for (int x = 0; x < part.width; x++)
            if (canvas_at(&part, x, y)->ink & INK_BOLD)
                return false;
    return true;
}

/* Finds the free box that is nearest to a place in the sky. Returns whether there is one. */
static bool find_room(const struct canvas *canvas, struct point place, struct rect *box)
{
    const struct point last = {max_int(0, canvas->width - box->width),
                               max_int(0, canvas->height - box->height)};
    const struct point wanted = {place.x * (last.x + 1) / SKY_COLUMNS,
                                 place.y * (last.y + 1) / SKY_ROWS};
    fixed least = FIXED(canvas->width) / 3;
    bool found = false;
    for (int y = 0; y <= last.y; y++)
        for (int x = 0; x <= last.x; x++) {
            const struct rect tried = {x, y, box->width, box->height};
            const fixed way = vec_length((struct vec){FIXED(x - wanted.x), FIXED(y - wanted.y)});
            if (way < least && is_free(canvas, tried)) {
                least = way;
                *box = tried;
                found = true;
            }
        }
    return found;
}

static bool draw_whole(struct canvas *canvas, const struct sprite *sprite, struct placing placing)
{
    struct rect box = {0, 0, sprite->width, sprite->height};
    if (!find_room(canvas, placing.cell, &box))
        return false;
    /* What has one frame would not keep to its box if it were turned just anyhow. */
    const angle turn = angle_cos(placing.heading) < 0 ? ANGLE_TURN / 2 : 0;
    struct view view = view_of(canvas);
    view_figure(&view,
                (struct figure){sprite, angle_step(placing.heading, sprite->frame_count), NULL,
                                turn, INK_BOLD, .by_whole_cells = true},
                (struct vec){FIXED(2 * box.x + box.width) / 2, FIXED(2 * box.y + box.height) / 2});
    return true;
}

static bool draw_speck(struct canvas *canvas, struct placing placing)
{
    const char *speck = specks[placing.kind];
    struct rect box = {0, 0, (int)strlen(speck), 1};
    if (!find_room(canvas, placing.cell, &box))
        return false;
    canvas_text(canvas, box.x, box.y, dogfight_designs[placing.kind].color | INK_BOLD, speck);
    return true;
}

enum distance { NEAR, MIDWAY, FAR }; /* from midway, a rock is the size of a pebble */

static bool draw_craft(struct thumbnail *thumbnail, struct placing placing, enum distance distance)
{
    if (distance == FAR)
        return draw_speck(thumbnail->canvas, placing);
    const enum kind look = distance == MIDWAY && placing.kind == ROCK ? PEBBLE : placing.kind;
    return draw_whole(thumbnail->canvas, dogfight_sprite(thumbnail->sprites, look), placing);
}

/* Draws a few craft of these kinds that are not yet shown, from the wave's climax back. */
static void draw_some(struct thumbnail *thumbnail, uint32_t kinds, int most, enum distance distance)
{
    const struct wave *wave = thumbnail->wave;
    for (int i = wave->first_round_groups - 1; i >= 0; i--)
        for (int j = 0; j < wave->groups[i].count && most > 0; j++) {
            const struct placing placing = wave->groups[i].placings[j];
            if (kind_among(placing.kind, kinds) && !(thumbnail->shown[i] >> j & 1) &&
                draw_craft(thumbnail, placing, distance)) {
                thumbnail->shown[i] |= 1U << j;
                most--;
            }
        }
}

/* The Earth's limb and some stars, in the cells that the craft have left. */
static void draw_backdrop(struct canvas *canvas, uint32_t seed)
{
    enum { STAR_PERCENT = 4 };
    struct rng rng = rng_seeded(seed, RNG_EFFECTS);
    const fixed radius = FIXED(canvas->height) + FIXED_ONE / 2;
    const int earth_x = rng_between(&rng, 0, canvas->width / 2);
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++) {
            const fixed depth =
                radius - vec_length((struct vec){FIXED(x - earth_x), FIXED(canvas->height - y)});
            if (!is_free(canvas, (struct rect){x, y, 1, 1}))
                continue;
            if (depth > 0)
                canvas_put(canvas, x, y, depth < FIXED_ONE ? '.' : ':',
                           (x / 3 + y) % 3 ? INK_BLUE : INK_PINE);
            else if (rng_percent(&rng, STAR_PERCENT))
                canvas_put(canvas, x, y, '.', INK_DIM);
        }
}

void dogfight_draw_thumbnail(const struct level *level, const struct sprite_sheet *sprites,
                             struct canvas *canvas)
{
    const struct wave *wave = level->data;
    const bool large = canvas->width >= LARGE_THUMBNAIL_WIDTH;
    const uint32_t featured = KIND_BIT(featured_kind(wave));
    struct thumbnail thumbnail = {wave, sprites, canvas, {0}};
    if (large)
        draw_whole(canvas, dogfight_sprite(sprites, PLAYER), wave->player);
    draw_some(&thumbnail, featured, 1, NEAR);
    draw_some(&thumbnail, STONE_BITS, 1, large ? NEAR : MIDWAY);
    draw_some(&thumbnail, ENEMY_BITS - HEAVY_BITS, large ? 1 : 0, NEAR);
    draw_some(&thumbnail, featured, 2, FAR);
    draw_some(&thumbnail, ENEMY_BITS - featured, 2, FAR);
    draw_some(&thumbnail, PICKUP_BITS, large ? 2 : 0, FAR);
    draw_backdrop(canvas, level->identity);
}
