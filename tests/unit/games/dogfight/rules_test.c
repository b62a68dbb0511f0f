/* The dogfight's score, lives and waves. */
#include "scene.h"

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
    static const int points[DESIGN_COUNT] = {0, 100, 200, 500, 400, 2000, 50, 20, 30};
    for (int kind = EVADER; kind <= PEBBLE; kind++) {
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
    const struct world *world = &game_of(&sim)->world;
    CHECK_INT(world_count(world, KIND_BIT(ROCK)), 0);
    CHECK_INT(world_count(world, KIND_BIT(PEBBLE)), 2);
}

static void crash_player(struct sim *sim)
{
    struct craft *player = park(sim, PLAYER, 20, 8, 0);
    player->hull = 1;
    player->throttle = 1;
    park(sim, PEBBLE, 27, 8, 0);
    while (player->body)
        coast(sim, 1);
}

TEST(a_lost_ship_is_replaced_until_the_third)
{
    struct sim sim = quiet_sky();
    for (int lives = 2; lives >= 0; lives--) {
        crash_player(&sim);
        CHECK(sim.status.events & EVENT_LOSS && sim.status.events & EVENT_SETBACK);
        CHECK_INT(sim.status.lives, lives);
        coast(&sim, 2 * SECOND);
        CHECK_INT(player_of(&sim)->hull, lives ? 8 : 0);
        CHECK_INT(sim.status.phase, PHASE_PLAYING);
    }
    coast(&sim, SECOND);
    CHECK_INT(sim.status.phase, PHASE_LOST);
}

TEST(a_cleared_wave_pays_once_for_hull_earth_and_aim_and_mends_them)
{
    struct sim sim = empty_sky("", 1);
    player_of(&sim)->hull = 3;
    game_of(&sim)->earth = 2;
    game_of(&sim)->players->wave_shots = (struct shots){.hits = 3, .misses = 1};
    hold(&sim, fire, 2 * SECOND);
    CHECK_HAS(sim_picture(&sim), "Accuracy               +750");
    sim = sim_resume(&sim);
    coast(&sim, SECOND);
    CHECK_INT(sim.status.level, 2);
    CHECK_INT(sim.status.score, 3 * 50 + 2 * 100 + 750);
    CHECK_INT(sim.status.gauge.value, 3);
    CHECK_INT(player_of(&sim)->hull, 8);
}

TEST(the_ships_downed_and_the_accuracy_are_of_the_whole_game)
{
    struct sim sim = dogfight_sim("wave: One\nmap:\n|E\nwave: Two\nmap:\n|E\n", 1);
    for (int wave = 1; wave <= 2; wave++) {
        dogfight_remove(player_of(&sim) + 1);
        park(&sim, PLAYER, 20, 8, 0);
        park(&sim, EVADER, 60, 18, 0);
        points_for(&sim, EVADER);
        points_for(&sim, PEBBLE);
        hold(&sim, fire, wave == 1);
        coast(&sim, SECOND);
        dogfight_remove(player_of(&sim) + 1);
        coast(&sim, 3 * SECOND);
        sim = sim_resume(&sim);
    }
    CHECK_INT(sim.status.statistics[0].value, 2);
    CHECK_INT(sim.status.statistics[1].value, 100 * 4 / 5);
}

TEST(no_rock_can_take_a_life_once_the_wave_is_clear)
{
    struct sim sim = empty_sky("", 1);
    player_of(&sim)->hull = 1;
    player_of(&sim)->throttle = 2;
    const struct craft *rock = park(&sim, ROCK, 30, 8, 0);
    coast(&sim, SECOND);
    CHECK(rock->hull < 4);
    CHECK_INT(sim.status.lives, 3);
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

TEST(the_last_wave_is_a_victory_and_then_the_waves_come_back_stronger)
{
    struct sim sim = dogfight_sim("wave: W\nencore:\n|\n|B\nmap:\n|E\n", 1);
    struct dogfight *game = sim.state;
    const int first_skill = dogfight_skill(game, &game->crafts[1]);
    game->earth = 1;
    dogfight_remove(&game->crafts[1]);
    coast(&sim, 7 * SECOND);
    CHECK_HAS(sim_picture(&sim), "+10000");
    coast(&sim, SECOND);
    CHECK_INT(sim.status.level, 2);
    CHECK_INT(sim.status.score, 8 * 50 + 100 + 10000);
    CHECK_INT(sim.status.gauge.value, EARTH_FULL);
    CHECK_HAS(sim_picture(&sim), "Round 2");
    CHECK_INT(game->crafts[1].kind, HUNTER);
    CHECK_INT(dogfight_skill(game, &game->crafts[1]), first_skill + 3);
    dogfight_remove(&game->crafts[1]);
    coast(&sim, SECOND);
    CHECK_INT(count_of(&sim, BOMBER), 1);
    game->earth = 0;
    coast(&sim, 3 * SECOND);
    CHECK_INT(sim.status.phase, PHASE_WON);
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
