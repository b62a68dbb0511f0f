/* Lamplight's rules, as a player meets them. */
#include "support/check.h"
#include "support/files.h"
#include "support/trial.h"

#include "../../src/games/invaders/garden.h"

#include <stdlib.h>
#include <string.h>

#define QUIET "wave: Test\nsink: 60\nfire: 0\ntoadstools: 0\n"
/* A gnat that stays in the far corner and keeps the wave from ending. */
#define BYSTANDER "flock:\n|                         g\nline: 1\nlane: 26 26\n"
/* One insect that hovers right above the lantern's first place. */
#define OVERHEAD(letter) "flock:\n|        " letter "\nlane: 9 9\n"

enum { SECOND = TICKS_PER_SECOND, MINUTE = 60 * SECOND };

static const struct input idle = {0};
static const struct input fire = {.pressed = BUTTON_FIRE};

static const struct game *game(void)
{
    return game_named("invaders");
}

static struct garden *garden_of(const struct trial *trial)
{
    return trial->state;
}

static struct game_setup setup_of(const char *waves)
{
    struct game_setup setup = trial_setup(game(), 1);
    setup.levels = trial_levels(game(), waves);
    return setup;
}

static struct trial play(const char *waves)
{
    return trial_start(game(), setup_of(waves));
}

static void hold(struct trial *trial, struct input input, int ticks)
{
    while (ticks-- > 0)
        trial_tick(trial, input);
}

static void shoot_once(struct trial *trial)
{
    trial_tick(trial, fire);
    hold(trial, idle, SECOND / 2);
}

static int count_of(const struct trial *trial, enum kind kind)
{
    return world_count(&garden_of(trial)->world, KIND_BIT(kind));
}

static struct body *first_of(const struct trial *trial, enum kind kind)
{
    return world_next(&garden_of(trial)->world, KIND_BIT(kind), &(int){0});
}

static struct body *await(struct trial *trial, enum kind kind)
{
    while (!count_of(trial, kind) && trial->ticks < 5 * MINUTE)
        trial_tick(trial, idle);
    CHECK(count_of(trial, kind));
    return first_of(trial, kind);
}

static int lantern_x(const struct trial *trial)
{
    return fixed_floor(garden_of(trial)->lantern->position.x);
}

static int cover_cells(const struct trial *trial)
{
    int count = 0;
    for (int y = 0; y < COVER_HEIGHT; y++)
        for (int x = 0; x < FIELD_WIDTH; x++)
            count += shape_matter(garden_of(trial)->cover, x, y) == MATTER_SOLID;
    return count;
}

/* What a terminal with no key releases makes of one press. */
static struct input tapped(int direction, int tick)
{
    const uint8_t button = direction < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    const int push = tick < PUSH_KICK_TICKS ? PUSH_FULL : PUSH_CREEP;
    return (struct input){.x = (int8_t)(direction * push), .pressed = tick ? 0 : button};
}

static void tap(struct trial *trial, int direction, int ticks)
{
    for (int tick = 0; tick < ticks; tick++)
        trial_tick(trial, tapped(direction, tick));
}

TEST(each_insect_has_its_worth_and_a_beetle_takes_two_hits)
{
    static const struct {
        const char *wave;
        int after_one, after_two;
    } cases[] = {{QUIET OVERHEAD("g") BYSTANDER, 15, 15},
                 {QUIET OVERHEAD("m") BYSTANDER, 25, 25},
                 {QUIET OVERHEAD("w") BYSTANDER, 40, 40},
                 {QUIET OVERHEAD("b") BYSTANDER, 0, 60},
                 {QUIET OVERHEAD("c") BYSTANDER, 60, 60}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct trial trial = play(cases[i].wave);
        shoot_once(&trial);
        CHECK_INT(trial.status.score, cases[i].after_one);
        shoot_once(&trial);
        CHECK_INT(trial.status.score, cases[i].after_two);
    }
}

TEST(a_spark_flies_on_until_it_meets_a_solid_cell)
{
    /* Two columns off its middle, a wasp has a wing in its top row and nothing under it. */
    struct trial trial = play(QUIET OVERHEAD("w") BYSTANDER);
    garden_of(&trial)->lantern->position.x += FIXED(2);
    trial_tick(&trial, fire);
    int highest = GROUND_ROW;
    for (const struct body *spark; (spark = first_of(&trial, SPARK)); trial_tick(&trial, idle))
        highest = fixed_floor(spark->position.y);
    CHECK_INT(highest, SWARM_ROW + 1);
    CHECK_INT(trial.status.score, 40);
}

