#include "storage/store.h"

#include "core/text.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <limits.h>
#include <poll.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { LOCK_TRIES = 4, LOCK_RETRY_MS = 4, DRAFT_LIFE_SECONDS = 3600 };

void store_init(struct store *store, struct arena *arena, struct notices *notices, uint64_t entropy)
{
    *store = (struct store){.folder = user_folder(arena, FOLDER_STATE),
                            .notices = notices,
                            .ids = {entropy},
                            .lock = -1};
}

struct store store_within(struct arena *arena, struct store *outer, const char *name)
{
    return (struct store){
        .folder = outer->folder ? arena_printf(arena, "%s/%s", outer->folder, name) : NULL,
        .notices = outer->notices,
        .ids = {(uint64_t)store_new_id(outer)},
        .lock = -1};
}

int64_t store_new_id(struct store *store)
{
    const int64_t high = rng_between(&store->ids, 1, INT32_MAX);
    return high << 32 | rng_next(&store->ids);
}

bool section_id(struct section section, const char *key, int64_t *id, struct problem *problem)
{
    const struct entry *entry = section_find(section, key);
    long long number = *id;
    if (entry && !text_to_number(entry->value, 1, INT64_MAX, &number))
        return problem_at(problem, entry->line, entry->column, "'%s:' takes a whole number above 0",
                          key);
    *id = number;
    return true;
}

struct path {
    char text[PATH_MAX];
};

static struct path path_of(const struct store *store, const char *name, const char *suffix)
{
    struct path path;
    snprintf(path.text, sizeof path.text, "%s/%s%s", store->folder, name, suffix);
    return path;
}

struct listing store_list(const struct store *store, struct arena *arena, const char *pattern)
{
    struct listing all = {0};
    if (store->folder)
        folder_list(arena, store->folder, &all);
    struct listing matching = {all.paths, 0};
    for (int i = 0; i < all.count; i++) {
        const char *name = strrchr(all.paths[i], '/') + 1;
        if (fnmatch(pattern, name, 0) == 0)
            matching.paths[matching.count++] = name;
    }
    return matching;
}

int store_count(const struct store *store)
{
    DIR *folder = store->folder ? opendir(store->folder) : NULL;
    int count = 0;
    for (const struct dirent *entry; folder && (entry = readdir(folder));)
        count += entry->d_name[0] != '.';
    if (folder)
        closedir(folder);
    return count;
}

/* A process that is killed as it writes leaves its draft behind. */
static void remove_old_drafts(struct store *store)
{
    struct arena arena = {0};
    const struct listing drafts = store_list(store, &arena, "*.draft-*");
    for (int i = 0; i < drafts.count; i++) {
        struct stat facts;
        if (stat(path_of(store, drafts.paths[i], "").text, &facts) == 0 &&
            time(NULL) - facts.st_mtime > DRAFT_LIFE_SECONDS)
            store_remove(store, drafts.paths[i]);
    }
    arena_clear(&arena);
    store->is_tidy = true;
}

bool store_prepare(struct store *store)
{
    if (store->folder) {
        struct path path = path_of(store, "", "");
        for (char *slash = path.text; (slash = strchr(slash + 1, '/'));) {
            *slash = '\0';
            mkdir(path.text, S_IRWXU);
            *slash = '/';
        }
        if (!store->is_tidy)
            remove_old_drafts(store);
        if (access(path.text, W_OK | X_OK) == 0)
            return true;
    }
    notices_add(store->notices, "No writable home: scores and saved games will not be kept.", NULL);
    return false;
}

/* Each lock is a byte of one file. A file system that has no locks is used without. */
bool store_lock(struct store *store, enum store_lock which)
{
    if (!store->folder)
        return false;
    store->lock =
        open(path_of(store, "lock", "").text, O_RDWR | O_CREAT | O_NONBLOCK, S_IRUSR | S_IWUSR);
    struct flock byte = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = which, .l_len = 1};
    int tries = store->lock_was_busy ? 1 : LOCK_TRIES;
    while (store->lock >= 0 && fcntl(store->lock, F_SETLK, &byte) != 0 &&
           (errno == EAGAIN || errno == EACCES) && --tries > 0)
        poll(NULL, 0, LOCK_RETRY_MS);
    store->lock_was_busy = tries == 0;
    return store->lock >= 0 && tries > 0;
}

void store_unlock(struct store *store)
{
    if (store->lock >= 0)
        close(store->lock);
    store->lock = -1;
}

static enum stored leave_alone(struct store *store, struct arena *arena, const char *name,
                               const char *why)
{
    notices_add(store->notices, arena_printf(arena, "%s is left as it is: %s.", name, why),
                arena_printf(arena, "%s: %s; it is left as it is, and nothing is added to it",
                             path_of(store, name, "").text, why));
    store->failed_to_read = true;
    return STORED_OUT_OF_REACH;
}

static enum stored set_aside(struct store *store, struct arena *arena, const char *name,
                             const struct problem *problem)
{
    const struct path path = path_of(store, name, "");
    struct path aside = path_of(store, name, ".damaged");
    for (int number = 2; !file_is_missing(aside.text); number++)
        aside = path_of(store, name, arena_printf(arena, ".damaged-%d", number));
    if (rename(path.text, aside.text) != 0)
        return leave_alone(store, arena, name, "it is damaged and cannot be moved");
    notices_add(store->notices, arena_printf(arena, "%s was damaged and has been set aside.", name),
                arena_printf(arena, "%s; the damaged file is now %s",
                             problem_text(arena, path.text, problem), aside.text));
    return STORED_NOTHING;
}

