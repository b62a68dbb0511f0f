/* How fast the ball and the paddle go. Speeds are in column widths. */
#include "breakout.h"

enum {
    FASTEST_LEVEL = 24, /* later ones are no faster */
    FIRST_TOP_SPEED = PER_SECOND(29),
    LAST_TOP_SPEED = PER_SECOND(44),
    SERVE_PERCENT = 88,
    SPEED_UP_PERCENT = 3,
    SLOW_PERCENT = 70,
    FAST_PERCENT = 120,
    /* Nobody has to meet a ball that is on its way up, so that leg can be short. */
    DRIVEN_PERCENT = 160,
    REACTION_TICKS = TENTHS(5), /* the least time from a brick to the paddle */
};

/* A column a tick is even to the eye. */
const struct gait breakout_gait = {PER_SECOND(10), FIXED_ONE};

/* As in the arcade: after 4 hits, after 12, and on reaching each of the two top bands of rows. */
static int speed_ups(const struct breakout *game)
{
    return (game->returns >= 4) + (game->returns >= 12) + max_int(0, game->top_band_reached - 1);
}

/* It levels off, since each step up costs a player more than the one before. */
static fixed top_speed(int level)
{
    const int to_go = FASTEST_LEVEL - min_int(level, FASTEST_LEVEL);
    return LAST_TOP_SPEED - (LAST_TOP_SPEED - FIRST_TOP_SPEED) * to_go * to_go /
                                ((FASTEST_LEVEL - 1) * (FASTEST_LEVEL - 1));
}

fixed breakout_ball_speed(const struct breakout *game, const struct ball *ball)
{
    static const int difficulty_percent[] = {
        [DIFFICULTY_EASY] = 82, [DIFFICULTY_NORMAL] = 100, [DIFFICULTY_HARD] = 118};
    fixed speed = top_speed(game->level);
    speed = speed * difficulty_percent[game->difficulty] / 100;
    speed = speed * (SERVE_PERCENT + SPEED_UP_PERCENT * speed_ups(game)) / 100;
    if (has_power(game, POWER_SLOW))
        speed = speed * SLOW_PERCENT / 100;
    if (has_power(game, POWER_FAST))
        speed = speed * FAST_PERCENT / 100;
    /* Low bricks slow only a ball that is low too: high above them there is time enough. */
    const int row = fixed_floor(ball->body->position.y);
    const int room_rows = PADDLE_ROW - min_int(game->left.depth, row);
    speed = min_int(speed, FIXED(room_rows * CELL_ASPECT) / REACTION_TICKS);
    return ball->driven ? speed * DRIVEN_PERCENT / 100 : speed;
}
