/* From a choice of what to play to a match: its levels, its seats and its policy. */
#include "play_screens.h"

#include <langinfo.h>
#include <locale.h>
#include <string.h>
#include <strings.h>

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

static const struct option_value *game_options(const struct play *play)
{
    return play->context->options->game_options[game_index(play_game(play))];
}

static struct refusal load_levels(struct play *play)
{
    const struct launch *launch = &play->launch;
    const int naming = game_level_option(launch->game);
    if (naming < 0)
        return content_choose_set(play->arena, launch->game, launch->level_set, launch->level,
                                  &play->playlist);
    return content_choose_level(play->arena, launch->game, game_options(play)[naming],
                                play->context->store->notices, &play->playlist);
}

static struct spec spec_of(const struct play *play)
{
    const struct launch *launch = &play->launch;
    const enum seat own =
        launch->demo && game_keeps_score(launch->game) ? SEAT_AUTOPILOT : SEAT_KEYBOARD;
    const enum seat seats[][PLAYERS_MAX] = {[SEATING_ALONE] = {own, SEAT_EMPTY},
                                            [SEATING_SHARED_KEYBOARD] = {own, own},
                                            [SEATING_HOST] = {own, SEAT_REMOTE},
                                            [SEATING_GUEST] = {SEAT_REMOTE, own}};
    struct spec spec = {.game = launch->game,
                        .setup = {.seed = play->context->options->seed,
                                  .difficulty = launch->difficulty,
                                  .players = launch->seating == SEATING_ALONE ? 1 : PLAYERS_MAX,
                                  .sprites = play->context->sprites,
                                  .levels = &play->playlist.set,
                                  .level = play->playlist.first ? play->playlist.first : 1},
                        .seats = {seats[launch->seating][0], seats[launch->seating][1]}};
    for (int i = 0; i < GAME_OPTIONS_MAX; i++)
        spec.setup.options[i] = game_options(play)[i];
    if (play->duel) { /* sprites are collision shapes, so both sides must have the same */
        struct sprite_sheet *sprites = ARENA_NEW(play->arena, struct sprite_sheet, 1);
        *sprites = builtin_sprites(play->arena);
        spec.setup.sprites = sprites;
    }
    return spec;
}

static bool masks_were_changed(const struct sprite_sheet *sheet, const struct game *game)
{
    for (const struct sprite *sprite = sheet->sprites; sprite < sheet->sprites + sheet->count;
         sprite++)
        if (sprite->hits_differently &&
            strncasecmp(sprite->name, game->name, strlen(game->name)) == 0)
            return true;
    return false;
}

static struct policy policy_of(const struct play *play)
{
    const struct options *options = play->context->options;
    const struct launch *launch = &play->launch;
    const bool counts = game_keeps_score(launch->game) && !launch->demo && !play->duel &&
                        !options->seeded && !launch->level;
    const bool has_table = counts && launch->seating == SEATING_ALONE && !play->playlist.name;
    return (struct policy){
        .saved = counts && launch->game->save && options->venue.is_personal,
        .has_table = has_table,
        .ranked = has_table && !masks_were_changed(play->context->sprites, launch->game),
    };
}

static uint32_t next_seed(const struct play *play)
{
    const struct options *options = play->context->options;
    const bool repeats_the_game = options->seeded && !(play->launch.demo && play->keeper.started);
    return repeats_the_game ? options->seed : rng_next(play->context->seeds);
}

static struct duel *open_duel(struct play *play)
{
    const struct launch *launch = &play->launch;
    const micros now = play->context->moment.now;
    if (launch->seating == SEATING_HOST)
        return duel_host(play->arena, launch->game->name, next_seed(play), now);
    if (launch->seating == SEATING_GUEST)
        return duel_join(play->arena, launch->game->name, launch->host, now);
    return NULL;
}

struct refusal play_launch(struct play *play, const struct launch *launch)
{
    const struct context *context = play->context;
    struct arena *arena = play->arena;
    arena_clear(arena);
    *play = (struct play){.context = context,
                          .arena = arena,
                          .launch = *launch,
                          .zoom_limit = play->zoom_limit,
                          .twelve_hours = launch->game->adapt && locale_has_twelve_hours()};
    const struct refusal refusal = load_levels(play);
    if (refusal.why)
        return refusal;
    play->duel = open_duel(play);
    play->match.arena = arena_child(arena);
    const struct spec spec = spec_of(play);
    play->keeper = (struct keeper){
        .store = context->store,
        .player = context->player,
        .arena = arena_child(arena),
        .policy = policy_of(play),
        .slot = save_slot(arena, context->store, launch->game, &play->playlist, spec.setup.players),
        .fresh = spec};
    controls_suit(context->controls, launch->game);
    play->screen = play_again(play);
    if (play->duel)
        play->screen = &lobby_screen;
    return refusal;
}

const struct screen *play_instead(struct play *play, struct launch launch)
{
    play_launch(play, &launch);
    return play->screen;
}

const struct screen *play_again(struct play *play)
{
    struct game_setup *setup = &play->keeper.fresh.setup;
    setup->seed = play->duel ? duel_seed(play->duel) : next_seed(play);
    setup->surroundings = play_surroundings(play);
    for (int seat = 0; play->duel && seat < PLAYERS_MAX; seat++)
        setup->names[seat] =
            seat == duel_player(play->duel) ? play->context->login : duel_peer(play->duel);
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
    keeper_leave(&play->keeper, &play->match);
    duel_close(play->duel);
    play->duel = NULL;
    play->screen = NULL;
}

bool play_has_left(const struct play *play)
{
    return !play->screen;
}
