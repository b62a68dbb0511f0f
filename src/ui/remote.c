/* Keeps a match in step with its party: serves it to the others, or follows the host's. */
#include "play_screens.h"

#include "match/snapshot.h"

#include <string.h>

#define TAKING_OVER_TAKES SECONDS(2)

static enum stance stance_on(const struct screen *screen)
{
    if (screen->runs)
        return STANCE_PLAYING;
    if (screen == &pause_screen || screen == &help_screen)
        return STANCE_PAUSED;
    return screen == &result_screen || screen == &name_screen ? STANCE_REVIEWING : STANCE_UNREADY;
}

void tell_stance(struct play *play)
{
    if (!play->party)
        return;
    const enum stance stance = stance_on(play->screen);
    party_set_stance(play->party,
                     stance == STANCE_PAUSED && !play->keeper.started ? STANCE_UNREADY : stance);
}

static void seat_partner(struct play *play)
{
    const int other = 1 - party_seat(play->party);
    const bool is_absent = party_attendees(play->party).stances[other] == STANCE_ABSENT;
    if (play->launch.seating == SEATING_HOST)
        play->match.spec.seats[other] = is_absent ? SEAT_AUTOPILOT : SEAT_REMOTE;
}

static bool attendees_have_changed(const struct play *play, struct attendees before)
{
    const struct attendees now = party_attendees(play->party);
    return memcmp(&now, &before, sizeof now) != 0;
}

static bool serve(struct play *play)
{
    const bool was_knocking = party_knock(play->party);
    const bool had_guest = party_has_guest(play->party);
    const struct attendees before = party_attendees(play->party);
    party_serve(play->party, &play->match, play->context->moment.now);
    if (party_role(play->party) == ROLE_NONE) {
        go_to(play, &waiting_screen);
        return true;
    }
    seat_partner(play);
    const bool knocks = party_knock(play->party);
    const bool has_guest = party_has_guest(play->party);
    play->bell |= knocks && !was_knocking;
    if (had_guest && !has_guest) /* what two have played cannot be taken back */
        play->resumed_tick = play->match.timeline.tick;
    if (has_guest && !had_guest && play->screen == &ready_screen) /* so that it has their name */
        play_again(play);
    return knocks != was_knocking || has_guest != had_guest || attendees_have_changed(play, before);
}

/* Returns NULL, or why the host's game cannot be followed. */
static const char *start_from_snapshot(struct play *play, const struct source *snapshot)
{
    const char *host = party_partner(play->party);
    const char *nonsense =
        arena_printf(play->context->scratch, "%s sent something that makes no sense.", host);
    struct spec spec;
    struct problem problem = {0};
    const bool had_started = play->keeper.started;
    reset_run(play);
    struct arena *arena = play->run_arena;
    const bool is_guest = party_role(play->party) == ROLE_GUEST;
    if (!snapshot_read(arena, snapshot, &spec, &problem) || spec.game != play_game(play) ||
        (is_guest && spec.setup.players != PLAYERS_MAX))
        return nonsense;
    if (!content_find(arena, spec.game, spec.origin, &play->playlist))
        return arena_printf(play->context->scratch, "%s plays levels that you do not have.", host);
    spec.setup.levels = &play->playlist.set;
    spec.setup.sprites = fair_sprites(play);
    for (int seat = 0; seat < spec.setup.players; seat++)
        spec.seats[seat] =
            is_guest && seat == party_seat(play->party) ? SEAT_KEYBOARD : SEAT_REMOTE;
    if (!spec_level_fits(&spec) || !match_start(&play->match, &spec, &problem))
        return nonsense;
    play->keeper.fresh = spec;
    play->keeper.started = had_started && spec.setup.resume;
    play->has_match = true;
    return NULL;
}

/* A snapshot in mid-game leaves a guest where they were, as the host has only gone back a little.
 */
static const struct screen *screen_after_snapshot(const struct play *play)
{
    if (party_role(play->party) == ROLE_WATCHER)
        return &watching_screen;
    return play->keeper.started ? play->screen : &ready_screen;
}

