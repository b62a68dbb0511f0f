/* A match's opening card, play itself, and the pause. */
#include "play_screens.h"

struct panel game_panel(const struct play *play, const char *title)
{
    return (struct panel){
        .arena = play->context->scratch, .title = title, .color = play_game(play)->color};
}

const struct screen *common_key(struct play *play, struct key key)
{
    if (key.action == ACTION_QUIT)
        return quit_game(play);
    if (key.action == ACTION_HELP)
        return open_help(play);
    return key.action == ACTION_PAUSE || key.code == KEYCODE_ESCAPE ? pause_game(play)
                                                                    : play->screen;
}

const struct screen *start_game(struct play *play)
{
    if (!keeper_start(&play->keeper, &play->match))
        return &ready_screen;
    /* The first tick of a new game carries the press. */
    const bool resuming = play->match.spec.setup.resume;
    controls_begin(play->context->controls, !resuming);
    play->countdown_ticks = resuming ? COUNTDOWN_TICKS : 0;
    return &playing_screen;
}

/* The option that a new game's card offers, or -1. */
static int card_option(const struct play *play)
{
    const struct game_setup *setup = &play->match.spec.setup;
    for (int i = 0; i < GAME_OPTIONS_MAX && !setup->resume; i++)
        if (play_game(play)->options[i].card_players == setup->players)
            return i;
    return -1;
}

static void turn_card_option(struct play *play, int option)
{
    int *choice = &play->keeper.fresh.setup.options[option].number;
    *choice = play_game(play)->options[option].choices[*choice + 1] ? *choice + 1 : 0;
    match_start(&play->match, &play->keeper.fresh, &(struct problem){0});
}

static void add_card_option(const struct play *play, struct panel *panel)
{
    const int index = card_option(play);
    if (index < 0)
        return;
    const struct game_option *option = &play_game(play)->options[index];
    struct writer line = {.arena = panel->arena};
    for (int i = 0; option->choices[i]; i++)
        writer_printf(&line,
                      i == play->match.spec.setup.options[index].number ? KEY("[%s]") : " %s ",
                      option->choices[i]);
    panel_add(panel, INK_PLAIN, KEY("Tab") " %s: %s", option->name, line.text);
}

static const struct screen *ready_key(struct play *play, struct key key)
{
    if (key.code == KEYCODE_TAB && card_option(play) >= 0)
        turn_card_option(play, card_option(play));
    if (key.action == ACTION_NEW_GAME && play->match.spec.setup.resume) {
        keeper_decline(&play->keeper, &play->match);
        return &ready_screen;
    }
    return is_confirm(key) ? start_game(play) : common_key(play, key);
}

static void add_shared_keys(const struct play *play, struct panel *panel)
{
    const struct context *context = play->context;
    const char *const *seats = play_game(play)->seat_names;
    panel_add(panel, INK_PLAIN,
              KEY("%s") "/" KEY("%s") " %s player     " KEY("%s") "/" KEY("%s") " %s player",
              first_key(context, ACTION_ONE_UP), first_key(context, ACTION_ONE_DOWN), seats[0],
              first_key(context, ACTION_TWO_UP), first_key(context, ACTION_TWO_DOWN), seats[1]);
    if (context->controls->has_releases)
        return;
    panel_add(panel, INK_DIM, "If the other player's key cuts in, a held key stops:");
    panel_add(panel, INK_DIM, "press it again, or move in taps.");
}

static void add_seats(const struct play *play, struct panel *panel)
{
    const int other = match_seat(&play->match, SEAT_REMOTE);
    if (other < 0)
        return;
    const char *const *seats = play_game(play)->seat_names;
    const char *name = play->match.spec.setup.names[other];
    panel_add(panel, INK_PLAIN, "You are the " KEY("%s") " player, and %s is the %s player.",
              seats[1 - other], name, seats[other]);
    if (duel_side(play->duel, other).ready)
        panel_add(panel, INK_BOLD, "%s is ready.", name);
}

