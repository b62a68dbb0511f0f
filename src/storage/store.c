#include "storage/store.h"

#include "storage/files.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LOCK_TRIES = 1500, LOCK_RETRY_MS = 5 };

void store_init(struct store *store, struct arena *arena, struct notices *notices)
{
    *store = (struct store){user_folder(arena, FOLDER_STATE), notices, -1, 0, false};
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

bool store_prepare(struct store *store)
{
    if (store->folder) {
        struct path path = path_of(store, "", "");
        for (char *slash = path.text; (slash = strchr(slash + 1, '/'));) {
            *slash = '\0';
            mkdir(path.text, S_IRWXU);
            *slash = '/';
        }
        if (access(path.text, W_OK | X_OK) == 0)
            return true;
    }
    notices_add(store->notices, "No writable home: scores and saved games will not be kept.", NULL);
    return false;
}

void store_lock(struct store *store)
{
    if (store->lock_depth++ || !store->folder)
        return;
    store->lock = open(path_of(store, "lock", "").text, O_RDWR | O_CREAT, S_IRUSR | S_IWUSR);
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    /* A process that was stopped with the lock must not freeze the others for good. */
    int tries = store->lock_is_stuck ? 1 : LOCK_TRIES;
    while (store->lock >= 0 && fcntl(store->lock, F_SETLK, &whole) != 0 &&
           (errno == EAGAIN || errno == EACCES) && --tries > 0)
        poll(NULL, 0, LOCK_RETRY_MS);
    store->lock_is_stuck = tries == 0;
}

void store_unlock(struct store *store)
{
    if (--store->lock_depth == 0 && store->lock >= 0) {
        close(store->lock);
        store->lock = -1;
    }
}

static enum stored leave_alone(struct store *store, struct arena *arena, const char *name,
                               const char *why)
{
    notices_add(store->notices, arena_printf(arena, "%s is left as it is: %s.", name, why),
                arena_printf(arena, "%s: %s; it is left as it is, and nothing is added to it",
                             path_of(store, name, "").text, why));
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
static bool is_newer(struct arena *arena, struct source source)
{
    struct lines lines;
    struct problem ignored;
    struct section first = {0};
    int format = 0;
    for (bool good = lines_open(&lines, &source, &ignored);
         good && !first.count && lines_next(&lines);) {
        const struct source line = {
            .name = "", .bytes = lines.start, .size = (size_t)(lines.end - lines.start)};
        good = document_read(arena, &line, &first, &ignored);
    }
    return section_number(first, "format", 1, INT_MAX, &format, &ignored) && format > STORE_FORMAT;
}

static bool read_body(struct arena *arena, const struct source *source, struct section *body,
                      struct problem *problem)
{
    int format;
    if (!document_read(arena, source, body, problem) ||
        !section_opens_with(*body, "format", problem) ||
        !entry_numbers(body->entries, STORE_FORMAT, STORE_FORMAT, &format, 1, problem))
        return false;
    const struct entry *last = &body->entries[body->count - 1];
    if (strcmp(last->key, "end") != 0)
        return problem_at(problem, last->line, 1, "the file stops before its 'end:' line");
    *body = (struct section){body->entries + 1, body->count - 2};
    return true;
}

static enum stored read_locked(struct store *store, struct arena *arena, const char *name,
                               store_reader *reader, void *result)
{
    const struct path path = path_of(store, name, "");
    struct source source;
    struct section body;
    struct problem problem;
    if (file_is_missing(path.text))
        return STORED_NOTHING;
    if (!file_read_at_once(arena, path.text, &source, &problem))
        return access(path.text, R_OK) == 0 ? set_aside(store, arena, name, &problem)
                                            : leave_alone(store, arena, name, problem.message);
    if (is_newer(arena, source))
        return leave_alone(store, arena, name, "a newer version wrote it");
    if (!read_body(arena, &source, &body, &problem) || !reader(result, arena, body, &problem))
        return set_aside(store, arena, name, &problem);
    return STORED_GOOD;
}

enum stored store_read(struct store *store, struct arena *arena, const char *name,
                       store_reader *reader, void *result)
{
    if (!store->folder)
        return STORED_NOTHING;
    store_lock(store);
    const enum stored stored = read_locked(store, arena, name, reader, result);
    store_unlock(store);
    return stored;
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

bool store_write(struct store *store, const char *name, const struct writer *body)
{
    if (!store_prepare(store))
        return false;
    store_lock(store);
    const struct path path = path_of(store, name, "");
    const struct path draft = path_of(store, name, store->lock_is_stuck ? ".new-unlocked" : ".new");
    const bool written = write_file(draft.text, body) && rename(draft.text, path.text) == 0;
    if (!written) {
        const char *why = strerror(errno);
        notices_add(store->notices, arena_printf(body->arena, "Cannot write %s: %s.", name, why),
                    arena_printf(body->arena, "cannot write %s: %s", path.text, why));
        unlink(draft.text);
    }
    store_unlock(store);
    return written;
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
