/* The list of level sets, with a search and a preview. */
#include "menu_pages.h"

#include "core/text.h"

#include <string.h>

enum { LIST_WIDTH = 38, NAME_WIDTH = 22, ROWS_ABOVE = 3, ROWS_BELOW = 2, MOST_PICTURES = 9 };

const char *set_name(const struct menu *menu, int set)
{
    return set ? file_short_name(menu->context->scratch,
                                 menu->shelves[menu->row].sets.paths[set - 1])
               : "built-in";
}

static const char *load_set(const struct menu *menu, struct arena *arena, int set,
                            struct playlist *playlist)
{
    return content_load(arena, menu_game(menu),
                        set ? menu->shelves[menu->row].sets.paths[set - 1] : NULL, playlist);
}

/* A set is read when it first comes into sight, or is searched. */
static const struct set_summary *summary_of(const struct menu *menu, int set)
{
    struct set_summary *summary = &menu->browser.summaries[set];
    if (summary->author)
        return summary;
    struct arena arena = {0};
    struct playlist playlist;
    summary->author = "";
    if (!load_set(menu, &arena, set, &playlist)) {
        const struct level_set *levels = &playlist.set;
        const char *author = levels->levels->author;
        bool has_others = false;
        for (int i = 1; i < levels->count; i++)
            has_others |= strcmp(levels->levels[i].author, author) != 0;
        *summary = (struct set_summary){
            arena_printf(menu->browser.arena, "%.*s%s", text_fit(author, NAME_WIDTH), author,
                         has_others && *author ? " and others" : ""),
            levels->count, progress_in_set(menu->context->progress, menu_game(menu), levels)};
    }
    arena_clear(&arena);
    return summary;
}

static void move_cursor(struct menu *menu, int cursor)
{
    struct browser *browser = &menu->browser;
    menu->cursor = clamp_int(cursor, 0, max_int(0, browser->match_count - 1));
    arena_clear(browser->shown_arena);
    browser->shown = (struct playlist){0};
    browser->mistake =
        browser->match_count
            ? load_set(menu, browser->shown_arena, browser->matches[menu->cursor], &browser->shown)
            : NULL;
}

/* Sets that match by name come before those that match by author. */
static void filter(struct menu *menu)
{
    struct browser *browser = &menu->browser;
    browser->match_count = 0;
    for (int by_author = false; by_author <= true; by_author++)
        for (int set = 0; set <= menu->shelves[menu->row].sets.count; set++) {
            const bool by_name = strcasestr(set_name(menu, set), browser->typed);
            if (by_author ? !by_name && strcasestr(summary_of(menu, set)->author, browser->typed)
                          : by_name)
                browser->matches[browser->match_count++] = set;
        }
    move_cursor(menu, 0);
}

void open_sets(struct menu *menu)
{
    struct browser *browser = &menu->browser;
    const int count = menu->shelves[menu->row].sets.count + 1;
    arena_clear(browser->arena);
    *browser = (struct browser){.arena = browser->arena,
                                .shown_arena = arena_child(browser->arena),
                                .summaries = ARENA_NEW(browser->arena, struct set_summary, count),
                                .matches = ARENA_NEW(browser->arena, int, count)};
    filter(menu);
    move_cursor(menu, menu->shelves[menu->row].chosen_set);
    menu->page = &sets_page;
}

static int list_rows(const struct menu *menu)
{
    return menu->context->window.y - ROWS_ABOVE - ROWS_BELOW;
}

/* Letters are for the search, so only the arrows move. */
static enum menu_answer sets_key(struct menu *menu, struct key key, struct launch *launch)
{
    (void)launch;
    struct browser *browser = &menu->browser;
    const bool confirms = key.code == KEYCODE_ENTER || (key.code == ' ' && !*browser->typed);
    const bool chooses = confirms && browser->shown.set.count && !browser->mistake;
    if (chooses)
        menu->shelves[menu->row].chosen_set = browser->matches[menu->cursor];
    if (chooses || key.code == KEYCODE_TAB || key.code == KEYCODE_ESCAPE)
        menu->page = NULL;
    else if (key.code >= KEYCODE_UP)
        move_cursor(menu, menu->cursor + key_step(key).y + key_step(key).x * list_rows(menu));
    else if (type_into(browser->typed, key))
        filter(menu);
    return MENU_STAY;
}

