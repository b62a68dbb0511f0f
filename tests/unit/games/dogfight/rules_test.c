/* The dogfight's controls, physics, guns and score. */
#include "scene.h"

static const struct input fire = {.firing = true};

static struct craft *player_of(const struct sim *sim)
{
    return ((struct dogfight *)sim->state)->crafts;
}

/* With an enemy out of the way, so that the wave goes on. */
static struct sim quiet_sky(void)
{
    struct sim sim = empty_sky("", 1);
    park(&sim, EVADER, 60, 19, 0);
    return sim;
}

static int bolts_of(const struct sim *sim)
{
    return world_count(&((struct dogfight *)sim->state)->world, KIND_BIT(BOLT));
}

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
        CHECK_INT(player_of(&sim)->body->velocity.x, PER_SECOND(21) * min_int(tap, 3) / 3);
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
    CHECK_RANGE(vec_heading(player->body->velocity), DEGREES(5), DEGREES(30));
    coast(&sim, SECOND);
    CHECK_RANGE(vec_heading(player->body->velocity), DEGREES(85), DEGREES(90));
}

TEST(a_ship_shows_on_both_sides_of_an_edge_and_is_hit_across_it)
{
    struct sim sim = empty_sky("", 1);
    park(&sim, PLAYER, 79, 8, 0);
    const struct craft *evader = park(&sim, EVADER, 15, 8, 0);
    sim_picture(&sim);
    CHECK_INT(canvas_at(&sim.canvas, 79, 8)->glyph, 'O');
    CHECK_INT(canvas_at(&sim.canvas, 1, 8)->glyph, '>');
    sim_tick(&sim, fire);
    coast(&sim, SECOND);
    CHECK_INT(evader->hull, 3);
}

TEST(one_press_fires_three_bolts_and_holding_fires_six_a_second)
{
    struct sim sim = empty_sky("", 1);
    const struct craft *cruiser = park(&sim, CRUISER, 45, 8, 0);
    sim_tick(&sim, (struct input){.pressed = BUTTON_FIRE});
    CHECK_INT(bolts_of(&sim), 1);
    coast(&sim, 2 * SECOND);
    CHECK_INT(cruiser->hull, 40 - 3);
    hold(&sim, fire, 2 * SECOND);
    coast(&sim, SECOND);
    CHECK_INT(cruiser->hull, 40 - 3 - 12);
}

TEST(bolts_never_hit_their_own_ship_and_run_out)
{
    struct sim sim = quiet_sky();
    hold(&sim, (struct input){.x = PUSH_FULL, .firing = true}, 5 * SECOND);
    CHECK_INT(player_of(&sim)->hull, 8);
    coast(&sim, SECOND / 2);
    CHECK_INT(bolts_of(&sim), 0);
}

TEST(a_bolt_reaches_36_columns_and_so_never_comes_round_again)
{
    for (int range = 34; range <= 42; range += 8) {
        struct sim sim = empty_sky("", 1);
        const struct craft *evader = park(&sim, EVADER, 20 + range, 8, 0);
        sim_tick(&sim, fire);
        coast(&sim, SECOND);
        CHECK_INT(evader->hull, range < 36 ? 3 : 4);
    }
}

TEST(a_locked_bolt_hits_at_every_bearing_and_range)
{
    for (int degrees = 0; degrees < 360; degrees += 7)
        for (int range = 10; range <= 20; range += 2) {
            struct sim sim = empty_sky("", 1);
            park(&sim, PLAYER, 20, 8, degrees);
            const struct point at =
                vec_cell(vec_add(vec_at(20, 8), vec_polar(DEGREES(degrees), FIXED(range))));
            const struct craft *evader = park(&sim, EVADER, at.x, at.y, degrees * range);
            const struct dogfight *game = sim.state;
            if (!game->locked) /* rounding to a cell has put it nearer the next heading */
                park(&sim, PLAYER, 20, 8,
                     vec_heading(dogfight_lead(game, game->crafts, evader)) * 360 / ANGLE_TURN);
            sim_tick(&sim, fire);
            coast(&sim, SECOND / 2);
            CHECK_THAT(evader->hull == 3, "%d degrees, range %d", degrees, range);
        }
}

