/* A screensaver. Started by name, any key ends it; from the menu, keys reach it. */
#include "arcade.h"

#include <string.h>

enum { SAVER_FRAME_TICKS = 4 };

void follow_surroundings(struct app *app)
{
    struct play *play = &app->play;
    const struct surroundings now = surroundings_of(app);
    if (memcmp(&now, &play->fresh.surroundings, sizeof now) == 0)
        return;
    play->fresh.surroundings = now;
    if (play->started)
        play->game->adapt(play->state, now);
    else /* it was started before the window's size was known */
        play_begin(play);
}

static const struct screen *saver_key(struct app *app, struct key key)
{
    const bool leaving = !app->has_menu || key.action == ACTION_QUIT || key.code == KEYCODE_ESCAPE;
    return leaving ? leave_game(app) : &saver_screen;
}

static const struct screen *saver_tick(struct app *app, micros when)
{
    follow_surroundings(app);
    play_tick(&app->play, (struct input[PLAYERS_MAX]){controls_take(&app->controls, 0, when)});
    return &saver_screen;
}

static void draw_saver(const struct app *app, struct view *view)
{
    app->play.game->draw(app->play.state, view->window);
}

const struct screen saver_screen = {
    .key = saver_key, .tick = saver_tick, .draw = draw_saver, .frame_ticks = SAVER_FRAME_TICKS};
