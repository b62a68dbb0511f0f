#include "app/options.h"

#include "app/disk.h"
#include "core/text.h"
#include "games/table.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

enum option_id {
    OPTION_SEED,
    OPTION_DEMO,
    OPTION_DURATION,
    OPTION_DIFFICULTY,
    OPTION_SOUND,
    OPTION_NAME,
    OPTION_PLAYERS,
    OPTION_SCENE,
    OPTION_DENSITY,
    OPTION_WIND,
    OPTION_CLOCK,
    OPTION_MESSAGE,
    /* The rest cannot stand in the settings file. */
    OPTION_LEVEL,
    OPTION_HOST,
    OPTION_JOIN,
    OPTION_CHECK,
    OPTION_SCORES,
    OPTION_KIOSK,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
    SETTING_COUNT = OPTION_LEVEL,
};

static const struct {
    const char *name;
    const char *value; /* what --help calls it; NULL for a switch */
    const char *help;
    unsigned trait; /* that a game needs to have it */
} specs[OPTION_COUNT] = {
    [OPTION_SEED] = {"seed", "N", "play the same game every time", 0},
    [OPTION_DEMO] = {"demo", NULL, "let the computer play", 0},
    [OPTION_DURATION] = {"duration", "SECONDS", "leave after this long", 0},
    [OPTION_DIFFICULTY] = {"difficulty", "LEVEL", "easy, normal or hard", TRAIT_DIFFICULTY},
    [OPTION_SOUND] = {"sound", NULL, "ring the bell on hits and lost lives", 0},
    [OPTION_NAME] = {"name", "NAME", "sign scores with this, not your login", 0},
    [OPTION_PLAYERS] = {"players", "1|2", "pong: share the keyboard", TRAIT_TWO_PLAYERS},
    [OPTION_SCENE] = {"scene", "NAME|FILE|-|none", "snow: what it falls on", TRAIT_SCREENSAVER},
    [OPTION_DENSITY] = {"density", "PERCENT", "snow: 0 to 1000", TRAIT_SCREENSAVER},
    [OPTION_WIND] = {"wind", "N", "snow: -10 (leftward) to 10", TRAIT_SCREENSAVER},
    [OPTION_CLOCK] = {"clock", NULL, "snow: show the time", TRAIT_SCREENSAVER},
    [OPTION_MESSAGE] = {"message", "TEXT", "snow: show this", TRAIT_SCREENSAVER},
    [OPTION_LEVEL] = {"level", "N|FILE", "start at a level, or play a file of levels", 0},
    [OPTION_HOST] = {"host", NULL, "pong: wait for another login", TRAIT_TWO_PLAYERS},
    [OPTION_JOIN] = {"join", "LOGIN", "pong: play a login that is hosting", TRAIT_TWO_PLAYERS},
    [OPTION_CHECK] = {"check", NULL, "read the level FILEs that follow, and report", 0},
    [OPTION_SCORES] = {"scores", NULL, "print the top tens", 0},
    [OPTION_KIOSK] = {"kiosk", NULL, "run a public arcade, as sshd's ForceCommand", 0},
    [OPTION_HELP] = {"help", NULL, "print this", 0},
    [OPTION_VERSION] = {"version", NULL, "print the version", 0},
};

const char *const difficulty_names[] = {"easy", "normal", "hard", NULL};

/* The setters return NULL, or what they expected. */

static const char *set_switch(bool *on, const char *value)
{
    static const char *const answers[] = {"no", "yes", "off", "on", "false", "true", NULL};
    const int answer = value ? text_choice(value, answers) : 1;
    *on = answer % 2;
    return answer < 0 ? "yes or no" : NULL;
}

static const char *set_number(struct arena *arena, int *number, const char *value, int low,
                              int high)
{
    long long read;
    if (!text_to_number(value, low, high, &read))
        return arena_printf(arena, "a whole number from %d to %d", low, high);
    *number = (int)read;
    return NULL;
}

