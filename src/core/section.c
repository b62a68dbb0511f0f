/* Finds and checks the entries that document.c has read. */
#include "core/document.h"

#include "core/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* How much of a user's text a message quotes, in columns. */
enum { QUOTE_COLUMNS = 24 };

const char *const no_or_yes[] = {"no", "yes", NULL};

static struct section take(struct section *rest, int count)
{
    const struct section taken = {rest->entries, count};
    *rest = (struct section){rest->entries + count, rest->count - count};
    return taken;
}

struct section section_head(struct section *rest, const char *key)
{
    const struct entry *found = section_find(*rest, key);
    return take(rest, found ? (int)(found - rest->entries) : rest->count);
}

bool section_next(struct section *rest, const char *key, struct section *part)
{
    if (rest->count == 0)
        return false;
    *part = take(rest, 1);
    part->count += section_head(rest, key).count;
    return true;
}

static int first_line(struct section section)
{
    return section.count ? section.entries[0].line : 1;
}

bool section_opens_with(struct section section, const char *key, struct problem *problem)
{
    return (section.count && strcmp(section.entries[0].key, key) == 0) ||
           problem_at(problem, first_line(section), 1, "expected '%s:' first", key);
}

/* The marks after the key's name in the list, or NULL if it is not there. */
static const char *marks_of(const char *key, const char *const keys[])
{
    for (; *keys; keys++) {
        const size_t length = strcspn(*keys, "|*");
        if (strncmp(key, *keys, length) == 0 && key[length] == '\0')
            return *keys + length;
    }
    return NULL;
}

const char *words_listed(char list[WORD_LIST_BYTES], const char *const words[])
{
    *list = '\0';
    for (int i = 0; words[i]; i++) {
        const size_t used = strlen(list);
        const char *separator = words[i + 1] ? ", " : " or ";
        snprintf(list + used, WORD_LIST_BYTES - used, "%s%.*s", i ? separator : "",
                 (int)strcspn(words[i], "|*/"), words[i]);
    }
    return list;
}

static bool refuse_key(const struct entry *entry, const char *const keys[],
                       const struct key_place elsewhere[], struct problem *problem)
{
    for (; elsewhere && elsewhere->where; elsewhere++)
        if (marks_of(entry->key, elsewhere->keys))
            return problem_at(problem, entry->line, 1, "'%s:' belongs %s", entry->key,
                              elsewhere->where);
    return problem_at(problem, entry->line, 1, "unknown key '%.*s'; expected %s", QUOTE_COLUMNS,
                      entry->key, words_listed((char[WORD_LIST_BYTES]){0}, keys));
}

static bool allow_entry(struct section section, const struct entry *entry, const char *marks,
                        struct problem *problem)
{
    if (entry->row_count && !strchr(marks, '|'))
        return problem_at(problem, entry->rows[0].line, 1, "'%s:' takes no picture", entry->key);
    if (!strchr(marks, '*') && section_find(section, entry->key) != entry)
        return problem_at(problem, entry->line, 1, "'%s:' is already given on line %d", entry->key,
                          section_find(section, entry->key)->line);
    return true;
}

bool section_allow_here(struct section section, const char *const keys[],
                        const struct key_place elsewhere[], struct problem *problem)
{
    for (int i = 0; i < section.count; i++) {
        const struct entry *entry = &section.entries[i];
        const char *marks = marks_of(entry->key, keys);
        /* A reader never asks for a key that it does not know, so it is safe to go on past one. */
        if (marks ? !allow_entry(section, entry, marks, problem)
                  : !refuse_key(entry, keys, elsewhere, problem) && !problem_goes_on(problem))
            return false;
    }
    return true;
}

bool section_allow(struct section section, const char *const keys[], struct problem *problem)
{
    return section_allow_here(section, keys, NULL, problem);
}

const struct entry *section_find(struct section section, const char *key)
{
    for (int i = 0; i < section.count; i++)
        if (strcmp(section.entries[i].key, key) == 0)
            return &section.entries[i];
    return NULL;
}

const struct entry *section_need(struct section section, const char *key, struct problem *problem)
{
    const struct entry *entry = section_find(section, key);
    if (!entry)
        problem_at(problem, first_line(section), 1, "'%s:' is missing", key);
    return entry;
}

const char *section_text(struct section section, const char *key, const char *if_missing)
{
    const struct entry *entry = section_find(section, key);
    return entry ? entry->value : if_missing;
}

bool section_number(struct section section, const char *key, int low, int high, int *number,
                    struct problem *problem)
{
    const struct entry *entry = section_find(section, key);
    int read = 0;
    if (entry && !entry_numbers(entry, low, high, &read, 1, problem))
        return problem_goes_on(problem);
    *number = entry ? read : *number;
    return true;
}

bool section_need_number(struct section section, const char *key, int low, int high, int *number,
                         struct problem *problem)
{
    const struct entry *entry = section_need(section, key, problem);
    return entry && entry_numbers(entry, low, high, number, 1, problem);
}

bool section_choice(struct section section, const char *key, const char *const choices[],
                    int *choice, struct problem *problem)
{
    const struct entry *entry = section_find(section, key);
    if (!entry)
        return true;
    const int found = text_choice(entry->value, choices);
    if (found < 0) {
        problem_at(problem, entry->line, entry->column, "'%s:' cannot be '%.*s'; expected %s", key,
                   text_fit(entry->value, QUOTE_COLUMNS), entry->value,
                   words_listed((char[WORD_LIST_BYTES]){0}, choices));
        return problem_goes_on(problem);
    }
    *choice = found;
    return true;
}

bool entry_numbers(const struct entry *entry, int low, int high, int numbers[], int count,
                   struct problem *problem)
{
    const char *at = entry->value;
    int found = 0;
    for (char *end; found < count; at = end + strspn(end, " ")) {
        const long long number = strtoll(at, &end, 10);
        if (end == at || (*end && *end != ' ') || number < low || number > high)
            break;
        numbers[found++] = (int)number;
    }
    return (found == count && !*at) ||
           problem_at(problem, entry->line, entry->column + (int)(at - entry->value),
                      "'%s:' takes %d whole number%s from %d to %d, not '%.*s'", entry->key, count,
                      count == 1 ? "" : "s", low, high, text_fit(entry->value, QUOTE_COLUMNS),
                      entry->value);
}
