/* The wall in play: hits, blasts, and the lightning that keeps a level from dragging on. */
#include "breakout.h"

#include <stdlib.h>
#include <string.h>

enum {
    BANDS = 4,
    FUSE_TICKS = 6,
    LAST_FEW_TARGETS = 8,
    QUICK_CHARGE_TICKS = TENTHS(35),
    USUAL_CHARGE_TICKS = TENTHS(110),
    SHUT_IN_CHARGE_TICKS = TENTHS(20),
    SHUT_IN_ZAP_TICKS = TENTHS(3),
    OVERTIME_TICKS = 3 * 60 * TICKS_PER_SECOND,
};

/* Chance lays a rainbow that wanders up and down across the wall. */
static void color_at_random(struct breakout *game)
{
    static const char rainbow[] = "roygcbvm";
    int shift = rng_between(&game->rng, 0, (int)strlen(rainbow) - 1);
    for (int column = 0; column < game->wall.columns; column++) {
        shift += rng_between(&game->rng, -1, 1);
        for (int row = 0; row < game->wall.rows; row++) {
            struct brick *brick = wall_brick(&game->wall, column, row);
            if (brick->kind == BRICK_ANY_COLOR)
                brick->kind = rainbow[wrap_int(row + shift, (int)strlen(rainbow))];
        }
    }
}

void breakout_bricks_lay(struct breakout *game, const struct wall *wall)
{
    game->wall = *wall;
    game->wall.bricks = memcpy(game->bricks, wall->bricks,
                               (size_t)(wall->columns * wall->rows) * sizeof(struct brick));
    color_at_random(game);
    shape_erase_area(game->wall_shape, (struct rect){0, 0, FIELD_WIDTH, WALL_ROWS_MAX});
    for (int row = 0; row < wall->rows; row++)
        for (int column = 0; column < wall->columns; column++)
            breakout_paint_brick(game, column, row);
    game->left = breakout_survey(&game->wall);
    game->burning = false;
    game->rally_ticks = 0;
    game->charge_ticks = 0;
}

/* Some walls take a thousand hits. In overtime the lightning charges fast, and is not drained. */
static bool is_overtime(const struct breakout *game)
{
    return game->rally_ticks == OVERTIME_TICKS;
}

/* Which quarter of the whole wall a row is in, from 0 at the bottom. */
static int band_of(const struct breakout *game, int row)
{
    const int rows = max_int(1, game->whole.bottom - game->whole.top + 1);
    return clamp_int((game->whole.bottom - row) * BANDS / rows, 0, BANDS - 1);
}

/* Lights the fuses of a brick and the eight round it. */
static void blast(struct breakout *game, int column, int row)
{
    breakout_show_blast(game, breakout_brick_box(&game->wall, column, row));
    for (int y = row - 1; y <= row + 1; y++)
        for (int x = column - 1; x <= column + 1; x++) {
            if (!wall_holds(&game->wall, x, y))
                continue;
            struct brick *brick = wall_brick(&game->wall, x, y);
            if (brick->kind == BRICK_NONE || brick->kind == BRICK_STEEL || brick->fuse)
                continue;
            brick->fuse = FUSE_TICKS;
            game->burning = true;
            breakout_paint_brick(game, x, y);
        }
}

static void shatter(struct breakout *game, int column, int row)
{
    static const int band_points[BANDS] = {10, 30, 50, 70};
    const struct brick broken = *wall_brick(&game->wall, column, row);
    const struct rect box = breakout_brick_box(&game->wall, column, row);
    *wall_brick(&game->wall, column, row) =
        (struct brick){.kind = BRICK_NONE, .capsule = CAPSULE_NONE};
    breakout_paint_brick(game, column, row);
    game->left = breakout_survey(&game->wall);
    breakout_award(game, band_points[band_of(game, row)] * breakout_brick_strength(&broken));
    if (broken.kind == BRICK_BOMB)
        blast(game, column, row);
    else if (!broken.fuse)
        breakout_show_rubble(game, box, breakout_brick_color(&broken));
    if (broken.capsule != CAPSULE_NONE)
        breakout_capsule_drop(game, broken.capsule, box);
    else if (rng_percent(&game->rng, game->plan->drop_percent))
        breakout_capsule_drop(game, CAPSULE_ANY, box);
}

static int column_at(const struct wall *wall, int x)
{
    return (x - breakout_brick_box(wall, 0, 0).x) / wall->brick_width;
}

bool breakout_bricks_strike(struct breakout *game, struct point cell, bool piercing)
{
    const int column = column_at(&game->wall, cell.x);
    struct brick *brick = wall_brick(&game->wall, column, cell.y);
    if (!brick_is_target(brick) && !(piercing && brick->kind == BRICK_STONE))
        return false;
    game->events |= EVENT_HIT;
    if (!is_overtime(game))
        game->charge_ticks = 0;
    game->top_band_reached = max_int(game->top_band_reached, band_of(game, cell.y));
    if (piercing || brick->damage + 1 == breakout_brick_strength(brick)) {
        shatter(game, column, cell.y);
    } else {
        brick->damage++;
        breakout_paint_brick(game, column, cell.y);
    }
    return true;
}

/* Counts down first and breaks afterwards, so that a chain spreads as fast in every direction. */
static void burn_fuses(struct breakout *game)
{
    const int count = game->wall.columns * game->wall.rows;
    game->burning = false;
    for (struct brick *brick = game->bricks; brick < game->bricks + count; brick++)
        if (brick->fuse && --brick->fuse > 1)
            game->burning = true;
    for (int i = 0; i < count; i++)
        if (game->bricks[i].fuse == 1)
            shatter(game, i % game->wall.columns, i / game->wall.columns);
}

struct point breakout_nearest_target(const struct breakout *game, struct vec from)
{
    const struct point origin = vec_cell(from);
    struct point nearest = {0};
    int least = INT32_MAX;
    for (int row = game->left.top; row <= game->left.bottom; row++)
        for (int column = 0; column < game->wall.columns; column++) {
            if (!brick_is_target(wall_brick(&game->wall, column, row)))
                continue;
            const struct point middle = rect_middle(breakout_brick_box(&game->wall, column, row));
            const int distance = abs(middle.x - origin.x) + CELL_ASPECT * abs(row - origin.y);
            if (distance < least) {
                least = distance;
                nearest = middle;
            }
        }
    return nearest;
}

int breakout_zap_ticks(const struct breakout *game)
{
    if (!game->left.reachable)
        return SHUT_IN_CHARGE_TICKS;
    return game->left.targets <= LAST_FEW_TARGETS || is_overtime(game) ? QUICK_CHARGE_TICKS
                                                                       : USUAL_CHARGE_TICKS;
}

void breakout_zap(struct breakout *game)
{
    if (game->left.targets == 0)
        return;
    const struct point target = breakout_nearest_target(game, body_center(game->paddle.body));
    breakout_show_lightning(game, target);
    blast(game, column_at(&game->wall, target.x), target.y);
}

void breakout_bricks_tick(struct breakout *game)
{
    if (game->burning)
        burn_fuses(game);
    game->rally_ticks = min_int(game->rally_ticks + 1, OVERTIME_TICKS);
    game->charge_ticks++;
    /* No skill can reach bricks that are shut in, so these do not wait for a return. */
    if (!game->left.reachable && game->charge_ticks >= SHUT_IN_CHARGE_TICKS &&
        game->charge_ticks % SHUT_IN_ZAP_TICKS == 0)
        breakout_zap(game);
}
