/* The scorekeeper: keeps a match's save, its score and its medals, as far as its policy allows. */
#ifndef STORAGE_KEEPER_H
#define STORAGE_KEEPER_H

#include "storage/awards.h"
#include "storage/common.h"
#include "storage/saves.h"

#include <time.h>

/* Who is playing. The application keeps this up to date. */
struct player_facts {
    char name[NAME_BYTES];
    time_t calendar;
    bool present; /* a key has come lately, so the connection is alive */
};

struct ranking {
    struct score_table table;
    int place; /* of a finished game in it, or 0 */
};

struct keeper {
    /* Set by the caller. */
    struct store *store;
    const struct common_tables *common; /* or NULL */
    struct player_facts *player;
    struct arena *arena;
    struct policy policy;
    struct save_slot slot;
    struct spec fresh;    /* of a new game; a resumed one has its own level and difficulty */
    struct awards awards; /* a match that is to have none needs no progress there */

    struct save_header game; /* the one in the match */
    int64_t declined_id;     /* of a saved game that this new one is to replace; or 0 */
    bool started, finished;
    bool is_practice; /* a daily game, and not the day's first */
    bool is_kept;     /* the latest attempt to save it went well */

    struct ranking own, among_all;
    int best_before;   /* the score that this run is measured against; or 0 */
    struct score owed; /* is yet to be written, if it has an id */
};

/* The one that matters most: a visitor's own table means little beside the kiosk's. */
const struct ranking *keeper_ranking(const struct keeper *keeper);

/* Sets up the saved game if there is one, or else a new one. */
void keeper_offer(struct keeper *keeper, struct match *match);

/* Sets up a new game in place of the saved one, which lasts until the new one is started. */
void keeper_decline(struct keeper *keeper, struct match *match);

/* Call before the first tick. False if another process has changed what is on offer, which has
 * then been set up again. */
bool keeper_start(struct keeper *keeper, struct match *match);

void keeper_save(struct keeper *keeper, const struct match *match);

/* Call at the end of a pause. False if another process has gone on with the game, or ended it. */
bool keeper_may_go_on(struct keeper *keeper);

/* Ends the game for good, and enters its score. */
void keeper_finish(struct keeper *keeper, const struct match *match);

/* Gives that score another name, which the player then keeps. */
void keeper_sign(struct keeper *keeper, const char *name);

/* Keeps what can be kept of an unfinished game: its save, or else its score. */
void keeper_leave(struct keeper *keeper, const struct match *match);

#endif
