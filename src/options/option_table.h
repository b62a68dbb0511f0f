/* The options, once for the command line, the settings file and --help. */
#ifndef OPTIONS_OPTION_TABLE_H
#define OPTIONS_OPTION_TABLE_H

#include "options/options.h"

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

struct option_spec {
    const char *name;
    const char *value; /* what --help calls it; NULL for a switch */
    const char *help;
    unsigned trait; /* that a game needs to have it */
};

extern const struct option_spec option_specs[OPTION_COUNT];

/* Returns NULL, or what it expected. `value` is NULL for a bare switch. */
const char *option_set(struct arena *arena, struct options *options, enum option_id id,
                       const char *value);

/* Applies the user's settings file, if there is one. Returns NULL, or what is wrong with it. */
const char *options_read_settings(struct arena *arena, struct options *options);

#endif
