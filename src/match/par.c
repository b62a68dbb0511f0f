#include "match/par.h"

enum {
    PATIENCE_TICKS = 120 * TICKS_PER_SECOND,
    ALLOWANCE_PERCENT = 110, /* about what the built-in pars allow */
    ROUND_SECONDS = 5,
};

static int autopilot_ticks(const struct spec *spec, int level)
{
    const struct game *game = spec->game;
    struct game_setup setup = {.difficulty = DIFFICULTY_NORMAL,
                               .players = 1,
                               .sprites = spec->setup.sprites,
                               .levels = spec->setup.levels,
                               .level = level};
    game_usual_options(game, setup.options);
    struct arena arena = {0};
    void *state = game->start(&arena, &setup, &(struct problem){0});
    struct game_status status = game->status(state);
    int ticks = 0;
    for (; ticks < PATIENCE_TICKS && status.phase == PHASE_PLAYING && status.level == level;
         ticks++) {
        game->tick(state, (struct input[PLAYERS_MAX]){game->autopilot(state, 0)});
        status = game->status(state);
    }
    arena_clear(&arena);
    return status.phase == PHASE_LOST ? PATIENCE_TICKS : ticks;
}

int level_par(const struct spec *spec, int level)
{
    const int given = spec->setup.levels->levels[level - 1].par_seconds;
    if (given)
        return given;
    const int seconds = autopilot_ticks(spec, level) * ALLOWANCE_PERCENT / 100 / TICKS_PER_SECOND;
    return (seconds / ROUND_SECONDS + 1) * ROUND_SECONDS;
}
