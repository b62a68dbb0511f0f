/* From a choice of what to play to a match, and from one match to the next. */
#include "play_screens.h"

#include <langinfo.h>
#include <locale.h>
#include <string.h>

struct play *play_new(struct arena *arena, const struct context *context)
{
    struct play *play = ARENA_NEW(arena, struct play, 1);
    play->context = context;
    play->arena = arena_child(arena);
    return play;
}

static bool locale_has_twelve_hours(void)
{
    setlocale(LC_TIME, "");
    const char *format = nl_langinfo(T_FMT);
    return strstr(format, "%r") || strstr(format, "%I") || strstr(format, "%l");
}

struct surroundings play_surroundings(const struct play *play)
{
    const struct context *context = play->context;
    struct tm local = {0};
    if (play_game(play)->adapt)
        localtime_r(&context->moment.calendar, &local);
    return (struct surroundings){context->window.x, context->window.y,
                                 local.tm_hour * 60 + local.tm_min, play->twelve_hours,
                                 context->light_background};
}

struct refusal load_levels(const struct play *play, struct arena *arena, struct playlist *playlist)
{
    const struct launch *launch = &play->launch;
    const int naming = game_level_option(launch->game);
    if (launch->day) {
        *playlist = content_daily(arena, launch->day);
        return (struct refusal){0};
    }
    if (naming < 0)
        return content_choose_set(arena, launch->game, launch->level_set,
                                  play->has_match ? 0 : launch->level, playlist);
    return content_choose_level(arena, launch->game, game_options(play)[naming],
                                play->context->notices, playlist);
}

static uint32_t next_seed(const struct play *play)
{
    const struct options *options = play->context->options;
    if (play->launch.day)
        return daily_of(play->launch.day).seed;
    const bool repeats_the_game = options->seeded && !(play->launch.demo && play->keeper.started);
    return repeats_the_game ? options->seed : rng_next(play->context->seeds);
}

void reset_run(struct play *play)
{
    const struct context *context = play->context;
    arena_clear(play->run_arena);
    play->has_match = false;
    play->match.arena = arena_child(play->run_arena);
    play->keeper = (struct keeper){.store = context->store,
                                   .common = context->common,
                                   .player = context->player,
                                   .arena = arena_child(play->run_arena),
                                   .awards.progress = context->progress};
}

const struct screen *set_up_run(struct play *play)
{
    struct keeper *keeper = &play->keeper;
    reset_run(play);
    keeper->fresh = spec_of(play);
    keeper->slot = save_slot(play->run_arena, keeper->store, play_game(play), &play->playlist,
                             keeper->fresh.setup.players);
    keeper->policy = policy_of(play);
    keeper->awards.playlist = &play->playlist;
    play->has_match = true;
    return play_again(play);
}

static const struct screen *first_screen(struct play *play)
{
    const struct context *context = play->context;
    const struct launch *launch = &play->launch;
    if (is_follower(play)) {
        play->party = party_join(play->arena, context->lobby, &launch->host,
                                 launch->seating == SEATING_GUEST ? ROLE_GUEST : ROLE_WATCHER,
                                 context->moment.now);
        return &waiting_screen;
    }
    if (launch->seating == SEATING_HOST)
        play->party =
            party_host(play->arena, context->lobby, launch->game, true, context->moment.now);
    if (play->party && party_role(play->party) == ROLE_NONE)
        return &waiting_screen;
    const struct screen *opening = set_up_run(play);
    if (context->options->kiosk && may_open_to_watchers(play))
        open_to_watchers(play);
    return launch->opens_map ? open_map(play) : opening;
}

struct refusal play_launch(struct play *play, const struct launch *launch)
{
    const struct context *context = play->context;
    struct arena *arena = play->arena;
    arena_clear(arena);
    *play = (struct play){.context = context,
                          .arena = arena,
                          .levels_arena = arena_child(arena),
                          .run_arena = arena_child(arena),
                          .reload.arena = arena_child(arena),
                          .launch = *launch,
                          .zoom_limit = play->zoom_limit,
                          .news_until = NEVER,
                          .twelve_hours = launch->game->adapt && locale_has_twelve_hours()};
    const struct refusal refusal = is_follower(play)
                                       ? (struct refusal){0}
                                       : load_levels(play, play->levels_arena, &play->playlist);
    if (refusal.why)
        return refusal;
    play->sprites = content_sprites(arena, launch->game, context->notices);
    controls_suit(context->controls, launch->game);
    go_to(play, first_screen(play));
    return refusal;
}

bool has_save_from(const struct play *play, int level)
{
    struct playlist from_there = play->playlist;
    from_there.first = level;
    const struct save_slot slot =
        save_slot(play->context->scratch, play->context->store, play_game(play), &from_there, 1);
    return store_has(slot.store, slot.file);
}

/* A run from the first level is the usual one, unless that would cost the player a saved run. */
const struct screen *play_from(struct play *play, int level)
{
    const bool is_usual = level == 1 && !has_save_from(play, 0) && !has_save_from(play, 1);
    play->playlist.first = is_usual ? 0 : level;
    const struct screen *opening = set_up_run(play);
    if (play_status(play)->level)
        return opening;
    /* One of the game's options has asked for play without levels. */
    game_usual_options(play_game(play), play->keeper.fresh.setup.options);
    return play_again(play);
}

const struct screen *play_instead(struct play *play, struct launch launch)
{
    play_launch(play, &launch);
    return play->screen;
}

/* The other seat is the guest's, or else the autopilot's. */
static void seat_party(struct play *play)
{
    struct spec *spec = &play->keeper.fresh;
    const int own = party_seat(play->party);
    const bool is_seated = party_attendees(play->party).stances[1 - own] != STANCE_ABSENT;
    snprintf(play->partner, sizeof play->partner, "%s",
             party_has_guest(play->party) ? party_partner(play->party) : "Computer");
    spec->seats[own] = SEAT_KEYBOARD;
    spec->seats[1 - own] = is_seated ? SEAT_REMOTE : SEAT_AUTOPILOT;
    spec->setup.names[own] = play->context->lobby->self.name;
    spec->setup.names[1 - own] = play->partner;
}

const struct screen *play_again(struct play *play)
{
    if (is_follower(play))
        return &waiting_screen;
    struct game_setup *setup = &play->keeper.fresh.setup;
    setup->seed = next_seed(play);
    setup->surroundings = play_surroundings(play);
    if (play->launch.seating == SEATING_HOST)
        seat_party(play);
    if (game_level_option(play_game(play)) >= 0 && !play->playlist.first)
        setup->level = rng_between(play->context->seeds, 1, play->playlist.set.count);
    keeper_offer(&play->keeper, &play->match);
    play->since = play->context->moment.now;
    play->countdown_ticks = 0;
    if (game_keeps_score(play_game(play)) && !play->launch.demo)
        return &ready_screen;
    keeper_start(&play->keeper, &play->match);
    return game_keeps_score(play_game(play)) ? &playing_screen : &saver_screen;
}

void play_leave(struct play *play)
{
    if (play->has_match)
        keeper_leave(&play->keeper, &play->match);
    party_leave(play->party);
    play->party = NULL;
    play->screen = NULL;
}

bool play_has_left(const struct play *play)
{
    return !play->screen;
}
