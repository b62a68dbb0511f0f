/* The command line and the settings file, which gives its defaults. */
#ifndef OPTIONS_OPTIONS_H
#define OPTIONS_OPTIONS_H

#include "games/table.h"
#include "options/keymap.h"

enum exit_status { STATUS_FINE, STATUS_UNUSABLE, STATUS_USAGE };

struct options {
    const struct game *game; /* NULL for the menu */
    bool help, version, scores, check;
    char **files; /* to check */
    int file_count;

    bool seeded, demo, daily, sound, host, join, watch;
    uint32_t seed;
    micros duration;       /* 0 for no limit */
    int level;             /* 0 unless one was chosen by number */
    const char *level_set; /* a file, or the name of an installed set; or NULL */
    enum difficulty difficulty;
    int players;
    fixed zoom; /* the most */
    enum glyph_set glyphs;
    struct link_facts link;    /* as stated; zeroed if it is not */
    const char *name;          /* or NULL */
    const char *sought;        /* whom to join or watch; or NULL to choose from a list */
    const char *shared_scores; /* a folder, which need not exist; or NULL */

    bool kiosk, is_visitors_help;
    const char *welcome;      /* or NULL */
    micros idle;              /* a kiosk closes after this long without a key */
    int visitors;             /* the most at once */
    const char *remove, *bar; /* a name whose scores go; or NULL */
    struct option_value game_options[GAMES_MAX][GAME_OPTIONS_MAX];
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
void options_print_visitors_help(const struct options *options);

#endif
