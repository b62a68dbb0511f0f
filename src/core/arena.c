#include "core/arena.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Each allocation is a block of its own, so that sanitizers see an overrun. */
struct arena_block {
    struct arena_block *older;
    struct arena *child;
    size_t size;
    max_align_t memory[];
};

void *arena_alloc(struct arena *arena, size_t count, size_t item_size)
{
    if (count > SIZE_MAX / 2 / item_size)
        abort();
    struct arena_block *block = calloc(1, sizeof *block + count * item_size);
    if (!block)
        abort();
    block->size = count * item_size;
    block->older = arena->newest;
    arena->newest = block;
    return block->memory;
}

void *arena_grow(struct arena *arena, void *items, int count, size_t item_size)
{
    /* The capacity doubles, so the array is full just when its count is a power of two. */
    if (count & (count - 1))
        return items;
    void *larger = arena_alloc(arena, count ? 2 * (size_t)count : 1, item_size);
    if (count)
        memcpy(larger, items, (size_t)count * item_size);
    return larger;
}

struct arena *arena_child(struct arena *parent)
{
    struct arena *child = ARENA_NEW(parent, struct arena, 1);
    parent->newest->child = child;
    return child;
}

char *arena_printf(struct arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = arena_alloc(arena, size, 1);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

size_t arena_size(const struct arena *arena)
{
    size_t size = 0;
    for (const struct arena_block *block = arena->newest; block; block = block->older)
        size += block->size;
    return size;
}

void arena_save(const struct arena *arena, char *snapshot)
{
    for (const struct arena_block *block = arena->newest; block; block = block->older) {
        memcpy(snapshot, block->memory, block->size);
        snapshot += block->size;
    }
}

void arena_restore(struct arena *arena, const char *snapshot)
{
    for (struct arena_block *block = arena->newest; block; block = block->older) {
        memcpy(block->memory, snapshot, block->size);
        snapshot += block->size;
    }
}

/* A child's blocks are put at the head of the list, so that any depth is freed in one loop. */
void arena_clear(struct arena *arena)
{
    while (arena->newest) {
        struct arena_block *block = arena->newest;
        if (block->child && block->child->newest) {
            struct arena_block *inner = block->child->newest;
            block->child->newest = inner->older;
            inner->older = block;
            arena->newest = inner;
        } else {
            arena->newest = block->older;
            free(block);
        }
    }
}
