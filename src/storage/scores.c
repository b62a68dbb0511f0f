#include "storage/scores.h"

#include "core/text.h"

#include <stdio.h>
#include <string.h>

void name_clean(char clean[NAME_BYTES], const char *name)
{
    text_clean_into(clean, name, strnlen(name, NAME_BYTES - 1));
    /* As the file will read back: with no spaces at either end. */
    const char *start = clean + strspn(clean, " ");
    size_t length = (size_t)text_fit(start, NAME_COLUMNS);
    while (length > 0 && start[length - 1] == ' ')
        length--;
    memmove(clean, start, length);
    clean[length] = '\0';
}

/* Below any equal score, which was there first. Returns the place from 1, or 0. */
static int insert(struct score_table *table, const struct score *score)
{
    int index = 0;
    while (index < table->count && table->scores[index].points >= score->points)
        index++;
    if (index == SCORES_KEPT)
        return 0;
    table->count = min_int(table->count + 1, SCORES_KEPT);
    memmove(&table->scores[index + 1], &table->scores[index],
            (size_t)(table->count - 1 - index) * sizeof *score);
    table->scores[index] = *score;
    return index + 1;
}

static bool read_table(void *table, struct arena *arena, struct section body,
                       struct problem *problem)
{
    static const char *const keys[] = {"score", "name", "date", "difficulty", NULL};
    (void)arena;
    for (struct section part; section_next(&body, "score", &part);) {
        struct score score = {0};
        int difficulty = DIFFICULTY_NORMAL;
        if (!section_opens_with(part, "score", problem) || !section_allow(part, keys, problem) ||
            !section_number(part, "score", 0, SCORE_MAX, &score.points, problem) ||
            !section_choice(part, "difficulty", difficulty_names, &difficulty, problem))
            return false;
        score.difficulty = (enum difficulty)difficulty;
        name_clean(score.name, section_text(part, "name", ""));
        snprintf(score.date, sizeof score.date, "%s", section_text(part, "date", ""));
        insert(table, &score);
    }
    return true;
}

static const char *file_of(struct arena *arena, const struct game *game)
{
    return arena_printf(arena, "%s.scores", game->name);
}

static enum stored load(struct store *store, const struct game *game, struct score_table *table)
{
    struct arena arena = {0};
    *table = (struct score_table){0};
    const enum stored stored = store_read(store, &arena, file_of(&arena, game), read_table, table);
    if (stored != STORED_GOOD)
        *table = (struct score_table){0};
    arena_clear(&arena);
    return stored;
}

static bool save(struct store *store, const struct game *game, const struct score_table *table)
{
    struct arena arena = {0};
    struct writer body = {.arena = &arena};
    for (const struct score *score = table->scores; score < table->scores + table->count; score++)
        writer_printf(&body, "\nscore: %d\nname: %s\ndate: %s\ndifficulty: %s\n", score->points,
                      score->name, score->date, difficulty_names[score->difficulty]);
    writer_printf(&body, "\n");
    const bool written = store_write(store, file_of(&arena, game), &body);
    arena_clear(&arena);
    return written;
}

struct score_table scores_load(struct store *store, const struct game *game)
{
    struct score_table table;
    load(store, game, &table);
    return table;
}

struct placed scores_add(struct store *store, const struct game *game, const struct score *score,
                         struct score_table *table)
{
    store_prepare(store);
    store_lock(store);
    const enum stored stored = load(store, game, table);
    const int place = insert(table, score);
    const bool unwritten = place && (stored == STORED_OUT_OF_REACH || !save(store, game, table));
    store_unlock(store);
    return (struct placed){place, unwritten};
}

static bool is_same(const struct score *a, const struct score *b)
{
    return a->points == b->points && a->difficulty == b->difficulty &&
           strcmp(a->name, b->name) == 0 && strcmp(a->date, b->date) == 0;
}

int scores_rename(struct store *store, const struct game *game, struct score *score,
                  const char *name, struct score_table *table)
{
    store_lock(store);
    load(store, game, table);
    int place = table->count;
    while (place > 0 && !is_same(&table->scores[place - 1], score))
        place--;
    name_clean(score->name, name);
    if (place) {
        table->scores[place - 1] = *score;
        save(store, game, table);
    }
    store_unlock(store);
    return place;
}

const char *score_line(struct arena *arena, const struct score_table *table, int index)
{
    const struct score *score = &table->scores[index];
    return arena_printf(arena, "%2d. %9d  %s%*s  %-10s  %s", index + 1, score->points, score->name,
                        NAME_COLUMNS - text_width(score->name), "", score->date,
                        difficulty_names[score->difficulty]);
}
