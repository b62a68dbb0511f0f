/* What Snow's tests share. */
#ifndef UNIT_SNOW_TEST_H
#define UNIT_SNOW_TEST_H

#include "../../src/games/snow/snow.h"
#include "support/check.h"
#include "support/trial.h"

enum { NO_SCENE = -1 };

static inline struct game_setup snow_setup(int scene, int width, int height)
{
    struct game_setup setup = trial_setup(game_named("snow"), 1);
    setup.level = scene;
    setup.surroundings = (struct surroundings){width, height, 0};
    return setup;
}

/* A scene from text, with no snow in the air. */
static inline struct game_setup snow_calm_setup(const char *scene, int width, int height)
{
    struct game_setup setup = snow_setup(1, width, height);
    setup.levels = trial_levels(game_named("snow"), scene);
    setup.weather.density = 0;
    return setup;
}

static inline struct trial snow_start(struct game_setup setup)
{
    return trial_start(game_named("snow"), setup);
}

static inline struct view *snow_view(const struct trial *trial)
{
    return ((struct snow *)trial->state)->view;
}

static inline void snow_wait(struct trial *trial, int seconds)
{
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++)
        trial_tick(trial, (struct input){0});
}

static inline void snow_adapt(struct trial *trial, int width, int height, int minute)
{
    trial->game->adapt(trial->state, (struct surroundings){width, height, minute});
    trial->canvas = canvas_new(&test_arena, width, height);
}

/* The scenery alone, with no snow on it. */
static inline const char *snow_bare_picture(const struct trial *trial)
{
    return canvas_as_text(&snow_view(trial)->scenery.picture);
}

/* The cells in which two pictures of one size differ. */
static inline int snow_changes(const struct canvas *a, const struct canvas *b)
{
    int count = 0;
    for (int i = 0; i < a->width * a->height; i++)
        count += a->cells[i].glyph != b->cells[i].glyph || a->cells[i].ink != b->cells[i].ink;
    return count;
}

static inline struct canvas snow_snapshot(const struct trial *trial)
{
    struct canvas canvas = canvas_new(&test_arena, trial->canvas.width, trial->canvas.height);
    canvas.detail = trial->canvas.detail;
    trial->game->draw(trial->state, &canvas);
    return canvas;
}

#endif
