/* Reads LBreakout2's level sets: an optional "Version:" line, then for each level "Level:", the
 * author, the title, "Bricks:" with 18 rows of 14 characters, and "Bonus:" with 18 more.
 * Like LBreakout2, it passes over what it does not know. */
#include "wall.h"

#include "core/text.h"

#include <string.h>
#include <strings.h>

enum {
    COLUMNS = 14,
    ROWS = 18,
    ROOMY_DEPTH = 12, /* a wall that ends here leaves time to react at any speed */
};

/* Each of their characters stands above the one of ours that it becomes. */
static const char their_bricks[] = "defghijkFGHIJKabcvxyzE#@*!";
static const char as_our_bricks[] = "rogbymwegbymwei234pP3#%%*n";
static const char their_bonuses[] = "+-<>lbspwm*?j";
static const char as_our_capsules[] = "wnsf+mcl_pp??";
/* Points, and the powers that we have nothing like. */
static const char their_other_bonuses[] = "012345gfdc~!&{}W";

static void trim(struct lines *lines)
{
    while (lines->start < lines->end && strchr(" \t", *lines->start))
        lines->start++;
    while (lines->start < lines->end && strchr(" \t", lines->end[-1]))
        lines->end--;
}

static bool is_blank(struct lines lines)
{
    trim(&lines);
    return lines.start == lines.end;
}

/* Moves on to a line that is not blank. */
static bool next_content(struct lines *lines)
{
    while (lines_next(lines))
        if (!is_blank(*lines))
            return true;
    return false;
}

/* The same, but a full row of spaces is a row with nothing in it. */
static bool next_row(struct lines *lines)
{
    while (lines_next(lines))
        if (!is_blank(*lines) || lines->end - lines->start >= COLUMNS)
            return true;
    return false;
}

static bool line_begins(struct lines lines, const char *word)
{
    trim(&lines);
    return (size_t)(lines.end - lines.start) >= strlen(word) &&
           strncasecmp(lines.start, word, strlen(word)) == 0;
}

static bool line_is(struct lines lines, const char *word)
{
    trim(&lines);
    return (size_t)(lines.end - lines.start) == strlen(word) && line_begins(lines, word);
}

/* Our own files open with "level:" too, but they have bars before their pictures and no "Bonus:".
 * It takes both signs to claim a file that opens with a title, and either to claim another. */
bool breakout_is_lbreakout(struct lines lines)
{
    if (!next_content(&lines) || !(line_begins(lines, "Version:") || line_begins(lines, "Level:")))
        return false;
    const bool has_title = line_begins(lines, "Level:") && !line_is(lines, "Level:");
    bool has_bars = false;
    bool has_bonus = false;
    while (!has_bonus && next_content(&lines)) {
        has_bonus = line_is(lines, "Bonus:");
        has_bars |= line_begins(lines, "|");
    }
    return has_title ? has_bonus && !has_bars : has_bonus || !has_bars;
}

static bool expect(struct lines *lines, const char *heading, struct problem *problem)
{
    return (next_content(lines) && line_begins(*lines, heading)) ||
           problem_at(problem, lines->number, 1, "expected '%s' here in an LBreakout2 set",
                      heading);
}

static const char *read_name(struct arena *arena, struct lines *lines)
{
    if (!lines_next(lines))
        return "";
    trim(lines);
    return text_clean(arena, lines->start, (size_t)(lines->end - lines->start));
}

/* Takes a row's characters. Real sets have stray ones past the last column. */
static bool read_row(struct lines *lines, int row, char marks[COLUMNS], struct problem *problem)
{
    if (!next_row(lines) || line_begins(*lines, "Bonus:") || line_begins(*lines, "Level:"))
        return problem_at(problem, lines->number, 1,
                          "this picture has %d rows, and an LBreakout2 set needs %d", row, ROWS);
    const size_t length = (size_t)(lines->end - lines->start);
    struct lines trimmed = *lines;
    trim(&trimmed);
    const char *tab = memchr(lines->start, '\t', (size_t)(trimmed.end - lines->start));
    if (tab)
        return problem_at(problem, lines->number, (int)(tab - lines->start) + 1,
                          "a tab in a picture has no certain width; use dots");
    memset(marks, '.', COLUMNS);
    for (size_t i = 0; i < COLUMNS && i < length && lines->start[i] != '\t'; i++)
        marks[i] = lines->start[i];
    return true;
}

