#include "games/game.h"

const char *const difficulty_names[] = {"easy", "normal", "hard", NULL};

bool level_set_add(struct arena *arena, struct level_set *set, struct level level, int line,
                   struct problem *problem)
{
    if (set->count == LEVELS_MAX)
        return problem_at(problem, line, 1, "more than %d levels; split the file", LEVELS_MAX);
    set->levels = arena_grow(arena, set->levels, set->count, sizeof level);
    set->levels[set->count++] = level;
    return true;
}

bool level_set_read(struct arena *arena, const struct source *source, const char *key,
                    level_reader *read_level, struct level_set *set, struct problem *problem)
{
    struct section rest;
    if (!document_read(arena, source, &rest, problem) || !section_opens_with(rest, key, problem))
        return false;
    for (struct section section; section_next(&rest, key, &section);) {
        struct level level = {.title = section.entries->value,
                              .author = section_text(section, "author", "")};
        if (!read_level(arena, section, &level, problem) ||
            !level_set_add(arena, set, level, section.entries->line, problem))
            return false;
    }
    return true;
}

bool count_down(int *ticks)
{
    *ticks = max_int(0, *ticks - 1);
    return *ticks > 0;
}

void score_add(int *score, int points)
{
    *score += min_int(points, SCORE_MAX - *score);
}
