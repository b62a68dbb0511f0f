/* Draws the snow that has settled. */
#include "drifts.h"

enum { FROST_LOAD = FIXED_ONE / 8 /* whitens the ledge's own glyph */ };

/* Snow there would read as part of the text. */
static bool is_between_words(const struct scenery *scenery, int x, int y)
{
    enum { REACH = 3 };
    bool left = false;
    bool right = false;
    for (int away = 1; scenery->scene->text && away <= REACH; away++) {
        left |= scenery_has_text(scenery, x - away, y);
        right |= scenery_has_text(scenery, x + away, y);
    }
    return left && right;
}

/* Snow may hide drawn scenery, but never text. */
static void heap_up(const struct scenery *scenery, struct point foot, fixed rows,
                    const struct look *look, struct canvas *canvas)
{
    for (int left = rows / (FIXED_ONE / EIGHTHS); left > 0; left -= EIGHTHS, foot.y--)
        if (!scenery_has_text(scenery, foot.x, foot.y) &&
            !is_between_words(scenery, foot.x, foot.y))
            snow_put_over(canvas, foot.x, foot.y, snow_heap(look, left));
}

/* NULL where something is passing in front, or the canvas ends. */
static struct cell *own_cell(const struct scenery *scenery, struct canvas *canvas, int x, int y)
{
    if (x >= canvas->width || y >= canvas->height)
        return NULL;
    struct cell *cell = canvas_at(canvas, x, y);
    return cell->glyph == canvas_at(&scenery->picture, x, y)->glyph ? cell : NULL;
}

static fixed load_shown(const struct ledge *ledge, const struct canvas *canvas)
{
    return min_int(canvas->detail < LIVELY_DETAIL ? ledge->held : ledge->load, FIXED_ONE);
}

/* A slope whitens from the top down. */
static void draw_slope(const struct scenery *scenery, const struct ledge *ledge,
                       const struct look *look, struct canvas *canvas)
{
    const fixed white =
        min_int(load_shown(ledge, canvas) * 5 / 4 + FROST_LOAD, FIXED_ONE) * ledge->slope;
    for (int i = 0; FIXED(i) + FIXED_ONE / 5 < white; i++)
        if (own_cell(scenery, canvas, ledge->at.x, ledge->at.y + i))
            snow_put_over(canvas, ledge->at.x, ledge->at.y + i,
                          white - FIXED(i) > FIXED_ONE / 2 ? snow_heap(look, EIGHTHS)
                                                           : snow_fringe(look));
}

static void draw_ledge(const struct scenery *scenery, const struct ledge *ledge,
                       const struct look *look, struct canvas *canvas)
{
    const struct point at = ledge->at;
    const bool is_text = scenery_layer(scenery, at.x, at.y) == LAYER_TEXT;
    struct cell *own = own_cell(scenery, canvas, at.x, at.y);
    if (ledge->slope)
        draw_slope(scenery, ledge, look, canvas);
    else if (own && !is_text && load_shown(ledge, canvas) >= FROST_LOAD && own->glyph != ' ' &&
             !(own->ink & (INK_SOLID | INK_FILL)))
        own->foreground = snow_fringe(look).foreground;
    /* An underscore lies at the foot of its cell, so its snow goes in the same one. */
    const int y = !is_text && scenery_glyph(scenery, at.x, at.y) == '_' ? at.y : at.y - 1;
    heap_up(scenery, (struct point){at.x, y}, fixed_mul(load_shown(ledge, canvas), ledge->room),
            look, canvas);
}

void snow_drifts_draw(const struct drifts *drifts, const struct look *look, struct canvas *canvas)
{
    for (int i = 0; i < drifts->ledge_count; i++)
        draw_ledge(drifts->scenery, &drifts->ledges[i], look, canvas);
    const fixed *ground = canvas->detail < LIVELY_DETAIL ? drifts->held_ground : drifts->ground;
    for (int x = 0; x < drifts->scenery->width; x++)
        heap_up(drifts->scenery, (struct point){x, drifts->scenery->height - 1},
                drifts_ground_depth(drifts, ground[x]), look, canvas);
}
