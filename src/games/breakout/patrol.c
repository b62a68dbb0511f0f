/* What goes to and fro: sliding rows, and the boss. Neither ever moves onto a ball or a shot; it
 * waits the few ticks that it takes to pass. So all hits are found as these move. */
#include "breakout.h"

enum { ENRAGED_PERCENT = 150 };

/* A tick later. The box is round what moves, where it stands now. */
static struct patrol stepped(struct patrol patrol, struct rect box, struct rect court, int percent)
{
    const int shift = fixed_round(patrol.offset);
    const fixed wanted = patrol.offset + PER_SECOND(patrol.speed) * percent / 100;
    patrol.offset = clamp_int(wanted, FIXED(shift + court.x - box.x),
                              FIXED(shift + court.x + court.width - box.x - box.width));
    patrol.speed = patrol.offset == wanted ? patrol.speed : -patrol.speed;
    return patrol;
}

static bool is_in_the_way(const struct breakout *game, enum kind obstacle)
{
    const struct body *body;
    for (int i = 0;
         (body = world_next(&game->world, KIND_BIT(KIND_BALL) | KIND_BIT(KIND_SHOT), &i));)
        if (world_touching(&game->world, body, KIND_BIT(obstacle)))
            return true;
    return false;
}

/* The rows turn back when the outermost of the bricks that they still have meets a side. */
static void move_slide(struct breakout *game, struct slide *slide)
{
    const struct rect box = breakout_slide_box(&game->wall, slide);
    if (box.width == 0)
        return;
    const struct patrol before = slide->patrol;
    slide->patrol = stepped(before, box, game->world.rules.bounds, 100);
    if (fixed_round(slide->patrol.offset) == fixed_round(before.offset))
        return;
    breakout_mask_rows(game, slide->first, slide->last);
    if (!is_in_the_way(game, KIND_WALL))
        return;
    slide->patrol = before;
    breakout_mask_rows(game, slide->first, slide->last);
}

static void move_boss(struct breakout *game)
{
    struct boss *boss = &game->boss;
    const struct patrol before = boss->patrol;
    boss->patrol = stepped(before, body_box(boss->body), game->world.rules.bounds,
                           breakout_boss_is_enraged(game) ? ENRAGED_PERCENT : 100);
    boss->body->position = breakout_boss_position(game);
    if (!is_in_the_way(game, KIND_BOSS))
        return;
    boss->patrol = before;
    boss->body->position = breakout_boss_position(game);
}

void breakout_patrols_tick(struct breakout *game)
{
    for (int i = 0; i < game->wall.slide_count; i++)
        move_slide(game, &game->wall.slides[i]);
    if (game->boss.body)
        move_boss(game);
}
