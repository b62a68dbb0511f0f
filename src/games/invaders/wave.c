/* Reads and writes waves. tty-arcade-levels(5) has the format. */
#include "wave.h"

enum { PACE_MAX = 240, FIRE_MAX = 240, DIVES_MAX = 60, TOADSTOOLS_MAX = 5, SINK_SECONDS_MIN = 2 };

static const struct wave usual_wave = {.sink = 10, .fire = 40, .toadstools = 3};
static const struct flock_plan usual_flock = {.pace = 30, .lane = {1, WAVE_COLUMNS}};
static const char *const headings[] = {"left", "right", NULL};

static bool read_plan(struct section flock, struct flock_plan *plan, struct problem *problem)
{
    const struct entry *lane = section_find(flock, "lane");
    int rightward = 1;
    *plan = usual_flock;
    if (!section_number(flock, "pace", 1, PACE_MAX, &plan->pace, problem) ||
        !section_number(flock, "shift", -FIELD_WIDTH, FIELD_WIDTH, &plan->shift, problem) ||
        !section_choice(flock, "heading", headings, &rightward, problem) ||
        (lane && !entry_numbers(lane, 1, WAVE_COLUMNS, plan->lane, 2, problem)))
        return false;
    plan->heading = rightward ? 1 : -1;
    return !lane || plan->lane[0] <= plan->lane[1] ||
           problem_at(problem, lane->line, lane->column, "a lane gives its left column first");
}

/* Why the flock that is being read can have no insect here, or NULL. */
static const char *objection_to(const struct wave *wave, int line, int column)
{
    const struct flock_plan *plan = &wave->flocks[wave->flock_count];
    if (line >= WAVE_LINES)
        return "is too low: a wave has 6 lines, and a flock with no 'line:' goes under the last";
    for (int near = max_int(0, column - 1); near <= min_int(column + 1, WAVE_COLUMNS - 1); near++)
        if (wave->slots[line][near].letter)
            return "overlaps another: leave a space between them";
    return lane_holds(plan, column * COLUMN_PITCH + plan->shift) ? NULL
                                                                 : "is outside its flock's lane";
}

static bool place_insects(const struct entry *picture, int top, struct wave *wave,
                          struct problem *problem)
{
    bool any = false;
    for (int y = 0; y < picture->row_count; y++)
        for (int x = 0; x < picture->rows[y].length; x++) {
            const char letter = entry_glyph(picture, x, y);
            if (letter == ' ' || letter == '.')
                continue;
            const char *objection = objection_to(wave, top + y, x);
            if (objection)
                return problem_at(problem, picture->rows[y].line, picture->rows[y].column + x,
                                  "this insect %s", objection);
            wave->slots[top + y][x] = (struct slot){letter, (uint8_t)wave->flock_count};
            any = true;
        }
    return any || problem_at(problem, picture->line, 1, "this flock has no insects");
}

/* *line is where the flock goes unless it says otherwise, and becomes the line under it. */
static bool read_flock(struct section flock, int *line, struct wave *wave, struct problem *problem)
{
    static const char *const keys[] = {"flock|", "pace", "heading", "lane", "line", "shift", NULL};
    const struct entry *picture = flock.entries;
    if (wave->flock_count == FLOCKS_MAX)
        return problem_at(problem, picture->line, 1, "a wave has at most %d flocks", FLOCKS_MAX);
    if (!section_allow(flock, keys, problem) ||
        !entry_picture_uses(picture, SPECIES_LETTERS ".", problem) ||
        !entry_picture_fits(picture, WAVE_COLUMNS, WAVE_LINES, problem) ||
        !section_number(flock, "line", 1, WAVE_LINES, line, problem) ||
        !read_plan(flock, &wave->flocks[wave->flock_count], problem) ||
        !place_insects(picture, *line - 1, wave, problem))
        return false;
    *line += picture->row_count;
    wave->flock_count++;
    return true;
}

bool invaders_wave_read(struct section section, struct wave *wave, struct problem *problem)
{
    const struct section head = section_head(&section, "flock");
    *wave = usual_wave;
    if (!section_number(head, "sink", SINK_SECONDS_MIN, SINK_SECONDS_MAX, &wave->sink, problem) ||
        !section_number(head, "fire", 0, FIRE_MAX, &wave->fire, problem) ||
        !section_number(head, "dives", 0, DIVES_MAX, &wave->dives, problem) ||
        !section_number(head, "toadstools", 0, TOADSTOOLS_MAX, &wave->toadstools, problem))
        return false;
    int line = 1;
    for (struct section flock; section_next(&section, "flock", &flock);)
        if (!read_flock(flock, &line, wave, problem))
            return false;
    return true;
}

/* How many columns of a line it takes to show one flock's insects. */
static int line_length(const struct wave *wave, int flock, int line)
{
    int length = 0;
    for (int x = 0; x < WAVE_COLUMNS; x++)
        if (wave->slots[line][x].letter && wave->slots[line][x].flock == flock)
            length = x + 1;
    return length;
}

static void write_flock(const struct wave *wave, int flock, struct writer *writer)
{
    int top = 0;
    int end = WAVE_LINES;
    while (top < end && !line_length(wave, flock, top))
        top++;
    while (top < end && !line_length(wave, flock, end - 1))
        end--;
    if (top == end)
        return;
    writer_printf(writer, "flock:\n");
    for (int line = top; line < end; line++) {
        writer_add(writer, "|", 1);
        const struct slot *slots = wave->slots[line];
        for (int x = 0, length = line_length(wave, flock, line); x < length; x++)
            writer_add(writer, slots[x].letter && slots[x].flock == flock ? &slots[x].letter : " ",
                       1);
        writer_add(writer, "\n", 1);
    }
    const struct flock_plan *plan = &wave->flocks[flock];
    writer_printf(writer, "line: %d\nshift: %d\nlane: %d %d\npace: %d\nheading: %s\n", top + 1,
                  plan->shift, plan->lane[0], plan->lane[1], plan->pace,
                  headings[plan->heading > 0]);
}

void invaders_wave_write(const struct wave *wave, struct writer *writer)
{
    writer_printf(writer, "sink: %d\nfire: %d\ndives: %d\ntoadstools: %d\n", wave->sink, wave->fire,
                  wave->dives, wave->toadstools);
    for (int flock = 0; flock < wave->flock_count; flock++)
        write_flock(wave, flock, writer);
}

static int count_insects(const struct wave *wave)
{
    int count = 0;
    for (int line = 0; line < WAVE_LINES; line++)
        for (int x = 0; x < WAVE_COLUMNS; x++)
            count += wave->slots[line][x].letter != 0;
    return count;
}

bool invaders_read_levels(struct arena *arena, const struct source *source, struct level_set *set,
                          struct problem *problem)
{
    static const char *const keys[] = {"wave", "author", WAVE_KEYS, "flock|", NULL};
    struct section rest;
    if (!document_read(arena, source, &rest, problem) || !section_opens_with(rest, "wave", problem))
        return false;
    for (struct section part; section_next(&rest, "wave", &part);) {
        struct section flocks = part;
        const struct section head = section_head(&flocks, "flock");
        struct wave *wave = ARENA_NEW(arena, struct wave, 1);
        if (!section_allow(head, keys, problem) || !section_need(part, "flock", problem) ||
            !invaders_wave_read(part, wave, problem))
            return false;
        const struct level level = {head.entries->value, section_text(head, "author", ""),
                                    count_insects(wave), wave};
        if (!level_set_add(arena, set, level, head.entries->line, problem))
            return false;
    }
    return true;
}
