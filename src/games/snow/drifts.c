#include "drifts.h"

#include <string.h>

enum {
    FLAKE_LOAD = FIXED_ONE / 8,
    FIRST_GROUND_PERCENT = 55,
    BLOWN_LOAD = FIXED_ONE / 16,
    BLOWN_PERCENT = 4, /* of the places looked at in a gust */

    ROWS_A_GROUND_ROW = 6,
    TEXT_GROUND_ROOM = FIXED(3),
    ROWS_A_FLAKE = 130, /* of the ground's room, for each that a flake adds to a column */

    ROUND_BEATS = 2 * BEATS_PER_SECOND,   /* each ledge and column is looked at once a round */
    SEASON_BEATS = 47 * BEATS_PER_MINUTE, /* from one thaw to the next */
    COLD_MELT_ROUNDS = 700,
    THAW_MELT_ROUNDS = 60,
    GROUND_MELT_ROUNDS = 420, /* for a dune at its full height, which the usual snowfall makes up */
    HELD_STRIDE = 347, /* shares no factor with HELD_BEATS, and spreads the changes over them */
    DUNE_BEATS_A_COLUMN = 40 * BEATS_PER_SECOND,
};

static struct ledge *ledge_at(const struct drifts *drifts, int x, int y)
{
    const struct scenery *scenery = drifts->scenery;
    const int number =
        scenery_holds(scenery, x, y) ? drifts->ledge_numbers[y * scenery->width + x] : 0;
    return number ? &drifts->ledges[number - 1] : NULL;
}

static fixed mean_load(const struct drifts *drifts)
{
    int64_t total = 0;
    for (int i = 0; i < drifts->ledge_count; i++)
        total += drifts->ledges[i].load;
    return drifts->ledge_count ? (fixed)(total / drifts->ledge_count) : drifts->usual_load;
}

/* A ledge that was there before keeps its snow. A new one gets the usual amount, or half of that if
 * it is only the clock that has changed. */