/* Reads no further than the first entry, as a newer file may be in a form that is not known yet. */
static bool is_newer(struct arena *arena, const struct source *source)
{
    int format = 0;
    return section_number(document_opening(arena, source), "format", 1, INT_MAX, &format,
                          &(struct problem){0}) &&
           format > STORE_FORMAT;
}

static bool read_body(struct arena *arena, const struct source *source, struct section *body,
                      struct problem *problem)
{
    int format;
    if (!document_read(arena, source, body, problem) ||
        !section_opens_with(*body, "format", problem) ||
        !entry_numbers(body->entries, 1, STORE_FORMAT, &format, 1, problem))
        return false;
    const struct entry *last = &body->entries[body->count - 1];
    if (strcmp(last->key, "end") != 0)
        return problem_at(problem, last->line, 1, "the file stops before its 'end:' line");
    *body = (struct section){body->entries + 1, body->count - 2};
    return true;
}

/* A crash can leave zeros for a file's end. The last line may be cut short, so it is left out. */
static struct section remains_of(struct arena *arena, struct source source)
{
    source.size = strnlen(source.bytes, source.size);
    struct section all = document_remains(arena, &source);
    all.count = max_int(0, all.count - 1);
    return all;
}

static enum stored read_file(struct store *store, struct arena *arena, const char *name,
                             store_reader *reader, void *result, bool salvages)
{
    if (!store->folder)
        return STORED_NOTHING;
    const struct path path = path_of(store, name, "");
    struct source source;
    struct section body;
    struct problem problem = {0};
    if (!file_read_at_once(arena, path.text, &source, &problem))
        return problem.error_number == ENOENT || problem.error_number == ENOTDIR
                   ? STORED_NOTHING
                   : leave_alone(store, arena, name, problem.message);
    if (is_newer(arena, &source))
        return leave_alone(store, arena, name, "a newer version wrote it");
    const bool is_whole = read_body(arena, &source, &body, &problem);
    if (is_whole && reader(result, arena, body, &problem))
        return STORED_GOOD;
    if (!is_whole && salvages)
        reader(result, arena, remains_of(arena, source), &(struct problem){0});
    return set_aside(store, arena, name, &problem);
}

enum stored store_read(struct store *store, struct arena *arena, const char *name,
                       store_reader *reader, void *result)
{
    return read_file(store, arena, name, reader, result, false);
}

enum stored store_salvage(struct store *store, struct arena *arena, const char *name,
                          store_reader *reader, void *result)
{
    return read_file(store, arena, name, reader, result, true);
}

static bool write_file(const char *path, const struct writer *body)
{
    FILE *file = fopen(path, "w");
    if (!file)
        return false;
    const bool written =
        fprintf(file, "format: %d\n%send:\n", STORE_FORMAT, writer_source(body, "").bytes) > 0 &&
        fflush(file) == 0 && fsync(fileno(file)) == 0;
    return fclose(file) == 0 && written;
}

static struct path draft_of(const struct store *store, const char *name)
{
    char suffix[32];
    snprintf(suffix, sizeof suffix, ".draft-%ld", (long)getpid());
    return path_of(store, name, suffix);
}

/* Returns false. Each score's file has a new name, but a failure that repeats is to be told once.
 */
static bool note_failed_write(struct store *store, const char *name)
{
    struct arena arena = {0};
    const char *why = strerror(errno);
    if (fnmatch("*.score", name, 0) == 0)
        name = "a score";
    notices_add(store->notices, arena_printf(&arena, "Cannot write %s: %s.", name, why),
                arena_printf(&arena, "cannot write %s in %s: %s", name, store->folder, why));
    arena_clear(&arena);
    return false;
}

bool store_draft(struct store *store, const char *name, const struct writer *body)
{
    if (!store_prepare(store))
        return false;
    if (write_file(draft_of(store, name).text, body))
        return true;
    note_failed_write(store, name);
    return store_commit(store, name, false);
}

bool store_commit(struct store *store, const char *name, bool wanted)
{
    const struct path draft = draft_of(store, name);
    const bool committed = wanted && (rename(draft.text, path_of(store, name, "").text) == 0 ||
                                      note_failed_write(store, name));
    if (!committed)
        unlink(draft.text);
    return committed;
}

bool store_write(struct store *store, const char *name, const struct writer *body)
{
    return store_draft(store, name, body) && store_commit(store, name, true);
}

bool store_create(struct store *store, const char *name, const struct writer *body)
{
    if (!store_draft(store, name, body))
        return false;
    const bool created = link(draft_of(store, name).text, path_of(store, name, "").text) == 0;
    store_commit(store, name, false);
    return created;
}

bool store_rename(struct store *store, const char *name, const char *new_name)
{
    return rename(path_of(store, name, "").text, path_of(store, new_name, "").text) == 0 ||
           note_failed_write(store, new_name);
}

bool store_has(const struct store *store, const char *name)
{
    return store->folder && !file_is_missing(path_of(store, name, "").text);
}

void store_remove(struct store *store, const char *name)
{
    if (store->folder)
        unlink(path_of(store, name, "").text);
}
