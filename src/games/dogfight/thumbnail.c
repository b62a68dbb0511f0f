/* A wave's picture for the map: the ship that it features at full size, and the rest of its craft
 * where the maps have them, as large as there is room for. */
#include "dogfight.h"

#include "core/rotate.h"

#include <string.h>

/* What the opening screen's legend calls them. */
static const char *const badges[DESIGN_COUNT] = {
    [PLAYER] = "=#>", [EVADER] = "(o)",  [HUNTER] = "[X]", [ACE] = "{@}",
    [BOMBER] = "[!]", [CRUISER] = "d8b", [ROCK] = "d8b",   [PEBBLE] = "o",
    [REPAIR] = "+",   [SPREAD] = "W",    [NOVA] = "*"};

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

static void draw_badge(struct canvas *canvas, struct placing placing)
{
    const char *badge = badges[placing.kind];
    const ink style = kind_among(placing.kind, STONE_BITS) ? INK_BOLD : INK_BOLD | INK_FILL;
    struct rect box = {0, 0, (int)strlen(badge), 1};
    if (find_room(canvas, placing.cell, &box))
        canvas_text(canvas, box.x, box.y, dogfight_designs[placing.kind].color | style, badge);
}

/* Draws up to `whole` craft of these kinds at full size, and the others as badges. */
static void draw_kinds(const struct wave *wave, const struct sprite_sheet *sprites,
                       struct canvas *canvas, uint32_t kinds, int whole)
{
    for (int i = 0; i < wave->first_round_groups; i++)
        for (int j = 0; j < wave->groups[i].count; j++) {
            const struct placing placing = wave->groups[i].placings[j];
            if (!kind_among(placing.kind, kinds))
                continue;
            if (whole > 0 && draw_whole(canvas, dogfight_sprite(sprites, placing.kind), placing))
                whole--;
            else
                draw_badge(canvas, placing);
        }
}

/* The Earth's limb and some stars, in the cells that the craft have left. */
static void draw_backdrop(struct canvas *canvas, uint32_t seed)
{
    enum { STAR_PERCENT = 4 };
    struct rng rng = rng_seeded(seed, RNG_EFFECTS);
    const fixed radius = FIXED(canvas->height) + FIXED_ONE / 2;
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++) {
            const fixed depth =
                radius - vec_length((struct vec){FIXED(x - 1), FIXED(canvas->height - y)});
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
    if (large)
        draw_whole(canvas, dogfight_sprite(sprites, PLAYER), wave->player);
    draw_kinds(wave, sprites, canvas, featured, 1 + large);
    draw_kinds(wave, sprites, canvas, STONE_BITS, large);
    draw_kinds(wave, sprites, canvas, ENEMY_BITS - featured, 0);
    draw_kinds(wave, sprites, canvas, large ? PICKUP_BITS : 0, 0);
    draw_backdrop(canvas, level->identity);
}