TEST(the_guns_lead_a_crossing_target_but_do_not_follow_one_off_the_nose)
{
    struct sim sim = empty_sky("", 1);
    struct craft *evader = park(&sim, EVADER, 48, 5, 90);
    evader->throttle = THROTTLE_MAX;
    evader->body->velocity = vec_polar(DEGREES(90), dogfight_models[EVADER].top_speed);
    coast(&sim, 2);
    sim_tick(&sim, fire);
    coast(&sim, SECOND / 2);
    CHECK_INT(evader->hull, 3);

    sim = empty_sky("", 1);
    evader = park(&sim, EVADER, 40, 13, 0);
    hold(&sim, fire, SECOND);
    CHECK_INT(evader->hull, 4);
}

TEST(ships_that_touch_are_both_damaged_once_and_part)
{
    struct sim sim = empty_sky("", 1);
    struct craft *player = player_of(&sim);
    const struct craft *hunter = park(&sim, HUNTER, 27, 8, 180);
    player->body->velocity.x = PER_SECOND(21);
    coast(&sim, 2 * SECOND);
    CHECK_INT(player->hull, 6);
    CHECK_INT(hunter->hull, 3);
    CHECK(vec_length(dogfight_toward(sim.state, player, body_center(hunter->body))) > FIXED(8));
}

TEST(a_ship_inside_a_turned_cruisers_box_has_not_yet_touched_it)
{
    struct sim sim = empty_sky("", 1);
    const struct craft *cruiser = park(&sim, CRUISER, 40, 10, 45);
    struct craft *player = park(&sim, PLAYER, 49, 6, 180);
    player->throttle = 1;
    coast(&sim, SECOND / 2);
    const struct rect both = rect_overlap(body_box(player->body), body_box(cruiser->body));
    CHECK(both.width >= 4 && both.height >= 2);
    CHECK_INT(player->hull, 8);
    coast(&sim, SECOND);
    CHECK_INT(player->hull, 6);
}

static int points_for(struct sim *sim, enum kind kind)
{
    const int before = sim->status.score;
    park(sim, kind, 42, 8, 0)->hull = 1;
    sim_tick(sim, fire);
    coast(sim, SECOND / 2);
    return sim->status.score - before;
}

TEST(each_craft_has_its_points)
{
    static const int points[MODEL_COUNT] = {0, 100, 200, 500, 400, 2000, 50, 20, 30};
    for (int kind = EVADER; kind < MODEL_COUNT; kind++) {
        struct sim sim = quiet_sky();
        CHECK_INT(points_for(&sim, (enum kind)kind), points[kind]);
    }
}

TEST(quick_kills_are_worth_up_to_four_times_as_much)
{
    struct sim sim = quiet_sky();
    for (int kill = 1; kill <= 5; kill++)
        CHECK_INT(points_for(&sim, EVADER), 100 * min_int(kill, 4));
    coast(&sim, 4 * SECOND);
    CHECK_INT(points_for(&sim, EVADER), 100);
}

TEST(what_the_enemy_shoots_earns_the_player_nothing)
{
    struct sim sim = empty_sky("", 1);
    struct dogfight *game = sim.state;
    struct craft *hunter = park(&sim, HUNTER, 45, 8, 180);
    park(&sim, PEBBLE, 38, 8, 0);
    hunter->reload_ticks = 0;
    dogfight_work_guns(game, hunter, fire);
    coast(&sim, SECOND / 2);
    CHECK_INT(world_count(&game->world, STONE_BITS), 0);
    CHECK_INT(sim.status.score, 0);
}

