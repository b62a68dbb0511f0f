/* Text that grows as it is written. */
#ifndef CORE_WRITER_H
#define CORE_WRITER_H

#include "core/arena.h"
#include "core/source.h"

/* Starts as {.arena = ...}. */
struct writer {
    struct arena *arena;
    char *text; /* terminated, once anything has been written */
    size_t size, capacity;
};

void writer_add(struct writer *writer, const char *bytes, size_t size);
void writer_printf(struct writer *writer, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* What has been written, as a file to read back. */
struct source writer_source(const struct writer *writer, const char *name);

#endif
