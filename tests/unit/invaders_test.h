/* What Lamplight's tests share. */
#ifndef UNIT_INVADERS_TEST_H
#define UNIT_INVADERS_TEST_H

#include "support/check.h"
#include "support/files.h"
#include "support/trial.h"

#include "../../src/games/invaders/garden.h"

enum { SECOND = TICKS_PER_SECOND, MINUTE = 60 * SECOND };

static const struct input idle = {0};
static const struct input fire = {.pressed = BUTTON_FIRE};

static inline const struct game *game(void)
{
    return game_named("invaders");
}

static inline struct garden *garden_of(const struct trial *trial)
{
    return trial->state;
}

static inline struct game_setup setup_of(const char *waves)
{
    struct game_setup setup = trial_setup(game(), 1);
    setup.levels = trial_levels(game(), waves);
    return setup;
}

static inline struct trial play(const char *waves)
{
    return trial_start(game(), setup_of(waves));
}

static inline void hold(struct trial *trial, struct input input, int ticks)
{
    while (ticks-- > 0)
        trial_tick(trial, input);
}

static inline int count_of(const struct trial *trial, enum kind kind)
{
    return world_count(&garden_of(trial)->world, KIND_BIT(kind));
}

static inline int lantern_x(const struct trial *trial)
{
    return fixed_floor(garden_of(trial)->lantern->position.x);
}

static inline int cover_cells(const struct trial *trial)
{
    int count = 0;
    for (int y = 0; y < COVER_HEIGHT; y++)
        for (int x = 0; x < FIELD_WIDTH; x++)
            count += shape_matter(garden_of(trial)->cover, x, y) == MATTER_SOLID;
    return count;
}

/* What a terminal with no key releases makes of one press. */
static inline struct input tapped(int direction, int tick)
{
    const uint8_t button = direction < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    const int push = tick < PUSH_KICK_TICKS ? PUSH_FULL : PUSH_CREEP;
    return (struct input){.x = (int8_t)(direction * push), .pressed = tick ? 0 : button};
}

#endif
