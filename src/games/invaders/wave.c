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
            const struct point at = {x, y};
            if (glyph == ' ' || glyph == '.')
                continue;
            if (x > 0 && formation->kinds[y][x - 1])
                return problem_in_picture(problem, picture, at, "aliens need a space between them");
            if (x + 1 < formation->range[0] || x + 1 > formation->range[1])
                return problem_in_picture(problem, picture, at,
                                          "this alien is outside its 'range:'");
            if (++*total > ALIENS_MAX)
                return problem_at(problem, picture->rows[y].line, picture->rows[y].column + x,
                                  "a wave has at most %d aliens", ALIENS_MAX);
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
    char glyphs[PICTURE_LINES * PICTURE_COLUMNS];
    for (int y = 0; y < PICTURE_LINES; y++)
        for (int x = 0; x < PICTURE_COLUMNS; x++)
            glyphs[y * PICTURE_COLUMNS + x] = ".123"[formation->kinds[y][x]];
    writer_printf(writer, "\n");
    picture_write(writer, "group", glyphs, PICTURE_COLUMNS, PICTURE_LINES);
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

static bool read_level(struct arena *arena, struct section section, struct level *level,
                       struct problem *problem)
{
    static const char *const keys[] = {"wave", "author", WAVE_KEYS, "group|", NULL};
    static const char *const group_keys[] = {GROUP_KEYS, NULL};
    struct section groups = section;
    struct wave *wave = ARENA_NEW(arena, struct wave, 1);
    if (!section_allow(section_head(&groups, "group"), keys, problem) ||
        !invaders_wave_read(section, group_keys, wave, problem))
        return false;
    level->pieces = count_aliens(wave);
    level->data = wave;
    return level->pieces > 0 || problem_at(problem, section.entries->line, 1,
                                           "this wave has no aliens; picture them under 'group:'");
}

bool invaders_read_levels(struct arena *arena, const struct source *source, struct level_set *set,
                          struct problem *problem)
{
    return level_set_read(arena, source, "wave", read_level, set, problem);
}
