/* The lightning that keeps a level from dragging on. A return throws it once it is charged. */
#include "show.h"

enum {
    USUAL_CHARGE_TICKS = TENTHS(40),
    STORM_CHARGE_TICKS = TENTHS(10),
    LAST_FEW_TARGETS = 12,
    LAST_FEW_PERCENT = 25, /* of a small wall */
};

/* In a storm the lightning charges fast, and hits do not drain it. One comes for the last few
 * bricks, and in overtime, since some walls take a thousand hits. A boss must be fought. */
static bool is_storm(const struct breakout *game)
{
    const int few = min_int(LAST_FEW_TARGETS, game->whole.targets * LAST_FEW_PERCENT / 100 + 1);
    return !game->boss.body && (game->left.targets <= few || game->rally_ticks == OVERTIME_TICKS);
}

int breakout_zap_ticks(const struct breakout *game)
{
    return is_storm(game) ? STORM_CHARGE_TICKS : USUAL_CHARGE_TICKS;
}

void breakout_charge(struct breakout *game)
{
    game->rally_ticks = min_int(game->rally_ticks + 1, OVERTIME_TICKS);
    game->charge_ticks = min_int(game->charge_ticks + 1, USUAL_CHARGE_TICKS);
}

void breakout_drain(struct breakout *game)
{
    if (!is_storm(game))
        game->charge_ticks = 0;
}

void breakout_zap(struct breakout *game)
{
    if (is_cleared(game))
        return;
    const struct rect target =
        breakout_nearest_target(game, vec_cell(body_center(game->paddle.body)));
    breakout_show_lightning(game, rect_middle(target));
    if (game->left.targets > 0)
        breakout_blast(game, target, NO_BALL);
    else
        breakout_boss_strike(game, rect_middle(target), NO_BALL);
    /* Only half is spent, so that the next return throws it again if this one hits nothing. */
    game->charge_ticks = breakout_zap_ticks(game) / 2;
}
