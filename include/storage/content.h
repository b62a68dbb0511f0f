/* Levels and sprites: ours, and those that users have installed or named. */
#ifndef STORAGE_CONTENT_H
#define STORAGE_CONTENT_H

#include "options/options.h"
#include "storage/files.h"
#include "storage/notices.h"

/* The levels that a game is played on. */
struct course {
    struct level_set set;
    const char *id; /* tells saves apart; empty for the built-in levels */
    int first;      /* the level or scene that was asked for, or 0 */
};

/* A screensaver's scenes are all one set. */
static inline bool has_level_sets(const struct game *game)
{
    return game->read_levels && !(game->traits & TRAIT_SCREENSAVER);
}

/* Ours, with the user's in their place. */
struct sprite_sheet content_sprites(struct arena *arena, struct notices *notices);

/* The files of the level sets that are installed for a game. */
struct listing content_sets(struct arena *arena, const struct game *game);

/* Loads a file, or the built-in levels for a NULL path. Returns NULL, or what is wrong. */
const char *content_load(struct arena *arena, const struct game *game, const char *path,
                         struct notices *notices, struct course *course);

/* Loads what --level or --scene asks for. On failure, *why says what is wrong. */
enum exit_status content_choose(struct arena *arena, const struct game *game,
                                const struct options *options, struct notices *notices,
                                struct course *course, const char **why);

#endif
