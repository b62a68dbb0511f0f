/* The pictures that entries hold. */
#include "core/document.h"

#include "core/text.h"

#include <string.h>

bool entry_picture_fits(const struct entry *entry, int columns, int rows, struct problem *problem)
{
    if (entry->row_count == 0)
        return problem_at(problem, entry->line, 1,
                          "'%s:' needs a picture under it, in rows that start with |", entry->key);
    if (entry->row_count > rows)
        return problem_at(problem, entry->rows[rows].line, 1,
                          "this picture has %d rows, and the most is %d", entry->row_count, rows);
    for (const struct row *row = entry->rows; row < entry->rows + entry->row_count; row++)
        if (text_width(row->text) > columns)
            return problem_at(problem, row->line, row->column + columns,
                              "this row has %d columns, and the most is %d", text_width(row->text),
                              columns);
    return true;
}

bool entry_picture_uses(const struct entry *entry, const char *glyphs, struct problem *problem)
{
    bool good = true;
    for (int y = 0; y < entry->row_count && (good || problem_goes_on(problem)); y++) {
        const struct row *row = &entry->rows[y];
        const char *at = row->text;
        while (*at == ' ' || (*at && strchr(glyphs, *at)))
            at++;
        if (*at)
            good = problem_at(problem, row->line, row->column + (int)(at - row->text),
                              "'%.*s' means nothing in '%s:'; expected one of %s",
                              text_fit(at, 1) ? text_fit(at, 1) : text_fit(at, 2), at, entry->key,
                              glyphs);
    }
    return good;
}

char entry_glyph(const struct entry *entry, int x, int y)
{
    if (y < 0 || y >= entry->row_count || x < 0 || x >= entry->rows[y].length)
        return ' ';
    return entry->rows[y].text[x];
}

bool problem_in_picture(struct problem *problem, const struct entry *entry, struct point place,
                        const char *message)
{
    const struct row *row = &entry->rows[place.y];
    return problem_at(problem, row->line, row->column + place.x, "%s", message);
}

void picture_write(struct writer *writer, const char *key, const char *glyphs, int columns,
                   int rows)
{
    writer_printf(writer, "%s:\n", key);
    for (int y = 0; y < rows; y++, glyphs += columns)
        writer_printf(writer, "|%.*s\n", columns, glyphs);
}
