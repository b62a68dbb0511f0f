/* The tables that everyone on a machine sees, with one row for each person.
 *
 * A kiosk keeps them in its own store. Logins have them if the administrator has made a folder that
 * all may write to: each keeps one file there, and a row's name is that of the file's owner. */
#ifndef STORAGE_COMMON_H
#define STORAGE_COMMON_H

#include "storage/visitor.h"

/* One of the two is set, or else there are no such tables. */
struct common_tables {
    struct visitor *visitor;
    const char *folder;
};

/* `folder` may be NULL. */
struct common_tables common_tables_in(const char *folder);

/* The id that this person's row has, or would have if they chose a name. */
int64_t common_row_id(const struct common_tables *tables);

struct score_table common_load(const struct common_tables *tables, const char *table_name);

/* Returns whether it is safe on disk. A visitor who has no name enters nothing. */
bool common_enter(const struct common_tables *tables, const char *table_name, struct score score);

#endif
