#include "core/input.h"

#include <stdlib.h>

static fixed steer_by_keys(int push, bool fresh, fixed position, struct gait gait)
{
    if (push == PUSH_NONE)
        return 0;
    const fixed into_cell = position - FIXED(fixed_floor(position));
    const fixed to_next_cell = push > 0 ? FIXED_ONE - into_cell : into_cell + 1;
    const fixed speed = abs(push) == PUSH_FULL ? gait.full : gait.creep;
    return sign_int(push) * max_int(speed, fresh ? to_next_cell : 0);
}

static fixed steer_to_cell(int cell, fixed position, struct gait gait)
{
    return clamp_int(vec_at(cell, 0).x - position, -gait.full, gait.full);
}

fixed steer_x(struct input input, fixed position, int reach, struct gait gait)
{
    return input.pointing ? steer_to_cell(input.pointer_x - reach, position, gait)
                          : steer_by_keys(input.x, input.pressed & BUTTONS_X, position, gait);
}

fixed steer_y(struct input input, fixed position, int reach, struct gait gait)
{
    return input.pointing ? steer_to_cell(input.pointer_y - reach, position, gait)
                          : steer_by_keys(input.y, input.pressed & BUTTONS_Y, position, gait);
}

int8_t push_toward(fixed distance, struct gait gait)
{
    if (abs(distance) >= gait.full)
        return (int8_t)(sign_int(distance) * PUSH_FULL);
    return (int8_t)(abs(distance) >= gait.creep ? sign_int(distance) * PUSH_CREEP : PUSH_NONE);
}
