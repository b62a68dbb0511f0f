#include "ui/play.h"

static void set_up(struct play *play, bool resume)
{
    arena_clear(play->arena);
    play->setup = play->fresh;
    if (play->saved || play->ranked)
        store_prepare(play->store);
    play->state = resume ? save_load(&play->slot, play->arena, &play->setup) : NULL;
    if (!play->state)
        play->state = play->game->start(play->arena, &play->setup, &(struct problem){0});
    play->status = play->game->status(play->state);
    play->started = play->finished = false;
    play->level_ticks = 0;
    play->table = play->ranked ? scores_load(play->store, play->game) : (struct score_table){0};
    play->place = 0;
}

void play_begin(struct play *play)
{
    play->declined = false;
    set_up(play, play->saved);
}

static struct score score_so_far(const struct play *play)
{
    struct score score = {.points = play->status.score, .difficulty = play->setup.difficulty};
    struct tm today;
    score_set_name(&score, play->player->name);
    strftime(score.date, sizeof score.date, "%Y-%m-%d",
             localtime_r(&play->player->calendar, &today));
    return score;
}

void play_decline_save(struct play *play)
{
    play->declined = true;
    play->given_up = score_so_far(play);
    set_up(play, false);
}

static struct placed enter_score(struct play *play, const struct score *score)
{
    if (!play->ranked || score->points == 0)
        return (struct placed){0};
    return scores_add(play->store, play->game, score, &play->table);
}

void play_tick(struct play *play, const struct input inputs[PLAYERS_MAX])
{
    const int level = play->status.level;
    play->game->tick(play->state, inputs);
    play->status = play->game->status(play->state);
    if (!play->started && play->declined)
        enter_score(play, &play->given_up);
    const bool milestone =
        !play->started || play->status.level != level || play->status.events & EVENT_LOSS;
    play->started = true;
    play->level_ticks = play->status.level == level ? min_int(play->level_ticks + 1, INT16_MAX) : 0;
    if (milestone)
        play_save(play);
}

static bool is_under_way(const struct play *play)
{
    return play->started && !play->finished && play->status.phase == PHASE_PLAYING;
}

void play_save(struct play *play)
{
    if (play->saved && is_under_way(play))
        save_write(&play->slot, &play->setup, play->state, play->player->present);
}

void play_finish(struct play *play)
{
    play->finished = true;
    play->score = score_so_far(play);
    const struct placed placed = enter_score(play, &play->score);
    play->place = placed.place;
    if (play->saved && !placed.unwritten)
        save_discard(&play->slot);
}

void play_leave(struct play *play)
{
    if (!play->saved && is_under_way(play))
        play_finish(play);
    play_save(play);
    play->finished = true;
}
