/* A file of levels that is being played is read again when it is saved. */
#include "play_screens.h"

#define LOOK_EVERY MILLISECONDS(400)

/* Others would be left with the old levels. */
static bool may_reload(const struct play *play)
{
    return play->playlist.path && !play->context->options->kiosk && !is_follower(play) &&
           match_seat(&play->match, SEAT_REMOTE) < 0;
}

micros reload_deadline(const struct play *play)
{
    return may_reload(play) ? play->reload.looked_at + LOOK_EVERY : NEVER;
}

/* The level in play begins again. What follows is only a trial, and nothing of it is kept. */
static void play_new_version(struct play *play, struct playlist playlist)
{
    struct arena *old = play->levels_arena;
    const int level = play_status(play)->level;
    keeper_leave(&play->keeper, &play->match);
    play->playlist = playlist;
    if (game_has_level_sets(play_game(play)) && level)
        play->playlist.first = min_int(level, playlist.set.count);
    play->levels_arena = play->reload.arena;
    play->reload.arena = old;
    play->reload.is_trial = true;
    const struct screen *opening = set_up_run(play);
    go_to(play, opening == &ready_screen ? &reloaded_screen : opening);
    arena_clear(old);
}

bool reload_if_saved(struct play *play)
{
    if (play->context->moment.now < reload_deadline(play))
        return false;
    play->reload.looked_at = play->context->moment.now;
    const uint32_t stamp = file_stamp(play->playlist.path);
    if (!stamp || stamp == (play->reload.stamp ? play->reload.stamp : play->playlist.stamp))
        return false;
    play->reload.stamp = stamp;
    arena_clear(play->reload.arena);
    struct playlist playlist;
    play->reload.mistake = load_levels(play, play->reload.arena, &playlist).why;
    if (!play->reload.mistake && playlist.content_hash != play->playlist.content_hash)
        play_new_version(play, playlist);
    return true;
}

void draw_mistake(const struct play *play, struct canvas *window)
{
    if (!play->reload.mistake)
        return;
    const char *text = problem_without_folders(play->reload.mistake);
    const int rows = draw_wrapped(&(struct canvas){.width = window->width}, 0, INK_PLAIN, text);
    const int top = max_int(0, window->height - rows);
    canvas_fill(window, (struct rect){0, top, window->width, rows}, ' ', INK_RED | INK_FILL);
    draw_wrapped(window, top, INK_RED | INK_FILL, text);
}

static const struct screen *reloaded_key(struct play *play, struct key key)
{
    return is_confirm(key) ? start_game(play) : common_key(play, key);
}

/* There is no card, so that the author sees the whole level. */
static void draw_reloaded(const struct play *play, struct canvas *window)
{
    marked_draw_centered(window, banner_row(play), INK_GREEN | INK_FILL,
                         arena_printf(play->context->scratch,
                                      "   The file has been read again. " KEY("%s") " tries it.   ",
                                      first_key(play->context, ACTION_FIRE)));
}

const struct screen reloaded_screen = {.key = reloaded_key, .draw = draw_reloaded};
