/* What Snow's tests share. */
#ifndef SNOW_FIXTURES_H
#define SNOW_FIXTURES_H

#include "games/snow/snow.h"
#include "support/check.h"
#include "support/sim.h"

#include <string.h>

enum { NO_SCENE = -1, WHITE = SHADE(231) };

#define FLAT "scene: test\nland: hills\nheight: 0\n"

static inline struct game_setup snow_setup(int scene, int width, int height)
{
    struct game_setup setup = sim_setup(game_named("snow"), 1);
    setup.level = scene;
    setup.surroundings =
        (struct surroundings){.width = width, .height = height, .minute_of_day = 0};
    return setup;
}

/* A scene from text, with no snow in the air. */
static inline struct game_setup snow_calm_setup(const char *scene, int width, int height)
{
    struct game_setup setup = snow_setup(1, width, height);
    setup.levels = sim_levels(game_named("snow"), scene);
    setup.options[SNOW_DENSITY].number = 0;
    return setup;
}

static inline struct sim snow_start(struct game_setup setup)
{
    return sim_start(game_named("snow"), setup);
}

static inline struct layout *snow_layout(const struct sim *sim)
{
    return ((struct snow *)sim->state)->layout;
}

static inline void snow_wait(struct sim *sim, int seconds)
{
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++)
        sim_tick(sim, (struct input){0});
}

static inline void snow_adapt(struct sim *sim, int width, int height, int minute)
{
    sim->game->adapt(sim->state, (struct surroundings){
                                     .width = width, .height = height, .minute_of_day = minute});
    sim->canvas = canvas_new(&test_arena, width, height);
}

/* The scenery alone, with no snow on it. */
static inline const char *snow_bare_picture(const struct sim *sim)
{
    return canvas_as_text(&snow_layout(sim)->scenery.picture);
}

/* The cells in which two pictures of one size differ. */
static inline int snow_changes(const struct canvas *a, const struct canvas *b)
{
    int count = 0;
    for (int i = 0; i < a->width * a->height; i++)
        count += memcmp(&a->cells[i], &b->cells[i], sizeof(struct cell)) != 0;
    return count;
}

static inline struct canvas snow_snapshot(const struct sim *sim)
{
    struct canvas canvas = canvas_new(&test_arena, sim->canvas.width, sim->canvas.height);
    canvas.detail = sim->canvas.detail;
    sim_draw(sim, &canvas);
    return canvas;
}

static inline const char *snow_laid_out(const char *scene, int width, int height)
{
    const struct sim sim = snow_start(snow_calm_setup(scene, width, height));
    return snow_bare_picture(&sim);
}

static inline int snow_count_of(const char *text, char glyph)
{
    int count = 0;
    for (; *text; text++)
        count += *text == glyph;
    return count;
}

/* The cells of an area that are filled with a shade, as the picture now stands. */
static inline int snow_filled(const struct sim *sim, struct rect area, uint16_t shade)
{
    const struct canvas whole = snow_snapshot(sim);
    const struct canvas part = canvas_part(&whole, area);
    int count = 0;
    for (int y = 0; y < part.height; y++)
        for (int x = 0; x < part.width; x++)
            count += canvas_at(&part, x, y)->background == shade;
    return count;
}

#endif
