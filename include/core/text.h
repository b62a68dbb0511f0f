/* Text from outside, made safe to show. All text in the program is UTF-8, in any locale. */
#ifndef CORE_TEXT_H
#define CORE_TEXT_H

#include "core/arena.h"
#include "core/cell.h"

#include <stdbool.h>
#include <stddef.h>

/* Call once at start-up. */
void text_init(void);

/* Whether the user's locale, and so their terminal, can show more than ASCII. */
bool text_locale_is_utf8(void);

/* Reads one character, with its accent, from *cursor up to `end`, and returns its width in
 * columns, or 0 at the end. A control character or a byte that is not UTF-8 reads as '?'. */
int text_next(const char **cursor, const char *end, struct cell *cell);

/* Writes the printable form of `size` bytes and a terminator to `out`, which needs size + 1 bytes.
 * Returns its length. */
size_t text_clean_into(char *out, const char *bytes, size_t size);
char *text_clean(struct arena *arena, const char *bytes, size_t size);

int text_width(const char *text);

/* How many bytes of the text fit in `columns`, for use with "%.*s". */
int text_fit(const char *text, int columns);

/* True if the whole text is a decimal number from low to high. */
bool text_to_number(const char *text, long long low, long long high, long long *number);

/* The place of an ASCII character in a list of them, or -1. */
int text_index(const char *characters, int character);

/* The index of a word in a NULL-ended list, in either letter case, or -1. A choice may have
 * several spellings, as in "grey/gray". */
int text_choice(const char *word, const char *const choices[]);

#endif
