/* The files that the program keeps: documents between a `format:` line and an `end:` line.
 *
 * A write replaces a file whole or not at all. A damaged file is set aside, and one in a newer
 * format is never touched. Every failure becomes a notice. */
#ifndef STORAGE_STORE_H
#define STORAGE_STORE_H

#include "core/document.h"
#include "core/writer.h"
#include "storage/notices.h"

enum { STORE_FORMAT = 1 };

struct store {
    const char *folder; /* NULL with no home */
    struct notices *notices;
    int lock, lock_depth;
    bool lock_is_stuck; /* another process has held it for seconds, so this one goes on without */
};

enum stored {
    STORED_NOTHING, /* or something damaged, which has been set aside */
    STORED_GOOD,
    STORED_OUT_OF_REACH, /* leave the file alone */
};

/* Is given the entries between `format:` and `end:`. */
typedef bool store_reader(void *result, struct arena *arena, struct section body,
                          struct problem *problem);

void store_init(struct store *store, struct arena *arena, struct notices *notices);

/* Makes the folder. Returns whether anything can be kept there. */
bool store_prepare(struct store *store);

/* Keeps other processes out, from a read to the write that depends on it. These nest. */
void store_lock(struct store *store);
void store_unlock(struct store *store);

enum stored store_read(struct store *store, struct arena *arena, const char *name,
                       store_reader *reader, void *result);
bool store_write(struct store *store, const char *name, const struct writer *body);
bool store_has(const struct store *store, const char *name);
void store_remove(struct store *store, const char *name);

#endif
