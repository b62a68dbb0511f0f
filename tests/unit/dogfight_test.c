/* The dogfight's controls, physics, guns and score. */
#include "dogfight_scene.h"

static const struct input fire = {.firing = true};

static struct craft *player_of(const struct trial *trial)
{
    return ((struct dogfight *)trial->state)->crafts;
}

/* With an enemy out of the way, so that the wave goes on. */
static struct trial quiet_sky(void)
{
    struct trial trial = empty_sky("", 1);
    park(&trial, EVADER, 60, 19, 0);
    return trial;
}

static int bolts_of(const struct trial *trial)
{
    return world_count(&((struct dogfight *)trial->state)->world, KIND_BIT(BOLT));
}

TEST(a_tap_turns_one_step_on_any_keyboard)
{
    struct trial trial = quiet_sky();
    hold(&trial, (struct input){.x = PUSH_FULL, .pressed = BUTTON_RIGHT}, PUSH_KICK_TICKS);
    hold(&trial, (struct input){.x = PUSH_CREEP}, 42);
    CHECK_INT(dogfight_facing(player_of(&trial)), ANGLE_TURN / 16);
    for (int ticks = 1; ticks <= 9; ticks++) {
        hold(&trial, (struct input){.x = -PUSH_FULL, .pressed = BUTTON_LEFT}, ticks);
        coast(&trial, 1);
        CHECK_INT(player_of(&trial)->heading, wrap_int(1 - ticks, 16));
    }
}

TEST(a_held_key_turns_ten_steps_a_second_from_its_first_repeat)
{
    struct trial trial = quiet_sky();
    hold(&trial, (struct input){.x = PUSH_FULL, .pressed = BUTTON_RIGHT}, PUSH_KICK_TICKS);
    hold(&trial, (struct input){.x = PUSH_CREEP}, 27);
    hold(&trial, (struct input){.x = PUSH_FULL}, 1);
    CHECK_INT(player_of(&trial)->heading, 2);
    hold(&trial, (struct input){.x = PUSH_FULL}, SECOND);
    CHECK_INT(player_of(&trial)->heading, 12);
}

TEST(the_throttle_stays_where_it_is_set)
{
    struct trial trial = quiet_sky();
    for (int tap = 1; tap <= THROTTLE_MAX + 1; tap++) {
        hold(&trial, (struct input){.y = -PUSH_FULL, .pressed = BUTTON_UP}, PUSH_KICK_TICKS);
        hold(&trial, (struct input){.y = -PUSH_CREEP}, 42);
        coast(&trial, 3 * SECOND);
        CHECK_INT(player_of(&trial)->body->velocity.x, PER_SECOND(21) * min_int(tap, 3) / 3);
    }
    CHECK_HAS(trial_picture(&trial), "THROTTLE >>>");
    hold(&trial, (struct input){.y = PUSH_FULL, .pressed = BUTTON_DOWN}, 4 * SECOND);
    CHECK_INT(player_of(&trial)->body->velocity.x, 0);
}

TEST(a_ship_drifts_after_a_turn_and_soon_goes_where_it_points)
{
    struct trial trial = quiet_sky();
    struct craft *player = player_of(&trial);
    player->throttle = THROTTLE_MAX;
    coast(&trial, 3 * SECOND);
    player->heading = 4;
    coast(&trial, SECOND / 10);
    CHECK_RANGE(vec_heading(player->body->velocity), DEGREES(5), DEGREES(30));
    coast(&trial, SECOND);
    CHECK_RANGE(vec_heading(player->body->velocity), DEGREES(85), DEGREES(90));
}

TEST(a_ship_shows_on_both_sides_of_an_edge_and_is_hit_across_it)
{
    struct trial trial = empty_sky("", 1);
    park(&trial, PLAYER, 79, 8, 0);
    const struct craft *evader = park(&trial, EVADER, 15, 8, 0);
    trial_picture(&trial);
    CHECK_INT(canvas_at(&trial.canvas, 79, 8)->glyph, 'O');
    CHECK_INT(canvas_at(&trial.canvas, 1, 8)->glyph, '>');
    trial_tick(&trial, fire);
    coast(&trial, SECOND);
    CHECK_INT(evader->hull, 3);
}

TEST(one_press_fires_three_bolts_and_holding_fires_six_a_second)
{
    struct trial trial = empty_sky("", 1);
    const struct craft *cruiser = park(&trial, CRUISER, 45, 8, 0);
    trial_tick(&trial, (struct input){.pressed = BUTTON_FIRE});
    CHECK_INT(bolts_of(&trial), 1);
    coast(&trial, 2 * SECOND);
    CHECK_INT(cruiser->hull, 40 - 3);
    hold(&trial, fire, 2 * SECOND);
    coast(&trial, SECOND);
    CHECK_INT(cruiser->hull, 40 - 3 - 12);
}

