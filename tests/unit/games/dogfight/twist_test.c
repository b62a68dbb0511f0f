/* The dogfight's twists for the daily game. */
#include "scene.h"

static struct sim twisted(enum twist_number twist)
{
    struct sim sim = quiet_sky();
    game_of(&sim)->setup.twist = (int)twist;
    return sim;
}

TEST(with_no_brakes_the_ship_stays_fast_and_fires_three_ways)
{
    struct sim sim = twisted(TWIST_NO_BRAKES);
    hold(&sim, (struct input){.y = PUSH_FULL}, 11 * SECOND);
    sim_tick(&sim, fire);
    CHECK_INT(player_of(&sim)->throttle, 2);
    CHECK_INT(count_of(&sim, BOLT), 3);
}

TEST(in_a_meteor_storm_four_rocks_gather_and_each_leaves_a_prize)
{
    struct sim sim = twisted(TWIST_METEORS);
    park(&sim, ROCK, 35, 8, 0);
    hold(&sim, fire, SECOND);
    CHECK_INT(world_count(&game_of(&sim)->world, STONE_BITS), 0);
    CHECK_INT(world_count(&game_of(&sim)->world, PICKUP_BITS), 1);
    player_of(&sim)[0].warp_ticks = player_of(&sim)[1].warp_ticks = 20 * SECOND;
    coast(&sim, 12 * SECOND);
    CHECK_INT(count_of(&sim, ROCK), 4);
}

TEST(a_battering_ram_lunges_in_place_of_firing_and_takes_no_harm)
{
    struct sim sim = twisted(TWIST_RAM);
    const struct craft *evader = park(&sim, EVADER, 40, 8, 0);
    hold(&sim, fire, 2);
    CHECK_INT(count_of(&sim, BOLT), 0);
    hold(&sim, fire, SECOND / 2);
    CHECK(!evader->body && sim.status.score == 100 && player_of(&sim)->hull == 8);
    CHECK(!sim.status.statistics[1].label);
}
