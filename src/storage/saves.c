#include "storage/saves.h"

#include <limits.h>

enum { HEADER_ENTRIES = 7, HIGHEST_LEVEL = 1000000 };

struct header {
    int mark, level, difficulty, players;
    struct resume resume;
};

struct save_slot save_slot(struct arena *arena, struct store *store, const struct game *game,
                           const char *set_id, int players, int mark)
{
    const char *file = arena_printf(arena, "%s%s%s%s.save", game->name, *set_id ? "-" : "", set_id,
                                    players > 1 ? "-two-players" : "");
    return (struct save_slot){store, game, file, mark, 0};
}

/* The header comes first, and the rest is the game's. */
static bool read_header(void *result, struct arena *arena, struct section body,
                        struct problem *problem)
{
    static const char *const keys[HEADER_ENTRIES] = {"game",  "played-by", "level",     "score",
                                                     "lives", "players",   "difficulty"};
    (void)arena;
    struct header *header = result;
    const struct section top = {body.entries, min_int(body.count, HEADER_ENTRIES)};
    for (int i = 0; i < HEADER_ENTRIES; i++)
        if (!section_need(top, keys[i], problem))
            return false;
    header->resume.board = (struct section){body.entries + top.count, body.count - top.count};
    return section_number(top, "played-by", 1, INT_MAX, &header->mark, problem) &&
           section_number(top, "level", 0, HIGHEST_LEVEL, &header->level, problem) &&
           section_number(top, "score", 0, SCORE_MAX, &header->resume.score, problem) &&
           section_number(top, "lives", -1, LIVES_MAX, &header->resume.lives, problem) &&
           section_number(top, "players", 1, PLAYERS_MAX, &header->players, problem) &&
           section_choice(top, "difficulty", difficulty_names, &header->difficulty, problem);
}

struct loading {
    struct save_slot *slot;
    struct spec spec;
    struct match *match;
};

static bool read_game(void *result, struct arena *arena, struct section body,
                      struct problem *problem)
{
    struct loading *loading = result;
    const struct game *game = loading->slot->game;
    struct header *header = ARENA_NEW(arena, struct header, 1);
    if (!read_header(header, arena, body, problem))
        return false;
    const bool past_the_end = game->read_levels && !(game->traits & TRAIT_REPEATS) &&
                              header->level > loading->spec.setup.levels->count;
    if (past_the_end || header->players != loading->spec.setup.players)
        return problem_at(problem, body.entries->line, 1,
                          "the saved level or players do not fit this game");
    loading->spec.setup.level = max_int(1, header->level);
    loading->spec.setup.difficulty = (enum difficulty)header->difficulty;
    loading->spec.setup.resume = &header->resume;
    const bool good = match_start(loading->match, &loading->spec, problem);
    loading->slot->seen_mark = good ? header->mark : 0;
    return good;
}

bool save_load(struct save_slot *slot, struct arena *arena, struct match *match,
               const struct spec *fresh)
{
    struct loading loading = {slot, *fresh, match};
    slot->seen_mark = 0;
    return store_read(slot->store, arena, slot->file, read_game, &loading) == STORED_GOOD;
}

/* `own` is the game of a player who is present, or NULL. */
static bool may_replace(const struct save_slot *slot, struct arena *arena,
                        const struct game_status *own)
{
    struct header header = {0};
    const enum stored stored = store_read(slot->store, arena, slot->file, read_header, &header);
    if (stored == STORED_OUT_OF_REACH)
        return false;
    if (stored == STORED_NOTHING)
        return slot->seen_mark == 0 || own;
    if (header.mark == slot->seen_mark || (own && own->score > header.resume.score))
        return true;
    notices_add(slot->store->notices,
                "This game is not saved: another tty-arcade has played on from it.", NULL);
    return false;
}

void save_write(struct save_slot *slot, const struct game_setup *setup, void *state, bool present)
{
    const struct game_status status = slot->game->status(state);
    struct arena arena = {0};
    struct writer body = {.arena = &arena};
    writer_printf(&body,
                  "game: %s\nplayed-by: %d\nlevel: %d\nscore: %d\nlives: %d\nplayers: %d\n"
                  "difficulty: %s\n\n",
                  slot->game->name, slot->own_mark, status.level, status.score, status.lives,
                  setup->players, difficulty_names[setup->difficulty]);
    slot->game->save(state, &body);
    store_lock(slot->store);
    if (may_replace(slot, &arena, present ? &status : NULL) &&
        store_write(slot->store, slot->file, &body))
        slot->seen_mark = slot->own_mark;
    store_unlock(slot->store);
    arena_clear(&arena);
}

void save_discard(struct save_slot *slot)
{
    struct arena arena = {0};
    store_lock(slot->store);
    if (may_replace(slot, &arena, NULL)) {
        store_remove(slot->store, slot->file);
        slot->seen_mark = 0;
    }
    store_unlock(slot->store);
    arena_clear(&arena);
}
