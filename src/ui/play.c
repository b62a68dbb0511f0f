/* Runs a match: the one path by which ticks reach it, and what holds it up. */
#include "play_screens.h"

#define SHORTEST_BELL_GAP MILLISECONDS(200)
#define BACKLOG_AFTER_A_STOP MILLISECONDS(50)
#define BACKLOG_AFTER_SILENCE MILLISECONDS(400)
#define AWAY_AFTER SECONDS(20)
#define LEAST_ABSENCE SECONDS(2)
#define PARTNERED_ABSENCE SECONDS(5) /* a loss cannot be taken back, so the first one pauses */
#define WARNING_BEFORE_A_LOSS SECONDS(2)
#define DEMO_LINGERS SECONDS(2)
#define TOUR_STOP_LASTS SECONDS(40)
#define NO_KEYS "No keys came, so the game is waiting for you."

void go_to(struct play *play, const struct screen *next)
{
    if (next != play->screen)
        play->resumed_tick = play->match.timeline.tick;
    play->screen = next;
    if (next)
        tell_stance(play);
    else
        play_leave(play);
}

bool is_running(const struct play *play)
{
    return play->screen->runs && (!play->party || party_is_playing(play->party));
}

static bool has_partner(const struct play *play)
{
    return match_seat(&play->match, SEAT_REMOTE) >= 0;
}

static bool is_steering(const struct play *play)
{
    return is_running(play) && play->screen == &playing_screen && !play->launch.demo;
}

/* Returns whether there was anything to take back. Two processes cannot. */
static bool take_back(struct play *play, micros span)
{
    const int64_t ticks = sooner(span * TICKS_PER_SECOND / SECONDS(1), play->match.level_ticks);
    const int64_t tick = later(play->match.timeline.tick - ticks, play->resumed_tick);
    if (has_partner(play) || !is_steering(play) || tick >= play->match.timeline.tick)
        return false;
    match_rewind(&play->match, tick);
    play->countdown_ticks = COUNTDOWN_TICKS;
    return true;
}

void play_go_back(struct play *play, micros seen_until)
{
    const micros lead = SECONDS(play->match.lead) / TICKS_PER_SECOND;
    take_back(play, play->context->moment.now - seen_until - lead);
}

static void pause_for(struct play *play, const char *reason)
{
    go_to(play, pause_game(play));
    play->pause_reason = reason;
}

/* Where nothing shows that the player has gone, their keys do. One life or point may be lost after
 * the last of them. What costs more is taken back, and the game pauses. */
static bool loses_too_much_unattended(struct play *play, int lives_before)
{
    const struct context *context = play->context;
    const struct game_status *status = play_status(play);
    if (!(status->events & EVENT_LOSS) || !is_steering(play))
        return false;
    const bool is_one_too_many =
        play->last_loss_at > context->last_key_at || lives_before - status->lives > 1;
    const bool is_absent = context->moment.now - context->last_key_at >= LEAST_ABSENCE;
    play->last_loss_at = context->moment.now;
    return is_absent &&
           (is_one_too_many ||
            (has_partner(play) && context->moment.now - context->last_key_at >= PARTNERED_ABSENCE));
}

void settle(struct play *play, const struct record *record)
{
    const micros now = play->context->moment.now;
    const int lives = play_status(play)->lives;
    match_settle(&play->match, record);
    if (play->party)
        party_tell_tick(play->party, &play->match);
    if (loses_too_much_unattended(play, lives) &&
        (take_back(play, WARNING_BEFORE_A_LOSS) || !match_has_ended(&play->match))) {
        pause_for(play, NO_KEYS);
        return;
    }
    const unsigned events = play_status(play)->events;
    if (events & EVENT_LOSS || play->match.level_ticks == 0)
        keeper_save(&play->keeper, &play->match);
    if (events & (EVENT_HIT | EVENT_LOSS) && play->context->options->sound &&
        now - play->last_bell_at >= SHORTEST_BELL_GAP) {
        play->bell = true;
        play->last_bell_at = now;
    }
    if (!match_has_ended(&play->match))
        return;
    play->since = now;
    if (!play->launch.demo && play->launch.seating != SEATING_WATCHER)
        go_to(play, end_game(play));
}

static const struct screen *next_demo(struct play *play)
{
    if (!play->launch.touring)
        return play_again(play);
    struct launch next = play->launch;
    do
        next.game = games[(game_index(next.game) + 1) % game_count];
    while (!game_keeps_score(next.game));
    next.seating = SEATING_ALONE;
    return play_instead(play, next);
}

static bool demo_is_done(const struct play *play)
{
    const micros shown_for = play->context->moment.now - play->since;
    return match_has_ended(&play->match) ? shown_for >= DEMO_LINGERS
                                         : play->launch.touring && shown_for >= TOUR_STOP_LASTS;
}

