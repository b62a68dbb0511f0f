/* A ball, with its trail or its sight. */
#include "show.h"

#include <stdlib.h>

enum {
    SIGHT_DOTS = 3,
    SIGHT_SPACING = FIXED(3),
    SIGHT_STILL_TICKS = TENTHS(2), /* a sight that followed the paddle would cost too many bytes */
};

/* How the balls are drawn. One that is alone is larger, and a swarm of large ones has no trails. */
struct look {
    struct point size;
    int stride; /* the columns that it moves at a time */
    int trail_ticks;
};

/* A cell is twice as tall as it is wide, so a round ball is wider than the cell that it hits with.
 */
static struct look look_of(const struct breakout *game, const struct view *view)
{
    const bool alone = balls_in_play(game) == 1;
    const bool is_swarm = is_large(view) && balls_in_play(game) >= BALLS_MAX - 1;
    const int trail_ticks = !is_lavish(view) || is_swarm ? 0
                            : is_crowded(game)           ? TRAIL_TICKS / 2
                                                         : TRAIL_TICKS;
    const int rows = view->band_pitch;
    const bool blocks = view->glyphs == GLYPHS_BLOCKS;
    if (!is_large(view))
        return (struct look){{1, 1}, 1, trail_ticks};
    if (alone && is_lavish(view))
        return (struct look){{rows * CELL_ASPECT + 1 + blocks, rows + 1}, CELL_ASPECT, trail_ticks};
    return (struct look){
        {rows * CELL_ASPECT, rows > 2 || blocks ? rows : 1}, CELL_ASPECT, trail_ticks};
}

/* Ticks until something passes the middle of the stride that it is in; negative if it has. */
static fixed ticks_to_middle(fixed place, fixed velocity, int stride)
{
    const fixed middle = place - wrap_int(place, FIXED(stride)) + FIXED_ONE / 2;
    return FIXED_RATIO(middle - place, velocity);
}

static struct vec moved(struct vec place, struct vec velocity, fixed ticks)
{
    return vec_add(place, (struct vec){fixed_mul(velocity.x, ticks), fixed_mul(velocity.y, ticks)});
}

static bool is_free(const struct breakout *game, struct point cell)
{
    return rect_within((struct rect){cell.x, cell.y, 1, 1}, game->world.rules.bounds) &&
           shape_matter(game->wall_mask, cell.x, cell.y) == MATTER_NONE;
}

/* Where on the canvas a ball is shown. It crosses columns and rows at different moments, and would
 * wobble if it were shown in the cell that it is in. So it is shown where it passes the middle of
 * its row, or of its column if it crosses more of those: then it takes even steps along a line. */
static struct vec steady_place(const struct breakout *game, const struct view *view,
                               struct moment_of_flight moment, int stride)
{
    const struct vec place = view_place(view, moment.position);
    const struct vec velocity =
        vec_sub(view_place(view, vec_add(moment.position, moment.velocity)), place);
    if (abs(velocity.y) < PER_SECOND(1))
        return place;
    const fixed ticks = abs(velocity.y) * stride > abs(velocity.x)
                            ? ticks_to_middle(place.y, velocity.y, 1)
                            : ticks_to_middle(place.x, velocity.x, stride);
    return is_free(game, vec_cell(moved(moment.position, moment.velocity, ticks)))
               ? moved(place, velocity, ticks)
               : place;
}

/* Dots that show which way a waiting ball will go. */
static void draw_sight(const struct breakout *game, const struct ball *ball, struct view *view)
{
    const angle heading = breakout_rebound(game, FIXED(ball->seat)) - ANGLE_TURN / 4;
    for (int dot = 1; dot <= SIGHT_DOTS && game->paddle.ticks_still >= SIGHT_STILL_TICKS; dot++)
        view_put(view, vec_add(ball->body->position, vec_polar(heading, dot * SIGHT_SPACING)), '.',
                 INK_DIM);
}

/* A mark tells where in its cell the ball passed, which draws a line finer than the rows. */
static char trail_mark(struct vec place, struct vec velocity)
{
    static const char by_height[] = "'-.";
    if (abs(velocity.y) > abs(velocity.x))
        return ':';
    return by_height[wrap_int(place.y, FIXED_ONE) * 3 / FIXED_ONE];
}

/* The marks stand where the ball was shown, so they are cheap to send. Their
 * colour is the multiplier's. */
void breakout_draw_trail(const struct breakout *game, const struct ball *ball, struct view *view)
{
    if (ball->held) {
        draw_sight(game, ball, view);
        return;
    }
    const struct look look = look_of(game, view);
    const bool piercing = has_power(game, POWER_PIERCE);
    const ink color = piercing ? INK_RED : breakout_heat_color(breakout_multiplier(ball));
    for (int i = 1; i < min_int(ball->trail_length, look.trail_ticks); i++) {
        const struct vec place = steady_place(game, view, ball->trail[i], look.stride);
        const bool is_thick = look.size.y > view->band_pitch && i <= TRAIL_TICKS / 2;
        const int mark = piercing   ? '*'
                         : is_thick ? 'o'
                                    : trail_mark(place, ball->trail[i].velocity);
        canvas_put(&view->canvas, fixed_floor(place.x), fixed_floor(place.y), (char)mark,
                   color | INK_BOLD);
    }
}

void breakout_draw_ball(const struct breakout *game, const struct ball *ball, struct view *view)
{
    const struct body *body = ball->body;
    const struct look look = look_of(game, view);
    const struct point at = vec_cell(steady_place(
        game, view, (struct moment_of_flight){body->position, body->velocity}, look.stride));
    const struct point size = look.size;
    struct rect box = {clamp_int(at.x - size.x / 2, 0, view->canvas.width - size.x),
                       clamp_int(at.y - size.y / 2, 0, view->canvas.height - size.y), size.x,
                       size.y};
    if (ball->held)
        box.y = view_box(view, body_box(game->paddle.body)).y - size.y;
    const struct figure figure = {.sprite = body->sprite,
                                  .frame = game->level_ticks / body->sprite->frame_ticks};
    /* A solid core outshines all that is drawn in glyphs. One row has no room for a silhouette. */
    if (size.y == 1 && size.x > 1 && body->sprite->silhouette_count) {
        canvas_text(&view->canvas, box.x, box.y, INK_BOLD, "(  )");
        canvas_fill(&view->canvas, (struct rect){box.x + 1, box.y, 2, 1}, ' ', INK_BOLD | INK_FILL);
    } else if (breakout_draw_in_box(view, figure, box)) {
        canvas_fill(&view->canvas, (struct rect){box.x + 1, box.y + 1, size.x - 2, size.y - 2}, ' ',
                    INK_BOLD | INK_FILL);
    }
}
