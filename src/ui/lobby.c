/* A match whose remote seat is not taken yet, or has been left. */
#include "play_screens.h"

static const struct screen *lobby_key(struct play *play, struct key key)
{
    const enum duel_state state = duel_state(play->duel);
    const bool accepts = is_confirm(key) || key.code == 'y';
    if (state == DUEL_ASKED && (accepts || key.code == 'n' || key.code == KEYCODE_ESCAPE))
        duel_answer(play->duel, accepts);
    else if (key.action == ACTION_QUIT || key.code == KEYCODE_ESCAPE ||
             (state == DUEL_ENDED && key.code == KEYCODE_ENTER))
        return NULL;
    return duel_state(play->duel) == DUEL_READYING ? play_again(play) : &lobby_screen;
}

static void draw_lobby(const struct play *play, struct canvas *window)
{
    const struct game *game = play_game(play);
    const enum duel_state state = duel_state(play->duel);
    struct panel panel = game_panel(play, game->title);
    if (*duel_message(play->duel))
        panel_add(&panel, INK_BOLD, "%s", duel_message(play->duel));
    if (state == DUEL_HOSTING) {
        panel_add(&panel, INK_PLAIN, "Waiting for a guest. Another login on this machine can run");
        panel_add(&panel, INK_BOLD, "tty-arcade %s --join %s", game->name, play->context->login);
    } else if (state == DUEL_ASKED) {
        panel_add(&panel, INK_PLAIN, KEY("%s") " wants to play.", duel_peer(play->duel));
        panel_add(&panel, panel.color, KEY("y") " accept   " KEY("n") " decline");
    } else if (state == DUEL_ASKING) {
        panel_add(&panel, INK_PLAIN, "Waiting for %s to accept.", duel_peer(play->duel));
    }
    panel_add(&panel, INK_DIM, KEY("%s") " leave", first_key(play->context, ACTION_QUIT));
    panel_draw(&panel, window);
}

const struct screen lobby_screen = {.key = lobby_key, .draw = draw_lobby};
