/* A screensaver. Started by name, any key ends it; from the menu, keys reach it. */
#include "play_screens.h"

#include "core/text.h"

#define HINT_DIMS_AFTER SECONDS(4)
#define HINT_LASTS SECONDS(6)

static const struct screen *saver_key(struct play *play, struct key key)
{
    (void)play;
    return is_leave(key) ? NULL : &saver_screen;
}

/* Each control's keys and setting, and its meaning too if `in_full`. */
static const char *hint(const struct play *play, bool in_full)
{
    enum { READING_COLUMNS = 14 };
    const struct control *controls = play_game(play)->controls;
    struct writer line = {.arena = play->context->scratch};
    for (int i = 0; i < CONTROLS_MAX && controls[i].meaning; i++) {
        const char *reading = play_status(play)->readings[i];
        if (in_full)
            writer_printf(&line, " %s %s",
                          control_keys(play->context, &controls[i], WHOLE_KEYBOARD),
                          controls[i].meaning);
        writer_printf(&line, " %.*s ", text_fit(reading, READING_COLUMNS), reading);
    }
    writer_printf(&line, " " KEY("%s") " leave ", first_key(play->context, ACTION_QUIT));
    return line.text;
}

static void draw_saver(const struct play *play, struct canvas *window)
{
    struct view view = view_of(window);
    view.glyphs = play->context->options->glyphs;
    play_game(play)->draw(play->match.timeline.state, &view);
    const micros idle = play->context->moment.now - play->context->last_key_at;
    if (play->launch.any_key_leaves || idle >= HINT_LASTS)
        return;
    const char *full = hint(play, true);
    marked_draw_centered(window, 0, idle < HINT_DIMS_AFTER ? INK_PLAIN : INK_DIM,
                         marked_width(full) <= window->width ? full : hint(play, false));
}

const struct screen saver_screen = {
    .key = saver_key, .draw = draw_saver, .runs = true, .fills_window = true};
