#include "arcade.h"

#include "core/text.h"
#include "ui/status_line.h"

#include <string.h>

struct rect stage_area(struct point window)
{
    return (struct rect){(window.x - STAGE_WIDTH) / 2, (window.y - STAGE_HEIGHT) / 2, STAGE_WIDTH,
                         STAGE_HEIGHT};
}

void draw_game(const struct app *app, struct view *view)
{
    const struct rect area = stage_area(app->size);
    const bool framed = area.x > 0 && area.y > 0;
    if (framed)
        canvas_box(view->window,
                   (struct rect){area.x - 1, area.y - 1, area.width + 2, area.height + 2}, INK_DIM);
    if (!app->play.finished)
        marked_draw_centered(view->window, area.y + area.height, INK_DIM, app->hints);
    status_line_draw(&app->play, &view->stage);
    struct canvas field = canvas_part(&view->stage, (struct rect){0, 1, FIELD_WIDTH, FIELD_HEIGHT});
    app->play.game->draw(app->play.state, &field);
}

const char *first_key(const struct app *app, enum action action)
{
    return keymap_first(app->scratch, &app->options.keymap, action);
}

const char *controls_line(const struct app *app, const struct game *game)
{
    struct writer line = {.arena = app->scratch};
    for (int i = 0; i < CONTROLS_MAX && game->controls[i].meaning; i++) {
        const char *separator = i ? "   " : "";
        for (int action = ACTION_LEFT; action <= ACTION_FIRE; action++)
            if (game->controls[i].buttons & 1U << action) {
                writer_printf(&line, "%s" KEY("%s"), separator,
                              first_key(app, (enum action)action));
                separator = "/";
            }
        if (game->controls[i].buttons & BUTTON_NEXT)
            writer_printf(&line, "%s" KEY("Tab"), separator);
        writer_printf(&line, " %s", game->controls[i].meaning);
    }
    return line.text;
}

const char *leaving_words(const struct app *app)
{
    return app->play.saved ? "save and leave" : "leave";
}

struct panel game_panel(const struct app *app, const char *title)
{
    return (struct panel){.arena = app->scratch, .title = title, .color = app->play.game->color};
}

enum { HELP_COLUMNS = 64 };

static void add_keys(struct panel *panel, const char *keys, const char *meaning)
{
    enum { KEY_COLUMNS = 30 };
    panel_add(panel, INK_PLAIN, "%*s" KEY("%s") "  %-*s",
              max_int(0, KEY_COLUMNS - text_width(keys)), "", keys, HELP_COLUMNS - KEY_COLUMNS - 2,
              meaning);
}

static const char *keys_of(const struct app *app, int first, int last, unsigned buttons)
{
    struct writer keys = {.arena = app->scratch};
    for (int action = first; action <= last; action++)
        if (buttons & 1U << (action - first))
            writer_printf(&keys, "%s%s", keys.size ? " / " : "",
                          keymap_all(app->scratch, &app->options.keymap, (enum action)action));
    return writer_source(&keys, "").bytes;
}

static void add_game_keys(struct panel *panel, const struct app *app)
{
    const struct game *game = app->play.game;
    if (app->play.setup.players > 1 && !app->duel) {
        add_keys(panel, keys_of(app, ACTION_ONE_UP, ACTION_ONE_DOWN, ~0U), "left player");
        add_keys(panel, keys_of(app, ACTION_TWO_UP, ACTION_TWO_DOWN, ~0U), "right player");
        return;
    }
    bool has_fire = false;
    for (int i = 0; i < CONTROLS_MAX && game->controls[i].meaning; i++) {
        has_fire |= (game->controls[i].buttons & BUTTON_FIRE) != 0;
        add_keys(panel, keys_of(app, ACTION_LEFT, ACTION_FIRE, game->controls[i].buttons),
                 game->controls[i].meaning);
    }
    if (game->traits & TRAIT_POINTER)
        add_keys(panel, "Mouse", has_fire ? "move, and click to launch" : "move");
}

void draw_help(const struct app *app, struct view *view)
{
    struct panel panel = game_panel(app, "HELP");
    panel_gap(&panel);
    for (const char *line = app->play.game->help; *line; line += *line == '\n') {
        const int length = (int)strcspn(line, "\n");
        panel_add(&panel, INK_PLAIN, "%-*.*s", HELP_COLUMNS, length, line);
        line += length;
    }
    panel_gap(&panel);
    add_game_keys(&panel, app);
    add_keys(&panel, keys_of(app, ACTION_PAUSE, ACTION_PAUSE, ~0U), "pause");
    add_keys(&panel, keys_of(app, ACTION_QUIT, ACTION_QUIT, ~0U), leaving_words(app));
    add_keys(&panel, "Ctrl-L", "repaint the screen");
    panel_gap(&panel);
    panel_add(&panel, INK_DIM, "%s leaves; any other key goes back", first_key(app, ACTION_QUIT));
    draw_game(app, view);
    panel_draw(&panel, &view->stage);
}

void add_scores(struct panel *panel, const struct score_table *table, int first, int count,
                int place)
{
    for (int i = first; i < min_int(first + count, table->count); i++) {
        const bool own = i + 1 == place;
        const char *line = score_line(panel->arena, table, i);
        panel_add(panel, own ? INK_YELLOW | INK_BOLD : INK_PLAIN, "%c %s%*s %c", own ? '>' : ' ',
                  line, SCORE_LINE_COLUMNS - text_width(line), "", own ? '<' : ' ');
    }
}
