#include "games/table.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* One line for each game, which defines NAME_game in its own folder. */
#define EACH_GAME(X)                                                                               \
    X(breakout)                                                                                    \
    X(pong)                                                                                        \
    X(invaders)                                                                                    \
    X(snow)                                                                                        \
    X(dogfight)                                                                                    \
    X(jump)

#define DECLARE(name) extern const struct game name##_game;
#define POINT_TO(name) &name##_game,

EACH_GAME(DECLARE)

const struct game *const games[] = {EACH_GAME(POINT_TO)};
const int game_count = COUNT_OF(games);
_Static_assert(COUNT_OF(games) <= GAMES_MAX, "raise GAMES_MAX");

int game_index(const struct game *game)
{
    int index = 0;
    while (games[index] != game)
        index++;
    return index;
}

const struct game *game_named(const char *name)
{
    for (int i = 0; i < game_count; i++)
        if (strcasecmp(games[i]->name, name) == 0)
            return games[i];
    return NULL;
}

static bool is_in_folder(const struct source *source, const char *folder)
{
    const size_t length = strlen(folder);
    return strncmp(source->name, folder, length) == 0 && source->name[length] == '/';
}

struct level_set builtin_levels(struct arena *arena, const struct game *game)
{
    struct level_set set = {0};
    struct problem problem = {0};
    for (int i = 0; i < builtin_source_count; i++)
        if (is_in_folder(&builtin_sources[i], game->name) &&
            !game->read_levels(arena, &builtin_sources[i], &set, &problem))
            abort();
    return set;
}

struct sprite_sheet builtin_sprites(struct arena *arena, const struct game *game)
{
    const char *file = game ? arena_printf(arena, "sprites/%s.txt", game->name) : NULL;
    struct sprite_sheet sheet = {0};
    struct problem problem = {0};
    for (int i = 0; i < builtin_source_count; i++)
        if ((file ? strcmp(builtin_sources[i].name, file) == 0
                  : is_in_folder(&builtin_sources[i], "sprites")) &&
            !sheet_add(arena, &sheet, &builtin_sources[i], &problem))
            abort();
    return sheet;
}
