#include "games/game.h"

bool level_set_add(struct arena *arena, struct level_set *set, struct level level, int line,
                   struct problem *problem)
{
    if (set->count == LEVELS_MAX)
        return problem_at(problem, line, 1, "more than %d levels; split the file", LEVELS_MAX);
    set->levels = arena_grow(arena, set->levels, set->count, sizeof level);
    set->levels[set->count++] = level;
    return true;
}

void score_add(int *score, int points)
{
    *score += min_int(points, SCORE_MAX - *score);
}
