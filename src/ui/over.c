/* The end of a game: the result, the top ten, and signing a score. */
#include "arcade.h"

#include "core/letters.h"
#include "core/text.h"

#include <stdio.h>
#include <string.h>
#include <wchar.h>

/* A player who is still hammering on the keys must pause this long before they count. */
#define KEYS_COUNT_AFTER MILLISECONDS(600)

static const struct screen *open_name(struct app *app)
{
    snprintf(app->name, sizeof app->name, "%s", app->options.kiosk ? "" : app->play.score.name);
    app->name_is_offered = true;
    return &name_screen;
}

/* The score is kept at once, so that nothing depends on the player staying to sign it. */
const struct screen *end_game(struct app *app)
{
    play_finish(&app->play);
    app->hammered_at = app->moment.now;
    /* A kiosk's visitors all share one login. */
    return app->options.kiosk && app->play.place ? open_name(app) : &over_screen;
}

static bool is_too_soon(const struct app *app)
{
    return app->moment.now - app->hammered_at < KEYS_COUNT_AFTER;
}

static const struct screen *over_key(struct app *app, struct key key)
{
    if (key.action == ACTION_QUIT)
        return leave_game(app);
    if (key.code == KEYCODE_TAB && app->play.place)
        return open_name(app);
    if (key.action == ACTION_FIRE && is_too_soon(app))
        app->hammered_at = app->moment.now;
    else if (is_confirm(key))
        return launch_again(app);
    return &over_screen;
}

struct panel result_panel(const struct app *app, const char *headline)
{
    struct panel panel = game_panel(app, "GAME OVER");
    panel_gap(&panel);
    if (headline) {
        const int columns_to_a_dot = letters_width(headline, (struct point){2, 1}) <= 72 ? 2 : 1;
        panel_picture(&panel,
                      letters_shape(app->scratch, headline, (struct point){columns_to_a_dot, 1},
                                    app->play.game->color | INK_SOLID));
        panel_gap(&panel);
    }
    if (app->play.status.outcome)
        panel_add(&panel, INK_BOLD, "%s", app->play.status.outcome);
    return panel;
}

static struct panel over_panel(const struct app *app)
{
    enum { ROWS_AROUND_PLACE = 5 };
    const struct play *play = &app->play;
    const bool victory = play->status.phase == PHASE_WON && play->setup.players == 1;
    const char *points = arena_printf(app->scratch, "%d", play->status.score);
    struct panel panel = result_panel(app, victory                    ? "Victory!"
                                           : play->setup.players == 1 ? points
                                                                      : NULL);
    if (play->place == 1)
        panel_add(&panel, INK_YELLOW | INK_BOLD,
                  play->table.count > 1 ? "A new record: %s points!"
                                        : "%s points: the record to beat",
                  points);
    else if (play->place)
        panel_add(&panel, INK_PLAIN, "%s points: number %d in the top ten", points, play->place);
    else if (play->setup.players == 1)
        panel_add(&panel, INK_PLAIN, "%s points", points);
    if (play->table.count) {
        const int first = clamp_int(play->place - 1 - ROWS_AROUND_PLACE / 2, 0,
                                    max_int(0, play->table.count - ROWS_AROUND_PLACE));
        panel_gap(&panel);
        add_scores(&panel, &play->table, first, ROWS_AROUND_PLACE, play->place);
    }
    panel_gap(&panel);
    return panel;
}

static void draw_over(const struct app *app, struct view *view)
{
    struct panel panel = over_panel(app);
    panel_add(&panel, INK_PLAIN, KEY("%s") " play again   %s" KEY("%s") " leave",
              first_key(app, ACTION_FIRE), app->play.place ? KEY("Tab") " change name   " : "",
              first_key(app, ACTION_QUIT));
    draw_game(app, view);
    panel_draw(&panel, &view->stage);
}

const struct screen over_screen = {.key = over_key, .draw = draw_over, .shows_notices = true};

static void type_character(char name[NAME_BYTES], uint32_t character)
{
    char longer[NAME_BYTES];
    const int size = snprintf(longer, sizeof longer, "%s%lc", name, (wint_t)character);
    if (size > 0 && size < NAME_BYTES && text_width(longer) <= NAME_COLUMNS && longer[0] != ' ')
        memcpy(name, longer, sizeof longer);
}

static const struct screen *name_key(struct app *app, struct key key)
{
    struct play *play = &app->play;
    if (key.code == KEYCODE_ENTER && *app->name) {
        play->place = scores_rename(&app->store, play->game, &play->score, app->name, &play->table);
        app->player.name = arena_printf(app->arena, "%s", app->name);
    }
    if (key.code == KEYCODE_ENTER || key.code == KEYCODE_ESCAPE)
        return &over_screen;
    if (key.text && app->options.kiosk && is_too_soon(app))
        return &name_screen;
    if (key.text && app->name_is_offered)
        app->name[0] = '\0';
    if (key.text)
        type_character(app->name, key.text);
    else if (key.code == KEYCODE_BACKSPACE)
        app->name[text_fit(app->name, text_width(app->name) - 1)] = '\0';
    app->name_is_offered &= key.code == KEYCODE_OTHER;
    return &name_screen;
}

static void draw_name(const struct app *app, struct view *view)
{
    struct panel panel = over_panel(app);
    panel_add(&panel, INK_PLAIN,
              "Your name: " KEY("%s_") "%*s   " KEY("Enter") " sign   " KEY("Esc") " skip",
              app->name, NAME_COLUMNS - text_width(app->name), "");
    draw_game(app, view);
    panel_draw(&panel, &view->stage);
}

const struct screen name_screen = {.key = name_key, .draw = draw_name};
