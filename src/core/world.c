/* Keeps the bodies. sweep.c moves them. */
#include "core/world.h"

void world_init(struct world *world, struct arena *arena, struct world_rules rules)
{
    *world = (struct world){.rules = rules,
                            .bodies = ARENA_NEW(arena, struct body *, rules.capacity),
                            .movers = ARENA_NEW(arena, struct body *, rules.capacity)};
    /* Strips repeat, so any size will do unless the world itself does. */
    const struct point usual = {128, 32};
    const struct point size = {world_sides_wrap(world) ? rules.bounds.width : usual.x,
                               rules.wraps ? rules.bounds.height : usual.y};
    broadphase_init(&world->broadphase, arena, size, rules.capacity);
    /* The pointers past `count` are the free slots. */
    struct body *slots = ARENA_NEW(arena, struct body, rules.capacity);
    for (int i = 0; i < rules.capacity; i++)
        world->bodies[i] = &slots[i];
}

struct body *world_add(struct world *world, struct body body)
{
    if (world->count == world->rules.capacity)
        return NULL;
    body.id = ++world->last_id;
    body.removed = false;
    body.tested = false;
    body.number = world->count;
    struct body *slot = world->bodies[world->count++];
    *slot = body;
    return slot;
}

void body_remove(struct body *body)
{
    body->removed = true;
}

void world_clear(struct world *world)
{
    world->count = 0;
}

void world_shift(struct world *world, int rows)
{
    for (int i = 0; i < world->count; i++)
        world->bodies[i]->position.y += FIXED(rows);
}

struct body *world_next(const struct world *world, uint32_t kinds, int *cursor)
{
    while (*cursor < world->count) {
        struct body *body = world->bodies[(*cursor)++];
        if (!body->removed && kinds & KIND_BIT(body->kind))
            return body;
    }
    return NULL;
}

int world_count(const struct world *world, uint32_t kinds)
{
    int count = 0;
    for (int cursor = 0; world_next(world, kinds, &cursor);)
        count++;
    return count;
}

static fixed shorter_way(fixed distance, int cells)
{
    return wrap_int(distance + FIXED(cells) / 2, FIXED(cells)) - FIXED(cells) / 2;
}

struct vec world_offset(const struct world *world, struct vec from, struct vec to)
{
    struct vec offset = vec_sub(to, from);
    if (world_sides_wrap(world))
        offset.x = shorter_way(offset.x, world->rules.bounds.width);
    if (world->rules.wraps)
        offset.y = shorter_way(offset.y, world->rules.bounds.height);
    return offset;
}

struct rect body_box(const struct body *body)
{
    const struct point at = vec_cell(body->position);
    return (struct rect){at.x, at.y, body->shape->width, body->shape->height};
}

struct vec body_center(const struct body *body)
{
    return vec_add(body->position, (struct vec){FIXED(body->shape->width - 1) / 2,
                                                FIXED(body->shape->height - 1) / 2});
}

static void draw_body(const struct body *body, struct view *view, struct vec center)
{
    if (body->sprite)
        view_figure(
            view,
            (struct figure){body->sprite, body->frame, body->shape, body->turn, body->tint, false},
            center);
    else
        view_shape(view, body->shape, center, body->tint);
}

void world_draw(const struct world *world, struct view *view, uint32_t kinds)
{
    const struct rect bounds = world->rules.bounds;
    /* What hangs over an edge of a world that wraps shows on the other side. */
    const int copies = world->rules.wraps ? 4 : world->rules.sides_wrap ? 2 : 1;
    const struct body *body;
    for (int cursor = 0; (body = world_next(world, kinds, &cursor));) {
        const struct vec center = body_center(body);
        const struct point middle = rect_middle(bounds);
        const struct vec across = {
            center.x < FIXED(middle.x) ? FIXED(bounds.width) : -FIXED(bounds.width),
            center.y < FIXED(middle.y) ? FIXED(bounds.height) : -FIXED(bounds.height)};
        for (int copy = 0; copy < copies; copy++)
            draw_body(body, view,
                      vec_add(center, (struct vec){copy % 2 * across.x, copy / 2 * across.y}));
    }
}
