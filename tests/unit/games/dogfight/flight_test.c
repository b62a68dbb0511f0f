/* The dogfight's controls and physics. */
#include "scene.h"

TEST(a_tap_turns_one_step_on_any_keyboard)
{
    struct sim sim = quiet_sky();
    hold(&sim, (struct input){.x = PUSH_FULL, .pressed = BUTTON_RIGHT}, sim.game->kick_ticks);
    hold(&sim, (struct input){.x = PUSH_CREEP}, 42);
    CHECK_INT(dogfight_facing(player_of(&sim)), ANGLE_TURN / 16);
    for (int ticks = 1; ticks <= 9; ticks++) {
        hold(&sim, (struct input){.x = -PUSH_FULL, .pressed = BUTTON_LEFT}, ticks);
        coast(&sim, 1);
        CHECK_INT(player_of(&sim)->heading, wrap_int(1 - ticks, 16));
    }
}

TEST(a_held_key_turns_ten_steps_a_second_from_its_first_repeat)
{
    struct sim sim = quiet_sky();
    hold(&sim, (struct input){.x = PUSH_FULL, .pressed = BUTTON_RIGHT}, sim.game->kick_ticks);
    hold(&sim, (struct input){.x = PUSH_CREEP}, 27);
    hold(&sim, (struct input){.x = PUSH_FULL}, 1);
    CHECK_INT(player_of(&sim)->heading, 2);
    hold(&sim, (struct input){.x = PUSH_FULL}, SECOND);
    CHECK_INT(player_of(&sim)->heading, 12);
}

TEST(the_throttle_stays_where_it_is_set)
{
    struct sim sim = quiet_sky();
    for (int tap = 1; tap <= THROTTLE_MAX + 1; tap++) {
        hold(&sim, (struct input){.y = -PUSH_FULL, .pressed = BUTTON_UP}, sim.game->kick_ticks);
        hold(&sim, (struct input){.y = -PUSH_CREEP}, 42);
        coast(&sim, 3 * SECOND);
        CHECK_INT(player_of(&sim)->body->velocity.x, PER_SECOND(18) * min_int(tap, 3) / 3);
    }
    CHECK_HAS(sim_picture(&sim), "THROTTLE >>>");
    hold(&sim, (struct input){.y = PUSH_FULL, .pressed = BUTTON_DOWN}, 4 * SECOND);
    CHECK_INT(player_of(&sim)->body->velocity.x, 0);
}

TEST(a_ship_drifts_after_a_turn_and_soon_goes_where_it_points)
{
    struct sim sim = quiet_sky();
    struct craft *player = player_of(&sim);
    player->throttle = THROTTLE_MAX;
    coast(&sim, 3 * SECOND);
    player->heading = 4;
    coast(&sim, SECOND / 10);
    CHECK_RANGE(vec_heading(player->body->velocity), DEGREES(5), DEGREES(40));
    coast(&sim, SECOND);
    CHECK_RANGE(vec_heading(player->body->velocity), DEGREES(85), DEGREES(90));
}

TEST(ships_that_touch_are_both_damaged_once_and_part)
{
    struct sim sim = empty_sky("", 1);
    struct craft *player = player_of(&sim);
    const struct craft *hunter = park(&sim, HUNTER, 27, 8, 180);
    player->body->velocity.x = PER_SECOND(18);
    coast(&sim, 2 * SECOND);
    CHECK_INT(player->hull, 6);
    CHECK_INT(hunter->hull, 3);
    CHECK(vec_length(dogfight_toward(sim.state, player, body_center(hunter->body))) > FIXED(8));
}

TEST(a_ship_inside_a_turned_cruisers_box_has_not_yet_touched_it)
{
    struct sim sim = empty_sky("", 1);
    const struct craft *cruiser = park(&sim, CRUISER, 40, 10, 45);
    struct craft *player = park(&sim, PLAYER, 51, 6, 180);
    player->throttle = 1;
    coast(&sim, SECOND / 2);
    const struct rect both = rect_overlap(body_box(player->body), body_box(cruiser->body));
    CHECK(both.width >= 3 && both.height >= 2);
    CHECK_INT(player->hull, 8);
    coast(&sim, SECOND);
    CHECK_INT(player->hull, 6);
}

TEST(the_earth_is_only_a_backdrop_to_ships_and_bolts)
{
    struct sim sim = empty_sky("", 1);
    park(&sim, EVADER, 60, 5, 0);
    park(&sim, PLAYER, 0, EARTH_Y, 0)->throttle = 2;
    hold(&sim, fire, 2 * SECOND);
    CHECK_INT(player_of(&sim)->hull, 8);
    CHECK_INT(sim.status.gauge.value, 6);
}
