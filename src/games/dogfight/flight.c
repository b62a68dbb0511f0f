/* The controls and physics that all craft share. */
#include "dogfight.h"

#include "core/rotate.h"

#include <stdlib.h>

enum {
    /* A key that is down for less than this is a tap, and moves its control by one notch. */
    TAP_TICKS = 10,
    TURN_REPEAT_TICKS = 6,
    THROTTLE_REPEAT_TICKS = 10,
    /* Each tick a craft loses one part in this many of its drift, so it soon goes where it points
     * and needs no counter-thrust. */
    DRIFT_TICKS = 12,
    TUMBLE_TICKS = 64,
    PICKUP_TICKS = 10 * SECOND,
};

static void center_on(struct body *body, struct vec center)
{
    body->position = dogfight_wrapped(vec_add(body->position, vec_sub(center, body_center(body))));
}

struct body *dogfight_add_body(struct dogfight *game, struct body body, struct vec center)
{
    center_on(&body, center);
    return world_add(&game->world, body);
}

/* The heading that a craft shows. Stones tumble either way, and out of step with one another. */
static int attitude(const struct dogfight *game, const struct craft *craft)
{
    if (!kind_among(craft->kind, STONE_BITS))
        return craft->heading;
    const int slot = (int)(craft - game->crafts);
    const int tumble = (game->ticks + slot * 7) / TUMBLE_TICKS * (slot % 2 ? 1 : -1);
    return wrap_int(craft->heading + tumble, dogfight_designs[craft->kind].headings);
}

static void pose(const struct dogfight *game, const struct craft *craft, struct body *body)
{
    const int step = attitude(game, craft);
    const struct craft_art *art = craft == game->players[1].ship ? &game->art->second_player
                                                                 : &game->art->crafts[craft->kind];
    body->sprite = art->sprite;
    body->shape = art->masks[step];
    body->frame = game->ticks / body->sprite->frame_ticks;
    body->turn =
        body->sprite->turns ? step * ANGLE_TURN / dogfight_designs[craft->kind].headings : 0;
}

/* Wingmen fly through each other. */
static uint32_t collides_with(const struct dogfight *game, enum kind kind)
{
    if (kind == PLAYER)
        return dogfight_is_duel(game) ? CRAFT_BITS : CRAFT_BITS - KIND_BIT(PLAYER);
    return kind_among(kind, ENEMY_BITS) ? ENEMY_BITS | STONE_BITS : 0;
}

void dogfight_embody(struct dogfight *game, struct craft *craft, struct vec center)
{
    struct body body = {.kind = (int)craft->kind,
                        .meets = collides_with(game, craft->kind),
                        .tag = (int)(craft - game->crafts)};
    pose(game, craft, &body);
    craft->body = dogfight_add_body(game, body, center);
}

struct craft *dogfight_launch_at(struct dogfight *game, struct craft *slot, struct placing placing)
{
    const struct design *design = &dogfight_designs[placing.kind];
    *slot = (struct craft){.kind = placing.kind,
                           .heading = angle_step(placing.heading, design->headings),
                           .throttle = 1,
                           .hull = design->hull,
                           .life_ticks = kind_among(placing.kind, PICKUP_BITS) ? PICKUP_TICKS : 0,
                           .mind.throttle = 1};
    dogfight_embody(game, slot, vec_at(placing.cell.x, placing.cell.y));
    return slot->body ? slot : NULL;
}

struct craft *dogfight_launch(struct dogfight *game, struct placing placing)
{
    for (int slot = placing.kind == PLAYER ? 0 : game->setup.players; slot < CRAFTS_MAX; slot++)
        if (!game->crafts[slot].body)
            return dogfight_launch_at(game, &game->crafts[slot], placing);
    return NULL;
}

void dogfight_remove(struct craft *craft)
{
    if (craft->body)
        body_remove(craft->body);
    craft->body = NULL;
}

/* The notches, -1 to 1, that a key moves its control in this tick. A creep moves nothing, so a tap
 * is one notch on every keyboard. */
static int notches(int push, bool fresh, int *wait, int repeat_ticks)
{
    const bool waiting = count_down(wait);
    if (!fresh && (waiting || abs(push) != PUSH_FULL))
        return 0;
    *wait = fresh ? TAP_TICKS : repeat_ticks;
    return sign_int(push);
}

static void work_controls(struct craft *craft, struct input input)
{
    const int turn =
        notches(input.x, input.pressed & BUTTONS_X, &craft->turn_wait, TURN_REPEAT_TICKS);
    const int slower =
        notches(input.y, input.pressed & BUTTONS_Y, &craft->throttle_wait, THROTTLE_REPEAT_TICKS);
    craft->heading = wrap_int(craft->heading + turn, dogfight_designs[craft->kind].headings);
    craft->throttle = clamp_int(craft->throttle - slower, 0, THROTTLE_MAX);
}

static fixed eased(fixed speed, fixed wanted)
{
    const fixed change = (wanted - speed) / DRIFT_TICKS;
    return change ? speed + change : wanted;
}

void dogfight_fly(struct dogfight *game, struct craft *craft, struct input input)
{
    struct body *body = craft->body;
    const struct vec center = body_center(body);
    work_controls(craft, input);
    if (craft->kind == PLAYER && game->setup.twist == TWIST_NO_BRAKES)
        craft->throttle = max_int(craft->throttle, THROTTLE_MAX - 1);
    if (craft->kind == TORPEDO)
        craft->heading =
            angle_step(vec_heading(dogfight_to_earth(craft)), dogfight_designs[TORPEDO].headings);
    pose(game, craft, body);
    center_on(body, center);
    if (count_down(&craft->warp_ticks))
        return;
    count_down(&craft->shield_ticks);
    count_down(&craft->bump_ticks);
    count_down(&craft->flash_ticks);
    const fixed speed = dogfight_designs[craft->kind].top_speed * craft->throttle / THROTTLE_MAX;
    const struct vec wanted = vec_polar(dogfight_facing(craft), speed);
    body->velocity =
        (struct vec){eased(body->velocity.x, wanted.x), eased(body->velocity.y, wanted.y)};
}