TEST(bolts_never_hit_their_own_ship_and_run_out)
{
    struct trial trial = quiet_sky();
    hold(&trial, (struct input){.x = PUSH_FULL, .firing = true}, 5 * SECOND);
    CHECK_INT(player_of(&trial)->hull, 8);
    coast(&trial, SECOND / 2);
    CHECK_INT(bolts_of(&trial), 0);
}

TEST(a_bolt_reaches_36_columns_and_so_never_comes_round_again)
{
    for (int range = 34; range <= 42; range += 8) {
        struct trial trial = empty_sky("", 1);
        const struct craft *evader = park(&trial, EVADER, 20 + range, 8, 0);
        trial_tick(&trial, fire);
        coast(&trial, SECOND);
        CHECK_INT(evader->hull, range < 36 ? 3 : 4);
    }
}

TEST(a_locked_bolt_hits_at_every_bearing_and_range)
{
    for (int degrees = 0; degrees < 360; degrees += 7)
        for (int range = 10; range <= 20; range += 2) {
            struct trial trial = empty_sky("", 1);
            park(&trial, PLAYER, 20, 8, degrees);
            const struct point at =
                vec_cell(vec_add(vec_at(20, 8), vec_polar(DEGREES(degrees), FIXED(range))));
            const struct craft *evader = park(&trial, EVADER, at.x, at.y, degrees * range);
            const struct dogfight *game = trial.state;
            if (!game->locked) /* rounding to a cell has put it nearer the next heading */
                park(&trial, PLAYER, 20, 8,
                     vec_heading(dogfight_lead(game, game->crafts, evader)) * 360 / ANGLE_TURN);
            trial_tick(&trial, fire);
            coast(&trial, SECOND / 2);
            CHECK_THAT(evader->hull == 3, "%d degrees, range %d", degrees, range);
        }
}

TEST(the_guns_lead_a_crossing_target_but_do_not_follow_one_off_the_nose)
{
    struct trial trial = empty_sky("", 1);
    struct craft *evader = park(&trial, EVADER, 48, 5, 90);
    evader->throttle = THROTTLE_MAX;
    evader->body->velocity = vec_polar(DEGREES(90), dogfight_models[EVADER].top_speed);
    coast(&trial, 2);
    trial_tick(&trial, fire);
    coast(&trial, SECOND / 2);
    CHECK_INT(evader->hull, 3);

    trial = empty_sky("", 1);
    evader = park(&trial, EVADER, 40, 13, 0);
    hold(&trial, fire, SECOND);
    CHECK_INT(evader->hull, 4);
}

TEST(ships_that_touch_are_both_damaged_once_and_part)
{
    struct trial trial = empty_sky("", 1);
    struct craft *player = player_of(&trial);
    const struct craft *hunter = park(&trial, HUNTER, 27, 8, 180);
    player->body->velocity.x = PER_SECOND(21);
    coast(&trial, 2 * SECOND);
    CHECK_INT(player->hull, 6);
    CHECK_INT(hunter->hull, 3);
    CHECK(vec_length(dogfight_toward(trial.state, player, body_center(hunter->body))) > FIXED(8));
}

TEST(a_ship_inside_a_turned_cruisers_box_has_not_yet_touched_it)
{
    struct trial trial = empty_sky("", 1);
    const struct craft *cruiser = park(&trial, CRUISER, 40, 10, 45);
    struct craft *player = park(&trial, PLAYER, 49, 6, 180);
    player->throttle = 1;
    coast(&trial, SECOND / 2);
    const struct rect both = rect_overlap(body_box(player->body), body_box(cruiser->body));
    CHECK(both.width >= 4 && both.height >= 2);
    CHECK_INT(player->hull, 8);
    coast(&trial, SECOND);
    CHECK_INT(player->hull, 6);
}

static int points_for(struct trial *trial, enum kind kind)
{
    const int before = trial->status.score;
    park(trial, kind, 42, 8, 0)->hull = 1;
    trial_tick(trial, fire);
    coast(trial, SECOND / 2);
    return trial->status.score - before;
}

TEST(each_craft_has_its_points)
{
    static const int points[MODEL_COUNT] = {0, 100, 200, 500, 400, 2000, 50, 20, 30};
    for (int kind = EVADER; kind < MODEL_COUNT; kind++) {
        struct trial trial = quiet_sky();
        CHECK_INT(points_for(&trial, (enum kind)kind), points[kind]);
    }
}

TEST(quick_kills_are_worth_up_to_four_times_as_much)
{
    struct trial trial = quiet_sky();
    for (int kill = 1; kill <= 5; kill++)
        CHECK_INT(points_for(&trial, EVADER), 100 * min_int(kill, 4));
    coast(&trial, 4 * SECOND);
    CHECK_INT(points_for(&trial, EVADER), 100);
}

