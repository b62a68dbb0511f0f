/* Hills, mountains and skylines, shaped to suit the window. Snow falls past them. */
#include "scenery.h"

#include <stdlib.h>
#include <string.h>

struct site {
    struct scenery *scenery;
    const struct part *land;
    int layer;
    int low, high; /* the land's height in rows */
};

/* The columns that one peak or tower is given. */
struct plot {
    int left, width;
    bool in_front;
};

/* A space leaves open air in front of the land. The background may be 0. */
static void put_cell(const struct site *site, int x, int y, struct cell cell)
{
    const uint16_t background = cell.background;
    cell = part_paint(site->land, cell);
    if (cell.glyph == ' ')
        cell = (struct cell){.background = cell.background};
    cell.background = cell.background ? cell.background : background;
    snow_scenery_set(site->scenery, (struct point){x, y}, cell, MATTER_DECORATION, site->layer);
}

static void put(const struct site *site, int x, int y, char glyph, ink color)
{
    put_cell(site, x, y, (struct cell){.glyph = (unsigned char)glyph, .ink = color});
}

/* The land's colour number `index`, or its last. It is 0 for a land that has none. */
static uint16_t fill_of(const struct site *site, int index)
{
    const struct part *land = site->land;
    return land->fill_count ? SHADE(land->fills[min_int(index, land->fill_count - 1)]) : 0;
}

static void put_fill(const struct site *site, int x, int y, int index)
{
    put_cell(site, x, y, (struct cell){.glyph = ' ', .background = fill_of(site, index)});
}

static void put_edge(const struct site *site, int x, int y, const char *text, ink color, int fill)
{
    for (; *text; text++)
        put_cell(site, x++, y,
                 (struct cell){.glyph = (unsigned char)*text,
                               .ink = site->land->fill_count ? INK_PLAIN : color,
                               .foreground = fill_of(site, fill)});
}

/* A number from 0 to 99 that belongs to one cell of the land. */
static int grain(const struct site *site, int x, int y)
{
    const struct point anchor = site->scenery->anchor;
    struct rng rng = rng_of_place(site->land->variation, x - anchor.x, anchor.y - y);
    return rng_between(&rng, 0, 99);
}

/* One column of hills. Their colours change from the crest to the foot of the window. */
static void put_slope(const struct site *site, int x, fixed top, bool level)
{
    static const char outline[] = "'---..___";
    const int row = fixed_floor(top);
    const fixed air = level ? FIXED_ONE - 1 : top - FIXED(row);
    const char *glyphs = site->land->fill_count ? RIM_GLYPHS : outline;
    const int step = (site->land->fill_count ? FIXED_ONE - 1 - air : air) * (int)strlen(glyphs);
    put_edge(site, x, row, (char[]){glyphs[step / FIXED_ONE], '\0'}, INK_DIM, 0);
    const int rows = site->scenery->height - row;
    for (int y = row + 1; y < site->scenery->height; y++)
        put_fill(site, x, y, (y - row) * site->land->fill_count / rows);
}

/* Two waves, long enough for the slopes to be gentle at any height. */
static void raise_hills(const struct site *site)
{
    const struct scenery *scenery = site->scenery;
    const fixed low = FIXED_RATIO(scenery->height * site->land->height.low, 100);
    const fixed range = FIXED_RATIO(scenery->height * site->land->height.high, 100) - low;
    const int length = 45 + 16 * fixed_floor(range);
    struct rng rng = rng_of_place(site->land->variation, 0, 0);
    const int long_start = length * rng_between(&rng, 0, 99) / 100;
    const int short_start = length * rng_between(&rng, 0, 99) / 100;
    for (int x = 0; x < scenery->width; x++) {
        const int along = x - scenery->anchor.x;
        const fixed swell = 2 * sine_wave(along + long_start, length * 7 / 5) +
                            sine_wave(along + short_start, length * 3 / 5);
        const fixed top =
            FIXED(scenery->height) - 1 - low - fixed_mul(range, (swell + FIXED(3)) / 6);
        put_slope(site, x, top, !range);
    }
}

/* One row of a mountain, which is lit from the left. */
struct contour {
    int y;
    int left, spine, right;
    int snow; /* percent, falling from the summit */
};

/* The order of a filled range's colours. */
enum { LIT_SNOW, SHADED_SNOW, LIT_ROCK, SHADED_ROCK };

static void shade_contour(const struct site *site, struct contour row)
{
    const int last = min_int(row.right, site->scenery->width);
    for (int x = max_int(row.left + 1, 0); x < last; x++) {
        /* The snow line is ragged: it runs down gullies that follow the slope. */
        const int gully = x < row.spine ? (x + row.y) / 2 : (x - row.y) / 2;
        const int snow = row.snow + grain(site, gully, 0) / 3;
        const int luck = grain(site, x, row.y);
        if (site->land->fill_count)
            put_fill(site, x, row.y, (snow > 70 ? LIT_SNOW : LIT_ROCK) + (x > row.spine));
        else if (x > row.spine && snow > 70)
            put(site, x, row.y, ':', INK_ICE);
        else if (x > row.spine)
            put(site, x, row.y, " .:"[clamp_int((snow + luck / 3 - 25) / 22, 0, 2)], INK_BLUE);
        else if (snow > 70)
            put(site, x, row.y, '/', INK_PLAIN);
        else
            put(site, x, row.y, luck < snow / 8 ? '/' : ' ', INK_DIM);
    }
}

