/* Choosing from the menu. menu_picture.c draws it. */
#include "menu_pages.h"

#define LIVELY_FOR SECONDS(60)

enum { POSTER_FRAME_TICKS = 4, PREVIEW_FRAME_TICKS = 2, LOBBY_FRAME_TICKS = 15 };

struct menu *menu_new(struct arena *arena, const struct context *context)
{
    const struct options *options = context->options;
    struct menu *menu = ARENA_NEW(arena, struct menu, 1);
    menu->context = context;
    menu->preview = (struct preview){context, &menu->sprites, .arena = arena_child(arena)};
    menu->sprites_arena = arena_child(arena);
    menu->browser.arena = arena_child(arena);
    menu->daily_arena = arena_child(arena);
    menu->difficulty = menu->usual_difficulty = options->difficulty;
    menu->seating = options->players > 1 ? SEATING_SHARED_KEYBOARD : SEATING_ALONE;
    for (int i = 0; i < game_count; i++)
        if (game_has_level_sets(games[i]))
            menu->shelves[i].sets = content_sets(arena, games[i]);
    if (options->join || options->watch)
        menu->search = (struct search){options->join ? SEATING_GUEST : SEATING_WATCHER,
                                       options->game, options->sought};
    menu_open(menu);
    return menu;
}

static void read_shelves(struct menu *menu)
{
    const struct context *context = menu->context;
    progress_load(context->progress);
    menu->daily.day = 0;
    for (int i = 0; i < game_count; i++) {
        struct shelf *shelf = &menu->shelves[i];
        shelf->table = context->common->visitor ? common_load(context->common, games[i]->name)
                                                : scores_load(context->store, games[i]->name);
        shelf->has_save = store_has(
            context->store, save_slot(context->scratch, context->store, games[i], NULL, 1).file);
    }
}

static void load_sprites(struct menu *menu, const struct game *game)
{
    if (!game || game == menu->sprites_game)
        return;
    preview_stop(&menu->preview);
    arena_clear(menu->sprites_arena);
    menu->sprites = content_sprites(menu->sprites_arena, game, menu->context->notices);
    menu->sprites_game = game;
}

/* Loads what the chosen row shows, which for the daily game changes at midnight. */
static void follow_row(struct menu *menu)
{
    const int today = day_of(menu->context->moment.calendar);
    load_sprites(menu, menu_is_on(menu, ROW_DAILY) ? daily_of(today).game : menu_game(menu));
    if (!menu_is_on(menu, ROW_DAILY) || menu->daily.day == today)
        return;
    arena_clear(menu->daily_arena);
    menu->daily = content_daily(menu->daily_arena, today);
    menu->daily_table = common_load(menu->context->common, daily_table(today).text);
}

bool menu_open(struct menu *menu)
{
    menu->page = menu->search.seating ? &lobby_page : NULL;
    look_around(menu);
    if (!menu->search.seating)
        read_shelves(menu);
    follow_row(menu);
    return !menu->search.name;
}

/* Left and Right go round one ring: the difficulties, two on a keyboard, hosting, and then each of
 * those who wait for a guest. Returns the number of places, and where the menu stands. */
static int modes_of(const struct menu *menu, int hosts[CROWD_LISTED], int *at)
{
    const struct game *game = menu_game(menu);
    int count = 0;
    *at = menu_seating(menu) ? DIFFICULTY_HARD + (int)menu->seating : (int)menu->difficulty;
    if (!(game->traits & TRAIT_TWO_PLAYERS))
        return DIFFICULTY_HARD + 1;
    for (int i = 0; i < menu->crowd.listed_count; i++)
        if (menu->crowd.listed[i].has_seat && menu->crowd.listed[i].game == game) {
            *at += menu_seating(menu) == SEATING_GUEST && i < menu->host;
            hosts[count++] = i;
        }
    return DIFFICULTY_HARD + SEATING_GUEST + count;
}

static void turn_mode(struct menu *menu, int step)
{
    int hosts[CROWD_LISTED] = {0};
    int at;
    const int count = modes_of(menu, hosts, &at);
    const int next = wrap_int(at + step, count);
    menu->difficulty = next <= DIFFICULTY_HARD ? (enum difficulty)next : menu->usual_difficulty;
    if (menu_game(menu)->traits & TRAIT_TWO_PLAYERS)
        menu->seating =
            (enum seating)clamp_int(next - DIFFICULTY_HARD, SEATING_ALONE, SEATING_GUEST);
    menu->host = hosts[max_int(0, next - DIFFICULTY_HARD - SEATING_GUEST)];
}