void play_tick(struct play *play, micros when)
{
    if (play->launch.demo && demo_is_done(play)) {
        go_to(play, next_demo(play));
    } else if (is_steering(play) &&
               play->context->moment.now - play->context->last_key_at >= AWAY_AFTER) {
        pause_for(play, NO_KEYS);
    } else if (!match_has_ended(&play->match)) {
        struct record record = match_record(&play->match, play->context->controls, when);
        if (play->countdown_ticks > 0)
            play->countdown_ticks--;
        else if (!play->party || party_exchange(play->party, record.inputs))
            settle(play, &record);
    }
}

static void follow_surroundings(struct play *play)
{
    struct spec *spec = &play->keeper.fresh;
    const struct surroundings now = play_surroundings(play);
    const struct surroundings was = spec->setup.surroundings;
    if (now.width == was.width && now.height == was.height &&
        now.minute_of_day == was.minute_of_day && now.light_background == was.light_background)
        return;
    spec->setup.surroundings = now;
    if (play->match.timeline.tick)
        spec->game->adapt(play->match.timeline.state, now);
    else /* it was started before the window's size was known */
        match_start(&play->match, spec, &(struct problem){0});
}

static void follow_link(struct play *play)
{
    const struct link_facts *link = &play->context->link;
    const bool at_rest = !is_running(play) || play->match.level_ticks < TICKS_PER_SECOND / 2 ||
                         play->context->moment.now - play->last_loss_at < SECONDS(1) / 2;
    play->match.round_trip = is_steering(play) ? link->round_trip : 0;
    zoom_limit_follow(&play->zoom_limit, link,
                      FIXED_RATIO(cabinet_field(play).height, FIELD_HEIGHT),
                      at_rest || play->launch.demo);
}

bool play_advance(struct play *play)
{
    if (play_game(play)->adapt)
        follow_surroundings(play);
    else if (play->has_match)
        follow_link(play);
    const bool news_have_gone = play->context->moment.now >= play->news_until;
    const bool has_changed = keep_in_step(play);
    play->news_until = play->party ? news_deadline(play) : NEVER;
    return reload_if_saved(play) || has_changed || news_have_gone;
}

void play_key(struct play *play, struct key key)
{
    if (!answers_knock(play, key))
        go_to(play, play->launch.any_key_leaves ? NULL : play->screen->key(play, key));
}

void play_interrupt(struct play *play, enum interruption cause)
{
    /* Nobody can lose a demo. One that was stopped is paused, so that it goes on in plain sight. */
    if (play->screen != &playing_screen ||
        (play->launch.demo && (cause != INTERRUPT_PROCESS || play->launch.touring)))
        return;
    pause_for(play, cause == INTERRUPT_LINK ? "The link went silent." : NULL);
    if (cause != INTERRUPT_ATTENTION)
        play->resumable_at =
            cause == INTERRUPT_LINK ? NEVER : play->context->moment.now + BACKLOG_AFTER_A_STOP;
}

void play_link_is_alive(struct play *play)
{
    if (play->resumable_at == NEVER)
        play->resumable_at = play->context->moment.now + BACKLOG_AFTER_SILENCE;
}

bool play_take_bell(struct play *play)
{
    const bool bell = play->bell;
    play->bell = false;
    return bell;
}

bool play_is_paused(const struct play *play)
{
    return play->screen == &pause_screen || play->screen == &help_screen;
}

struct screen_needs play_needs(const struct play *play)
{
    const struct game *game = play_game(play);
    const bool is_saver = play->screen == &saver_screen;
    const bool is_zoomed = play->has_match && cabinet_field(play).height > FIELD_HEIGHT;
    const int keyboards = is_steering(play) ? match_seats(&play->match, SEAT_KEYBOARD) : 1;
    return (struct screen_needs){
        .of_loop = {.ticks = is_running(play),
                    .frame_ticks = is_zoomed ? game->zoomed_frame_ticks : game->frame_ticks,
                    .wake_at = sooner(reload_deadline(play), remote_deadline(play)),
                    .fd = play->party ? party_fd(play->party) : -1,
                    .any_key_ends = is_saver && play->launch.any_key_leaves,
                    .pointer = is_steering(play) && game->pointer_meaning && keyboards == 1,
                    .night = is_saver && game->status(play->match.timeline.state).night,
                    .unattended = is_saver,
                    .calm = !is_steering(play)},
        .screen = play->screen,
        .keyboards = keyboards,
        .shows_notices = play->screen->shows_notices,
        .takes_repeats = play->screen->takes_repeats,
        .fits_any_window = is_saver,
    };
}

void play_draw(struct play *play, struct canvas *window)
{
    const struct context *context = play->context;
    if (is_steering(play) && play->countdown_ticks == 0) {
        draw_cabinet(play, window,
                     match_run_ahead(&play->match, context->controls, context->moment.now));
        match_take_back(&play->match);
    } else if (play->has_match && !play->screen->fills_window) {
        draw_cabinet(play, window, 0);
    }
    if (play->screen->draw)
        play->screen->draw(play, window);
    draw_mistake(play, window);
    const char *banner = party_banner(play);
    if (banner)
        marked_draw_centered(window, banner_row(play), INK_YELLOW | INK_FILL, banner);
}
