/* Steering by keys that report releases, by keys that do not, and by the mouse. */
#include "stage.h"

TEST(it_leans_as_it_moves_and_goes_round_the_sides)
{
    struct sim sim = usual_sky();
    while (sim.ticks < TICKS_PER_SECOND)
        sim_tick(&sim, (struct input){.x = -PUSH_FULL});
    CHECK_RANGE(column_of(climb_of(&sim)), 77, 79);
    for (int i = 0; i < 30; i++)
        sim_tick(&sim, (struct input){.x = PUSH_FULL});
    CHECK_HAS(sim_picture(&sim), "(  ^.^)");
    sim_tick(&sim, (struct input){.x = -PUSH_FULL});
    CHECK_HAS(sim_picture(&sim), "(^.^  )");
}

TEST(the_mouse_steers_it_to_the_pointer)
{
    struct sim sim = usual_sky();
    play_until_landing(&sim, (struct input){.pointing = true, .pointer_x = 12});
    CHECK_INT(column_of(climb_of(&sim)), 12);
}

/* Holds Right for some ticks, and plays to the next landing. Returns its height. */
static int hop_right(struct sim *sim, struct finger *finger, int held_ticks)
{
    do
        sim_tick(sim, finger_input(finger, sim->ticks < held_ticks ? BUTTON_RIGHT : 0));
    while (!has_just_landed(climb_of(sim)));
    return height_of(climb_of(sim));
}

TEST(on_a_plain_keyboard_a_held_key_never_stalls_in_open_air)
{
    for (int i = 0; i < COUNT_OF(repeat_rates); i++) {
        struct sim sim = usual_sky();
        struct finger finger = finger_at(repeat_rates[i]);
        while (sim.ticks < 45) {
            sim_tick(&sim, finger_input(&finger, BUTTON_RIGHT));
            CHECK(climb_of(&sim)->alien.body->velocity.x >= GLIDE_SPEED);
        }
    }
}

TEST(on_a_plain_keyboard_one_tap_reaches_a_platform_and_stops_there)
{
    for (int aside = 8; aside <= 26; aside++) {
        struct sim sim = usual_sky();
        struct finger finger = finger_at(repeat_rates[2]);
        furnish(&sim, PLATFORM, MIDDLE + aside, 5);
        CHECK_INT(hop_right(&sim, &finger, 3), 5);
        CHECK_RANGE(column_of(climb_of(&sim)) - MIDDLE, aside - 3, aside + 3);
    }
}

TEST(the_glide_goes_past_a_platform_to_a_higher_one_and_past_one_that_crumbles)
{
    static const enum kind nearer[] = {PLATFORM, CRUMBLER};
    for (int i = 0; i < COUNT_OF(nearer); i++) {
        struct sim sim = usual_sky();
        struct finger finger = finger_at(repeat_rates[2]);
        furnish(&sim, nearer[i], MIDDLE + 8, nearer[i] == CRUMBLER ? 6 : 2);
        furnish(&sim, PLATFORM, MIDDLE + 22, 5);
        CHECK_INT(hop_right(&sim, &finger, 3), 5);
    }
}

TEST(a_late_tap_does_not_carry_it_off_after_the_bounce)
{
    struct sim sim = usual_sky();
    struct finger finger = finger_at(repeat_rates[2]);
    furnish(&sim, PLATFORM, MIDDLE + 10, 5);
    while (sim.ticks < 40)
        sim_tick(&sim, finger_input(&finger, 0));
    CHECK_INT(hop_right(&sim, &finger, 43), 5);
    const int column = column_of(climb_of(&sim));
    CHECK_INT(hop_right(&sim, &finger, 0), 5);
    CHECK_INT(column_of(climb_of(&sim)), column);
}

TEST(at_full_speed_it_eases_off_over_the_platform_that_it_is_about_to_land_on)
{
    struct sim sim = usual_sky();
    furnish(&sim, PLATFORM, MIDDLE + 30, 6);
    CHECK_INT(play_until_landing(&sim, (struct input){.x = PUSH_FULL}), 6);
    CHECK_INT(climb_of(&sim)->alien.body->velocity.x, RUN_SPEED / 2);
}
