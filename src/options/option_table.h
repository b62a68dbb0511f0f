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
    OPTION_DAILY,
    OPTION_HOST,
    OPTION_JOIN,
    OPTION_WATCH,
    OPTION_CHECK,
    OPTION_SCORES,
    OPTION_SHARED_SCORES,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_KIOSK,
    OPTION_WELCOME,
    OPTION_IDLE,
    OPTION_VISITORS,
    OPTION_REMOVE,
    OPTION_BAR,
    FIRST_GAME_OPTION, /* the games' own follow, in the order of their table */
    OPTIONS_MAX = FIRST_GAME_OPTION + GAMES_MAX * GAME_OPTIONS_MAX,
};

struct option_spec {
    const char *name;
    const char *value; /* what --help calls it, in [] if it may be left out; NULL for a switch */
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

/* Applies the system's settings files and then the user's. Returns NULL, or what is wrong. */
const char *options_read_settings(struct arena *arena, struct options *options);

#endif
