/* What the player should know about their files, without being stopped from playing. */
#ifndef STORAGE_NOTICES_H
#define STORAGE_NOTICES_H

#include "core/arena.h"

#include <stdbool.h>

enum { NOTICES_MAX = 16 };

struct notice {
    const char *brief;  /* for the screen */
    const char *detail; /* for the shell afterwards, or NULL */
    bool seen;
};

/* Starts as {.arena = ...}. */
struct notices {
    struct arena *arena;
    struct notice items[NOTICES_MAX];
    int count;
};

/* Copies both texts. The same notice is kept only once. */
void notices_add(struct notices *notices, const char *brief, const char *detail);

/* Adds a message that begins with a file's path, and returns a form of it to show at once. */
const char *notices_add_seen(struct notices *notices, const char *detail);

/* The oldest that has not been seen, which now counts as seen; or NULL. */
const char *notices_take(struct notices *notices);

/* Prints the details, and whatever the screen has not shown. */
void notices_print(const struct notices *notices);

#endif
