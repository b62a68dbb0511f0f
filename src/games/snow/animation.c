/* Draws the scenery as it is at one moment. All that moves here is a function of the time. */
#include "scenery.h"

#include <stdlib.h>
#include <string.h>

enum {
    LIGHTS_ON_PERCENT = 72,
    HELD_BEATS = 60 * BEATS_PER_SECOND,
    TRAVEL_DETAIL = 40, /* the least at which whole pieces cross the window */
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
    enum { BEATS_A_COLUMN = 130 };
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

static void draw_lights(const struct scenery *scenery, struct canvas *canvas, uint32_t beat)
{
    for (int i = 0; i < scenery->lights.count; i++) {
        const struct point at = scenery->lights.at[i];
        const struct part *part = &scenery->scene->parts[scenery_layer(scenery, at.x, at.y) - 1];
        const int period = part->light_seconds * BEATS_PER_SECOND;
        const int place = (at.x - scenery->anchor.x) * 7919 + (scenery->height - at.y) * 4513;
        const int64_t spell = (time_for(canvas, i, beat) + abs(place)) / period;
        struct rng rng = rng_of_place((int)(spell % INT32_MAX), place, 0);
        const struct cell lit = *canvas_at(&scenery->picture, at.x, at.y);
        if (!rng_percent(&rng, LIGHTS_ON_PERCENT))
            canvas_put(canvas, at.x, at.y, (char)(lit.ink & INK_FILL ? lit.glyph : '.'), INK_DIM);
    }
}

/* Where a travelling piece starts. Between crossings that is outside the window. */
static int travelled_to(const struct scenery *scenery, const struct actor *actor, uint32_t beat)
{
    const struct part *piece = actor->piece;
    const int width = piece->sprite.width;
    const int pace = abs(piece->speed);
    const int lap = scenery->width + width + pace * piece->rest_seconds;
    const int start = piece->speed > 0 ? actor->at.x + width : scenery->width - actor->at.x;
    const int gone = (int)(((int64_t)beat * pace / BEATS_PER_SECOND + lap + start) % lap);
    return piece->speed > 0 ? gone - width : scenery->width - gone;
}

static bool is_in_view(const struct scenery *scenery, const struct actor *actor, int x, int y)
{
    return scenery_holds(scenery, x, y) && scenery_layer(scenery, x, y) <= actor->layer;
}

static void draw_actor(const struct scenery *scenery, struct canvas *canvas, int index,
                       uint32_t beat)
{
    const struct actor *actor = &scenery->actors[index];
    const struct part *piece = actor->piece;
    if (piece->speed && canvas->detail < TRAVEL_DETAIL)
        return;
    const int left = piece->speed ? travelled_to(scenery, actor, beat) : actor->at.x;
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
                canvas_set(canvas, x, y, part_paint(piece, frame->cells[place]));
        }
}

void snow_scenery_draw(const struct scenery *scenery, struct canvas *canvas, uint32_t beat)
{
    const size_t row_size = sizeof(struct cell) * (size_t)min_int(scenery->width, canvas->width);
    for (int y = 0; y < min_int(scenery->height, canvas->height); y++)
        memcpy(canvas_at(canvas, 0, y), canvas_at(&scenery->picture, 0, y), row_size);
    if (scenery->scene->aurora.high)
        draw_aurora(scenery, canvas, beat);
    draw_lights(scenery, canvas, beat);
    for (int i = 0; i < scenery->actor_count; i++)
        draw_actor(scenery, canvas, i, beat);
}
