/* Each game's top ten. */
#ifndef STORAGE_SCORES_H
#define STORAGE_SCORES_H

#include "games/game.h"
#include "storage/store.h"

enum { NAME_COLUMNS = 12 };
enum { SCORES_KEPT = 10, NAME_BYTES = 8 * NAME_COLUMNS + 1, DATE_BYTES = sizeof "2000-01-31" };

enum { SCORE_LINE_COLUMNS = 47 };

struct score {
    int points;
    char name[NAME_BYTES];
    char date[DATE_BYTES];
    enum difficulty difficulty;
};

struct score_table {
    struct score scores[SCORES_KEPT]; /* best first; zeroed past the count */
    int count;
};

/* Makes the name printable, and cuts it to NAME_COLUMNS. */
void name_clean(char clean[NAME_BYTES], const char *name);

struct score_table scores_load(struct store *store, const struct game *game);

struct placed {
    int place;      /* from 1, or 0 for none */
    bool unwritten; /* it belongs in the file, and could not be put there */
};

/* Also gives the table as it now stands. */
struct placed scores_add(struct store *store, const struct game *game, const struct score *score,
                         struct score_table *table);

/* Gives a score that has been added a new name, in the file too. Returns its place, or 0. */
int scores_rename(struct store *store, const struct game *game, struct score *score,
                  const char *name, struct score_table *table);

/* One line of a table, of SCORE_LINE_COLUMNS at most. */
const char *score_line(struct arena *arena, const struct score_table *table, int index);

#endif
