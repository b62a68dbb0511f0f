/* The bodies other than the alien: how they come, patrol and go. */
#include "climb.h"

#include <stdlib.h>

static const struct shape *mask_of(const struct climb *climb, enum kind kind, int width)
{
    return KIND_BIT(kind) & PLATFORMS ? climb->planks[width]
                                      : sprite_frame(climb->art.looks[kind].sizes[DRAWN_SMALL], 0);
}

struct point jump_size_of(const struct climb *climb, enum kind kind, int width)
{
    const struct shape *mask = mask_of(climb, kind, width);
    return (struct point){mask->width, mask->height};
}

struct body *jump_add(struct climb *climb, enum kind kind, struct vec position, int width)
{
    struct body *body =
        world_add(&climb->world, (struct body){.kind = (int)kind,
                                               .meets = kind == SHOT ? CREATURES : 0,
                                               .shape = mask_of(climb, kind, width),
                                               .position = position});
    if (!body)
        return NULL;
    while (climb->habits[body->tag].in_use)
        body->tag++;
    climb->habits[body->tag] = (struct habit){.in_use = true, .home = fixed_floor(position.x)};
    return body;
}

void jump_remove(struct climb *climb, struct body *body)
{
    climb->habits[body->tag].in_use = false;
    body_remove(body);
}

bool jump_holds(const struct climb *climb, const struct body *body)
{
    return KIND_BIT(body->kind) & FOOTHOLDS &&
           (body->kind != PUFF || climb->habits[body->tag].timer == 0);
}

static fixed strayed_by(const struct climb *climb, const struct body *body)
{
    const struct vec home = vec_at(climb->habits[body->tag].home, 0);
    return world_offset(&climb->world, home, body->position).x;
}

/* Patrols stand still while the alien flies past under power, too fast for them to matter. */
static void patrol(const struct climb *climb, struct body *body, struct habit *habit)
{
    const fixed strayed = strayed_by(climb, body);
    if (abs(strayed) >= FIXED(habit->patrol))
        habit->speed = -sign_int(strayed) * abs(habit->speed);
    body->velocity.x = is_powered(&climb->alien) ? 0 : habit->speed;
}

fixed jump_drift(const struct climb *climb, const struct body *body, int ticks)
{
    const struct habit *habit = &climb->habits[body->tag];
    const fixed range = FIXED(habit->patrol);
    const fixed from_left = strayed_by(climb, body) + range;
    return range ? fold_int(from_left + habit->speed * ticks, 2 * range) - from_left : 0;
}

/* A platform goes as soon as it is out of sight, so nothing unseen ever holds the alien. */
static bool is_lost(const struct climb *climb, const struct body *body)
{
    return FIXED(row_of(body)) + FIXED_ONE / 2 > climb->camera + FIXED(FIELD_HEIGHT) ||
           (body->kind == SHOT && body->position.y < climb->camera);
}

void jump_move_things(struct climb *climb)
{
    struct body *body;
    for (int i = 0; (body = world_next(&climb->world, THINGS, &i));) {
        struct habit *habit = &climb->habits[body->tag];
        count_down(&habit->timer);
        if (habit->patrol)
            patrol(climb, body, habit);
        if (is_lost(climb, body) || (body->kind == SHOT && habit->timer == 0))
            jump_remove(climb, body);
    }
}
