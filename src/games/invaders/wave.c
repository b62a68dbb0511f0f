#include "wave.h"

enum { FIRE_MAX = 400, SPEED_MIN = 5, SPEED_MAX = 240, USUAL_SHIELDS = 4 };

static const char *const headings[] = {"left", "right", NULL};

static bool read_range(struct section section, struct formation *formation, struct problem *problem)
{
    const struct entry *range = section_find(section, "range");
    if (!range)
        return true;
    if (!entry_numbers(range, 1, PICTURE_COLUMNS, formation->range, 2, problem))
        return false;
    return formation->range[0] < formation->range[1] ||
           problem_at(problem, range->line, range->column, "'range:' must run from left to right");
}

static bool read_aliens(const struct entry *picture, struct formation *formation, int *total,
                        struct problem *problem)
{
    if (!entry_picture_uses(picture, "123.", problem) ||
        !entry_picture_fits(picture, PICTURE_COLUMNS, PICTURE_LINES, problem))
        return false;
    for (int y = 0; y < picture->row_count; y++)
        for (int x = 0; x < PICTURE_COLUMNS; x++) {
            const char glyph = entry_glyph(picture, x, y);
            const int line = picture->rows[y].line;
            const int column = picture->rows[y].column + x;
            if (glyph == ' ' || glyph == '.')
                continue;
            if (x > 0 && formation->kinds[y][x - 1])
                return problem_at(problem, line, column, "aliens need a space between them");
            if (x + 1 < formation->range[0] || x + 1 > formation->range[1])
                return problem_at(problem, line, column, "this alien is outside its 'range:'");
            if (++*total > ALIENS_MAX)
                return problem_at(problem, line, column, "a wave has at most %d aliens", ALIENS_MAX);
            formation->kinds[y][x] = (uint8_t)(glyph - '0');
        }
    return true;
}

static bool read_formation(struct section section, struct formation *formation, int *total,
                           struct problem *problem)
{
    *formation =
        (struct formation){.speed = TICKS_PER_SECOND, .range = {1, PICTURE_COLUMNS}, .descent = 1};
    int rightward = 1;
    if (!section_number(section, "speed", SPEED_MIN, SPEED_MAX, &formation->speed, problem) ||
        !section_number(section, "descent", 1, TURNS_MAX, &formation->descent, problem) ||
        !section_choice(section, "heading", headings, &rightward, problem) ||
        !read_range(section, formation, problem))
        return false;
    formation->heading = rightward ? 1 : -1;
    return read_aliens(section.entries, formation, total, problem);
}

bool invaders_wave_read(struct section section, const char *const group_keys[], struct wave *wave,
                        struct problem *problem)
{
    *wave = (struct wave){.fire = 100, .shields = USUAL_SHIELDS};
    const struct section head = section_head(&section, "group");
    if (!section_number(head, "fire", 0, FIRE_MAX, &wave->fire, problem) ||
        !section_number(head, "shields", 0, SHIELDS_MAX, &wave->shields, problem))
        return false;
    int total = 0;
    for (struct section group; section_next(&section, "group", &group); wave->group_count++) {
        if (wave->group_count == GROUPS_MAX)
            return problem_at(problem, group.entries->line, 1, "a wave has at most %d groups",
                              GROUPS_MAX);
        if (!section_allow(group, group_keys, problem) ||
            !read_formation(group, &wave->groups[wave->group_count], &total, problem))
            return false;
    }
    return true;
}

void invaders_formation_write(const struct formation *formation, struct writer *writer)
{
    writer_printf(writer, "\ngroup:\n");
    for (int y = 0; y < PICTURE_LINES; y++) {
        char row[PICTURE_COLUMNS];
        for (int x = 0; x < PICTURE_COLUMNS; x++)
            row[x] = ".123"[formation->kinds[y][x]];
        writer_printf(writer, "|%.*s\n", PICTURE_COLUMNS, row);
    }
    writer_printf(writer, "speed: %d\nheading: %s\nrange: %d %d\ndescent: %d\n", formation->speed,
                  headings[formation->heading > 0], formation->range[0], formation->range[1],
                  formation->descent);
}

static int count_aliens(const struct wave *wave)
{
    int count = 0;
    for (int i = 0; i < wave->group_count; i++)
        for (int y = 0; y < PICTURE_LINES; y++)
            for (int x = 0; x < PICTURE_COLUMNS; x++)
                count += wave->groups[i].kinds[y][x] != 0;
    return count;
}

static bool read_level(struct arena *arena, struct section section, struct level_set *set,
                       struct problem *problem)
{
    static const char *const keys[] = {"wave", "author", WAVE_KEYS, "group|", NULL};
    static const char *const group_keys[] = {GROUP_KEYS, NULL};
    struct section groups = section;
    struct wave *wave = ARENA_NEW(arena, struct wave, 1);
    if (!section_allow(section_head(&groups, "group"), keys, problem) ||
        !invaders_wave_read(section, group_keys, wave, problem))
        return false;
    const struct level level = {section.entries->value, section_text(section, "author", ""),
                                count_aliens(wave), wave};
    if (level.pieces == 0)
        return problem_at(problem, section.entries->line, 1,
                          "this wave has no aliens; picture them under 'group:'");
    return level_set_add(arena, set, level, section.entries->line, problem);
}

bool invaders_read_levels(struct arena *arena, const struct source *source, struct level_set *set,
                          struct problem *problem)
{
    struct section rest;
    if (!document_read(arena, source, &rest, problem) || !section_opens_with(rest, "wave", problem))
        return false;
    for (struct section section; section_next(&rest, "wave", &section);)
        if (!read_level(arena, section, set, problem))
            return false;
    return true;
}
