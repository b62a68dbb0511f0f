/* Draws the scenery as it is at one moment. All that moves here is a function of the time. */
#include "scenery.h"

#include "core/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    LIGHTS_ON_PERCENT = 72,
    WINDOWS_ON_PERCENT = 90,            /* of those whose people are up */
    TRACK_BEATS = 2 * BEATS_PER_MINUTE, /* until fresh snow has filled a footprint */
};

/* The time as decoration number `index` sees it. What the link cannot afford moves once a minute,
 * each at a moment of its own. */
static int64_t time_for(const struct canvas *canvas, int index, uint32_t beat)
{
    const int64_t now = (int64_t)beat + HELD_BEATS;
    return canvas_affords(canvas, (unsigned)index) ? now : now - (now + index * 347) % HELD_BEATS;
}

/* A curtain of rays with a bright hem. Slow waves fold it and make its rays longer and shorter. */
static void draw_aurora(const struct scenery *scenery, struct canvas *canvas, uint32_t beat)
{
    static const struct cell shades[] = {{'!', .ink = INK_GREEN | INK_BOLD},
                                         {'|', .ink = INK_GREEN},
                                         {'|', .ink = INK_CYAN},
                                         {':', .ink = INK_CYAN},
                                         {':', .ink = INK_BLUE},
                                         {'.', .ink = INK_MAGENTA}};
    enum { BEATS_A_COLUMN = 10 * BEATS_PER_SECOND };
    const struct span band = scenery->scene->aurora;
    const fixed base = FIXED_RATIO(scenery->height * (100 - band.low), 100);
    const fixed depth = FIXED_RATIO(scenery->height * (band.high - band.low), 100);
    const int length = (30 + 7 * fixed_floor(depth)) * BEATS_A_COLUMN;
    for (int x = 0; x < scenery->width; x++) {
        const int64_t now = time_for(canvas, x, beat);
        const int64_t along = (int64_t)(x - scenery->anchor.x) * BEATS_A_COLUMN;
        const fixed fold =
            2 * sine_wave(along + now, length) + sine_wave(along - now, length * 3 / 7);
        const fixed glow = 3 * sine_wave(along - now / 2, length * 4 / 5) +
                           sine_wave(along + now / 3, BEATS_A_COLUMN * 37 / 10);
        const int hem = fixed_floor(base - fixed_mul(depth, (fold + FIXED(3)) / 14));
        const int rows = fixed_floor(fixed_mul(depth, (glow + FIXED(5)) / 13));
        for (int i = 0; i < rows; i++)
            if (scenery_holds(scenery, x, hem - i) &&
                scenery_layer(scenery, x, hem - i) == LAYER_SKY)
                canvas_set(canvas, x, hem - i,
                           shades[(i * COUNT_OF(shades) + COUNT_OF(shades) / 2) / rows]);
    }
}

/* Each home has its own bedtime and its own hour to rise. A few never sleep. */
static bool is_awake(int place, int minute_of_day)
{
    enum { HOUR = 60, NOON = 12 * HOUR, DAY = 24 * HOUR, OWL_PERCENT = 12 };
    struct rng rng = rng_of_place(0, place, 1);
    const int bedtime = rng_between(&rng, 22 * HOUR, DAY + 3 * HOUR / 2);
    const int rising = DAY + rng_between(&rng, 5 * HOUR, 7 * HOUR);
    const int minute = minute_of_day + (minute_of_day < NOON ? DAY : 0);
    return minute < bedtime || minute >= rising || rng_percent(&rng, OWL_PERCENT);
}

/* Its top left cell speaks for a whole window. */
static struct point window_corner(const struct scenery *scenery, struct point at)
{
    enum { PANES_MAX = 12 };
    const uint32_t glyph = scenery_glyph(scenery, at.x, at.y);
    for (int i = 0; i < PANES_MAX; i++)
        if (at.y > 0 && scenery_glyph(scenery, at.x, at.y - 1) == glyph)
            at.y--;
        else if (at.x > 0 && scenery_glyph(scenery, at.x - 1, at.y) == glyph)
            at.x--;
        else
            break;
    return at;
}

static struct cell put_out(struct cell lit)
{
    enum { DARK_PANE = SHADE(234), DARK_FRAME = SHADE(238) };
    if (lit.ink & (INK_FILL | INK_SOLID) && lit.foreground)
        return (struct cell){.glyph = lit.glyph, .foreground = DARK_FRAME, .background = DARK_PANE};
    if (lit.ink & INK_FILL)
        return (struct cell){.glyph = lit.glyph, .ink = INK_DIM};
    return (struct cell){.glyph = '.', .ink = INK_DIM, .background = lit.background};
}

static void draw_lights(const struct scenery *scenery, const struct look *look,
                        struct canvas *canvas)
{
    for (int i = 0; i < scenery->lights.count; i++) {
        const struct point at = scenery->lights.at[i];
        const struct part *part = scenery_part(scenery, at.x, at.y);
        const struct cell lit = *canvas_at(&scenery->picture, at.x, at.y);
        const bool is_window = text_index(part->windows, (int)lit.glyph) >= 0;
        const struct point own = is_window ? window_corner(scenery, at) : at;
        const int place =
            abs((own.x - scenery->anchor.x) * 7919 + (scenery->height - own.y) * 4513);
        const int64_t spell = (time_for(canvas, place % HELD_BEATS, look->beat) + place) /
                              (part->light_seconds * BEATS_PER_SECOND);
        struct rng rng = rng_of_place((int)(spell % INT32_MAX), place, 0);
        if (!rng_percent(&rng, is_window ? WINDOWS_ON_PERCENT : LIGHTS_ON_PERCENT) ||
            (is_window && !is_awake(place, look->minute_of_day)))
            canvas_set(canvas, at.x, at.y, put_out(lit));
    }
}

