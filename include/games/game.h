/* What a game gives the front end, and what it gets.
 *
 * A game is deterministic: the same setup and inputs give the same pictures. It does no I/O, keeps
 * no mutable globals, and takes all its memory from the arena that it is started with. Unless it
 * is a screensaver it takes none after that, so that a copy of the arena is a copy of the game.
 * The opening screen, pause, help, game over, the status line, scores and files are the front
 * end's. */
#ifndef GAMES_GAME_H
#define GAMES_GAME_H

#include "core/figure.h"
#include "core/input.h"
#include "core/writer.h"

enum {
    FIELD_WIDTH = 80,
    FIELD_HEIGHT = 22, /* the status line above it makes 23 */
    POSTER_WIDTH = 52, /* the most that the menu has room for */
    POSTER_HEIGHT = 10,
    LEVELS_MAX = 2000,
    SCORE_MAX = 999999999,
    LIVES_MAX = 99,
    GAME_OPTIONS_MAX = 6,
    CONTROLS_MAX = 4,
    STATISTICS_MAX = 2,
    TWISTS_MAX = 3,
    PAR_SECONDS_MAX = 3600,
    /* A level's picture on the map, and the same in a large window. */
    THUMBNAIL_WIDTH = 16,
    THUMBNAIL_HEIGHT = 6,
    LARGE_THUMBNAIL_WIDTH = 32,
    LARGE_THUMBNAIL_HEIGHT = 10,
};

enum difficulty { DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD };

/* In that order, NULL-ended. */
extern const char *const difficulty_names[];

struct level {
    const char *title;
    const char *author; /* perhaps empty */
    int pieces;         /* bricks, aliens or the like, for --check to report */
    const void *data;   /* the game's own */
    const char *remark; /* what --check adds to its report; or NULL */
    int par_seconds;    /* 0 leaves it to the autopilot */
    uint32_t identity;  /* a hash of what is played, under which its medals are kept */
};

struct level_set {
    struct level *levels;
    int count;
    /* Where a screensaver's levels are read only as they are shown: reads one whose data is NULL
     * into the arena, and returns whether it could. */
    bool (*fetch)(const struct level_set *set, int index, struct arena *arena, struct level *level);
    void *fetcher; /* that function's own */
};

/* A saved game. The front end has checked the score and lives against their limits. */
struct resume {
    int score, lives;
    struct section board; /* what `save` wrote; anyone may have edited it since */
};

enum option_kind {
    OPTION_SWITCH,
    OPTION_NUMBER,
    OPTION_CHOICE,
    OPTION_TEXT,
    /* Text that picks a level by its title, or names a file. A game with such an option has no
     * level sets: the user's levels stand beside its own. */
    OPTION_LEVEL_NAME,
};

/* An option of a game's own, for the command line and the settings. No two games share a name. */
struct game_option {
    const char *name;
    const char *value; /* what --help calls it; NULL for a switch */
    const char *help;
    enum option_kind kind;
    int low, high, usual;
    const char *const *choices; /* NULL-ended */
    int card_players; /* a choice that the opening card offers to this many; one for each number */
};

struct option_value {
    int number;         /* also of a switch, and the index of a choice */
    const char *text;   /* printable, unless it names a level; NULL if empty or not given */
    const char *origin; /* its place in the settings file, for messages; or NULL */
};

/* What a screensaver knows of the outside. */
struct surroundings {
    int width, height;
    int minute_of_day;
    bool twelve_hours; /* is how the user's locale tells the time */
    bool light_background;
};

/* A score in the top ten, for a game that shows them in play. It must not change the outcome. */
struct rival {
    const char *name;
    int score;
    bool is_player; /* it has the player's own name */
};

struct game_setup {
    uint32_t seed;
    enum difficulty difficulty;
    int players;
    int twist;                      /* one of the game's, from 1; or 0 */
    const char *names[PLAYERS_MAX]; /* of players in two processes, only to be shown; or NULL */
    const struct sprite_sheet *sprites;
    const struct level_set *levels; /* not empty, if the game reads levels */
    int level;                      /* counts from 1; -1 is a screensaver with no scene */
    const struct resume *resume;    /* or NULL */
    struct option_value options[GAME_OPTIONS_MAX]; /* in the order of the game's */
    struct surroundings surroundings;
    const struct rival *rivals; /* best first */
    int rival_count;
};

enum phase { PHASE_PLAYING, PHASE_LOST, PHASE_WON };

enum game_event {
    EVENT_HIT = 1 << 0,     /* rings the bell */
    EVENT_LOSS = 1 << 1,    /* a life or a point has gone: rings the bell, and the game is saved */
    EVENT_SETBACK = 1 << 2, /* this level is no longer `flawless` */
};

/* A figure for the closing screen, such as "accuracy 64%". */
struct statistic {
    const char *label; /* NULL for none */
    int value;
    const char *unit; /* follows the value; perhaps empty */
};

struct game_status {
    enum phase phase;    /* leaves PHASE_PLAYING once the last explosion has been seen */
    int score;           /* 0 to SCORE_MAX */
    int lives;           /* with the one in play, up to LIVES_MAX; -1 if the game has none */
    int level;           /* from 1; may pass the set's count where levels repeat; 0 if none */
    unsigned events;     /* of the latest tick */
    const char *outcome; /* a line for the closing screen, or NULL */
    struct statistic statistics[STATISTICS_MAX]; /* of the whole run */
    /* For a screensaver: what each of its controls is set to, for the hint that names the keys. */
    const char *readings[CONTROLS_MAX];
    bool night; /* it wants a dark background painted, on which its inks show as on any other */
    struct {
        const char *label; /* up to 8 columns, or NULL for no gauge */
        int value, full;
    } gauge;
};

