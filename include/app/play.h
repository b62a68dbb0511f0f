/* One sitting at one game: starting it, ticking it, and keeping its save and its score. */
#ifndef APP_PLAY_H
#define APP_PLAY_H

#include "app/content.h"
#include "app/saves.h"
#include "app/scores.h"

struct play {
    /* Set before play_begin. */
    const struct game *game;
    struct game_setup fresh; /* of a new game; a resumed one has its own level and difficulty */
    struct arena *arena;
    struct store *store;
    const char *set_id;
    int mark; /* this process's, for saves */
    bool demo, saved, ranked;

    struct game_setup setup;
    void *state;
    struct game_status status;
    bool started;    /* a tick has run */
    int level_ticks; /* since the level began */
    struct save_slot slot;

    struct score_table table;
    struct score score; /* of a game that has ended */
    int place;          /* in the table, or 0 */
};

/* Sets up the saved game if there is one and it is wanted, or else a new one. */
void play_begin(struct play *play, bool resume);

/* Saves at the first tick, at each new level and at each loss. */
void play_tick(struct play *play, const struct input inputs[PLAYERS_MAX]);

/* See save_write for `present`. */
void play_save(struct play *play, bool present);

/* After the last tick: enters the score under this name and date, and drops the save. */
void play_finish(struct play *play, struct score signature);

#endif
