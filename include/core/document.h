/* The one text format, for levels, sprites, settings, scores and saved games:
 *
 *     # a comment
 *     level: A title
 *     bricks:
 *     |  picture rows start with a bar,
 *     |  and belong to the key above them
 *
 * Blank lines, indentation, trailing spaces and the letter case of keys make no difference,
 * and "colour" in a key reads as "color". */
#ifndef CORE_DOCUMENT_H
#define CORE_DOCUMENT_H

#include "core/arena.h"
#include "core/fixed.h"
#include "core/source.h"
#include "core/writer.h"

enum { VALUE_BYTES_MAX = 1000 }; /* the rest of a longer value is left out */

struct row {
    const char *text; /* printable, without the bar */
    int length;       /* in bytes */
    int line, column; /* of text[0] */
};

struct entry {
    const char *key;   /* lower case */
    const char *value; /* printable, perhaps empty */
    int line, column;  /* of the value */
    const struct row *rows;
    int row_count;
};

/* A run of entries: a whole file, or one level of it. */
struct section {
    const struct entry *entries;
    int count;
};

bool document_read(struct arena *arena, const struct source *source, struct section *document,
                   struct problem *problem);

/* The first entry alone, without its picture. It is empty if the file begins with anything else. */
struct section document_opening(struct arena *arena, const struct source *source);

/* The entries that can be made out in a file that has bad lines. */
struct section document_remains(struct arena *arena, const struct source *source);

/* Takes from *rest its first entry and all that follow, up to the next one with the given key.
 * Returns false once *rest is empty. */
bool section_next(struct section *rest, const char *key, struct section *part);

/* Takes from *rest whatever stands before the first entry with the given key. */
struct section section_head(struct section *rest, const char *key);

/* Fails unless the section's first entry has this key. */
bool section_opens_with(struct section section, const char *key, struct problem *problem);

/* Refuses keys that are not in the NULL-ended list, repeated keys and stray pictures. In the list,
 * "key|" takes a picture, "key*" may repeat, and "key|*" does both. */
bool section_allow(struct section section, const char *const keys[], struct problem *problem);

/* Keys that a file may have, but in another part of it. */
struct key_place {
    const char *where; /* ends "'KEY:' belongs ..."; NULL after the last */
    const char *const *keys;
};

/* As section_allow, and says where a key belongs if it is in the wrong place. */
bool section_allow_here(struct section section, const char *const keys[],
                        const struct key_place elsewhere[], struct problem *problem);

enum { WORD_LIST_BYTES = 400 };

/* Returns `list`, as "a, b or c", for a message about what was expected. */
const char *words_listed(char list[WORD_LIST_BYTES], const char *const words[]);

/* The first entry with this key, or NULL. */
const struct entry *section_find(struct section section, const char *key);

/* The same, but a missing key is a problem. */
const struct entry *section_need(struct section section, const char *key, struct problem *problem);

const char *section_text(struct section section, const char *key, const char *if_missing);

/* These leave the result as it is when the key is missing. */
bool section_number(struct section section, const char *key, int low, int high, int *number,
                    struct problem *problem);
bool section_choice(struct section section, const char *key, const char *const choices[],
                    int *choice, struct problem *problem);

/* The choices for a key that is false or true. */
extern const char *const no_or_yes[];

/* As section_number, but a missing key is a problem. */
bool section_need_number(struct section section, const char *key, int low, int high, int *number,
                         struct problem *problem);

/* Exactly `count` numbers with spaces between them. */
bool entry_numbers(const struct entry *entry, int low, int high, int numbers[], int count,
                   struct problem *problem);

/* Fails unless the entry has a picture within this many columns and rows. */
bool entry_picture_fits(const struct entry *entry, int columns, int rows, struct problem *problem);

/* Fails at the first character of the picture that is neither a space nor one of `glyphs`. */
bool entry_picture_uses(const struct entry *entry, const char *glyphs, struct problem *problem);

/* The byte at a place in an ASCII picture; a space anywhere outside it. */
char entry_glyph(const struct entry *entry, int x, int y);

/* As problem_at, for a place in an ASCII picture. Its row must exist. */
bool problem_in_picture(struct problem *problem, const struct entry *entry, struct point place,
                        const char *message);

/* Writes an entry and its picture. `glyphs` holds the rows one after another. */
void picture_write(struct writer *writer, const char *key, const char *glyphs, int columns,
                   int rows);

#endif
