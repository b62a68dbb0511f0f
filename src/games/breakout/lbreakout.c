/* Reads LBreakout2's and LBreakoutHD's sets: an optional "Version:" line, then for each level
 * "Level:", the author, the title, "Bricks:" with 18 rows of 14 characters, and "Bonus:" with 18
 * more. Like LBreakout2, it passes over what it does not know. */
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
static const char as_our_bricks[] = "rogbymwegbymweeE34pP3#%%*n";
static const char in_our_colors[] = "................w...g.....";
/* The powers that we have nothing like become points. */
static const char their_bonuses[] = "+-<>lbspwm*?j012345gfdc~!&{}W";
static const char as_our_capsules[] = "wnsf+mcl_pp??$$$$$$$$$$$$$$$$";

/* Row after row, with a dot for all that LBreakout2 does not know. */
typedef char picture[ROWS * COLUMNS + 1];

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

static const char *read_name(struct arena *arena, struct lines *lines, struct problem *problem)
{
    if (!lines_next(lines))
        return "";
    trim(lines);
    char name[VALUE_BYTES_MAX + 1];
    text_clean_into(name, lines->start,
                    (size_t)min_int((int)(lines->end - lines->start), VALUE_BYTES_MAX));
    return breakout_caption(arena, name, NAME_COLUMNS, lines->number, problem);
}

/* Real sets have stray characters past the last column. */
static bool read_picture(struct lines *lines, const char *known, picture marks,
                         struct problem *problem)
{
    for (int row = 0; row < ROWS; row++) {
        if (!next_row(lines) || line_begins(*lines, "Bonus:") || line_begins(*lines, "Level:"))
            return problem_at(problem, lines->number, 1,
                              "this picture has %d rows, and an LBreakout2 set needs %d", row,
                              ROWS);
        struct lines trimmed = *lines;
        trim(&trimmed);
        const char *tab = memchr(lines->start, '\t', (size_t)(trimmed.end - lines->start));
        if (tab)
            return problem_at(problem, lines->number, (int)(tab - lines->start) + 1,
                              "a tab in a picture has no certain width; use dots");
        memset(marks + row * COLUMNS, '.', COLUMNS);
        for (int i = 0; i < COLUMNS && i < lines->end - lines->start; i++)
            if (text_index(known, lines->start[i]) >= 0)
                marks[row * COLUMNS + i] = lines->start[i];
    }
    return true;
}

static struct plan *plan_from(struct arena *arena, const picture bricks, const picture bonuses)
{
    struct plan *plan = breakout_plan_new(arena);
    plan->wall = (struct wall){.columns = COLUMNS,
                               .rows = ROWS,
                               .brick_width = BRICK_WIDTH_USUAL,
                               .fenced = true,
                               .bricks = ARENA_NEW(arena, struct brick, COLUMNS * ROWS)};
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        struct brick *brick = &plan->wall.bricks[i];
        *brick = NO_BRICK;
        const int theirs = text_index(their_bricks, bricks[i]);
        if (theirs < 0)
            continue;
        brick->kind = as_our_bricks[theirs];
        brick->color = in_our_colors[theirs];
        if (bonuses[i] == '.' || brick->kind == BRICK_STEEL)
            continue;
        brick->capsule = as_our_capsules[text_index(their_bonuses, bonuses[i])];
        if (brick->capsule != '$')
            plan->drop_percent = 0; /* the author has chosen the powers */
    }
    return plan;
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
    struct level level = {.author = read_name(arena, lines, problem)};
    level.title = read_name(arena, lines, problem);
    picture bricks = "";
    picture bonuses = "";
    if (!expect(lines, "Bricks:", problem) || !read_picture(lines, their_bricks, bricks, problem) ||
        !expect(lines, "Bonus:", problem) || !read_picture(lines, their_bonuses, bonuses, problem))
        return false;
    struct plan *plan = plan_from(arena, bricks, bonuses);
    drop_empty_rows(&plan->wall);
    level.data = plan;
    level.pieces = breakout_count_pieces(plan, first_line, problem);
    level.identity = hash_text(hash_text(0, bricks), bonuses);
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

/* From just before a bad level to just before the next. */
static void skip_level(struct lines *lines)
{
    next_content(lines);
    for (struct lines ahead = *lines; lines_next(&ahead) && !line_begins(ahead, "Level:");)
        *lines = ahead;
}

bool breakout_read_lbreakout(struct arena *arena, struct lines lines, struct level_set *set,
                             struct problem *problem)
{
    struct lines ahead = lines;
    if (next_content(&ahead) && line_begins(ahead, "Version:"))
        lines = ahead;
    bool good = true;
    do {
        ahead = lines;
        if (read_level(arena, &ahead, set, problem)) {
            lines = ahead;
        } else {
            good = false;
            skip_level(&lines);
        }
    } while ((good || (problem_goes_on(problem) && set->count < LEVELS_MAX)) &&
             has_another_level(lines));
    return good;
}