TEST(a_flock_steps_one_insect_at_a_time_and_quickens_as_it_thins)
{
    struct trial many = play(QUIET "flock:\n|g g g g g g g g g g\npace: 20\n");
    struct trial few = play(QUIET "flock:\n|g g g g\npace: 20\n");
    struct trial last = play(QUIET "flock:\n|g\npace: 20\n");
    hold(&many, idle, 3);
    const struct insect *insects = garden_of(&many)->swarm.insects;
    CHECK_INT(body_box(insects[9].body).x, 55);
    CHECK_INT(body_box(insects[8].body).x, 48);
    hold(&many, idle, 2 * SECOND - 3);
    hold(&few, idle, 2 * SECOND);
    hold(&last, idle, 2 * SECOND);
    CHECK_INT(body_box(first_of(&many, INSECT)).x, 4);
    CHECK_INT(body_box(first_of(&few, INSECT)).x, 10);
    CHECK_INT(body_box(first_of(&last, INSECT)).x, 14);
}

TEST(flocks_turn_at_the_ends_of_their_own_lanes)
{
    struct trial trial = play(QUIET "flock:\n|  g\nlane: 2 4\n" BYSTANDER);
    int least = FIELD_WIDTH;
    int most = 0;
    for (; trial.ticks < 5 * SECOND; trial_tick(&trial, idle)) {
        least = min_int(least, body_box(first_of(&trial, INSECT)).x);
        most = max_int(most, body_box(first_of(&trial, INSECT)).x);
    }
    CHECK_INT(least, 3);
    CHECK_INT(most, 9);
}

TEST(a_landing_ends_the_game_whatever_lives_are_left)
{
    struct trial trial = play("wave: Test\nsink: 2\nfire: 0\n" BYSTANDER);
    while (trial.status.phase == PHASE_PLAYING && trial.ticks < MINUTE)
        trial_tick(&trial, idle);
    CHECK_RANGE(trial.ticks, 18 * 2 * SECOND, 19 * 2 * SECOND + SNUFF_TICKS);
    CHECK_INT(trial.status.lives, 0);
    CHECK_HAS(trial.status.outcome, "landed");
}

TEST(a_sinking_insect_tramples_a_toadstool_and_crashes_into_the_lantern)
{
    struct trial trial =
        play("wave: Test\nsink: 2\nfire: 0\ntoadstools: 5\n" OVERHEAD("m") "line: 6\n" BYSTANDER);
    const int whole = cover_cells(&trial);
    while (!(trial.status.events & EVENT_LOSS) && trial.ticks < MINUTE)
        trial_tick(&trial, idle);
    CHECK_INT(whole - cover_cells(&trial), 9);
    CHECK_INT(trial.status.lives, 2);
    CHECK_INT(count_of(&trial, INSECT), 1);
    CHECK_INT(trial.status.score, 0);
}

TEST(toadstools_crumble_cell_by_cell_from_both_sides_and_grow_back)
{
    struct trial below = play("wave: Test\nfire: 0\ntoadstools: 5\n" OVERHEAD("g"));
    const int whole = cover_cells(&below);
    for (int shots = 1; shots <= 2; shots++) {
        shoot_once(&below);
        CHECK_INT(cover_cells(&below), whole - shots);
    }
    shoot_once(&below);
    hold(&below, idle, 2 * SECOND);
    CHECK_INT(below.status.level, 2);
    CHECK_INT(cover_cells(&below), whole);

    struct trial above =
        play("wave: Test\nfire: 10\ntoadstools: 5\nflock:\n|       b\nlane: 8 8\n");
    await(&above, DROP);
    hold(&above, idle, 5 * SECOND / 2);
    CHECK_INT(cover_cells(&above), whole - 3);
}

TEST(a_drop_costs_a_lantern_unless_a_spark_meets_it)
{
    struct trial hit = play("wave: Test\nfire: 10\ntoadstools: 0\n" OVERHEAD("w"));
    struct trial saved = play("wave: Test\nfire: 10\ntoadstools: 0\n" OVERHEAD("w"));
    await(&hit, DROP);
    await(&saved, DROP);
    shoot_once(&saved);
    hold(&hit, idle, 2 * SECOND);
    hold(&saved, idle, 2 * SECOND);
    CHECK_INT(hit.status.lives, 2);
    CHECK_INT(saved.status.lives, 3);
    CHECK_INT(count_of(&saved, INSECT), 1);
}

TEST(a_tap_moves_the_lantern_two_or_three_columns)
{
    struct trial trial = play(QUIET BYSTANDER);
    for (int ticks = PUSH_KICK_TICKS; ticks <= PUSH_KICK_TICKS + 42; ticks++)
        for (int direction = -1; direction <= 1; direction += 2)
            for (int again = 0; again < 2; again++) {
                const int before = lantern_x(&trial);
                tap(&trial, direction, ticks);
                CHECK_RANGE((lantern_x(&trial) - before) * direction, 2, 3);
            }
}

TEST(one_late_tap_dodges_the_fastest_drop_from_any_height)
{
    for (int depth = 0; depth <= 14; depth++)
        for (int direction = -1; direction <= 1; direction += 2) {
            struct trial trial =
                play("wave: Test\nsink: 60\nfire: 10\ntoadstools: 0\n" OVERHEAD("w"));
            invaders_lay_out(garden_of(&trial), depth);
            await(&trial, DROP);
            hold(&trial, idle, SECOND * 2 / 5);
            tap(&trial, direction, 15);
            hold(&trial, idle, 3 * SECOND / 2);
            CHECK_INT(trial.status.lives, 3);
        }
}

