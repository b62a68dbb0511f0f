/* Offers an input to one reader, which its size picks, so that each input is quick. play.c is the
 * slower target, which also plays what is accepted. */
#include "fuzz.h"

#include "core/text.h"
#include "match/snapshot.h"
#include "options/options.h"
#include "storage/progress.h"
#include "storage/saves.h"
#include "storage/shared_folder.h"
#include "support/check.h"
#include "support/sim.h"

#include <string.h>

struct input_file {
    struct arena *arena;
    struct source source;
    struct problem problem;
    const struct game *game;
};

static const struct game_setup *usual_setup(const struct game *game)
{
    static struct game_setup setups[GAMES_MAX];
    struct game_setup *setup = &setups[game_index(game)];
    if (!setup->levels)
        *setup = sim_setup(game, 1);
    return setup;
}

static void read_levels(struct input_file *file)
{
    struct level_set set = {0};
    if (!file->game->read_levels(file->arena, &file->source, &set, &file->problem) ||
        mistakes_found(&file->problem) || !file->game->draw_thumbnail)
        return;
    struct canvas canvas = canvas_new(file->arena, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
    file->game->draw_thumbnail(&set.levels[set.count - 1], usual_setup(file->game)->sprites,
                               &canvas);
}

static void read_sprites(struct input_file *file)
{
    const struct sprite_sheet *ours = usual_setup(file->game)->sprites;
    struct sprite_sheet sheet = {ARENA_NEW(file->arena, struct sprite, ours->count), ours->count};
    memcpy(sheet.sprites, ours->sprites, (size_t)ours->count * sizeof *ours->sprites);
    sheet_replace(file->arena, &sheet, &file->source, &file->problem);
}

static void read_settings(struct input_file *file)
{
    struct options options = options_default();
    options_apply_settings(file->arena, &file->source, &options, &file->problem);
}

/* Its board goes to the same reader as a save's. */
static void read_snapshot(struct input_file *file)
{
    struct match match = {.arena = arena_child(file->arena)};
    struct spec spec;
    struct problem problem = {0};
    if (!snapshot_read(file->arena, &file->source, &spec, &problem))
        return;
    spec.setup.levels = usual_setup(spec.game)->levels;
    spec.setup.sprites = usual_setup(spec.game)->sprites;
    if (!spec_level_fits(&spec) || !match_start(&match, &spec, &problem))
        return;
    match_settle(&match, &(struct record){0});
    CHECK(!spec.game->broken_rule(match.timeline.state));
}

static void read_stored_files(struct input_file *file)
{
    struct progress progress = {.arena = file->arena};
    struct section body;
    struct problem problem = {0};
    CHECK_RANGE(shared_score_in(&file->source, "breakout").points, 0, SCORE_MAX);
    if (!document_read(file->arena, &file->source, &body, &problem) || body.count < 2)
        return;
    body = (struct section){body.entries + 1, body.count - 2};
    progress_read(&progress, file->arena, body, &problem);
    scores_read_table(&(struct score_table){0}, file->arena, body, &problem);
    save_read_header(&(struct save_header){0}, file->arena, body, &problem);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static void (*const others[])(struct input_file *) = {read_sprites, read_settings,
                                                          read_snapshot, read_stored_files};
    static bool has_begun;
    if (!has_begun)
        text_init();
    has_begun = true;
    const size_t readers = (size_t)game_count + COUNT_OF(others);
    const int reader = (int)(size % readers);
    struct arena arena = {0};
    struct findings findings = {.arena = &arena};
    struct input_file file = {&arena,
                              {"fuzz", (const char *)data, size, size / readers % 3 == 0},
                              {.findings = size / readers % 2 ? &findings : NULL},
                              games[reader % game_count]};
    (reader < game_count ? read_levels : others[reader - game_count])(&file);
    arena_clear(&arena);
    return 0;
}
