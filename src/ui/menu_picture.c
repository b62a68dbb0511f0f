/* The menu's picture. A small window has a poster under the logo. A large one has the game itself,
 * with the logo and the list beside it. */
#include "menu_pages.h"

#include "core/letters.h"
#include "core/tally.h"

enum {
    LIST_WIDTH = 22,
    ROWS_BELOW_FRAME = 4, /* the blurb, the keys, a gap and the hints */
    LOGO_DOTS = 24,       /* across its longer word */
    WIDE_LOGO_FROM_COLUMNS = 190,
};

static struct menu_layout small_layout(struct point window)
{
    const struct point corner = {(window.x - FIELD_WIDTH + 1) / 2,
                                 (window.y - WINDOW_HEIGHT_MIN) / 2};
    const int top = corner.y + LETTER_ROWS + 1;
    return (struct menu_layout){.logo = {0, corner.y, window.x, LETTER_ROWS},
                                .list = {corner.x + 1, top, LIST_WIDTH, POSTER_HEIGHT + 4},
                                .frame = {corner.x + FIELD_WIDTH - POSTER_WIDTH - 3, top,
                                          POSTER_WIDTH + 2, POSTER_HEIGHT + 2},
                                .hints_row = corner.y + WINDOW_HEIGHT_MIN - 1};
}

struct menu_layout menu_layout(struct point window)
{
    enum { MARGIN = 2, LOGO_ROWS = 2 * LETTER_ROWS + 1 };
    const int column = LOGO_DOTS * (window.x >= WIDE_LOGO_FROM_COLUMNS ? 2 : 1);
    const struct point room = {window.x - column - 3 * MARGIN - 2, window.y - ROWS_BELOW_FRAME - 2};
    if (room.x < FIELD_WIDTH || room.y < FIELD_HEIGHT)
        return small_layout(window);
    const struct point size = view_fit((struct point){FIELD_WIDTH, FIELD_HEIGHT}, room,
                                       FIXED(ZOOM_MAX), (struct tiling){0})
                                  .size;
    const struct point corner = {MARGIN + (room.x - size.x) / 2, (room.y - size.y) / 2};
    const struct rect frame = {corner.x + column + MARGIN, corner.y, size.x + 2, size.y + 2};
    const int list_width = min_int(column, LIST_WIDTH * 3 / 2);
    return (struct menu_layout){{corner.x, corner.y + 1, column, LOGO_ROWS},
                                {corner.x + (column - list_width) / 2, corner.y + LOGO_ROWS + 2,
                                 list_width, frame.height - LOGO_ROWS},
                                frame,
                                frame.y + frame.height + ROWS_BELOW_FRAME - 1,
                                true};
}

/* A sunset, with a glint that runs across it now and then. */
static void draw_logo(struct canvas *canvas, int ticks)
{
    enum {
        GLINT_PERIOD_TICKS = 7 * TICKS_PER_SECOND,
        GLINT_DELAY_TICKS = 2 * TICKS_PER_SECOND,
        GLINT_COLUMNS = 4
    };
    static const ink bands[LETTER_ROWS] = {INK_YELLOW, INK_ORANGE, INK_RED, INK_MAGENTA,
                                           INK_VIOLET};
    const struct point dot = {canvas->width > LOGO_DOTS ? 2 : 1, 1};
    if (canvas->height == LETTER_ROWS) {
        stripes_draw(canvas, 0, "TTY ARCADE", dot, bands);
    } else {
        stripes_draw(canvas, 0, "TTY", (struct point){2 * dot.x, 1}, bands);
        stripes_draw(canvas, LETTER_ROWS + 1, "ARCADE", dot, bands);
    }
    const int glint = 2 * (ticks % GLINT_PERIOD_TICKS - GLINT_DELAY_TICKS);
    for (int y = 0; y < canvas->height && canvas_affords(canvas, 1); y++)
        for (int x = max_int(0, glint - 2 * y);
             x < min_int(glint - 2 * y + GLINT_COLUMNS, canvas->width); x++)
            if (canvas_at(canvas, x, y)->glyph != ' ')
                canvas_put(canvas, x, y, '#', INK_ICE | INK_SOLID);
}

