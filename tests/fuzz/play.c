/* Offers each input to every game as levels, a save and sprites. Whatever is accepted must play. */
#include "fuzz.h"

#include "core/text.h"
#include "games/table.h"
#include "support/check.h"
#include "support/sim.h"

enum { PLAY_TICKS = 200 };

static void play(struct arena *arena, const struct game *game, const struct game_setup *setup)
{
    void *state = game->start(arena, setup, &(struct problem){0});
    CHECK(state || setup->resume);
    struct canvas canvas = canvas_new(arena, FIELD_WIDTH, FIELD_HEIGHT);
    struct view view = view_of(&canvas);
    struct writer save = {.arena = arena};
    /* Nearly any bytes are a scene, so that game gets less time. */
    const int ticks = game->traits & TRAIT_SCREENSAVER ? PLAY_TICKS / 20 : PLAY_TICKS;
    for (int tick = 0; state && tick < ticks; tick++) {
        if (game->status(state).phase != PHASE_PLAYING)
            break;
        if (tick % 50 == 0)
            game->draw(state, &view);
        if (tick % 50 == 0 && game->save)
            game->save(state, &save);
        game->tick(state, (struct input[PLAYERS_MAX]){game->autopilot(state, 0)});
        const char *broken = game->broken_rule(state);
        CHECK_THAT(!broken, "%s: %s", game->name, broken);
    }
}

/* A stored file's own header is skipped, so that those make good seeds. */
static struct section board_in(struct section document)
{
    const struct entry *divider = section_find(document, "board");
    const struct entry *last = divider ? divider : section_find(document, "difficulty");
    const int header = last ? (int)(last - document.entries) + 1 : 0;
    const int footer = section_find(document, "end") && header < document.count;
    return (struct section){document.entries + header, document.count - header - footer};
}

static void offer(struct arena *arena, const struct game *game, struct game_setup setup,
                  const struct source *source)
{
    struct problem problem = {0};
    struct resume resume = {.score = 10, .lives = (int)(source->size % 4) - 1};
    if (game->save && document_read(arena, source, &resume.board, &problem)) {
        struct game_setup resuming = setup;
        resume.board = board_in(resume.board);
        resuming.resume = &resume;
        play(arena, game, &resuming);
    }
    struct level_set set = {0};
    if (game->read_levels && game->read_levels(arena, source, &set, &problem)) {
        CHECK(set.count > 0);
        setup.levels = &set;
        setup.level = 1 + (int)source->size % set.count;
        play(arena, game, &setup);
    }
}

static struct game_setup *usual_setups(void)
{
    static struct game_setup *setups;
    if (setups)
        return setups;
    text_init();
    setups = ARENA_NEW(&test_arena, struct game_setup, game_count);
    for (int i = 0; i < game_count; i++) {
        setups[i] = sim_setup(games[i], 1);
        setups[i].surroundings =
            (struct surroundings){.width = FIELD_WIDTH, .height = FIELD_HEIGHT};
    }
    return setups;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct game_setup *setups = usual_setups();
    const struct source source = {"fuzz", (const char *)data, size, size % 2};
    struct arena arena = {0};
    struct problem problem = {0};
    struct sprite_sheet sheet = {ARENA_NEW(&arena, struct sprite, setups->sprites->count),
                                 setups->sprites->count};
    for (int i = 0; i < sheet.count; i++)
        sheet.sprites[i] = setups->sprites->sprites[i];
    const bool replaced = sheet_replace(&arena, &sheet, &source, &problem);
    for (int i = 0; i < game_count; i++) {
        struct game_setup setup = setups[i];
        setup.twist = games[i]->twists->name ? (int)size / 4 % (TWISTS_MAX + 1) : 0;
        setup.players += games[i]->traits & TRAIT_TWO_PLAYERS && size % 3 == 0;
        offer(&arena, games[i], setup, &source);
        setup.sprites = &sheet;
        if (replaced)
            play(&arena, games[i], &setup);
    }
    arena_clear(&arena);
    return 0;
}
