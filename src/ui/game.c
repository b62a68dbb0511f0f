/* A game's opening, play, pause and help. */
#include "arcade.h"

#include "ui/status_line.h"

#define DEMO_LINGERS SECONDS(2)
#define TOUR_STOP_LASTS SECONDS(40)

/* Opening panels end here, which leaves a paddle or a cannon in sight. */
enum { OPENING_BOTTOM = 19 };

static const struct screen *open_help(struct app *app)
{
    app->under_help = app->screen == &play_screen ? pause_game(app) : app->screen;
    return &help_screen;
}

/* The keys that mean the same on all of these screens. */
static const struct screen *common_key(struct app *app, struct key key)
{
    if (key.action == ACTION_QUIT)
        return quit_game(app);
    return key.action == ACTION_HELP ? open_help(app) : app->screen;
}

static const struct screen *ready_key(struct app *app, struct key key)
{
    if (key.action == ACTION_NEW_GAME && app->play.setup.resume) {
        play_decline_save(&app->play);
        return &ready_screen;
    }
    if (!is_confirm(key))
        return common_key(app, key);
    /* Another process may have written the save while this screen was up. */
    const bool was_offered = app->play.setup.resume;
    if (app->play.saved && !app->play.declined)
        play_begin(&app->play);
    if (was_offered != (app->play.setup.resume != NULL))
        return &ready_screen;
    /* The first tick carries the press, except that a saved game waits for the player. */
    controls_begin(&app->controls, !was_offered);
    return &play_screen;
}

static void add_two_players_keys(const struct app *app, struct panel *panel)
{
    panel_add(panel, INK_PLAIN,
              "Left player " KEY("%s") "/" KEY("%s") "     Right player " KEY("%s") "/" KEY("%s"),
              first_key(app, ACTION_ONE_UP), first_key(app, ACTION_ONE_DOWN),
              first_key(app, ACTION_TWO_UP), first_key(app, ACTION_TWO_DOWN));
    if (app->controls.has_releases)
        return;
    panel_add(panel, INK_DIM, "If the other player's key cuts in, a held paddle");
    panel_add(panel, INK_DIM, "keeps going until you tap one of your own keys.");
}

static void add_credit(const struct app *app, struct panel *panel)
{
    const struct level *level = level_in_play(&app->play);
    if (level && *level->author)
        panel_add(panel, INK_PLAIN, "%.80s by %.80s", level->title, level->author);
}

static void draw_ready(const struct app *app, struct view *view)
{
    const struct play *play = &app->play;
    const struct sprite *legend =
        sheet_find(&app->sprites, arena_printf(app->scratch, "%s-legend", play->game->name));
    struct panel panel = game_panel(app, play->setup.resume ? "Saved game" : play->game->title);
    if (legend && !play->setup.resume)
        panel_picture(&panel, sprite_frame(legend, 0));
    add_credit(app, &panel);
    if (play->setup.players > 1)
        add_two_players_keys(app, &panel);
    else
        panel_add(&panel, INK_PLAIN, "%s", controls_line(app, play->game));
    if (play->setup.resume)
        panel_add(&panel, play->game->color,
                  KEY("%s") " to continue   " KEY("%s") " for a new game",
                  first_key(app, ACTION_FIRE), first_key(app, ACTION_NEW_GAME));
    else
        panel_add(&panel, play->game->color, "Press " KEY("%s") " to start",
                  first_key(app, ACTION_FIRE));
    if (app->size.y == STAGE_HEIGHT) /* there is no row for these under the field */
        panel_add(&panel, INK_DIM, "%s", app->hints);
    draw_game(app, view);
    panel_draw_at(&panel, &view->stage, OPENING_BOTTOM + 1 - panel_height(&panel));
}

const struct screen ready_screen = {.key = ready_key, .draw = draw_ready, .shows_notices = true};

const struct screen *pause_game(struct app *app)
{
    play_save(&app->play);
    return &pause_screen;
}

static const struct screen *play_key(struct app *app, struct key key)
{
    if (app->touring && app->has_menu)
        return leave_game(app);
    if (app->play.demo && is_confirm(key)) {
        app->touring = false;
        return launch(app, app->play.game, false);
    }
    return key.action == ACTION_PAUSE ? pause_game(app) : common_key(app, key);
}

static const struct screen *demo_tick(struct app *app)
{
    struct play *play = &app->play;
    const micros shown_for = app->moment.now - app->screen_since;
    const bool ended = play->status.phase != PHASE_PLAYING;
    if (ended ? shown_for >= DEMO_LINGERS : app->touring && shown_for >= TOUR_STOP_LASTS)
        return app->touring ? launch_next_demo(app) : launch_again(app);
    if (ended)
        return &play_screen;
    struct input inputs[PLAYERS_MAX] = {0};
    for (int player = 0; player < play->setup.players; player++)
        inputs[player] = play->game->autopilot(play->state, player);
    tick_game(app, inputs);
    if (play->status.phase != PHASE_PLAYING)
        app->screen_since = app->moment.now;
    return &play_screen;
}

static const struct screen *play_screen_tick(struct app *app, micros when)
{
    if (app->play.demo)
        return demo_tick(app);
    struct input inputs[PLAYERS_MAX];
    for (int player = 0; player < PLAYERS_MAX; player++)
        inputs[player] = controls_take(&app->controls, player, when);
    tick_game(app, inputs);
    return app->play.status.phase == PHASE_PLAYING ? &play_screen : end_game(app);
}

static void draw_play(const struct app *app, struct view *view)
{
    draw_game(app, view);
    if (app->play.status.phase == PHASE_LOST) { /* a demo, about to start again */
        struct panel panel = game_panel(app, NULL);
        panel_add(&panel, INK_BOLD, "GAME OVER");
        panel_draw(&panel, &view->stage);
    }
}

const struct screen play_screen = {
    .key = play_key, .tick = play_screen_tick, .draw = draw_play, .frame_ticks = PLAY_FRAME_TICKS};

static const struct screen *pause_key(struct app *app, struct key key)
{
    if (key.action != ACTION_PAUSE && !is_confirm(key))
        return common_key(app, key);
    const bool fire_is_still_down = key.action == ACTION_FIRE && !key.fresh;
    if (app->moment.now < app->resumable_at || fire_is_still_down)
        return &pause_screen;
    controls_begin(&app->controls, false);
    return &play_screen;
}

static void draw_pause(const struct app *app, struct view *view)
{
    struct panel panel = game_panel(app, "PAUSED");
    add_credit(app, &panel);
    panel_add(&panel, INK_PLAIN, KEY("%s") " go on   " KEY("%s") " help   " KEY("%s") " %s",
              first_key(app, ACTION_FIRE), first_key(app, ACTION_HELP), first_key(app, ACTION_QUIT),
              leaving_words(app));
    draw_game(app, view);
    panel_draw(&panel, &view->stage);
}

const struct screen pause_screen = {.key = pause_key, .draw = draw_pause, .shows_notices = true};

static const struct screen *help_key(struct app *app, struct key key)
{
    if (key.action == ACTION_QUIT)
        return quit_game(app);
    return key.code == KEYCODE_OTHER ? &help_screen : app->under_help;
}

const struct screen help_screen = {.key = help_key, .draw = draw_help};
