/* Reads the text format into entries. section.c and picture.c answer questions about them. */
#include "core/document.h"

#include "core/text.h"

#include <ctype.h>
#include <string.h>

struct reader {
    struct lines lines;
    struct entry *entries;
    struct row *rows;
    int entry_count, row_count;
    char *pool; /* the unused part of one buffer that holds all the cleaned text */
    struct problem *problem;
    bool is_lost; /* after a bad key, whose picture would seem to belong to the one before */
};

static bool is_blank(char byte)
{
    return byte == ' ' || byte == '\t';
}

static const char *skip_blanks(const char *at, const char *end)
{
    while (at < end && is_blank(*at))
        at++;
    return at;
}

static int column_of(const struct reader *reader, const char *at)
{
    const char *cursor = reader->lines.start;
    int column = 1;
    for (struct cell cell; text_next(&cursor, at, &cell);)
        column++;
    return column;
}

static bool fail_at(const struct reader *reader, const char *at, const char *message)
{
    return problem_at(reader->problem, reader->lines.number, column_of(reader, at), "%s", message);
}

/* Keeps the printable form of some text, with tabs as spaces and no spaces at the end. */
static char *keep(struct reader *reader, const char *start, const char *end)
{
    char *kept = reader->pool;
    size_t length = 0;
    for (const char *tab; (tab = memchr(start, '\t', (size_t)(end - start))); start = tab + 1) {
        length += text_clean_into(kept + length, start, (size_t)(tab - start));
        kept[length++] = ' ';
    }
    length += text_clean_into(kept + length, start, (size_t)(end - start));
    while (length > 0 && kept[length - 1] == ' ')
        length--;
    kept[length] = '\0';
    reader->pool += length + 1;
    return kept;
}

static bool read_row(struct reader *reader, const char *bar, const char *end)
{
    if (reader->is_lost)
        return true;
    if (reader->entry_count == 0)
        return fail_at(reader, bar, "a picture needs a key on the line above it");
    const char *tab = memchr(bar, '\t', (size_t)(end - bar));
    if (tab)
        return fail_at(reader, tab, "a tab in a picture has no certain width; use spaces");
    const char *text = keep(reader, bar + 1, end);
    reader->rows[reader->row_count++] =
        (struct row){text, (int)strlen(text), reader->lines.number, column_of(reader, bar + 1)};
    reader->entries[reader->entry_count - 1].row_count++;
    return true;
}

static bool read_entry(struct reader *reader, const char *start, const char *end)
{
    const char *key_end = start;
    reader->is_lost = true;
    if (*start == '\033')
        return fail_at(reader, start,
                       "this line has a terminal's escape sequence; save plain text");
    while (key_end < end && (isalnum((unsigned char)*key_end) || *key_end == '-'))
        key_end++;
    const char *colon = skip_blanks(key_end, end);
    if (key_end == start || colon == end || *colon != ':')
        return fail_at(reader, start, "expected 'key: value', or a picture row that starts with |");
    reader->is_lost = false;
    char *key = keep(reader, start, key_end);
    for (char *letter = key; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    char *british = strstr(key, "colour");
    if (british)
        memmove(british + strlen("colo"), british + strlen("colou"),
                strlen(british + strlen("colo")));
    const char *value_start = skip_blanks(colon + 1, end);
    const char *value =
        keep(reader, value_start,
             end - value_start > VALUE_BYTES_MAX ? value_start + VALUE_BYTES_MAX : end);
    reader->entries[reader->entry_count++] = (struct entry){
        .key = key,
        .value = value + strspn(value, " "),
        .line = reader->lines.number,
        .column = column_of(reader, value_start),
        .rows = reader->rows + reader->row_count,
    };
    return true;
}

/* Narrows the current line to its content. False for a blank line or a comment. */
static bool find_content(const struct lines *lines, const char **start, const char **end)
{
    *start = skip_blanks(lines->start, lines->end);
    *end = lines->end;
    while (*end > *start && is_blank((*end)[-1]))
        --*end;
    return *start < *end && **start != '#';
}

bool document_read(struct arena *arena, const struct source *source, struct section *document,
                   struct problem *problem)
{
    struct reader reader = {.problem = problem};
    if (!lines_open(&reader.lines, source, problem))
        return false;
    const char *start;
    const char *end;
    int rows = 0;
    int entries = 0;
    for (struct lines ahead = reader.lines; lines_next(&ahead);)
        if (find_content(&ahead, &start, &end))
            ++*(*start == '|' ? &rows : &entries);
    reader.rows = ARENA_NEW(arena, struct row, rows);
    reader.entries = ARENA_NEW(arena, struct entry, entries);
    /* Terminators take the places of colons, bars and line ends; the last line may have none. */
    reader.pool = arena_alloc(arena, source->size + 1, 1);

    bool good = true;
    while ((good || problem_goes_on(problem)) && lines_next(&reader.lines))
        if (find_content(&reader.lines, &start, &end))
            good &= (*start == '|' ? read_row : read_entry)(&reader, start, end);
    *document = (struct section){reader.entries, reader.entry_count};
    return good || (problem_goes_on(problem) && reader.entry_count > 0);
}

struct section document_opening(struct arena *arena, const struct source *source)
{
    struct problem problem = {0};
    struct section first = {0};
    struct lines lines;
    const char *start;
    const char *end;
    for (const bool is_text = lines_open(&lines, source, &problem); is_text && lines_next(&lines);)
        if (find_content(&lines, &start, &end)) {
            document_read(arena, &(struct source){.bytes = start, .size = (size_t)(end - start)},
                          &first, &problem);
            break;
        }
    return first;
}

struct section document_remains(struct arena *arena, const struct source *source)
{
    struct section entries = {0};
    document_read(arena, source, &entries,
                  &(struct problem){.findings = &(struct findings){.arena = arena}});
    return entries;
}
