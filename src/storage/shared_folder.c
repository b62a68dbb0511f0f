#include "shared_folder.h"

#include "core/quota.h"

#include <dirent.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { SHARED_FILE_BYTES = 4096, FILES_READ_OF_EACH_LOGIN = 2 };

/* Steps through the folder's files. */
struct walk {
    const char *folder;
    DIR *entries;
    struct quota quota;
    const char *path;
    uid_t owner;
    struct source source;
};

static struct walk walk_begin(struct arena *arena, const char *folder)
{
    return (struct walk){.folder = folder,
                         .entries = opendir(folder),
                         .quota = {.arena = arena, .most = FILES_READ_OF_EACH_LOGIN}};
}

static bool read_file(struct walk *walk, const char *name)
{
    struct arena *arena = walk->quota.arena;
    struct stat facts;
    if (fstatat(dirfd(walk->entries), name, &facts, AT_SYMLINK_NOFOLLOW) != 0 ||
        !S_ISREG(facts.st_mode) || facts.st_size > SHARED_FILE_BYTES ||
        !quota_take(&walk->quota, facts.st_uid))
        return false;
    walk->path = arena_printf(arena, "%s/%s", walk->folder, name);
    /* It may have been swapped for something else since. */
    const int fd = open(walk->path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    char *bytes = arena_alloc(arena, SHARED_FILE_BYTES, 1);
    const bool is_plain = fstat(fd, &facts) == 0 && S_ISREG(facts.st_mode);
    const ssize_t size = is_plain ? read(fd, bytes, SHARED_FILE_BYTES) : -1;
    if (fd >= 0)
        close(fd);
    walk->owner = facts.st_uid;
    walk->source = (struct source){walk->path, bytes, size < 0 ? 0 : (size_t)size, false};
    return size >= 0;
}

static bool walk_next(struct walk *walk)
{
    for (const struct dirent *entry; walk->entries && (entry = readdir(walk->entries));)
        if (fnmatch("*.scores", entry->d_name, FNM_PERIOD) == 0 && read_file(walk, entry->d_name))
            return true;
    return false;
}

static void walk_end(struct walk *walk)
{
    if (walk->entries)
        closedir(walk->entries);
}

static struct section rows_in(struct arena *arena, const struct source *source)
{
    struct section rows;
    if (!document_read(arena, source, &rows, &(struct problem){0}))
        return (struct section){0};
    section_head(&rows, "table");
    return rows;
}

struct score shared_score_in(const struct source *source, const char *table_name)
{
    struct arena arena = {0};
    struct score found = {0};
    struct section rest = rows_in(&arena, source);
    for (struct section row; section_next(&rest, "table", &row);) {
        struct score score;
        if (strcmp(row.entries->value, table_name) == 0 &&
            score_read(row, &score, &(struct problem){0}))
            found = score;
    }
    arena_clear(&arena);
    return found;
}

static void sign_as(struct score *score, uid_t owner)
{
    const struct passwd *account = getpwuid(owner);
    char number[24];
    snprintf(number, sizeof number, "%lu", (unsigned long)owner);
    name_clean(score->name, account ? account->pw_name : number);
}

struct score_table shared_load(const char *folder, const char *table_name)
{
    struct score_table table = {0};
    struct arena arena = {0};
    struct walk file = walk_begin(&arena, folder);
    while (walk_next(&file)) {
        struct score score = shared_score_in(&file.source, table_name);
        score.id = file.owner + 1LL;
        if (score.points > 0)
            scores_insert(&table, &score);
    }
    walk_end(&file);
    arena_clear(&arena);
    for (struct score *score = table.scores; score < table.scores + table.count; score++)
        sign_as(score, (uid_t)(score->id - 1));
    return table;
}

/* Its name cannot be foreseen, so nobody can take it first. `old` is the file to replace, or NULL.
 */
static bool write_shared(struct arena *arena, const char *folder, const char *old,
                         const struct writer *text)
{
    char *draft = arena_printf(arena, "%s/.XXXXXX", folder);
    const int fd = mkstemp(draft);
    if (fd < 0)
        return false;
    const char *path = old ? old
                           : arena_printf(arena, "%s/%lu-%s.scores", folder,
                                          (unsigned long)getuid(), strrchr(draft, '.') + 1);
    bool written = fchmod(fd, S_IRUSR | S_IWUSR | S_IRGRP | S_IROTH) == 0 &&
                   write(fd, text->text, text->size) == (ssize_t)text->size && fsync(fd) == 0;
    written = close(fd) == 0 && written && rename(draft, path) == 0;
    if (!written)
        unlink(draft);
    return written;
}

bool shared_enter(const char *folder, const char *table_name, const struct score *score)
{
    struct arena arena = {0};
    struct walk own = walk_begin(&arena, folder);
    bool has_file = false;
    while (!has_file && walk_next(&own))
        has_file = own.owner == getuid();
    walk_end(&own);
    struct writer text = {.arena = &arena};
    writer_printf(&text, "format: %d\n\ntable: %s\n", STORE_FORMAT, table_name);
    score_write(score, &text);
    struct section rest = has_file ? rows_in(&arena, &own.source) : (struct section){0};
    for (struct section row; section_next(&rest, "table", &row);) {
        const char *name = row.entries->value;
        const struct score kept = shared_score_in(&own.source, name);
        if (strcmp(name, table_name) == 0 || table_is_of_earlier_day(name, table_name) ||
            !kept.points)
            continue;
        writer_printf(&text, "\ntable: %s\n", name);
        score_write(&kept, &text);
    }
    writer_printf(&text, "\nend:\n");
    const bool is_safe =
        (has_file && shared_score_in(&own.source, table_name).points >= score->points) ||
        write_shared(&arena, folder, has_file ? own.path : NULL, &text);
    arena_clear(&arena);
    return is_safe;
}
