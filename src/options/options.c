/* What each option is called and what it accepts. */
#include "option_table.h"

#include "core/text.h"
#include "games/table.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const struct option_spec option_specs[OPTION_COUNT] = {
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

const char *option_set(struct arena *arena, struct options *options, enum option_id id,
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
        options->scene_setting = NULL;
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

void options_print_help(void)
{
    puts("Usage: tty-arcade [GAME] [OPTION]...\nWith no GAME, opens the menu.\n\nGames:");
    for (int i = 0; i < game_count; i++)
        printf("  %-10s%s\n", games[i]->name, games[i]->blurb);
    puts("\nOptions:");
    for (int id = 0; id < OPTION_COUNT; id++)
        printf("  --%s %-*s%s\n", option_specs[id].name, 24 - (int)strlen(option_specs[id].name),
               option_specs[id].value ? option_specs[id].value : "", option_specs[id].help);
    puts("\nIn a game, ? shows the keys. The manual is tty-arcade(6).");
}
