/* The player's guns, and the pick-ups. */
#include "scene.h"

TEST(one_press_fires_three_bolts_and_holding_fires_six_a_second)
{
    struct sim sim = empty_sky("", 1);
    const struct craft *cruiser = park(&sim, CRUISER, 42, 8, 0);
    sim_tick(&sim, (struct input){.pressed = BUTTON_FIRE});
    CHECK_INT(count_of(&sim, BOLT), 1);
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
    CHECK_INT(count_of(&sim, BOLT), 0);
}

TEST(a_bolt_reaches_26_columns_even_across_an_edge)
{
    for (int range = 25; range <= 33; range += 8) {
        struct sim sim = empty_sky("", 1);
        park(&sim, PLAYER, 70, 8, 0);
        const struct craft *evader = park(&sim, EVADER, 70 + range, 8, 0);
        sim_tick(&sim, fire);
        coast(&sim, SECOND);
        CHECK_INT(evader->hull, range < 26 ? 3 : 4);
    }
}

TEST(brackets_on_a_ship_mean_that_a_bolt_will_hit_it)
{
    struct rng rng = rng_seeded(1, RNG_PILOT);
    struct sim sim = empty_sky("heat: 0", 1);
    int locks = 0;
    for (int i = 0; i < 600; i++) {
        const int degrees = rng_between(&rng, 0, 359);
        const fixed range = rng_between(&rng, FIXED(13), FIXED(20));
        const struct point at =
            vec_cell(vec_add(vec_at(40, 10), vec_polar(DEGREES(degrees), range)));
        park(&sim, PLAYER, 40, 10, degrees + rng_between(&rng, -20, 20));
        const enum kind kind = (enum kind)rng_between(&rng, EVADER, BOMBER);
        struct craft *enemy = park(&sim, kind, at.x, at.y, rng_between(&rng, 0, 359));
        if (game_of(&sim)->players->locked) {
            locks++;
            sim_tick(&sim, fire);
            coast(&sim, SECOND / 3);
            CHECK_THAT(enemy->hull == dogfight_designs[kind].hull - 1, "%d degrees", degrees);
        }
        dogfight_remove(enemy);
    }
    CHECK_RANGE(locks, 250, 500);
}

/* Whether a bolt hits a ship that is 20 degrees off the nose. */
static bool hits_off_the_nose(const char *settings, enum difficulty difficulty)
{
    struct sim sim = empty_sky(settings, 1);
    game_of(&sim)->setup.difficulty = difficulty;
    const struct craft *evader = park(&sim, EVADER, 42, 12, 0);
    sim_tick(&sim, fire);
    coast(&sim, SECOND / 2);
    return evader->hull < 4;
}

TEST(the_wave_and_the_difficulty_say_how_far_the_guns_swivel)
{
    CHECK(!hits_off_the_nose("", DIFFICULTY_NORMAL));
    CHECK(hits_off_the_nose("swivel: 16", DIFFICULTY_NORMAL));
    CHECK(!hits_off_the_nose("swivel: 16", DIFFICULTY_HARD));
    CHECK(hits_off_the_nose("swivel: 8", DIFFICULTY_EASY));
}

TEST(the_guns_lead_a_crossing_target)
{
    struct sim sim = empty_sky("", 1);
    struct craft *evader = park(&sim, EVADER, 44, 7, 90);
    evader->throttle = THROTTLE_MAX;
    evader->body->velocity = vec_polar(DEGREES(90), dogfight_designs[EVADER].top_speed);
    CHECK_RANGE(dogfight_lead(sim.state, player_of(&sim), evader).y, FIXED(1) / 2, FIXED(3) / 2);
    sim_tick(&sim, fire);
    coast(&sim, SECOND / 2);
    CHECK_INT(evader->hull, 3);
}

static int ticks_until_jammed_is(struct sim *sim, bool jammed)
{
    int ticks = 0;
    for (; game_of(sim)->players->guns.jammed != jammed && ticks < 4 * SECOND; ticks++)
        sim_tick(sim, fire);
    return ticks;
}

