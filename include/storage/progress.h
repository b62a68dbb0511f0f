/* What a player has achieved: levels reached, medals, best scores of sets, and daily games.
 *
 * Achievements only ever improve, so any two copies can be merged, in any order. A process merges
 * the file into its own copy before it writes. If another has the lock, it leaves its copy beside
 * the file, where that counts just the same until it is merged in. */
#ifndef STORAGE_PROGRESS_H
#define STORAGE_PROGRESS_H

#include "match/daily.h"
#include "storage/store.h"

enum medal { MEDAL_CLEARED, MEDAL_FLAWLESS, MEDAL_UNDER_PAR, MEDALS };

enum { ACHIEVEMENTS_MAX = 15000, KEY_BYTES = 64 };

struct achievement_key {
    char text[KEY_BYTES];
};

/* For a level, that it exists at all means that the level has been reached. */
struct achievement {
    const char *key;
    const char *title; /* for people; perhaps empty */
    unsigned medals;   /* a bit for each */
    int score;
    int milliseconds;   /* the best time, or 0 */
    int levels_cleared; /* in a daily game */
    /* Of the one game that counts, if only the first does; otherwise 0. */
    int64_t game_id, begun_at;
};

/* Starts with its first two members set. */
struct progress {
    struct store *store;
    struct arena *arena;
    struct achievement *items; /* in the order of their keys */
    int count;
    bool has_news; /* that are not on disk yet */
};

struct achievement_key level_key(const struct game *game, const struct level *level);
struct achievement_key set_key(const struct game *game, const char *name);
struct achievement_key daily_key(int day);

/* Takes in what is on disk. */
void progress_load(struct progress *progress);

/* Writes any news. If that fails, they are kept for the next time. */
void progress_save(struct progress *progress);

/* Its key is NULL, and the rest zero, if there is none. */
struct achievement progress_find(const struct progress *progress, struct achievement_key key);

/* Keeps the better of the two in each respect. Copies the texts. */
void progress_note(struct progress *progress, struct achievement achievement);

/* Days in a row with a daily game, up to this one or the one before. */
int progress_streak(const struct progress *progress, int today);

struct set_progress {
    int cleared, medals;
};

struct set_progress progress_in_set(const struct progress *progress, const struct game *game,
                                    const struct level_set *set);

/* Whether the map lets the player start there. `index` counts from 0. */
bool progress_opens(const struct progress *progress, const struct game *game,
                    const struct level_set *set, int index);

static inline int medal_count(unsigned medals)
{
    int count = 0;
    for (int medal = 0; medal < MEDALS; medal++)
        count += (int)(medals >> medal & 1);
    return count;
}

/* For the store, and for the fuzzer. */
store_reader progress_read;

#endif
