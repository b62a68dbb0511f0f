/* What the menu's pages share. */
#ifndef UI_MENU_PAGES_H
#define UI_MENU_PAGES_H

#include "menu.h"
#include "preview.h"

#include "storage/content.h"

enum { NUMBERED_MAX = 9 }; /* people in the crowd whom one key reaches */

/* A list that takes the menu's place. */
struct page {
    /* As menu_key. To close, it sets the menu's page to NULL. */
    enum menu_answer (*key)(struct menu *menu, struct key key, struct launch *launch);
    void (*draw)(const struct menu *menu, struct canvas *window);
};

extern const struct page sets_page, scores_page, lobby_page;

/* What the menu knows of one game. */
struct shelf {
    struct listing sets;
    int chosen_set; /* 0 for the built-in levels, else from 1 */
    struct score_table table;
    bool has_save; /* on the built-in levels */
};

struct set_summary {
    const char *author; /* NULL until the set has been read */
    int count;          /* 0 if it cannot be played */
    struct set_progress progress;
};

/* The list of one game's level sets, which are numbered as a shelf's chosen one is. */
struct browser {
    struct arena *arena, *shown_arena;
    struct set_summary *summaries;
    char typed[NAME_BYTES];
    int *matches, match_count;
    struct playlist shown; /* the one under the cursor */
    const char *mistake;   /* in it, or NULL */
};

/* The rows that follow the games'. */
enum extra_row { ROW_DAILY, ROW_LOBBY, ROW_SCORES, EXTRA_ROWS };

/* Whom the command line has asked for. It is all zero if the whole menu is wanted. */
struct search {
    enum seating seating;
    const struct game *game; /* or NULL for any */
    const char *name;        /* likewise */
};

struct menu {
    const struct context *context;
    const struct page *page; /* NULL for the menu itself */
    int cursor;              /* on that page */
    int row;                 /* the games, and then the extra rows */
    int ticks;
    struct shelf shelves[GAMES_MAX];
    struct arena *sprites_arena;
    const struct game *sprites_game; /* the last one that was shown */
    struct sprite_sheet sprites;
    struct preview preview;
    struct browser browser;
    struct score_table shared_table; /* of the game whose scores are open */

    enum difficulty difficulty;
    enum difficulty usual_difficulty; /* as it was before Left and Right were last used */
    enum seating seating;             /* for games that two can play */

    struct arena *daily_arena;
    struct playlist daily;          /* today's, once it has been looked at */
    struct score_table daily_table; /* everyone's */

    struct search search;
    struct crowd crowd;
    struct presence near_miss; /* has the name that is sought, and not the game or the seat */
    int host;                  /* the one in the crowd who is chosen */
};

static inline bool menu_is_on(const struct menu *menu, enum extra_row row)
{
    return menu->row == game_count + (int)row;
}

/* NULL on an extra row. */
static inline const struct game *menu_game(const struct menu *menu)
{
    return menu->row < game_count ? games[menu->row] : NULL;
}

static inline enum seating menu_seating(const struct menu *menu)
{
    const struct game *game = menu_game(menu);
    const bool is_elsewhere =
        menu->seating == SEATING_GUEST && menu->crowd.listed[menu->host].game != game;
    return game->traits & TRAIT_TWO_PLAYERS && !is_elsewhere ? menu->seating : SEATING_ALONE;
}

/* Where the parts of the menu go. */
struct menu_layout {
    struct rect logo, list;
    struct rect frame; /* round the poster or the preview; what is said of the game goes below it */
    int hints_row;
    bool has_preview;
};

struct menu_layout menu_layout(struct point window);

/* Rows of a list, spread over the canvas's height as far as looks well. */
int spread_row(const struct canvas *canvas, int index, int count);

/* menu_lobby.c */
void look_around(struct menu *menu);
void draw_crowd(const struct menu *menu, struct canvas *canvas);

/* Returns false if there is no game to join at that place in the crowd. */
bool launch_with(const struct menu *menu, int index, bool only_watching, struct launch *launch);

/* menu_sets.c */
void open_sets(struct menu *menu);
const char *set_name(const struct menu *menu, int set);

/* menu_scores.c */
void open_scores(struct menu *menu, int game);

/* These draw in the menu's frame. */
void draw_champions(const struct menu *menu, struct canvas *canvas);
void draw_daily(const struct menu *menu, struct canvas *canvas);

#endif
