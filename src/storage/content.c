#include "storage/content.h"

#include "core/rng.h"
#include "games/table.h"
#include "match/daily.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

/* The most important first. */
static struct listing installed_files(struct arena *arena, const char *folder)
{
    struct listing listing = {0};
    const char *data = user_folder(arena, FOLDER_DATA);
    const struct listing shares = system_folders(arena, FOLDER_DATA);
    if (data)
        folder_list(arena, arena_printf(arena, "%s/%s", data, folder), &listing);
    for (int i = 0; i < shares.count; i++)
        folder_list(arena, arena_printf(arena, "%s/tty-arcade/%s", shares.paths[i], folder),
                    &listing);
    return listing;
}

static bool are_neighbours(const char *a, const char *b)
{
    const ptrdiff_t length = strrchr(a, '/') - a;
    return strrchr(b, '/') - b == length && strncmp(a, b, (size_t)length) == 0;
}

void content_note_bad_file(struct arena *arena, struct notices *notices, const char *path,
                           const struct problem *problem)
{
    notices_add(notices, problem_text(arena, file_short_name(arena, path), problem),
                problem_text(arena, path, problem));
}

/* The last replacement stands. So folders are taken from the least important, and each one's files
 * in their order. */
struct sprite_sheet content_sprites(struct arena *arena, const struct game *game,
                                    struct notices *notices)
{
    const struct listing files = installed_files(arena, "sprites");
    /* A file may replace any game's, and is checked as a whole. */
    struct sprite_sheet sheet = builtin_sprites(arena, files.count ? NULL : game);
    for (int end = files.count, first = end; end > 0; end = first) {
        while (first > 0 && are_neighbours(files.paths[first - 1], files.paths[end - 1]))
            first--;
        for (int i = first; i < end; i++) {
            struct source source;
            struct problem problem = {0};
            if (!file_read(arena, files.paths[i], &source, &problem) ||
                !sheet_replace(arena, &sheet, &source, &problem))
                content_note_bad_file(arena, notices, files.paths[i], &problem);
        }
    }
    return sheet;
}

/* Two programs ship many of the same sets. */
static bool are_copies(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    return strcmp(strrchr(a, '/'), strrchr(b, '/')) == 0 && stat(a, &first) == 0 &&
           stat(b, &second) == 0 && first.st_size == second.st_size;
}

struct listing content_sets(struct arena *arena, const struct game *game)
{
    struct listing all = installed_files(arena, game->name);
    const struct listing shares = system_folders(arena, FOLDER_DATA);
    const char *home = getenv("HOME");
    for (const char *const *folder = game->foreign_levels; folder && *folder; folder++) {
        if (**folder == '~' && home)
            folder_list(arena, arena_printf(arena, "%s%s", home, *folder + 1), &all);
        for (int i = 0; **folder != '~' && i < shares.count; i++)
            folder_list(arena, arena_printf(arena, "%s/%s", shares.paths[i], *folder), &all);
    }
    struct listing sets = {all.paths, 0};
    for (int i = 0; i < all.count; i++) {
        int earlier = 0;
        while (earlier < sets.count && !are_copies(sets.paths[earlier], all.paths[i]))
            earlier++;
        if (earlier == sets.count)
            sets.paths[sets.count++] = all.paths[i];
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
    playlist->title = file_short_name(arena, source->name);
    playlist->path = source->is_piped || !playlist->stamp ? NULL : source->name;
    playlist->content_hash = hash_bytes(source->bytes, source->size);
    playlist->path_hash = hash_bytes(path, strlen(path));
}

bool content_read(struct arena *arena, const struct game *game, const char *path,
                  struct source *source, struct problem *problem)
{
    const bool from_input = game && game_level_option(game) >= 0 && strcmp(path, "-") == 0;
    return from_input ? file_read_input(arena, source, problem)
                      : file_read(arena, path, source, problem);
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
        /* Ours go by their titles, so that they keep their medals when they are tuned. */
        playlist->set = builtin_levels(arena, game);
        for (int i = 0; i < playlist->set.count; i++)
            playlist->set.levels[i].identity = hash_text(0, playlist->set.levels[i].title);
        return NULL;
    }
    struct source source;
    struct problem problem = {0};
    playlist->stamp = file_stamp(path);
    if (!content_read(arena, game, path, &source, &problem) ||
        !content_add_file(arena, game, source, &playlist->set, &problem))
        return problem_text(arena, source.name, &problem);
    identify(arena, &source, playlist);
    return NULL;
}

struct playlist content_daily(struct arena *arena, int day)
{
    const struct daily daily = daily_of(day);
    return (struct playlist){.set = daily_levels(arena, &daily), .day = day};
}

struct origin playlist_origin(const struct playlist *playlist)
{
    return (struct origin){playlist->day, playlist->title, playlist->content_hash,
                           max_int(0, playlist->first)};
}

bool content_find(struct arena *arena, const struct game *game, struct origin origin,
                  struct playlist *playlist)
{
    if (origin.day) {
        *playlist = content_daily(arena, origin.day);
        return daily_of(origin.day).game == game;
    }
    if (!origin.set_name)
        return !content_load(arena, game, NULL, playlist);
    const struct listing sets = content_sets(arena, game);
    for (int i = 0; i < sets.count; i++)
        if (strcmp(origin.set_name, file_short_name(arena, sets.paths[i])) == 0 &&
            !content_load(arena, game, sets.paths[i], playlist) &&
            playlist->content_hash == origin.content_hash)
            return true;
    return false;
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
