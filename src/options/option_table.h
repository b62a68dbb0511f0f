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
    OPTION_ZOOM,
    OPTION_GLYPHS,
    OPTION_LINK,
    OPTION_PLAYERS,
    OPTION_LEVEL,
    OPTION_HOST,
    OPTION_JOIN,
    OPTION_CHECK,
    OPTION_SCORES,
    OPTION_KIOSK,
    OPTION_HELP,
    OPTION_VERSION,
    FIRST_GAME_OPTION, /* the games' own follow, in the order of their table */
    OPTIONS_MAX = FIRST_GAME_OPTION + GAMES_MAX * GAME_OPTIONS_MAX,
};

struct option_spec {
    const char *name;
    const char *value; /* what --help calls it; NULL for a switch */
    const char *help;
    bool is_setting; /* it may stand in the settings file */
    unsigned trait;  /* that a game needs to have it */
    const struct game *owner;
    int index; /* among its owner's */
};

/* Its name is NULL for an id past the last. */
struct option_spec option_spec(int id);

/* Returns NULL, or what it expected. `value` is NULL for a bare switch, and `origin` is its place
 * in the settings file, or NULL. */
const char *option_set(struct arena *arena, struct options *options, int id, const char *value,
                       const char *origin);

/* Applies the user's settings file, if there is one. Returns NULL, or what is wrong with it. */
const char *options_read_settings(struct arena *arena, struct options *options);

#endif
