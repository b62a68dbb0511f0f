/* Plays a game with no front end, and checks its rules after every tick. */
#ifndef SUPPORT_SIM_H
#define SUPPORT_SIM_H

#include "core/rng.h"
#include "games/table.h"

struct sim {
    const struct game *game;
    struct game_setup setup;
    void *state;
    struct game_status status; /* after the latest tick */
    struct canvas canvas;
    int ticks;
};

/* The usual setup: built-in levels and sprites, level 1, normal, one player, 80x24. */
struct game_setup sim_setup(const struct game *game, uint32_t seed);

/* A level set from text, which must be good. */
const struct level_set *sim_levels(const struct game *game, const char *text);

/* What is wrong with a level file, as "LINE:COLUMN: message", or "" if nothing is. */
const char *sim_level_problem(const struct game *game, const char *text);

/* All that --check would find in it, a line each, as "LINE:COLUMN: [warning: ]message". */
const char *sim_level_findings(const struct game *game, const char *text);

struct sim sim_start(const struct game *game, struct game_setup setup);
void sim_tick_all(struct sim *sim, const struct input inputs[PLAYERS_MAX]);
void sim_tick(struct sim *sim, struct input input);

/* One tick with the autopilot at every player's controls. */
void sim_pilot(struct sim *sim);

/* Saves the game and starts another from what was saved. */
struct sim sim_resume(const struct sim *sim);

/* Draws on sim->canvas and returns it as text. */
const char *sim_picture(struct sim *sim);

/* Clears a canvas, and draws on it at zoom 1. */
void sim_draw(const struct sim *sim, struct canvas *canvas);

/* Draws as large as fits in some room. */
struct view sim_zoomed(const struct sim *sim, int columns, int rows);

const char *sim_saved_text(const struct sim *sim);

/* Plays on for some ticks, well or at random, beside a game that is resumed from a save of this
 * one. The two must end alike. */
void sim_check_resuming(struct sim *sim, int ticks, struct rng *rng);

/* A line for each row, without trailing spaces. */
const char *canvas_as_text(const struct canvas *canvas);

/* The lowest, leftmost place where some ASCII text stands, or {-1, -1}. */
struct point canvas_find(const struct canvas *canvas, const char *text);

/* Now and then changes an input to any other that a front end could send. */
void input_wander(struct input *input, struct rng *rng);

#endif
