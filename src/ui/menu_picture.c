#include "menu_pages.h"

#include "core/letters.h"

enum {
    LIST_X = 1,
    LIST_WIDTH = 22,
    FRAME_X = FIELD_WIDTH - POSTER_WIDTH - 3,
    FRAME_Y = LETTER_ROWS + 1,
    BELOW_FRAME = FRAME_Y + POSTER_HEIGHT + 2,
};

/* A sunset, with a glint that runs across it now and then. */
static void draw_title(struct canvas *board, int ticks)
{
    enum { GLINT_PERIOD_TICKS = 7 * TICKS_PER_SECOND, GLINT_DELAY_TICKS = 2 * TICKS_PER_SECOND };
    static const char title[] = "TTY ARCADE";
    static const ink bands[LETTER_ROWS] = {INK_YELLOW, INK_ORANGE, INK_RED, INK_MAGENTA,
                                           INK_VIOLET};
    const struct point dot = {2, 1};
    const int left = (board->width - letters_width(title, dot)) / 2;
    const int glint = 2 * (ticks % GLINT_PERIOD_TICKS - GLINT_DELAY_TICKS);
    for (int y = 0; y < LETTER_ROWS; y++) {
        struct canvas band = canvas_part(board, (struct rect){0, y, board->width, 1});
        letters_draw(&band, (struct point){left, -y}, title, dot, bands[y] | INK_SOLID);
        for (int x = max_int(0, glint - 2 * y); x < min_int(glint - 2 * y + 4, band.width); x++)
            if (canvas_at(&band, x, 0)->glyph != ' ' && canvas_affords(board, 1))
                canvas_put(&band, x, 0, '#', INK_ICE | INK_SOLID);
    }
}

static void draw_list(const struct menu *menu, struct canvas *board)
{
    const int spacing = 2 * game_count < BELOW_FRAME - FRAME_Y ? 2 : 1;
    for (int row = 0; row <= game_count; row++) {
        const bool is_game = row < game_count;
        const bool chosen = row == menu->row;
        const int y = FRAME_Y + 1 + row * spacing;
        const ink color =
            (ink)((is_game ? games[row]->color : INK_PLAIN) | (chosen ? INK_FILL : 0));
        const int best = is_game ? menu->shelves[row].table.scores[0].points : 0;
        canvas_printf(board, LIST_X, y, color, "%c %-*s", chosen ? '>' : ' ', LIST_WIDTH - 2,
                      is_game ? games[row]->title : "High scores");
        const char *points = best ? arena_printf(menu->context->scratch, "%d", best) : "";
        canvas_text(board, LIST_X + LIST_WIDTH - 1 - marked_width(points), y,
                    chosen ? color : INK_DIM, points);
    }
}

static void draw_champions(const struct menu *menu, struct canvas *poster)
{
    int y = 1;
    for (int i = 0; i < game_count; i++) {
        const struct score *best = &menu->shelves[i].table.scores[0];
        if (!game_keeps_score(games[i]))
            continue;
        canvas_text(poster, 3, y, games[i]->color, games[i]->title);
        if (best->points)
            canvas_printf(poster, 18, y, INK_PLAIN, "%9d  %s", best->points, best->name);
        else
            canvas_text(poster, 22, y, INK_DIM, "no scores yet");
        y += 2;
    }
}

static const char *mode_name(const struct menu *menu)
{
    switch (menu_seating(menu)) {
    case SEATING_ALONE:
        return difficulty_names[menu->difficulty];
    case SEATING_SHARED_KEYBOARD:
        return "two players";
    case SEATING_HOST:
        return "host another login";
    default:
        return arena_printf(menu->context->scratch, "join %s", menu->hosts[menu->host].name);
    }
}

const char *set_name(const struct menu *menu, int set)
{
    return set ? file_short_name(menu->context->scratch,
                                 menu->shelves[menu->row].sets.paths[set - 1])
               : "built-in";
}

