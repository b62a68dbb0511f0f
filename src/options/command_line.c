/* Options from the command line. */
#include "option_table.h"

#include "games/table.h"
#include "storage/files.h"

#include <getopt.h>
#include <stdlib.h>

static const struct venue kiosk = {
    .asks_name = true, .demos_after = SECONDS(30), .closes_after = SECONDS(600)};

/* Notes in `given` which options there were. Returns NULL, or what is wrong. */
static const char *read_options(struct arena *arena, int argc, char **argv, struct options *options,
                                bool given[OPTIONS_MAX])
{
    enum { FIRST_CODE = 256 }; /* past the short options' characters */
    struct option table[OPTIONS_MAX + 1] = {0};
    for (int id = 0; option_spec(id).name; id++)
        table[id] = (struct option){option_spec(id).name,
                                    option_spec(id).value ? required_argument : optional_argument,
                                    NULL, FIRST_CODE + id};
    for (int found; (found = getopt_long(argc, argv, ":h", table, NULL)) != -1;) {
        if (found == ':')
            return arena_printf(arena, "%s needs a value", argv[optind - 1]);
        if (found == '?')
            return arena_printf(arena, "unknown option '%s'; try --help",
                                optopt ? arena_printf(arena, "-%c", optopt) : argv[optind - 1]);
        const int id = found == 'h' ? OPTION_HELP : found - FIRST_CODE;
        const char *expected = option_set(arena, options, id, optarg, NULL);
        if (expected)
            return arena_printf(arena, "--%s cannot be '%s'; expected %s", option_spec(id).name,
                                optarg, expected);
        given[id] = true;
    }
    return NULL;
}

static const char *read_words(struct arena *arena, int count, char **words, struct options *options)
{
    /* A kiosk's visitor may name a game, and nothing else. */
    const char *visitor = options->kiosk ? getenv("SSH_ORIGINAL_COMMAND") : NULL;
    const char *name = visitor && *visitor ? visitor : count ? words[0] : NULL;
    if (name && !(options->game = game_named(name))) {
        struct writer known = {.arena = arena};
        for (int i = 0; i < game_count; i++)
            writer_printf(&known, " %s", games[i]->name);
        return arena_printf(arena, "there is no game '%.40s'; the games are:%s", name, known.text);
    }
    options->files = words + 1;
    options->file_count = max_int(0, count - 1);
    if (options->check && !options->file_count)
        return "--check needs a game and at least one file: tty-arcade GAME --check FILE...";
    if (!options->check && options->file_count)
        return arena_printf(arena, "unexpected '%s'; try --help", words[1]);
    return NULL;
}

static bool suits(const struct game *game, int id, const struct options *options)
{
    const struct option_spec spec = option_spec(id);
    if (id == OPTION_LEVEL)
        return game && game_has_level_sets(game);
    if (id == OPTION_CHECK)
        return game && game->read_levels;
    if (!game)
        return id != OPTION_HOST && id != OPTION_JOIN &&
               !(spec.owner && spec.index == game_level_option(spec.owner));
    if (id == OPTION_SCORES)
        return game_keeps_score(game);
    /* A kiosk's options are for whichever game its visitor names. */
    return options->kiosk ||
           (spec.owner ? spec.owner == game : !spec.trait || game->traits & spec.trait);
}

static const char *check_together(struct arena *arena, const struct options *options,
                                  const bool given[OPTIONS_MAX])
{
    static const int clashes[][2] = {{OPTION_HOST, OPTION_JOIN},  {OPTION_HOST, OPTION_DEMO},
                                     {OPTION_JOIN, OPTION_DEMO},  {OPTION_HOST, OPTION_KIOSK},
                                     {OPTION_JOIN, OPTION_KIOSK}, {OPTION_LEVEL, OPTION_KIOSK}};
    for (int id = 0; id < OPTIONS_MAX; id++)
        if (given[id] && !suits(options->game, id, options))
            return arena_printf(arena, "--%s does not apply to %s", option_spec(id).name,
                                options->game ? options->game->name : "the menu; name a game");
    for (int i = 0; i < COUNT_OF(clashes); i++)
        if (given[clashes[i][0]] && given[clashes[i][1]])
            return arena_printf(arena, "--%s and --%s cannot be used together",
                                option_spec(clashes[i][0]).name, option_spec(clashes[i][1]).name);
    return NULL;
}

enum exit_status options_read(struct arena *arena, int argc, char **argv, struct options *options)
{
    *options = options_default();
    const char *bad_settings = options_read_settings(arena, options);
    bool given[OPTIONS_MAX] = {0};
    const char *wrong = read_options(arena, argc, argv, options, given);
    if (!wrong && (options->help || options->version))
        return STATUS_FINE;
    if (wrong || (wrong = read_words(arena, argc - optind, argv + optind, options)) ||
        (wrong = check_together(arena, options, given))) {
        COMPLAIN("%s", wrong);
        return STATUS_USAGE;
    }
    if (options->kiosk)
        options->venue = kiosk;
    if (bad_settings)
        say(stderr, "%s", bad_settings);
    return bad_settings ? STATUS_UNUSABLE : STATUS_FINE;
}
