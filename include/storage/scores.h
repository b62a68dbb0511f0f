/* Top tens. A table goes by a name, such as its game's.
 *
 * A score is first put in a file of its own, which needs no lock, and moves to the table's file
 * when that can be written. Until then it counts just the same. A table has one score for each
 * game that was played: the highest that was entered under the game's id. */
#ifndef STORAGE_SCORES_H
#define STORAGE_SCORES_H

#include "match/daily.h"
#include "storage/store.h"

enum { NAME_COLUMNS = 12 };
enum { SCORES_KEPT = 10, NAME_BYTES = 8 * NAME_COLUMNS + 1 };

enum { SCORE_LINE_COLUMNS = 47 };

struct score {
    int points;
    char name[NAME_BYTES];
    char date[DATE_BYTES];
    enum difficulty difficulty;
    int64_t id; /* of the game; 0 in a table of format 1 */
};

struct score_table {
    struct score scores[SCORES_KEPT]; /* best first; zeroed past the count */
    int count;
};

#define DAILY_PREFIX "daily-"

struct table_name {
    char text[32];
};

/* Each day has a table, which is removed a few days later. */
struct table_name daily_table(int day);

/* Whether both are days' tables, and the first is the older. */
bool table_is_of_earlier_day(const char *name, const char *than);

/* Makes the name printable, and cuts it to NAME_COLUMNS. */
void name_clean(char clean[NAME_BYTES], const char *name);

/* A score's entries, which a saved game has too. */
void score_write(const struct score *score, struct writer *writer);
bool score_read(struct section section, struct score *score, struct problem *problem);

/* For the store, and for the fuzzer. */
store_reader scores_read_table;

struct score_table scores_load(struct store *store, const char *table_name);

/* Below any equal score, which was there first. It replaces the same game's, unless that is higher.
 */
void scores_insert(struct score_table *table, const struct score *score);

/* From 1, or 0 if that game has none. */
int scores_place(const struct score_table *table, int64_t id);

/* These return whether the score is safe on disk. The second turns a file that has it into it. */
bool scores_enter(struct store *store, const char *table_name, const struct score *score);
bool scores_enter_file(struct store *store, const char *table_name, const char *name);

/* Moves the scores that have been entered to the table's file, if that can be done now. */
void scores_collect(struct store *store, const char *table_name);

/* Takes out the rows of a name, in either case. Returns how many, or -1 if the table cannot be
 * written now. */
int scores_remove(struct store *store, const char *table_name, const char *name);

/* One line of a table, of SCORE_LINE_COLUMNS at most. */
const char *score_line(struct arena *arena, const struct score_table *table, int index);

#endif
