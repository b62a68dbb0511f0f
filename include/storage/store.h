/* The files that the program keeps: documents between a `format:` line and an `end:` line.
 *
 * A write replaces a file whole or not at all, so reading needs no lock. A damaged file is set
 * aside. One that cannot be read, or is in a newer format, is never touched. Every failure becomes
 * a notice, and nothing here waits for longer than a frame for another process. */
#ifndef STORAGE_STORE_H
#define STORAGE_STORE_H

#include "core/document.h"
#include "core/rng.h"
#include "storage/files.h"
#include "storage/notices.h"

enum { STORE_FORMAT = 2 };

struct store {
    const char *folder; /* NULL with no home */
    struct notices *notices;
    struct rng ids;
    int entries; /* how many scores this process has entered */
    int lock;
    bool lock_was_busy; /* the last time, so it is not waited for again */
    bool is_tidy;
    bool failed_to_read;
};

enum stored {
    STORED_NOTHING, /* or something damaged, which has been set aside */
    STORED_GOOD,
    STORED_OUT_OF_REACH, /* leave the file alone */
};

/* Is given the entries between `format:` and `end:`. */
typedef bool store_reader(void *result, struct arena *arena, struct section body,
                          struct problem *problem);

void store_init(struct store *store, struct arena *arena, struct notices *notices,
                uint64_t entropy);

/* The same for a folder in that one. */
struct store store_within(struct arena *arena, struct store *outer, const char *name);

/* Makes the folder. Returns whether anything can be kept there. */
bool store_prepare(struct store *store);

/* A positive number that no other process will come up with. */
int64_t store_new_id(struct store *store);

/* Reads such a number, or leaves it as it is if the key is missing. */
bool section_id(struct section section, const char *key, int64_t *id, struct problem *problem);

enum store_lock { LOCK_TABLES, LOCK_SAVES, LOCK_PROGRESS };

/* Keeps other processes out, from a read to the write that depends on it. Returns false if another
 * has the lock. Either way, call store_unlock before taking the next. */
bool store_lock(struct store *store, enum store_lock which);
void store_unlock(struct store *store);

enum stored store_read(struct store *store, struct arena *arena, const char *name,
                       store_reader *reader, void *result);

/* The same, but the reader is also given what can be made out of a damaged file. */
enum stored store_salvage(struct store *store, struct arena *arena, const char *name,
                          store_reader *reader, void *result);

bool store_write(struct store *store, const char *name, const struct writer *body);

/* Writes a file only if there is none, even against another process that tries the same. */
bool store_create(struct store *store, const char *name, const struct writer *body);

/* A write in two steps, of which only the first is slow. The second puts the draft in the file's
 * place, or else throws it away. */
bool store_draft(struct store *store, const char *name, const struct writer *body);
bool store_commit(struct store *store, const char *name, bool wanted);

bool store_has(const struct store *store, const char *name);
bool store_rename(struct store *store, const char *name, const char *new_name);
void store_remove(struct store *store, const char *name);

/* Of files and folders. */
int store_count(const struct store *store);

/* The names that match a pattern of the shell's kind, in order. */
struct listing store_list(const struct store *store, struct arena *arena, const char *pattern);

#endif
