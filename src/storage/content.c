#include "storage/content.h"

#include "core/rng.h"
#include "games/table.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static struct listing user_files(struct arena *arena, const char *folder)
{
    struct listing listing = {0};
    const char *data = user_folder(arena, FOLDER_DATA);
    if (data)
        folder_list(arena, arena_printf(arena, "%s/%s", data, folder), &listing);
    return listing;
}

void content_note_bad_file(struct arena *arena, struct notices *notices, const char *path,
                           const struct problem *problem)
{
    notices_add(notices, problem_text(arena, file_short_name(arena, path), problem),
                problem_text(arena, path, problem));
}

struct sprite_sheet content_sprites(struct arena *arena, struct notices *notices)
{
    struct sprite_sheet sheet = builtin_sprites(arena);
    const struct listing files = user_files(arena, "sprites");
    for (int i = 0; i < files.count; i++) {
        struct source source;
        struct problem problem = {0};
        if (!file_read(arena, files.paths[i], &source, &problem) ||
            !sheet_replace(arena, &sheet, &source, &problem))
            content_note_bad_file(arena, notices, files.paths[i], &problem);
    }
    return sheet;
}

struct listing content_sets(struct arena *arena, const struct game *game)
{
    struct listing sets = user_files(arena, game->name);
    const char *shares = getenv("XDG_DATA_DIRS");
    if (!shares || !*shares)
        shares = "/usr/local/share:/usr/share";
    while (game->foreign_levels && *shares) {
        const int length = (int)strcspn(shares, ":");
        folder_list(arena, arena_printf(arena, "%.*s/%s", length, shares, *game->foreign_levels),
                    &sets);
        shares += length + (shares[length] == ':');
    }
    return sets;
}

static void identify(struct arena *arena, const struct source *source, struct playlist *playlist)
{
    char *name = arena_printf(arena, "%.24s", file_short_name(arena, source->name));
    for (char *byte = name; *byte; byte++)
        if (!isalnum((unsigned char)*byte))
            *byte = '-';
    char resolved[PATH_MAX];
    const char *path =
        !source->is_piped && realpath(source->name, resolved) ? resolved : source->name;
    playlist->name = name;
    playlist->content_hash = hash_bytes(source->bytes, source->size);
    playlist->path_hash = hash_bytes(path, strlen(path));
}

bool content_add_file(struct arena *arena, const struct game *game, struct source source,
                      struct level_set *set, struct problem *problem)
{
    source.name = file_short_name(arena, source.name);
    return game->read_levels(arena, &source, set, problem);
}

const char *content_load(struct arena *arena, const struct game *game, const char *path,
                         struct playlist *playlist)
{
    *playlist = (struct playlist){0};
    if (!path) {
        playlist->set = builtin_levels(arena, game);
        return NULL;
    }
    struct source source;
    struct problem problem = {0};
    const bool from_input = game_level_option(game) >= 0 && strcmp(path, "-") == 0;
    if (!(from_input ? file_read_input(arena, &source, &problem)
                     : file_read(arena, path, &source, &problem)) ||
        !content_add_file(arena, game, source, &playlist->set, &problem))
        return problem_text(arena, source.name, &problem);
    identify(arena, &source, playlist);
    return NULL;
}

/* A name that is not a file may be that of an installed set. */
static const char *path_of_set(struct arena *arena, const struct game *game, const char *name)
{
    if (!name || !file_is_missing(name))
        return name;
    const struct listing sets = content_sets(arena, game);
    for (int i = 0; i < sets.count; i++)
        if (strcasecmp(name, file_short_name(arena, sets.paths[i])) == 0)
            return sets.paths[i];
    return name;
}

struct refusal content_choose_set(struct arena *arena, const struct game *game, const char *name,
                                  int level, struct playlist *playlist)
{
    const char *why = content_load(arena, game, path_of_set(arena, game, name), playlist);
    playlist->first = level;
    if (why || level <= playlist->set.count)
        return (struct refusal){why, false};
    return (struct refusal){arena_printf(arena,
                                         "tty-arcade: --level cannot be %d; expected 1 to %d",
                                         level, playlist->set.count),
                            true};
}
