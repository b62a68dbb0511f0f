#include "storage/awards.h"

#include "match/par.h"

void awards_begin(struct awards *awards, const struct game *game)
{
    const struct playlist *playlist = awards->playlist;
    progress_load(awards->progress);
    *awards = (struct awards){.progress = awards->progress, .playlist = playlist};
    if (playlist->day)
        awards->best_before = progress_find(awards->progress, daily_key(playlist->day)).score;
    else if (playlist->title && playlist->first <= 1)
        awards->best_before = progress_find(awards->progress, set_key(game, playlist->title)).score;
}

static void note_level(struct awards *awards, const struct game *game, int number,
                       struct achievement achievement)
{
    const struct level *level = &awards->playlist->set.levels[number - 1];
    const struct achievement_key key = level_key(game, level);
    const unsigned had = progress_find(awards->progress, key).medals;
    achievement.key = key.text;
    achievement.title = level->title;
    progress_note(awards->progress, achievement);
    if (!achievement.medals)
        return;
    awards->latest_medals = achievement.medals;
    awards->latest_new_medals = achievement.medals & ~had;
    awards->medals_won += medal_count(awards->latest_new_medals);
}

static struct achievement achievement_of(const struct match *match)
{
    const struct clearance *cleared = &match->cleared;
    if (!cleared->ticks)
        return (struct achievement){.medals = 1U << MEDAL_CLEARED};
    const bool is_under_par =
        cleared->ticks <= level_par(&match->spec, cleared->level) * TICKS_PER_SECOND;
    return (struct achievement){
        .medals = 1U << MEDAL_CLEARED | (unsigned)cleared->is_flawless << MEDAL_FLAWLESS |
                  (unsigned)is_under_par << MEDAL_UNDER_PAR,
        .score = cleared->score,
        .milliseconds = (int)sooner((int64_t)cleared->ticks * 1000 / TICKS_PER_SECOND, INT32_MAX)};
}

void awards_note_levels(struct awards *awards, const struct match *match)
{
    const struct playlist *playlist = awards->playlist;
    const struct game *game = match->spec.game;
    const struct game_status *status = &match->timeline.status;
    for (int level = max_int(1, playlist->first);
         level <= min_int(status->level, playlist->set.count); level++)
        note_level(awards, game, level, (struct achievement){0});
    /* Levels that come round again are harder than those on the map. */
    if (match->cleared.level > awards->latest.level &&
        match->cleared.level <= playlist->set.count) {
        awards->latest = match->cleared;
        note_level(awards, game, match->cleared.level, achievement_of(match));
    }
    if (playlist->title && playlist->first <= 1 && status->level && status->score)
        progress_note(awards->progress,
                      (struct achievement){.key = set_key(game, playlist->title).text,
                                           .title = playlist->title,
                                           .score = status->score});
    progress_save(awards->progress);
}

bool awards_note_daily(struct awards *awards, const struct match *match, int64_t game_id,
                       time_t now)
{
    const struct daily daily = daily_of(awards->playlist->day);
    const struct achievement_key key = daily_key(daily.day);
    if (!progress_find(awards->progress, key).key)
        progress_load(awards->progress);
    const struct achievement first = progress_find(awards->progress, key);
    if (first.key && first.game_id != game_id)
        return false;
    const struct game_status *status = &match->timeline.status;
    char title[KEY_BYTES];
    snprintf(title, sizeof title, "%s, %s", daily.game->title, daily_twist(&daily)->name);
    progress_note(awards->progress,
                  (struct achievement){
                      .key = key.text,
                      .title = title,
                      .score = status->score,
                      .levels_cleared =
                          clamp_int(status->level - (status->phase != PHASE_WON), 0, LEVELS_MAX),
                      .game_id = game_id,
                      .begun_at = first.key ? first.begun_at : later(1, now)});
    progress_save(awards->progress);
    return progress_find(awards->progress, key).game_id == game_id;
}
