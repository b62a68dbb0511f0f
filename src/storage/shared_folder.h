/* The folder in which logins share their best scores. Anyone may have put anything there. */
#ifndef STORAGE_SHARED_FOLDER_H
#define STORAGE_SHARED_FOLDER_H

#include "storage/scores.h"

/* A row's id is its owner's user id plus 1. */
struct score_table shared_load(const char *folder, const char *table_name);

/* Raises this login's row. Returns whether the score, or a better one, is there. */
bool shared_enter(const char *folder, const char *table_name, const struct score *score);

/* A login's row in a table, from the text of their file. It has 0 points if there is none. */
struct score shared_score_in(const struct source *source, const char *table_name);

#endif
