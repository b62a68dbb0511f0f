/* Fixed-point numbers, positions and angles. Integers give the same game on every machine.
 *
 * x counts columns to the right and y rows down. A cell is CELL_ASPECT times as tall as it is wide.
 * Lengths and headings allow for that: they are in column widths, as the eye sees them. */
#ifndef CORE_FIXED_H
#define CORE_FIXED_H

#include <stdbool.h>
#include <stdint.h>

typedef int32_t fixed; /* 16.16 */
typedef int32_t angle; /* 0 points right, ANGLE_TURN / 4 points down */

enum { FIXED_ONE = 1 << 16, ANGLE_TURN = 1 << 16, TICKS_PER_SECOND = 60, CELL_ASPECT = 2 };

#define FIXED(whole) ((fixed)((whole)*FIXED_ONE))
#define FIXED_RATIO(top, bottom) ((fixed)((int64_t)(top)*FIXED_ONE / (bottom)))
#define PER_SECOND(cells) FIXED_RATIO(cells, TICKS_PER_SECOND)
#define DEGREES(degrees) ((angle)((degrees)*ANGLE_TURN / 360))
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

struct vec {
    fixed x, y;
};

struct point {
    int x, y;
};

struct rect {
    int x, y, width, height;
};

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return max_int(low, min_int(value, high));
}

static inline int sign_int(int value)
{
    return (value > 0) - (value < 0);
}

/* The remainder in 0 .. period - 1, for negative values too. */
static inline int wrap_int(int value, int period)
{
    const int rest = value % period;
    return rest < 0 ? rest + period : rest;
}

/* Where a straight path ends up if it rebounds between walls at 0 and `span`. */
static inline int fold_int(int value, int span)
{
    const int there_and_back = wrap_int(value, 2 * span);
    return min_int(there_and_back, 2 * span - there_and_back);
}

static inline int fixed_floor(fixed value)
{
    return (value - (value & (FIXED_ONE - 1))) / FIXED_ONE;
}

static inline int fixed_round(fixed value)
{
    return fixed_floor(value + FIXED_ONE / 2);
}

static inline fixed fixed_mul(fixed a, fixed b)
{
    return (fixed)((int64_t)a * b / FIXED_ONE);
}

static inline struct vec vec_add(struct vec a, struct vec b)
{
    return (struct vec){a.x + b.x, a.y + b.y};
}

static inline struct vec vec_sub(struct vec a, struct vec b)
{
    return (struct vec){a.x - b.x, a.y - b.y};
}

/* The cell that holds a position. */
static inline struct point vec_cell(struct vec position)
{
    return (struct point){fixed_floor(position.x), fixed_floor(position.y)};
}

/* The middle of a cell. */
static inline struct vec vec_at(int x, int y)
{
    return (struct vec){FIXED(x) + FIXED_ONE / 2, FIXED(y) + FIXED_ONE / 2};
}

/* The common part, with a width or height of 0 or less where there is none. */
static inline struct rect rect_overlap(struct rect a, struct rect b)
{
    const int x = max_int(a.x, b.x);
    const int y = max_int(a.y, b.y);
    return (struct rect){x, y, min_int(a.x + a.width, b.x + b.width) - x,
                         min_int(a.y + a.height, b.y + b.height) - y};
}

static inline bool rect_within(struct rect inner, struct rect outer)
{
    const struct rect common = rect_overlap(inner, outer);
    return common.width == inner.width && common.height == inner.height;
}

/* Of two middle columns or rows, the later one. */
static inline struct point rect_middle(struct rect area)
{
    return (struct point){area.x + area.width / 2, area.y + area.height / 2};
}

fixed angle_sin(angle turn);
fixed angle_cos(angle turn);

/* The shorter way round from one heading to another; positive is clockwise on the screen. */
angle angle_between(angle from, angle to);

/* A vector that looks `length` long whatever its heading, and the two functions back. */
struct vec vec_polar(angle heading, fixed length);
angle vec_heading(struct vec vector);
fixed vec_length(struct vec vector);

#endif
