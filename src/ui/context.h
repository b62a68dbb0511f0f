/* What the application lends to the menu and to play, and what they ask of it in return. */
#ifndef UI_CONTEXT_H
#define UI_CONTEXT_H

#include "panel.h"

#include "core/rng.h"
#include "storage/keeper.h"
#include "ui/app.h"

/* The smallest window: the field and its status line, in half of a tmux window of 160. */
enum { WINDOW_WIDTH_MIN = FIELD_WIDTH - 1, WINDOW_HEIGHT_MIN = FIELD_HEIGHT + 1 };

/* Only app.c writes this. */
struct context {
    const struct options *options;
    const struct sprite_sheet *sprites;
    struct store *store;
    struct player_facts *player;
    struct controls *controls;
    struct rng *seeds;
    struct arena *scratch; /* emptied each time round the loop */
    const char *login;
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
};

/* What to play, as the command line or the menu has chosen it. */
struct launch {
    const struct game *game;
    enum seating seating;
    enum difficulty difficulty;
    const char *level_set; /* a file or a name; NULL for the built-in levels */
    int level;             /* 0 unless one was chosen */
    const char *host;      /* whom a guest joins */
    bool demo;             /* autopilots play in place of the keyboards */
    bool touring;          /* and go on from one game to the next */
    bool any_key_leaves;
};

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

/* Which way a key moves a cursor. The arrows always do, whatever they are bound to. */
static inline struct point key_step(struct key key)
{
    const enum action action =
        key.code >= KEYCODE_UP ? keymap_action(&default_keymap, key.code, 1) : key.action;
    return (struct point){(action == ACTION_RIGHT) - (action == ACTION_LEFT),
                          (action == ACTION_DOWN) - (action == ACTION_UP)};
}

/* words.c: what several screens say. */

const char *first_key(const struct context *context, enum action action);

/* The keys in force for a control, such as "Left/Right", marked for a panel. */
const char *control_keys(const struct context *context, const struct control *control);
const char *controls_line(const struct context *context, const struct game *game);

/* Adds some rows of a table, and marks the one at `place`. */
void add_scores(struct panel *panel, const struct score_table *table, int first, int count,
                int place);

#endif
