#include "support/files.h"

#include "support/check.h"

#include "core/fixed.h"
#include "core/writer.h"

#include <ftw.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>

char *home_create(void)
{
    /* Not $TMPDIR, which can be too long for the sockets that tests make. */
    char *home = arena_printf(&test_arena, "/tmp/tty-arcade-test-XXXXXX");
    CHECK(mkdtemp(home));
    return home;
}

void home_enter(const char *home)
{
    static const char *const unwanted[] = {"XDG_STATE_HOME",
                                           "XDG_DATA_HOME",
                                           "XDG_CONFIG_HOME",
                                           "NO_COLOR",
                                           "TMUX",
                                           "STY",
                                           "LINES",
                                           "COLUMNS",
                                           "LC_ALL",
                                           "LC_CTYPE",
                                           "SSH_ORIGINAL_COMMAND",
                                           "SSH_CONNECTION",
                                           "SSH_AUTH_SOCK",
                                           "SSH_USER_AUTH",
                                           "COLORFGBG"};
    for (int i = 0; i < COUNT_OF(unwanted); i++)
        unsetenv(unwanted[i]);
    setenv("HOME", home, 1);
    setenv("XDG_DATA_DIRS", home_path("share"), 1);
    setenv("XDG_CONFIG_DIRS", home_path("etc"), 1);
    setenv("TTY_ARCADE_SOCKETS", home, 1);
    setenv("TMUX_TMPDIR", home, 1);
    setenv("TERM", "xterm-256color", 1);
    setenv("LANG", "C.UTF-8", 1);
    setenv("ARCADE", test_program ? test_program : "", 1);
}

static int remove_entry(const char *path, const struct stat *facts, int type, struct FTW *walk)
{
    (void)facts, (void)type, (void)walk;
    remove(path);
    return 0;
}

void home_remove(const char *home)
{
    enum { OPEN_FOLDERS = 16 };
    nftw(home, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

char *home_path(const char *name)
{
    return arena_printf(&test_arena, "%s/%s", getenv("HOME"), name);
}

char *home_write(const char *name, const char *text)
{
    char *path = home_path(name);
    for (char *slash = path; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path, S_IRWXU);
        *slash = '/';
    }
    FILE *file = fopen(path, "w");
    CHECK(file && fputs(text, file) >= 0 && fclose(file) == 0);
    return path;
}

static char *read_all(FILE *file)
{
    struct writer text = {.arena = &test_arena};
    char block[BUFSIZ];
    size_t size;
    do {
        size = fread(block, 1, sizeof block, file);
        writer_add(&text, block, size);
    } while (size);
    return text.text;
}

char *file_text(const char *path)
{
    FILE *file = fopen(path, "r");
    if (!file)
        return NULL;
    char *text = read_all(file);
    fclose(file);
    return text;
}

struct source source_of(const char *text)
{
    return (struct source){.name = "test", .bytes = text, .size = strlen(text)};
}

struct outcome shell(const char *format, ...)
{
    char command[4096];
    va_list arguments;
    va_start(arguments, format);
    CHECK(vsnprintf(command, sizeof command, format, arguments) < (int)sizeof command);
    va_end(arguments);
    FILE *output = popen(arena_printf(&test_arena, "exec </dev/null 2>&1; %s", command), "r");
    CHECK(output);
    const char *text = read_all(output);
    const int status = pclose(output);
    return (struct outcome){WIFEXITED(status) ? WEXITSTATUS(status) : -1, text};
}

void need_command(const char *name)
{
    if (shell("command -v %s", name).status != 0)
        test_skip(arena_printf(&test_arena, "%s is not installed", name));
}

const char *with_fake_calendar(void)
{
    const char *library = shell("ls /usr/lib/*/faketime/libfaketime.so.1 | tr -d '\\n'").output;
    if (*library != '/')
        test_skip("libfaketime is not installed");
    return arena_printf(
        &test_arena,
        "ASAN_OPTIONS=verify_asan_link_order=0 FAKETIME_DONT_FAKE_MONOTONIC=1 LD_PRELOAD=%s",
        library);
}
