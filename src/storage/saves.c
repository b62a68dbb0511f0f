#include "storage/saves.h"

#include "core/archive.h"

#include <inttypes.h>
#include <string.h>

enum { FORMAT_1_HEADER_ENTRIES = 7 };

struct save {
    struct save_header header;
    int level, players;
    struct spec times; /* has nothing else */
    const char *source;
    struct resume resume;
};

struct save_slot save_slot(struct arena *arena, struct store *store, const struct game *game,
                           const struct playlist *playlist, int players)
{
    if (playlist && playlist->day)
        return (struct save_slot){
            store, game, arena_printf(arena, "daily-%s.save", daily_of(playlist->day).date),
            "daily-*.save", ""};
    const char *from =
        playlist && playlist->first ? arena_printf(arena, "-from-%d", playlist->first) : "";
    const char *ending = arena_printf(arena, "%s%s.save", from, players > 1 ? "-two-players" : "");
    if (!playlist || !playlist->name)
        return (struct save_slot){store, game, arena_printf(arena, "%s%s", game->name, ending),
                                  NULL, ""};
    return (struct save_slot){
        store, game,
        arena_printf(arena, "%s-%s-%08" PRIx32 "%s", game->name, playlist->name,
                     playlist->content_hash, ending),
        arena_printf(arena, "%s-%s-????????%s", game->name, playlist->name, ending),
        arena_printf(arena, "%08" PRIx32, playlist->path_hash)};
}

/* A save without this line leaves the level's time unknown. */
static void describe_times(struct archive *archive, struct spec *spec)
{
    struct attempt *attempt = &spec->attempt;
    ARCHIVE(archive, "ticks", 0, FIELD(spec->ticks_before, 0, RUN_TICKS_MAX),
            FIELD(attempt->began_at, -1, RUN_TICKS_MAX), FIELD(attempt->score_before, 0, SCORE_MAX),
            FIELD(attempt->setback_at, 0, RUN_TICKS_MAX));
}

/* The header runs up to `board:`, and the rest is the game's. Format 1 has no such line, and no id
 * but that of the process which wrote it. */
static bool read_save(void *result, struct arena *arena, struct section body,
                      struct problem *problem)
{
    (void)arena;
    struct save *save = result;
    const struct entry *divider = section_find(body, "board");
    const struct section top = {body.entries, divider
                                                  ? (int)(divider - body.entries) + 1
                                                  : min_int(body.count, FORMAT_1_HEADER_ENTRIES)};
    *save = (struct save){.header.revision = 1,
                          .times.attempt.began_at = -1,
                          .source = section_text(top, "source", ""),
                          .resume.board = {body.entries + top.count, body.count - top.count}};
    struct archive times = {.board = top, .problem = problem};
    describe_times(&times, &save->times);
    int ranked = true;
    if (times.failed || !section_need(top, divider ? "id" : "played-by", problem) ||
        !score_read(top, &save->header.score, problem) ||
        !section_id(top, "revision", &save->header.revision, problem) ||
        !section_choice(top, "ranked", no_or_yes, &ranked, problem))
        return false;
    save->header.ranked = ranked;
    save->resume.score = save->header.score.points;
    return section_need_number(top, "level", 0, LEVEL_NUMBER_MAX, &save->level, problem) &&
           section_need_number(top, "lives", -1, LIVES_MAX, &save->resume.lives, problem) &&
           section_need_number(top, "players", 1, PLAYERS_MAX, &save->players, problem);
}

struct loading {
    struct match *match;
    struct spec spec;
    struct save_header *header;
};

static bool read_game(void *result, struct arena *arena, struct section body,
                      struct problem *problem)
{
    struct loading *loading = result;
    struct game_setup *setup = &loading->spec.setup;
    struct save *save = ARENA_NEW(arena, struct save, 1);
    if (!read_save(save, arena, body, problem))
        return false;
    setup->level = max_int(1, save->level);
    if (!spec_level_fits(&loading->spec) || save->players != setup->players)
        return problem_at(problem, body.entries->line, 1,
                          "the saved level or players do not fit this game");
    setup->difficulty = save->header.score.difficulty;
    setup->resume = &save->resume;
    loading->spec.ticks_before = save->times.ticks_before;
    loading->spec.attempt = save->times.attempt;
    *loading->header = save->header;
    return match_start(loading->match, &loading->spec, problem);
}

