/* Choosing from the menu. menu_picture.c draws it. */
#include "arcade.h"

#include "games/table.h"

#define LIVELY_FOR SECONDS(60)

enum { MENU_FRAME_TICKS = 4 };

const struct game *menu_game(const struct app *app)
{
    return app->menu.row < game_count ? games[app->menu.row] : NULL;
}

static void find_sets(struct app *app)
{
    struct menu *menu = &app->menu;
    menu->sets = ARENA_NEW(app->arena, struct listing, game_count);
    menu->chosen_sets = ARENA_NEW(app->arena, int, game_count);
    menu->tables = ARENA_NEW(app->arena, struct score_table, game_count);
    menu->have_saves = ARENA_NEW(app->arena, bool, game_count);
    for (int i = 0; i < game_count && !app->options.kiosk; i++)
        if (has_level_sets(games[i]))
            menu->sets[i] = content_sets(app->arena, games[i]);
}

const struct screen *open_menu(struct app *app)
{
    if (!app->menu.sets) {
        find_sets(app);
        app->menu.versus = app->options.players > 1 ? COMPANY_SHARED_KEYBOARD : COMPANY_ALONE;
    }
    for (int i = 0; i < game_count; i++) {
        const struct save_slot slot =
            save_slot(app->scratch, &app->store, games[i], "", 1, app->player.mark);
        app->menu.tables[i] = scores_load(&app->store, games[i]);
        app->menu.have_saves[i] = !app->options.kiosk && store_has(&app->store, slot.file);
    }
    return &menu_screen;
}

/* Left and Right go round one ring: the difficulties, and then the ways for two to play. */
static void turn_mode(struct app *app, const struct game *game, int step)
{
    enum { DIFFICULTIES = DIFFICULTY_HARD + 1 };
    struct menu *menu = &app->menu;
    int ways = 0;
    if (game->traits & TRAIT_TWO_PLAYERS)
        ways = app->options.kiosk ? COMPANY_SHARED_KEYBOARD : COMPANY_HOST + menu->host_count;
    const int at = ways && menu->versus ? DIFFICULTY_HARD + (int)menu->versus + menu->host
                                        : (int)app->options.difficulty;
    const int next = wrap_int(at + step, DIFFICULTIES + ways);
    if (next < DIFFICULTIES)
        app->options.difficulty = (enum difficulty)next;
    if (ways) {
        menu->versus =
            (enum company)clamp_int(next - DIFFICULTY_HARD, COMPANY_ALONE, COMPANY_GUEST);
        menu->host = max_int(0, next - DIFFICULTY_HARD - COMPANY_GUEST);
    }
}

static void look_for_hosts(struct app *app)
{
    struct menu *menu = &app->menu;
    const struct game *game = menu_game(app);
    /* The list stays as it is while one of it is chosen. */
    if (game && game->traits & TRAIT_TWO_PLAYERS && !app->options.kiosk &&
        menu->versus != COMPANY_GUEST)
        menu->host_count = duel_hosts(game->name, menu->hosts, HOSTS_LISTED);
}

static const struct screen *start_game(struct app *app, const struct game *game)
{
    const struct menu *menu = &app->menu;
    const int set = menu->chosen_sets[menu->row];
    struct options choice = app->options;
    choice.level_set = set ? menu->sets[menu->row].paths[set - 1] : NULL;
    const char *why = NULL;
    arena_clear(app->course_arena);
    if (content_choose(app->course_arena, game, &choice, &app->notices, &app->course, &why) !=
        STATUS_FINE) {
        app->notice = notices_add_seen(&app->notices, why);
        return &menu_screen;
    }
    const enum company versus = game->traits & TRAIT_TWO_PLAYERS ? menu->versus : COMPANY_ALONE;
    if (versus >= COMPANY_HOST)
        return launch_duel(app, game, versus == COMPANY_HOST ? NULL : menu->hosts[menu->host].name);
    app->options.players = versus == COMPANY_SHARED_KEYBOARD ? PLAYERS_MAX : 1;
    return launch(app, game, false);
}

static const struct screen *menu_key(struct app *app, struct key key)
{
    struct menu *menu = &app->menu;
    const struct game *game = menu_game(app);
    const struct point step = key_step(key);
    app->notice = NULL;
    if (key.action == ACTION_QUIT)
        return &exit_screen;
    if (is_confirm(key)) {
        menu->cursor = 0;
        controls_release_all(&app->controls);
        return game ? start_game(app, game) : &scores_screen;
    }
    if (key.code == KEYCODE_TAB && game && menu->sets[menu->row].count) {
        menu->cursor = menu->chosen_sets[menu->row];
        return &sets_screen;
    }
    if (step.x && game && game->traits & (TRAIT_DIFFICULTY | TRAIT_TWO_PLAYERS))
        turn_mode(app, game, step.x);
    menu->row = wrap_int(menu->row + step.y, game_count + 1);
    look_for_hosts(app);
    return &menu_screen;
}

static const struct screen *menu_tick(struct app *app, micros when)
{
    app->menu.ticks = (app->menu.ticks + 1) % INT32_MAX;
    if (app->menu.ticks % TICKS_PER_SECOND == 0)
        look_for_hosts(app);
    return when - app->last_key_at < LIVELY_FOR ? &menu_screen : &still_menu_screen;
}

const struct screen menu_screen = {.key = menu_key,
                                   .tick = menu_tick,
                                   .draw = draw_menu,
                                   .frame_ticks = MENU_FRAME_TICKS,
                                   .shows_notices = true};
const struct screen still_menu_screen = {.key = menu_key, .draw = draw_menu};
