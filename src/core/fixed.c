#include "core/fixed.h"

enum { QUARTER_TURN = ANGLE_TURN / 4, HALF_TURN = ANGLE_TURN / 2 };

/* The odd polynomial of degree five that meets sin at 0 and a quarter turn, with the right slope
 * at both. It is within 0.0005 everywhere between. */
static fixed quarter_sin(angle turn)
{
    const fixed linear = 102944; /* pi / 2 */
    const fixed cubic = 2 * linear - FIXED_RATIO(5, 2);
    const fixed quintic = linear - FIXED_RATIO(3, 2);
    const fixed z = FIXED_RATIO(turn, QUARTER_TURN);
    const fixed z2 = fixed_mul(z, z);
    return min_int(FIXED_ONE, fixed_mul(z, linear - fixed_mul(z2, cubic - fixed_mul(z2, quintic))));
}

fixed angle_sin(angle turn)
{
    const angle in_half = wrap_int(turn, HALF_TURN);
    const fixed size = quarter_sin(min_int(in_half, HALF_TURN - in_half));
    return wrap_int(turn, ANGLE_TURN) < HALF_TURN ? size : -size;
}

fixed angle_cos(angle turn)
{
    return angle_sin(turn % ANGLE_TURN + QUARTER_TURN);
}

angle angle_between(angle from, angle to)
{
    return wrap_int(to % ANGLE_TURN - from % ANGLE_TURN + HALF_TURN, ANGLE_TURN) - HALF_TURN;
}

struct vec vec_polar(angle heading, fixed length)
{
    return (struct vec){fixed_mul(angle_cos(heading), length),
                        fixed_mul(angle_sin(heading), length) / CELL_ASPECT};
}

/* Halves its way to the heading: a cross product says on which side of a guess the vector lies. */
angle vec_heading(struct vec vector)
{
    const int64_t x = vector.x;
    const int64_t y = (int64_t)vector.y * CELL_ASPECT;
    if (y == 0)
        return x < 0 ? HALF_TURN : 0;
    angle heading = y < 0 ? HALF_TURN : 0;
    for (angle step = QUARTER_TURN; step > 0; step /= 2)
        if (y * angle_cos(heading + step) >= x * angle_sin(heading + step))
            heading += step;
    return heading;
}

fixed vec_length(struct vec vector)
{
    const int64_t y = (int64_t)vector.y * CELL_ASPECT;
    const int64_t square = (int64_t)vector.x * vector.x + y * y;
    int64_t root = 0;
    for (int64_t bit = INT64_C(1) << 30; bit > 0; bit /= 2)
        if ((root + bit) * (root + bit) <= square)
            root += bit;
    return (fixed)root;
}
