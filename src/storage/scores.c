#include "storage/scores.h"

#include "core/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

struct table_name daily_table(int day)
{
    struct table_name name;
    snprintf(name.text, sizeof name.text, DAILY_PREFIX "%s", daily_of(day).date);
    return name;
}

bool table_is_of_earlier_day(const char *name, const char *than)
{
    const size_t prefix = strlen(DAILY_PREFIX);
    return strncmp(name, DAILY_PREFIX, prefix) == 0 && strncmp(than, DAILY_PREFIX, prefix) == 0 &&
           strncmp(name, than, strlen(than)) < 0;
}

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

void score_write(const struct score *score, struct writer *writer)
{
    writer_printf(writer, "score: %d\nname: %s\ndate: %s\ndifficulty: %s\n", score->points,
                  score->name, score->date, difficulty_names[score->difficulty]);
    if (score->id)
        writer_printf(writer, "id: %" PRId64 "\n", score->id);
}

/* A save of format 1 has no id but that of the process which wrote it. */
bool score_read(struct section section, struct score *score, struct problem *problem)
{
    int difficulty = DIFFICULTY_NORMAL;
    *score = (struct score){0};
    name_clean(score->name, section_text(section, "name", ""));
    snprintf(score->date, sizeof score->date, "%s", section_text(section, "date", ""));
    const bool good =
        section_need_number(section, "score", 0, SCORE_MAX, &score->points, problem) &&
        section_choice(section, "difficulty", difficulty_names, &difficulty, problem) &&
        section_id(section, section_find(section, "played-by") ? "played-by" : "id", &score->id,
                   problem);
    score->difficulty = (enum difficulty)difficulty;
    return good;
}

int scores_place(const struct score_table *table, int64_t id)
{
    for (int i = 0; id && i < table->count; i++)
        if (table->scores[i].id == id)
            return i + 1;
    return 0;
}

void scores_insert(struct score_table *table, const struct score *score)
{
    const int place = scores_place(table, score->id);
    int index = place ? place - 1 : table->count;
    if (place && table->scores[index].points > score->points)
        return;
    for (; index > 0 && table->scores[index - 1].points < score->points; index--)
        if (index < SCORES_KEPT)
            table->scores[index] = table->scores[index - 1];
    if (index < SCORES_KEPT)
        table->scores[index] = *score;
    table->count = min_int(table->count + !place, SCORES_KEPT);
}

bool scores_read_table(void *table, struct arena *arena, struct section body,
                       struct problem *problem)
{
    static const char *const keys[] = {"score", "name", "date", "difficulty", "id", NULL};
    (void)arena;
    for (struct section part; section_next(&body, "score", &part);) {
        struct score score;
        if (!section_opens_with(part, "score", problem) || !section_allow(part, keys, problem) ||
            !score_read(part, &score, problem))
            return false;
        scores_insert(table, &score);
    }
    return true;
}

static bool read_entered(void *score, struct arena *arena, struct section body,
                         struct problem *problem)
{
    (void)arena;
    return score_read(section_head(&body, "board"), score, problem);
}

static const char *table_file(struct arena *arena, const char *table_name)
{
    return arena_printf(arena, "%s.scores", table_name);
}

/* The names sort by when this process made them, so a score that is signed keeps its later name. */
static const char *new_entry_file(struct store *store, struct arena *arena, const char *table_name)
{
    return arena_printf(arena, "%s.%06d-%" PRId64 ".score", table_name, store->entries++,
                        store_new_id(store));
}

/* Leaves in `entered` the files that it could read. They are read before the table, as another
 * process writes the table before it removes them. */
static enum stored load(struct store *store, struct arena *arena, const char *table_name,
                        struct listing *entered, struct score_table *table)
{
    const struct listing files =
        store_list(store, arena, arena_printf(arena, "%s.*.score", table_name));
    struct score *scores = ARENA_NEW(arena, struct score, files.count);
    *entered = (struct listing){files.paths, 0};
    for (int i = 0; i < files.count; i++)
        if (store_read(store, arena, files.paths[i], read_entered, &scores[entered->count]) ==
            STORED_GOOD)
            entered->paths[entered->count++] = files.paths[i];
    *table = (struct score_table){0};
    const enum stored stored =
        store_read(store, arena, table_file(arena, table_name), scores_read_table, table);
    if (stored != STORED_GOOD)
        *table = (struct score_table){0};
    for (int i = 0; i < entered->count; i++)
        scores_insert(table, &scores[i]);
    return stored;
}

struct score_table scores_load(struct store *store, const char *table_name)
{
    struct arena arena = {0};
    struct score_table table;
    load(store, &arena, table_name, &(struct listing){0}, &table);
    arena_clear(&arena);
    return table;
}

bool scores_enter(struct store *store, const char *table_name, const struct score *score)
{
    struct arena arena = {0};
    struct writer body = {.arena = &arena};
    score_write(score, &body);
    const bool written = store_write(store, new_entry_file(store, &arena, table_name), &body);
    arena_clear(&arena);
    return written;
}

bool scores_enter_file(struct store *store, const char *table_name, const char *name)
{
    struct arena arena = {0};
    const bool renamed = store_rename(store, name, new_entry_file(store, &arena, table_name));
    arena_clear(&arena);
    return renamed;
}

static bool write_table(struct store *store, struct arena *arena, const char *table_name,
                        const struct score_table *table)
{
    struct writer body = {.arena = arena};
    writer_printf(&body, "\n");
    for (int i = 0; i < table->count; i++) {
        score_write(&table->scores[i], &body);
        writer_printf(&body, "\n");
    }
    return store_write(store, table_file(arena, table_name), &body);
}

static int leave_out(struct score_table *table, const char *name)
{
    const struct score_table all = *table;
    table->count = 0;
    for (int i = 0; i < all.count; i++)
        if (!name || strcasecmp(all.scores[i].name, name) != 0)
            table->scores[table->count++] = all.scores[i];
    return all.count - table->count;
}

/* Writes the table anew, with the scores that have been entered and without those of `unwanted`,
 * which may be NULL. Returns as scores_remove. */
static int rewrite(struct store *store, const char *table_name, const char *unwanted)
{
    struct arena arena = {0};
    struct listing entered = {0};
    struct score_table table;
    int removed = -1;
    if (store_lock(store, LOCK_TABLES) &&
        load(store, &arena, table_name, &entered, &table) != STORED_OUT_OF_REACH)
        removed = leave_out(&table, unwanted);
    if (removed >= 0 && removed + entered.count && !write_table(store, &arena, table_name, &table))
        removed = -1;
    for (int i = 0; i < entered.count && removed >= 0; i++)
        store_remove(store, entered.paths[i]);
    store_unlock(store);
    arena_clear(&arena);
    return removed;
}

void scores_collect(struct store *store, const char *table_name)
{
    rewrite(store, table_name, NULL);
}

int scores_remove(struct store *store, const char *table_name, const char *name)
{
    return rewrite(store, table_name, name);
}

const char *score_line(struct arena *arena, const struct score_table *table, int index)
{
    const struct score *score = &table->scores[index];
    return arena_printf(arena, "%2d. %9d  %s%*s  %-10s  %s", index + 1, score->points, score->name,
                        NAME_COLUMNS - text_width(score->name), "", score->date,
                        difficulty_names[score->difficulty]);
}