TEST(holding_fire_keeps_firing_and_an_early_press_is_remembered)
{
    struct trial held = play(QUIET BYSTANDER);
    const uint32_t bodies = garden_of(&held)->world.last_id;
    hold(&held, (struct input){.firing = true}, 4 * SECOND);
    CHECK_INT(garden_of(&held)->world.last_id - bodies, 10);

    for (int gap = 2; gap < 24; gap++) {
        struct trial trial = play(QUIET BYSTANDER);
        trial_tick(&trial, fire);
        hold(&trial, idle, gap - 1);
        shoot_once(&trial);
        CHECK_INT(garden_of(&trial)->world.last_id - bodies, gap >= 10 ? 2 : 1);
    }
}

static struct trial with_a_diving_moth(void)
{
    struct trial trial = play(QUIET "dives: 6\n" OVERHEAD("m") BYSTANDER);
    while (!first_of(&trial, INSECT)->velocity.y && trial.ticks < MINUTE)
        trial_tick(&trial, idle);
    return trial;
}

TEST(a_diving_moth_crashes_or_counts_double_or_flies_home)
{
    struct trial waiting = with_a_diving_moth();
    hold(&waiting, idle, 4 * SECOND);
    CHECK_INT(waiting.status.lives, 2);

    struct trial shooting = with_a_diving_moth();
    shoot_once(&shooting);
    CHECK_INT(shooting.status.score, 50);

    struct trial dodging = with_a_diving_moth();
    tap(&dodging, 1, 15);
    tap(&dodging, 1, 15);
    hold(&dodging, idle, 9 * SECOND / 2);
    CHECK_INT(dodging.status.lives, 3);
    CHECK_INT(body_box(first_of(&dodging, INSECT)).y, SWARM_ROW);
}

TEST(the_firefly_pays_for_a_streak_and_its_flare_burns_through_a_column)
{
    struct trial trial =
        play(QUIET "flock:\n|b\n|b\n|b\n|b\n|b\nlane: 1 1\n" OVERHEAD("b") BYSTANDER);
    shoot_once(&trial);
    shoot_once(&trial);
    struct body *firefly = await(&trial, FIREFLY);
    firefly->position.x = garden_of(&trial)->lantern->position.x - firefly->velocity.x * 24;
    shoot_once(&trial);
    CHECK_INT(trial.status.score, 60 + 140);
    CHECK_HAS(trial_picture(&trial), "+140");
    CHECK_TEXT(trial.status.gauge.label, "FLARE");
    hold(&trial, (struct input){.x = -PUSH_FULL}, SECOND);
    shoot_once(&trial);
    CHECK_INT(trial.status.score, 200 + 5 * 60);
    CHECK_INT(garden_of(&trial)->streak, 8);
    shoot_once(&trial);
    CHECK_INT(garden_of(&trial)->streak, 0);
    hold(&trial, idle, 4 * SECOND);
    CHECK(!trial.status.gauge.label);
}

TEST(every_five_thousand_points_bring_a_lantern)
{
    for (int score = 4980; score < 20000; score += 5000)
        for (int more = 0; more <= 5; more += 5) {
            struct trial trial = play(QUIET OVERHEAD("g") BYSTANDER);
            garden_of(&trial)->score = score + more;
            shoot_once(&trial);
            CHECK_INT(trial.status.lives, more ? 4 : 3);
        }
}

TEST(waves_repeat_faster_and_up_to_three_rows_lower)
{
    int pace = 0;
    for (int level = 1; level <= 6; level++) {
        struct game_setup setup = setup_of(QUIET "flock:\n|g g g g g g g g g g\n");
        setup.level = level;
        struct trial trial = trial_start(game(), setup);
        const struct garden *garden = garden_of(&trial);
        CHECK_INT(body_box(first_of(&trial, INSECT)).y, SWARM_ROW + min_int(level - 1, 3));
        CHECK(invaders_pace(garden, garden->swarm.flocks) > pace);
        pace = invaders_pace(garden, garden->swarm.flocks);
    }
}

TEST(a_harder_game_drops_more)
{
    uint32_t drops = 0;
    struct game_setup setup = setup_of("wave: Test\nfire: 60\n" BYSTANDER);
    for (int difficulty = DIFFICULTY_EASY; difficulty <= DIFFICULTY_HARD; difficulty++) {
        setup.difficulty = (enum difficulty)difficulty;
        struct trial trial = trial_start(game(), setup);
        hold(&trial, idle, MINUTE);
        CHECK(garden_of(&trial)->world.last_id > drops + 10);
        drops = garden_of(&trial)->world.last_id;
    }
}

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
