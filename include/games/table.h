/* The games, and the levels and sprites that are built in for them. */
#ifndef GAMES_TABLE_H
#define GAMES_TABLE_H

#include "games/game.h"

enum { GAMES_MAX = 8 };

/* In the menu's order. */
extern const struct game *const games[];
extern const int game_count;

/* NULL if there is none of that name. */
const struct game *game_named(const char *name);

int game_index(const struct game *game);

/* These abort on a mistake in a built-in file. The test builtin_files_are_good says where it is. */
struct level_set builtin_levels(struct arena *arena, const struct game *game);
struct sprite_sheet builtin_sprites(struct arena *arena,
                                    const struct game *game); /* NULL for all */

#endif
