#include "storage/keeper.h"

#include <string.h>

static const struct game *game_of(const struct keeper *keeper)
{
    return keeper->fresh.game;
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

static void read_table(struct keeper *keeper)
{
    if (!keeper->policy.has_table)
        return;
    if (keeper->owed.id && scores_enter(keeper->store, game_of(keeper), &keeper->owed))
        keeper->owed.id = 0;
    scores_collect(keeper->store, game_of(keeper));
    keeper->table = scores_load(keeper->store, game_of(keeper));
    if (keeper->owed.id)
        scores_insert(&keeper->table, &keeper->owed);
}

static void begin_new_game(struct keeper *keeper)
{
    keeper->game = (struct save_header){.score.id = store_new_id(keeper->store),
                                        .ranked = keeper->policy.ranked};
}

/* A save whose game is in the table was left behind by a failure as that game ended. */
static bool load_saved_game(struct keeper *keeper, struct match *match)
{
    if (!save_load(&keeper->slot, keeper->arena, match, &keeper->fresh, &keeper->game))
        return false;
    keeper->game.ranked &= keeper->policy.has_table;
    if (!scores_place(&keeper->table, keeper->game.score.id))
        return true;
    save_retire(&keeper->slot, &keeper->game, false);
    return false;
}

static void set_up(struct keeper *keeper, struct match *match, bool resume)
{
    arena_clear(keeper->arena);
    if (keeper->policy.saved || keeper->policy.has_table)
        store_prepare(keeper->store);
    read_table(keeper);
    name_rivals(keeper);
    if (!resume || !load_saved_game(keeper, match)) {
        begin_new_game(keeper);
        match_start(match, &keeper->fresh, &(struct problem){0});
    }
    keeper->started = keeper->finished = keeper->is_kept = false;
    keeper->place = 0;
}

void keeper_offer(struct keeper *keeper, struct match *match)
{
    keeper->declined_id = 0;
    set_up(keeper, match, keeper->policy.saved);
}

void keeper_decline(struct keeper *keeper, struct match *match)
{
    keeper->declined_id = keeper->game.score.id;
    set_up(keeper, match, false);
}

static void sign_and_date(const struct keeper *keeper, struct score *score)
{
    struct tm today;
    name_clean(score->name, keeper->player->name);
    strftime(score->date, sizeof score->date, "%Y-%m-%d",
             localtime_r(&keeper->player->calendar, &today));
}

/* Returns its place, or 0. */
static int enter_score(struct keeper *keeper, const struct save_header *game)
{
    if (!game->ranked || game->score.points == 0)
        return 0;
    keeper->owed = game->score;
    read_table(keeper);
    return scores_place(&keeper->table, game->score.id);
}

/* Ends the game that is in the slot, however far it has been played by now. */
static void give_up(struct keeper *keeper, struct save_header saved)
{
    saved.ranked &= keeper->policy.has_table;
    if (!*saved.score.date) /* format 1 had neither */
        sign_and_date(keeper, &saved.score);
    if (save_retire(&keeper->slot, &saved, false) == SAVE_OURS)
        enter_score(keeper, &saved);
}

/* Returns whether the slot still has what the player was shown. */
static bool take_slot(struct keeper *keeper, struct match *match)
{
    struct save_header saved;
    const int64_t shown_id = match->spec.setup.resume ? keeper->game.score.id : 0;
    const bool is_taken = save_peek(&keeper->slot, &saved);
    if (is_taken && saved.score.id == keeper->declined_id) {
        give_up(keeper, saved);
    } else if (is_taken || shown_id) {
        keeper_offer(keeper, match);
        if (shown_id != (match->spec.setup.resume ? keeper->game.score.id : 0))
            return false;
    }
    /* What was played fairly is ranked as it stands, and the rest is another game. */
    if (keeper->game.ranked && !keeper->policy.ranked) {
        give_up(keeper, keeper->game);
        begin_new_game(keeper);
    }
    save_prune(&keeper->slot);
    return true;
}

bool keeper_start(struct keeper *keeper, struct match *match)
{
    if (keeper->policy.saved && !take_slot(keeper, match))
        return false;
    keeper->started = true;
    keeper_save(keeper, match);
    return true;
}

static bool is_under_way(const struct keeper *keeper, const struct match *match)
{
    return keeper->started && !keeper->finished && !match_has_ended(match);
}

static void note_score(struct keeper *keeper, const struct match *match)
{
    keeper->game.score.points = match->timeline.status.score;
    keeper->game.score.difficulty = match->spec.setup.difficulty;
    sign_and_date(keeper, &keeper->game.score);
}

static enum standing write_save(struct keeper *keeper, const struct match *match)
{
    note_score(keeper, match);
    const enum standing standing =
        save_write(&keeper->slot, &keeper->game, match, keeper->player->present);
    keeper->is_kept = standing == SAVE_OURS;
    if (standing == SAVE_OVERTAKEN || standing == SAVE_GONE)
        notices_add(keeper->store->notices,
                    "This game is not saved: another tty-arcade has played on from it.", NULL);
    return standing;
}

void keeper_save(struct keeper *keeper, const struct match *match)
{
    if (keeper->policy.saved && is_under_way(keeper, match))
        write_save(keeper, match);
}

bool keeper_may_go_on(struct keeper *keeper)
{
    const enum standing standing =
        keeper->is_kept ? save_standing(&keeper->slot, &keeper->game, false) : SAVE_OURS;
    if (standing != SAVE_OVERTAKEN && standing != SAVE_GONE)
        return true;
    notices_add(keeper->store->notices, "That game has been played on in another tty-arcade.",
                NULL);
    return false;
}

void keeper_finish(struct keeper *keeper, const struct match *match)
{
    keeper->finished = true;
    note_score(keeper, match);
    if (!keeper->policy.saved ||
        save_retire(&keeper->slot, &keeper->game, keeper->player->present) != SAVE_OVERTAKEN)
        keeper->place = enter_score(keeper, &keeper->game);
}

void keeper_sign(struct keeper *keeper, const char *name)
{
    name_clean(keeper->player->name, name);
    name_clean(keeper->game.score.name, name);
    keeper->place = enter_score(keeper, &keeper->game);
}

void keeper_leave(struct keeper *keeper, const struct match *match)
{
    if (is_under_way(keeper, match)) {
        const enum standing standing = keeper->policy.saved ? write_save(keeper, match) : SAVE_GONE;
        if (standing == SAVE_GONE || keeper->game.revision == 0)
            keeper_finish(keeper, match);
    }
    if (keeper->owed.id)
        read_table(keeper);
    keeper->finished = true;
}
