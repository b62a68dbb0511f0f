/* Levels that are picked by name, from ours and the user's together. A file is one level, and only
 * its title is kept until it is shown. */
#include "storage/content.h"

#include <string.h>
#include <strings.h>

struct catalogue {
    const struct game *game;
    struct notices *notices;
    struct place {
        const struct source *built_in;
        const char *path; /* if it is not built in */
    } * origins;          /* one for each level */
};

/* What the first entry gives, if that has the game's word for a level as its key; or NULL. */
static const char *title_in(struct arena *arena, const struct game *game,
                            const struct source *source)
{
    const char *title = section_text(document_opening(arena, source), game->level_name, "");
    return *title ? title : NULL;
}

static void list(struct arena *arena, struct level_set *set, struct place origin)
{
    struct catalogue *catalogue = set->fetcher;
    struct arena scratch = {0};
    struct source source = origin.built_in ? *origin.built_in : (struct source){0};
    struct problem problem = {0};
    const char *title = NULL;
    if (origin.built_in || file_read(&scratch, origin.path, &source, &problem))
        title = title_in(&scratch, catalogue->game, &source);
    /* A built-in file with no title holds parts for the others. */
    if (title || origin.path) {
        const struct level level = {.title = title ? arena_printf(arena, "%s", title)
                                                   : file_short_name(arena, origin.path),
                                    .author = ""};
        if (level_set_add(arena, set, level, 0, &problem)) {
            catalogue->origins =
                arena_grow(arena, catalogue->origins, set->count - 1, sizeof origin);
            catalogue->origins[set->count - 1] = origin;
        } else {
            content_note_bad_file(&scratch, catalogue->notices, origin.path, &problem);
        }
    }
    arena_clear(&scratch);
}

static bool read_level(const struct level_set *set, int index, struct arena *arena,
                       struct level *level, struct problem *problem)
{
    const struct catalogue *catalogue = set->fetcher;
    const struct place origin = catalogue->origins[index];
    struct source source = origin.built_in ? *origin.built_in : (struct source){0};
    struct level_set read = {0};
    if ((origin.path && !file_read(arena, origin.path, &source, problem)) ||
        !content_add_file(arena, catalogue->game, source, &read, problem))
        return false;
    *level = read.levels[0];
    return true;
}

static bool fetch(const struct level_set *set, int index, struct arena *arena, struct level *level)
{
    const struct catalogue *catalogue = set->fetcher;
    struct problem problem = {0};
    const bool good = read_level(set, index, arena, level, &problem);
    if (!good)
        content_note_bad_file(arena, catalogue->notices, catalogue->origins[index].path, &problem);
    return good;
}

static struct level_set list_all(struct arena *arena, const struct game *game,
                                 struct notices *notices)
{
    struct catalogue *catalogue = ARENA_NEW(arena, struct catalogue, 1);
    *catalogue = (struct catalogue){.game = game, .notices = notices};
    struct level_set set = {.fetch = fetch, .fetcher = catalogue};
    const char *folder = arena_printf(arena, "%s/", game->name);
    for (int i = 0; i < builtin_source_count; i++)
        if (strncmp(builtin_sources[i].name, folder, strlen(folder)) == 0)
            list(arena, &set, (struct place){.built_in = &builtin_sources[i]});
    const struct listing files = content_sets(arena, game);
    for (int i = 0; i < files.count; i++)
        list(arena, &set, (struct place){.path = files.paths[i]});
    return set;
}

/* A level that was asked for by name is read at once, so that its mistake can stop the program. */
static struct refusal read_first(struct arena *arena, struct playlist *playlist)
{
    const struct catalogue *catalogue = playlist->set.fetcher;
    const int index = playlist->first - 1;
    const char *path = catalogue->origins[index].path;
    struct problem problem = {0};
    playlist->path = path;
    playlist->stamp = playlist->content_hash = path ? file_stamp(path) : 0;
    if (read_level(&playlist->set, index, arena, &playlist->set.levels[index], &problem))
        return (struct refusal){0};
    return (struct refusal){problem_text(arena, path, &problem), false};
}

static struct refusal refuse_name(struct arena *arena, const struct game *game,
                                  struct option_value name, const struct level_set *set)
{
    enum { LISTED_MAX = 20 };
    struct writer known = {.arena = arena};
    for (int i = 0; i < min_int(set->count, LISTED_MAX); i++)
        writer_printf(&known, "%.40s, ", set->levels[i].title);
    if (set->count > LISTED_MAX)
        writer_printf(&known, "one of %d more, ", set->count - LISTED_MAX);
    const char *origin = name.origin ? name.origin
                                     : arena_printf(arena, "tty-arcade: --%s",
                                                    game->options[game_level_option(game)].name);
    return (struct refusal){arena_printf(arena,
                                         "%s cannot be '%s'; expected %stour, none, a file or -",
                                         origin, name.text, known.text),
                            !name.origin};
}

struct refusal content_choose_level(struct arena *arena, const struct game *game,
                                    struct option_value name, struct notices *notices,
                                    struct playlist *playlist)
{
    *playlist = (struct playlist){.set = list_all(arena, game, notices)};
    if (!name.text)
        return (struct refusal){0};
    if (strcasecmp(name.text, "none") == 0) {
        playlist->first = -1;
        return (struct refusal){0};
    }
    /* An installed level can take the name of one of ours, and the user's own come first. */
    const struct catalogue *catalogue = playlist->set.fetcher;
    for (int i = playlist->set.count - 1; i >= 0; i--)
        if (strcasecmp(name.text, playlist->set.levels[i].title) == 0 &&
            (!playlist->first || catalogue->origins[i].path))
            playlist->first = i + 1;
    if (playlist->first)
        return read_first(arena, playlist);
    if (strcasecmp(name.text, "tour") == 0) /* which the game itself conducts */
        return (struct refusal){0};
    if (strcmp(name.text, "-") == 0 || strpbrk(name.text, "/.") || !file_is_missing(name.text))
        return (struct refusal){content_load(arena, game, name.text, playlist), false};
    return refuse_name(arena, game, name, &playlist->set);
}
