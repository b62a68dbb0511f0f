#include "arcade.h"

#include "core/letters.h"
#include "games/table.h"

enum {
    LIST_X = 1,
    LIST_WIDTH = 22,
    FRAME_X = STAGE_WIDTH - POSTER_WIDTH - 3,
    FRAME_Y = LETTER_ROWS + 1,
    BELOW_FRAME = FRAME_Y + POSTER_HEIGHT + 2,
};

/* A sunset, with a glint that runs across it now and then. */
static void draw_title(struct canvas *stage, int ticks)
{
    enum { GLINT_PERIOD_TICKS = 7 * TICKS_PER_SECOND, GLINT_DELAY_TICKS = 2 * TICKS_PER_SECOND };
    static const char title[] = "TTY ARCADE";
    static const ink bands[LETTER_ROWS] = {INK_YELLOW, INK_ORANGE, INK_RED, INK_MAGENTA,
                                           INK_VIOLET};
    const struct point dot = {2, 1};
    const int left = (stage->width - letters_width(title, dot)) / 2;
    const int glint = 2 * (ticks % GLINT_PERIOD_TICKS - GLINT_DELAY_TICKS);
    for (int y = 0; y < LETTER_ROWS; y++) {
        struct canvas band = canvas_part(stage, (struct rect){0, y, stage->width, 1});
        letters_draw(&band, (struct point){left, -y}, title, dot, bands[y] | INK_SOLID);
        for (int x = max_int(0, glint - 2 * y); x < min_int(glint - 2 * y + 4, band.width); x++)
            if (canvas_at(&band, x, 0)->glyph != ' ' && canvas_affords(stage, 1))
                canvas_put(&band, x, 0, '#', INK_ICE | INK_SOLID);
    }
}

static void draw_list(const struct app *app, struct canvas *stage)
{
    const int spacing = 2 * game_count < BELOW_FRAME - FRAME_Y ? 2 : 1;
    for (int row = 0; row <= game_count; row++) {
        const bool is_game = row < game_count;
        const bool chosen = row == app->menu.row;
        const int y = FRAME_Y + 1 + row * spacing;
        const ink color =
            (ink)((is_game ? games[row]->color : INK_PLAIN) | (chosen ? INK_FILL : 0));
        const int best = is_game ? app->menu.tables[row].scores[0].points : 0;
        canvas_printf(stage, LIST_X, y, color, "%c %-*s", chosen ? '>' : ' ', LIST_WIDTH - 2,
                      is_game ? games[row]->title : "High scores");
        const char *points = best ? arena_printf(app->scratch, "%d", best) : "";
        canvas_text(stage, LIST_X + LIST_WIDTH - 1 - marked_width(points), y,
                    chosen ? color : INK_DIM, points);
    }
}

static void draw_champions(const struct app *app, struct canvas *poster)
{
    int y = 1;
    for (int i = 0; i < game_count; i++) {
        const struct score *best = &app->menu.tables[i].scores[0];
        if (games[i]->traits & TRAIT_SCREENSAVER)
            continue;
        canvas_text(poster, 3, y, games[i]->color, games[i]->title);
        if (best->points)
            canvas_printf(poster, 18, y, INK_PLAIN, "%9d  %s", best->points, best->name);
        else
            canvas_text(poster, 22, y, INK_DIM, "no scores yet");
        y += 2;
    }
}

static const char *mode_name(const struct app *app, const struct game *game)
{
    const struct menu *menu = &app->menu;
    switch (game->traits & TRAIT_TWO_PLAYERS ? menu->versus : COMPANY_ALONE) {
    case COMPANY_ALONE:
        return difficulty_names[app->options.difficulty];
    case COMPANY_SHARED_KEYBOARD:
        return "two players";
    case COMPANY_HOST:
        return "host another login";
    default:
        return arena_printf(app->scratch, "join %s", menu->hosts[menu->host].name);
    }
}

const char *set_name(const struct app *app, int set)
{
    return set ? file_short_name(app->scratch, app->menu.sets[app->menu.row].paths[set - 1])
               : "built-in";
}

