/* The command line and the settings file, which gives its defaults. */
#ifndef OPTIONS_OPTIONS_H
#define OPTIONS_OPTIONS_H

#include "games/table.h"
#include "options/keymap.h"

enum exit_status { STATUS_FINE, STATUS_UNUSABLE, STATUS_USAGE };

/* Where the arcade runs: in someone's own login, or as a public kiosk. */
struct venue {
    bool has_shell;                   /* to suspend to, and to print notices on afterwards */
    bool is_personal;                 /* it offers level sets, saved games and other logins */
    bool asks_name;                   /* the login says nothing of who is playing */
    micros demos_after, closes_after; /* this long without a key; or 0 for never */
};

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
    fixed zoom; /* the most */
    enum glyph_set glyphs;
    struct link_facts link;  /* as stated; zeroed if it is not */
    const char *join, *name; /* or NULL */
    struct option_value game_options[GAMES_MAX][GAME_OPTIONS_MAX];
    struct venue venue;
    struct keymap keymap;
};

/* Reports what is wrong on standard error, in one line. */
enum exit_status options_read(struct arena *arena, int argc, char **argv, struct options *options);

/* The defaults, changed by a settings file's text. */
struct options options_default(void);
bool options_apply_settings(struct arena *arena, const struct source *source,
                            struct options *options, struct problem *problem);

/* Whether a level is to be read from standard input, which then brings no keys. */
bool options_take_input(const struct options *options);

void options_print_help(void);

#endif