static const char *set_text(const char **text, const char *value)
{
    *text = value;
    return *value ? NULL : "something that is not empty";
}

static const char *set_seed(struct options *options, const char *value)
{
    long long seed = 0;
    options->seeded = text_to_number(value, 0, UINT32_MAX, &seed);
    options->seed = (uint32_t)seed;
    return options->seeded ? NULL : "a whole number from 0 to 4294967295";
}

static const char *set_duration(struct options *options, const char *value)
{
    char *end;
    const double seconds = strtod(value, &end);
    if (*end || !(seconds >= 0.001 && seconds <= 1e9))
        return "a number of seconds above 0";
    options->duration = (micros)(seconds * 1e6);
    return NULL;
}

static const char *set_difficulty(struct options *options, const char *value)
{
    const int choice = text_choice(value, difficulty_names);
    options->difficulty = (enum difficulty)max_int(0, choice);
    return choice < 0 ? "easy, normal or hard" : NULL;
}

static const char *set_level(struct arena *arena, struct options *options, const char *value)
{
    const bool is_number = value[strspn(value, "+-0123456789")] == '\0';
    return is_number ? set_number(arena, &options->level, value, 1, LEVELS_MAX)
                     : set_text(&options->level_set, value);
}

static const char *set_option(struct arena *arena, struct options *options, enum option_id id,
                              const char *value)
{
    bool *const switches[OPTION_COUNT] = {
        [OPTION_DEMO] = &options->demo,           [OPTION_SOUND] = &options->sound,
        [OPTION_CLOCK] = &options->weather.clock, [OPTION_HOST] = &options->host,
        [OPTION_CHECK] = &options->check,         [OPTION_SCORES] = &options->scores,
        [OPTION_KIOSK] = &options->kiosk,         [OPTION_HELP] = &options->help,
        [OPTION_VERSION] = &options->version,
    };
    switch (id) {
    case OPTION_SEED:
        return set_seed(options, value);
    case OPTION_DURATION:
        return set_duration(options, value);
    case OPTION_DIFFICULTY:
        return set_difficulty(options, value);
    case OPTION_NAME:
        return set_text(&options->name, value);
    case OPTION_PLAYERS:
        return set_number(arena, &options->players, value, 1, PLAYERS_MAX);
    case OPTION_SCENE:
        return set_text(&options->scene, value);
    case OPTION_DENSITY:
        return set_number(arena, &options->weather.density, value, 0, DENSITY_MAX);
    case OPTION_WIND:
        return set_number(arena, &options->weather.wind, value, -WIND_MAX, WIND_MAX);
    case OPTION_MESSAGE:
        options->weather.message = *value ? text_clean(arena, value, strlen(value)) : NULL;
        return NULL;
    case OPTION_LEVEL:
        return set_level(arena, options, value);
    case OPTION_JOIN:
        return set_text(&options->join, value);
    default:
        return set_switch(switches[id], value);
    }
}

struct options options_default(void)
{
    return (struct options){.difficulty = DIFFICULTY_NORMAL,
                            .players = 1,
                            .weather = {.density = 100},
                            .keymap = default_keymap};
}

bool options_apply_settings(struct arena *arena, const struct source *source,
                            struct options *options, struct problem *problem)
{
    const char *keys[SETTING_COUNT + ACTION_NONE + 1] = {[SETTING_COUNT] = ACTION_NAMES};
    for (int id = 0; id < SETTING_COUNT; id++)
        keys[id] = specs[id].name;
    struct section settings;
    if (!document_read(arena, source, &settings, problem) ||
        !section_allow(settings, keys, problem))
        return false;
    for (int id = 0; id < SETTING_COUNT; id++) {
        const struct entry *entry = section_find(settings, specs[id].name);
        const char *expected =
            entry ? set_option(arena, options, (enum option_id)id, entry->value) : NULL;
        if (expected)
            return problem_at(problem, entry->line, entry->column,
                              "'%s:' cannot be '%.40s'; expected %s", entry->key, entry->value,
                              expected);
    }
    return keymap_read(&options->keymap, settings, problem);
}

