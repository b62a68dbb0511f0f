/* Choosing from the menu. menu_picture.c draws it. */
#include "menu_pages.h"

#include "storage/content.h"

#include <string.h>

#define LIVELY_FOR SECONDS(60)

enum { POSTER_FRAME_TICKS = 4, PREVIEW_FRAME_TICKS = 2 };

struct menu *menu_new(struct arena *arena, const struct context *context)
{
    const struct options *options = context->options;
    struct menu *menu = ARENA_NEW(arena, struct menu, 1);
    menu->context = context;
    menu->preview = (struct preview){.context = context, .arena = arena_child(arena)};
    menu->difficulty = options->difficulty;
    menu->seating = options->players > 1 ? SEATING_SHARED_KEYBOARD : SEATING_ALONE;
    for (int i = 0; i < game_count && options->venue.is_personal; i++)
        if (game_has_level_sets(games[i]))
            menu->shelves[i].sets = content_sets(arena, games[i]);
    menu_open(menu);
    return menu;
}

/* A host who was chosen stays chosen for as long as they wait. */
static void look_for_hosts(struct menu *menu)
{
    const struct game *game = menu_game(menu);
    const struct duel_login chosen = menu->hosts[menu->host];
    const bool has_hosts =
        game && game->traits & TRAIT_TWO_PLAYERS && menu->context->options->venue.is_personal;
    menu->host_count = has_hosts ? duel_hosts(game->name, menu->hosts, HOSTS_LISTED) : 0;
    if (menu->seating != SEATING_GUEST)
        return;
    for (menu->host = 0; menu->host < menu->host_count; menu->host++)
        if (strcmp(menu->hosts[menu->host].name, chosen.name) == 0)
            return;
    menu->host = 0;
    menu->seating = SEATING_ALONE;
}

void menu_open(struct menu *menu)
{
    const struct context *context = menu->context;
    menu->page = NULL;
    look_for_hosts(menu);
    for (int i = 0; i < game_count; i++) {
        const struct save_slot slot =
            save_slot(context->scratch, context->store, games[i], NULL, 1);
        menu->shelves[i].table = scores_load(context->store, games[i]);
        menu->shelves[i].has_save =
            context->options->venue.is_personal && store_has(context->store, slot.file);
    }
}

/* Left and Right go round one ring: the difficulties, and then the ways for two to play. */
static void turn_mode(struct menu *menu, const struct game *game, int step)
{
    enum { DIFFICULTIES = DIFFICULTY_HARD + 1 };
    int ways = 0;
    if (game->traits & TRAIT_TWO_PLAYERS)
        ways = menu->context->options->venue.is_personal ? SEATING_HOST + menu->host_count
                                                         : SEATING_SHARED_KEYBOARD;
    const int at = ways && menu->seating ? DIFFICULTY_HARD + (int)menu->seating + menu->host
                                         : (int)menu->difficulty;
    const int next = wrap_int(at + step, DIFFICULTIES + ways);
    if (next < DIFFICULTIES)
        menu->difficulty = (enum difficulty)next;
    if (ways) {
        menu->seating =
            (enum seating)clamp_int(next - DIFFICULTY_HARD, SEATING_ALONE, SEATING_GUEST);
        menu->host = max_int(0, next - DIFFICULTY_HARD - SEATING_GUEST);
    }
}

static struct launch chosen_launch(const struct menu *menu)
{
    const struct shelf *shelf = &menu->shelves[menu->row];
    return (struct launch){.game = menu_game(menu),
                           .seating = menu_seating(menu),
                           .difficulty = menu->difficulty,
                           .level_set =
                               shelf->chosen_set ? shelf->sets.paths[shelf->chosen_set - 1] : NULL,
                           .host = menu->hosts[menu->host].name};
}

static bool has_preview(const struct menu *menu)
{
    return menu_game(menu) && menu_layout(menu->context->window).has_preview;
}

void menu_advance(struct menu *menu)
{
    const struct rect frame = menu_layout(menu->context->window).frame;
    if (has_preview(menu))
        preview_show(&menu->preview, menu_game(menu),
                     (struct point){frame.width - 2, frame.height - 2});
}

enum menu_answer menu_key(struct menu *menu, struct key key, struct launch *launch)
{
    const struct game *game = menu_game(menu);
    const struct point step = key_step(key);
    if (menu->page) {
        menu->page = menu->page->key(menu, key) ? menu->page : NULL;
    } else if (key.action == ACTION_QUIT || key.code == KEYCODE_ESCAPE) {
        return MENU_QUIT;
    } else if (is_confirm(key) && game) {
        *launch = chosen_launch(menu);
        return MENU_LAUNCH;
    } else if (is_confirm(key)) {
        menu->cursor = 0;
        menu->page = &scores_page;
    } else if (key.code == KEYCODE_TAB && game && menu->shelves[menu->row].sets.count) {
        menu->cursor = menu->shelves[menu->row].chosen_set;
        menu->page = &sets_page;
    } else {
        if (step.x && game && game->traits & (TRAIT_DIFFICULTY | TRAIT_TWO_PLAYERS))
            turn_mode(menu, game, step.x);
        menu->row = wrap_int(menu->row + step.y, game_count + 1);
        look_for_hosts(menu);
        menu_advance(menu);
    }
    return MENU_STAY;
}

static bool is_lively(const struct menu *menu)
{
    /* A host who is listed must be watched, in case they leave. */
    return menu->host_count || menu->context->moment.now - menu->context->last_key_at < LIVELY_FOR;
}

void menu_tick(struct menu *menu)
{
    menu->ticks = is_lively(menu) ? (menu->ticks + 1) % INT32_MAX : 0;
    if (menu->ticks % TICKS_PER_SECOND == 0)
        look_for_hosts(menu);
    if (has_preview(menu))
        preview_tick(&menu->preview);
}

struct screen_needs menu_needs(const struct menu *menu)
{
    /* It goes still only once it is back at its first picture. */
    const bool moves = !menu->page && (is_lively(menu) || menu->ticks);
    return (struct screen_needs){
        .of_loop = {.ticks = moves,
                    .frame_ticks = has_preview(menu) ? PREVIEW_FRAME_TICKS : POSTER_FRAME_TICKS,
                    .wake_at = NEVER,
                    .fd = -1,
                    .calm = true},
        .screen = menu->page ? (const void *)menu->page : menu,
        .keyboards = 1,
        .shows_notices = !menu->page};
}
