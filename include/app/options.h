/* The command line and the settings file, which gives its defaults. */
#ifndef APP_OPTIONS_H
#define APP_OPTIONS_H

#include "app/keymap.h"
#include "games/game.h"

enum exit_status { STATUS_FINE, STATUS_UNUSABLE, STATUS_USAGE };

enum { NAME_COLUMNS = 12 };

struct options {
    const struct game *game; /* NULL for the menu */
    bool help, version, scores, check;
    char **files; /* to check */
    int file_count;

    bool seeded, demo, sound, kiosk, host;
    uint32_t seed;
    micros duration;       /* 0 for no limit */
    int level;             /* 0 unless one was chosen by number */
    const char *level_set; /* a file, or the name of an installed set; or NULL */
    enum difficulty difficulty;
    int players;
    const char *join, *scene, *name; /* or NULL */
    const char *scene_setting;       /* where the settings file names the scene, if it was that */
    struct weather weather;
    struct keymap keymap;
};

extern const char *const difficulty_names[];

/* Reports what is wrong on standard error, in one line. */
enum exit_status options_read(struct arena *arena, int argc, char **argv, struct options *options);

/* The defaults, changed by a settings file's text. */
struct options options_default(void);
bool options_apply_settings(struct arena *arena, const struct source *source,
                            struct options *options, struct problem *problem);

void options_print_help(void);

#endif