TEST(seven_wild_bolts_jam_the_guns_until_they_have_half_cooled)
{
    struct sim sim = quiet_sky();
    CHECK_INT(ticks_until_jammed_is(&sim, true), 6 * 10 + 1);
    CHECK_HAS(sim_picture(&sim), "JAMMED");
    hold(&sim, (struct input){.pressed = BUTTON_FIRE, .firing = true}, 2 * SECOND);
    CHECK_INT(count_of(&sim, BOLT), 0);
    CHECK_INT(game_of(&sim)->players->wave_shots.misses, 7);
    CHECK_INT(ticks_until_jammed_is(&sim, false), 80);
}

TEST(speed_and_hits_and_a_mild_wave_keep_the_guns_cool)
{
    struct sim sim = quiet_sky();
    player_of(&sim)->throttle = THROTTLE_MAX;
    CHECK_INT(ticks_until_jammed_is(&sim, true), 101);
    CHECK_INT(ticks_until_jammed_is(&sim, false), 67);
    sim = empty_sky("", 1);
    park(&sim, CRUISER, 42, 8, 0);
    CHECK_RANGE(ticks_until_jammed_is(&sim, true), 3 * SECOND, 4 * SECOND);
    sim = empty_sky("heat: 50", 1);
    park(&sim, EVADER, 60, 18, 0);
    CHECK_RANGE(ticks_until_jammed_is(&sim, true), 5 * SECOND / 2, 3 * SECOND);
}

TEST(a_hit_knocks_a_fighter_back_and_holds_its_fire)
{
    struct sim sim = empty_sky("", 1);
    struct craft *hunter = park(&sim, HUNTER, 35, 8, 180);
    hunter->reload_ticks = SECOND / 3;
    sim_tick(&sim, fire);
    coast(&sim, SECOND / 4);
    CHECK(hunter->body->velocity.x > 0 && hunter->reload_ticks > SECOND / 3);
}

static void pick_up(struct sim *sim, enum kind kind)
{
    const int score = sim->status.score;
    park(sim, kind, 22, 8, 0);
    player_of(sim)->body->velocity.x = PER_SECOND(18);
    coast(sim, 6);
    CHECK_INT(count_of(sim, kind), 0);
    CHECK(sim->status.score >= score + 100);
}

TEST(a_repair_mends_the_hull)
{
    struct sim sim = quiet_sky();
    player_of(&sim)->hull = 2;
    pick_up(&sim, REPAIR);
    CHECK_INT(player_of(&sim)->hull, 8);
    CHECK_HAS(sim_picture(&sim), "REPAIRED");
}

TEST(a_spread_fires_three_ways_from_cold_guns_for_ten_seconds)
{
    struct sim sim = quiet_sky();
    ticks_until_jammed_is(&sim, true);
    coast(&sim, SECOND / 2);
    pick_up(&sim, SPREAD);
    sim_tick(&sim, fire);
    CHECK_INT(count_of(&sim, BOLT), 3);
    hold(&sim, fire, 9 * SECOND);
    CHECK_INT(game_of(&sim)->players->guns.heat, 0);
    coast(&sim, SECOND);
    sim_tick(&sim, fire);
    CHECK_INT(count_of(&sim, BOLT), 1);
}

TEST(a_nova_strikes_every_enemy_and_clears_their_shots)
{
    struct sim sim = empty_sky("", 1);
    const struct craft *bomber = park(&sim, BOMBER, 60, 4, 0);
    park(&sim, EVADER, 60, 15, 0);
    park(&sim, TORPEDO, 40, 15, 0);
    dogfight_add_bolt(sim.state, ENEMY_BOLT, vec_at(40, 2), (struct vec){1, 0}, SECOND);
    pick_up(&sim, NOVA);
    CHECK_INT(bomber->hull, 12 - 4);
    CHECK_INT(count_of(&sim, EVADER) + count_of(&sim, TORPEDO) + count_of(&sim, ENEMY_BOLT), 0);
    CHECK_INT(sim.status.score, 100 + 100 + 50);
}

TEST(a_pick_up_lets_bolts_through_and_fades_after_ten_seconds)
{
    struct sim sim = quiet_sky();
    park(&sim, REPAIR, 35, 8, 0);
    hold(&sim, fire, 10 * SECOND - 1);
    CHECK_INT(count_of(&sim, REPAIR), 1);
    coast(&sim, 1);
    CHECK_INT(count_of(&sim, REPAIR), 0);
    CHECK_INT(sim.status.score, 0);
}
