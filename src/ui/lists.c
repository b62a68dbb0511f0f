/* The lists that open over the menu: level sets and top tens. */
#include "arcade.h"

#include "core/text.h"
#include "games/table.h"

enum { SET_ROWS = 15, SET_COLUMNS = 4, SET_WIDTH = 16 };

static bool is_back(struct key key)
{
    return key.action == ACTION_QUIT || key.code == KEYCODE_ESCAPE || key.code == KEYCODE_TAB;
}

static const struct screen *sets_key(struct app *app, struct key key)
{
    struct menu *menu = &app->menu;
    const struct point step = key_step(key);
    menu->cursor =
        clamp_int(menu->cursor + step.y + step.x * SET_ROWS, 0, menu->sets[menu->row].count);
    if (is_confirm(key))
        menu->chosen_sets[menu->row] = menu->cursor;
    return is_confirm(key) || is_back(key) ? &menu_screen : &sets_screen;
}

static void draw_sets(const struct app *app, struct view *view)
{
    enum { PAGE = SET_ROWS * SET_COLUMNS };
    const int count = app->menu.sets[app->menu.row].count + 1;
    const int first = app->menu.cursor / PAGE * PAGE;
    const int columns = min_int(SET_COLUMNS, (count + SET_ROWS - 1) / SET_ROWS);
    struct panel panel = {
        .arena = app->scratch, .title = "Level sets", .color = menu_game(app)->color};
    panel_gap(&panel);
    for (int row = 0; row < min_int(count, SET_ROWS); row++) {
        struct writer line = {.arena = app->scratch};
        for (int set = first + row; set < first + columns * SET_ROWS; set += SET_ROWS) {
            const char *name = set < count ? set_name(app, set) : "";
            name = arena_printf(app->scratch, "%.*s", text_fit(name, SET_WIDTH), name);
            writer_printf(&line, set == app->menu.cursor ? KEY("> %s") "%*s" : "  %s%*s", name,
                          SET_WIDTH - text_width(name), "");
        }
        panel_add(&panel, INK_PLAIN, "%s", line.text);
    }
    panel_gap(&panel);
    panel_add(&panel, INK_DIM,
              "%d of %d   " KEY("Arrows") " move   " KEY("Enter") " choose   " KEY("Esc") " back",
              app->menu.cursor + 1, count);
    panel_draw(&panel, &view->stage);
}

const struct screen sets_screen = {.key = sets_key, .draw = draw_sets};

static const struct screen *scores_key(struct app *app, struct key key)
{
    const struct point step = key_step(key);
    do
        app->menu.cursor = wrap_int(app->menu.cursor + step.x + step.y, game_count);
    while ((step.x || step.y) && games[app->menu.cursor]->traits & TRAIT_SCREENSAVER);
    return is_confirm(key) || is_back(key) ? &menu_screen : &scores_screen;
}

static void draw_scores(const struct app *app, struct view *view)
{
    const struct game *game = games[app->menu.cursor];
    const struct score_table *table = &app->menu.tables[app->menu.cursor];
    struct panel panel = {.arena = app->scratch, .title = game->title, .color = game->color};
    panel_gap(&panel);
    add_scores(&panel, table, 0, SCORES_KEPT, 0);
    for (int i = table->count; i < SCORES_KEPT; i++)
        panel_add(&panel, INK_DIM, "  %2d. %9s%36s", i + 1, "-", "");
    panel_gap(&panel);
    panel_add(&panel, INK_DIM, KEY("Left/Right") " other games   " KEY("Esc") " back");
    panel_draw(&panel, &view->stage);
}

const struct screen scores_screen = {.key = scores_key, .draw = draw_scores};
