#include "storage/keeper.h"

#include <string.h>

static const struct game *game_of(const struct keeper *keeper)
{
    return keeper->fresh.game;
}

static int day_played(const struct keeper *keeper)
{
    return keeper->awards.playlist ? keeper->awards.playlist->day : 0;
}

const struct ranking *keeper_ranking(const struct keeper *keeper)
{
    const bool is_at_kiosk = keeper->common && keeper->common->visitor;
    return is_at_kiosk || day_played(keeper) ? &keeper->among_all : &keeper->own;
}

static bool has_common_table(const struct keeper *keeper)
{
    const struct common_tables *common = keeper->common;
    return common && (common->visitor || common->folder) &&
           (keeper->policy.has_table || day_played(keeper));
}

static struct table_name common_table_name(const struct keeper *keeper)
{
    struct table_name name = daily_table(day_played(keeper));
    if (!day_played(keeper))
        snprintf(name.text, sizeof name.text, "%s", game_of(keeper)->name);
    return name;
}

static void read_common_table(struct keeper *keeper)
{
    if (has_common_table(keeper))
        keeper->among_all.table = common_load(keeper->common, common_table_name(keeper).text);
}

/* A score that waits for a visitor's name is shown in its place meanwhile. */
static void enter_in_common_table(struct keeper *keeper, struct score score)
{
    const struct common_tables *common = keeper->common;
    struct score_table *table = &keeper->among_all.table;
    if (!has_common_table(keeper))
        return;
    if (!common_enter(common, common_table_name(keeper).text, score) && common->folder)
        notices_add(keeper->store->notices, "Cannot write to the folder of shared scores.", NULL);
    read_common_table(keeper);
    score.id = common_row_id(common);
    *score.name = '\0';
    if (common->visitor && !*common->visitor->name)
        scores_insert(table, &score);
    const int place = scores_place(table, score.id);
    keeper->among_all.place = place && table->scores[place - 1].points == score.points ? place : 0;
}

static void name_rivals(struct keeper *keeper)
{
    const struct score_table *table = &keeper_ranking(keeper)->table;
    struct rival *rivals = ARENA_NEW(keeper->arena, struct rival, table->count);
    for (int i = 0; i < table->count; i++) {
        const char *name = arena_printf(keeper->arena, "%s", table->scores[i].name);
        rivals[i] =
            (struct rival){name, table->scores[i].points, strcmp(name, keeper->player->name) == 0};
    }
    keeper->fresh.setup.rivals = rivals;
    keeper->fresh.setup.rival_count = table->count;
}

/* Also enters the score that is owed, if it can. */
static void refresh_table(struct keeper *keeper)
{
    if (!keeper->policy.has_table)
        return;
    if (keeper->owed.id && scores_enter(keeper->store, game_of(keeper)->name, &keeper->owed))
        keeper->owed.id = 0;
    scores_collect(keeper->store, game_of(keeper)->name);
    keeper->own.table = scores_load(keeper->store, game_of(keeper)->name);
    if (keeper->owed.id)
        scores_insert(&keeper->own.table, &keeper->owed);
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
    if (!scores_place(&keeper->own.table, keeper->game.score.id))
        return true;
    save_retire(&keeper->slot, &keeper->game, false);
    return false;
}

/* Another process may have begun the day's game since this one was set up. */
static void note_daily(struct keeper *keeper, const struct match *match)
{
    keeper->is_practice =
        !awards_note_daily(&keeper->awards, match, keeper->game.score.id, keeper->player->calendar);
    keeper->best_before =
        progress_find(keeper->awards.progress, daily_key(day_played(keeper))).score;
}

static void note_progress(struct keeper *keeper, const struct match *match)
{
    if (day_played(keeper))
        note_daily(keeper, match);
    else if (keeper->policy.earns_medals)
        awards_note_levels(&keeper->awards, match);
}

/* A saved game opens the levels that it has reached, even if it is then given up. */
static void begin_awards(struct keeper *keeper, const struct match *match)
{
    if (!keeper->policy.earns_medals && !day_played(keeper))
        return;
    awards_begin(&keeper->awards, game_of(keeper));
    const struct achievement first =
        progress_find(keeper->awards.progress, daily_key(day_played(keeper)));
    keeper->is_practice = first.key && first.game_id != keeper->game.score.id;
    if (match->spec.setup.resume)
        note_progress(keeper, match);
}

static void note_what_to_beat(struct keeper *keeper)
{
    keeper->own.place = keeper->among_all.place = 0;
    keeper->best_before = keeper->policy.has_table ? keeper_ranking(keeper)->table.scores[0].points
                                                   : keeper->awards.best_before;
}

static void set_up(struct keeper *keeper, struct match *match, bool resume)
{
    arena_clear(keeper->arena);
    if (keeper->policy.saved || keeper->policy.has_table)
        store_prepare(keeper->store);
    refresh_table(keeper);
    /* A login's best may be from before there was a folder to share it in. */
    if (keeper->common && keeper->common->folder && keeper->own.table.count)
        enter_in_common_table(keeper, keeper->own.table.scores[0]);
    else
        read_common_table(keeper);
    name_rivals(keeper);
    if (!resume || !load_saved_game(keeper, match)) {
        begin_new_game(keeper);
        match_start(match, &keeper->fresh, &(struct problem){0});
    }
    begin_awards(keeper, match);
    keeper->started = keeper->finished = keeper->is_kept = false;
    note_what_to_beat(keeper);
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
    refresh_table(keeper);
    enter_in_common_table(keeper, game->score);
    return scores_place(&keeper->own.table, game->score.id);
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
    note_what_to_beat(keeper);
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
    if (!is_under_way(keeper, match))
        return;
    if (keeper->policy.saved)
        write_save(keeper, match);
    note_progress(keeper, match);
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

/* The day's score is the first attempt's as it stands, finished or not. */
static void enter_daily_score(struct keeper *keeper)
{
    if (day_played(keeper) && !keeper->is_practice && keeper->game.score.points)
        enter_in_common_table(keeper, keeper->game.score);
}

void keeper_finish(struct keeper *keeper, const struct match *match)
{
    keeper->finished = true;
    note_score(keeper, match);
    note_progress(keeper, match);
    enter_daily_score(keeper);
    if (!keeper->policy.saved ||
        save_retire(&keeper->slot, &keeper->game, keeper->player->present) != SAVE_OVERTAKEN)
        keeper->own.place = enter_score(keeper, &keeper->game);
}

void keeper_sign(struct keeper *keeper, const char *name)
{
    name_clean(keeper->player->name, name);
    name_clean(keeper->game.score.name, name);
    enter_daily_score(keeper);
    keeper->own.place = enter_score(keeper, &keeper->game);
}

void keeper_leave(struct keeper *keeper, const struct match *match)
{
    if (is_under_way(keeper, match)) {
        note_progress(keeper, match);
        const enum standing standing = keeper->policy.saved ? write_save(keeper, match) : SAVE_GONE;
        if (standing == SAVE_GONE || keeper->game.revision == 0)
            keeper_finish(keeper, match);
        else
            enter_daily_score(keeper);
    }
    if (keeper->owed.id)
        refresh_table(keeper);
    keeper->finished = true;
}
