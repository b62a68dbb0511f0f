/* Stars, a planet, the city and the ground, drawn cell by cell for the window's size. All of it
 * stands still and is dim, so it costs no bytes and is never taken for a bomb. */
#include "paint.h"

static void draw_stars(struct canvas *sky)
{
    enum { CELLS_PER_STAR = 110 };
    static const char glyphs[] = "......'`+*";
    for (int i = 0; i < sky->width * sky->height / CELLS_PER_STAR; i++)
        canvas_put(sky, scatter(3 * i, sky->width - 1), scatter(3 * i + 1, sky->height - 1),
                   glyphs[scatter(3 * i + 2, COUNT_OF(glyphs) - 2)],
                   i % 3 ? INK_GREY | INK_DIM : INK_BLUE);
}

/* It is lit from the upper left, and each wave has it in another place and colour. */
static void draw_planet(struct canvas *sky, int level)
{
    static const char shades[] = "*+=-::....";
    static const ink colors[] = {INK_VIOLET, INK_BROWN, INK_ICE, INK_PINE};
    static const int percents_across[] = {91, 9, 84};
    const int radius = sky->height * 2 / 7; /* in columns */
    const struct point center = {
        sky->width * percents_across[level % COUNT_OF(percents_across)] / 100, sky->height * 3 / 5};
    for (int y = -radius / CELL_ASPECT - 1; y <= radius / CELL_ASPECT; y++)
        for (int x = -radius; x <= radius; x++) {
            const int down = y * CELL_ASPECT + 1;
            if (x * x + down * down >= radius * radius)
                continue;
            const struct point from_glint = {x + radius / 2, down + radius / 2};
            const int shade =
                (from_glint.x * from_glint.x + from_glint.y * from_glint.y) * 5 / (radius * radius);
            canvas_put(sky, center.x + x, center.y + y,
                       shades[min_int(shade, COUNT_OF(shades) - 2)],
                       colors[level % COUNT_OF(colors)] | INK_DIM);
        }
}

static void draw_building(struct canvas *sky, struct rect box)
{
    const ink color = INK_BLUE | INK_DIM;
    canvas_fill(sky, box, '|', color);
    canvas_fill(sky, (struct rect){box.x + 1, box.y - 1, box.width - 2, 1}, '_', color);
    if (box.width % 2 && box.height > 2)
        canvas_put(sky, box.x + box.width / 2, box.y - 1, '!', color);
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x + 1; x < box.x + box.width - 1; x++)
            canvas_put(sky, x, y, ":::. "[scatter(y * sky->width + x, 4)], color);
}

/* It stays below the shields. */
static void draw_city(struct canvas *sky, int tallest)
{
    for (int x = 0, width; x < sky->width; x += width + scatter(x, 3) / 2) {
        const int height = 1 + scatter(x + 1, tallest - 1);
        width = 5 + scatter(x + 2, 3) + (height < 3 ? 2 : 0);
        draw_building(sky, (struct rect){x, sky->height - height, width, height});
    }
}

static void draw_ground(struct canvas *ground)
{
    static const char *const layers[] = {"^^~~\"", "%%#&%:", ":.:. ", " .  "};
    static const int lengths[] = {5, 6, 5, 4};
    for (int y = 0; y < ground->height; y++)
        for (int x = 0; x < ground->width; x++) {
            const int layer = min_int(y + (ground->height > 1), COUNT_OF(layers) - 1);
            canvas_put(ground, x, y,
                       layers[layer][scatter(y * ground->width + x, lengths[layer] - 1)],
                       INK_BROWN);
        }
}

static bool is_alone(const struct shape *shape, int x, int y)
{
    return !shape_matter(shape, x - 1, y) && !shape_matter(shape, x + 1, y);
}

/* A glyph that stands alone is a star, and keeps its size. */
static void draw_backdrop(const struct shape *backdrop, struct view *view)
{
    const struct cell *end = backdrop->cells + backdrop->width * backdrop->height;
    for (const struct cell *cell = backdrop->cells; cell < end; cell++) {
        if (!cell->glyph)
            continue;
        const int x = (int)(cell - backdrop->cells) % backdrop->width;
        const int y = (int)(cell - backdrop->cells) / backdrop->width;
        struct rect box = view_box(view, (struct rect){x, y, 1, 1});
        if (is_alone(backdrop, x, y))
            box.width = box.height = 1;
        for (int i = 0; i < box.width * box.height; i++)
            canvas_set(&view->canvas, box.x + i % box.width, box.y + i / box.width, *cell);
    }
}

void invaders_draw_scenery(const struct battle *battle, struct view *view)
{
    const struct shape *backdrop = battle->art.backdrop->frames[0];
    const int horizon = view_box(view, (struct rect){0, GROUND_ROW, 1, 1}).y;
    struct canvas sky = canvas_part(&view->canvas, (struct rect){0, 0, view->size.x, horizon});
    struct canvas ground =
        canvas_part(&view->canvas, (struct rect){0, horizon, view->size.x, view->size.y});
    const bool has_own_ground = shape_matter(backdrop, 0, GROUND_ROW);
    draw_backdrop(backdrop, view);
    if (has_own_ground)
        return;
    const int under_shields = view_box(view, (struct rect){0, SHIELD_ROW + SHIELD_HEIGHT, 1, 1}).y;
    struct canvas heights = canvas_part(&sky, (struct rect){0, 0, sky.width, under_shields});
    if (view_is_zoomed(view))
        draw_stars(&heights);
    if (view->zoom.y >= FIXED_RATIO(3, 2))
        draw_planet(&sky, battle->level - 1);
    if (horizon - under_shields > GROUND_ROW - SHIELD_ROW - SHIELD_HEIGHT)
        draw_city(&sky, horizon - under_shields - 1);
    draw_ground(&ground);
}
