/* A zone's picture for the map: its stars, scenery and floor, and the rarest thing that it has. */
#include "climb.h"

/* Where the thing stands, to the left of the scenery. */
enum { STAND_COLUMNS = 7, STAND_ROW = 3, LARGE_INDENT = 2 };

/* The built-in zones bring these in from the last to the first, so each shows what is new in it. */
static enum look highlight_of(const struct zone *zone)
{
    static const struct {
        enum feature feature;
        enum look look;
    } rarest_first[] = {{FEATURE_URCHIN, LOOK_URCHIN},   {FEATURE_CRUMBLER, LOOK_CRUMBLER},
                        {FEATURE_BOOSTER, LOOK_BOOSTER}, {FEATURE_JELLY, LOOK_JELLY},
                        {FEATURE_MOVER, LOOK_MOVER},     {FEATURE_JET_PACK, LOOK_JET_PACK},
                        {FEATURE_PUFF, LOOK_PUFF},       {FEATURE_SPRING, LOOK_SPRING},
                        {FEATURE_NUCLEUS, LOOK_NUCLEUS}};
    for (int i = 0; i < COUNT_OF(rarest_first); i++)
        if (zone->terrain.chances[rarest_first[i].feature])
            return rarest_first[i].look;
    return LOOK_PLATFORM;
}

static void draw_stars(const struct level *level, struct canvas *canvas)
{
    enum { CELLS_A_STAR = 1200 }; /* if `stars` is 1 */
    const struct zone *zone = level->data;
    struct rng dice = rng_seeded(level->identity, RNG_EFFECTS);
    for (int i = 0; i < zone->stars * canvas->width * canvas->height / CELLS_A_STAR; i++) {
        const int x = rng_between(&dice, 0, canvas->width - 1);
        canvas_put(canvas, x, rng_between(&dice, 0, canvas->height - 1), ".'.+"[i % 4], INK_DIM);
    }
}

/* The small picture prefers a piece that was drawn for it. NULL if there is none at all. */
static const struct shape *scenery_of(const struct zone *zone, bool is_large)
{
    const struct shape *first = NULL;
    for (int i = 0; i < zone->scenery_count; i++) {
        const struct scenery *piece = &zone->scenery[i];
        if (piece->window == WINDOW_MAP && !is_large)
            return piece->picture;
        if (!first && piece->window != WINDOW_LARGE)
            first = piece->picture;
    }
    return first;
}

static void draw_highlight(const struct art *art, struct view *view, enum look look, int left)
{
    const struct rect plank = {left, STAND_ROW, STAND_COLUMNS, 1};
    const bool is_platform = KIND_BIT(look) & PLATFORMS;
    const bool floats = KIND_BIT(look) & CREATURES;
    if (!floats)
        jump_draw_plank(art, view, (struct pose){is_platform ? look : LOOK_PLATFORM, 0, INK_PLAIN},
                        plank);
    if (!is_platform)
        jump_draw_pose(art, view, (struct pose){look, 0, INK_PLAIN},
                       (struct point){rect_middle(plank).x, STAND_ROW + floats});
}

void jump_draw_thumbnail(const struct level *level, const struct sprite_sheet *sprites,
                         struct canvas *canvas)
{
    const struct zone *zone = level->data;
    const struct art art = jump_find_art(sprites);
    const bool is_large = canvas->width > THUMBNAIL_WIDTH;
    const struct rect floor = {0, canvas->height - 1, canvas->width, 1};
    const int left = is_large ? LARGE_INDENT : 0;
    const struct shape *scenery = scenery_of(zone, is_large);
    struct view view = view_of(canvas);
    draw_stars(level, canvas);
    if (scenery) { /* what does not fit sinks behind the floor, or goes off to the right */
        const struct point at = {max_int(canvas->width - scenery->width, left + STAND_COLUMNS),
                                 max_int(0, (floor.y - scenery->height) / 2)};
        shape_draw(scenery, canvas, at, INK_PLAIN);
    }
    draw_highlight(&art, &view, highlight_of(zone), left);
    if (is_large)
        jump_draw_pose(&art, &view, (struct pose){LOOK_ALIEN, FRAME_RISING, INK_PLAIN},
                       (struct point){ALIEN_WIDTH / 2 + 1, floor.y - 1});
    jump_draw_plank(&art, &view, (struct pose){LOOK_FLOOR, 0, zone->color}, floor);
}
