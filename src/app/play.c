#include "app/play.h"

void play_begin(struct play *play, bool resume)
{
    const int seen_mark = play->slot.seen_mark;
    arena_clear(play->arena);
    play->setup = play->fresh;
    play->slot = save_slot(play->arena, play->store, play->game, play->set_id, play->setup.players,
                           play->mark);
    play->slot.seen_mark = seen_mark; /* starting afresh replaces the save that was on offer */
    if (play->saved || play->ranked)
        store_prepare(play->store);
    play->state = play->saved && resume ? save_load(&play->slot, play->arena, &play->setup) : NULL;
    if (!play->state)
        play->state = play->game->start(play->arena, &play->setup, &(struct problem){0});
    play->status = play->game->status(play->state);
    play->started = false;
    play->level_ticks = 0;
    play->table = play->ranked ? scores_load(play->store, play->game) : (struct score_table){0};
    play->place = 0;
}

void play_tick(struct play *play, const struct input inputs[PLAYERS_MAX])
{
    const int level = play->status.level;
    play->game->tick(play->state, inputs);
    play->status = play->game->status(play->state);
    const bool milestone =
        !play->started || play->status.level != level || play->status.events & EVENT_LOSS;
    play->started = true;
    play->level_ticks = play->status.level == level ? min_int(play->level_ticks + 1, INT16_MAX) : 0;
    if (milestone)
        play_save(play, false);
}

void play_save(struct play *play, bool present)
{
    if (play->saved && play->started && play->status.phase == PHASE_PLAYING)
        save_write(&play->slot, &play->setup, play->state, present);
}

void play_finish(struct play *play, struct score signature)
{
    play->score = signature;
    play->score.points = play->status.score;
    play->score.difficulty = play->setup.difficulty;
    if (play->ranked && play->score.points > 0)
        play->place = scores_add(play->store, play->game, &play->score, &play->table);
    if (play->saved)
        save_discard(&play->slot);
}
