/* An empty sky for a test to furnish, and a plain keyboard to play it with. */
#ifndef JUMP_STAGE_H
#define JUMP_STAGE_H

#include "support/check.h"
#include "support/keyboard.h"
#include "support/sim.h"

#include "games/jump/climb.h"
#include "match/controls.h"

extern const struct game jump_game;

enum { MIDDLE = 39 };

static const struct input idle;

static inline struct climb *climb_of(const struct sim *sim)
{
    return sim->state;
}

static inline int height_of(const struct climb *climb)
{
    return row_of_score(climb, 0) - feet_row(climb);
}

static inline int column_of(const struct climb *climb)
{
    return fixed_floor(body_center(climb->alien.body).x) % FIELD_WIDTH;
}

static inline bool has_just_landed(const struct climb *climb)
{
    return climb->alien.crouch_ticks == CROUCH_TICKS;
}

/* Leaves only the floor, and a path that goes on far overhead. */
static inline void clear_sky(struct climb *climb)
{
    struct body *body;
    for (int i = 0; (body = world_next(&climb->world, THINGS & ~KIND_BIT(FLOOR), &i));)
        if (body != jump_path_top(climb))
            jump_remove(climb, body);
}

/* The alien has just landed in the middle of the ground. */
static inline struct sim empty_sky(struct game_setup setup)
{
    const struct sim sim = sim_start(&jump_game, setup);
    clear_sky(climb_of(&sim));
    return sim;
}

static inline struct sim usual_sky(void)
{
    return empty_sky(sim_setup(&jump_game, 1));
}

/* Puts a thing's top at a height, and its middle in a column. A platform is 9 wide. */
static inline struct body *furnish(struct sim *sim, enum kind kind, int column, int height)
{
    enum { WIDTH = 9 };
    struct climb *climb = climb_of(sim);
    const int left = wrap_int(column - jump_size_of(climb, kind, WIDTH).x / 2, FIELD_WIDTH);
    return jump_add(climb, kind, vec_at(left, row_of_score(climb, 0) - height), WIDTH);
}

/* Returns the height. */
static inline int play_until_landing(struct sim *sim, struct input input)
{
    do
        sim_tick(sim, input);
    while (!has_just_landed(climb_of(sim)) && !climb_of(sim)->fallen_ticks);
    return height_of(climb_of(sim));
}

static inline void play_until(struct sim *sim, enum game_event event)
{
    for (const int limit = sim->ticks + 5 * TICKS_PER_SECOND; !(sim->status.events & event);) {
        CHECK(sim->ticks < limit);
        sim_tick(sim, idle);
    }
}

/* One finger on a terminal that reports no releases, through the front end's own controls. */
struct finger {
    struct controls controls;
    struct repeat_rate rate;
    unsigned down;
    micros now, next_repeat;
};

static inline struct finger finger_at(struct repeat_rate rate)
{
    struct finger finger = {.rate = rate, .now = SECONDS(1)};
    controls_init(&finger.controls);
    controls_suit(&finger.controls, &jump_game);
    return finger;
}

/* A tick's input, with this button down or with none. */
static inline struct input finger_input(struct finger *finger, unsigned button)
{
    finger->now += SECONDS(1) / TICKS_PER_SECOND;
    const bool is_new = button != finger->down;
    if (button && (is_new || finger->now >= finger->next_repeat)) {
        const micros at = is_new ? finger->now : finger->next_repeat;
        finger->next_repeat =
            at + MILLISECONDS(is_new ? finger->rate.delay_ms : finger->rate.interval_ms);
        controls_key(&finger->controls, (struct event){.type = EVENT_PRESS, .key = button},
                     (struct binding){0, button}, at);
    }
    finger->down = button;
    return controls_take(&finger->controls, 0, finger->now);
}

#endif