TEST(what_the_enemy_shoots_earns_the_player_nothing)
{
    struct trial trial = empty_sky("", 1);
    struct dogfight *game = trial.state;
    struct craft *hunter = park(&trial, HUNTER, 45, 8, 180);
    park(&trial, PEBBLE, 38, 8, 0);
    hunter->reload_ticks = 0;
    dogfight_work_guns(game, hunter, fire);
    coast(&trial, SECOND / 2);
    CHECK_INT(world_count(&game->world, STONE_BITS), 0);
    CHECK_INT(trial.status.score, 0);
}

TEST(a_rock_breaks_into_two_pebbles)
{
    struct trial trial = quiet_sky();
    points_for(&trial, ROCK);
    const struct world *world = &((struct dogfight *)trial.state)->world;
    CHECK_INT(world_count(world, KIND_BIT(ROCK)), 0);
    CHECK_INT(world_count(world, KIND_BIT(PEBBLE)), 2);
}

TEST(the_earth_is_only_a_backdrop_to_ships_and_bolts)
{
    struct trial trial = empty_sky("", 1);
    park(&trial, EVADER, 60, 5, 0);
    park(&trial, PLAYER, 0, EARTH_Y, 0)->throttle = 2;
    hold(&trial, fire, 2 * SECOND);
    CHECK_INT(player_of(&trial)->hull, 8);
    CHECK_INT(trial.status.gauge.value, 6);
}

static void crash_player(struct trial *trial)
{
    struct craft *player = park(trial, PLAYER, 20, 8, 0);
    player->hull = 1;
    player->throttle = 1;
    park(trial, PEBBLE, 25, 8, 0);
    while (player->body)
        coast(trial, 1);
}

TEST(a_lost_ship_is_replaced_until_the_third)
{
    struct trial trial = quiet_sky();
    for (int lives = 2; lives >= 0; lives--) {
        crash_player(&trial);
        CHECK(trial.status.events & EVENT_LOSS);
        CHECK_INT(trial.status.lives, lives);
        coast(&trial, 2 * SECOND);
        CHECK_INT(player_of(&trial)->hull, lives ? 8 : 0);
        CHECK_INT(trial.status.phase, PHASE_PLAYING);
    }
    coast(&trial, SECOND);
    CHECK_INT(trial.status.phase, PHASE_LOST);
}

TEST(a_cleared_wave_pays_for_hull_and_earth_and_mends_them)
{
    struct trial trial = empty_sky("", 1);
    player_of(&trial)->hull = 3;
    ((struct dogfight *)trial.state)->earth = 2;
    coast(&trial, SECOND);
    CHECK_HAS(trial_picture(&trial), "SKY CLEAR");
    trial = trial_resume(&trial);
    coast(&trial, 3 * SECOND);
    CHECK_INT(trial.status.level, 2);
    CHECK_INT(trial.status.score, 3 * 50 + 2 * 100);
    CHECK_INT(trial.status.gauge.value, 3);
    CHECK_INT(player_of(&trial)->hull, 8);
}

TEST(every_fourth_wave_earns_a_ship)
{
    const char *wave = "wave: W\nmap:\n|E\n";
    struct trial trial =
        dogfight_trial(arena_printf(&test_arena, "%s%s%s%s%s", wave, wave, wave, wave, wave), 1);
    while (trial.status.level < 5) {
        CHECK_INT(trial.status.lives, 3);
        dogfight_remove(player_of(&trial) + 1);
        coast(&trial, 1);
    }
    CHECK_INT(trial.status.lives, 4);
}

TEST(an_explosion_flares_and_fades_away)
{
    struct trial trial = quiet_sky();
    const struct craft *victim = park(&trial, EVADER, 42, 8, 0);
    while (victim->body)
        trial_tick(&trial, fire);
    coast(&trial, 7);
    CHECK_HAS(trial_picture(&trial), "*###*");
    coast(&trial, SECOND);
    CHECK_LACKS(trial_picture(&trial), "*");
    CHECK_HAS(trial_picture(&trial), "+100");
}

TEST(sparks_fly_off_one_edge_and_come_in_at_the_other)
{
    struct trial trial = empty_sky("", 1);
    struct dogfight *game = trial.state;
    particles_add(&game->particles, (struct particle){.position = vec_at(FIELD_WIDTH - 1, 0),
                                                      .velocity = {FIXED(2), -FIXED(2)},
                                                      .glyphs = "$",
                                                      .life = SECOND});
    coast(&trial, 1);
    trial_picture(&trial);
    CHECK_INT(canvas_at(&trial.canvas, 1, FIELD_HEIGHT - 2)->glyph, '$');
}

TEST(a_ship_lost_as_a_wave_ends_does_not_shorten_the_next_wait_for_one)
{
    struct trial trial = empty_sky("", 1);
    struct dogfight *game = trial.state;
    coast(&trial, 2 * SECOND);
    dogfight_remove(game->crafts);
    coast(&trial, SECOND);
    CHECK_INT(trial.status.level, 2);
    dogfight_remove(game->crafts);
    coast(&trial, 3 * SECOND / 2 - 1);
    CHECK(!game->crafts->body);
    coast(&trial, 1);
    CHECK(game->crafts->body);
}
