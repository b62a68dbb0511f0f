/* Options from the command line. */
#include "option_table.h"

#include "games/table.h"
#include "storage/content.h"

#include <getopt.h>
#include <stdlib.h>

/* Sets a bit in *given for each option. Returns NULL, or what is wrong. */
static const char *read_options(struct arena *arena, int argc, char **argv, struct options *options,
                                unsigned *given)
{
    struct option table[OPTION_COUNT + 1] = {0};
    for (int id = 0; id < OPTION_COUNT; id++)
        table[id] = (struct option){option_specs[id].name,
                                    option_specs[id].value ? required_argument : optional_argument,
                                    NULL, id + 1};
    for (int found; (found = getopt_long(argc, argv, ":h", table, NULL)) != -1;) {
        if (found == ':')
            return arena_printf(arena, "%s needs a value", argv[optind - 1]);
        if (found == '?')
            return arena_printf(arena, "unknown option '%s'; try --help",
                                optopt ? arena_printf(arena, "-%c", optopt) : argv[optind - 1]);
        const enum option_id id = found == 'h' ? OPTION_HELP : (enum option_id)(found - 1);
        const char *expected = option_set(arena, options, id, optarg);
        if (expected)
            return arena_printf(arena, "--%s cannot be '%s'; expected %s", option_specs[id].name,
                                optarg, expected);
        *given |= 1U << id;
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

static bool suits(const struct game *game, enum option_id id, const struct options *options)
{
    if (id == OPTION_LEVEL)
        return game && has_level_sets(game);
    if (id == OPTION_CHECK)
        return game && game->read_levels;
    if (!game)
        return id != OPTION_HOST && id != OPTION_JOIN && id != OPTION_SCENE;
    if (id == OPTION_SCORES)
        return !(game->traits & TRAIT_SCREENSAVER);
    return options->kiosk || !option_specs[id].trait || game->traits & option_specs[id].trait;
}

static const char *check_together(struct arena *arena, const struct options *options,
                                  unsigned given)
{
    static const enum option_id clashes[][2] = {
        {OPTION_HOST, OPTION_JOIN},  {OPTION_HOST, OPTION_DEMO},  {OPTION_JOIN, OPTION_DEMO},
        {OPTION_HOST, OPTION_KIOSK}, {OPTION_JOIN, OPTION_KIOSK}, {OPTION_LEVEL, OPTION_KIOSK}};
    for (int id = 0; id < OPTION_COUNT; id++)
        if (given & 1U << id && !suits(options->game, (enum option_id)id, options))
            return arena_printf(arena, "--%s does not apply to %s", option_specs[id].name,
                                options->game ? options->game->name : "the menu; name a game");
    for (int i = 0; i < COUNT_OF(clashes); i++)
        if (given & 1U << clashes[i][0] && given & 1U << clashes[i][1])
            return arena_printf(arena, "--%s and --%s cannot be used together",
                                option_specs[clashes[i][0]].name, option_specs[clashes[i][1]].name);
    return NULL;
}

enum exit_status options_read(struct arena *arena, int argc, char **argv, struct options *options)
{
    *options = options_default();
    const char *bad_settings = options_read_settings(arena, options);
    unsigned given = 0;
    const char *wrong = read_options(arena, argc, argv, options, &given);
    if (!wrong && (options->help || options->version))
        return STATUS_FINE;
    if (wrong || (wrong = read_words(arena, argc - optind, argv + optind, options)) ||
        (wrong = check_together(arena, options, given))) {
        COMPLAIN("%s", wrong);
        return STATUS_USAGE;
    }
    if (bad_settings)
        say(stderr, "%s", bad_settings);
    return bad_settings ? STATUS_UNUSABLE : STATUS_FINE;
}
