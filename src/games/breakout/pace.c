/* How fast the ball and the paddle go. Speeds are in column widths. */
#include "breakout.h"

enum {
    FASTEST_LEVEL = 24, /* later ones are no faster */
    FIRST_TOP_SPEED = PER_SECOND(25),
    LAST_TOP_SPEED = PER_SECOND(35),
    FIRST_PADDLE_SPEED = PER_SECOND(46),
    LAST_PADDLE_SPEED = PER_SECOND(64),
    CREEP_SPEED = PER_SECOND(8) + 1,
    SERVE_PERCENT = 80,
    SPEED_UP_PERCENT = 5,
    SLOW_PERCENT = 68,
    FAST_PERCENT = 125,
    REACTION_TICKS = TENTHS(5), /* the least time from a brick to the paddle */
};

static fixed for_level(const struct breakout *game, fixed first, fixed last)
{
    return first + (last - first) * (min_int(game->level, FASTEST_LEVEL) - 1) / (FASTEST_LEVEL - 1);
}

/* As in the arcade: after 4 hits, after 12, and on reaching each of the two top bands of rows. */
static int speed_ups(const struct breakout *game)
{
    return (game->returns >= 4) + (game->returns >= 12) + max_int(0, game->top_band_reached - 1);
}

fixed breakout_ball_speed(const struct breakout *game, int row)
{
    static const int difficulty_percent[] = {
        [DIFFICULTY_EASY] = 82, [DIFFICULTY_NORMAL] = 100, [DIFFICULTY_HARD] = 122};
    fixed speed = for_level(game, FIRST_TOP_SPEED, LAST_TOP_SPEED);
    speed = speed * difficulty_percent[game->difficulty] / 100;
    speed = speed * (SERVE_PERCENT + SPEED_UP_PERCENT * speed_ups(game)) / 100;
    if (has_power(game, POWER_SLOW))
        speed = speed * SLOW_PERCENT / 100;
    if (has_power(game, POWER_FAST))
        speed = speed * FAST_PERCENT / 100;
    /* Low bricks slow only a ball that is low too: high above them there is time enough. */
    const int room_rows = PADDLE_ROW - min_int(game->left.depth, row);
    return min_int(speed, FIXED(room_rows * CELL_ASPECT) / REACTION_TICKS);
}

struct gait breakout_gait(const struct breakout *game)
{
    return (struct gait){CREEP_SPEED, for_level(game, FIRST_PADDLE_SPEED, LAST_PADDLE_SPEED)};
}
