/* Lamplight's rules, as a player meets them. */
#include "invaders_test.h"

#define QUIET "wave: Test\nsink: 60\nfire: 0\ntoadstools: 0\n"
/* A gnat that stays in the far corner and keeps the wave from ending. */
#define BYSTANDER "flock:\n|                         g\nline: 1\nlane: 26 26\n"
/* One insect that hovers right above the lantern's first place. */
#define OVERHEAD(letter) "flock:\n|        " letter "\nlane: 9 9\n"

static void shoot_once(struct trial *trial)
{
    trial_tick(trial, fire);
    hold(trial, idle, SECOND / 2);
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
        struct game_setup setup = setup_of(QUIET "flock:\n|g g g g g g g g g g\npace: 10\n");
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
