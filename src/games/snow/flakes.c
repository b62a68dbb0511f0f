/* A flake costs the link bytes for every move, so it saves its sideways steps for the moments when
 * it drops a row. Only a strong wind makes it move in between. */
#include "flakes.h"

#include <stdlib.h>

enum {
    CELLS_A_HUNDRED_FLAKES = 1240,
    NEARER_ROWS = 36, /* from here up the view is nearer: flakes are fewer, and some are larger */
    NEARER_PERCENT = 86,
    LARGE_EVERY = 5,       /* of the near flakes */
    AURORA_PERCENT = 85,   /* of its band counts as covered */
    STICKING_PERCENT = 60, /* the rest go by, so that lower ledges get snow too */
    STRAY_EVERY = 23,
    STORM_SCATTER = 40,        /* columns */
    SIDESTEP_MAX = FIXED(4),   /* columns that the wind may add to one move */
    STORM_SIDESTEP = FIXED(3), /* and more, for a streak */

    /* Multiples of these, taken modulo 1, spread points evenly over a line and over a square. */
    GOLDEN_STEP = 40503,
    PLANE_STEP_X = 49472,
    PLANE_STEP_Y = 37345,
};

#define DECIMAL(tenths) FIXED_RATIO(tenths, 10)

static const struct kind {
    enum distance distance;
    char glyph;
    ink color;
    struct span speed; /* rows a second */
    struct span sway;  /* columns */
    struct span sway_seconds;
} kinds[FLAKE_KINDS] = {
    {DISTANCE_FAR, '.', INK_DIM, {DECIMAL(4), DECIMAL(8)}, {DECIMAL(4), DECIMAL(14)}, {9, 18}},
    {DISTANCE_MIDDLE,
     '.',
     INK_PLAIN,
     {DECIMAL(8), DECIMAL(10)},
     {DECIMAL(6), DECIMAL(18)},
     {7, 13}},
    {DISTANCE_MIDDLE,
     '+',
     INK_PLAIN,
     {DECIMAL(10), DECIMAL(14)},
     {DECIMAL(8), DECIMAL(22)},
     {5, 10}},
    {DISTANCE_NEAR, '*', INK_BOLD, {DECIMAL(17), DECIMAL(23)}, {DECIMAL(10), DECIMAL(30)}, {4, 7}},
};

/* Kinds are dealt in turn, so any run of flakes has the same mix. Its length shares no factor with
 * DETAIL_FULL, so a slow link thins all kinds alike. */
static const int deal[] = {0, 1, 0, 2, 0, 3, 0, 0, 1, 0, 2, 0, 1, 0, 0, 3, 0, 2, 0, 1, 0};

static const struct kind *kind_of(int index)
{
    return &kinds[deal[index % COUNT_OF(deal)]];
}

static int pick(struct rng *rng, struct span span)
{
    return rng_between(rng, span.low, span.high);
}

/* A sine or a cosine, of any size, rate and sign. */
static void choose_sway(struct flake *flake, const struct kind *kind, struct rng *rng)
{
    flake->sway = pick(rng, kind->sway) * (flake->stray ? 2 : 1);
    flake->sway *= rng_sign(rng);
    flake->sway_start = rng_percent(rng, 50) ? ANGLE_TURN / 4 : 0;
    flake->sway_rate = rng_between(rng, ANGLE_TURN / (kind->sway_seconds.high * BEATS_PER_SECOND),
                                   ANGLE_TURN / (kind->sway_seconds.low * BEATS_PER_SECOND));
}

static void find_column(struct flake *flake, uint32_t beat, int width)
{
    /* The head start puts flakes out of step from the first beat. */
    const uint32_t turn = (beat + ANGLE_TURN / 3) * (uint32_t)flake->sway_rate % ANGLE_TURN;
    const fixed swayed = fixed_mul(flake->sway, angle_sin((angle)turn + flake->sway_start));
    flake->column = wrap_int(fixed_floor(flake->x + swayed), width);
}

/* The weather takes flakes from the end. It does so as they come in, so none vanishes in mid-air.
 */
static bool is_spare(const struct flakes *flakes, int index, const struct weather *weather)
{
    return FIXED_RATIO(index * FALL_PERCENT_MAX, 100 * flakes->count) >= weather->fall;
}

static void create(struct flakes *flakes, int index, const struct weather *weather)
{
    const struct kind *kind = kind_of(index);
    struct rng *rng = &flakes->rng;
    struct flake *flake = &flakes->all[index];
    *flake = (struct flake){.distance = kind->distance,
                            .glyph = kind->glyph,
                            .color = kind->color,
                            .stray = index % STRAY_EVERY == STRAY_EVERY - 1,
                            .unseen = is_spare(flakes, index, weather),
                            .step = FIXED_ONE};
    if (kind->distance == DISTANCE_NEAR && index / COUNT_OF(deal) % LARGE_EVERY == 0)
        flake->size = flakes->height / NEARER_ROWS;
    /* A stray has the look of its own kind and the speed of the opposite one. */
    const struct kind *pace = flake->stray ? &kinds[COUNT_OF(kinds) - 1 - (kind - kinds)] : kind;
    flake->speed = pick(rng, pace->speed) / BEATS_PER_SECOND;
    /* A whole deal's steps come round to nearly the same row, which would put each kind in a band.
     */
    const uint32_t place = (uint32_t)(index + index / COUNT_OF(deal) * 2);
    flake->x = (fixed)(place * PLANE_STEP_X % FIXED_ONE) * flakes->width;
    flake->x = wrap_int(flake->x + rng_between(rng, 0, FIXED(3)), FIXED(flakes->width));
    flake->y = FIXED(fixed_floor((fixed)(place * PLANE_STEP_Y % FIXED_ONE) * flakes->height));
    flakes->waits[index] = rng_between(rng, 1, FIXED_RATIO(FIXED_ONE, flake->speed));
    choose_sway(flake, kind, rng);
    find_column(flake, 0, flakes->width);
}

