#include "storage/common.h"

#include "core/text.h"

#include <dirent.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define DAILY_PREFIX "daily-"

enum { SHARED_FILE_BYTES = 4096 };

struct common_tables common_tables_in(const char *folder)
{
    struct stat facts;
    const bool is_there = folder && stat(folder, &facts) == 0 && S_ISDIR(facts.st_mode);
    return (struct common_tables){.folder = is_there ? folder : NULL};
}

struct table_name daily_table(int day)
{
    struct table_name name;
    snprintf(name.text, sizeof name.text, DAILY_PREFIX "%s", daily_of(day).date);
    return name;
}

static bool is_earlier_day(const char *name, const char *than)
{
    const size_t prefix = strlen(DAILY_PREFIX);
    return strncmp(name, DAILY_PREFIX, prefix) == 0 && strncmp(than, DAILY_PREFIX, prefix) == 0 &&
           strncmp(name, than, strlen(than)) < 0;
}

/* A guest's row goes by the name, as the next visit has another id. */
int64_t common_row_id(const struct common_tables *tables)
{
    const struct visitor *visitor = tables->visitor;
    if (!visitor)
        return getuid() + 1LL;
    return visitor->own.folder || !*visitor->name ? visitor->id : hash_text(0, visitor->name) + 1LL;
}

/* One of the files in the shared folder, which anyone may have made. */
struct shared_file {
    const char *path;
    uid_t owner;
    struct source source;
};

static bool read_shared(struct arena *arena, const char *path, struct shared_file *file)
{
    struct stat facts;
    if (lstat(path, &facts) != 0 || !S_ISREG(facts.st_mode) || facts.st_size > SHARED_FILE_BYTES)
        return false;
    /* It may have been swapped for something else since. */
    const int fd = open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    char *bytes = arena_alloc(arena, SHARED_FILE_BYTES, 1);
    const bool is_plain = fstat(fd, &facts) == 0 && S_ISREG(facts.st_mode);
    const ssize_t size = is_plain ? read(fd, bytes, SHARED_FILE_BYTES) : -1;
    if (fd >= 0)
        close(fd);
    *file =
        (struct shared_file){path, facts.st_uid, {path, bytes, size < 0 ? 0 : (size_t)size, false}};
    return size >= 0;
}

/* Steps to the next file that can be read, and clears the arena on the way. */
static bool next_shared(DIR *folder, const char *path, struct arena *arena,
                        struct shared_file *file)
{
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        arena_clear(arena);
        if (fnmatch("*.scores", entry->d_name, FNM_PERIOD) == 0 &&
            read_shared(arena, arena_printf(arena, "%s/%s", path, entry->d_name), file))
            return true;
    }
    return false;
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

static struct score_table load_shared(const char *path, const char *table_name)
{
    struct score_table table = {0};
    struct arena arena = {0};
    DIR *folder = opendir(path);
    for (struct shared_file file; next_shared(folder, path, &arena, &file);) {
        struct score score = shared_score_in(&file.source, table_name);
        score.id = file.owner + 1LL;
        if (score.points > 0)
            scores_insert(&table, &score);
    }
    if (folder)
        closedir(folder);
    arena_clear(&arena);
    for (struct score *score = table.scores; score < table.scores + table.count; score++)
        sign_as(score, (uid_t)(score->id - 1));
    return table;
}

struct score_table common_load(const struct common_tables *tables, const char *table_name)
{
    if (tables->visitor)
        return scores_load(tables->visitor->kiosk, table_name);
    return tables->folder ? load_shared(tables->folder, table_name) : (struct score_table){0};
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

static bool enter_shared(const char *path, const char *table_name, const struct score *score)
{
    struct arena arena = {0};
    struct shared_file own;
    DIR *folder = opendir(path);
    bool has_file = false;
    while (!has_file && next_shared(folder, path, &arena, &own))
        has_file = own.owner == getuid();
    if (folder)
        closedir(folder);
    struct writer text = {.arena = &arena};
    writer_printf(&text, "format: %d\n\ntable: %s\n", STORE_FORMAT, table_name);
    score_write(score, &text);
    struct section rest = has_file ? rows_in(&arena, &own.source) : (struct section){0};
    for (struct section row; section_next(&rest, "table", &row);) {
        const char *name = row.entries->value;
        const struct score kept = shared_score_in(&own.source, name);
        if (strcmp(name, table_name) == 0 || is_earlier_day(name, table_name) || !kept.points)
            continue;
        writer_printf(&text, "\ntable: %s\n", name);
        score_write(&kept, &text);
    }
    writer_printf(&text, "\nend:\n");
    const bool is_safe =
        (has_file && shared_score_in(&own.source, table_name).points >= score->points) ||
        write_shared(&arena, path, has_file ? own.path : NULL, &text);
    arena_clear(&arena);
    return is_safe;
}

static void remove_old_days(struct store *kiosk, const char *table_name)
{
    enum { DAYS_KEPT = 7 };
    struct arena arena = {0};
    const struct listing days = store_list(kiosk, &arena, DAILY_PREFIX "*.scores");
    for (int i = 0; i < days.count - DAYS_KEPT && is_earlier_day(days.paths[i], table_name); i++)
        store_remove(kiosk, days.paths[i]);
    arena_clear(&arena);
}

bool common_enter(const struct common_tables *tables, const char *table_name, struct score score)
{
    struct visitor *visitor = tables->visitor;
    score.id = 0;
    if (!visitor)
        return !tables->folder || enter_shared(tables->folder, table_name, &score);
    visitor_check_name(visitor);
    if (!*visitor->name)
        return true;
    score.id = common_row_id(tables);
    memcpy(score.name, visitor->name, sizeof score.name);
    const bool is_safe = scores_enter(visitor->kiosk, table_name, &score);
    scores_collect(visitor->kiosk, table_name);
    remove_old_days(visitor->kiosk, table_name);
    return is_safe;
}
