/* Levels that are picked by name, from ours and the user's together. */
#include "storage/content.h"

#include <string.h>
#include <strings.h>

static void add_users_levels(struct arena *arena, const struct game *game, struct notices *notices,
                             struct level_set *set)
{
    const struct listing files = content_sets(arena, game);
    for (int i = 0; i < files.count; i++) {
        struct source source;
        struct problem problem;
        if (!file_read(arena, files.paths[i], &source, &problem) ||
            !content_add_file(arena, game, source, set, &problem))
            content_note_bad_file(arena, notices, files.paths[i], &problem);
    }
}

struct refusal content_choose_level(struct arena *arena, const struct game *game,
                                    struct option_value name, struct notices *notices,
                                    struct playlist *playlist)
{
    content_load(arena, game, NULL, playlist);
    add_users_levels(arena, game, notices, &playlist->set);
    if (!name.text)
        return (struct refusal){0};
    struct writer known = {.arena = arena};
    /* The last match wins, so that a user's level can take the name of one of ours. */
    for (int i = 0; i < playlist->set.count; i++) {
        if (strcasecmp(name.text, playlist->set.levels[i].title) == 0)
            playlist->first = i + 1;
        writer_printf(&known, "%s, ", playlist->set.levels[i].title);
    }
    if (strcasecmp(name.text, "none") == 0)
        playlist->first = -1;
    if (playlist->first)
        return (struct refusal){0};
    if (strcmp(name.text, "-") == 0 || strpbrk(name.text, "/.") || !file_is_missing(name.text))
        return (struct refusal){content_load(arena, game, name.text, playlist), false};
    const char *origin = name.origin ? name.origin
                                     : arena_printf(arena, "tty-arcade: --%s",
                                                    game->options[game_level_option(game)].name);
    return (struct refusal){arena_printf(arena, "%s cannot be '%s'; expected %snone, a file or -",
                                         origin, name.text, known.text),
                            !name.origin};
}
