/* Who is here, and the way into their games. */
#include "menu_pages.h"

#include "core/text.h"

#include <string.h>

enum { WATCH_KEY = 'v', NAME_WIDTH = 14 };

static bool is_wanted(const struct search *search, const struct presence *presence)
{
    return (!search->game || search->game == presence->game) &&
           (search->seating != SEATING_GUEST || presence->has_seat) &&
           (search->seating != SEATING_WATCHER || presence->game);
}

void look_around(struct menu *menu)
{
    const struct search *search = &menu->search;
    const struct presence chosen = menu->crowd.listed[menu->host];
    const struct crowd all =
        lobby_look(menu->context->lobby, search->name, menu->context->moment.now);
    menu->near_miss = all.listed[0];
    menu->crowd = (struct crowd){.count = search->seating ? 0 : all.count};
    for (int i = 0; i < all.listed_count; i++)
        if (is_wanted(search, &all.listed[i]))
            menu->crowd.listed[menu->crowd.listed_count++] = all.listed[i];
    /* Someone who was chosen stays chosen, however the list changes. */
    for (menu->host = max_int(0, menu->crowd.listed_count - 1); menu->host > 0; menu->host--)
        if (strcmp(menu->crowd.listed[menu->host].path, chosen.path) == 0)
            break;
    const struct presence *host = &menu->crowd.listed[menu->host];
    if (menu->seating == SEATING_GUEST && (!host->has_seat || strcmp(host->path, chosen.path) != 0))
        menu->seating = SEATING_ALONE;
}

bool launch_with(const struct menu *menu, int index, bool only_watching, struct launch *launch)
{
    const struct presence *host = &menu->crowd.listed[index];
    const bool plays = host->has_seat && !only_watching && menu->search.seating != SEATING_WATCHER;
    *launch = (struct launch){
        .game = host->game, .seating = plays ? SEATING_GUEST : SEATING_WATCHER, .host = *host};
    return index < menu->crowd.listed_count && host->game;
}

static enum menu_answer lobby_key(struct menu *menu, struct key key, struct launch *launch)
{
    menu->host =
        clamp_int(menu->host + key_step(key).y, 0, max_int(0, menu->crowd.listed_count - 1));
    if ((is_confirm(key) || is_letter(key, WATCH_KEY)) &&
        launch_with(menu, menu->host, !is_confirm(key), launch))
        return MENU_LAUNCH;
    if (!is_leave(key))
        return MENU_STAY;
    menu->page = NULL;
    return menu->search.seating ? MENU_QUIT : MENU_STAY;
}

static const char *presence_line(const struct menu *menu, const struct presence *presence)
{
    const char *name = arena_printf(menu->context->scratch, "%.*s",
                                    text_fit(presence->name, NAME_WIDTH), presence->name);
    return arena_printf(menu->context->scratch, "%s%*s %-14s %-15s", name,
                        NAME_WIDTH - text_width(name), "",
                        presence->game ? presence->game->title : "looking round",
                        presence->has_seat ? "wants a partner" : "");
}

static const char *nobody_line(const struct menu *menu)
{
    const struct search *search = &menu->search;
    const bool joins = search->seating == SEATING_GUEST;
    if (search->name && menu->near_miss.game)
        return arena_printf(menu->context->scratch, "%.32s is playing %s%s. Waiting.", search->name,
                            menu->near_miss.game->title,
                            joins && !menu->near_miss.has_seat ? ", with no seat free" : "");
    if (search->name)
        return arena_printf(menu->context->scratch, "Waiting for %.32s to %s.", search->name,
                            joins ? "host a game" : "open a game to watchers");
    if (search->seating)
        return joins ? "Nobody is waiting for a guest yet." : "There is no game to watch yet.";
    return menu->context->options->kiosk ? "You have the arcade to yourself."
                                         : "No other login has opened a game.";
}

static void draw_lobby(const struct menu *menu, struct canvas *window)
{
    const struct crowd *crowd = &menu->crowd;
    const struct presence *chosen = &crowd->listed[menu->host];
    struct panel panel = {
        .arena = menu->context->scratch, .title = "Who is here", .color = INK_CYAN};
    panel_gap(&panel);
    for (int i = 0; i < crowd->listed_count; i++) {
        const struct game *game = crowd->listed[i].game;
        panel_add(&panel,
                  (ink)((game ? game->color : INK_PLAIN) | (i == menu->host ? INK_FILL : 0)),
                  "%c %s ", i == menu->host ? '>' : ' ', presence_line(menu, &crowd->listed[i]));
    }
    if (crowd->count > crowd->listed_count)
        panel_add(&panel, INK_DIM, "and %d more", crowd->count - crowd->listed_count);
    if (!crowd->listed_count)
        panel_add(&panel, INK_PLAIN, "%s", nobody_line(menu));
    panel_gap(&panel);
    const bool plays = chosen->has_seat && menu->search.seating != SEATING_WATCHER;
    panel_add(&panel, INK_DIM, "%s" KEY("Esc") " %s",
              plays          ? KEY("Enter") " play   " KEY("v") " watch   "
              : chosen->game ? KEY("Enter") " watch   "
                             : "",
              menu->search.seating ? "leave" : "back");
    panel_draw(&panel, window);
}

const struct page lobby_page = {.key = lobby_key, .draw = draw_lobby};

void draw_crowd(const struct menu *menu, struct canvas *canvas)
{
    const struct crowd *crowd = &menu->crowd;
    const int left = (canvas->width - POSTER_WIDTH) / 2 + 2;
    const int shown = min_int(crowd->listed_count, NUMBERED_MAX);
    const int top = max_int(0, (canvas->height - NUMBERED_MAX - 1) / 3);
    for (int i = 0; i < shown; i++) {
        const struct game *game = crowd->listed[i].game;
        if (game)
            canvas_printf(canvas, left, top + i, INK_BOLD, "%d", i + 1);
        canvas_text(canvas, left + 3, top + i, game ? game->color : INK_DIM,
                    presence_line(menu, &crowd->listed[i]));
    }
    if (crowd->count > shown)
        canvas_printf(canvas, left + 3, top + shown, INK_DIM, "and %d more", crowd->count - shown);
    if (!shown)
        canvas_text_centered(canvas, canvas->height / 2, INK_DIM, nobody_line(menu));
}