/* Two players either share the score and the lives, or are opponents and have no lives. */
static inline bool status_is_versus(const struct game_status *status, int players)
{
    return players > 1 && status->lives < 0;
}

enum game_trait {
    TRAIT_DIFFICULTY = 1 << 0,
    TRAIT_TWO_PLAYERS = 1 << 1,
    TRAIT_SCREENSAVER = 1 << 2, /* fills the window, never ends, keeps no score */
    TRAIT_REPEATS = 1 << 3,     /* goes on past the last level of a set */
    TRAIT_STEPPED = 1 << 4, /* keys move its controls by notches, so no move is guessed to go on */
    TRAIT_QUICK_RESTART = 1 << 5, /* its runs are short, so one key starts the next */
};

struct control {
    unsigned buttons;    /* the front end shows the keys that are bound to them */
    const char *meaning; /* a word or two */
};

/* A change to the rules, for the daily game. */
struct twist {
    const char *name;    /* up to 16 columns */
    const char *meaning; /* up to 50 */
};

struct game {
    /* Also names its folder under levels/, and the sprites NAME-poster (for the menu) and
     * NAME-legend (optional, for the opening screen and the help; up to 60x7). */
    const char *name;
    const char *title;
    const char *blurb;      /* one line, up to POSTER_WIDTH columns */
    const char *help;       /* up to 6 lines of 64 columns */
    const char *level_name; /* "level" or "wave"; NULL with no levels */
    const char *piece_name; /* singular: what struct level's `pieces` counts */
    const char *flawless;   /* a level with no EVENT_SETBACK, in up to 14 columns: "no life lost" */
    /* Other programs' folders of sets that read_levels knows, under /usr/share or "~/"; NULL-ended.
     * Or NULL. */
    const char *const *foreign_levels;
    ink color;
    unsigned traits;
    int frame_ticks, zoomed_frame_ticks; /* how many pass between frames, at zoom 1 and above it */
    int kick_ticks;                      /* see enum push */
    struct control controls[CONTROLS_MAX];
    const char *pointer_meaning;         /* what the mouse does, or NULL if nothing */
    const char *seat_names[PLAYERS_MAX]; /* with two players; each fits "the ... player" */
    struct game_option options[GAME_OPTIONS_MAX];
    struct twist twists[TWISTS_MAX];

    /* Adds a file's levels to the set. What it accepts must play. */
    bool (*read_levels)(struct arena *arena, const struct source *source, struct level_set *set,
                        struct problem *problem);

    /* Returns the game's state, or NULL if setup->resume is damaged. What the setup points to
     * outlives the game. The first tick carries the press of fire that started it. */
    void *(*start)(struct arena *arena, const struct game_setup *setup, struct problem *problem);

    void (*tick)(void *state, const struct input inputs[PLAYERS_MAX]);

    /* Draws on a cleared view of the field, or of a screensaver's surroundings at zoom 1. */
    void (*draw)(const void *state, struct view *view);

    /* Draws a level's picture on a cleared canvas of either thumbnail size. NULL for a screensaver.
     */
    void (*draw_thumbnail)(const struct level *level, const struct sprite_sheet *sprites,
                           struct canvas *canvas);

    /* What must come out equal at any zoom. NULL if nothing. */
    struct tiling (*tiling)(const void *state);

    struct game_status (*status)(const void *state);

    /* What a good player would do now. */
    struct input (*autopilot)(const void *state, int player);

    /* Writes the board as document entries, at any tick of PHASE_PLAYING, and changes nothing. A
     * game that is resumed from them must go on just as this one would, but for its effects. Every
     * later release must read them. NULL for a game that is not saved. */
    void (*save)(void *state, struct writer *writer);

    /* Tells a screensaver that its surroundings have changed. NULL for other games. */
    void (*adapt)(void *state, struct surroundings surroundings);

    /* A rule that the state breaks, or NULL. Tests and fuzzers ask after every tick. */
    const char *(*broken_rule)(const void *state);
};

static inline bool game_keeps_score(const struct game *game)
{
    return !(game->traits & TRAIT_SCREENSAVER);
}

/* The index of the game's OPTION_LEVEL_NAME, or -1. */
int game_level_option(const struct game *game);

bool game_has_level_sets(const struct game *game);

/* Sets the game's options as they are when nobody has given any. */
void game_usual_options(const struct game *game, struct option_value values[GAME_OPTIONS_MAX]);

/* Reads one level's section, and sets the level's `pieces` and `data`. */
typedef bool level_reader(struct arena *arena, struct section section, struct level *level,
                          struct problem *problem);

#define LEVEL_KEYS "author", "par"

/* All that most games' read_levels need do. Each level begins with `key` and its title. The reader
 * must allow that key and LEVEL_KEYS. */
bool level_set_read(struct arena *arena, const struct source *source, const char *key,
                    level_reader *read_level, struct level_set *set, struct problem *problem);

/* For files of another form. `line` is where the level begins, in case it is one too many. */
bool level_set_add(struct arena *arena, struct level_set *set, struct level level, int line,
                   struct problem *problem);

/* Takes a tick off a timer that stops at 0, and returns whether it is still running. */
bool count_down(int *ticks);

/* Adds points without passing SCORE_MAX. */
void score_add(int *score, int points);

#endif