TEST(a_rock_breaks_into_two_pebbles)
{
    struct sim sim = quiet_sky();
    points_for(&sim, ROCK);
    const struct world *world = &((struct dogfight *)sim.state)->world;
    CHECK_INT(world_count(world, KIND_BIT(ROCK)), 0);
    CHECK_INT(world_count(world, KIND_BIT(PEBBLE)), 2);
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

static void crash_player(struct sim *sim)
{
    struct craft *player = park(sim, PLAYER, 20, 8, 0);
    player->hull = 1;
    player->throttle = 1;
    park(sim, PEBBLE, 25, 8, 0);
    while (player->body)
        coast(sim, 1);
}

TEST(a_lost_ship_is_replaced_until_the_third)
{
    struct sim sim = quiet_sky();
    for (int lives = 2; lives >= 0; lives--) {
        crash_player(&sim);
        CHECK(sim.status.events & EVENT_LOSS);
        CHECK_INT(sim.status.lives, lives);
        coast(&sim, 2 * SECOND);
        CHECK_INT(player_of(&sim)->hull, lives ? 8 : 0);
        CHECK_INT(sim.status.phase, PHASE_PLAYING);
    }
    coast(&sim, SECOND);
    CHECK_INT(sim.status.phase, PHASE_LOST);
}

TEST(a_cleared_wave_pays_for_hull_and_earth_and_mends_them)
{
    struct sim sim = empty_sky("", 1);
    player_of(&sim)->hull = 3;
    ((struct dogfight *)sim.state)->earth = 2;
    coast(&sim, SECOND);
    CHECK_HAS(sim_picture(&sim), "SKY CLEAR");
    sim = sim_resume(&sim);
    coast(&sim, 3 * SECOND);
    CHECK_INT(sim.status.level, 2);
    CHECK_INT(sim.status.score, 3 * 50 + 2 * 100);
    CHECK_INT(sim.status.gauge.value, 3);
    CHECK_INT(player_of(&sim)->hull, 8);
}

TEST(every_fourth_wave_earns_a_ship)
{
    const char *wave = "wave: W\nmap:\n|E\n";
    struct sim sim =
        dogfight_sim(arena_printf(&test_arena, "%s%s%s%s%s", wave, wave, wave, wave, wave), 1);
    while (sim.status.level < 5) {
        CHECK_INT(sim.status.lives, 3);
        dogfight_remove(player_of(&sim) + 1);
        coast(&sim, 1);
    }
    CHECK_INT(sim.status.lives, 4);
}

TEST(an_explosion_flares_and_fades_away)
{
    struct sim sim = quiet_sky();
    const struct craft *victim = park(&sim, EVADER, 42, 8, 0);
    while (victim->body)
        sim_tick(&sim, fire);
    coast(&sim, 7);
    CHECK_HAS(sim_picture(&sim), "*###*");
    coast(&sim, SECOND);
    CHECK_LACKS(sim_picture(&sim), "*");
    CHECK_HAS(sim_picture(&sim), "+100");
}

TEST(sparks_fly_off_one_edge_and_come_in_at_the_other)
{
    struct sim sim = empty_sky("", 1);
    struct dogfight *game = sim.state;
    particles_add(&game->effects.particles,
                  (struct particle){.position = vec_at(FIELD_WIDTH - 1, 0),
                                    .velocity = {FIXED(2), -FIXED(2)},
                                    .glyphs = "$",
                                    .life = SECOND});
    coast(&sim, 1);
    sim_picture(&sim);
    CHECK_INT(canvas_at(&sim.canvas, 1, FIELD_HEIGHT - 2)->glyph, '$');
}

TEST(a_ship_lost_as_a_wave_ends_does_not_shorten_the_next_wait_for_one)
{
    struct sim sim = empty_sky("", 1);
    struct dogfight *game = sim.state;
    coast(&sim, 2 * SECOND);
    dogfight_remove(game->crafts);
    coast(&sim, SECOND);
    CHECK_INT(sim.status.level, 2);
    dogfight_remove(game->crafts);
    coast(&sim, 3 * SECOND / 2 - 1);
    CHECK(!game->crafts->body);
    coast(&sim, 1);
    CHECK(game->crafts->body);
}
