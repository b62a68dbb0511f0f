#include "arcade.h"

#include "games/table.h"

#define SHORTEST_BELL_GAP MILLISECONDS(200)

struct surroundings surroundings_of(const struct app *app)
{
    struct tm local = {0};
    if (app->options.weather.clock)
        localtime_r(&app->moment.calendar, &local);
    return (struct surroundings){app->size.x, app->size.y, local.tm_hour * 60 + local.tm_min};
}

static const char *hints_for(const struct app *app)
{
    if (app->play.demo && app->touring && app->has_menu)
        return " Press any key ";
    const char *first = app->play.demo ? first_key(app, ACTION_FIRE) : first_key(app, ACTION_PAUSE);
    return arena_printf(app->course_arena,
                        " " KEY("%s") " %s   " KEY("%s") " help   " KEY("%s") " leave ", first,
                        app->play.demo ? "play" : "pause", first_key(app, ACTION_HELP),
                        first_key(app, ACTION_QUIT));
}

/* Describes a sitting at the game, on the course that has been loaded. */
static void seat(struct app *app, const struct game *game, bool demo, int players)
{
    const struct options *options = &app->options;
    const bool counts = !demo && !options->seeded && !options->level && !app->duel &&
                        !(game->traits & TRAIT_SCREENSAVER);
    app->play = (struct play){
        .game = game,
        .fresh = {.seed = options->seed,
                  .difficulty = options->difficulty,
                  .players = players,
                  .sprites = &app->sprites,
                  .levels = &app->course.set,
                  .level = app->course.first ? app->course.first : 1,
                  .weather = options->weather},
        .arena = app->play.arena,
        .store = &app->store,
        .player = &app->player,
        .slot = save_slot(app->course_arena, &app->store, game, app->course.id, players,
                          app->player.mark),
        .demo = demo,
        .saved = counts && game->save && !options->kiosk,
        .ranked = counts && players == 1 && !*app->course.id,
    };
    app->play.fresh.weather.adjustable = app->has_menu;
    app->controls.stepped = game->traits & TRAIT_STEPPED;
    app->hints = hints_for(app);
}

const struct screen *launch(struct app *app, const struct game *game, bool demo)
{
    seat(app, game, demo, game->traits & TRAIT_TWO_PLAYERS ? app->options.players : 1);
    return launch_again(app);
}

const struct screen *launch_again(struct app *app)
{
    struct play *play = &app->play;
    if (app->duel) {
        const int own = duel_player(app->duel);
        play->fresh.seed = duel_seed(app->duel);
        play->fresh.names[own] = app->login;
        play->fresh.names[1 - own] = duel_peer(app->duel);
    } else if (!app->options.seeded || (play->demo && play->started)) {
        play->fresh.seed = rng_next(&app->seeds);
    }
    const bool is_saver = play->game->traits & TRAIT_SCREENSAVER;
    if (is_saver && !app->course.first)
        play->fresh.level = rng_between(&app->seeds, 1, app->course.set.count);
    play->fresh.surroundings = surroundings_of(app);
    play_begin(play);
    app->screen_since = app->moment.now;
    return is_saver ? &saver_screen : play->demo ? &play_screen : &ready_screen;
}

const struct screen *launch_duel(struct app *app, const struct game *game, const char *host)
{
    const uint32_t seed = app->options.seeded ? app->options.seed : rng_next(&app->seeds);
    app->duel = host ? duel_join(app->course_arena, game->name, host, app->moment.now)
                     : duel_host(app->course_arena, game->name, seed, app->moment.now);
    seat(app, game, false, PLAYERS_MAX);
    /* Sprites are collision shapes, so both sides must have the same. */
    struct sprite_sheet *sprites = ARENA_NEW(app->course_arena, struct sprite_sheet, 1);
    *sprites = builtin_sprites(app->course_arena);
    app->play.fresh.sprites = sprites;
    launch_again(app);
    return &duel_screen;
}

const struct screen *launch_next_demo(struct app *app)
{
    int next = 0;
    for (int i = 0; app->touring && i < game_count; i++)
        if (games[i] == app->play.game)
            next = (i + 1) % game_count;
    while (games[next]->traits & TRAIT_SCREENSAVER)
        next = (next + 1) % game_count;
    app->touring = true;
    arena_clear(app->course_arena);
    content_load(app->course_arena, games[next], NULL, &app->notices, &app->course);
    return launch(app, games[next], true);
}

const struct screen *leave_game(struct app *app)
{
    play_leave(&app->play);
    duel_close(app->duel);
    app->duel = NULL;
    app->touring = false;
    return app->has_menu ? open_menu(app) : &exit_screen;
}

const struct screen *quit_game(struct app *app)
{
    /* With no save to come back to, a kiosk's visitor gets to sign the score. */
    const bool signs = app->options.kiosk && app->play.ranked && app->play.status.score > 0;
    return signs ? end_game(app) : leave_game(app);
}

void tick_game(struct app *app, const struct input inputs[PLAYERS_MAX])
{
    play_tick(&app->play, inputs);
    if (app->options.sound && app->play.status.events &&
        app->moment.now - app->last_bell_at >= SHORTEST_BELL_GAP) {
        app->bell = true;
        app->last_bell_at = app->moment.now;
    }
}