int spread_row(const struct canvas *canvas, int index, int count)
{
    const int spacing = clamp_int((canvas->height - 1) / max_int(1, count - 1), 1,
                                  canvas->height > 4 * count ? 3 : 2);
    return (canvas->height - 1 - spacing * (count - 1)) / 4 + index * spacing;
}

/* What stands at a row's right end, or 0. */
static int figure_of(const struct menu *menu, int row)
{
    if (row < game_count)
        return menu->shelves[row].table.scores[0].points;
    if (row - game_count == ROW_LOBBY)
        return menu->crowd.count;
    const struct achievement_key today = daily_key(day_of(menu->context->moment.calendar));
    return row - game_count == ROW_DAILY ? progress_find(menu->context->progress, today).score : 0;
}

static void draw_list(const struct menu *menu, struct canvas *list)
{
    static const char *const extra_titles[EXTRA_ROWS] = {"Daily game", "Who is here",
                                                         "High scores"};
    for (int row = 0; row < game_count + EXTRA_ROWS; row++) {
        const bool is_game = row < game_count;
        const bool chosen = row == menu->row;
        const int y = spread_row(list, row + !is_game, game_count + EXTRA_ROWS + 1);
        const ink color =
            (ink)((is_game ? games[row]->color : INK_PLAIN) | (chosen ? INK_FILL : 0));
        canvas_printf(list, 0, y, color, "%c %-*s", chosen ? '>' : ' ', list->width - 2,
                      is_game ? games[row]->title : extra_titles[row - game_count]);
        const int figure = figure_of(menu, row);
        const char *text = figure ? arena_printf(menu->context->scratch, "%d", figure) : "";
        canvas_text(list, list->width - 1 - marked_width(text), y, chosen ? color : INK_DIM, text);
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
        return menu->context->options->kiosk ? "wait for a partner" : "host another login";
    default:
        return arena_printf(menu->context->scratch, "join %s", menu->crowd.listed[menu->host].name);
    }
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
    const struct sprite *art =
        sheet_find(&menu->sprites, arena_printf(menu->context->scratch, "%s-poster", game->name));
    const struct point at = {(POSTER_WIDTH - art->width) / 2,
                             (POSTER_HEIGHT - art->height + 1) / 2};
    shape_draw(sprite_at_tick(art, menu->ticks), poster, at, INK_PLAIN);
    if (game->adapt && menu->context->light_background)
        paint_night(poster);
}

static const char *menu_hints(const struct menu *menu, const struct game *game)
{
    struct writer hints = {.arena = menu->context->scratch};
    writer_printf(&hints, KEY("Up/Down") " choose   " KEY("Enter") " %s   ",
                  game || menu_is_on(menu, ROW_DAILY) ? "play" : "show");
    if (game && game->traits & (TRAIT_DIFFICULTY | TRAIT_TWO_PLAYERS))
        writer_printf(&hints, KEY("Left/Right") " mode   ");
    if (game && game_has_level_sets(game))
        writer_printf(&hints, KEY("%c") " map   ", MAP_KEY);
    if (game && menu->shelves[menu->row].sets.count)
        writer_printf(&hints, KEY("Tab") " sets   ");
    writer_printf(&hints, KEY("%s") " quit", first_key(menu->context, ACTION_QUIT));
    return hints.text;
}

static const char *news_of(const struct menu *menu, const struct game *game)
{
    for (int i = 0; i < min_int(menu->crowd.listed_count, NUMBERED_MAX); i++) {
        const struct presence *other = &menu->crowd.listed[i];
        if (other->game == game && (other->has_seat || !menu->shelves[menu->row].has_save))
            return arena_printf(menu->context->scratch,
                                other->has_seat ? " %.12s is waiting to play: press %d "
                                                : " %.12s is playing: press %d to watch ",
                                other->name, i + 1);
    }
    return menu->shelves[menu->row].has_save ? " A saved game is waiting " : "";
}

