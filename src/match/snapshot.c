#include "match/snapshot.h"

#include "core/archive.h"
#include "core/text.h"
#include "games/table.h"
#include "match/daily.h"

static const char *const name_keys[PLAYERS_MAX] = {"first-name", "second-name"};

static int highest_value(const struct game_option *option)
{
    int choices = 0;
    while (option->choices && option->choices[choices])
        choices++;
    return choices ? choices - 1 : option->kind == OPTION_SWITCH && option->name ? 1 : option->high;
}

static void describe(struct archive *archive, struct spec *spec, struct resume *resume)
{
    const struct game *game = spec->game;
    struct game_setup *setup = &spec->setup;
    ARCHIVE(archive, "setup", 0, FIELD(setup->seed, INT32_MIN, INT32_MAX),
            FIELD(setup->difficulty, DIFFICULTY_EASY, DIFFICULTY_HARD),
            FIELD(setup->players, 1, game->traits & TRAIT_TWO_PLAYERS ? PLAYERS_MAX : 1),
            FIELD(setup->twist, 0, TWISTS_MAX), FIELD(setup->level, 1, LEVEL_NUMBER_MAX));
    for (int i = 0; i < GAME_OPTIONS_MAX; i++)
        ARCHIVE(archive, "option", i,
                FIELD(setup->options[i].number, game->options[i].low,
                      highest_value(&game->options[i])));
    ARCHIVE(archive, "levels", 0, FIELD(spec->origin.day, 0, LAST_DAY),
            FIELD(spec->origin.content_hash, INT32_MIN, INT32_MAX),
            FIELD(spec->origin.first_level, 0, LEVELS_MAX));
    ARCHIVE(archive, "run", 0, FIELD(spec->ticks_before, 0, RUN_TICKS_MAX),
            FIELD(spec->tick_limit, 0, RUN_TICKS_MAX), FIELD(resume->score, 0, SCORE_MAX),
            FIELD(resume->lives, -1, LIVES_MAX));
}

/* A game that has not begun needs no board, and then opens in the reader as it does here. */
void snapshot_write(const struct match *match, struct writer *writer)
{
    const struct game_status *status = &match->timeline.status;
    const bool has_board = match->timeline.tick || match->spec.setup.resume;
    struct spec spec = match->spec;
    spec.ticks_before = match_ticks(match);
    if (has_board)
        spec.setup.level = max_int(1, status->level);
    writer_printf(writer, "game: %s\n", spec.game->name);
    if (spec.origin.set_name)
        writer_printf(writer, "set: %s\n", spec.origin.set_name);
    for (int seat = 0; seat < PLAYERS_MAX; seat++)
        if (spec.setup.names[seat])
            writer_printf(writer, "%s: %s\n", name_keys[seat], spec.setup.names[seat]);
    describe(&(struct archive){.writer = writer}, &spec,
             &(struct resume){.score = status->score, .lives = status->lives});
    if (!has_board)
        return;
    writer_printf(writer, "board:\n");
    spec.game->save(match->timeline.state, writer);
}

bool snapshot_read(struct arena *arena, const struct source *source, struct spec *spec,
                   struct problem *problem)
{
    enum { NAME_COLUMNS_MAX = 32 };
    struct section rest;
    if (!document_read(arena, source, &rest, problem))
        return false;
    const struct section top = section_head(&rest, "board");
    *spec = (struct spec){.game = game_named(section_text(top, "game", "")),
                          .setup = {.players = 1, .level = 1},
                          .origin.set_name = section_text(top, "set", NULL)};
    if (!spec->game || !spec->game->save)
        return problem_at(problem, 1, 1, "there is no such game");
    for (int seat = 0; seat < PLAYERS_MAX; seat++) {
        const char *name = section_text(top, name_keys[seat], NULL);
        spec->setup.names[seat] =
            name ? arena_printf(arena, "%.*s", text_fit(name, NAME_COLUMNS_MAX), name) : NULL;
    }
    struct resume *resume = ARENA_NEW(arena, struct resume, 1);
    struct archive archive = {.board = top, .problem = problem};
    describe(&archive, spec, resume);
    if (rest.count) {
        resume->board = (struct section){rest.entries + 1, rest.count - 1};
        spec->setup.resume = resume;
    }
    return !archive.failed;
}

uint32_t match_checksum(const struct match *match)
{
    const struct game_status *status = &match->timeline.status;
    struct arena arena = {0};
    struct writer text = {.arena = &arena};
    writer_printf(&text, "%d %d %d\n", status->score, status->lives, status->level);
    if (status->phase == PHASE_PLAYING)
        match->spec.game->save(match->timeline.state, &text);
    const uint32_t checksum = hash_bytes(text.text, text.size);
    arena_clear(&arena);
    return checksum;
}
