#include "drifts.h"

enum {
    FLAKE_DEPTH = FIXED_ONE / 4,
    DUSTING_DEPTH = FIXED_ONE / 10,
    FROST_DEPTH = FIXED_ONE / 16, /* whitens the ledge itself */
    COVER_DEPTH = FIXED_ONE / 6,  /* shows above it */
    OVERHANG_DEPTH = FIXED_ONE / 2,
    EDGE_ROOM = FIXED_ONE / 3,
    ROOM_A_COLUMN = FIXED_ONE / 4, /* further from the edge */
    LEDGE_ROOM_MAX = FIXED_ONE,

    ROUND_BEATS = 2 * BEATS_PER_SECOND,        /* each ledge and column is looked at once a round */
    SEASON_BEATS = 23 * 60 * BEATS_PER_SECOND, /* from one thaw to the next */
    COLD_MELT_ROUNDS = 200,
    THAW_MELT_ROUNDS = 45,
    GROUND_MELT = FIXED_ONE / 44, /* a round, from a dune at its full height: the usual snowfall */
    DUNE_BEATS_A_COLUMN = 40 * BEATS_PER_SECOND,
    BLOWN_PERCENT = 4, /* of the places looked at in a gust */

    SNOW_INK = INK_BOLD,
    SHADOW_INK = INK_ICE,
};

static struct ledge *ledge_at(const struct drifts *drifts, int x, int y)
{
    const struct scenery *scenery = drifts->scenery;
    const int number =
        scenery_holds(scenery, x, y) ? drifts->ledge_numbers[y * scenery->width + x] : 0;
    return number ? &drifts->ledges[number - 1] : NULL;
}

static bool is_ledge(const struct scenery *scenery, int x, int y)
{
    return shape_matter(scenery->shape, x, y) == MATTER_SOLID &&
           (shape_matter(scenery->shape, x, y - 1) != MATTER_SOLID ||
            scenery_layer(scenery, x, y - 1) < scenery_layer(scenery, x, y));
}

/* A level run of ledges holds a rounded cap. */
static fixed room_at(const struct scenery *scenery, int x, int y)
{
    fixed room = EDGE_ROOM;
    for (int side = 1;
         room < LEDGE_ROOM_MAX && is_ledge(scenery, x - side, y) && is_ledge(scenery, x + side, y);
         side++)
        room += ROOM_A_COLUMN;
    return min_int(room, LEDGE_ROOM_MAX);
}

static void find_ledges(struct arena *arena, struct drifts *drifts)
{
    const struct scenery *scenery = drifts->scenery;
    for (int y = 0; y < scenery->height; y++)
        for (int x = 0; x < scenery->width; x++)
            if (is_ledge(scenery, x, y)) {
                drifts->ledges =
                    arena_grow(arena, drifts->ledges, drifts->ledge_count, sizeof(struct ledge));
                drifts->ledges[drifts->ledge_count++] =
                    (struct ledge){{x, y}, DUSTING_DEPTH, room_at(scenery, x, y)};
                drifts->ledge_numbers[y * scenery->width + x] = drifts->ledge_count;
            }
}

static fixed mean_depth(const struct drifts *drifts)
{
    int64_t total = 0;
    for (int i = 0; i < drifts->ledge_count; i++)
        total += drifts->ledges[i].depth;
    return drifts->ledge_count ? (fixed)(total / drifts->ledge_count) : drifts->usual_depth;
}

/* A ledge that was there before keeps its snow. A new one gets the usual amount, unless it is only
 * the clock that has changed. */
static void inherit_ledges(struct drifts *drifts, const struct drifts *earlier)
{
    const struct scenery *now = drifts->scenery;
    const struct scenery *then = earlier->scenery;
    const bool same_view =
        now->scene == then->scene && now->width == then->width && now->height == then->height;
    drifts->usual_depth = mean_depth(earlier);
    for (int i = 0; i < drifts->ledge_count; i++) {
        struct ledge *ledge = &drifts->ledges[i];
        const struct ledge *old = ledge_at(earlier, ledge->at.x - now->anchor.x + then->anchor.x,
                                           ledge->at.y - now->anchor.y + then->anchor.y);
        const fixed fresh = same_view ? 0 : drifts->usual_depth;
        ledge->depth = old ? old->depth : fresh;
    }
}

/* From -1 in the cold to 1 in a thaw. It starts out growing colder. */
static fixed warmth(uint32_t beat)
{
    return -sine_wave(beat, SEASON_BEATS);
}

