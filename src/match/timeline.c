#include "match/timeline.h"

#include <string.h>

static char *checkpoint_before(const struct timeline *timeline, int64_t tick)
{
    return timeline->checkpoints[tick / REWIND_TICKS % CHECKPOINTS];
}

static struct input *inputs_of(struct timeline *timeline, int64_t tick)
{
    return timeline->history[tick % COUNT_OF(timeline->history)];
}

bool timeline_start(struct timeline *timeline, struct arena *arena, const struct game *game,
                    const struct game_setup *setup, struct problem *problem)
{
    *timeline = (struct timeline){.game = game, .memory = arena_child(arena)};
    timeline->state = game->start(timeline->memory, setup, problem);
    if (!timeline->state)
        return false;
    timeline->status = game->status(timeline->state);
    if (game->adapt)
        return true;
    const size_t size = arena_size(timeline->memory);
    for (int i = 0; i < CHECKPOINTS; i++)
        timeline->checkpoints[i] = arena_alloc(arena, size, 1);
    timeline->settled = arena_alloc(arena, size, 1);
    return true;
}

void timeline_settle(struct timeline *timeline, const struct record *record)
{
    timeline_rewind(timeline, record->tick);
    const int64_t tick = timeline->tick++;
    if (tick % REWIND_TICKS == 0 && checkpoint_before(timeline, tick)) {
        arena_save(timeline->memory, checkpoint_before(timeline, tick));
        if (tick - REWIND_TICKS > timeline->oldest_tick)
            timeline->oldest_tick = tick - REWIND_TICKS;
    }
    memcpy(inputs_of(timeline, tick), record->inputs, sizeof record->inputs);
    timeline->game->tick(timeline->state, record->inputs);
    timeline->status = timeline->game->status(timeline->state);
}

void timeline_rewind(struct timeline *timeline, int64_t tick)
{
    if (tick < timeline->oldest_tick)
        tick = timeline->oldest_tick;
    if (tick >= timeline->tick || !checkpoint_before(timeline, tick))
        return;
    arena_restore(timeline->memory, checkpoint_before(timeline, tick));
    for (timeline->tick = tick - tick % REWIND_TICKS; timeline->tick < tick; timeline->tick++)
        timeline->game->tick(timeline->state, inputs_of(timeline, timeline->tick));
    timeline->status = timeline->game->status(timeline->state);
}

static bool must_be_settled_first(const struct timeline *timeline)
{
    const struct game_status guessed = timeline->game->status(timeline->state);
    return guessed.events & EVENT_LOSS || guessed.level != timeline->status.level ||
           guessed.phase != timeline->status.phase;
}

int timeline_run_ahead(struct timeline *timeline, const struct record guesses[], int count)
{
    arena_save(timeline->memory, timeline->settled);
    int safe = 0;
    for (; safe < count; safe++) {
        timeline->game->tick(timeline->state, guesses[safe].inputs);
        if (must_be_settled_first(timeline))
            break;
    }
    if (safe < count) {
        timeline_take_back(timeline);
        for (int i = 0; i < safe; i++)
            timeline->game->tick(timeline->state, guesses[i].inputs);
    }
    return safe;
}

void timeline_take_back(struct timeline *timeline)
{
    arena_restore(timeline->memory, timeline->settled);
}