/* Scenery hides some of the flakes, so a fuller scene gets more, and as many show. */
static int count_for(const struct scenery *scenery, int density)
{
    const int area = scenery->width * scenery->height;
    const struct span aurora = scenery->scene->aurora;
    int64_t covered = (int64_t)area * (aurora.high - aurora.low) / 100 * AURORA_PERCENT / 100;
    for (int i = 0; i < area; i++)
        covered += scenery->shape->cells[i].glyph || scenery->picture.cells[i].background;
    const int64_t cells =
        (area + covered * 2 / 3) * (scenery->height < NEARER_ROWS ? 100 : NEARER_PERCENT) / 100;
    return (int)((cells * density * FALL_PERCENT_MAX / 100 + CELLS_A_HUNDRED_FLAKES - 1) /
                 CELLS_A_HUNDRED_FLAKES);
}

struct flakes snow_flakes_new(struct arena *arena, const struct flakes *earlier,
                              const struct scenery *scenery, int density,
                              const struct weather *weather)
{
    const int width = scenery->width;
    const int height = scenery->height;
    const int count = count_for(scenery, density);
    struct flakes flakes = *earlier;
    flakes.all = ARENA_NEW(arena, struct flake, count);
    flakes.waits = ARENA_NEW(arena, fixed, count);
    flakes.count = count;
    flakes.width = width;
    flakes.height = height;
    const bool same_window = width == earlier->width && height == earlier->height;
    const int kept = same_window ? min_int(count, earlier->count) : 0;
    for (int i = 0; i < kept; i++) {
        flakes.all[i] = earlier->all[i];
        flakes.waits[i] = earlier->waits[i];
    }
    for (int i = kept; i < count; i++)
        create(&flakes, i, weather);
    return flakes;
}

static void enter_at_top(struct flakes *flakes, int index, const struct weather *weather)
{
    struct flake *flake = &flakes->all[index];
    flake->y -= FIXED(flakes->height);
    flake->unseen = is_spare(flakes, index, weather);
    if (flake->unseen)
        return;
    /* Flakes of one kind fall together, so each kind is spread out on its own. */
    fixed *entry = &flakes->entries[kind_of(index) - kinds];
    *entry = (*entry + GOLDEN_STEP) % FIXED_ONE;
    /* So even a spread would show as stripes in a storm. */
    const fixed scatter = weather->storm * rng_between(&flakes->rng, 0, STORM_SCATTER);
    flake->x = wrap_int(*entry * flakes->width + scatter, FIXED(flakes->width));
    choose_sway(flake, kind_of(index), &flakes->rng);
}

static bool lands(struct flakes *flakes, const struct flake *flake, struct drifts *drifts)
{
    const struct point at = {flake->column, fixed_floor(flake->y)};
    if (flake->distance == DISTANCE_FAR)
        return at.y >= drifts_ground_row(drifts, at.x);
    if (snow_drifts_catch_on_ground(drifts, at))
        return true;
    return flake->distance == DISTANCE_MIDDLE &&
           shape_matter(drifts->scenery->shape, at.x, at.y) == MATTER_SOLID &&
           rng_percent(&flakes->rng, STICKING_PERCENT) && snow_drifts_catch_on_ledge(drifts, at);
}

static void move(struct flakes *flakes, int index, uint32_t beat, const struct weather *weather,
                 struct drifts *drifts)
{
    struct flake *flake = &flakes->all[index];
    const fixed slant = weather->slant + (flake->stray ? weather->slant / 2 : 0);
    flake->x = wrap_int(flake->x + fixed_mul(slant, flake->step), FIXED(flakes->width));
    flake->y += flake->step;
    if (!flake->unseen) {
        find_column(flake, beat, flakes->width);
        flake->unseen = lands(flakes, flake, drifts);
    }
    if (flake->y >= FIXED(flakes->height)) {
        enter_at_top(flakes, index, weather);
        find_column(flake, beat, flakes->width);
    }
    /* The rest of this row is taken in equal steps, none too far to the side. */
    const fixed sidestep = SIDESTEP_MAX + fixed_mul(weather->storm, STORM_SIDESTEP);
    const fixed rest = FIXED_ONE - flake->y % FIXED_ONE;
    flake->step = rest / (1 + fixed_mul(abs(slant), rest) / sidestep);
    flakes->waits[index] += FIXED_RATIO(flake->step, flake->speed);
}

void snow_flakes_beat(struct flakes *flakes, uint32_t beat, const struct weather *weather,
                      struct drifts *drifts)
{
    fixed *waits = flakes->waits;
    for (int i = 0, count = flakes->count; i < count; i++)
        for (waits[i] -= weather->pace; waits[i] <= 0;)
            move(flakes, i, beat, weather, drifts);
}