static void draw_list(const struct menu *menu, struct canvas *list)
{
    const struct browser *browser = &menu->browser;
    const int first = menu->cursor / list->height * list->height;
    for (int y = 0; y < list->height && first + y < browser->match_count; y++) {
        const bool chosen = first + y == menu->cursor;
        const ink color = chosen ? menu_game(menu)->color | INK_FILL : INK_PLAIN;
        const char *name = set_name(menu, browser->matches[first + y]);
        const struct set_summary *summary = summary_of(menu, browser->matches[first + y]);
        canvas_fill(list, (struct rect){0, y, list->width, 1}, ' ', color);
        canvas_printf(list, 0, y, color, "%c %.*s", chosen ? '>' : ' ', text_fit(name, NAME_WIDTH),
                      name);
        const char *count = !summary->count ? "unusable"
                            : summary->progress.cleared
                                ? arena_printf(menu->context->scratch, "%d of %d",
                                               summary->progress.cleared, summary->count)
                                : arena_printf(menu->context->scratch, "%d", summary->count);
        canvas_text(list, list->width - 1 - text_width(count), y,
                    chosen                      ? color
                    : summary->progress.cleared ? INK_GREEN
                                                : INK_DIM,
                    count);
    }
    if (!browser->match_count)
        canvas_text(list, 2, 0, INK_DIM, "No name or author has that in it.");
}

static void draw_pictures(const struct menu *menu, struct canvas *canvas, int top)
{
    const struct level_set *set = &menu->browser.shown.set;
    const struct point tile = {LARGE_THUMBNAIL_WIDTH + 2, LARGE_THUMBNAIL_HEIGHT + 2};
    const int columns = clamp_int(canvas->width / (tile.x + 1), 1, 3);
    const int rows = max_int(1, (canvas->height - top) / tile.y);
    const int count = min_int(set->count, min_int(columns * rows, MOST_PICTURES));
    for (int i = 0; i < count; i++) {
        const struct rect box = {i % columns * (tile.x + 1), top + i / columns * tile.y, tile.x,
                                 tile.y};
        const char *title = set->levels[i].title;
        struct canvas inside =
            canvas_part(canvas, (struct rect){box.x + 1, box.y + 1, tile.x - 2, tile.y - 2});
        menu_game(menu)->draw_thumbnail(&set->levels[i], &menu->sprites, &inside);
        canvas_box(canvas, box, INK_DIM);
        canvas_printf(canvas, box.x + 1, box.y, INK_PLAIN, " %d %.*s ", i + 1,
                      text_fit(title, tile.x - 6), title);
    }
}

static void draw_preview(const struct menu *menu, struct canvas *canvas)
{
    const struct browser *browser = &menu->browser;
    const struct game *game = menu_game(menu);
    const int set = browser->matches[menu->cursor];
    const struct set_summary *summary = summary_of(menu, set);
    canvas_text(canvas, 0, 0, game->color | INK_BOLD, set_name(menu, set));
    if (browser->mistake) {
        draw_wrapped(canvas, 2, INK_PLAIN, problem_without_folders(browser->mistake));
        return;
    }
    if (*summary->author)
        canvas_printf(canvas, 0, 1, INK_PLAIN, "by %s", summary->author);
    const int best =
        set ? progress_find(menu->context->progress, set_key(game, browser->shown.title)).score
            : menu->shelves[menu->row].table.scores[0].points;
    canvas_printf(canvas, 0, 2, INK_PLAIN, "%d %s%s, %d cleared, %d medals", summary->count,
                  game->level_name, summary->count == 1 ? "" : "s", summary->progress.cleared,
                  summary->progress.medals);
    if (best)
        canvas_printf(canvas, 0, 3, INK_PLAIN, "best score %d", best);
    draw_pictures(menu, canvas, 5);
}

static void draw_sets(const struct menu *menu, struct canvas *window)
{
    enum { WIDEST = LIST_WIDTH + 3 + 3 * (LARGE_THUMBNAIL_WIDTH + 3) };
    const struct browser *browser = &menu->browser;
    const int width = min_int(window->width - 2, WIDEST);
    struct canvas page =
        canvas_part(window, (struct rect){(window->width - width) / 2, 0, width, window->height});
    const int x = canvas_text(&page, 0, 1, menu_game(menu)->color | INK_FILL, " Level sets ");
    canvas_text(&page, canvas_printf(&page, x + 2, 1, INK_BOLD, "%s_", browser->typed), 1, INK_DIM,
                *browser->typed ? "" : " type to search");
    struct canvas list =
        canvas_part(&page, (struct rect){0, ROWS_ABOVE, LIST_WIDTH, list_rows(menu)});
    struct canvas preview = canvas_part(
        &page, (struct rect){LIST_WIDTH + 3, ROWS_ABOVE, width - LIST_WIDTH - 3, list_rows(menu)});
    draw_list(menu, &list);
    if (browser->match_count)
        draw_preview(menu, &preview);
    marked_draw_centered(
        &page, page.height - 1, INK_DIM,
        arena_printf(
            menu->context->scratch,
            "%d of %d   " KEY("Arrows") " move   " KEY("Enter") " choose   " KEY("Esc") " back",
            min_int(menu->cursor + 1, browser->match_count), browser->match_count));
}

const struct page sets_page = {.key = sets_key, .draw = draw_sets};
