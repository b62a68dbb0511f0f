/* A game's state through time.
 *
 * Ticks whose records are final are settled, and the state rests at the last of them. Saves,
 * scores, the bell and the end of the game come from there alone. Because a game can be copied, the
 * timeline can also run it ahead on guessed records and take that back, or go back a few seconds.
 * A screensaver cannot be copied, and can only be settled. */
#ifndef MATCH_TIMELINE_H
#define MATCH_TIMELINE_H

#include "games/game.h"

enum {
    REWIND_TICKS = 3 * TICKS_PER_SECOND, /* how far back it can always go */
    CHECKPOINTS = 2,
};

/* What every seat does in one tick. */
struct record {
    int64_t tick; /* from 0 */
    struct input inputs[PLAYERS_MAX];
};

struct timeline {
    const struct game *game;
    void *state;
    struct arena *memory;      /* the state's */
    int64_t tick;              /* the next to be settled */
    struct game_status status; /* of the settled state */

    /* The state at the last two multiples of REWIND_TICKS, and the records since the older one. */
    char *checkpoints[CHECKPOINTS];
    int64_t oldest_tick;
    struct input history[CHECKPOINTS * REWIND_TICKS][PLAYERS_MAX];
    char *settled; /* the state, while it is run ahead */
};

/* Takes its memory from the arena. False if setup->resume is damaged. */
bool timeline_start(struct timeline *timeline, struct arena *arena, const struct game *game,
                    const struct game_setup *setup, struct problem *problem);

/* Runs a tick for good. A record for an earlier tick rewinds to there first. */
void timeline_settle(struct timeline *timeline, const struct record *record);

/* Goes back to just before a tick, or as near to it as can be. */
void timeline_rewind(struct timeline *timeline, int64_t tick);

/* Runs the state ahead on these records, but stops short of a tick that loses something or ends a
 * level: a guess must never show that. Returns the ticks run. Call timeline_take_back before
 * anything else but drawing. */
int timeline_run_ahead(struct timeline *timeline, const struct record guesses[], int count);
void timeline_take_back(struct timeline *timeline);

#endif
