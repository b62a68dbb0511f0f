/* Files and commands for tests. What these return lives in test_arena. */
#ifndef SUPPORT_FILES_H
#define SUPPORT_FILES_H

#include "core/source.h"

char *home_create(void);

/* Points the environment at a temporary home, and clears what else could sway the program. */
void home_enter(const char *home);

void home_remove(const char *home);

/* The absolute path of a name under $HOME. */
char *home_path(const char *name);

/* Writes a file under $HOME, with any folders that it needs, and returns its path. */
char *home_write(const char *name, const char *text);

/* The file's text, or NULL if it cannot be read. */
char *file_text(const char *path);

struct source source_of(const char *text);

struct outcome {
    int status;
    const char *output; /* standard output and standard error together */
};

/* Runs a shell command with no input. $ARCADE in it is the program under test. */
struct outcome shell(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Settings to put before a command, which make it heed libfaketime; or skips the test. */
const char *with_fake_calendar(void);

/* Skips the test unless the command is installed. */
void need_command(const char *name);

#endif