static void apply(struct play *play, const struct update *update)
{
    const char *why_not = NULL;
    if (update->kind == UPDATE_SNAPSHOT) {
        why_not = start_from_snapshot(play, &update->snapshot);
        go_to(play, why_not ? &waiting_screen : screen_after_snapshot(play));
    } else if (update->kind == UPDATE_TICK && !match_has_ended(&play->match)) {
        settle(play,
               &(struct record){play->match.timeline.tick, {update->inputs[0], update->inputs[1]}});
    } else if (update->kind == UPDATE_TICK || update->checksum != match_checksum(&play->match)) {
        why_not = arena_printf(play->context->scratch,
                               "Your game and %s's have come to differ, so it cannot go on.",
                               party_partner(play->party));
    }
    if (why_not)
        party_give_up(play->party, why_not);
}

/* The matches after this one begin as the old host's did. */
static void take_over(struct play *play)
{
    struct spec *fresh = &play->keeper.fresh;
    play->launch.seating = SEATING_HOST;
    fresh->setup.resume = NULL;
    fresh->setup.level = clamp_int(fresh->origin.first_level, 1, play->playlist.set.count);
    fresh->ticks_before = 0;
    seat_partner(play);
    go_to(play, play->screen == &waiting_screen ? play_again(play) : play->screen);
}

/* A guest who is playing draws in its own time. */
static bool follow(struct play *play)
{
    const bool was_running = is_running(play);
    const struct attendees before = party_attendees(play->party);
    bool has_news = false;
    for (struct update update;
         (update = party_follow(play->party, play->context->moment.now)).kind != UPDATE_NONE;) {
        apply(play, &update);
        has_news = true;
    }
    const enum role role = party_role(play->party);
    if (role == ROLE_HOST)
        take_over(play);
    else if (role == ROLE_NONE && play->screen != &result_screen)
        go_to(play, &waiting_screen);
    const enum stance guest = before.stances[1 - party_seat(play->party)];
    if (role == ROLE_NONE && play->launch.seating == SEATING_WATCHER && play->has_match &&
        guest != STANCE_ABSENT)
        play->new_host_due_by = play->context->moment.now + TAKING_OVER_TAKES;
    has_news |= role == ROLE_HOST || role == ROLE_NONE || attendees_have_changed(play, before);
    return has_news && (!was_running || !is_running(play));
}

/* A watcher goes with the game, when its guest becomes its host. */
static void look_for_new_host(struct play *play)
{
    const struct context *context = play->context;
    const char *name = play->match.spec.setup.names[1 - party_seat(play->party)];
    const struct crowd crowd = lobby_look(context->lobby, name ? name : "", context->moment.now);
    if (crowd.listed->game != play_game(play) || !crowd.listed->has_seat)
        return;
    play->party =
        party_join(play->arena, context->lobby, crowd.listed, ROLE_WATCHER, context->moment.now);
    play->new_host_due_by = 0;
}

micros remote_deadline(const struct play *play)
{
    const micros now = play->context->moment.now;
    if (now < play->new_host_due_by)
        return now + PARTY_POLL;
    return play->party ? sooner(party_deadline(play->party), play->news_until) : NEVER;
}

bool keep_in_step(struct play *play)
{
    if (play->context->moment.now < play->new_host_due_by)
        look_for_new_host(play);
    if (!play->party || party_role(play->party) == ROLE_NONE)
        return false;
    return party_role(play->party) == ROLE_HOST ? serve(play) : follow(play);
}

bool may_open_to_watchers(const struct play *play)
{
    return !play->party && play_game(play)->save && !play->launch.demo &&
           !masks_were_changed(play->match.spec.setup.sprites, play_game(play));
}

void open_to_watchers(struct play *play)
{
    play->party = party_host(play->arena, play->context->lobby, play_game(play), false,
                             play->context->moment.now);
    if (party_role(play->party) != ROLE_NONE)
        return;
    notices_add(play->context->notices, party_news(play->party, &(micros){0}), NULL);
    play->party = NULL;
}
