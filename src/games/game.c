#include "games/game.h"

#include "core/rng.h"
#include "core/text.h"

const char *const difficulty_names[] = {"easy", "normal", "hard", NULL};

int game_level_option(const struct game *game)
{
    for (int i = 0; i < GAME_OPTIONS_MAX; i++)
        if (game->options[i].kind == OPTION_LEVEL_NAME)
            return i;
    return -1;
}

bool game_has_level_sets(const struct game *game)
{
    return game_level_option(game) < 0;
}

void game_usual_options(const struct game *game, struct option_value values[GAME_OPTIONS_MAX])
{
    for (int i = 0; i < GAME_OPTIONS_MAX; i++)
        values[i] = (struct option_value){.number = game->options[i].usual};
}

bool level_set_add(struct arena *arena, struct level_set *set, struct level level, int line,
                   struct problem *problem)
{
    if (set->count == LEVELS_MAX)
        return problem_at(problem, line, 1, "more than %d levels; split the file", LEVELS_MAX);
    set->levels = arena_grow(arena, set->levels, set->count, sizeof level);
    set->levels[set->count++] = level;
    return true;
}

/* Of all that follows the title, but for what has no effect on play. */
static uint32_t identity_of(struct section section)
{
    uint32_t hash = 0;
    for (const struct entry *entry = section.entries + 1; entry < section.entries + section.count;
         entry++) {
        if (text_choice(entry->key, (const char *const[]){LEVEL_KEYS, "hint", NULL}) >= 0)
            continue;
        hash = hash_text(hash_text(hash, entry->key), entry->value);
        for (int row = 0; row < entry->row_count; row++)
            hash = hash_text(hash, entry->rows[row].text);
    }
    return hash;
}

bool level_set_read(struct arena *arena, const struct source *source, const char *key,
                    level_reader *read_level, struct level_set *set, struct problem *problem)
{
    struct section rest = {0};
    const bool is_read = document_read(arena, source, &rest, problem);
    problem->is_other_kind = !section_find(rest, key);
    if (!is_read || (problem->is_other_kind && !section_opens_with(rest, key, problem)))
        return false;
    const struct section strays = section_head(&rest, key);
    for (int i = 0; i < strays.count && (i == 0 || problem_goes_on(problem)); i++)
        problem_at(problem, strays.entries[i].line, 1,
                   "expected '%s:' first; '%.24s:' belongs after it", key, strays.entries[i].key);
    bool good = strays.count == 0;
    if (!good && !problem_goes_on(problem))
        return false;
    for (struct section section; section_next(&rest, key, &section);) {
        struct level level = {.title = section.entries->value,
                              .author = section_text(section, "author", ""),
                              .identity = identity_of(section)};
        if (!section_number(section, "par", 1, PAR_SECONDS_MAX, &level.par_seconds, problem) ||
            !read_level(arena, section, &level, problem)) {
            good = false;
            if (!problem_goes_on(problem))
                return false;
        } else if (!level_set_add(arena, set, level, section.entries->line, problem)) {
            return false;
        }
    }
    return good;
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
