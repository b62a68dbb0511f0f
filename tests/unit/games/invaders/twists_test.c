/* The daily game's twists, and what a run reports. */
#include "field.h"

static struct sim begin_twisted(const char *waves, int level, int twist)
{
    struct game_setup setup = setup_of(waves, level);
    setup.twist = twist;
    return begin_with(setup);
}

TEST(invaders_arms_race_gives_each_weapon_in_turn)
{
    static const char *const names[] = {"RAPID", "SPREAD", "LANCE", "RAPID"};
    struct sim sim = begin_twisted(QUIET SLOW_ROW, 1, TWIST_ARMS_RACE);
    for (int i = 0; i < COUNT_OF(names); i++) {
        wait_ticks(&sim, WEAPON_TICKS);
        CHECK_HAS(sim_picture(&sim), names[i]);
    }
}

TEST(invaders_arms_race_brings_half_as_many_bombs_again)
{
    struct sim usual = begin("wave: t\n" SLOW_ROW, 1);
    struct sim raced = begin_twisted("wave: t\n" SLOW_ROW, 1, TWIST_ARMS_RACE);
    wait_ticks(&usual, TICKS_PER_SECOND);
    wait_ticks(&raced, TICKS_PER_SECOND);
    CHECK_INT(battle_of(&raced)->bomb_wait, battle_of(&usual)->bomb_wait * 2 / 3);
}

TEST(invaders_guided_shots_stay_over_the_cannon)
{
    for (int guided = false; guided <= true; guided++) {
        struct sim sim = begin_twisted(QUIET SLOW_ROW, 1, guided ? TWIST_GUIDED_SHOTS : 0);
        const int from = own_column(&sim);
        sim_tick(&sim, fire);
        while (sim.ticks < 20)
            sim_tick(&sim, (struct input){.x = PUSH_FULL});
        sim_tick(&sim, idle);
        CHECK_INT(middle_column(first_of(&sim, SHOT)), guided ? own_column(&sim) : from);
        CHECK(own_column(&sim) > from + CANNON_WIDTH);
    }
}

TEST(invaders_scramble_sends_a_diver_from_any_rack_or_ship_at_once)
{
    static const char *const waves[] = {QUIET "dives: 0\n" SLOW_ROW, QUIET "mothership:\n|#@#\n"};
    for (int i = 0; i < 2 * COUNT_OF(waves); i++) {
        struct sim sim = begin_twisted(waves[i / 2], 1, i % 2 ? TWIST_SCRAMBLE : 0);
        wait_ticks(&sim, 2 * TICKS_PER_SECOND);
        CHECK_INT(count_of(&sim, DIVER), i % 2);
    }
}

TEST(invaders_autopilot_clears_every_wave_under_every_twist)
{
    for (int twist = 1; twist <= TWISTS_MAX; twist++) {
        struct sim sim = begin_twisted(NULL, 1, twist);
        while (sim.status.level <= sim.setup.levels->count) {
            CHECK_THAT(sim.status.phase == PHASE_PLAYING, "twist %d ended in wave %d", twist,
                       sim.status.level);
            sim_pilot(&sim);
        }
    }
}

TEST(invaders_statistics_outlast_a_wave_and_only_a_wreck_is_a_setback)
{
    struct sim sim =
        begin(QUIET "chains: yes\ngroup:\n|1\n|1\nspeed: 5\nrange: 1 2\ndescent: 9\n", 1);
    shoot_and_wait(&sim);
    shoot_and_wait(&sim);
    aim_at(&sim, 3);
    for (; sim.status.level == 1;
         sim_tick(&sim, count_of(&sim, SHOT) ? idle : (struct input){.firing = true}))
        CHECK(!(sim.status.events & EVENT_SETBACK));
    CHECK_TEXT(sim.status.statistics[0].label, "accuracy");
    CHECK_INT(sim.status.statistics[0].value, 50);
    CHECK_INT(sim.status.statistics[1].value, 2);
    drop_bomb_at(&sim, BOMB_AIMED, own_column(&sim), 17);
    WAIT_UNTIL(&sim, sim.status.events & EVENT_LOSS);
    CHECK(sim.status.events & EVENT_SETBACK);
}
