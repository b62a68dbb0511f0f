/* Turns keys into the alien's speed across the sky.
 *
 * For most of a jump, a plain keyboard cannot say whether a key is still down. One speed for that
 * time would either stall a held key or run away with a tap. So the alien does what is wanted in
 * both cases: it glides on through open air, and slows to a crawl once it has arrived somewhere. */
#include "climb.h"

#include <stdlib.h>

#define CRAWL_SPEED PER_SECOND(7)
#define HOVER_SPEED PER_SECOND(9) /* upward, near the top of a jump */

/* The highest row that the alien can still come down on. */
static int highest_landing(const struct alien *alien)
{
    const int64_t speed = max_int(0, rising_speed(alien));
    const fixed rest_of_rise = (fixed)(speed * (speed - GRAVITY) / (2 * GRAVITY));
    return fixed_floor(alien->body->position.y - rest_of_rise) + alien->sole;
}

/* Whether the best platform within some rows of that will be under the alien, by a margin of
 * columns. One that is higher and a short way further on is better, since the key may be held for
 * it. */
static bool has_arrived(const struct climb *climb, int heading, int rows, int margin)
{
    enum { FURTHER_COLUMNS = 16 };
    const int highest = highest_landing(&climb->alien);
    int best_row = highest + rows;
    bool is_under = false;
    const struct body *body;
    for (int i = 0; (body = world_next(&climb->world, FOOTHOLDS, &i));) {
        if (!jump_holds(climb, body) || row_of(body) < highest || row_of(body) >= best_row)
            continue;
        const fixed half = FIXED(body->shape->width) / 2;
        const int ticks = max_int(0, jump_ticks_to_land(&climb->alien, row_of(body)));
        const fixed ahead = heading * (offset_to(climb, climb->alien.body, body).x +
                                       jump_drift(climb, body, ticks));
        const bool is_over = abs(ahead) <= half - FIXED(body->kind == FLOOR ? 0 : margin);
        const bool is_next = ahead > 0 && ahead - half < FIXED(FURTHER_COLUMNS) &&
                             body->kind != FLOOR && ahead - half < ticks * GLIDE_SPEED;
        if (is_over || is_next) {
            best_row = row_of(body);
            is_under = is_over;
        }
    }
    return is_under;
}

/* The platform that the alien is leaving is a whole jump down, so it does not count. */
static fixed creep_speed(struct climb *climb, struct input input)
{
    enum { MARGIN_COLUMNS = 2 };
    static const fixed speeds[] = {[GLIDE_LEAVING] = CRAWL_SPEED,
                                   [GLIDE_SEEKING] = GLIDE_SPEED,
                                   [GLIDE_ARRIVED] = CRAWL_SPEED,
                                   [GLIDE_LANDED] = 0};
    enum glide *glide = &climb->alien.glide;
    if (input.pressed & BUTTONS_X)
        *glide = GLIDE_LEAVING;
    if (input.x && *glide <= GLIDE_SEEKING) {
        if (!has_arrived(climb, sign_int(input.x), JUMP_ROWS, MARGIN_COLUMNS))
            *glide = GLIDE_SEEKING;
        else if (*glide == GLIDE_SEEKING)
            *glide = GLIDE_ARRIVED;
    }
    return speeds[*glide];
}

/* A key is let go late, and heard of later still, so the alien eases off just before it lands. */
static fixed full_speed(const struct climb *climb, struct input input)
{
    enum { LANDING_ROWS = 3 };
    const bool is_landing = input.x && rising_speed(&climb->alien) < HOVER_SPEED &&
                            has_arrived(climb, sign_int(input.x), LANDING_ROWS, 0);
    return is_landing ? RUN_SPEED / 2 : RUN_SPEED;
}

fixed jump_steer(struct climb *climb, struct input input)
{
    const struct gait gait = {creep_speed(climb, input), full_speed(climb, input)};
    return steer_x(input, climb->alien.body->position.x, ALIEN_WIDTH / 2, gait);
}
