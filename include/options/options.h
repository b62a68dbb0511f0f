/* The command line and the settings file, which gives its defaults. */
#ifndef OPTIONS_OPTIONS_H
#define OPTIONS_OPTIONS_H

#include "games/game.h"
#include "options/keymap.h"

enum exit_status { STATUS_FINE, STATUS_UNUSABLE, STATUS_USAGE };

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

/* Reports what is wrong on standard error, in one line. */
enum exit_status options_read(struct arena *arena, int argc, char **argv, struct options *options);

/* The defaults, changed by a settings file's text. */
struct options options_default(void);
bool options_apply_settings(struct arena *arena, const struct source *source,
                            struct options *options, struct problem *problem);

void options_print_help(void);

#endif
