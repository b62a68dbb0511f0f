/* The top tens, and the daily game's standing. */
#include "menu_pages.h"

#include "core/text.h"

void open_scores(struct menu *menu, int game)
{
    menu->page = &scores_page;
    menu->cursor = game;
    menu->shared_table = common_load(menu->context->common, games[game]->name);
}

static enum menu_answer scores_key(struct menu *menu, struct key key, struct launch *launch)
{
    (void)launch;
    const struct point step = key_step(key);
    do
        menu->cursor = wrap_int(menu->cursor + step.x + step.y, game_count);
    while ((step.x || step.y) && !game_keeps_score(games[menu->cursor]));
    open_scores(menu, menu->cursor);
    if (is_confirm(key) || is_leave(key) || key.code == KEYCODE_TAB)
        menu->page = NULL;
    return MENU_STAY;
}

/* With no date, so that two fit side by side. */
static const char *short_line(struct arena *arena, const struct score_table *table, int index)
{
    const struct score *score = &table->scores[index];
    if (index >= table->count)
        return arena_printf(arena, "%2d. %9s%22s", index + 1, "-", "");
    return arena_printf(arena, "%2d. %9d  %s%*s  %-6s", index + 1, score->points, score->name,
                        NAME_COLUMNS - text_width(score->name), "",
                        difficulty_names[score->difficulty]);
}

static void draw_scores(const struct menu *menu, struct canvas *window)
{
    const struct game *game = games[menu->cursor];
    const struct shelf *shelf = &menu->shelves[menu->cursor];
    struct panel panel = {
        .arena = menu->context->scratch, .title = game->title, .color = game->color};
    panel_gap(&panel);
    if (menu->context->common->folder) {
        panel_add(&panel, INK_BOLD, "%-35s  %-35s", "    Yours", "    On this machine");
        for (int i = 0; i < SCORES_KEPT; i++)
            panel_add(&panel, INK_PLAIN, "%s  %s", short_line(panel.arena, &shelf->table, i),
                      short_line(panel.arena, &menu->shared_table, i));
    } else {
        add_scores(&panel, &shelf->table, 0, SCORES_KEPT, 0);
        for (int i = shelf->table.count; i < SCORES_KEPT; i++)
            panel_add(&panel, INK_DIM, "  %2d. %9s%36s", i + 1, "-", "");
    }
    panel_gap(&panel);
    panel_add(&panel, INK_DIM, KEY("Left/Right") " other games   " KEY("Esc") " back");
    panel_draw(&panel, window);
}

const struct page scores_page = {.key = scores_key, .draw = draw_scores};

void draw_champions(const struct menu *menu, struct canvas *canvas)
{
    const int left = (canvas->width - POSTER_WIDTH) / 2 + 3;
    for (int i = 0, index = 0; i < game_count; i++) {
        const struct score *best = &menu->shelves[i].table.scores[0];
        if (!game_keeps_score(games[i]))
            continue;
        const int y = spread_row(canvas, index++, game_count - 1);
        const int x = canvas_printf(canvas, left, y, games[i]->color, "%-15s", games[i]->title);
        if (best->points)
            canvas_printf(canvas, x, y, INK_PLAIN, "%9d  %s", best->points, best->name);
        else
            canvas_text(canvas, x + 4, y, INK_DIM, "no scores yet");
    }
}

static void draw_past_days(const struct menu *menu, struct canvas *canvas, int y)
{
    enum { DAYS_SEARCHED = 366 };
    const int today = menu->daily.day;
    const int left = (canvas->width - POSTER_WIDTH) / 2 + 1;
    for (int day = today; day > max_int(0, today - DAYS_SEARCHED) && y < canvas->height; day--) {
        const struct achievement played = progress_find(menu->context->progress, daily_key(day));
        if (!played.key)
            continue;
        const ink color = day == today ? INK_YELLOW | INK_BOLD : INK_PLAIN;
        canvas_printf(canvas, left, y, color, "%-10s %.*s",
                      day == today ? "today" : daily_of(day).date, text_fit(played.title, 30),
                      played.title);
        canvas_printf(canvas, left + POSTER_WIDTH - 11, y++, color, "%9d", played.score);
    }
}

/* As many of the day's levels as fit side by side. Returns the rows that they take. */
static int draw_daily_levels(const struct menu *menu, const struct game *game,
                             struct canvas *canvas, int top)
{
    const struct level_set *set = &menu->daily.set;
    const bool is_large = canvas->width >= 3 * (LARGE_THUMBNAIL_WIDTH + 1);
    const struct point size = is_large
                                  ? (struct point){LARGE_THUMBNAIL_WIDTH, LARGE_THUMBNAIL_HEIGHT}
                                  : (struct point){THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT};
    const int count = min_int(set->count, canvas->width / (size.x + 1));
    const int pitch = canvas->width / count;
    for (int i = 0; i < count; i++) {
        struct canvas picture = canvas_part(
            canvas, (struct rect){i * pitch + (pitch - size.x + 1) / 2, top, size.x, size.y});
        game->draw_thumbnail(&set->levels[i], &menu->sprites, &picture);
    }
    return size.y;
}

/* Where there is not room for both, the tables take the pictures' place once today's is played. */
void draw_daily(const struct menu *menu, struct canvas *canvas)
{
    const struct daily daily = daily_of(menu->daily.day);
    const struct score_table *table = &menu->daily_table;
    const bool is_roomy = canvas->height > POSTER_HEIGHT;
    int y = is_roomy;
    canvas_text_centered(canvas, y++, daily.game->color | INK_BOLD,
                         arena_printf(menu->context->scratch, "%s: %s", daily.game->title,
                                      daily_twist(&daily)->name));
    canvas_text_centered(canvas, y, INK_PLAIN, daily_twist(&daily)->meaning);
    y += 2;
    if (is_roomy || !progress_find(menu->context->progress, daily_key(daily.day)).key)
        y += draw_daily_levels(menu, daily.game, canvas, y) + 1;
    for (int i = 0, rows = (canvas->height - y) / 2; i < min_int(table->count, rows); i++)
        canvas_text_centered(canvas, y++, INK_PLAIN, short_line(menu->context->scratch, table, i));
    draw_past_days(menu, canvas, y + (table->count > 0));
}
