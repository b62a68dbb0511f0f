/* Lamplight's waves: read from files, played through, saved and resumed. */
#include "invaders_test.h"

#include <stdlib.h>
#include <string.h>

TEST(the_autopilot_clears_every_wave_on_several_seeds)
{
    for (uint32_t seed = 1; seed <= 4; seed++) {
        struct trial trial = trial_start(game(), trial_setup(game(), seed));
        CHECK_INT(trial.setup.levels->levels[0].pieces, 55);
        while (trial.status.level <= trial.setup.levels->count) {
            trial_pilot(&trial);
            CHECK_THAT(trial.status.phase == PHASE_PLAYING && trial.ticks < 20 * MINUTE,
                       "seed %u ends in wave %d", seed, trial.status.level);
        }
    }
}

/* The columns of the nearest insect and the nearest drop, as a player takes them in. */
struct glance {
    int insect, drop;
};

static int nearest(const struct trial *trial, enum kind kind)
{
    const int here = middle_of(garden_of(trial)->lantern);
    int best = 2 * FIELD_WIDTH;
    const struct body *body;
    for (int i = 0; (body = world_next(&garden_of(trial)->world, KIND_BIT(kind), &i));)
        if (abs(middle_of(body) - here) < abs(best - here))
            best = middle_of(body);
    return best;
}

/* The way to tap, or 0 to fire. */
static int choose_tap(struct glance seen, int here)
{
    if (abs(seen.drop - here) <= 2)
        return seen.drop > here ? -1 : 1;
    const int toward = abs(seen.insect - here) > 1 ? sign_int(seen.insect - here) : 0;
    return abs(seen.drop - (here + 3 * toward)) <= 2 ? 0 : toward;
}

/* Presses one key every 250 ms and never holds it, going by what was on screen 250 ms before. */
static bool tapper_clears_a_wave(uint32_t seed)
{
    enum { REACTION_TICKS = 15 };
    struct trial trial = trial_start(game(), trial_setup(game(), seed));
    struct glance seen = {0, 2 * FIELD_WIDTH};
    while (trial.status.phase == PHASE_PLAYING && trial.status.level == 1) {
        const int direction = choose_tap(seen, middle_of(garden_of(&trial)->lantern));
        seen = (struct glance){nearest(&trial, INSECT), nearest(&trial, DROP)};
        for (int tick = 0; tick < REACTION_TICKS; tick++)
            trial_tick(&trial, direction ? tapped(direction, tick) : tick ? idle : fire);
    }
    return trial.status.level == 2;
}

TEST(a_slow_player_with_tapped_keys_mostly_clears_the_first_wave)
{
    int cleared = 0;
    for (uint32_t seed = 1; seed <= 20; seed++)
        cleared += tapper_clears_a_wave(seed);
    CHECK_RANGE(cleared, 18, 20);
}

TEST(no_built_in_flock_flies_through_another)
{
    struct game_setup setup = trial_setup(game(), 1);
    for (; setup.level <= setup.levels->count; setup.level++) {
        struct trial trial = trial_start(game(), setup);
        struct garden *garden = garden_of(&trial);
        garden->wave.fire = garden->wave.dives = 0;
        for (; trial.ticks < 30 * SECOND; hold(&trial, idle, 10))
            for (int i = 0; i < garden->swarm.count; i++)
                CHECK_THAT(!world_touching(&garden->world, garden->swarm.insects[i].body,
                                           KIND_BIT(INSECT)),
                           "wave %d:\n%s", setup.level, trial_picture(&trial));
    }
}

TEST(any_wave_plays_with_sprites_that_have_nothing_solid)
{
    struct game_setup setup =
        setup_of("wave: Worst\nsink: 2\nfire: 240\ndives: 60\nflock:\n"
                 "|m m m m m m m m m m m m m\n|\n| b w b w b w b w b w b w b\n"
                 "pace: 240\nflock:\n|m\nline: 6\npace: 1\n");
    struct sprite_sheet sheet = builtin_sprites(&test_arena);
    setup.sprites = &sheet;
    for (int i = 0; i < sheet.count; i++) {
        if (!strstr(sheet.sprites[i].name, "invaders-"))
            continue;
        const struct source hollow = source_of(arena_printf(
            &test_arena, "sprite: %s\ndecoration: all\nframe:\n|?\n", sheet.sprites[i].name));
        CHECK(sheet_replace(&test_arena, &sheet, &hollow, &(struct problem){0}));
        setup.level = i % 2 ? 1 : LEVEL_MAX;
        struct trial trial = trial_start(game(), setup);
        for (; trial.status.phase == PHASE_PLAYING && trial.ticks < 20 * SECOND;
             trial_pilot(&trial))
            if (trial.ticks % 50 == 0) {
                struct trial resumed = trial_resume(&trial);
                CHECK_INT(count_of(&resumed, INSECT), count_of(&trial, INSECT));
                game()->draw(trial.state, &trial.canvas);
            }
    }
}