static struct launch chosen_launch(const struct menu *menu)
{
    const struct shelf *shelf = &menu->shelves[menu->row];
    return (struct launch){.game = menu_game(menu),
                           .seating = menu_seating(menu),
                           .difficulty = menu->difficulty,
                           .level_set =
                               shelf->chosen_set ? shelf->sets.paths[shelf->chosen_set - 1] : NULL,
                           .host = menu->crowd.listed[menu->host]};
}

static bool has_preview(const struct menu *menu)
{
    return menu_game(menu) && menu_layout(menu->context->window).has_preview;
}

void menu_advance(struct menu *menu)
{
    const struct rect frame = menu_layout(menu->context->window).frame;
    follow_row(menu);
    if (has_preview(menu))
        preview_show(&menu->preview, menu_game(menu),
                     (struct point){frame.width - 2, frame.height - 2});
}

static enum menu_answer confirm(struct menu *menu, struct launch *launch)
{
    if (menu_is_on(menu, ROW_SCORES))
        open_scores(menu, 0);
    if (menu_is_on(menu, ROW_LOBBY))
        menu->page = &lobby_page;
    if (menu->page)
        return MENU_STAY;
    menu->usual_difficulty = menu->difficulty;
    *launch = menu_game(menu) ? chosen_launch(menu) : daily_launch(menu->context);
    return MENU_LAUNCH;
}

enum menu_answer menu_key(struct menu *menu, struct key key, struct launch *launch)
{
    const struct game *game = menu_game(menu);
    const struct point step = key_step(key);
    if (menu->page)
        return menu->page->key(menu, key, launch);
    if (is_leave(key))
        return MENU_QUIT;
    if (is_confirm(key))
        return confirm(menu, launch);
    if (key.text >= '1' && key.text < '1' + NUMBERED_MAX && key.action == ACTION_NONE)
        return launch_with(menu, (int)key.text - '1', false, launch) ? MENU_LAUNCH : MENU_STAY;
    if (step.x || step.y) {
        if (step.x && game && game->traits & (TRAIT_DIFFICULTY | TRAIT_TWO_PLAYERS))
            turn_mode(menu, step.x);
        else
            menu->usual_difficulty = menu->difficulty;
        menu->row = wrap_int(menu->row + step.y, game_count + EXTRA_ROWS);
        menu_advance(menu);
    } else if (is_letter(key, MAP_KEY) && game && game_has_level_sets(game)) {
        *launch = chosen_launch(menu);
        launch->seating = SEATING_ALONE;
        launch->opens_map = true;
        return MENU_LAUNCH;
    } else if (key.code == KEYCODE_TAB && game && menu->shelves[menu->row].sets.count) {
        open_sets(menu);
    }
    return MENU_STAY;
}

/* Someone who is listed must be watched, in case they leave. */
static bool is_lively(const struct menu *menu)
{
    return menu->crowd.listed_count || menu->page == &lobby_page ||
           menu->context->moment.now - menu->context->last_key_at < LIVELY_FOR;
}

enum menu_answer menu_tick(struct menu *menu, struct launch *launch)
{
    menu->ticks = is_lively(menu) ? (menu->ticks + 1) % INT32_MAX : 0;
    if (menu->ticks % (menu->search.name ? TICKS_PER_SECOND / 2 : TICKS_PER_SECOND) == 0)
        look_around(menu);
    follow_row(menu);
    if (has_preview(menu) && !menu->page)
        preview_tick(&menu->preview);
    return menu->search.name && launch_with(menu, 0, false, launch) ? MENU_LAUNCH : MENU_STAY;
}

struct screen_needs menu_needs(const struct menu *menu)
{
    const bool is_lobby = menu->page == &lobby_page;
    /* It goes still only once it is back at its first picture. */
    const bool moves = is_lobby || (!menu->page && (is_lively(menu) || menu->ticks));
    return (struct screen_needs){.of_loop = {.ticks = moves,
                                             .frame_ticks = is_lobby ? LOBBY_FRAME_TICKS
                                                            : has_preview(menu)
                                                                ? PREVIEW_FRAME_TICKS
                                                                : POSTER_FRAME_TICKS,
                                             .wake_at = NEVER,
                                             .fd = -1,
                                             .calm = true},
                                 .screen = menu->page ? (const void *)menu->page : menu,
                                 .keyboards = 1,
                                 .shows_notices = !menu->page,
                                 .takes_repeats = menu->page == &sets_page};
}
