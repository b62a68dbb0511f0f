/* A game's rules in short, and the keys in force. */
#include "play_screens.h"

#include "core/text.h"

#include <string.h>

enum { HELP_COLUMNS = 64, KEY_COLUMNS = 30 };

const char *leaving_words(const struct play *play)
{
    return play->keeper.policy.saved ? "save and leave" : "leave";
}

const struct screen *open_help(struct play *play)
{
    play->under_help = play->screen == &playing_screen ? pause_game(play) : play->screen;
    return &help_screen;
}

static void add_keys(struct panel *panel, const char *keys, const char *meaning)
{
    panel_add(panel, INK_PLAIN, "%*s" KEY("%s") "  %-*s",
              max_int(0, KEY_COLUMNS - text_width(keys)), "", keys, HELP_COLUMNS - KEY_COLUMNS - 2,
              meaning);
}

/* All the keys of the actions whose bits are set. */
static const char *keys_of(const struct context *context, unsigned actions)
{
    struct writer keys = {.arena = context->scratch};
    for (int action = 0; action < ACTION_NONE; action++)
        if (actions & 1U << action)
            writer_printf(
                &keys, "%s%s", keys.size ? " / " : "",
                keymap_all(context->scratch, &context->options->keymap, (enum action)action));
    return keys.text;
}

static void add_game_keys(struct panel *panel, const struct play *play)
{
    const struct context *context = play->context;
    const struct game *game = play_game(play);
    if (match_seats(&play->match, SEAT_KEYBOARD) > 1) {
        add_shared_controls(panel, context, game);
        return;
    }
    for (int i = 0; i < CONTROLS_MAX && game->controls[i].meaning; i++)
        add_keys(panel, keys_of(context, game->controls[i].buttons), game->controls[i].meaning);
    if (game->pointer_meaning)
        add_keys(panel, "Mouse", game->pointer_meaning);
}

static void draw_help(const struct play *play, struct canvas *window)
{
    const struct context *context = play->context;
    struct panel panel = game_panel(play, "HELP");
    panel_gap(&panel);
    for (const char *line = play_game(play)->help; *line; line += *line == '\n') {
        const int length = (int)strcspn(line, "\n");
        panel_add(&panel, INK_PLAIN, "%-*.*s", HELP_COLUMNS, length, line);
        line += length;
    }
    panel_gap(&panel);
    add_game_keys(&panel, play);
    add_keys(&panel, keys_of(context, 1U << ACTION_PAUSE), "pause");
    add_keys(&panel, keys_of(context, 1U << ACTION_QUIT), leaving_words(play));
    add_keys(&panel, "Ctrl-L", "repaint the screen");
    panel_gap(&panel);
    panel_add(&panel, INK_DIM, "%s leaves; any other key goes back",
              first_key(context, ACTION_QUIT));
    panel_draw(&panel, window);
}

static const struct screen *help_key(struct play *play, struct key key)
{
    if (key.action == ACTION_QUIT)
        return quit_game(play);
    return key.code == KEYCODE_OTHER ? &help_screen : play->under_help;
}

const struct screen help_screen = {.key = help_key, .draw = draw_help};