static void inherit_ledges(struct drifts *drifts, const struct drifts *earlier)
{
    const struct scenery *now = drifts->scenery;
    const struct scenery *then = earlier->scenery;
    const bool same_view =
        now->scene == then->scene && now->width == then->width && now->height == then->height;
    drifts->usual_load = mean_load(earlier);
    for (int i = 0; i < drifts->ledge_count; i++) {
        struct ledge *ledge = &drifts->ledges[i];
        const struct ledge *old = ledge_at(earlier, ledge->at.x - now->anchor.x + then->anchor.x,
                                           ledge->at.y - now->anchor.y + then->anchor.y);
        ledge->load = old ? old->load : drifts->usual_load / (same_view ? 2 : 1);
        ledge->held = ledge->load;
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
    return fixed_mul(drifts->ground_room, (FIXED(7) + swell - warmth(beat)) / 11);
}

/* Columns that were never seen mirror those that were. */
static void inherit_ground(struct drifts *drifts, const struct drifts *earlier)
{
    const int known = earlier->ground_width;
    for (int x = 0; x < drifts->ground_width; x++) {
        const int64_t depth = earlier->ground[x / known % 2 ? known - 1 - x % known : x % known];
        drifts->ground[x] = (fixed)(depth * drifts->ground_room / earlier->ground_room);
    }
}

struct drifts snow_drifts_new(struct arena *arena, const struct scenery *scenery,
                              const struct drifts *earlier)
{
    const int ground_width = max_int(scenery->width, earlier ? earlier->ground_width : 0);
    const fixed room =
        scenery->scene->text ? TEXT_GROUND_ROOM : FIXED(scenery->height) / ROWS_A_GROUND_ROW;
    struct drifts drifts = {
        .scenery = scenery,
        .ledge_numbers = ARENA_NEW(arena, int32_t, scenery->width * scenery->height),
        .usual_load = FIRST_LOAD,
        .ground = ARENA_NEW(arena, fixed, ground_width),
        .held_ground = ARENA_NEW(arena, fixed, ground_width),
        .ground_width = ground_width,
        .ground_room = min_int(room, GROUND_ROOM_MAX),
    };
    snow_ledges_find(arena, &drifts);
    if (earlier) {
        inherit_ledges(&drifts, earlier);
        inherit_ground(&drifts, earlier);
    } else {
        for (int x = 0; x < ground_width; x++)
            drifts.ground[x] = dune_height(&drifts, x, 0) * FIRST_GROUND_PERCENT / 100;
    }
    memcpy(drifts.held_ground, drifts.ground, (size_t)ground_width * sizeof(fixed));
    return drifts;
}

bool snow_drifts_catch_on_ledge(struct drifts *drifts, struct point at)
{
    struct ledge *ledge = ledge_at(drifts, at.x, at.y);
    if (ledge)
        ledge->load = min_int(ledge->load + FLAKE_LOAD, LOAD_MAX);
    return ledge;
}

bool snow_drifts_catch_on_ground(struct drifts *drifts, struct point at)
{
    enum { SPREAD = 2 };
    if (at.y < drifts_ground_row(drifts, at.x))
        return false;
    for (int x = at.x - SPREAD; x <= at.x + SPREAD; x++) {
        fixed *depth = &drifts->ground[wrap_int(x, drifts->scenery->width)];
        *depth = min_int(*depth + drifts->ground_room / ROWS_A_FLAKE, drifts->ground_room);
    }
    return true;
}

/* In a gust, now and then sends a little of some snow off downwind. */
static void blow(fixed *snow, struct point from, const struct weather *weather,
                 struct particles *powder)
{
    if (!weather->gusting || *snow < FIRST_LOAD || !rng_percent(&powder->rng, BLOWN_PERCENT))
        return;
    *snow -= BLOWN_LOAD;
    const fixed speed = rng_between(&powder->rng, FIXED_ONE / 2, FIXED_ONE);
    particles_add(powder,
                  (struct particle){.position = vec_at(from.x, from.y - 1),
                                    .velocity = {speed * sign_int(weather->slant), -speed / 4},
                                    .gravity = FIXED_ONE / 45,
                                    .glyphs = ":~-..",
                                    .life = BEATS_PER_SECOND});
}

/* Snow levels out along a ledge. What there is no room for slips to a lower one, or falls. */
static void slide(const struct drifts *drifts, struct ledge *ledge, struct particles *powder)
{
    const int side = rng_sign(&powder->rng);
    const struct point at = ledge->at;
    struct ledge *beside = ledge_at(drifts, at.x + side, at.y);
    struct ledge *below = ledge_at(drifts, at.x + side, at.y + 1);
    struct ledge *next = beside ? beside : below;
    if (next) {
        const fixed flow = (ledge->load - next->load) / 16;
        ledge->load -= flow;
        next->load += flow;
    }
    const fixed excess = ledge->load - FIXED_ONE;
    if (excess <= 0)
        return;
    ledge->load = FIXED_ONE;
    if (below)
        below->load = min_int(below->load + excess, LOAD_MAX);
    else if (!beside && excess > FLAKE_LOAD / 2)
        particles_add(powder, (struct particle){.position = vec_at(at.x + side, at.y),
                                                .gravity = FIXED_ONE / 18,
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
    *depth = max_int(0, *depth - fixed_mul(drifts->ground_room, exposure) / GROUND_MELT_ROUNDS);
}

void snow_drifts_beat(struct drifts *drifts, uint32_t beat, const struct weather *weather,
                      struct particles *powder)
{
    const int turn = (int)(beat % ROUND_BEATS);
    const int holding = (int)(beat % HELD_BEATS * HELD_STRIDE % HELD_BEATS);
    const int melt_rounds =
        THAW_MELT_ROUNDS +
        fixed_floor((FIXED_ONE - warmth(beat)) * (COLD_MELT_ROUNDS - THAW_MELT_ROUNDS) / 2);
    for (int i = turn; i < drifts->ledge_count; i += ROUND_BEATS) {
        struct ledge *ledge = &drifts->ledges[i];
        ledge->load -= ledge->load / melt_rounds;
        slide(drifts, ledge, powder);
        blow(&ledge->load, ledge->at, weather, powder);
    }
    for (int x = turn; x < drifts->scenery->width; x += ROUND_BEATS) {
        weather_ground(drifts, x, beat);
        blow(&drifts->ground[x], (struct point){x, drifts_ground_row(drifts, x) - 1}, weather,
             powder);
    }
    for (int i = holding; i < drifts->ledge_count; i += HELD_BEATS)
        drifts->ledges[i].held = drifts->ledges[i].load;
    for (int x = holding; x < drifts->scenery->width; x += HELD_BEATS)
        drifts->held_ground[x] = drifts->ground[x];
}
