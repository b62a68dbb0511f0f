#include "core/archive.h"

#include <string.h>

static int value_of(struct field field)
{
    return field.size == 1 ? *(const uint8_t *)field.place : *(const int *)field.place;
}

static void set_value(struct field field, int value)
{
    if (field.size == 1)
        *(uint8_t *)field.place = (uint8_t)value;
    else
        *(int *)field.place = value;
}

static const struct entry *find(struct section board, const char *key, int index)
{
    for (const struct entry *entry = board.entries; entry < board.entries + board.count; entry++)
        if (strcmp(entry->key, key) == 0 && index-- == 0)
            return entry;
    return NULL;
}

static bool read_fields(const struct entry *entry, const struct field fields[], int count,
                        struct problem *problem)
{
    int numbers[FIELDS_MAX];
    if (!entry_numbers(entry, INT32_MIN, INT32_MAX, numbers, count, problem))
        return false;
    for (int i = 0; i < count; i++)
        if (numbers[i] < fields[i].low || numbers[i] > fields[i].high)
            return problem_at(problem, entry->line, entry->column,
                              "number %d of '%s:' must be from %d to %d", i + 1, entry->key,
                              fields[i].low, fields[i].high);
    for (int i = 0; i < count; i++)
        set_value(fields[i], numbers[i]);
    return true;
}

bool archive_fields(struct archive *archive, const char *key, int index,
                    const struct field fields[], int count)
{
    if (archive->writer) {
        writer_printf(archive->writer, "%s:", key);
        for (int i = 0; i < count; i++)
            writer_printf(archive->writer, " %d", value_of(fields[i]));
        writer_printf(archive->writer, "\n");
        return true;
    }
    const struct entry *entry = archive->failed ? NULL : find(archive->board, key, index);
    archive->failed |= entry && !read_fields(entry, fields, count, archive->problem);
    return entry && !archive->failed;
}

void archive_rng(struct archive *archive, const char *key, struct rng *rng)
{
    int32_t high = (int32_t)(rng->state >> 32);
    int32_t low = (int32_t)rng->state;
    ARCHIVE(archive, key, 0, FIELD(high, INT32_MIN, INT32_MAX), FIELD(low, INT32_MIN, INT32_MAX));
    rng->state = (uint64_t)(uint32_t)high << 32 | (uint32_t)low;
}

int archive_count(struct archive *archive, const char *key, int most)
{
    const struct entry *extra = archive->failed ? NULL : find(archive->board, key, most);
    if (extra)
        archive->failed = !problem_at(archive->problem, extra->line, 1,
                                      "there can be at most %d of '%s:'", most, key);
    int count = 0;
    while (!archive->failed && find(archive->board, key, count))
        count++;
    return count;
}