/* The depth that a column tends to: dunes that creep along, and sink in a thaw. */
static fixed dune_height(const struct drifts *drifts, int x, uint32_t beat)
{
    const int length = (36 + 9 * fixed_floor(drifts->ground_room)) * DUNE_BEATS_A_COLUMN;
    const int64_t along = (int64_t)x * DUNE_BEATS_A_COLUMN;
    const fixed swell =
        2 * sine_wave(along - beat, length) + sine_wave(along + beat, length * 4 / 9);
    return fixed_mul(drifts->ground_room, (FIXED(5) + swell - warmth(beat) / 2) / 9);
}

/* Columns that were never seen mirror those that were. */
static void inherit_ground(struct drifts *drifts, const struct drifts *earlier)
{
    const int known = earlier->ground_width;
    for (int x = 0; x < drifts->ground_width; x++)
        drifts->ground[x] = earlier->ground[x / known % 2 ? known - 1 - x % known : x % known];
}

struct drifts snow_drifts_new(struct arena *arena, const struct scenery *scenery,
                              const struct drifts *earlier)
{
    const int ground_width = max_int(scenery->width, earlier ? earlier->ground_width : 0);
    const fixed room = scenery->scene->text ? FIXED_ONE : FIXED(scenery->height) / 8;
    struct drifts drifts = {
        .scenery = scenery,
        .ledge_numbers = ARENA_NEW(arena, int32_t, scenery->width * scenery->height),
        .usual_depth = DUSTING_DEPTH,
        .ground = ARENA_NEW(arena, fixed, ground_width),
        .ground_width = ground_width,
        .ground_room = min_int(room, GROUND_ROOM_MAX),
    };
    find_ledges(arena, &drifts);
    if (earlier) {
        inherit_ledges(&drifts, earlier);
        inherit_ground(&drifts, earlier);
    } else {
        for (int x = 0; x < ground_width; x++)
            drifts.ground[x] = dune_height(&drifts, x, 0) * 2 / 5;
    }
    return drifts;
}

bool snow_drifts_catch_on_ledge(struct drifts *drifts, struct point at)
{
    struct ledge *ledge = ledge_at(drifts, at.x, at.y);
    if (ledge)
        ledge->depth = min_int(ledge->depth + FLAKE_DEPTH, LEDGE_DEPTH_MAX);
    return ledge;
}

bool snow_drifts_catch_on_ground(struct drifts *drifts, struct point at)
{
    enum { SPREAD = 2 };
    if (at.y < drifts_ground_row(drifts, at.x))
        return false;
    for (int x = at.x - SPREAD; x <= at.x + SPREAD; x++) {
        fixed *depth = &drifts->ground[wrap_int(x, drifts->scenery->width)];
        *depth = min_int(*depth + FLAKE_DEPTH / (2 * SPREAD + 1), GROUND_ROOM_MAX);
    }
    return true;
}

/* In a gust, now and then sends a third of some snow off downwind. */
static void blow(fixed *depth, struct point from, const struct wind *wind, struct particles *powder)
{
    if (!wind->gusting || *depth < COVER_DEPTH || !rng_percent(&powder->rng, BLOWN_PERCENT))
        return;
    *depth -= min_int(*depth, FIXED_ONE) / 3;
    const fixed speed = rng_between(&powder->rng, FIXED_ONE / 3, FIXED_ONE * 2 / 3);
    particles_add(powder, (struct particle){.position = vec_at(from.x, from.y - 1),
                                            .velocity = {speed * sign_int(wind->slant), -speed / 4},
                                            .gravity = FIXED_ONE / 100,
                                            .glyphs = ":~-..",
                                            .life = BEATS_PER_SECOND});
}

/* Snow levels out along a ledge. What there is no room for slips to a lower one, or falls. */
static void slide(const struct drifts *drifts, struct ledge *ledge, struct particles *powder)
{
    const int side = rng_sign(&powder->rng);
    const struct point at = ledge->at;
    struct ledge *beside = ledge_at(drifts, at.x + side, at.y);
    if (beside) {
        const fixed flow = (ledge->depth - beside->depth) / 4;
        ledge->depth -= flow;
        beside->depth += flow;
    }
    const fixed excess = ledge->depth - ledge->room;
    if (excess <= 0)
        return;
    ledge->depth = ledge->room;
    struct ledge *below = ledge_at(drifts, at.x + side, at.y + 1);
    if (below)
        below->depth = min_int(below->depth + excess, LEDGE_DEPTH_MAX);
    else if (!beside && excess > FLAKE_DEPTH / 2)
        particles_add(powder, (struct particle){.position = vec_at(at.x + side, at.y),
                                                .gravity = FIXED_ONE / 40,
                                                .glyphs = ":.",
                                                .life = BEATS_PER_SECOND});
}

