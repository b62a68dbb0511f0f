/* The pause, as a small menu: arrows, Enter and Esc reach everything on any keyboard layout. */
#include "play_screens.h"

enum item { ITEM_CONTINUE, ITEM_AGAIN, ITEM_MAP, ITEM_OPEN, ITEM_HELP, ITEM_LEAVE, ITEMS };

const struct screen *pause_game(struct play *play)
{
    keeper_save(&play->keeper, &play->match);
    play->pause_reason = NULL;
    play->cursor = ITEM_CONTINUE;
    play->match.lead = 0;
    return &pause_screen;
}

static bool may_close_to_watchers(const struct play *play)
{
    return play->party && play->launch.seating < SEATING_HOST && !play->context->options->kiosk;
}

static bool is_offered(const struct play *play, int item)
{
    switch (item) {
    case ITEM_AGAIN: /* one side cannot start again for both */
        return match_seat(&play->match, SEAT_REMOTE) < 0;
    case ITEM_MAP:
        return has_map(play);
    case ITEM_OPEN:
        return may_open_to_watchers(play) || may_close_to_watchers(play);
    default:
        return true;
    }
}

/* The item that it was on may have gone, as a guest has come. */
static int cursor_of(const struct play *play)
{
    return is_offered(play, play->cursor) ? play->cursor : ITEM_CONTINUE;
}

static const struct screen *open_or_close(struct play *play)
{
    if (play->party) {
        party_leave(play->party);
        play->party = NULL;
    } else {
        open_to_watchers(play);
    }
    return &pause_screen;
}

static const struct screen *go_on(struct play *play)
{
    if (!play->keeper.started)
        return &ready_screen;
    if (!keeper_may_go_on(&play->keeper))
        return play_again(play);
    controls_begin(play->context->controls, false);
    return &playing_screen;
}

/* A game that is given up is ranked as it stands. */
static const struct screen *start_again(struct play *play)
{
    if (play->keeper.started) {
        keeper_finish(&play->keeper, &play->match);
        return play_again(play);
    }
    if (is_saved_game(play))
        keeper_decline(&play->keeper, &play->match);
    return &ready_screen;
}

static const struct screen *leave_for_map(struct play *play)
{
    keeper_leave(&play->keeper, &play->match);
    play->screen = play_again(play);
    return open_map(play);
}

static const struct screen *pause_key(struct play *play, struct key key)
{
    if (key.action == ACTION_QUIT)
        return quit_game(play);
    const bool fire_is_still_down = key.action == ACTION_FIRE && !key.fresh;
    if (play->context->moment.now < play->resumable_at || fire_is_still_down)
        return &pause_screen;
    if (key.action == ACTION_PAUSE || key.code == KEYCODE_ESCAPE)
        return go_on(play);
    /* A key that was held in play does not move the cursor on to something drastic. */
    const int step = key.fresh ? key_step(key).y : 0;
    play->cursor = cursor_of(play);
    do
        play->cursor = wrap_int(play->cursor + step, ITEMS);
    while (!is_offered(play, play->cursor));
    /* Fire only ever continues, as a player may not yet have seen that the game has paused. */
    if (key.code != KEYCODE_ENTER)
        return key.action == ACTION_FIRE   ? go_on(play)
               : key.action == ACTION_HELP ? open_help(play)
                                           : &pause_screen;
    const struct screen *(*const choices[ITEMS])(struct play *) = {
        go_on, start_again, leave_for_map, open_or_close, open_help, quit_game};
    return choices[play->cursor](play);
}

static void draw_pause(const struct play *play, struct canvas *window)
{
    const struct context *context = play->context;
    const char *const labels[ITEMS] = {
        "continue", "start again",
        "map",      play->party ? "stop others watching" : "let others watch",
        "help",     leaving_words(play)};
    const char *const keys[ITEMS] = {
        first_key(context, ACTION_FIRE), "", "", "", first_key(context, ACTION_HELP),
        first_key(context, ACTION_QUIT)};
    struct panel panel = game_panel(play, "PAUSED");
    add_credit(play, &panel);
    if (play->pause_reason)
        panel_add(&panel, INK_YELLOW, "%s", play->pause_reason);
    for (int item = 0; item < ITEMS; item++)
        if (is_offered(play, item))
            panel_add(&panel, item == cursor_of(play) ? panel.color | INK_FILL : INK_PLAIN,
                      " %c %-20s%6s ", item == cursor_of(play) ? '>' : ' ', labels[item],
                      keys[item]);
    panel_add(&panel, INK_DIM, KEY("Up/Down") " and " KEY("Enter") " choose");
    panel_draw(&panel, window);
}

const struct screen pause_screen = {.key = pause_key, .draw = draw_pause, .shows_notices = true};
