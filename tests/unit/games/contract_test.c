/* What games/game.h promises, checked for every game in the table. */
#include "support/check.h"
#include "support/files.h"
#include "support/sim.h"

#include "core/text.h"
#include "match/timeline.h"

#include <string.h>

enum { MINUTE = 60 * TICKS_PER_SECOND };

static void check_same(struct sim *a, struct sim *b)
{
    CHECK_TEXT(sim_picture(a), sim_picture(b));
    const size_t size = sizeof(struct cell) * (size_t)(a->canvas.width * a->canvas.height);
    CHECK_THAT(memcmp(a->canvas.cells, b->canvas.cells, size) == 0, "%s: colours differ",
               a->game->name);
    CHECK_INT(a->status.score, b->status.score);
    CHECK_INT(a->status.lives, b->status.lives);
}

TEST(builtin_files_are_good)
{
    struct sprite_sheet sheet = {0};
    for (int i = 0; i < builtin_source_count; i++) {
        const struct source *source = &builtin_sources[i];
        const struct game *game = game_named(
            arena_printf(&test_arena, "%.*s", (int)strcspn(source->name, "/"), source->name));
        struct level_set set = {0};
        struct problem problem = {0};
        CHECK_THAT(game ? game->read_levels(&test_arena, source, &set, &problem)
                        : sheet_add(&test_arena, &sheet, source, &problem),
                   "levels/%s:%d:%d: %s", source->name, problem.line, problem.column,
                   problem.message);
        for (size_t at = 0; at < source->size; at++)
            CHECK_THAT(!(source->bytes[at] & 0x80), "levels/%s is not ASCII", source->name);
    }
}

TEST(a_replacement_for_any_released_sprite_still_fits)
{
    const struct sprite_sheet sheet = builtin_sprites(&test_arena, NULL);
    const struct source source = source_of(file_text("tests/fixtures/format-1-sprites.txt"));
    struct section released;
    CHECK(document_read(&test_arena, &source, &released, NULL) && released.count > 0);
    for (const struct entry *entry = released.entries; entry < released.entries + released.count;
         entry++) {
        const struct sprite *sprite = sheet_find(&sheet, entry->key);
        int size[2];
        CHECK(entry_numbers(entry, 1, SPRITE_MAX_COLUMNS, size, 2, NULL));
        CHECK_THAT(sprite && sprite->width >= size[0] && sprite->height >= size[1],
                   "%s has gone or shrunk", entry->key);
    }
}

TEST(every_game_fits_the_menu_and_the_help)
{
    const struct sprite_sheet sheet = builtin_sprites(&test_arena, NULL);
    for (int i = 0; i < game_count; i++) {
        const struct game *game = games[i];
        const struct sprite *poster =
            sheet_find(&sheet, arena_printf(&test_arena, "%s-poster", game->name));
        CHECK_THAT(poster, "%s has no poster", game->name);
        CHECK_RANGE(poster->width, 1, POSTER_WIDTH);
        CHECK_RANGE(poster->height, 1, POSTER_HEIGHT);
        CHECK_RANGE(text_width(game->blurb), 1, POSTER_WIDTH);
        CHECK(game->controls[0].meaning);
        int lines = 0;
        for (const char *line = game->help; *line; line += *line == '\n', lines++) {
            CHECK_RANGE((int)strcspn(line, "\n"), 0, 64);
            line += strcspn(line, "\n");
        }
        CHECK_RANGE(lines, 1, 6);
    }
}

TEST(a_seed_gives_the_same_game_whether_or_not_it_is_drawn)
{
    for (int i = 0; i < game_count; i++) {
        struct sim drawn = sim_start(games[i], sim_setup(games[i], 7));
        struct sim unseen = sim_start(games[i], sim_setup(games[i], 7));
        const char *opening = sim_picture(&drawn);
        while (drawn.ticks < MINUTE / 2 && drawn.status.phase == PHASE_PLAYING) {
            sim_pilot(&drawn);
            sim_pilot(&unseen);
            drawn.canvas.detail = drawn.ticks % DETAIL_FULL;
            sim_draw(&drawn, &drawn.canvas);
        }
        drawn.canvas.detail = DETAIL_FULL;
        check_same(&drawn, &unseen);
        CHECK_THAT(strcmp(opening, sim_picture(&drawn)), "%s stands still", games[i]->name);
    }
}

static void check_status(const struct sim *sim, int earlier_score)
{
    CHECK_RANGE(sim->status.score, earlier_score, SCORE_MAX);
    CHECK_RANGE(sim->status.lives, -1, LIVES_MAX);
    if (sim->status.gauge.label)
        CHECK_RANGE(sim->status.gauge.value, 0, sim->status.gauge.full);
}