/* Returns NULL, or what is wrong. */
static const char *read_settings(struct arena *arena, struct options *options)
{
    const char *folder = disk_folder(arena, FOLDER_CONFIG);
    const char *path = folder ? arena_printf(arena, "%s/config", folder) : NULL;
    struct source source;
    struct problem problem;
    if (!path || disk_lacks(path) ||
        (disk_read(arena, path, &source, &problem) &&
         options_apply_settings(arena, &source, options, &problem)))
        return NULL;
    return problem_text(arena, path, &problem);
}

/* Sets a bit in *given for each option. Returns NULL, or what is wrong. */
static const char *read_options(struct arena *arena, int argc, char **argv, struct options *options,
                                unsigned *given)
{
    struct option table[OPTION_COUNT + 1] = {0};
    for (int id = 0; id < OPTION_COUNT; id++)
        table[id] = (struct option){
            specs[id].name, specs[id].value ? required_argument : optional_argument, NULL, id + 1};
    for (int found; (found = getopt_long(argc, argv, ":h", table, NULL)) != -1;) {
        if (found == ':')
            return arena_printf(arena, "%s needs a value", argv[optind - 1]);
        if (found == '?')
            return arena_printf(arena, "unknown option '%s'; try --help",
                                optopt ? arena_printf(arena, "-%c", optopt) : argv[optind - 1]);
        const enum option_id id = found == 'h' ? OPTION_HELP : (enum option_id)(found - 1);
        const char *expected = set_option(arena, options, id, optarg);
        if (expected)
            return arena_printf(arena, "--%s cannot be '%s'; expected %s", specs[id].name, optarg,
                                expected);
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
        return game && game->read_levels && !(game->traits & TRAIT_SCREENSAVER);
    if (id == OPTION_CHECK)
        return game && game->read_levels;
    if (!game)
        return id != OPTION_HOST && id != OPTION_JOIN;
    return options->kiosk || !specs[id].trait || game->traits & specs[id].trait;
}

static const char *check_together(struct arena *arena, const struct options *options,
                                  unsigned given)
{
    static const enum option_id clashes[][2] = {
        {OPTION_HOST, OPTION_JOIN},  {OPTION_HOST, OPTION_DEMO},  {OPTION_JOIN, OPTION_DEMO},
        {OPTION_HOST, OPTION_KIOSK}, {OPTION_JOIN, OPTION_KIOSK}, {OPTION_LEVEL, OPTION_KIOSK}};
    for (int id = 0; id < OPTION_COUNT; id++)
        if (given & 1U << id && !suits(options->game, (enum option_id)id, options))
            return arena_printf(arena, "--%s does not apply to %s", specs[id].name,
                                options->game ? options->game->name : "the menu; name a game");
    for (int i = 0; i < COUNT_OF(clashes); i++)
        if (given & 1U << clashes[i][0] && given & 1U << clashes[i][1])
            return arena_printf(arena, "--%s and --%s cannot be used together",
                                specs[clashes[i][0]].name, specs[clashes[i][1]].name);
    return NULL;
}

enum exit_status options_read(struct arena *arena, int argc, char **argv, struct options *options)
{
    *options = options_default();
    const char *bad_settings = read_settings(arena, options);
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

void options_print_help(void)
{
    puts("Usage: tty-arcade [GAME] [OPTION]...\nWith no GAME, opens the menu.\n\nGames:");
    for (int i = 0; i < game_count; i++)
        printf("  %-10s%s\n", games[i]->name, games[i]->blurb);
    puts("\nOptions:");
    for (int id = 0; id < OPTION_COUNT; id++)
        printf("  --%s %-*s%s\n", specs[id].name, 24 - (int)strlen(specs[id].name),
               specs[id].value ? specs[id].value : "", specs[id].help);
    puts("\nIn a game, ? shows the keys. The manual is tty-arcade(6).");
}