TEST(a_resumed_swarm_waits_for_the_player)
{
    struct trial trial = trial_start(game(), trial_setup(game(), 5));
    while (trial.ticks < 15 * SECOND)
        trial_pilot(&trial);
    struct trial resumed = trial_resume(&trial);
    CHECK_INT(count_of(&resumed, INSECT), count_of(&trial, INSECT));
    CHECK_INT(cover_cells(&resumed), cover_cells(&trial));
    CHECK_INT(lantern_x(&resumed), lantern_x(&trial));
    const char *before = trial_picture(&resumed);
    CHECK_HAS(before, "GET READY");
    hold(&resumed, idle, 2 * SECOND);
    CHECK_TEXT(trial_picture(&resumed), before);
}

static const char *resume_problem(const char *text)
{
    static struct problem problem;
    const struct source source = source_of(text);
    struct resume resume = {.lives = 1};
    CHECK(document_read(&test_arena, &source, &resume.board, &problem));
    struct game_setup setup = trial_setup(game(), 1);
    setup.resume = &resume;
    return game()->start(&test_arena, &setup, &problem) ? "" : problem.message;
}

TEST(a_lamplight_save_from_the_first_release_still_opens)
{
    const struct source source = source_of(file_text("tests/fixtures/invaders-board.txt"));
    struct resume resume = {.score = 900, .lives = 2};
    CHECK(document_read(&test_arena, &source, &resume.board, &(struct problem){0}));
    struct game_setup setup = trial_setup(game(), 1);
    setup.resume = &resume;
    struct trial trial = trial_start(game(), setup);
    CHECK_INT(count_of(&trial, INSECT), 7);
    CHECK_INT(cover_cells(&trial), 29);
    CHECK_INT(lantern_x(&trial), 40);
    CHECK_INT(trial.status.gauge.value, 120);
    const struct rect moth = body_box(garden_of(&trial)->swarm.insects[0].body);
    CHECK_INT(moth.x, 8);
    CHECK_INT(moth.y, 7);
}

TEST(a_damaged_lamplight_save_is_refused)
{
    CHECK_TEXT(resume_problem("depth: 17\ncover:\n|#\nflock:\n|g\n"), "");
    CHECK_HAS(resume_problem("depth: 18\ncover:\n|#\nflock:\n|g\n"), "from 0 to 17");
    CHECK_HAS(resume_problem("lantern: 76\ncover:\n|#\n"), "from 0 to 75");
    CHECK_HAS(resume_problem("cover:\n|#\nflock:\n|g\nshift: -1\n"), "outside its flock's lane");
    CHECK_HAS(resume_problem("flock:\n|g\n"), "'cover:' is missing");
}

TEST(a_mistake_in_a_wave_is_placed_and_explained)
{
    static const char *const cases[][2] = {
        {"flock:\n|g\n", "1:1: expected 'wave:' first"},
        {"wave: A\n", "1:1: 'flock:' is missing"},
        {"wave: A\nflock:\n|. .\n", "2:1: this flock has no insects"},
        {"wave: A\nflock:\n|g x\n", "3:4: 'x' means nothing"},
        {"wave: A\nflock:\n|g gg\n", "3:5: this insect overlaps another"},
        {"wave: A\nflock:\n|g\nflock:\n| m\nline: 1\n", "5:3: this insect overlaps another"},
        {"wave: A\nflock:\n|g\n|g\nline: 6\n", "4:2: this insect is too low"},
        {"wave: A\nflock:\n|g\nlane: 2 9\n", "3:2: this insect is outside its flock's lane"},
        {"wave: A\nflock:\n|g\nlane: 9 1\n", "4:7: a lane gives its left column first"},
        {"wave: A\nsink: 1\nflock:\n|g\n", "2:7: 'sink:' takes 1 whole number from 2 to 60"},
        {"wave: A\npace: 9\nflock:\n|g\n", "2:1: unknown key 'pace'"},
        {"wave: A\nflock:\n|g\nfire: 9\n", "4:1: unknown key 'fire'"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        CHECK_HAS(trial_level_problem(game(), cases[i][0]), cases[i][1]);
}