static bool read_bricks(struct lines *lines, struct wall *wall, struct problem *problem)
{
    for (int row = 0; row < ROWS; row++) {
        char marks[COLUMNS] = {0};
        if (!read_row(lines, row, marks, problem))
            return false;
        for (int column = 0; column < COLUMNS; column++) {
            const int known = text_index(their_bricks, marks[column]);
            *wall_brick(wall, column, row) =
                (struct brick){.kind = (char)(known >= 0 ? as_our_bricks[known] : BRICK_NONE),
                               .capsule = CAPSULE_NONE};
        }
    }
    return true;
}

static bool read_bonuses(struct lines *lines, struct plan *plan, struct problem *problem)
{
    for (int row = 0; row < ROWS; row++) {
        char marks[COLUMNS] = {0};
        if (!read_row(lines, row, marks, problem))
            return false;
        for (int column = 0; column < COLUMNS; column++) {
            struct brick *brick = wall_brick(&plan->wall, column, row);
            const int known = text_index(their_bonuses, marks[column]);
            if (brick->kind == BRICK_NONE || brick->kind == BRICK_STEEL)
                continue;
            if (known >= 0) {
                brick->capsule = as_our_capsules[known];
                plan->drop_percent = 0; /* the author has chosen the powers */
            } else if (text_index(their_other_bonuses, marks[column]) >= 0) {
                brick->capsule = '$';
            }
        }
    }
    return true;
}

static bool is_row_empty(const struct wall *wall, int row)
{
    for (int column = 0; column < wall->columns; column++)
        if (wall_brick(wall, column, row)->kind != BRICK_NONE)
            return false;
    return true;
}

/* Lifts a deep wall away from the paddle. One row of each gap stays, as a way for the ball. */
static void drop_empty_rows(struct wall *wall)
{
    wall->rows = max_int(1, breakout_survey(wall).depth);
    for (int row = 0; row + 1 < wall->rows && wall->rows > ROOMY_DEPTH;) {
        if (!is_row_empty(wall, row) || !is_row_empty(wall, row + 1)) {
            row++;
            continue;
        }
        wall->rows--;
        memmove(wall_brick(wall, 0, row), wall_brick(wall, 0, row + 1),
                (size_t)(wall->rows - row) * COLUMNS * sizeof(struct brick));
    }
}

static bool read_level(struct arena *arena, struct lines *lines, struct level_set *set,
                       struct problem *problem)
{
    if (!expect(lines, "Level:", problem))
        return false;
    const int first_line = lines->number;
    struct plan *plan = breakout_plan_new(arena);
    plan->wall = (struct wall){.columns = COLUMNS,
                               .rows = ROWS,
                               .brick_width = BRICK_WIDTH_USUAL,
                               .fenced = true,
                               .bricks = ARENA_NEW(arena, struct brick, COLUMNS * ROWS)};
    struct level level = {.author = read_name(arena, lines), .data = plan};
    level.title = read_name(arena, lines);
    if (!expect(lines, "Bricks:", problem) || !read_bricks(lines, &plan->wall, problem) ||
        !expect(lines, "Bonus:", problem) || !read_bonuses(lines, plan, problem))
        return false;
    drop_empty_rows(&plan->wall);
    level.pieces = breakout_survey(&plan->wall).targets;
    return level_set_add(arena, set, level, first_line, problem);
}

/* Words may follow the last level, but a level with a spoilt heading is not taken for them. */
static bool has_another_level(struct lines lines)
{
    while (next_content(&lines))
        if (line_begins(lines, "Level:") || line_begins(lines, "Bricks:"))
            return true;
    return false;
}

bool breakout_read_lbreakout(struct arena *arena, struct lines lines, struct level_set *set,
                             struct problem *problem)
{
    struct lines ahead = lines;
    if (next_content(&ahead) && line_begins(ahead, "Version:"))
        lines = ahead;
    do {
        if (!read_level(arena, &lines, set, problem))
            return false;
    } while (has_another_level(lines));
    return true;
}
