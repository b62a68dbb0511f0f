/* Craft move across the picture by even strides. */
#include "draw.h"

#include <stdlib.h>

static struct vec on_canvas(const struct view *sky, struct vec offset)
{
    return (struct vec){fixed_mul(offset.x, sky->zoom.x), fixed_mul(offset.y, sky->zoom.y)};
}

static struct vec in_sky(const struct view *sky, struct vec offset)
{
    return (struct vec){FIXED_RATIO(offset.x, sky->zoom.x), FIXED_RATIO(offset.y, sky->zoom.y)};
}

/* How far a craft goes on the canvas from one drawing to the next. A large picture has half rows.
 * What is fast takes double strides, which the eye hardly notices and the link does. */
static struct vec stride_of(const struct view *sky, const struct craft *craft)
{
    enum { DASH = PER_SECOND(10), FAST = PER_SECOND(8), FAST_FOR_THE_PLAYER = PER_SECOND(20) };
    if (dogfight_is_starved(sky) && craft->kind != PLAYER)
        return on_canvas(sky, (struct vec){FIXED(2), FIXED_ONE});
    const fixed speed = dogfight_designs[craft->kind].top_speed * craft->throttle / THROTTLE_MAX;
    if (sky->zoom.y < LARGE_ZOOM)
        return (struct vec){craft->kind != PLAYER && speed > DASH ? FIXED(2) : FIXED_ONE,
                            FIXED_ONE};
    const bool fast =
        fixed_mul(speed, sky->zoom.x) > (craft->kind == PLAYER ? FAST_FOR_THE_PLAYER : FAST);
    return fast ? (struct vec){FIXED(2), FIXED_ONE} : (struct vec){FIXED_ONE, FIXED_ONE / 2};
}

struct vec dogfight_shown_place(const struct view *sky, const struct craft *craft)
{
    const struct vec stride = stride_of(sky, craft);
    const struct vec place = on_canvas(sky, dogfight_place(craft->body));
    const struct vec speed = on_canvas(sky, craft->body->velocity);
    const bool level = fixed_mul(abs(speed.x), stride.y) > fixed_mul(abs(speed.y), stride.x);
    const int64_t pace = level ? speed.x : speed.y;
    const int64_t ahead =
        level ? stride.x / 2 - place.x % stride.x : stride.y / 2 - place.y % stride.y;
    if (!pace)
        return in_sky(sky, place);
    return in_sky(sky, vec_add(place, (struct vec){(fixed)(speed.x * ahead / pace),
                                                   (fixed)(speed.y * ahead / pace)}));
}

struct vec dogfight_anchor(const struct view *sky, const struct craft *craft)
{
    enum { EIGHTH = FIXED_ONE / 8 }; /* keeps it off the edges of cells, where it would jitter */
    const struct point cell = vec_cell(
        vec_add(on_canvas(sky, dogfight_shown_place(sky, craft)), (struct vec){EIGHTH, EIGHTH}));
    return in_sky(sky, vec_at(cell.x, cell.y));
}
