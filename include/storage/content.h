/* Levels and sprites: ours, and those that users have installed or named. */
#ifndef STORAGE_CONTENT_H
#define STORAGE_CONTENT_H

#include "match/match.h"
#include "storage/files.h"
#include "storage/notices.h"

/* The levels that a game is played on. */
struct playlist {
    struct level_set set;
    const char *title, *path; /* of its file, or NULL; a pipe has no path */
    uint32_t stamp;           /* of that file, before it was read */
    int day;                  /* whose daily game it is; or 0 */
    /* These tell saves apart. An edited file is another set. */
    const char *name; /* fit for a file's name; NULL for the built-in levels */
    uint32_t content_hash, path_hash;
    int first; /* the level that was asked for; 0 if none was, and -1 for no level at all */
};

/* Why levels could not be loaded. */
struct refusal {
    const char *why; /* NULL if they were */
    bool is_usage;   /* the command line is at fault, and not a file */
};

/* A game's, with the system's and then the user's in their place. */
struct sprite_sheet content_sprites(struct arena *arena, const struct game *game,
                                    struct notices *notices);

/* The files that are installed for a game: the user's, the system's, and then other programs'. */
struct listing content_sets(struct arena *arena, const struct game *game);

/* As file_read, but "-" is standard input for a game that takes its levels by name. */
bool content_read(struct arena *arena, const struct game *game, const char *path,
                  struct source *source, struct problem *problem);

bool content_add_file(struct arena *arena, const struct game *game, struct source source,
                      struct level_set *set, struct problem *problem);
void content_note_bad_file(struct arena *arena, struct notices *notices, const char *path,
                           const struct problem *problem);

/* Loads a file, or the built-in levels for a NULL path. Returns NULL, or what is wrong. */
const char *content_load(struct arena *arena, const struct game *game, const char *path,
                         struct playlist *playlist);

struct playlist content_daily(struct arena *arena, int day);

struct origin playlist_origin(const struct playlist *playlist);

/* Loads the very levels that another process plays, if they are built in or installed. */
bool content_find(struct arena *arena, const struct game *game, struct origin origin,
                  struct playlist *playlist);

/* Loads a set by its file or its name, or the built-in one for NULL, to be played from a level. */
struct refusal content_choose_set(struct arena *arena, const struct game *game, const char *name,
                                  int level, struct playlist *playlist);

/* Loads what a game's OPTION_LEVEL_NAME asks for. */
struct refusal content_choose_level(struct arena *arena, const struct game *game,
                                    struct option_value name, struct notices *notices,
                                    struct playlist *playlist);

#endif
