/* The stars, the Earth and the sun. They are stippled and never bold, so that nothing here is taken
 * for something that hits. */
#include "draw.h"

enum {
    EARTH_RADIUS = FIXED(10),
    FIRE_RADIUS = FIXED(2),
    SEA = INK_BLUE,
    FIRE = INK_RED,
    TWINKLE_TICKS = 60,
};

/* One to each patch of sky, so that they neither clump nor line up. A larger picture has more. */
static void draw_stars(const struct dogfight *game, struct canvas *canvas)
{
    enum { PATCH_COLUMNS = 11, PATCH_ROWS = 5, TWINKLE_STRIDE = 17 };
    static const ink colors[] = {INK_DIM, INK_DIM, INK_BLUE, INK_DIM};
    struct rng rng = rng_seeded(game->setup.seed, RNG_EFFECTS);
    const int across = canvas->width / PATCH_COLUMNS + 1;
    const int count = across * (canvas->height / PATCH_ROWS + 1);
    const int twinkling = game->ticks / TWINKLE_TICKS * TWINKLE_STRIDE % count;
    for (int i = 0; i < count; i++) {
        const int x = i % across * PATCH_COLUMNS + rng_between(&rng, 0, PATCH_COLUMNS - 1);
        const int y = i / across * PATCH_ROWS + rng_between(&rng, 0, PATCH_ROWS - 1);
        if (canvas_affords(canvas, (unsigned)i))
            canvas_put(canvas, x, y, '.',
                       i == twinkling ? INK_PLAIN : colors[i % COUNT_OF(colors)]);
    }
}

static bool is_within(struct vec offset, fixed radius)
{
    const int64_t y = (int64_t)offset.y * CELL_ASPECT;
    return (int64_t)offset.x * offset.x + y * y <= (int64_t)radius * radius;
}

/* The sprite's silhouette is a map, from which a globe is cut. Night is the part of it that lies
 * outside a second disc, nearer the sun. */
static int globe_ink(const void *figure, struct vec offset)
{
    static const struct vec noon = {FIXED(5), -FIXED_RATIO(3, 2)};
    const struct silhouette *map = figure;
    if (!is_within(offset, EARTH_RADIUS))
        return UNCOVERED;
    const int x = (offset.x + EARTH_RADIUS) * map->width / (2 * EARTH_RADIUS + 1);
    const int y = (offset.y * CELL_ASPECT + EARTH_RADIUS) * map->height / (2 * EARTH_RADIUS + 1);
    const int land = map->inks[y * map->width + x];
    const int color = land == UNCOVERED ? SEA : land & INK_COLOR_BITS;
    return is_within(vec_sub(offset, noon), EARTH_RADIUS + FIXED(1)) ? color : color | INK_DIM;
}

/* The lighter glyph that takes the place of one of the sampler's. */
static uint32_t stippled(struct cell cell, uint32_t land)
{
    const int color = cell.ink & INK_COLOR_BITS;
    switch (cell.glyph) {
    case '8':
        return color == FIRE ? '^' : color == SEA || color == INK_ORANGE ? ':' : land;
    case '_':
    case ',':
    case '.':
        return '.';
    case '"':
    case '`':
    case '\'':
        return '\'';
    default:
        return cell.glyph == ' ' ? ' ' : ':';
    }
}

/* The part of the picture that a sprite of the backdrop covers. */
static struct canvas patch_of(const struct view *sky, const struct sprite *sprite,
                              struct vec center)
{
    return canvas_part(&sky->canvas,
                       view_box_around(sky, center, (struct point){sprite->width, sprite->height}));
}

/* Large ships can stand out against a richer grain. */
static void stipple(const struct view *sky, struct canvas patch)
{
    const uint32_t land = sky->zoom.y >= LARGE_ZOOM ? '%' : ';';
    for (int y = 0; y < patch.height; y++)
        for (int x = 0; x < patch.width; x++)
            canvas_at(&patch, x, y)->glyph = stippled(*canvas_at(&patch, x, y), land);
}

/* Each torpedo leaves a fire burning. */
static void draw_fires(const struct dogfight *game, struct view *sky)
{
    static const struct point fires[EARTH_FULL] = {{6, -1}, {1, -3},  {3, 2},
                                                   {-2, 0}, {-5, -2}, {-3, 3}};
    for (int i = 0; i < EARTH_FULL - game->earth; i++)
        view_disc(sky, vec_at(EARTH_X + fires[i].x, EARTH_Y + fires[i].y), FIRE_RADIUS, FIRE);
}

static void draw_earth(const struct dogfight *game, struct view *sky)
{
    const struct sprite *earth = game->art->earth;
    const struct vec center = vec_at(EARTH_X, EARTH_Y);
    const int frame = game->ticks / earth->frame_ticks;
    if (view_samples(sky, earth))
        view_cover(sky, center, (struct vec){EARTH_RADIUS, EARTH_RADIUS / CELL_ASPECT}, globe_ink,
                   &earth->silhouettes[frame % earth->silhouette_count]);
    else
        view_figure(sky, (struct figure){.sprite = earth, .frame = frame}, center);
    draw_fires(game, sky);
    if (earth->silhouette_count)
        stipple(sky, patch_of(sky, earth, center));
}

static struct vec sun_center(const struct sprite *sun)
{
    return (struct vec){FIXED(SKY_COLUMNS) - FIXED(sun->width) / 2, FIXED(sun->height) / 2};
}

static void draw_sun(const struct dogfight *game, struct view *sky)
{
    const struct sprite *sun = game->art->sun;
    view_figure(sky, (struct figure){.sprite = sun, .frame = game->ticks / sun->frame_ticks},
                sun_center(sun));
    if (view_samples(sky, sun))
        stipple(sky, patch_of(sky, sun, sun_center(sun)));
}

void dogfight_draw_backdrop(const struct dogfight *game, struct view *sky)
{
    struct view faint = *sky;
    faint.glyphs = GLYPHS_ASCII;
    draw_stars(game, &faint.canvas);
    draw_sun(game, &faint);
    draw_earth(game, &faint);
}

static void clear_beside_bold(struct canvas patch, int margin)
{
    for (int y = 0; y < patch.height; y++) {
        const struct cell *row = canvas_at(&patch, 0, y);
        for (int x = 0; x < patch.width; x++) {
            if (!(row[x].ink & INK_BOLD))
                continue;
            for (int i = max_int(0, x - margin); i <= min_int(x + margin, patch.width - 1); i++)
                if (!(row[i].ink & (INK_BOLD | INK_FILL | INK_SOLID)))
                    canvas_put(&patch, i, y, ' ', INK_PLAIN);
        }
    }
}

void dogfight_part_backdrop(const struct dogfight *game, struct view *sky)
{
    const int margin = fixed_floor(sky->zoom.x);
    clear_beside_bold(patch_of(sky, game->art->earth, vec_at(EARTH_X, EARTH_Y)), margin);
    clear_beside_bold(patch_of(sky, game->art->sun, sun_center(game->art->sun)), margin);
}
