#include "storage/files.h"

#include "core/rng.h"
#include "core/text.h"
#include "core/writer.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

const char *user_folder(struct arena *arena, enum folder_kind which)
{
    static const struct {
        const char *variable, *under_home;
    } bases[] = {
        [FOLDER_CONFIG] = {"XDG_CONFIG_HOME", ".config"},
        [FOLDER_DATA] = {"XDG_DATA_HOME", ".local/share"},
        [FOLDER_STATE] = {"XDG_STATE_HOME", ".local/state"},
    };
    const char *base = getenv(bases[which].variable);
    const char *home = getenv("HOME");
    if (base && *base == '/')
        return arena_printf(arena, "%s/tty-arcade", base);
    if (home && *home)
        return arena_printf(arena, "%s/%s/tty-arcade", home, bases[which].under_home);
    return NULL;
}

static void listing_add(struct arena *arena, struct listing *listing, const char *path)
{
    listing->paths = arena_grow(arena, listing->paths, listing->count, sizeof path);
    listing->paths[listing->count++] = path;
}

/* The specification says to ignore an entry that is not absolute. */
struct listing system_folders(struct arena *arena, enum folder_kind which)
{
    const char *list = getenv(which == FOLDER_CONFIG ? "XDG_CONFIG_DIRS" : "XDG_DATA_DIRS");
    if (!list || !*list)
        list = which == FOLDER_CONFIG ? "/etc/xdg" : "/usr/local/share:/usr/share";
    struct listing folders = {0};
    for (int length; *list; list += length + (list[length] == ':')) {
        length = (int)strcspn(list, ":");
        if (*list == '/')
            listing_add(arena, &folders, arena_printf(arena, "%.*s", length, list));
    }
    return folders;
}

static bool failed_call(struct problem *problem)
{
    problem->error_number = errno;
    return problem_at(problem, 0, 0, "%s", strerror(errno));
}

static bool read_all(struct arena *arena, int fd, struct source *source, struct problem *problem)
{
    if (isatty(fd))
        return problem_at(problem, 0, 0, "this is a terminal; give a file or a pipe");
    struct writer text = {.arena = arena};
    char block[1 << 14];
    for (ssize_t size; (size = read(fd, block, sizeof block));) {
        if (size < 0)
            return failed_call(problem);
        if (text.size + (size_t)size > SOURCE_MAX_BYTES)
            return problem_at(problem, 0, 0, "larger than the limit of %d MB",
                              SOURCE_MAX_BYTES >> 20);
        writer_add(&text, block, (size_t)size);
    }
    struct stat facts;
    *source = writer_source(&text, source->name);
    source->is_piped = fstat(fd, &facts) == 0 && !S_ISREG(facts.st_mode);
    return true;
}

static bool open_and_read(struct arena *arena, const char *path, int flags, struct source *source,
                          struct problem *problem)
{
    source->name = path;
    problem->error_number = 0;
    const int fd = open(path, O_RDONLY | O_NOCTTY | flags);
    if (fd < 0)
        return failed_call(problem);
    const bool good = read_all(arena, fd, source, problem);
    close(fd);
    return good;
}

bool file_read(struct arena *arena, const char *path, struct source *source,
               struct problem *problem)
{
    return open_and_read(arena, path, 0, source, problem);
}

bool file_read_at_once(struct arena *arena, const char *path, struct source *source,
                       struct problem *problem)
{
    return open_and_read(arena, path, O_NONBLOCK, source, problem);
}

bool file_read_input(struct arena *arena, struct source *source, struct problem *problem)
{
    source->name = "standard input";
    return read_all(arena, STDIN_FILENO, source, problem);
}

bool file_is_missing(const char *path)
{
    return access(path, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR);
}

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

uint32_t file_stamp(const char *path)
{
    struct stat facts;
    if (stat(path, &facts) != 0 || !S_ISREG(facts.st_mode))
        return 0;
    const int64_t marks[] = {facts.st_size, (int64_t)facts.st_ino, facts.st_ctim.tv_sec,
                             facts.st_ctim.tv_nsec};
    return hash_bytes((const char *)marks, sizeof marks) | 1;
}

static int is_wanted(const struct dirent *entry)
{
    const char *name = entry->d_name;
    return name[0] != '.' && name[0] != '#' && name[strlen(name) - 1] != '~';
}

void folder_list(struct arena *arena, const char *folder, struct listing *listing)
{
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, is_wanted, alphasort);
    for (int i = 0; i < count; i++) {
        const char *path = arena_printf(arena, "%s/%s", folder, entries[i]->d_name);
        free(entries[i]);
        struct stat facts;
        if (stat(path, &facts) == 0 && S_ISREG(facts.st_mode))
            listing_add(arena, listing, path);
    }
    free(entries);
}

const char *file_short_name(struct arena *arena, const char *path)
{
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    const char *dot = strrchr(name, '.');
    return text_clean(arena, name,
                      dot && strcmp(dot, ".txt") == 0 ? (size_t)(dot - name) : strlen(name));
}

const char *problem_text(struct arena *arena, const char *path, const struct problem *problem)
{
    if (problem->line == 0)
        return arena_printf(arena, "%s: %s", path, problem->message);
    return arena_printf(arena, "%s:%d:%d: %s", path, problem->line, problem->column,
                        problem->message);
}

const char *problem_without_folders(const char *text)
{
    const char *name = text + strcspn(text, ":");
    while (name > text && name[-1] != '/')
        name--;
    return name;
}

void say(FILE *stream, const char *format, ...)
{
    char line[8192];
    char clean[sizeof line];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    text_clean_into(clean, line, strlen(line));
    fprintf(stream, "%s\n", clean);
}
