/* Where users' files are, reading them, and saying what is wrong with them. */
#ifndef STORAGE_FILES_H
#define STORAGE_FILES_H

#include "core/arena.h"
#include "core/source.h"

#include <stdint.h>
#include <stdio.h>

enum folder_kind { FOLDER_CONFIG, FOLDER_DATA, FOLDER_STATE };

/* The program's folder under an XDG base directory, or NULL with no home. */
const char *user_folder(struct arena *arena, enum folder_kind which);

/* These read a whole file, a pipe or a device, up to SOURCE_MAX_BYTES. They set the source's name
 * even when they fail; the problem then has no line. */
bool file_read(struct arena *arena, const char *path, struct source *source,
               struct problem *problem);
bool file_read_input(struct arena *arena, struct source *source, struct problem *problem);

/* Does not wait for a named pipe's writer. */
bool file_read_at_once(struct arena *arena, const char *path, struct source *source,
                       struct problem *problem);

bool file_is_missing(const char *path);

/* Changes when a file is saved. It is 0 for anything but a regular file. */
uint32_t file_stamp(const char *path);

struct listing {
    const char **paths;
    int count;
};

/* The system's base directories for settings or data, the most important first. */
struct listing system_folders(struct arena *arena, enum folder_kind which);

/* Adds a folder's files in order, without hidden files and editors' backups. */
void folder_list(struct arena *arena, const char *folder, struct listing *listing);

/* A path's last part, printable and without ".txt". */
const char *file_short_name(struct arena *arena, const char *path);

/* "FILE:LINE:COLUMN: message" */
const char *problem_text(struct arena *arena, const char *path, const struct problem *problem);

/* The end of such a text, from the file's own name on. */
const char *problem_without_folders(const char *text);

/* Prints a line in which nothing, whatever the arguments hold, can act on a terminal. */
void say(FILE *stream, const char *format, ...) __attribute__((format(printf, 2, 3)));

#define COMPLAIN(...) say(stderr, "tty-arcade: " __VA_ARGS__)

#endif