static void round_off_rims(const struct scenery *scenery, struct canvas *canvas)
{
    for (int i = 0; i < scenery->rims.count; i++) {
        const struct point at = scenery->rims.at[i];
        struct cell cell = *canvas_at(&scenery->picture, at.x, at.y);
        const int step = text_index(RIM_GLYPHS, (int)cell.glyph);
        cell.glyph = (uint32_t)(UNICODE_LOWER_EIGHTH + step * EIGHTHS / (int)strlen(RIM_GLYPHS));
        canvas_set(canvas, at.x, at.y, cell);
    }
}

/* A travelling piece's round, in columns: across the window, and on out of sight while it rests. */
struct journey {
    int lap;
    int gone; /* of this lap, which begins as its nose comes into view */
};

static struct journey journey_of(const struct scenery *scenery, const struct actor *actor,
                                 uint32_t beat)
{
    const struct part *piece = actor->piece;
    const int pace = abs(piece->speed);
    const int lap = scenery->width + piece->sprite.width + pace * piece->rest_seconds;
    const int start =
        piece->speed > 0 ? actor->at.x + piece->sprite.width : scenery->width - actor->at.x;
    const int64_t total = (int64_t)beat * pace / BEATS_PER_SECOND + start;
    return (struct journey){lap, (int)((total + lap) % lap)};
}

static bool is_in_view(const struct scenery *scenery, const struct actor *actor, int x, int y)
{
    return scenery_holds(scenery, x, y) && scenery_layer(scenery, x, y) <= actor->layer;
}

/* A print at every other column that its heel has passed. They fade through their glyphs. */
static void draw_tracks(const struct scenery *scenery, const struct actor *actor,
                        struct journey journey, struct canvas *canvas)
{
    enum { STRIDE = 2, TRACK_SHADE = SHADE(61) };
    const struct part *piece = actor->piece;
    const int y = actor->at.y + piece->sprite.height - 1;
    const int lasting = abs(piece->speed) * TRACK_BEATS / BEATS_PER_SECOND;
    for (int along = 0; along < scenery->width; along += STRIDE) {
        const int behind = wrap_int(journey.gone - piece->sprite.width - 1 - along, journey.lap);
        const int x = piece->speed > 0 ? along : scenery->width - 1 - along;
        if (behind >= lasting || !is_in_view(scenery, actor, x, y))
            continue;
        const char glyph = piece->tracks[behind * (int)strlen(piece->tracks) / lasting];
        if (glyph >= ' ' && glyph <= '~')
            snow_put_over(canvas, x, y,
                          (struct cell){.glyph = (unsigned char)glyph, .foreground = TRACK_SHADE});
    }
}

static void draw_actor(const struct scenery *scenery, struct canvas *canvas, int index,
                       uint32_t beat)
{
    const struct actor *actor = &scenery->actors[index];
    const struct part *piece = actor->piece;
    int left = actor->at.x;
    if (piece->speed) {
        if (canvas->detail < LIVELY_DETAIL)
            return;
        const struct journey journey = journey_of(scenery, actor, beat);
        left =
            piece->speed > 0 ? journey.gone - piece->sprite.width : scenery->width - journey.gone;
        if (*piece->tracks)
            draw_tracks(scenery, actor, journey, canvas);
    }
    const int64_t now = piece->speed ? beat : time_for(canvas, index + 1, beat);
    const struct shape *frame = sprite_at_tick(&piece->sprite, (int)(now * BEAT_TICKS % INT32_MAX));
    const struct rect seen =
        rect_overlap((struct rect){left, actor->at.y, frame->width, frame->height},
                     (struct rect){0, 0, scenery->width, scenery->height});
    for (int y = seen.y; y < seen.y + seen.height; y++)
        for (int x = seen.x; x < seen.x + seen.width; x++) {
            const int place = (y - actor->at.y) * frame->width + x - left;
            const bool in_picture = !piece->speed && piece->still->cells[place].glyph;
            if (frame->cells[place].glyph && !in_picture && is_in_view(scenery, actor, x, y) &&
                is_in_view(scenery, actor,
                           left + shape_other_half(frame, x - left, y - actor->at.y), y))
                snow_put_over(canvas, x, y, part_paint(piece, frame->cells[place]));
        }
}

static void draw_actors(const struct scenery *scenery, struct canvas *canvas, uint32_t beat,
                        bool in_front)
{
    for (int i = 0; i < scenery->actor_count; i++)
        if ((scenery->actors[i].layer > scenery->front_layer) == in_front)
            draw_actor(scenery, canvas, i, beat);
}

void snow_scenery_draw(const struct scenery *scenery, const struct look *look,
                       struct canvas *canvas)
{
    const size_t row_size = sizeof(struct cell) * (size_t)min_int(scenery->width, canvas->width);
    for (int y = 0; y < min_int(scenery->height, canvas->height); y++)
        memcpy(canvas_at(canvas, 0, y), canvas_at(&scenery->picture, 0, y), row_size);
    if (look->glyphs == GLYPHS_BLOCKS)
        round_off_rims(scenery, canvas);
    if (scenery->scene->aurora.high)
        draw_aurora(scenery, canvas, look->beat);
    draw_lights(scenery, look, canvas);
    draw_actors(scenery, canvas, look->beat, false);
}

void snow_passers_draw(const struct scenery *scenery, const struct look *look,
                       struct canvas *canvas)
{
    draw_actors(scenery, canvas, look->beat, true);
}
