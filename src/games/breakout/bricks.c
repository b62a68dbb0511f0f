/* The wall in play: hits, blasts and fuses. */
#include "show.h"

#include <stdlib.h>
#include <string.h>

void breakout_mask_rows(struct breakout *game, int first, int last)
{
    for (int y = first; y <= last; y++)
        for (int x = 0; x < FIELD_WIDTH; x++)
            shape_set(game->wall_mask, x, y, (struct cell){.glyph = '#'},
                      breakout_column_at(&game->wall, (struct point){x, y}) >= 0 ? MATTER_SOLID
                                                                                 : MATTER_NONE);
}

void breakout_bricks_lay(struct breakout *game, const struct wall *wall)
{
    game->wall = *wall;
    game->wall.bricks = memcpy(game->bricks, wall->bricks,
                               (size_t)(wall->columns * wall->rows) * sizeof(struct brick));
    breakout_color_at_random(&game->wall, &game->rng);
    breakout_mask_rows(game, 0, WALL_ROWS_MAX - 1);
    game->left = breakout_survey(&game->wall);
    game->burning = false;
}

/* Which quarter of the whole wall a row is in, from 0 at the bottom. */
static int band_of(const struct breakout *game, int row)
{
    const int rows = max_int(1, game->whole.bottom - game->whole.top + 1);
    return clamp_int((game->whole.bottom - row) * BANDS / rows, 0, BANDS - 1);
}

static void light(struct breakout *game, struct brick *brick, int ticks, int ball)
{
    if (brick->kind == BRICK_NONE || brick->kind == BRICK_STEEL || brick->fuse)
        return;
    brick->fuse = (uint8_t)ticks;
    brick->lit_by = (uint8_t)ball;
    game->burning = true;
}

void breakout_blast(struct breakout *game, struct rect box, int ball)
{
    breakout_show_blast(game, box, ball == NO_BALL ? INK_CYAN : INK_PLAIN);
    for (int y = box.y - 1; y <= box.y + box.height; y++)
        for (int x = box.x - 1; x <= box.x + box.width; x++) {
            const int column = breakout_column_at(&game->wall, (struct point){x, y});
            if (column >= 0)
                light(game, wall_brick(&game->wall, column, y), FUSE_TICKS, ball);
        }
}

/* To the middle of a box, by the eye's measure and without cutting corners. */
static int distance_to(struct rect box, struct point from)
{
    const struct point middle = rect_middle(box);
    return abs(middle.x - from.x) + CELL_ASPECT * abs(middle.y - from.y);
}

void breakout_demolish(struct breakout *game, struct point from)
{
    enum { DELAY_TICKS = TENTHS(5) };
    for (int row = 0; row < game->wall.rows; row++)
        for (int column = 0; column < game->wall.columns; column++)
            light(game, wall_brick(&game->wall, column, row),
                  DELAY_TICKS + distance_to(breakout_brick_box(&game->wall, column, row), from),
                  NO_BALL);
}

static void shatter(struct breakout *game, int column, int row, int ball)
{
    static const int band_points[BANDS] = {10, 30, 50, 70};
    const struct brick broken = *wall_brick(&game->wall, column, row);
    const struct rect box = breakout_brick_box(&game->wall, column, row);
    const int worth = band_points[band_of(game, row)] * breakout_brick_strength(&broken);
    breakout_show_rubble(game, column, row, breakout_credit(game, ball, worth));
    *wall_brick(&game->wall, column, row) = NO_BRICK;
    shape_erase_area(game->wall_mask, box);
    game->left = breakout_survey(&game->wall);
    score_add(&game->bricks_broken, 1);
    if (broken.kind == BRICK_BOMB)
        breakout_blast(game, box, ball);
    if (broken.capsule != CAPSULE_NONE)
        breakout_capsule_drop(game, broken.capsule, box);
    else if (rng_percent(&game->rng, game->plan->drop_percent))
        breakout_capsule_drop(game, CAPSULE_ANY, box);
}

bool breakout_bricks_strike(struct breakout *game, struct point cell, int ball, bool piercing)
{
    const int column = breakout_column_at(&game->wall, cell);
    struct brick *brick = wall_brick(&game->wall, column, cell.y);
    breakout_show_flash(game, column, cell.y);
    if (!brick_is_target(brick) && !(piercing && brick->kind == BRICK_STONE))
        return false;
    game->events |= EVENT_HIT;
    breakout_drain(game);
    game->top_band_reached = max_int(game->top_band_reached, band_of(game, cell.y));
    if (piercing || brick->damage + 1 == breakout_brick_strength(brick))
        shatter(game, column, cell.y, ball);
    else
        brick->damage++;
    return true;
}

/* Counts down first and breaks afterwards, so that a chain spreads as fast in every direction. */
void breakout_burn_fuses(struct breakout *game)
{
    const int count = game->burning ? game->wall.columns * game->wall.rows : 0;
    bool still_burning = false;
    for (struct brick *brick = game->bricks; brick < game->bricks + count; brick++)
        still_burning |= brick->fuse && --brick->fuse > 1;
    game->burning = still_burning;
    for (int i = 0; i < count; i++)
        if (game->bricks[i].fuse == 1)
            shatter(game, i % game->wall.columns, i / game->wall.columns, game->bricks[i].lit_by);
}

struct rect breakout_nearest_target(const struct breakout *game, struct point from)
{
    struct rect nearest = game->boss.body ? body_box(game->boss.body) : (struct rect){0};
    int least = INT32_MAX;
    for (int row = game->left.top; row <= game->left.bottom; row++)
        for (int column = 0; column < game->wall.columns; column++) {
            if (!brick_is_target(wall_brick(&game->wall, column, row)))
                continue;
            const struct rect box = breakout_brick_box(&game->wall, column, row);
            if (distance_to(box, from) < least) {
                least = distance_to(box, from);
                nearest = box;
            }
        }
    return nearest;
}
