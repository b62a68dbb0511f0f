/* A match's opening card, and play itself. */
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
    play->countdown_ticks = is_saved_game(play) ? COUNTDOWN_TICKS : 0;
    return &playing_screen;
}

/* The option that a new game's card offers, or -1. */
static int card_option(const struct play *play)
{
    const struct game_setup *setup = &play->match.spec.setup;
    for (int i = 0;
         i < GAME_OPTIONS_MAX && !setup->resume && !is_follower(play) && !play->playlist.day; i++)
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

static void add_choices(struct panel *panel, const char *keys, const char *name,
                        const char *const choices[], int chosen)
{
    struct writer line = {.arena = panel->arena};
    for (int i = 0; choices[i]; i++)
        writer_printf(&line, i == chosen ? KEY("[%s]") : " %s ", choices[i]);
    panel_add(panel, INK_PLAIN, KEY("%s") " %s: %s", keys, name, line.text);
}

/* For two, the menu's Left and Right have gone on choosing the partner. */
static bool offers_difficulty(const struct play *play)
{
    const struct game_setup *setup = &play->match.spec.setup;
    return setup->players > 1 && !setup->resume && !is_follower(play) && shows_difficulty(play);
}

static void turn_difficulty(struct play *play, int step)
{
    enum difficulty *difficulty = &play->keeper.fresh.setup.difficulty;
    *difficulty = (enum difficulty)wrap_int((int)*difficulty + step, DIFFICULTY_HARD + 1);
    match_start(&play->match, &play->keeper.fresh, &(struct problem){0});
}

static void add_card_options(const struct play *play, struct panel *panel)
{
    const struct game_setup *setup = &play->match.spec.setup;
    const int index = card_option(play);
    if (index >= 0)
        add_choices(panel, "Tab", play_game(play)->options[index].name,
                    play_game(play)->options[index].choices, setup->options[index].number);
    if (offers_difficulty(play))
        add_choices(panel, "Left/Right", "difficulty", difficulty_names, (int)setup->difficulty);
}

static const struct screen *ready_key(struct play *play, struct key key)
{
    if (key.code == KEYCODE_TAB && card_option(play) >= 0)
        turn_card_option(play, card_option(play));
    if (key_step(key).x && offers_difficulty(play))
        turn_difficulty(play, key_step(key).x);
    if (is_letter(key, MAP_KEY) && has_map(play))
        return open_map(play);
    if (key.action == ACTION_NEW_GAME && is_saved_game(play)) {
        keeper_decline(&play->keeper, &play->match);
        return &ready_screen;
    }
    return is_confirm(key) ? start_game(play) : common_key(play, key);
}

static void add_shared_keys(const struct play *play, struct panel *panel)
{
    const struct context *context = play->context;
    const struct game *game = play_game(play);
    add_shared_controls(panel, context, game);
    if (context->controls->has_releases)
        return;
    panel_add(panel, INK_DIM, "If the other player's key cuts in, a held key stops:");
    panel_add(panel, INK_DIM, "press it again, or move in taps.");
}

static void add_seats(const struct play *play, struct panel *panel)
{
    if (play->launch.seating < SEATING_HOST)
        return;
    const int other = 1 - party_seat(play->party);
    const char *const *seats = play_game(play)->seat_names;
    const char *name = party_partner(play->party);
    const struct context *context = play->context;
    if (play->match.spec.seats[other] == SEAT_REMOTE) {
        panel_add(panel, INK_PLAIN, "You are the " KEY("%s") " player, and %s is the %s player.",
                  seats[1 - other], name, seats[other]);
        if (party_attendees(play->party).stances[other] == STANCE_PLAYING &&
            !play->match.spec.setup.resume)
            panel_add(panel, INK_BOLD, "%s is ready.", name);
        return;
    }
    panel_add(panel, INK_PLAIN,
              "You are the " KEY("%s") " player. The computer plays until a guest comes.",
              seats[1 - other]);
    if (!context->options->kiosk)
        panel_add(panel, INK_PLAIN, "Another login can run " KEY("tty-arcade --join %s"),
                  context->lobby->self.name);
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
    if (is_saved_game(play) && !status_is_versus(play_status(play), setup->players))
        panel_add(panel, INK_PLAIN, KEY("%d") " points%s" KEY("%s"), play_status(play)->score,
                  shows_difficulty(play) ? ", on " : "",
                  shows_difficulty(play) ? difficulty_names[setup->difficulty] : "");
    if (play->playlist.first > 1 && keeper->policy.earns_medals && play_status(play)->level)
        panel_add(panel, INK_DIM, "From %s %d: for medals, and not for the top ten",
                  play_game(play)->level_name, play->playlist.first);
    if (keeper->policy.has_table && !(keeper->policy.ranked && keeper->game.ranked))
        panel_add(panel, INK_YELLOW, "Not ranked: your own sprites change what is hit");
}

static void add_daily(const struct play *play, struct panel *panel)
{
    const struct daily daily = daily_of(play->playlist.day);
    panel_add(panel, INK_YELLOW, "Daily game: " KEY("%s") ". %s.", daily_twist(&daily)->name,
              daily_twist(&daily)->meaning);
    if (play->keeper.is_practice)
        panel_add(panel, INK_PLAIN, "This is practice. Today's score stands at " KEY("%d") ".",
                  play->keeper.best_before);
    else
        panel_add(panel, INK_PLAIN, "You have " KEY("%s") ", and this attempt counts.",
                  clock_text(panel->arena, seconds_left(play)));
}

static void draw_ready(const struct play *play, struct canvas *window)
{
    enum { ROWS_LEFT_IN_SIGHT = 3 }; /* at the bottom, where most games keep the player */
    const struct context *context = play->context;
    const struct game *game = play_game(play);
    const bool resuming = is_saved_game(play);
    const bool is_returning = is_follower(play) && play->match.spec.setup.resume;
    const struct sprite *legend =
        sheet_find(&play->sprites, arena_printf(context->scratch, "%s-legend", game->name));
    struct panel panel = game_panel(play, resuming ? "Saved game" : game->title);
    if (legend && !resuming && play->match.spec.setup.players == 1)
        panel_picture(&panel, sprite_frame(legend, 0));
    add_credit(play, &panel);
    add_standing(play, &panel);
    if (play->playlist.day)
        add_daily(play, &panel);
    add_seats(play, &panel);
    if (match_seats(&play->match, SEAT_KEYBOARD) > 1)
        add_shared_keys(play, &panel);
    else
        panel_add(&panel, INK_PLAIN, "%s", controls_line(context, game, WHOLE_KEYBOARD));
    if (game->pointer_meaning && match_seats(&play->match, SEAT_KEYBOARD) == 1)
        panel_add(&panel, INK_PLAIN, "or the " KEY("mouse") ": %s", game->pointer_meaning);
    add_card_options(play, &panel);
    const char *map =
        has_map(play) ? arena_printf(panel.arena, "   " KEY("%c") " for the map", MAP_KEY) : "";
    if (resuming)
        panel_add(&panel, game->color, KEY("%s") " to continue   " KEY("%s") " for a new game%s",
                  first_key(context, ACTION_FIRE), first_key(context, ACTION_NEW_GAME), map);
    else
        panel_add(&panel, game->color, "Press " KEY("%s") " to %s%s",
                  first_key(context, ACTION_FIRE), is_returning ? "take your seat back" : "start",
                  map);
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
    if (play->party)
        draw_hold_up(play, window);
    if (play_status(play)->phase != PHASE_LOST)
        return;
    struct panel panel = game_panel(play, NULL); /* a demo, about to start again */
    panel_add(&panel, INK_BOLD, "GAME OVER");
    panel_draw(&panel, window);
}

const struct screen playing_screen = {.key = playing_key, .draw = draw_playing, .runs = true};
