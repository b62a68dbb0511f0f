/* Options from the command line. */
#include "option_table.h"

#include "core/text.h"
#include "storage/files.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool needs_value(int id)
{
    return option_spec(id).value && *option_spec(id).value != '[';
}

/* Notes in `given` which options there were. Returns NULL, or what is wrong. */
static const char *read_options(struct arena *arena, int argc, char **argv, struct options *options,
                                bool given[OPTIONS_MAX])
{
    enum { FIRST_CODE = 256 }; /* past the short options' characters */
    struct option table[OPTIONS_MAX + 1] = {0};
    for (int id = 0; option_spec(id).name; id++)
        table[id] = (struct option){option_spec(id).name,
                                    needs_value(id) ? required_argument : optional_argument, NULL,
                                    FIRST_CODE + id};
    for (int found; (found = getopt_long(argc, argv, ":h", table, NULL)) != -1;) {
        if (found == ':')
            return arena_printf(arena, "%s needs a value", argv[optind - 1]);
        if (found == '?')
            return arena_printf(arena, "unknown option '%s'; try --help",
                                optopt ? arena_printf(arena, "-%c", optopt) : argv[optind - 1]);
        const int id = found == 'h' ? OPTION_HELP : found - FIRST_CODE;
        if (option_spec(id).value && !optarg && optind < argc && *argv[optind] != '-')
            optarg = argv[optind++];
        const char *expected = option_set(arena, options, id, optarg, NULL);
        if (expected)
            return arena_printf(arena, "--%s cannot be '%s'; expected %s", option_spec(id).name,
                                optarg, expected);
        given[id] = true;
    }
    return NULL;
}

/* A kiosk's visitor may ask for these or for a game, and for nothing else. Returns whether it is
 * one of these. */
static bool read_request(struct arena *arena, const char *request, struct options *options)
{
    static const char watch[] = "watch ";
    enum { HELP, SCORES, DAILY, WATCH };
    const bool has_name = strncasecmp(request, watch, strlen(watch)) == 0;
    const int word = has_name ? WATCH
                              : text_choice(request, (const char *const[]){"help/--help", "scores",
                                                                           "daily", "watch", NULL});
    options->is_visitors_help = word == HELP;
    options->scores |= word == SCORES;
    options->daily |= word == DAILY;
    options->watch |= word == WATCH;
    if (has_name)
        options->sought =
            text_clean(arena, request + strlen(watch), strlen(request + strlen(watch)));
    return word >= 0;
}

static const char *read_words(struct arena *arena, int count, char **words, struct options *options)
{
    const char *request = options->kiosk ? getenv("SSH_ORIGINAL_COMMAND") : NULL;
    const bool has_name = count && (!options->check || game_named(words[0]));
    const char *name = has_name ? words[0] : NULL;
    if (request && *request) {
        name = read_request(arena, request, options) ? NULL : request;
    } else if (!name && options->sought && game_named(options->sought)) { /* --watch GAME */
        name = options->sought;
        options->sought = NULL;
    }
    if (name && !(options->game = game_named(name))) {
        struct writer known = {.arena = arena};
        for (int i = 0; i < game_count; i++)
            writer_printf(&known, " %s", games[i]->name);
        return arena_printf(arena, "there is no game '%.40s'; the games are:%s%s", name, known.text,
                            options->kiosk ? "; or try help" : "");
    }
    options->files = words + has_name;
    options->file_count = count - has_name;
    if (options->check && !options->file_count)
        return "--check needs at least one file: tty-arcade [GAME] --check FILE...";
    if (!options->check && options->file_count)
        return arena_printf(arena, "unexpected '%s'; try --help", words[1]);
    return NULL;
}

static bool suits(const struct game *game, int id, const struct options *options)
{
    const struct option_spec spec = option_spec(id);
    if (id == OPTION_LEVEL)
        return game && game_has_level_sets(game);
    if (id == OPTION_DAILY)
        return !game;
    if (!game)
        return id != OPTION_HOST && !(spec.owner && spec.index == game_level_option(spec.owner));
    if (id == OPTION_SCORES || id == OPTION_WATCH)
        return game_keeps_score(game);
    /* A kiosk's options are for whichever game its visitor names. */
    return options->kiosk ||
           (spec.owner ? spec.owner == game : !spec.trait || game->traits & spec.trait);
}

static const char *check_together(struct arena *arena, const struct options *options,
                                  const bool given[OPTIONS_MAX])
{
    static const int clashes[][2] = {
        {OPTION_HOST, OPTION_JOIN},   {OPTION_HOST, OPTION_DEMO},
        {OPTION_JOIN, OPTION_DEMO},   {OPTION_HOST, OPTION_KIOSK},
        {OPTION_JOIN, OPTION_KIOSK},  {OPTION_LEVEL, OPTION_KIOSK},
        {OPTION_WATCH, OPTION_HOST},  {OPTION_WATCH, OPTION_JOIN},
        {OPTION_WATCH, OPTION_DEMO},  {OPTION_DAILY, OPTION_JOIN},
        {OPTION_DAILY, OPTION_WATCH}, {OPTION_LEVEL, OPTION_JOIN},
        {OPTION_LEVEL, OPTION_WATCH}, {OPTION_DAILY, OPTION_DEMO},
        {OPTION_DAILY, OPTION_SEED},  {OPTION_DAILY, OPTION_DIFFICULTY}};
    for (int id = 0; id < OPTIONS_MAX; id++)
        if (given[id] && !suits(options->game, id, options))
            return arena_printf(arena, "--%s does not apply to %s", option_spec(id).name,
                                options->game ? options->game->name : "the menu; name a game");
    for (int id = OPTION_WELCOME; id <= OPTION_BAR; id++)
        if (given[id] && !options->kiosk)
            return arena_printf(arena, "--%s needs --kiosk", option_spec(id).name);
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
    if (bad_settings)
        say(stderr, "%s", bad_settings);
    return bad_settings ? STATUS_UNUSABLE : STATUS_FINE;
}
