/* One sitting at one game: starting it, ticking it, and keeping its save and its score. */
#ifndef UI_PLAY_H
#define UI_PLAY_H

#include "storage/content.h"
#include "storage/saves.h"
#include "storage/scores.h"

#include <time.h>

/* Who is playing. The application keeps this up to date. */
struct attendance {
    const char *name;
    time_t calendar;
    bool present; /* a key has come lately, so the connection is alive */
    int mark;     /* this process's, for saves */
};

struct play {
    /* Set before play_begin. */
    const struct game *game;
    struct game_setup fresh; /* of a new game; a resumed one has its own level and difficulty */
    struct arena *arena;
    struct store *store;
    const struct attendance *player;
    struct save_slot slot;
    bool demo, saved, ranked;

    struct game_setup setup;
    void *state;
    struct game_status status;
    bool started, finished;
    int level_ticks; /* since the level began */

    bool declined;         /* a saved game was on offer, and this is a new one in its place */
    struct score given_up; /* that game's, which enters the table when its save is replaced */

    struct score_table table;
    struct score score; /* of a game that has finished */
    int place;          /* in the table, or 0 */
};

/* Sets up the saved game if there is one, or else a new one. */
void play_begin(struct play *play);

/* Puts a new game in place of the saved one, which lasts until the new one's first tick. */
void play_decline_save(struct play *play);

/* Saves at the first tick, at each new level and at each loss. */
void play_tick(struct play *play, const struct input inputs[PLAYERS_MAX]);

void play_save(struct play *play);

/* Enters the score in the table and, once it is safe there, drops the save. */
void play_finish(struct play *play);

/* Keeps what can be kept of an unfinished game: its save, or else its score. */
void play_leave(struct play *play);

#endif