static void weather_ground(struct drifts *drifts, int x, uint32_t beat)
{
    fixed *depth = &drifts->ground[x];
    if (x + 1 < drifts->scenery->width) {
        const fixed flow = (depth[0] - depth[1]) / 4;
        depth[0] -= flow;
        depth[1] += flow;
    }
    /* Snow that stands above its dune is exposed, and goes much faster. */
    const fixed dune = dune_height(drifts, x, beat);
    const fixed fullness = FIXED_RATIO(min_int(*depth, 3 * dune), dune);
    const fixed exposure = fixed_mul(fullness, max_int(FIXED_ONE, fixed_mul(fullness, fullness)));
    *depth = max_int(0, *depth - fixed_mul(GROUND_MELT, exposure));
}

void snow_drifts_beat(struct drifts *drifts, uint32_t beat, const struct wind *wind,
                      struct particles *powder)
{
    const int turn = (int)(beat % ROUND_BEATS);
    const int melt_rounds =
        THAW_MELT_ROUNDS +
        fixed_floor((FIXED_ONE - warmth(beat)) * (COLD_MELT_ROUNDS - THAW_MELT_ROUNDS) / 2);
    for (int i = turn; i < drifts->ledge_count; i += ROUND_BEATS) {
        struct ledge *ledge = &drifts->ledges[i];
        ledge->depth -= ledge->depth / melt_rounds;
        slide(drifts, ledge, powder);
        blow(&ledge->depth, ledge->at, wind, powder);
    }
    for (int x = turn; x < drifts->scenery->width; x += ROUND_BEATS) {
        weather_ground(drifts, x, beat);
        blow(&drifts->ground[x], (struct point){x, drifts_ground_row(drifts, x) - 1}, wind, powder);
    }
}

/* How a cell looks with no eighths to eight eighths of it filled. */
static const char heaps[] = "__.:::%%%";
static const char dunes[] = "__...::::";

static char glyph_for(const char *by_eighths, fixed depth)
{
    return by_eighths[min_int(depth, FIXED_ONE) / (FIXED_ONE / 8)];
}

/* Snow may hide drawn scenery, but never text. */
static void cover(const struct scenery *scenery, struct canvas *canvas, int x, int y, char glyph,
                  ink color)
{
    if (y >= 0 && (scenery_layer(scenery, x, y) != LAYER_TEXT ||
                   shape_matter(scenery->shape, x, y) == MATTER_NONE))
        canvas_put(canvas, x, y, glyph, color);
}

/* Leaves alone whatever is passing in front. */
static void whiten(const struct scenery *scenery, struct canvas *canvas, int x, int y)
{
    if (x >= canvas->width || y >= min_int(canvas->height, scenery->height))
        return;
    struct cell *cell = canvas_at(canvas, x, y);
    if (cell->glyph != ' ' && cell->glyph == canvas_at(&scenery->picture, x, y)->glyph &&
        !(cell->ink & (INK_SOLID | INK_FILL)))
        cell->ink = SNOW_INK;
}

static void draw_ledge(const struct scenery *scenery, const struct ledge *ledge,
                       struct canvas *canvas)
{
    const struct point at = ledge->at;
    const fixed depth = min_int(ledge->depth, ledge->room);
    /* An underscore lies at the foot of its cell, so its snow goes in the same one. */
    const bool lies_low = canvas_at(&scenery->picture, at.x, at.y)->glyph == '_' &&
                          scenery_layer(scenery, at.x, at.y) != LAYER_TEXT;
    if (depth >= FROST_DEPTH)
        whiten(scenery, canvas, at.x, at.y);
    if (depth >= COVER_DEPTH)
        cover(scenery, canvas, at.x, lies_low ? at.y : at.y - 1, glyph_for(heaps, depth), SNOW_INK);
    if (depth >= OVERHANG_DEPTH && lies_low)
        whiten(scenery, canvas, at.x, at.y + 1);
}

void snow_drifts_draw(const struct drifts *drifts, struct canvas *canvas)
{
    const struct scenery *scenery = drifts->scenery;
    for (int i = 0; i < drifts->ledge_count; i++)
        draw_ledge(scenery, &drifts->ledges[i], canvas);
    for (int x = 0; x < scenery->width; x++) {
        const fixed depth = min_int(drifts->ground[x], drifts->ground_room);
        const int top = drifts_ground_row(drifts, x);
        const fixed rest = depth % FIXED_ONE;
        /* The thinnest layer would look like a line ruled over the snow beneath. */
        if (depth < FIXED_ONE ? rest >= FROST_DEPTH : glyph_for(dunes, rest) != dunes[0])
            cover(scenery, canvas, x, top - 1, glyph_for(dunes, rest), SNOW_INK);
        for (int y = top; y < scenery->height; y++)
            cover(scenery, canvas, x, y, glyph_for(dunes, FIXED_ONE),
                  y == top ? SNOW_INK : SHADOW_INK);
    }
}
