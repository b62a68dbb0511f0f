/* What a party shows: waiting for a match, watching one, and who has come or gone. */
#include "play_screens.h"

#define NEWS_LASTS SECONDS(6)

static const struct screen *waiting_key(struct play *play, struct key key)
{
    const bool is_over = party_role(play->party) == ROLE_NONE;
    return is_leave(key) || (is_over && key.code == KEYCODE_ENTER) ? NULL : &waiting_screen;
}

static void draw_waiting(const struct play *play, struct canvas *window)
{
    const enum role role = party_role(play->party);
    struct panel panel = game_panel(play, play_game(play)->title);
    if (role == ROLE_NONE)
        panel_add(&panel, INK_BOLD, "%s", party_news(play->party, &(micros){0}));
    else
        panel_add(&panel, INK_PLAIN, "Waiting for %s to %s.", party_partner(play->party),
                  role == ROLE_GUEST && !play->has_match ? "accept" : "start a game");
    panel_add(&panel, INK_DIM, KEY("%s") " leave", first_key(play->context, ACTION_QUIT));
    panel_draw(&panel, window);
}

const struct screen waiting_screen = {.key = waiting_key, .draw = draw_waiting};

static const struct screen *watching_key(struct play *play, struct key key)
{
    (void)play;
    return is_leave(key) ? NULL : &watching_screen;
}

void draw_hold_up(const struct play *play, struct canvas *window)
{
    const struct attendees attendees = party_attendees(play->party);
    const bool is_watcher = party_role(play->party) == ROLE_WATCHER;
    for (int seat = 0; seat < PLAYERS_MAX; seat++) {
        const enum stance stance = attendees.stances[seat];
        const char *name = play->match.spec.setup.names[seat];
        if (stance == STANCE_ABSENT || stance == STANCE_PLAYING ||
            (!is_watcher && seat == party_seat(play->party)))
            continue;
        struct panel panel = game_panel(play, stance == STANCE_PAUSED ? "PAUSED" : NULL);
        panel_add(&panel, INK_PLAIN,
                  stance == STANCE_PAUSED ? "%s has paused, or is away."
                                          : "Waiting for %s to start.",
                  name && is_watcher ? name : party_partner(play->party));
        panel_draw(&panel, window);
        return;
    }
}

static void draw_watching(const struct play *play, struct canvas *window)
{
    if (!match_has_ended(&play->match)) {
        draw_hold_up(play, window);
        return;
    }
    struct panel panel = result_panel(play);
    panel_add(&panel, INK_DIM, "Stay for the next game, or press " KEY("%s"),
              first_key(play->context, ACTION_QUIT));
    panel_draw(&panel, window);
}

const struct screen watching_screen = {.key = watching_key, .draw = draw_watching};

bool answers_knock(struct play *play, struct key key)
{
    const bool accepts = key.code == 'y';
    if (!play->party || !party_knock(play->party) || (!accepts && key.code != 'n'))
        return false;
    party_answer(play->party, accepts);
    if (accepts)
        go_to(play, play_again(play));
    return true;
}

static bool has_fresh_news(const struct play *play)
{
    micros when;
    return *party_news(play->party, &when) && play->context->moment.now - when < NEWS_LASTS &&
           party_role(play->party) != ROLE_NONE;
}

micros news_deadline(const struct play *play)
{
    micros when;
    party_news(play->party, &when);
    return has_fresh_news(play) ? when + NEWS_LASTS : NEVER;
}

const char *party_banner(const struct play *play)
{
    if (!play->party)
        return NULL;
    struct arena *scratch = play->context->scratch;
    if (party_knock(play->party))
        return arena_printf(
            scratch,
            " %s wants to play:  " KEY("y") " start anew with them   " KEY("n") " decline ",
            party_knock(play->party));
    return has_fresh_news(play)
               ? arena_printf(scratch, " %s ", party_news(play->party, &(micros){0}))
               : NULL;
}

const char *party_hint(const struct play *play)
{
    if (!play->party || party_role(play->party) == ROLE_NONE)
        return "";
    const int watchers = party_attendees(play->party).watchers;
    struct writer hint = {.arena = play->context->scratch};
    if (party_role(play->party) == ROLE_WATCHER)
        writer_printf(&hint, " watching " KEY("%s") "  ", party_partner(play->party));
    if (play->launch.seating == SEATING_HOST && match_seat(&play->match, SEAT_REMOTE) < 0)
        writer_printf(&hint, " waiting for a guest  ");
    if (watchers > (party_role(play->party) == ROLE_WATCHER))
        writer_printf(&hint, " " KEY("%d") " watching  ", watchers);
    return writer_source(&hint, "").bytes;
}
