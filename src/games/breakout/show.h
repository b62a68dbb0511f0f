/* How the game looks: the effects that the rules set off, and the drawing. */
#ifndef BREAKOUT_SHOW_H
#define BREAKOUT_SHOW_H

#include "breakout.h"

enum { WRECK_TICKS = TENTHS(14) }; /* a beaten boss burns away */

/* Ticks since the tally appeared; negative until the last brick, or the boss, has been seen to go.
 */
static inline int tally_ticks(const struct breakout *game)
{
    const int delay = game->plan->boss.hits ? WRECK_TICKS : TENTHS(4);
    return game->stage >= STAGE_CLEAR ? game->stage_ticks - delay : -1;
}

/* Whether a row of bricks is two rows or more of the canvas. */
static inline bool is_large(const struct view *view)
{
    return view->band_pitch > 1;
}

/* Whether the link can carry trails, flashes and blasts. These are shed whole, not thinned. */
static inline bool is_lavish(const struct view *view)
{
    return view->canvas.detail >= DETAIL_FULL / 4;
}

/* With this much going on, nobody misses the finer motion and the debris that are left out. */
static inline bool is_crowded(const struct breakout *game)
{
    return balls_in_play(game) + (game->boss.body ? 2 : 0) > 2;
}

/* effects.c */
void breakout_show_tick(struct breakout *game);
void breakout_announce(struct breakout *game, const char *text);
/* Of the brick at a column and row, while it still stands. */
void breakout_show_flash(struct breakout *game, int column, int row);
void breakout_show_rubble(struct breakout *game, int column, int row, int points);
void breakout_show_blast(struct breakout *game, struct rect box, ink color);
void breakout_show_return(struct breakout *game, struct vec at);
void breakout_show_sparks(struct breakout *game, struct vec at, ink color);
void breakout_show_splash(struct breakout *game, struct vec at);
void breakout_show_lightning(struct breakout *game, struct point to);
void breakout_show_multiplier(struct breakout *game, const struct ball *ball);
void breakout_show_downfall(struct breakout *game, struct rect boss);
void breakout_shake(struct breakout *game, int jolts);
ink breakout_heat_color(int multiplier);

/* draw.c */
void breakout_draw(const void *state, struct view *view);
struct tiling breakout_tiling(const void *state);

/* draw_wall.c */
/* The glyph that tells its kind. */
char breakout_brick_mark(const struct brick *brick);
void breakout_draw_wall(const struct breakout *game, struct view *view);

/* draw_ball.c */
void breakout_draw_trail(const struct breakout *game, const struct ball *ball, struct view *view);
void breakout_draw_ball(const struct breakout *game, const struct ball *ball, struct view *view);

/* draw_pieces.c */
/* Draws a figure over a box of the canvas. Returns whether its silhouette was used. */
bool breakout_draw_in_box(struct view *view, struct figure figure, struct rect box);
void breakout_draw_paddle(const struct breakout *game, struct view *view);
void breakout_draw_boss(const struct breakout *game, struct view *view);
/* Capsules, shots and fireballs. */
void breakout_draw_missiles(const struct breakout *game, struct view *view);

#endif