void add_credit(const struct play *play, struct panel *panel)
{
    const struct level *level = match_level(&play->match);
    if (level && *level->author)
        panel_add(panel, INK_PLAIN, "%.80s by %.80s", level->title, level->author);
}

static void add_standing(const struct play *play, struct panel *panel)
{
    const struct game_setup *setup = &play->match.spec.setup;
    const struct keeper *keeper = &play->keeper;
    if (setup->resume && setup->players == 1)
        panel_add(panel, INK_PLAIN, KEY("%d") " points%s" KEY("%s"), play_status(play)->score,
                  shows_difficulty(play) ? ", on " : "",
                  shows_difficulty(play) ? difficulty_names[setup->difficulty] : "");
    if (keeper->policy.has_table && !(keeper->policy.ranked && keeper->game.ranked))
        panel_add(panel, INK_YELLOW, "Not ranked: your own sprites change what is hit");
}

static void draw_ready(const struct play *play, struct canvas *window)
{
    enum { ROWS_LEFT_IN_SIGHT = 3 }; /* at the bottom, where most games keep the player */
    const struct context *context = play->context;
    const struct game *game = play_game(play);
    const bool resuming = play->match.spec.setup.resume;
    const struct sprite *legend =
        sheet_find(context->sprites, arena_printf(context->scratch, "%s-legend", game->name));
    struct panel panel = game_panel(play, resuming ? "Saved game" : game->title);
    if (legend && !resuming)
        panel_picture(&panel, sprite_frame(legend, 0));
    add_credit(play, &panel);
    add_standing(play, &panel);
    add_seats(play, &panel);
    if (match_seats(&play->match, SEAT_KEYBOARD) > 1)
        add_shared_keys(play, &panel);
    else
        panel_add(&panel, INK_PLAIN, "%s", controls_line(context, game));
    if (game->pointer_meaning && match_seats(&play->match, SEAT_KEYBOARD) == 1)
        panel_add(&panel, INK_PLAIN, "or the " KEY("mouse") ": %s", game->pointer_meaning);
    add_card_option(play, &panel);
    if (resuming)
        panel_add(&panel, game->color, KEY("%s") " to continue   " KEY("%s") " for a new game",
                  first_key(context, ACTION_FIRE), first_key(context, ACTION_NEW_GAME));
    else
        panel_add(&panel, game->color, "Press " KEY("%s") " to start",
                  first_key(context, ACTION_FIRE));
    if (window->height == WINDOW_HEIGHT_MIN) /* there is no row for these under the field */
        panel_add(&panel, INK_DIM, "%s", cabinet_hints(play));
    const struct rect field = cabinet_field(play);
    panel_draw_above(&panel, window,
                     field.y + field.height * (FIELD_HEIGHT - ROWS_LEFT_IN_SIGHT) / FIELD_HEIGHT);
}

const struct screen ready_screen = {.key = ready_key, .draw = draw_ready, .shows_notices = true};

static const struct screen *playing_key(struct play *play, struct key key)
{
    if (play->launch.demo && is_confirm(key)) {
        struct launch for_real = play->launch;
        for_real.demo = for_real.touring = false;
        return play_instead(play, for_real);
    }
    return common_key(play, key);
}

static void draw_playing(const struct play *play, struct canvas *window)
{
    const enum duel_state state = play->duel ? duel_state(play->duel) : DUEL_PLAYING;
    struct panel panel = game_panel(play, state == DUEL_PAUSED ? "PAUSED" : NULL);
    if (state != DUEL_PLAYING)
        panel_add(&panel, INK_PLAIN,
                  state == DUEL_PAUSED ? "%s has paused the game." : "Waiting for %s to start.",
                  duel_peer(play->duel));
    else if (play_status(play)->phase == PHASE_LOST) /* a demo, about to start again */
        panel_add(&panel, INK_BOLD, "GAME OVER");
    if (panel.count)
        panel_draw(&panel, window);
}

const struct screen playing_screen = {.key = playing_key, .draw = draw_playing, .runs = true};
