/* Memory that is freed all at once, so that a game or a parsed file needs no clean-up code.
 * Allocation never fails: with no memory left the program aborts, which restores the terminal. */
#ifndef CORE_ARENA_H
#define CORE_ARENA_H

#include <stddef.h>

/* Starts as {0}. */
struct arena {
    struct arena_block *newest;
};

#define ARENA_NEW(arena, type, count) ((type *)arena_alloc(arena, (size_t)(count), sizeof(type)))

/* Zeroed memory for `count` items. */
void *arena_alloc(struct arena *arena, size_t count, size_t item_size);

/* Room for one more item in an array that only this function has allocated, starting from NULL. */
void *arena_grow(struct arena *arena, void *items, int count, size_t item_size);

/* An arena that can be cleared on its own, and is freed when its parent is cleared. */
struct arena *arena_child(struct arena *parent);

char *arena_printf(struct arena *arena, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* What an arena's blocks hold, without its children's. Restoring puts it back in the same places,
 * so pointers stay good. Nothing may have been allocated in between. */
size_t arena_size(const struct arena *arena);
void arena_save(const struct arena *arena, char *snapshot);
void arena_restore(struct arena *arena, const char *snapshot);

/* Frees everything. The arena can be used again. */
void arena_clear(struct arena *arena);

#endif