static const char *choices_line(const struct menu *menu, const struct game *game)
{
    const int set_count = menu->shelves[menu->row].sets.count;
    struct writer line = {.arena = menu->context->scratch};
    if (game->traits & (TRAIT_DIFFICULTY | TRAIT_TWO_PLAYERS))
        writer_printf(&line, " < " KEY("%s") " > ", mode_name(menu));
    if (set_count)
        writer_printf(&line, " %ss: " KEY("%.20s") " ", game->level_name,
                      set_name(menu, menu->shelves[menu->row].chosen_set));
    return writer_source(&line, "").bytes;
}

static void draw_poster(const struct menu *menu, const struct game *game, struct canvas *poster)
{
    const struct sprite *art = sheet_find(
        menu->context->sprites, arena_printf(menu->context->scratch, "%s-poster", game->name));
    const struct point at = {(POSTER_WIDTH - art->width) / 2,
                             (POSTER_HEIGHT - art->height + 1) / 2};
    shape_draw(sprite_at_tick(art, menu->ticks), poster, at, INK_PLAIN);
}

static const char *menu_hints(const struct menu *menu, const struct game *game)
{
    struct writer hints = {.arena = menu->context->scratch};
    writer_printf(&hints, KEY("Up/Down") " choose   " KEY("Enter") " %s   ",
                  game ? "play" : "show");
    if (game && game->traits & (TRAIT_DIFFICULTY | TRAIT_TWO_PLAYERS))
        writer_printf(&hints, KEY("Left/Right") " %s   ",
                      game->traits & TRAIT_TWO_PLAYERS ? "opponent" : "difficulty");
    if (game && menu->shelves[menu->row].sets.count)
        writer_printf(&hints, KEY("Tab") " level sets   ");
    writer_printf(&hints, KEY("%s") " quit", first_key(menu->context, ACTION_QUIT));
    return hints.text;
}

static const char *news_of(const struct menu *menu, const struct game *game)
{
    if (game->traits & TRAIT_TWO_PLAYERS && menu->host_count)
        return arena_printf(menu->context->scratch, " %s is waiting to play ", menu->hosts[0].name);
    return menu->shelves[menu->row].has_save ? " A saved game is waiting " : "";
}

void menu_draw(const struct menu *menu, struct canvas *window)
{
    if (menu->page) {
        menu->page->draw(menu, window);
        return;
    }
    const struct game *game = menu_game(menu);
    const struct rect frame = {FRAME_X, FRAME_Y, POSTER_WIDTH + 2, POSTER_HEIGHT + 2};
    struct canvas middle =
        canvas_part(window, (struct rect){(window->width - FIELD_WIDTH + 1) / 2,
                                          (window->height - WINDOW_HEIGHT_MIN) / 2, FIELD_WIDTH,
                                          WINDOW_HEIGHT_MIN});
    struct canvas *board = &middle;
    struct canvas column =
        canvas_part(board, (struct rect){frame.x, 0, frame.width, WINDOW_HEIGHT_MIN});
    struct canvas poster =
        canvas_part(board, (struct rect){frame.x + 1, frame.y + 1, POSTER_WIDTH, POSTER_HEIGHT});
    draw_title(board, menu->ticks);
    draw_list(menu, board);
    canvas_box(board, frame, game ? game->color : INK_DIM);
    marked_draw_centered(board, WINDOW_HEIGHT_MIN - 1, INK_DIM, menu_hints(menu, game));
    if (!game) {
        draw_champions(menu, &poster);
        return;
    }
    draw_poster(menu, game, &poster);
    marked_draw_centered(&column, BELOW_FRAME - 1, INK_PLAIN, choices_line(menu, game));
    canvas_text_centered(&column, BELOW_FRAME, game->color, game->blurb);
    canvas_text(board, LIST_X + 2, BELOW_FRAME + 2, INK_DIM, "In the game:");
    const char *keys = controls_line(menu->context, game);
    const int overhang = max_int(0, marked_width(keys) - column.width);
    struct canvas row = canvas_part(
        board, (struct rect){frame.x - overhang, BELOW_FRAME + 2, frame.width + overhang, 1});
    marked_draw_centered(&row, 0, INK_PLAIN, keys);
    marked_draw_centered(&column, FRAME_Y, INK_BOLD, news_of(menu, game));
}
