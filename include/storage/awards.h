/* What one run adds to the player's progress. */
#ifndef STORAGE_AWARDS_H
#define STORAGE_AWARDS_H

#include "match/match.h"
#include "storage/content.h"
#include "storage/progress.h"

/* Starts with its first two members set. */
struct awards {
    struct progress *progress;
    const struct playlist *playlist;

    int best_before; /* this run: the set's best score, or the day's */
    int medals_won;  /* that the player did not have */
    struct clearance latest;
    unsigned latest_medals, latest_new_medals;
};

void awards_begin(struct awards *awards, const struct game *game);

/* Opens the levels from the first one of the run to the one in play, and gives medals for the one
 * that was last cleared. A set has a best score, from its first level. */
void awards_note_levels(struct awards *awards, const struct match *match);

/* Notes a daily game as it stands, and returns whether it is the day's first. */
bool awards_note_daily(struct awards *awards, const struct match *match, int64_t game_id,
                       time_t now);

#endif
