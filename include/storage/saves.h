/* Saved games: one for each game and level set.
 *
 * A save names the process that is playing it. Only that one goes on writing it, so a process on a
 * dead connection cannot undo what has been played since. */
#ifndef STORAGE_SAVES_H
#define STORAGE_SAVES_H

#include "match/match.h"
#include "storage/store.h"

struct save_slot {
    struct store *store;
    const struct game *game;
    const char *file;
    int own_mark;
    int seen_mark; /* in the file when this process last read or wrote it; 0 for no file */
};

/* `set_id` is empty for the built-in levels. `mark` is positive and differs between processes. */
struct save_slot save_slot(struct arena *arena, struct store *store, const struct game *game,
                           const char *set_id, int players, int mark);

/* Starts the saved game, and returns whether there is one. */
bool save_load(struct save_slot *slot, struct arena *arena, struct match *match,
               const struct spec *fresh);

/* A player who is `present` may also take over a save that has a lower score. */
void save_write(struct save_slot *slot, const struct game_setup *setup, void *state, bool present);

void save_discard(struct save_slot *slot);

#endif
