/* How a run went. */
#include "play_screens.h"

#include "core/letters.h"

static void add_headline(struct panel *panel, const char *headline)
{
    enum { WIDEST = 72 };
    const struct point dot = {letters_width(headline, (struct point){2, 1}) <= WIDEST ? 2 : 1, 1};
    panel_picture(panel, letters_shape(panel->arena, headline, dot, panel->color | INK_SOLID));
    panel_gap(panel);
}

static void add_score(const struct play *play, struct panel *panel)
{
    const int score = play_status(play)->score;
    const int best = play->keeper.best_before;
    const bool counts =
        keeper_ranking(&play->keeper)->place ||
        (play->playlist.title && play->playlist.first <= 1 && play->keeper.policy.earns_medals);
    const bool is_own_daily = play->playlist.day && !is_follower(play);
    if (is_own_daily && play->keeper.is_practice)
        panel_add(panel, INK_PLAIN, "%d points in practice. Today's score stands at %d.", score,
                  best);
    else if (is_own_daily)
        panel_add(panel, INK_YELLOW | INK_BOLD, "%d points today, and a streak of %d", score,
                  progress_streak(play->context->progress, play->playlist.day));
    else if (counts && score > best && best)
        panel_add(panel, INK_YELLOW | INK_BOLD, "A new record: %d points, up from %d!", score,
                  best);
    else if (counts && score > best)
        panel_add(panel, INK_YELLOW | INK_BOLD, "%d points: the record to beat", score);
    else if (best > 0 && best >= score)
        panel_add(panel, INK_PLAIN, "%d points, %d%% of the best", score,
                  (int)(100LL * score / best));
    else
        panel_add(panel, INK_PLAIN, "%d points", score);
}

static void add_next_place(const struct play *play, struct panel *panel)
{
    const struct ranking *ranking = keeper_ranking(&play->keeper);
    const struct score_table *table = &ranking->table;
    const int place = ranking->place;
    if (ranking != &play->keeper.among_all && play->keeper.among_all.place)
        panel_add(panel, INK_YELLOW, "Number %d on this machine", play->keeper.among_all.place);
    const int next = place ? place - 1 : table->count == SCORES_KEPT ? SCORES_KEPT : 0;
    const int lacking = next ? table->scores[next - 1].points + 1 - play_status(play)->score : 0;
    if (lacking > 0 && play->keeper.game.ranked)
        panel_add(panel, INK_PLAIN, KEY("%d") " more would have taken place %d", lacking, next);
}

static void add_feats(const struct play *play, struct panel *panel)
{
    const struct statistic *statistics = play_status(play)->statistics;
    const int medals = play->keeper.awards.medals_won;
    struct writer line = {.arena = panel->arena};
    for (int i = 0; i < STATISTICS_MAX && statistics[i].label; i++)
        writer_printf(&line, "%s%s " KEY("%d%s"), i ? "   " : "", statistics[i].label,
                      statistics[i].value, statistics[i].unit);
    if (line.size)
        panel_add(panel, INK_PLAIN, "%s", line.text);
    if (medals)
        panel_add(panel, medal_ink(MEDAL_UNDER_PAR), "* %d new medal%s *", medals,
                  medals > 1 ? "s" : "");
}

/* As many rows round the player's as the smallest window has room for. */
static void add_table(const struct play *play, struct panel *panel)
{
    enum { MOST_ROWS = 5, LINES_KEPT_FREE = 2 + 2 + 2 }; /* the edges, two gaps and the keys */
    const struct ranking *ranking = keeper_ranking(&play->keeper);
    const int rows = min_int(MOST_ROWS, WINDOW_HEIGHT_MIN - LINES_KEPT_FREE - panel->count);
    const int middle = ranking->place ? ranking->place - 1 : ranking->table.count;
    if (!ranking->table.count)
        return;
    panel_gap(panel);
    add_scores(panel, &ranking->table,
               clamp_int(middle - rows / 2, 0, max_int(0, ranking->table.count - rows)), rows,
               ranking->place);
}

struct panel result_panel(const struct play *play)
{
    const struct game_status *status = play_status(play);
    const bool is_versus = status_is_versus(status, play->match.spec.setup.players);
    struct panel panel = game_panel(play, is_versus                            ? "MATCH OVER"
                                          : status->phase == PHASE_WON         ? "YOU WIN"
                                          : match_is_out_of_time(&play->match) ? "TIME"
                                                                               : "GAME OVER");
    panel_gap(&panel);
    if (!is_versus)
        add_headline(&panel, status->phase == PHASE_WON
                                 ? "Victory!"
                                 : arena_printf(panel.arena, "%d", status->score));
    if (status->outcome)
        panel_add(&panel, INK_BOLD, "%s", status->outcome);
    if (!is_versus)
        add_score(play, &panel);
    add_next_place(play, &panel);
    add_feats(play, &panel);
    add_table(play, &panel);
    panel_gap(&panel);
    return panel;
}
