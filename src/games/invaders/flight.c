/* All that flies free: the saucer, bombs, shots, divers and drops. Each is wholly described by its
 * kind, tag, position and velocity, which is what a save keeps. */
#include "battle.h"

#define SLOWEST PER_SECOND(1)
#define FALLERS_MEET (KIND_BIT(CANNON) | EDGE_BIT)

static const struct flier {
    uint32_t meets;
    int most;
    int first_variety, last_variety;
    fixed least_fall, most_fall; /* rows a tick */
} fliers[KINDS] = {
    [SAUCER] = {.most = 1},
    [BOMB] = {FALLERS_MEET | KIND_BIT(SHIELDS), 16, 0, BOMB_KINDS - 1, SLOWEST, FIXED_ONE},
    [SHOT] = {~(KIND_BIT(CANNON) | KIND_BIT(SHOT) | KIND_BIT(DROP)), 6 * PLAYERS_MAX, 0,
              WEAPONS - 1, -FIXED_ONE, -SLOWEST},
    [DIVER] = {FALLERS_MEET | KIND_BIT(SHIELDS), 8, ALIEN_DIVER, ALIEN_MITE, -FIXED_ONE, FIXED_ONE},
    [DROP] = {FALLERS_MEET, 2, WEAPON_RAPID, WEAPONS - 1, SLOWEST, FIXED_ONE},
};

bool invaders_can_fly(const struct battle *battle, const struct body *body)
{
    const struct flier *flier = &fliers[body->kind];
    const struct point at = vec_cell(body->position);
    const bool is_in_the_field = at.x >= 0 && at.x < FIELD_WIDTH && at.y >= 0 && at.y < GROUND_ROW;
    const int seats = body->kind == SHOT || body->kind == DIVER ? battle->players : 1;
    return seat_of(body) < seats && variety_of(body) >= flier->first_variety &&
           variety_of(body) <= flier->last_variety && body->velocity.y >= flier->least_fall &&
           body->velocity.y <= flier->most_fall &&
           (body->kind == SAUCER ? at.y == SAUCER_ROW && body->velocity.x : is_in_the_field);
}

static const struct sprite *sprite_of(const struct art *art, const struct body *body)
{
    switch (body->kind) {
    case SAUCER:
        return art->saucer;
    case BOMB:
        return art->bombs[body->tag];
    case DIVER:
        return art->aliens[variety_of(body)];
    case DROP:
        return art->drop;
    default:
        return art->shot;
    }
}

/* The frame follows from the place, so that a save need not keep it. */
static void animate(const struct battle *battle, struct body *body)
{
    const struct point at = vec_cell(body->position);
    body_show(body, sprite_of(&battle->art, body), body->kind == SAUCER ? at.x : at.y);
}

struct body *invaders_launch(struct battle *battle, enum kind kind, int tag, struct vec position,
                             struct vec velocity)
{
    struct body body = {.kind = (int)kind,
                        .meets = fliers[kind].meets,
                        .position = position,
                        .velocity = velocity,
                        .tag = tag};
    if (!invaders_can_fly(battle, &body) ||
        world_count(&battle->world, KIND_BIT(kind)) == fliers[kind].most)
        return NULL;
    animate(battle, &body);
    return world_add(&battle->world, body);
}

void invaders_animate(struct battle *battle)
{
    struct body *body;
    for (int cursor = 0; (body = world_next(&battle->world, FLYING, &cursor));) {
        animate(battle, body);
        const struct rect box = body_box(body);
        if (box.x < -box.width || box.x > FIELD_WIDTH)
            body_remove(body);
    }
}

void invaders_remove_all(struct battle *battle, uint32_t kinds)
{
    struct body *body;
    for (int cursor = 0; (body = world_next(&battle->world, kinds, &cursor));)
        body_remove(body);
}
