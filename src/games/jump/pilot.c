/* The autopilot: it takes the best platform that it is sure of, and what prizes lie on the way. */
#include "climb.h"

#include <stdlib.h>

enum { SPARE_TICKS = 2, PRIZE_ROWS = 3 };

#define PRIZES (KIND_BIT(SPRING) | KIND_BIT(JET_PACK))

struct aim {
    fixed across; /* from the alien */
    int ticks;    /* until it lands there */
    int worth;
};

static struct aim aim_at(const struct climb *climb, const struct body *body)
{
    enum { OUT_OF_REACH = -1000 };
    const struct habit *habit = &climb->habits[body->tag];
    struct aim aim = {.ticks = jump_ticks_to_land(&climb->alien, row_of(body)), .worth = INT32_MIN};
    const bool is_seen = body->position.y > climb->camera;
    if (aim.ticks < 0 || !is_seen || (body->kind == PUFF && habit->timer >= aim.ticks))
        return aim;
    aim.across = offset_to(climb, climb->alien.body, body).x + jump_drift(climb, body, aim.ticks);
    const fixed shortfall = abs(aim.across) - FIXED(body->shape->width) / 2 -
                            max_int(0, aim.ticks - SPARE_TICKS) * RUN_SPEED;
    /* It never goes down for a lift, as another platform may be in the way every time. */
    const bool lifts =
        KIND_BIT(body->kind) & (PRIZES | KIND_BIT(BOOSTER)) &&
        body->position.y < climb->camera + FIXED(HEADROOM_ROWS + ALIEN_HEIGHT + JUMP_ROWS);
    aim.worth = shortfall > 0 ? OUT_OF_REACH - fixed_floor(shortfall)
                              : habit->on_path + lifts * 2 * JUMP_ROWS - row_of(body);
    return aim;
}

static struct aim best_landing(const struct climb *climb)
{
    struct aim best = {.worth = INT32_MIN};
    const struct body *body;
    const uint32_t kinds = FOOTHOLDS | PRIZES;
    for (int i = 0; (body = world_next(&climb->world, kinds, &i));) {
        const struct aim aim = aim_at(climb, body);
        best = aim.worth > best.worth ? aim : best;
    }
    return best;
}

/* A nucleus that is still above the alien's feet, with time to go there and on to the landing. */
static fixed detour(const struct climb *climb, struct aim landing)
{
    const struct alien *alien = &climb->alien;
    const struct body *body;
    for (int i = 0; (body = world_next(&climb->world, KIND_BIT(NUCLEUS), &i));) {
        const fixed across = offset_to(climb, alien->body, body).x;
        const bool is_ahead = row_of(body) < feet_row(climb) && body->position.y > climb->camera;
        const bool is_in_reach = jump_ticks_to_land(alien, row_of(body) + PRIZE_ROWS) >= 0;
        const fixed way = abs(across) + abs(landing.across - across);
        if (is_ahead &&
            (is_powered(alien) || (is_in_reach && way < (landing.ticks - SPARE_TICKS) * RUN_SPEED)))
            return across;
    }
    return is_powered(alien) ? 0 : landing.across;
}

struct input jump_autopilot(const void *state, int player)
{
    (void)player;
    const struct climb *climb = state;
    const fixed across = detour(climb, best_landing(climb));
    return (struct input){.x = push_toward(across, (struct gait){RUN_SPEED, RUN_SPEED}),
                          .firing = climb->alien.flight == FLIGHT_BOUNCING && jump_quarry(climb)};
}
