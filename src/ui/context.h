/* What the application lends to the menu and to play, and what they ask of it in return. */
#ifndef UI_CONTEXT_H
#define UI_CONTEXT_H

#include "panel.h"

#include "core/rng.h"
#include "net/lobby.h"
#include "storage/keeper.h"
#include "ui/app.h"

/* The smallest window: the field and its status line, in half of a tmux window of 160. */
enum { WINDOW_WIDTH_MIN = FIELD_WIDTH - 1, WINDOW_HEIGHT_MIN = FIELD_HEIGHT + 1 };

/* Only app.c and visit.c write this. */
struct context {
    const struct options *options;
    struct notices *notices;
    struct store *store;
    const struct common_tables *common;
    struct lobby *lobby;
    struct progress *progress;
    struct player_facts *player;
    struct controls *controls;
    struct rng *seeds;
    struct arena *scratch; /* emptied each time round the loop */
    struct moment moment;
    micros last_key_at;
    struct point window;
    bool light_background;
    struct link_facts link;
};

struct key {
    uint32_t code, text;
    enum action action;
    bool fresh; /* not a repeat */
};

/* Who takes the seats of a match. */
enum seating {
    SEATING_ALONE,
    SEATING_SHARED_KEYBOARD,
    SEATING_HOST,
    SEATING_GUEST,
    SEATING_WATCHER,
};

/* What to play, as the command line or the menu has chosen it. */
struct launch {
    const struct game *game;
    enum seating seating;
    enum difficulty difficulty;
    const char *level_set; /* a file or a name; NULL for the built-in levels */
    int level;             /* 0 unless one was chosen */
    int day;               /* whose daily game it is; or 0 */
    bool opens_map;
    struct presence host; /* whom a guest or a watcher joins */
    bool demo;            /* autopilots play in place of the keyboards */
    bool touring;         /* and go on from one game to the next */
    bool any_key_leaves;
};

static inline struct launch daily_launch(const struct context *context)
{
    const int day = day_of(context->moment.calendar);
    return (struct launch){.game = daily_of(day).game, .difficulty = DIFFICULTY_NORMAL, .day = day};
}

struct screen_needs {
    struct app_needs of_loop; /* app.c adds its own */
    const void *screen;       /* differs from one screen to another */
    int keyboards;            /* how many players the keys are shared between */
    bool shows_notices, takes_repeats, fits_any_window;
};

static inline bool is_confirm(struct key key)
{
    return key.action == ACTION_FIRE || key.code == KEYCODE_ENTER;
}

static inline bool is_leave(struct key key)
{
    return key.action == ACTION_QUIT || key.code == KEYCODE_ESCAPE;
}

enum { MAP_KEY = 'm', RETRY_KEY = 'r' };

/* For keys that only cards and menus have. A letter that is bound to more than steering is not one.
 */
static inline bool is_letter(struct key key, uint32_t letter)
{
    return key.code == letter && (key.action <= ACTION_DOWN || key.action == ACTION_NONE);
}

/* Which way a key moves a cursor. The arrows always do, whatever they are bound to. */
static inline struct point key_step(struct key key)
{
    const enum action action =
        key.code >= KEYCODE_UP ? keymap_action(&default_keymap, key.code, 1) : key.action;
    return (struct point){(action == ACTION_RIGHT) - (action == ACTION_LEFT),
                          (action == ACTION_DOWN) - (action == ACTION_UP)};
}

/* keys.c. `keyboards` is how many players the keys are shared between. */
struct key key_of(const struct keymap *keymap, struct event event, int keyboards);
struct binding binding_of(struct key key);

/* words.c: what several screens say. */

const char *first_key(const struct context *context, enum action action);

enum { WHOLE_KEYBOARD = -1 };

/* The keys in force for a control, such as "Left/Right", marked for a panel. `player` is one who
 * shares the keyboard, or WHOLE_KEYBOARD. */
const char *control_keys(const struct context *context, const struct control *control, int player);
const char *controls_line(const struct context *context, const struct game *game, int player);

/* A line for each of two players on one keyboard. */
void add_shared_controls(struct panel *panel, const struct context *context,
                         const struct game *game);

/* Adds a key's character to a line of NAME_COLUMNS, or takes one off. Returns whether it changed.
 */
bool type_into(char line[NAME_BYTES], struct key key);

/* As in "1:05". */
const char *clock_text(struct arena *arena, int seconds);

ink medal_ink(int medal);

/* All three in words, in the middle of a row, with those that are won lit. */
void draw_medals(struct canvas *canvas, int y, const struct game *game, unsigned medals);

/* The line that tells friends how a daily game went. It must have been played. */
const char *daily_report(const struct context *context, int day);

/* Adds some rows of a table, and marks the one at `place`. */
void add_scores(struct panel *panel, const struct score_table *table, int first, int count,
                int place);

#endif
