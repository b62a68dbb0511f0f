/* Warns an author of what a level may have, but will disappoint. */
#include "wall.h"

int breakout_count_pieces(const struct plan *plan, int line, struct problem *problem)
{
    const int pieces = breakout_survey(&plan->wall).targets + (plan->boss.hits > 0);
    if (pieces == 0)
        problem_warn(problem, line, 1, "this level has nothing to break, so it is passed over");
    return pieces;
}

static void advise_on_slides(const struct wall *wall, struct section rest, struct problem *problem)
{
    section_head(&rest, "slide");
    const struct slide *slide = wall->slides;
    for (struct section part; section_next(&rest, "slide", &part); slide++) {
        const int width = breakout_slide_box(wall, slide).width;
        if (width == 0 || width == breakout_court(wall).width)
            problem_warn(problem, part.entries->line, 1, "these rows %s",
                         width ? "reach both sides, so they have no room to slide"
                               : "have no bricks to slide");
    }
}

static void advise_on_boss(const struct plan *plan, const struct entry *bricks,
                           struct problem *problem)
{
    const struct wall *wall = &plan->wall;
    const struct rect home = breakout_boss_home(&plan->boss, breakout_court(wall));
    for (int row = 0; row < min_int(wall->rows, home.height); row++)
        for (int column = 0; column < wall->columns; column++)
            if (wall_brick(wall, column, row)->kind != BRICK_NONE &&
                (plan->boss.speed || breakout_slide_of(wall, row) ||
                 rect_overlap(breakout_brick_box(wall, column, row), home).width > 0)) {
                problem_warn(problem, bricks->rows[row].line, bricks->rows[row].column + column,
                             "the boss is drawn through this brick; it takes %d row%s at the top",
                             home.height, home.height == 1 ? "" : "s");
                return;
            }
}

static bool draws_on_mix(const struct plan *plan)
{
    for (int i = 0; i < plan->wall.columns * plan->wall.rows; i++)
        if (plan->wall.bricks[i].capsule == CAPSULE_ANY)
            return true;
    return plan->drop_percent > 0 || plan->boss.hits > 0;
}

void breakout_advise(const struct plan *plan, struct section head, struct problem *problem)
{
    const struct entry *mix = section_find(head, "mix");
    if (mix && !draws_on_mix(plan))
        problem_warn(problem, mix->line, 1,
                     "none of these falls, since 'drops:' is 0 and 'capsules:' has no '?'");
    advise_on_slides(&plan->wall, head, problem);
    advise_on_boss(plan, section_find(head, "bricks"), problem);
}