static void raise_peak(const struct site *site, int x, int rows, struct rng *rng)
{
    static const char *const left_steps[] = {"/", "/", "/", "_/", ".'", ".'", ".-'"};
    static const char *const right_steps[] = {"\\", "\\", "\\", "\\_", "'.", "'.", "'-."};
    const int summit = site->scenery->height - rows;
    struct contour row = {summit, x + 1, x, x, 100};
    int lean = 1;
    for (; row.y < site->scenery->height; row.y++) {
        const int depth = row.y - summit;
        const int choices = min_int(2 * depth, COUNT_OF(left_steps) - 1);
        const char *left = left_steps[rng_between(rng, 0, choices)];
        const char *right = right_steps[rng_between(rng, 0, choices)];
        row.left--;
        row.right++;
        row.snow = 100 - 130 * depth / rows;
        const ink edge = row.snow > 50 ? INK_BOLD : INK_DIM;
        shade_contour(site, row);
        row.left -= (int)strlen(left) - 1;
        put_edge(site, row.left, row.y, left, edge, row.snow > 50 ? LIT_SNOW : LIT_ROCK);
        put_edge(site, row.right, row.y, right, edge, row.snow > 50 ? SHADED_SNOW : LIT_ROCK);
        row.right += (int)strlen(right) - 1;
        lean = rng_percent(rng, 35) ? -lean : lean;
        row.spine += lean;
    }
}

static void plant_peak(const struct site *site, struct plot plot, struct rng *rng)
{
    const int middle = (site->low + site->high) / 2;
    const int least = plot.in_front ? site->low : middle;
    const int most = plot.in_front ? middle : site->high;
    const int x = plot.left + plot.width * rng_between(rng, -45, -5) / 100;
    const int rows = least + (most - least) * rng_between(rng, 0, 100) / 100;
    raise_peak(site, x, rows, rng);
}

/* A silhouette in one texture or colour, with some of its windows lit. */
static void raise_tower(const struct site *site, struct rect tower, struct rng *rng)
{
    static const char walls[] = "::|=:";
    const int style = rng_between(rng, 0, (int)strlen(walls) - 1);
    const uint16_t fill = fill_of(site, style % max_int(1, site->land->fill_count));
    const char wall = (char)(fill ? ' ' : walls[style]);
    const int lit_percent = rng_between(rng, 12, 40);
    const int setbacks = min_int(rng_between(rng, 0, 2), (tower.width - 3) / 4);
    const int storey = 1 + tower.height / 9;
    if (rng_percent(rng, 40)) {
        const int mast = tower.x + tower.width / 2;
        for (int y = tower.y - storey; y < tower.y; y++)
            put(site, mast, y, '|', INK_BLUE);
        put(site, mast, tower.y - storey - 1, '*', INK_RED);
    }
    for (int y = tower.y; y < site->scenery->height; y++) {
        const int inset = 2 * max_int(0, setbacks - (y - tower.y) / storey);
        put(site, tower.x + inset - 1, y, ' ', INK_PLAIN);
        put(site, tower.x + tower.width - inset, y, ' ', INK_PLAIN);
        for (int x = inset; x < tower.width - inset; x++) {
            const bool lit = x % 2 && y > tower.y && grain(site, tower.x + x, y) < lit_percent;
            put_cell(site, tower.x + x, y,
                     (struct cell){.glyph = (unsigned char)(lit ? '#' : wall),
                                   .ink = lit ? INK_YELLOW : INK_BLUE,
                                   .background = fill});
        }
    }
}

static void plant_tower(const struct site *site, struct plot plot, struct rng *rng)
{
    const int width = rng_between(rng, plot.width / 2, plot.width * 3 / 4) | 1;
    const int x = plot.left + rng_between(rng, 0, plot.width / 4);
    const int share = rng_between(rng, 0, plot.in_front ? 40 : 100);
    const int rows = site->low + (site->high - site->low) * share / 100;
    raise_tower(site, (struct rect){x, site->scenery->height - rows, width, rows}, rng);
}

/* A tall range across the window, and a lower one in front of its gaps. */
static void raise_ranges(const struct site *site, int plot_width,
                         void (*plant)(const struct site *, struct plot, struct rng *))
{
    const int reach = site->scenery->width / 2 / plot_width + 2;
    for (int range = 0; range < 2; range++)
        for (int column = -reach; column <= reach; column++) {
            struct rng rng = rng_of_place(site->land->variation, column, range);
            const int left = site->scenery->anchor.x + column * plot_width + range * plot_width / 2;
            plant(site, (struct plot){left, plot_width, range == 1}, &rng);
        }
}

void snow_land_raise(struct scenery *scenery, const struct part *land, int layer)
{
    const struct site site = {scenery, land, layer, scenery->height * land->height.low / 100,
                              scenery->height * land->height.high / 100};
    if (land->kind == PART_PEAKS)
        raise_ranges(&site, 8 + 3 * site.high / 2, plant_peak);
    else if (land->kind == PART_TOWERS)
        raise_ranges(&site, 9 + site.high / 3, plant_tower);
    else
        raise_hills(&site);
}
