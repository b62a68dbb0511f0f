/* The lists that open over the menu: level sets and top tens. */
#include "menu_pages.h"

#include "core/text.h"

enum { SET_ROWS = 15, SET_COLUMNS = 4, SET_WIDTH = 16 };

static bool is_back(struct key key)
{
    return key.action == ACTION_QUIT || key.code == KEYCODE_ESCAPE || key.code == KEYCODE_TAB;
}

static bool sets_key(struct menu *menu, struct key key)
{
    const struct point step = key_step(key);
    menu->cursor = clamp_int(menu->cursor + step.y + step.x * SET_ROWS, 0,
                             menu->shelves[menu->row].sets.count);
    if (is_confirm(key))
        menu->shelves[menu->row].chosen_set = menu->cursor;
    return !is_confirm(key) && !is_back(key);
}

static void draw_sets(const struct menu *menu, struct canvas *window)
{
    enum { PAGE = SET_ROWS * SET_COLUMNS };
    const int count = menu->shelves[menu->row].sets.count + 1;
    const int first = menu->cursor / PAGE * PAGE;
    const int columns = min_int(SET_COLUMNS, (count + SET_ROWS - 1) / SET_ROWS);
    struct panel panel = {
        .arena = menu->context->scratch, .title = "Level sets", .color = menu_game(menu)->color};
    panel_gap(&panel);
    for (int row = 0; row < min_int(count, SET_ROWS); row++) {
        struct writer line = {.arena = menu->context->scratch};
        for (int set = first + row; set < first + columns * SET_ROWS; set += SET_ROWS) {
            const char *name = set < count ? set_name(menu, set) : "";
            name = arena_printf(menu->context->scratch, "%.*s", text_fit(name, SET_WIDTH), name);
            writer_printf(&line, set == menu->cursor ? KEY("> %s") "%*s" : "  %s%*s", name,
                          SET_WIDTH - text_width(name), "");
        }
        panel_add(&panel, INK_PLAIN, "%s", line.text);
    }
    panel_gap(&panel);
    panel_add(&panel, INK_DIM,
              "%d of %d   " KEY("Arrows") " move   " KEY("Enter") " choose   " KEY("Esc") " back",
              menu->cursor + 1, count);
    panel_draw(&panel, window);
}

const struct page sets_page = {.key = sets_key, .draw = draw_sets};

static bool scores_key(struct menu *menu, struct key key)
{
    const struct point step = key_step(key);
    do
        menu->cursor = wrap_int(menu->cursor + step.x + step.y, game_count);
    while ((step.x || step.y) && !game_keeps_score(games[menu->cursor]));
    return !is_confirm(key) && !is_back(key);
}

static void draw_scores(const struct menu *menu, struct canvas *window)
{
    const struct game *game = games[menu->cursor];
    const struct score_table *table = &menu->shelves[menu->cursor].table;
    struct panel panel = {
        .arena = menu->context->scratch, .title = game->title, .color = game->color};
    panel_gap(&panel);
    add_scores(&panel, table, 0, SCORES_KEPT, 0);
    for (int i = table->count; i < SCORES_KEPT; i++)
        panel_add(&panel, INK_DIM, "  %2d. %9s%36s", i + 1, "-", "");
    panel_gap(&panel);
    panel_add(&panel, INK_DIM, KEY("Left/Right") " other games   " KEY("Esc") " back");
    panel_draw(&panel, window);
}

const struct page scores_page = {.key = scores_key, .draw = draw_scores};
