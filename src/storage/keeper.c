#include "storage/keeper.h"

#include <stdio.h>
#include <string.h>

static void start_fresh(struct keeper *keeper, struct match *match)
{
    match_start(match, &keeper->fresh, &(struct problem){0});
}

static void name_rivals(struct keeper *keeper)
{
    const struct score_table *table = &keeper->table;
    struct rival *rivals = ARENA_NEW(keeper->arena, struct rival, table->count);
    for (int i = 0; i < table->count; i++) {
        const char *name = arena_printf(keeper->arena, "%s", table->scores[i].name);
        rivals[i] =
            (struct rival){name, table->scores[i].points, strcmp(name, keeper->player->name) == 0};
    }
    keeper->fresh.setup.rivals = rivals;
    keeper->fresh.setup.rival_count = table->count;
}

static void set_up(struct keeper *keeper, struct match *match, bool resume)
{
    arena_clear(keeper->arena);
    if (keeper->policy.saved || keeper->policy.ranked)
        store_prepare(keeper->store);
    keeper->table = keeper->policy.ranked ? scores_load(keeper->store, keeper->fresh.game)
                                          : (struct score_table){0};
    name_rivals(keeper);
    if (!resume || !save_load(&keeper->slot, keeper->arena, match, &keeper->fresh))
        start_fresh(keeper, match);
    keeper->started = keeper->finished = false;
    keeper->place = 0;
}

void keeper_offer(struct keeper *keeper, struct match *match)
{
    keeper->declined = false;
    set_up(keeper, match, keeper->policy.saved);
}

static struct score score_so_far(const struct keeper *keeper, const struct match *match)
{
    struct score score = {.points = match->timeline.status.score,
                          .difficulty = match->spec.setup.difficulty};
    struct tm today;
    name_clean(score.name, keeper->player->name);
    strftime(score.date, sizeof score.date, "%Y-%m-%d",
             localtime_r(&keeper->player->calendar, &today));
    return score;
}

void keeper_decline(struct keeper *keeper, struct match *match)
{
    keeper->declined = true;
    keeper->given_up = score_so_far(keeper, match);
    set_up(keeper, match, false);
}

static struct placed enter_score(struct keeper *keeper, const struct score *score)
{
    if (!keeper->policy.ranked || score->points == 0)
        return (struct placed){0};
    return scores_add(keeper->store, keeper->fresh.game, score, &keeper->table);
}

bool keeper_start(struct keeper *keeper, struct match *match)
{
    const bool was_offered = match->spec.setup.resume;
    if (keeper->policy.saved && !keeper->declined)
        keeper_offer(keeper, match);
    if (was_offered != (match->spec.setup.resume != NULL))
        return false;
    if (keeper->declined)
        enter_score(keeper, &keeper->given_up);
    keeper->started = true;
    keeper_save(keeper, match);
    return true;
}

static bool is_under_way(const struct keeper *keeper, const struct match *match)
{
    return keeper->started && !keeper->finished && !match_has_ended(match);
}

void keeper_save(struct keeper *keeper, const struct match *match)
{
    if (keeper->policy.saved && is_under_way(keeper, match))
        save_write(&keeper->slot, &match->spec.setup, match->timeline.state,
                   keeper->player->present);
}

void keeper_finish(struct keeper *keeper, const struct match *match)
{
    keeper->finished = true;
    keeper->score = score_so_far(keeper, match);
    const struct placed placed = enter_score(keeper, &keeper->score);
    keeper->place = placed.place;
    if (keeper->policy.saved && !placed.unwritten)
        save_discard(&keeper->slot);
}

void keeper_sign(struct keeper *keeper, const char *name)
{
    keeper->place =
        scores_rename(keeper->store, keeper->fresh.game, &keeper->score, name, &keeper->table);
    snprintf(keeper->player->name, sizeof keeper->player->name, "%s", name);
}

void keeper_leave(struct keeper *keeper, const struct match *match)
{
    if (!keeper->policy.saved && is_under_way(keeper, match))
        keeper_finish(keeper, match);
    keeper_save(keeper, match);
    keeper->finished = true;
}