static const char *choices_line(const struct app *app, const struct game *game)
{
    const int set_count = app->menu.sets[app->menu.row].count;
    struct writer line = {.arena = app->scratch};
    if (game->traits & (TRAIT_DIFFICULTY | TRAIT_TWO_PLAYERS))
        writer_printf(&line, " < " KEY("%s") " > ", mode_name(app, game));
    if (set_count)
        writer_printf(&line, " %ss: " KEY("%.20s") " ", game->level_name,
                      set_name(app, app->menu.chosen_sets[app->menu.row]));
    return writer_source(&line, "").bytes;
}

static void draw_poster(const struct app *app, const struct game *game, struct canvas *poster)
{
    const struct sprite *art =
        sheet_find(&app->sprites, arena_printf(app->scratch, "%s-poster", game->name));
    const struct point at = {(POSTER_WIDTH - art->width) / 2,
                             (POSTER_HEIGHT - art->height + 1) / 2};
    shape_draw(sprite_at_tick(art, app->menu.ticks), poster, at, INK_PLAIN);
}

static const char *menu_hints(const struct app *app, const struct game *game)
{
    struct writer hints = {.arena = app->scratch};
    writer_printf(&hints, KEY("Up/Down") " choose   " KEY("Enter") " %s   ",
                  game ? "play" : "show");
    if (game && game->traits & (TRAIT_DIFFICULTY | TRAIT_TWO_PLAYERS))
        writer_printf(&hints, KEY("Left/Right") " %s   ",
                      game->traits & TRAIT_TWO_PLAYERS ? "opponent" : "difficulty");
    if (game && app->menu.sets[app->menu.row].count)
        writer_printf(&hints, KEY("Tab") " level sets   ");
    writer_printf(&hints, KEY("%s") " quit", first_key(app, ACTION_QUIT));
    return hints.text;
}

static const char *news_of(const struct app *app, const struct game *game)
{
    if (game->traits & TRAIT_TWO_PLAYERS && app->menu.host_count)
        return arena_printf(app->scratch, " %s is waiting to play ", app->menu.hosts[0].name);
    return app->menu.have_saves[app->menu.row] ? " A saved game is waiting " : "";
}

void draw_menu(const struct app *app, struct view *view)
{
    const struct game *game = menu_game(app);
    const struct rect frame = {FRAME_X, FRAME_Y, POSTER_WIDTH + 2, POSTER_HEIGHT + 2};
    struct canvas *stage = &view->stage;
    struct canvas column = canvas_part(stage, (struct rect){frame.x, 0, frame.width, STAGE_HEIGHT});
    struct canvas poster =
        canvas_part(stage, (struct rect){frame.x + 1, frame.y + 1, POSTER_WIDTH, POSTER_HEIGHT});
    draw_title(stage, app->screen == &menu_screen ? app->menu.ticks : 0);
    draw_list(app, stage);
    canvas_box(stage, frame, game ? game->color : INK_DIM);
    marked_draw_centered(stage, STAGE_HEIGHT - 1, INK_DIM, menu_hints(app, game));
    if (!game) {
        draw_champions(app, &poster);
        return;
    }
    draw_poster(app, game, &poster);
    marked_draw_centered(&column, BELOW_FRAME - 1, INK_PLAIN, choices_line(app, game));
    canvas_text_centered(&column, BELOW_FRAME, game->color, game->blurb);
    canvas_text(stage, LIST_X + 2, BELOW_FRAME + 2, INK_DIM, "In the game:");
    const char *keys = controls_line(app, game);
    const int overhang = max_int(0, marked_width(keys) - column.width);
    struct canvas row = canvas_part(
        stage, (struct rect){frame.x - overhang, BELOW_FRAME + 2, frame.width + overhang, 1});
    marked_draw_centered(&row, 0, INK_PLAIN, keys);
    marked_draw_centered(&column, FRAME_Y, INK_BOLD, news_of(app, game));
}
