/* What the menu's pages share. */
#ifndef UI_MENU_PAGES_H
#define UI_MENU_PAGES_H

#include "menu.h"
#include "preview.h"

#include "net/duel.h"
#include "storage/files.h"

enum { HOSTS_LISTED = 8 };

/* A list that takes the menu's place. */
struct page {
    bool (*key)(struct menu *menu, struct key key); /* returns whether it stays open */
    void (*draw)(const struct menu *menu, struct canvas *window);
};

extern const struct page sets_page, scores_page;

/* What the menu knows of one game. */
struct shelf {
    struct listing sets;
    int chosen_set; /* 0 for the built-in levels, else from 1 */
    struct score_table table;
    bool has_save; /* on the built-in levels */
};

struct menu {
    const struct context *context;
    const struct page *page; /* NULL for the menu itself */
    int cursor;              /* on that page */
    int row;                 /* a game, or the scores below them */
    int ticks;
    struct shelf shelves[GAMES_MAX];
    struct preview preview;

    enum difficulty difficulty;
    enum seating seating; /* for games that two can play */
    int host;             /* whom to join */
    struct duel_login hosts[HOSTS_LISTED];
    int host_count;
};

/* NULL on the scores. */
static inline const struct game *menu_game(const struct menu *menu)
{
    return menu->row < game_count ? games[menu->row] : NULL;
}

static inline enum seating menu_seating(const struct menu *menu)
{
    return menu_game(menu)->traits & TRAIT_TWO_PLAYERS ? menu->seating : SEATING_ALONE;
}

/* Where the parts of the menu go. */
struct menu_layout {
    struct rect logo, list;
    struct rect frame; /* round the poster or the preview; what is said of the game goes below it */
    int hints_row;
    bool has_preview;
};

struct menu_layout menu_layout(struct point window);

const char *set_name(const struct menu *menu, int set);

#endif
