/* Sets up battles for the tests. */
#ifndef TESTS_INVADERS_FIELD_H
#define TESTS_INVADERS_FIELD_H

#include "support/check.h"
#include "support/files.h"
#include "support/sim.h"

#include "games/invaders/battle.h"

static const struct input idle;
static const struct input fire = {.pressed = BUTTON_FIRE, .firing = true};

/* The built-in waves for NULL. */
static inline struct game_setup setup_of(const char *waves, int level)
{
    const struct game *game = game_named("invaders");
    struct game_setup setup = sim_setup(game, 1);
    setup.levels = waves ? sim_levels(game, waves) : setup.levels;
    setup.level = level;
    return setup;
}

static inline struct sim begin_with(struct game_setup setup)
{
    return sim_start(game_named("invaders"), setup);
}

static inline struct sim begin(const char *waves, int level)
{
    return begin_with(setup_of(waves, level));
}

static inline struct battle *battle_of(const struct sim *sim)
{
    return sim->state;
}

static inline void wait_ticks(struct sim *sim, int ticks)
{
    for (; ticks > 0; ticks--)
        sim_tick(sim, idle);
}

static inline struct point place_of(const struct sim *sim, int alien)
{
    return vec_cell(battle_of(sim)->aliens[alien].body->position);
}

static inline int count_of(const struct sim *sim, enum kind kind)
{
    return world_count(&battle_of(sim)->world, KIND_BIT(kind));
}

static inline void aim_at(struct sim *sim, int column)
{
    battle_of(sim)->cannons[0].body->position.x = vec_at(column - CANNON_WIDTH / 2, 0).x;
}

static inline void shoot_and_wait(struct sim *sim)
{
    sim_tick(sim, fire);
    while (count_of(sim, SHOT))
        sim_tick(sim, idle);
}

static inline void drop_bomb_at(struct sim *sim, enum bomb kind, int x, int y)
{
    CHECK(invaders_launch(battle_of(sim), BOMB, (int)kind, vec_at(x, y),
                          (struct vec){0, PER_SECOND(8)}));
}

static inline struct body *first_of(const struct sim *sim, enum kind kind)
{
    return world_next(&battle_of(sim)->world, KIND_BIT(kind), &(int){0});
}

static inline int own_column(const struct sim *sim)
{
    return cannon_column(battle_of(sim), 0);
}

/* Ticks with no keys until something is so, for a minute at most. */
#define WAIT_UNTIL(sim, condition)                                                                 \
    for (int waited = 0; !(condition); sim_tick(sim, idle))                                        \
    CHECK_THAT(waited++ < 60 * TICKS_PER_SECOND, "never %s", #condition)

#define QUIET "wave: t\nfire: 0\nshields: 0\n"
/* Thirteen aliens that hardly move. */
#define SLOW_ROW "group:\n|1 2 3 1 1 1 1 1 1 1 1 1 1\nspeed: 5\n"

#endif
