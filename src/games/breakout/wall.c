/* Where a wall's bricks stand, and what is left of them. */
#include "wall.h"

int breakout_brick_strength(const struct brick *brick)
{
    if (brick->kind >= '1' && brick->kind <= '9')
        return brick->kind - '0';
    return brick->kind >= 'A' && brick->kind <= 'Z' ? 2 : 1;
}

struct rect breakout_brick_box(const struct wall *wall, int column, int row)
{
    const int left = (FIELD_WIDTH - wall->columns * wall->brick_width) / 2;
    return (struct rect){left + column * wall->brick_width, row, wall->brick_width, 1};
}

struct rect breakout_court(const struct wall *wall)
{
    if (!wall->fenced)
        return (struct rect){0, 0, FIELD_WIDTH, FIELD_HEIGHT};
    return (struct rect){breakout_brick_box(wall, 0, 0).x, 0, wall->columns * wall->brick_width,
                         FIELD_HEIGHT};
}

static bool has_open_sides(const struct wall *wall)
{
    return breakout_court(wall).width > wall->columns * wall->brick_width;
}

struct flood {
    const struct wall *wall;
    bool seen[BRICKS_MAX];
    int16_t waiting[BRICKS_MAX];
    int count;
};

static void flood_into(struct flood *flood, int column, int row)
{
    const int index = row * flood->wall->columns + column;
    if (!wall_holds(flood->wall, column, row) || flood->seen[index])
        return;
    flood->seen[index] = true;
    flood->waiting[flood->count++] = (int16_t)index;
}

/* Spreads through the gaps as a ball could, from every side that is open to the court. */
static bool can_reach_a_target(const struct wall *wall)
{
    struct flood flood = {.wall = wall};
    for (int column = 0; column < wall->columns; column++)
        flood_into(&flood, column, wall->rows - 1);
    for (int row = 0; row < wall->rows && has_open_sides(wall); row++) {
        if (breakout_brick_box(wall, 0, row).x > 0)
            flood_into(&flood, 0, row);
        flood_into(&flood, wall->columns - 1, row);
    }
    while (flood.count > 0) {
        const int index = flood.waiting[--flood.count];
        if (brick_is_target(&wall->bricks[index]))
            return true;
        if (wall->bricks[index].kind != BRICK_NONE)
            continue;
        const int column = index % wall->columns;
        const int row = index / wall->columns;
        flood_into(&flood, column - 1, row);
        flood_into(&flood, column + 1, row);
        flood_into(&flood, column, row - 1);
        flood_into(&flood, column, row + 1);
    }
    return false;
}

struct survey breakout_survey(const struct wall *wall)
{
    struct survey survey = {.reachable = can_reach_a_target(wall)};
    for (int row = 0; row < wall->rows; row++) {
        int bricks = 0;
        int targets = 0;
        for (int column = 0; column < wall->columns; column++) {
            bricks += wall_brick(wall, column, row)->kind != BRICK_NONE;
            targets += brick_is_target(wall_brick(wall, column, row));
        }
        survey.top = survey.targets ? survey.top : row;
        survey.bottom = targets ? row : survey.bottom;
        survey.depth = bricks ? row + 1 : survey.depth;
        survey.spans |= bricks == wall->columns && !has_open_sides(wall);
        survey.targets += targets;
    }
    return survey;
}
