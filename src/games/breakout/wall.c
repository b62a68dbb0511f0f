/* Where a wall's bricks stand, and what is left of them. */
#include "wall.h"

#include "core/text.h"

#include <ctype.h>
#include <string.h>

int breakout_brick_strength(const struct brick *brick)
{
    if (brick->kind >= '1' && brick->kind <= '9')
        return brick->kind - '0';
    return brick->kind >= 'A' && brick->kind <= 'Z' ? 2 : 1;
}

ink breakout_brick_color(const struct brick *brick)
{
    static const char special_kinds[] = "234#%*";
    static const ink special[] = {INK_ICE, INK_VIOLET, INK_YELLOW, INK_GREY, INK_BROWN, INK_RED};
    const int letter = tolower(brick->color == COLOR_OF_KIND ? brick->kind : brick->color);
    const int index = text_index(special_kinds, letter);
    return index >= 0 ? special[index] : (ink)text_index(COLOR_LETTERS, letter);
}

/* Chance lays a rainbow that wanders up and down across the wall. */
void breakout_color_at_random(struct wall *wall, struct rng *rng)
{
    static const char rainbow[] = "roygcbvm";
    int shift = rng_between(rng, 0, (int)strlen(rainbow) - 1);
    for (int column = 0; column < wall->columns; column++) {
        shift += rng_between(rng, -1, 1);
        for (int row = 0; row < wall->rows; row++) {
            struct brick *brick = wall_brick(wall, column, row);
            if (brick->kind == BRICK_ANY_COLOR)
                brick->kind = rainbow[wrap_int(row + shift, (int)strlen(rainbow))];
        }
    }
}

const struct slide *breakout_slide_of(const struct wall *wall, int row)
{
    for (const struct slide *slide = wall->slides; slide < wall->slides + wall->slide_count;
         slide++)
        if (row >= slide->first && row <= slide->last)
            return slide;
    return NULL;
}

static int wall_width(const struct wall *wall)
{
    return wall->columns * wall->brick_width;
}

static int wall_left(const struct wall *wall)
{
    return (FIELD_WIDTH - wall_width(wall)) / 2;
}

struct rect breakout_brick_box(const struct wall *wall, int column, int row)
{
    const struct slide *slide = breakout_slide_of(wall, row);
    const int left = wall_left(wall) + (slide ? fixed_round(slide->patrol.offset) : 0);
    return (struct rect){left + column * wall->brick_width, row, wall->brick_width, 1};
}

struct rect breakout_court(const struct wall *wall)
{
    return wall->fenced ? (struct rect){wall_left(wall), 0, wall_width(wall), FIELD_HEIGHT}
                        : (struct rect){0, 0, FIELD_WIDTH, FIELD_HEIGHT};
}

struct rect breakout_slide_box(const struct wall *wall, const struct slide *slide)
{
    int first = wall->columns;
    int last = -1;
    for (int row = slide->first; row <= slide->last; row++)
        for (int column = 0; column < wall->columns; column++)
            if (wall_brick(wall, column, row)->kind != BRICK_NONE) {
                first = min_int(first, column);
                last = max_int(last, column);
            }
    return (struct rect){breakout_brick_box(wall, first, slide->first).x, slide->first,
                         max_int(0, last + 1 - first) * wall->brick_width,
                         slide->last + 1 - slide->first};
}

struct rect breakout_boss_home(const struct boss_plan *boss, struct rect court)
{
    return (struct rect){court.x + (court.width - boss->sprite.width) / 2, 0, boss->sprite.width,
                         boss->sprite.height};
}

int breakout_column_at(const struct wall *wall, struct point cell)
{
    const int along = cell.x - breakout_brick_box(wall, 0, cell.y).x;
    if (cell.y < 0 || cell.y >= wall->rows || along < 0 || along >= wall_width(wall))
        return -1;
    const int column = along / wall->brick_width;
    return wall_brick(wall, column, cell.y)->kind == BRICK_NONE ? -1 : column;
}

struct survey breakout_survey(const struct wall *wall)
{
    struct survey survey = {0};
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
        survey.spans |= bricks * wall->brick_width == breakout_court(wall).width;
        survey.targets += targets;
    }
    return survey;
}
