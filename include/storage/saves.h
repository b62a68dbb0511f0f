/* Saved games: one slot for each game, level set and chosen first level.
 *
 * A game has an id, and it lives for as long as a slot holds that id. Each write gives the save a
 * new revision, and a process writes only over the revision that it knows. So one that has fallen
 * behind can neither undo later play nor bring back a game that is over. */
#ifndef STORAGE_SAVES_H
#define STORAGE_SAVES_H

#include "match/match.h"
#include "storage/content.h"
#include "storage/scores.h"

struct save_slot {
    struct store *store;
    const struct game *game;
    const char *file;
    const char *siblings; /* a pattern for the saves of sets with the same name; or NULL */
    const char *source;   /* stands for the set's path */
};

/* What a save says of itself. */
struct save_header {
    struct score score; /* as it stands, with the game's id */
    int64_t revision;   /* 0 for a game that has never been written */
    bool ranked;
};

/* What the slot holds, for a game that this process has. */
enum standing {
    SAVE_OURS,      /* the game as we know it; or nothing, if it has never been written */
    SAVE_OVERTAKEN, /* the same game, played on elsewhere */
    SAVE_GONE,      /* another game, or none */
    SAVE_UNKNOWN,   /* it cannot be read or written */
};

/* `playlist` may be NULL for the built-in levels. */
struct save_slot save_slot(struct arena *arena, struct store *store, const struct game *game,
                           const struct playlist *playlist, int players);

/* Starts the saved game, and returns whether there is one. */
bool save_load(const struct save_slot *slot, struct arena *arena, struct match *match,
               const struct spec *fresh, struct save_header *header);

/* For the store, and for the fuzzer. */
store_reader save_read_header;

/* False if the slot is empty or cannot be read. */
bool save_peek(const struct save_slot *slot, struct save_header *header);

/* For these, a player who is `present` also counts as owning their game if its save has a lower
 * score. The last empties the slot if it is ours, and enters the score in it in the same step. */
enum standing save_standing(const struct save_slot *slot, const struct save_header *own,
                            bool present);
enum standing save_write(const struct save_slot *slot, struct save_header *own,
                         const struct match *match, bool present);
enum standing save_retire(const struct save_slot *slot, const struct save_header *own,
                          bool present);

/* Removes the saves of earlier versions of the same level file, which cannot be offered again. */
void save_prune(const struct save_slot *slot);

#endif
