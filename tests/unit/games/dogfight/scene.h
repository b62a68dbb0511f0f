/* Sets up a dogfight with craft just where a test wants them. */
#ifndef DOGFIGHT_SCENE_H
#define DOGFIGHT_SCENE_H

#include "support/check.h"
#include "support/sim.h"

#include "games/dogfight/dogfight.h"

static inline struct sim dogfight_sim(const char *waves, uint32_t seed)
{
    const struct game *game = game_named("dogfight");
    struct game_setup setup = sim_setup(game, seed);
    setup.levels = sim_levels(game, waves);
    return sim_start(game, setup);
}

/* A craft at rest. It holds its course unless the test lets its pilot take over. */
static inline struct craft *park(struct sim *sim, enum kind kind, int x, int y, int degrees)
{
    struct dogfight *game = sim->state;
    if (kind == PLAYER)
        dogfight_remove(game->crafts);
    struct craft *craft = dogfight_launch(game, (struct placing){kind, {x, y}, DEGREES(degrees)});
    craft->throttle = 0;
    if (kind != PLAYER)
        craft->mind.reflex_ticks = craft->reload_ticks = 1000 * SECOND;
    dogfight_choose_targets(game);
    return craft;
}

/* The player alone, parked at column 20 of row 8 and facing right. */
static inline struct sim empty_sky(const char *settings, uint32_t seed)
{
    struct sim sim = dogfight_sim(
        arena_printf(&test_arena, "wave: One\n%s\nmap:\n|E\nwave: Two\nmap:\n|E\n", settings),
        seed);
    struct dogfight *game = sim.state;
    dogfight_remove(&game->crafts[1]);
    game->banner_ticks = 0;
    park(&sim, PLAYER, 20, 8, 0);
    return sim;
}

static inline struct game_setup setup_for_two(enum mission mission, uint32_t seed)
{
    struct game_setup setup = sim_setup(game_named("dogfight"), seed);
    setup.players = 2;
    setup.options[0].number = (int)mission;
    return setup;
}

static inline struct craft *park_player(struct sim *sim, int seat, int x, int y, int degrees)
{
    struct dogfight *game = sim->state;
    struct craft *ship = game->players[seat].ship;
    dogfight_remove(ship);
    dogfight_launch_at(game, ship, (struct placing){PLAYER, {x, y}, DEGREES(degrees)})->throttle =
        0;
    dogfight_choose_targets(game);
    return ship;
}

/* Two players alone, parked nose to nose at columns 20 and 40 of row 8. */
static inline struct sim sky_for_two(enum mission mission)
{
    struct sim sim = sim_start(game_named("dogfight"), setup_for_two(mission, 1));
    struct dogfight *game = sim.state;
    for (int slot = 0; slot < CRAFTS_MAX; slot++)
        dogfight_remove(&game->crafts[slot]);
    park_player(&sim, 0, 20, 8, 0);
    park_player(&sim, 1, 40, 8, 180);
    return sim;
}

static inline void hold_both(struct sim *sim, struct input first, struct input second, int ticks)
{
    for (int i = 0; i < ticks; i++)
        sim_tick_all(sim, (struct input[]){first, second});
}

static inline void hold(struct sim *sim, struct input input, int ticks)
{
    for (int i = 0; i < ticks; i++, input.pressed = 0)
        sim_tick(sim, input);
}

static inline void coast(struct sim *sim, int ticks)
{
    hold(sim, (struct input){0}, ticks);
}

static inline struct dogfight *game_of(const struct sim *sim)
{
    return sim->state;
}

static inline struct craft *player_of(const struct sim *sim)
{
    return game_of(sim)->crafts;
}

static inline int count_of(const struct sim *sim, enum kind kind)
{
    return world_count(&game_of(sim)->world, KIND_BIT(kind));
}

/* With an enemy out of the way, so that the wave goes on. */
static inline struct sim quiet_sky(void)
{
    struct sim sim = empty_sky("", 1);
    park(&sim, EVADER, 60, 18, 0);
    return sim;
}

static const struct input fire = {.firing = true}, idle = {0};

#endif
