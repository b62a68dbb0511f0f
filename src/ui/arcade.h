/* What the application's screens share. */
#ifndef UI_ARCADE_H
#define UI_ARCADE_H

#include "core/rng.h"
#include "match/controls.h"
#include "net/duel.h"
#include "ui/app.h"
#include "ui/panel.h"
#include "ui/play.h"

enum {
    STAGE_WIDTH = FIELD_WIDTH,
    STAGE_HEIGHT = FIELD_HEIGHT + 1,
    HOSTS_LISTED = 8,
    PLAY_FRAME_TICKS = 2,
};

struct key {
    uint32_t code, text;
    enum action action;
    bool fresh; /* not a repeat */
};

/* Where a screen draws. */
struct view {
    struct canvas *window;
    struct canvas stage; /* 80x23, in the middle of the window */
};

/* The functions that take the application return the next screen. */
struct screen {
    const struct screen *(*key)(struct app *app, struct key key);
    const struct screen *(*tick)(struct app *app, micros when); /* NULL for a still screen */
    void (*draw)(const struct app *app, struct view *view);
    int frame_ticks;
    bool shows_notices;
};

extern const struct screen menu_screen, still_menu_screen, sets_screen, scores_screen;
extern const struct screen ready_screen, play_screen, pause_screen, help_screen;
extern const struct screen over_screen, name_screen, saver_screen, duel_screen;
extern const struct screen exit_screen; /* is never shown: the program ends */

/* Who plays whom. */
enum company { COMPANY_ALONE, COMPANY_SHARED_KEYBOARD, COMPANY_HOST, COMPANY_GUEST };

struct menu {
    int row; /* a game, or the scores below them */
    int ticks;
    enum company versus;
    int host; /* whom to join */
    struct duel_login hosts[HOSTS_LISTED];
    int host_count;
    struct listing *sets;       /* for each game */
    int *chosen_sets;           /* for each game: 0 for the built-in levels, else from 1 */
    struct score_table *tables; /* for each game */
    bool *have_saves;           /* for each game, on the built-in levels */
    int cursor;                 /* of the list that is open over the menu */
};

struct app {
    struct options options; /* as the menu has changed them */
    struct arena *arena, *course_arena;
    struct arena *scratch; /* emptied each time round the loop */
    struct rng seeds;
    struct notices notices;
    const char *notice; /* on the screen */
    struct store store;
    struct sprite_sheet sprites;
    struct attendance player;

    struct moment moment;
    micros opened_at, screen_since, hammered_at, last_key_at, last_bell_at;
    bool bell;
    struct point size;
    struct controls controls;

    const struct screen *screen;
    const struct screen *under_help;
    micros resumable_at; /* keys typed before the player could see a pause do not end it */
    bool has_menu;       /* to go back to */
    bool touring;        /* demos of one game after another */
    struct menu menu;
    struct course course;
    struct play play;
    const char *hints; /* under the field */
    struct duel *duel;
    bool duel_help; /* is showing, in a pause that this side asked for */
    const char *login;
    char name[NAME_BYTES]; /* being typed */
    bool name_is_offered;  /* so that the first character replaces it */
};

/* launch.c: from one game to another, and to the menu. */
const struct screen *launch(struct app *app, const struct game *game, bool demo);
const struct screen *launch_again(struct app *app);
const struct screen *launch_duel(struct app *app, const struct game *game, const char *host);
const struct screen *launch_next_demo(struct app *app);
const struct screen *leave_game(struct app *app);
const struct screen *quit_game(struct app *app); /* at the player's key, in mid-game */
void tick_game(struct app *app, const struct input inputs[PLAYERS_MAX]);
struct surroundings surroundings_of(const struct app *app);

/* From the screens' own files. */
const struct screen *open_menu(struct app *app);
const struct game *menu_game(const struct app *app); /* NULL on the scores */
const char *set_name(const struct app *app, int set);
void draw_menu(const struct app *app, struct view *view);
const struct screen *pause_game(struct app *app);
const struct screen *end_game(struct app *app);
struct panel result_panel(const struct app *app, const char *headline);
void follow_surroundings(struct app *app);
bool follow_duel(struct app *app); /* returns whether to draw at once */

/* stage.c: the parts that screens are made of. */
struct rect stage_area(struct point window);
void draw_game(const struct app *app, struct view *view);
const char *first_key(const struct app *app, enum action action);
const char *controls_line(const struct app *app, const struct game *game);
const char *leaving_words(const struct app *app);
struct panel game_panel(const struct app *app, const char *title);
void draw_help(const struct app *app, struct view *view);
void add_scores(struct panel *panel, const struct score_table *table, int first, int count,
                int place);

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

#endif