/* Returns the ticks played. */
static int play_at_random(const struct game *game, uint32_t seed)
{
    struct rng rng = rng_seeded(seed, RNG_PILOT);
    struct game_setup setup = sim_setup(game, seed);
    setup.level = rng_between(&rng, 1, max_int(1, setup.levels->count));
    setup.difficulty = (enum difficulty)rng_between(&rng, DIFFICULTY_EASY, DIFFICULTY_HARD);
    setup.players = rng_between(&rng, 1, game->traits & TRAIT_TWO_PLAYERS ? PLAYERS_MAX : 1);
    struct sim sim = sim_start(game, setup);
    struct input inputs[PLAYERS_MAX] = {0};
    while (sim.ticks < 2 * MINUTE && sim.status.phase == PHASE_PLAYING) {
        const int score = sim.status.score;
        for (int player = 0; player < setup.players; player++)
            input_wander(&inputs[player], &rng);
        sim_tick_all(&sim, inputs);
        check_status(&sim, score);
        if (sim.ticks % 37 == 0)
            sim_draw(&sim, &sim.canvas);
        if (game->save && sim.ticks % 601 == 0 && sim.status.phase == PHASE_PLAYING)
            CHECK_INT(sim_resume(&sim).status.score, sim.status.score);
    }
    return sim.ticks;
}

TEST(twenty_minutes_of_random_input_break_no_rule)
{
    for (int i = 0; i < game_count; i++)
        for (int seed = 1, ticks = 0; ticks < 20 * MINUTE; seed++)
            ticks += play_at_random(games[i], (uint32_t)seed);
}

TEST(a_resumed_game_has_all_that_was_saved)
{
    for (int i = 0; i < game_count; i++) {
        if (!games[i]->save)
            continue;
        struct sim sim = sim_start(games[i], sim_setup(games[i], 11));
        for (; sim.ticks < 2 * MINUTE && sim.status.phase == PHASE_PLAYING; sim_pilot(&sim)) {
            if (sim.ticks % 97)
                continue;
            const struct sim resumed = sim_resume(&sim);
            CHECK_TEXT(sim_saved_text(&resumed), sim_saved_text(&sim));
            CHECK_INT(resumed.status.score, sim.status.score);
            CHECK_INT(resumed.status.lives, sim.status.lives);
            CHECK_INT(resumed.status.level, sim.status.level);
        }
    }
}

TEST(a_resumed_game_goes_on_as_if_it_had_never_been_left)
{
    struct rng rng = rng_seeded(1, RNG_PILOT);
    for (int i = 0; i < game_count; i++) {
        struct sim sim = sim_start(games[i], sim_setup(games[i], 12));
        while (games[i]->save && sim.ticks < MINUTE && sim.status.phase == PHASE_PLAYING)
            sim_check_resuming(&sim, rng_between(&rng, 1, MINUTE / 20), &rng);
    }
}

static const char *picture_of(const struct timeline *timeline)
{
    struct sim sim = {.game = timeline->game,
                      .state = timeline->state,
                      .canvas = canvas_new(&test_arena, FIELD_WIDTH, FIELD_HEIGHT)};
    const char *picture = sim_picture(&sim);
    return arena_printf(&test_arena, "%s%s", picture,
                        timeline->status.phase == PHASE_PLAYING ? sim_saved_text(&sim) : "");
}

/* The autopilot, which lasts, with a slip now and then, which loses lives. */
static struct record slipshod_record(const struct timeline *timeline, struct input *slip,
                                     struct rng *rng)
{
    input_wander(slip, rng);
    const bool slips = timeline->tick % (10 * TICKS_PER_SECOND) > 8 * TICKS_PER_SECOND;
    return (struct record){timeline->tick,
                           {slips ? *slip : timeline->game->autopilot(timeline->state, 0)}};
}

static void check_rewinding(const struct game *game, uint32_t seed)
{
    static struct record records[MINUTE];
    static struct timeline straight, rewound;
    struct rng rng = rng_seeded(seed, RNG_PILOT);
    struct game_setup setup = sim_setup(game, seed);
    setup.level = rng_between(&rng, 1, max_int(1, setup.levels->count));
    CHECK(timeline_start(&straight, &test_arena, game, &setup, NULL) &&
          timeline_start(&rewound, &test_arena, game, &setup, NULL));
    const size_t size = arena_size(rewound.memory);
    struct input slip = {0};
    for (int tick = 0; tick < MINUTE; tick++) {
        records[tick] = slipshod_record(&straight, &slip, &rng);
        timeline_settle(&straight, &records[tick]);
        if (rng_percent(&rng, 5)) {
            const struct record wrong = {tick, {slip}};
            timeline_run_ahead(&rewound, (struct record[]){wrong, wrong, wrong}, 3);
            timeline_take_back(&rewound);
            timeline_settle(&rewound, &wrong);
            const int back = rng_between(&rng, 0, min_int(tick, REWIND_TICKS));
            for (int again = tick - back; again < tick; again++)
                timeline_settle(&rewound, &records[again]);
        }
        timeline_settle(&rewound, &records[tick]);
        CHECK_INT(rewound.tick, tick + 1);
        if (tick % 100 == 99)
            CHECK_TEXT(picture_of(&rewound), picture_of(&straight));
    }
    CHECK_THAT(arena_size(rewound.memory) == size, "%s takes memory as it plays", game->name);
}

TEST(a_game_that_is_rewound_and_run_again_ends_as_one_that_never_was)
{
    for (int i = 0; i < game_count; i++)
        for (uint32_t seed = 1; seed <= 4 && game_keeps_score(games[i]); seed++)
            check_rewinding(games[i], seed);
}
