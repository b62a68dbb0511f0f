/* Whole games, flown by modelled players, by the autopilot, and blindly. */
#include "lapses.h"
#include "scene.h"

#include "support/model.h"

enum { MINUTE = 60 * SECOND, WAVES = 12 };

static struct outing outing_of(enum rank rank, uint32_t seed)
{
    const struct game *game = game_named("dogfight");
    return (struct outing){game, sim_setup(game, seed), rank, .most_ticks = 7 * MINUTE};
}

/* The waves in which some games ended. */
struct reach {
    int mean_tenths, furthest;
};

static struct reach reach_of(enum rank rank, enum difficulty difficulty, int games)
{
    int sum = 0;
    int furthest = 0;
    for (int seed = 1; seed <= games; seed++) {
        struct outing outing = outing_of(rank, (uint32_t)seed);
        outing.setup.difficulty = difficulty;
        const int wave = model_play(outing).status.level;
        sum += wave;
        furthest = max_int(furthest, wave);
    }
    return (struct reach){10 * sum / games, furthest};
}

TEST(a_beginner_clears_the_first_dogfight_quickly_on_any_keyboard)
{
    for (uint32_t seed = 1; seed <= 20; seed++) {
        struct outing outing = outing_of(BEGINNER, seed);
        outing.one_level = true;
        outing.has_releases = seed % 2;
        const struct report report = model_play(outing);
        CHECK(report.cleared && report.losses == 0);
        CHECK_RANGE(report.ticks, 0, 25 * SECOND);
    }
}

TEST(a_better_pilot_gets_further_and_so_does_one_in_an_easier_game)
{
    CHECK_RANGE(reach_of(BEGINNER, DIFFICULTY_NORMAL, 6).mean_tenths, 30, 66);
    const struct reach expert = reach_of(EXPERT, DIFFICULTY_NORMAL, 8);
    CHECK_RANGE(expert.mean_tenths, 100, 200);
    CHECK(expert.furthest > WAVES);
    CHECK_RANGE(reach_of(BEGINNER, DIFFICULTY_EASY, 2).mean_tenths, 75, 200);
    CHECK_RANGE(reach_of(EXPERT, DIFFICULTY_HARD, 3).mean_tenths, 40, 90);
}

TEST(a_regular_gets_about_halfway_and_less_far_without_aim_throttle_or_care_for_the_earth)
{
    enum { GAMES = 12 };
    const struct reach whole = reach_of(REGULAR, DIFFICULTY_NORMAL, GAMES);
    CHECK_RANGE(whole.mean_tenths, 60, 95);
    CHECK(whole.furthest <= WAVES);
    for (dogfight_lapse = LAPSE_AIM; dogfight_lapse <= LAPSE_EARTH; dogfight_lapse++)
        CHECK_RANGE(reach_of(REGULAR, DIFFICULTY_NORMAL, GAMES).mean_tenths, 20,
                    whole.mean_tenths - 8);
}

enum blindness { SPINNING, TAPPING, WEAVING, RACING, BLINDNESSES };

static struct input blind_input(enum blindness how, int tick)
{
    const bool taps = tick % (how == RACING ? 40 : 20) == 0;
    if (how == SPINNING || how == WEAVING)
        return (struct input){.x = how == WEAVING && tick / 30 % 2 ? -PUSH_FULL : PUSH_FULL,
                              .firing = true};
    return (struct input){.x = taps ? PUSH_FULL : PUSH_NONE,
                          .y = how == RACING ? -PUSH_FULL : PUSH_NONE,
                          .pressed = taps ? BUTTON_RIGHT | BUTTON_FIRE : 0,
                          .firing = how == RACING};
}

static struct sim start_game(uint32_t seed)
{
    return sim_start(game_named("dogfight"), sim_setup(game_named("dogfight"), seed));
}

TEST(turning_and_firing_blindly_fails_by_the_third_wave)
{
    for (uint32_t seed = 0; seed < 4 * BLINDNESSES; seed++) {
        struct sim sim = start_game(seed);
        while (sim.status.phase == PHASE_PLAYING && sim.ticks < 10 * MINUTE)
            sim_tick(&sim, blind_input(seed % BLINDNESSES, sim.ticks));
        CHECK_INT(sim.status.phase, PHASE_LOST);
        CHECK_RANGE(sim.status.level, 1, 3);
    }
}

TEST(the_autopilot_clears_the_first_six_dogfights)
{
    for (uint32_t seed = 1; seed <= 3; seed++) {
        struct sim sim = start_game(seed);
        while (sim.status.phase == PHASE_PLAYING && sim.status.level < 7 && sim.ticks < 5 * MINUTE)
            sim_pilot(&sim);
        CHECK_INT(sim.status.level, 7);
    }
}
