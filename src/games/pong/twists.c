/* What the twists make of the walls and the net. The heavy ball's fall is in gravity_of. */
#include "pong.h"

#include <stdlib.h>

enum { SMASH_PERCENT = 140, SCORE_HOOP = 50 };

enum reaction pong_meet_wall(struct pong *pong, bool is_floor)
{
    /* The corners stay closed, or the ball could come in inside a paddle. */
    const struct rect open = {CORNER_COLUMNS, COURT_TOP, FIELD_WIDTH - 2 * CORNER_COLUMNS,
                              COURT_ROWS};
    struct body *ball = pong->ball;
    pong_show_bounce(pong);
    if (pong->twist == TWIST_NO_WALLS && rect_within(body_box(ball), open)) {
        ball->position.y = FIXED(FIELD_HEIGHT) - 1 - ball->position.y;
        return REACT_STOP;
    }
    if (pong->twist == TWIST_HEAVY_BALL && is_floor)
        ball->velocity.y = -fixed_mul(abs(ball->velocity.x), TRAMPOLINE_SLOPE);
    return REACT_BOUNCE;
}

int pong_hoop_row(const struct pong *pong)
{
    static const int rows[] = {9, 5, 13, 3, 15};
    const int played = pong->players[SIDE_LEFT].points + pong->players[SIDE_RIGHT].points;
    return rows[played % COUNT_OF(rows)];
}

/* A serve starts on the net, and does not count. */
void pong_check_hoop(struct pong *pong, fixed from)
{
    const struct vec at = body_center(pong->ball);
    const int depth = fixed_floor(at.y) - pong_hoop_row(pong);
    const bool crosses = (from < FIXED(NET_COLUMN)) != (at.x < FIXED(NET_COLUMN));
    if (pong->twist != TWIST_HOOP || !pong->rally || !crosses || depth < 0 || depth >= HOOP_ROWS)
        return;
    struct vec *velocity = &pong->ball->velocity;
    const fixed gain =
        min_int(FIXED_RATIO(SMASH_PERCENT, 100), FIXED_RATIO(FASTEST_BALL, abs(velocity->x)));
    *velocity = (struct vec){fixed_mul(velocity->x, gain), fixed_mul(velocity->y, gain)};
    pong_award(pong, velocity->x > 0 ? SIDE_LEFT : SIDE_RIGHT, SCORE_HOOP);
    pong->events |= EVENT_HIT;
    pong_show_smash(pong);
}