bool save_load(const struct save_slot *slot, struct arena *arena, struct match *match,
               const struct spec *fresh, struct save_header *header)
{
    return store_read(slot->store, arena, slot->file, read_game,
                      &(struct loading){match, *fresh, header}) == STORED_GOOD;
}

bool save_read_header(void *header, struct arena *arena, struct section body,
                      struct problem *problem)
{
    struct save save = {0};
    const bool good = read_save(&save, arena, body, problem);
    *(struct save_header *)header = save.header;
    return good;
}

static enum stored read_header(const struct save_slot *slot, struct save_header *header)
{
    struct arena arena = {0};
    *header = (struct save_header){0};
    const enum stored stored =
        store_read(slot->store, &arena, slot->file, save_read_header, header);
    arena_clear(&arena);
    return stored;
}

bool save_peek(const struct save_slot *slot, struct save_header *header)
{
    return read_header(slot, header) == STORED_GOOD;
}

static enum standing judge(const struct save_slot *slot, const struct save_header *own,
                           bool present, struct save_header *saved)
{
    const enum stored stored = read_header(slot, saved);
    if (stored == STORED_OUT_OF_REACH)
        return SAVE_UNKNOWN;
    if (stored == STORED_NOTHING)
        return own->revision ? SAVE_GONE : SAVE_OURS;
    if (saved->score.id != own->score.id)
        return SAVE_GONE;
    const bool is_ahead = present && own->score.points > saved->score.points;
    return saved->revision == own->revision || is_ahead ? SAVE_OURS : SAVE_OVERTAKEN;
}

enum standing save_standing(const struct save_slot *slot, const struct save_header *own,
                            bool present)
{
    return judge(slot, own, present, &(struct save_header){0});
}

/* The lock covers only a read and a rename. If it is held for long, its holder has been stopped,
 * and these go on without it. */
enum standing save_write(const struct save_slot *slot, struct save_header *own,
                         const struct match *match, bool present)
{
    const struct game_status *status = &match->timeline.status;
    const int64_t revision = store_new_id(slot->store);
    struct arena arena = {0};
    struct writer body = {.arena = &arena};
    writer_printf(&body, "game: %s\n", slot->game->name);
    score_write(&own->score, &body);
    writer_printf(
        &body, "revision: %" PRId64 "\nranked: %s\nsource: %s\nlevel: %d\nlives: %d\nplayers: %d\n",
        revision, no_or_yes[own->ranked], slot->source, status->level, status->lives,
        match->spec.setup.players);
    describe_times(&(struct archive){.writer = &body},
                   &(struct spec){.ticks_before = match_ticks(match), .attempt = match->attempt});
    writer_printf(&body, "\nboard:\n");
    slot->game->save(match->timeline.state, &body);
    const bool drafted = store_draft(slot->store, slot->file, &body);
    arena_clear(&arena);
    store_lock(slot->store, LOCK_SAVES);
    enum standing standing = save_standing(slot, own, present);
    if (drafted && store_commit(slot->store, slot->file, standing == SAVE_OURS))
        own->revision = revision;
    else if (standing == SAVE_OURS)
        standing = SAVE_UNKNOWN;
    store_unlock(slot->store);
    return standing;
}

enum standing save_retire(const struct save_slot *slot, const struct save_header *own, bool present)
{
    struct save_header saved;
    store_lock(slot->store, LOCK_SAVES);
    const enum standing standing = judge(slot, own, present, &saved);
    if (standing == SAVE_OURS && own->ranked && saved.score.points > 0)
        scores_enter_file(slot->store, slot->game->name, slot->file);
    else if (standing == SAVE_OURS)
        store_remove(slot->store, slot->file);
    store_unlock(slot->store);
    return standing;
}

void save_prune(const struct save_slot *slot)
{
    struct arena arena = {0};
    const struct listing others =
        slot->siblings ? store_list(slot->store, &arena, slot->siblings) : (struct listing){0};
    for (int i = 0; i < others.count; i++) {
        struct save save;
        if (strcmp(others.paths[i], slot->file) != 0 &&
            store_read(slot->store, &arena, others.paths[i], read_save, &save) == STORED_GOOD &&
            strcmp(save.source, slot->source) == 0)
            store_remove(slot->store, others.paths[i]);
    }
    arena_clear(&arena);
}
