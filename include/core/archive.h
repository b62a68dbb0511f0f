/* Writes a game's numbers to its save and reads them back, from one description for both ways:
 *
 *     ARCHIVE(archive, "ball", i, FIELD(ball->x, 0, WIDTH), FIELD(ball->held, false, true));
 *
 * That is the line "ball: 40 1". A key that a save lacks leaves its fields as they are, so a save
 * from before the key was added still opens. */
#ifndef CORE_ARCHIVE_H
#define CORE_ARCHIVE_H

#include "core/document.h"
#include "core/rng.h"

enum { FIELDS_MAX = 24 };

/* Set `writer` to write; or `board` and `problem` to read. */
struct archive {
    struct writer *writer;
    struct section board;
    struct problem *problem;
    bool failed; /* the problem is the first that was met */
};

/* An int, an enum, a fixed, an angle, a bool or a uint8_t, and the range that may be read. */
struct field {
    void *place;
    size_t size;
    int low, high;
};

#define FIELD(variable, low, high)                                                                 \
    {                                                                                              \
        &(variable), sizeof(variable), (low), (high)                                               \
    }

/* `index` picks among the lines that have the key, when reading. Returns whether there is one. */
#define ARCHIVE(archive, key, index, ...)                                                          \
    archive_fields(archive, key, index, (const struct field[]){__VA_ARGS__},                       \
                   COUNT_OF(((const struct field[]){__VA_ARGS__})))

bool archive_fields(struct archive *archive, const char *key, int index,
                    const struct field fields[], int count);
void archive_rng(struct archive *archive, const char *key, struct rng *rng);

/* How many lines to read with this key. More than `most` is a problem. */
int archive_count(struct archive *archive, const char *key, int most);

#endif
