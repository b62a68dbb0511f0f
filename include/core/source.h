/* A file's bytes, its lines, and what can be wrong with it. */
#ifndef CORE_SOURCE_H
#define CORE_SOURCE_H

#include "core/arena.h"

#include <stdbool.h>

enum { SOURCE_MAX_BYTES = 4 << 20 };

struct source {
    const char *name;
    const char *bytes; /* not terminated */
    size_t size;
    bool is_piped; /* and not a file that someone can open and mend */
};

/* Lines and columns count from 1. */
struct finding {
    int line, column;
    bool is_warning;
    const char *message;
};

enum { FINDINGS_MAX = 100 };

/* All that is wrong with a file, for its author. Starts as {.arena = ...}. */
struct findings {
    struct arena *arena;
    struct finding items[FINDINGS_MAX];
    int count, mistakes; /* the first is of those that there was room for */
};

/* Starts as {0}. */
struct problem {
    int line, column;
    int error_number; /* errno, if the file could not be read */
    char message[480];
    bool is_other_kind; /* the file has none of what this reader looks for */
    /* If this is set, readers go on past a mistake wherever they safely can. They may then return
     * true for a bad file, so go by the findings. */
    struct findings *findings;
};

/* Returns false, so that a reader can end with `return problem_at(...)`. */
bool problem_at(struct problem *problem, int line, int column, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

/* Whether to look for more mistakes after the one that has just been met. */
static inline bool problem_goes_on(const struct problem *problem)
{
    return problem->findings && problem->findings->count < FINDINGS_MAX;
}

static inline int mistakes_found(const struct problem *problem)
{
    return problem->findings ? problem->findings->mistakes : 0;
}

/* Notes what is allowed, but will disappoint. Only an author who asks for findings sees it. */
void problem_warn(struct problem *problem, int line, int column, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

/* Steps through lines that end in LF, CRLF or CR. */
struct lines {
    const char *start, *end; /* the current line, without its ending */
    int number;
    const char *rest, *limit;
};

/* Skips a byte-order mark. Refuses UTF-16 and other data that is not text. */
bool lines_open(struct lines *lines, const struct source *source, struct problem *problem);
bool lines_next(struct lines *lines);

/* Every file under levels/, sorted, with names such as "breakout/01-wall.txt". */
extern const struct source builtin_sources[];
extern const int builtin_source_count;

#endif
