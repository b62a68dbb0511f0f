/* A game against another login, from the lobby to the rematch. The duel's state says what shows. */
#include "arcade.h"

static struct duel_side own_side(const struct app *app)
{
    return duel_side(app->duel, duel_player(app->duel));
}

static bool has_ended(const struct app *app)
{
    return app->play.status.phase != PHASE_PLAYING;
}

/* Returns whether there was a tick to run. */
static bool run_tick(struct app *app)
{
    struct input inputs[PLAYERS_MAX];
    if (!duel_tick(app->duel, inputs))
        return false;
    if (!app->play.started || has_ended(app))
        launch_again(app);
    tick_game(app, inputs);
    if (has_ended(app))
        duel_finish(app->duel);
    return true;
}

bool follow_duel(struct app *app)
{
    const bool was_playing = duel_state(app->duel) == DUEL_PLAYING;
    duel_poll(app->duel, app->moment.now);
    /* The other side may begin, or end its own pause, while this one is reading the help. */
    if (app->duel_help)
        duel_pause(app->duel, true);
    while (duel_player(app->duel) != 0 && run_tick(app))
        continue;
    return !was_playing || duel_state(app->duel) != DUEL_PLAYING;
}

static const struct screen *duel_screen_tick(struct app *app, micros when)
{
    duel_input(app->duel, controls_take(&app->controls, 0, when));
    if (duel_player(app->duel) == 0)
        run_tick(app);
    return &duel_screen;
}

static const struct screen *duel_key(struct app *app, struct key key)
{
    const enum duel_state state = duel_state(app->duel);
    const bool was_helping = app->duel_help;
    app->duel_help = key.action == ACTION_HELP && !was_helping;
    const bool in_lobby = state <= DUEL_ASKING || state == DUEL_ENDED;
    if (key.action == ACTION_QUIT || (state == DUEL_ENDED && key.code == KEYCODE_ENTER) ||
        (in_lobby && !was_helping && key.code == KEYCODE_ESCAPE))
        return leave_game(app);
    if (was_helping)
        return &duel_screen;
    if (state == DUEL_ASKED && (is_confirm(key) || key.code == 'y' || key.code == 'n'))
        duel_answer(app->duel, key.code != 'n');
    else if (state == DUEL_READYING && is_confirm(key))
        duel_ready(app->duel);
    else if (state == DUEL_PLAYING && (key.action == ACTION_PAUSE || app->duel_help))
        duel_pause(app->duel, true);
    else if (state == DUEL_PAUSED && (key.action == ACTION_PAUSE || is_confirm(key)))
        duel_pause(app->duel, false);
    return &duel_screen;
}

static struct panel readying_panel(const struct app *app)
{
    const bool is_host = duel_player(app->duel) == 0;
    struct panel panel =
        has_ended(app) ? result_panel(app, NULL) : game_panel(app, app->play.game->title);
    panel_add(&panel, INK_PLAIN, "You are on the " KEY("%s") ", and %s is on the %s.",
              is_host ? "left" : "right", duel_peer(app->duel), is_host ? "right" : "left");
    panel_add(&panel, INK_PLAIN, "%s", controls_line(app, app->play.game));
    if (duel_side(app->duel, 1 - duel_player(app->duel)).ready)
        panel_add(&panel, INK_BOLD, "%s is ready.", duel_peer(app->duel));
    if (own_side(app).ready)
        panel_add(&panel, INK_DIM, "Waiting for %s", duel_peer(app->duel));
    else
        panel_add(&panel, panel.color, "Press " KEY("%s") " %s", first_key(app, ACTION_FIRE),
                  has_ended(app) ? "for a rematch" : "to start");
    return panel;
}

static struct panel lobby_panel(const struct app *app, enum duel_state state)
{
    const char *peer = duel_peer(app->duel);
    struct panel panel = game_panel(app, state == DUEL_PAUSED ? "PAUSED" : app->play.game->title);
    if (*duel_message(app->duel))
        panel_add(&panel, INK_BOLD, "%s", duel_message(app->duel));
    if (state == DUEL_HOSTING) {
        panel_add(&panel, INK_PLAIN, "Waiting for a guest. Another login on this machine can run");
        panel_add(&panel, INK_BOLD, "tty-arcade %s --join %s", app->play.game->name, app->login);
    } else if (state == DUEL_ASKED) {
        panel_add(&panel, INK_PLAIN, KEY("%s") " wants to play.", peer);
        panel_add(&panel, panel.color, KEY("y") " accept   " KEY("n") " decline");
    } else if (state == DUEL_ASKING) {
        panel_add(&panel, INK_PLAIN, "Waiting for %s to accept.", peer);
    } else if (state == DUEL_PAUSED && own_side(app).pausing) {
        panel_add(&panel, INK_PLAIN, KEY("%s") " go on", first_key(app, ACTION_FIRE));
    } else if (state == DUEL_PAUSED) {
        panel_add(&panel, INK_PLAIN, "%s has paused the game.", peer);
    }
    panel_add(&panel, INK_DIM, KEY("%s") " leave", first_key(app, ACTION_QUIT));
    return panel;
}

static void draw_duel(const struct app *app, struct view *view)
{
    const enum duel_state state = duel_state(app->duel);
    if (app->duel_help && state != DUEL_ENDED) {
        draw_help(app, view);
        return;
    }
    draw_game(app, view);
    if (state == DUEL_PLAYING)
        return;
    const struct panel panel =
        state == DUEL_READYING ? readying_panel(app) : lobby_panel(app, state);
    panel_draw(&panel, &view->stage);
}

const struct screen duel_screen = {
    .key = duel_key, .tick = duel_screen_tick, .draw = draw_duel, .frame_ticks = PLAY_FRAME_TICKS};
