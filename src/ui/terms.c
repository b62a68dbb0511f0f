/* The terms of a match, as they follow from a launch: its spec, and its policy. */
#include "play_screens.h"

#include <string.h>
#include <strings.h>

bool masks_were_changed(const struct sprite_sheet *sheet, const struct game *game)
{
    for (const struct sprite *sprite = sheet->sprites; sprite < sheet->sprites + sheet->count;
         sprite++)
        if (sprite->hits_differently &&
            strncasecmp(sprite->name, game->name, strlen(game->name)) == 0)
            return true;
    return false;
}

const struct sprite_sheet *fair_sprites(const struct play *play)
{
    if (!masks_were_changed(&play->sprites, play_game(play)))
        return &play->sprites;
    struct sprite_sheet *sprites = ARENA_NEW(play->run_arena, struct sprite_sheet, 1);
    *sprites = builtin_sprites(play->run_arena, play_game(play));
    return sprites;
}

struct spec spec_of(const struct play *play)
{
    const struct launch *launch = &play->launch;
    const enum seat own =
        launch->demo && game_keeps_score(launch->game) ? SEAT_AUTOPILOT : SEAT_KEYBOARD;
    const enum seat others[] = {[SEATING_ALONE] = SEAT_EMPTY,
                                [SEATING_SHARED_KEYBOARD] = own,
                                [SEATING_HOST] = SEAT_AUTOPILOT};
    struct spec spec = {.game = launch->game,
                        .setup = {.difficulty = launch->difficulty,
                                  .players = launch->seating == SEATING_ALONE ? 1 : PLAYERS_MAX,
                                  .sprites = &play->sprites,
                                  .levels = &play->playlist.set,
                                  .level = play->playlist.first ? play->playlist.first : 1},
                        .origin = playlist_origin(&play->playlist),
                        .seats = {own, others[launch->seating]}};
    for (int i = 0; i < GAME_OPTIONS_MAX; i++)
        spec.setup.options[i] = game_options(play)[i];
    if (launch->day) {
        game_usual_options(launch->game, spec.setup.options);
        spec.setup.twist = daily_of(launch->day).twist;
        spec.tick_limit = DAILY_TICKS;
    }
    /* Sprites are collision shapes, so those who play the same game must have the same. */
    if (launch->seating == SEATING_HOST || launch->day)
        spec.setup.sprites = fair_sprites(play);
    return spec;
}

/* A kiosk keeps no saves for a guest. Anyone else has those of the usual runs, and only so many on
 * other levels. */
static bool has_room_to_save(const struct play *play)
{
    const struct context *context = play->context;
    const struct save_slot *slot = &play->keeper.slot;
    if (!context->options->kiosk || store_has(slot->store, slot->file))
        return true;
    if ((!play->playlist.name && !play->playlist.first) ||
        store_list(slot->store, context->scratch, "*.save").count < VISITOR_SAVES_MAX)
        return slot->store->folder;
    notices_add(context->notices, "This game is not saved: finish some of your others first.",
                NULL);
    return false;
}

struct policy policy_of(const struct play *play)
{
    const struct options *options = play->context->options;
    const struct launch *launch = &play->launch;
    const bool counts = game_keeps_score(launch->game) && !launch->demo && !play->reload.is_trial &&
                        launch->seating < SEATING_HOST && (!options->seeded || launch->day);
    const bool is_usual = counts && launch->seating == SEATING_ALONE && !launch->day;
    const bool is_fair = !masks_were_changed(&play->sprites, launch->game);
    const bool has_table = is_usual && !play->playlist.name && play->playlist.first <= 1;
    return (struct policy){.saved = counts && launch->game->save && has_room_to_save(play),
                           .has_table = has_table,
                           .ranked = has_table && is_fair,
                           .earns_medals = is_usual && is_fair};
}