/* On the frame's edges, and below it. The keys may need more than its width. */
static void draw_captions(const struct menu *menu, struct rect frame, struct canvas *window)
{
    const struct game *game = menu_game(menu);
    struct canvas column =
        canvas_part(window, (struct rect){frame.x, frame.y, frame.width, window->height});
    marked_draw_centered(&column, 0, INK_BOLD, news_of(menu, game));
    marked_draw_centered(&column, frame.height - 1, INK_PLAIN, choices_line(menu, game));
    canvas_text_centered(&column, frame.height, game->color, game->blurb);
    const char *keys = controls_line(menu->context, game, WHOLE_KEYBOARD);
    const int overhang = max_int(0, marked_width(keys) - frame.width);
    struct canvas row =
        canvas_part(window, (struct rect){frame.x - overhang, frame.y + frame.height + 1,
                                          frame.width + overhang, 1});
    marked_draw_centered(&row, 0, INK_PLAIN, keys);
}

static void draw_daily_captions(const struct menu *menu, struct rect frame, struct canvas *window)
{
    const struct context *context = menu->context;
    const int today = menu->daily.day;
    const int streak = progress_streak(context->progress, today);
    struct canvas column =
        canvas_part(window, (struct rect){frame.x, frame.y, frame.width, window->height});
    canvas_text_centered(&column, 0, INK_BOLD,
                         arena_printf(context->scratch, " %s ", daily_of(today).date));
    if (streak)
        marked_draw_centered(&column, frame.height - 1, INK_YELLOW,
                             arena_printf(context->scratch, " streak " KEY("%d") " ", streak));
    canvas_text_centered(&column, frame.height, INK_YELLOW, "Three minutes, the same for everyone");
    canvas_text_centered(&column, frame.height + 1, INK_PLAIN,
                         progress_find(context->progress, daily_key(today)).key
                             ? "The next one comes at midnight UTC."
                             : "Your first attempt counts.");
}

void menu_draw(const struct menu *menu, struct canvas *window)
{
    if (menu->page) {
        menu->page->draw(menu, window);
        return;
    }
    const struct game *game = menu_game(menu);
    const struct menu_layout layout = menu_layout(menu->context->window);
    const struct rect frame = layout.frame;
    struct canvas logo = canvas_part(window, layout.logo);
    struct canvas list = canvas_part(window, layout.list);
    struct canvas inside = canvas_part(
        window, (struct rect){frame.x + 1, frame.y + 1, frame.width - 2, frame.height - 2});
    draw_logo(&logo, menu->ticks);
    draw_list(menu, &list);
    canvas_box(window, frame, game ? game->color : INK_DIM);
    marked_draw_centered(window, layout.hints_row, INK_DIM, menu_hints(menu, game));
    if (menu->context->options->kiosk && menu->context->options->welcome)
        canvas_text_centered(window, layout.hints_row - 1, INK_YELLOW,
                             menu->context->options->welcome);
    if (menu_is_on(menu, ROW_LOBBY)) {
        draw_crowd(menu, &inside);
        struct canvas below =
            canvas_part(window, (struct rect){frame.x, frame.y + frame.height, frame.width, 1});
        canvas_text_centered(&below, 0, INK_PLAIN,
                             "Press a number to play with someone, or to watch");
    } else if (menu_is_on(menu, ROW_DAILY)) {
        draw_daily(menu, &inside);
        draw_daily_captions(menu, frame, window);
    } else if (!game)
        draw_champions(menu, &inside);
    else if (layout.has_preview)
        preview_draw(&menu->preview, &inside);
    else
        draw_poster(menu, game, &inside);
    if (game)
        draw_captions(menu, frame, window);
}
