#include "storage/progress.h"

#include "core/text.h"

#include <inttypes.h>
#include <string.h>

#define FILE_NAME "progress"

enum { TITLE_COLUMNS = 40 };

static const char *const medal_names[MEDALS] = {"cleared", "flawless", "under-par"};

struct achievement_key level_key(const struct game *game, const struct level *level)
{
    struct achievement_key key;
    snprintf(key.text, sizeof key.text, "%s level %08" PRIx32, game->name, level->identity);
    return key;
}

/* The name is in the key only as a hash, since a file would not give every name back as it was. */
struct achievement_key set_key(const struct game *game, const char *name)
{
    struct achievement_key key;
    snprintf(key.text, sizeof key.text, "%s set %08" PRIx32, game->name, hash_text(0, name));
    return key;
}

struct achievement_key daily_key(int day)
{
    struct achievement_key key;
    snprintf(key.text, sizeof key.text, "daily %s", daily_of(day).date);
    return key;
}

/* Where the key is, or belongs. */
static int place_of(const struct progress *progress, const char *key)
{
    int low = 0;
    for (int high = progress->count; low < high;) {
        const int middle = (low + high) / 2;
        if (strcmp(progress->items[middle].key, key) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool is_at(const struct progress *progress, int place, const char *key)
{
    return place < progress->count && strcmp(progress->items[place].key, key) == 0;
}

struct achievement progress_find(const struct progress *progress, struct achievement_key key)
{
    const int place = place_of(progress, key.text);
    return is_at(progress, place, key.text) ? progress->items[place] : (struct achievement){0};
}

static bool began_sooner(const struct achievement *a, const struct achievement *b)
{
    return a->begun_at != b->begun_at ? a->begun_at < b->begun_at : a->game_id < b->game_id;
}

/* Returns whether it has changed. */
static bool improve(struct achievement *old, struct achievement other)
{
    if (other.game_id != old->game_id) {
        other.key = old->key;
        other.title = old->title;
        const bool replaces = began_sooner(&other, old);
        *old = replaces ? other : *old;
        return replaces;
    }
    const bool is_faster =
        other.milliseconds && (!old->milliseconds || other.milliseconds < old->milliseconds);
    const bool is_better = is_faster || other.medals & ~old->medals || other.score > old->score ||
                           other.levels_cleared > old->levels_cleared;
    old->medals |= other.medals;
    old->score = max_int(old->score, other.score);
    old->levels_cleared = max_int(old->levels_cleared, other.levels_cleared);
    old->milliseconds = is_faster ? other.milliseconds : old->milliseconds;
    return is_better;
}

static bool merge(struct progress *progress, struct achievement item)
{
    const int place = place_of(progress, item.key);
    if (is_at(progress, place, item.key))
        return improve(&progress->items[place], item);
    item.key = arena_printf(progress->arena, "%s", item.key);
    item.title =
        arena_printf(progress->arena, "%.*s", text_fit(item.title, TITLE_COLUMNS), item.title);
    progress->items = arena_grow(progress->arena, progress->items, progress->count, sizeof item);
    memmove(&progress->items[place + 1], &progress->items[place],
            (size_t)(progress->count++ - place) * sizeof item);
    progress->items[place] = item;
    return true;
}

void progress_note(struct progress *progress, struct achievement achievement)
{
    if (progress->count < ACHIEVEMENTS_MAX ||
        is_at(progress, place_of(progress, achievement.key), achievement.key))
        progress->has_news |= merge(progress, achievement);
    else
        notices_add(progress->store->notices,
                    "The progress file is full, so new levels earn no medals.", NULL);
}

static bool read_achievement(struct section part, struct achievement *item, struct problem *problem)
{
    static const char *const keys[] = {"for",          "title", "cleared", "flawless",
                                       "under-par",    "score", "levels",  "id",
                                       "milliseconds", "begun", NULL};
    *item =
        (struct achievement){.key = part.entries->value, .title = section_text(part, "title", "")};
    for (int medal = 0; medal < MEDALS; medal++) {
        int won = false;
        if (!section_choice(part, medal_names[medal], no_or_yes, &won, problem))
            return false;
        item->medals |= (unsigned)won << medal;
    }
    return section_opens_with(part, "for", problem) && section_allow(part, keys, problem) &&
           section_number(part, "score", 0, SCORE_MAX, &item->score, problem) &&
           section_number(part, "milliseconds", 0, INT32_MAX, &item->milliseconds, problem) &&
           section_number(part, "levels", 0, LEVELS_MAX, &item->levels_cleared, problem) &&
           section_id(part, "id", &item->game_id, problem) &&
           section_id(part, "begun", &item->begun_at, problem);
}

/* It passes over what is damaged. The rest is then news, as the file is to be set aside. */
bool progress_read(void *result, struct arena *arena, struct section body, struct problem *problem)
{
    (void)arena;
    struct progress *progress = result;
    bool good = true;
    for (struct section part; section_next(&body, "for", &part);) {
        struct achievement item;
        if (read_achievement(part, &item, problem))
            merge(progress, item);
        else
            good = false;
    }
    progress->has_news |= !good;
    return good;
}

static void write_achievement(const struct achievement *item, struct writer *writer)
{
    writer_printf(writer, "for: %s\n", item->key);
    if (*item->title)
        writer_printf(writer, "title: %s\n", item->title);
    for (int medal = 0; medal < MEDALS; medal++)
        if (item->medals >> medal & 1)
            writer_printf(writer, "%s: yes\n", medal_names[medal]);
    const struct {
        const char *key;
        int64_t value;
    } numbers[] = {{"score", item->score},
                   {"milliseconds", item->milliseconds},
                   {"levels", item->levels_cleared},
                   {"id", item->game_id},
                   {"begun", item->begun_at}};
    for (int i = 0; i < COUNT_OF(numbers); i++)
        if (numbers[i].value)
            writer_printf(writer, "%s: %" PRId64 "\n", numbers[i].key, numbers[i].value);
    writer_printf(writer, "\n");
}

/* Leaves in `copies` those that it could read. They are read first, as another process writes the
 * file before it removes them. */
static enum stored load(struct progress *progress, struct arena *arena, struct listing *copies)
{
    const struct listing all = store_list(progress->store, arena, FILE_NAME ".*.copy");
    *copies = (struct listing){all.paths, 0};
    for (int i = 0; i < all.count; i++)
        if (store_salvage(progress->store, arena, all.paths[i], progress_read, progress) ==
            STORED_GOOD)
            copies->paths[copies->count++] = all.paths[i];
    return store_salvage(progress->store, arena, FILE_NAME, progress_read, progress);
}

void progress_load(struct progress *progress)
{
    struct arena arena = {0};
    load(progress, &arena, &(struct listing){0});
    arena_clear(&arena);
}

void progress_save(struct progress *progress)
{
    struct store *store = progress->store;
    if (!progress->has_news || !store_prepare(store))
        return;
    struct arena arena = {0};
    struct listing copies;
    const bool is_locked = store_lock(store, LOCK_PROGRESS);
    const bool is_in_reach = load(progress, &arena, &copies) != STORED_OUT_OF_REACH;
    struct writer body = {.arena = &arena};
    writer_printf(&body, "\n");
    for (int i = 0; i < progress->count; i++)
        write_achievement(&progress->items[i], &body);
    const char *name =
        is_locked && is_in_reach
            ? FILE_NAME
            : arena_printf(&arena, FILE_NAME ".%" PRId64 ".copy", store_new_id(store));
    progress->has_news = !store_write(store, name, &body);
    for (int i = 0; i < copies.count && !progress->has_news; i++)
        store_remove(store, copies.paths[i]);
    store_unlock(store);
    arena_clear(&arena);
}

int progress_streak(const struct progress *progress, int today)
{
    const int last = progress_find(progress, daily_key(today)).key ? today : today - 1;
    int day = last;
    while (day > 0 && progress_find(progress, daily_key(day)).key)
        day--;
    return last - day;
}

struct set_progress progress_in_set(const struct progress *progress, const struct game *game,
                                    const struct level_set *set)
{
    struct set_progress sum = {0};
    for (int i = 0; i < set->count; i++) {
        const unsigned medals = progress_find(progress, level_key(game, &set->levels[i])).medals;
        sum.cleared += (int)(medals >> MEDAL_CLEARED & 1);
        sum.medals += medal_count(medals);
    }
    return sum;
}

/* A level that has been edited is another, but the one before it still leads to it. */
bool progress_opens(const struct progress *progress, const struct game *game,
                    const struct level_set *set, int index)
{
    return index == 0 || progress_find(progress, level_key(game, &set->levels[index])).key ||
           progress_find(progress, level_key(game, &set->levels[index - 1])).medals;
}
