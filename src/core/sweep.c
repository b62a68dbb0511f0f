/* Moves the world's bodies a cell at a time, and reports what they run into. */
#include "core/world.h"

#include <stdlib.h>

static bool are_related(const struct body *a, const struct body *b)
{
    return a == b || a->owner == b->id || b->owner == a->id;
}

static bool meets(const struct body *body, const struct body *other)
{
    return body->meets & KIND_BIT(other->kind);
}

/* Of the places where a wrapped coordinate repeats, the last that is not past `end`. */
static int last_repeat_before(int end, int coordinate, int period)
{
    return end - 1 - wrap_int(end - 1 - coordinate, period);
}

/* Whether `body`, moved by `step`, would overlap `other`. */
static bool would_touch(const struct world *world, const struct body *body, struct point step,
                        const struct body *other, struct point *where)
{
    const struct point from = vec_cell(body->position);
    const struct point at = {from.x + step.x, from.y + step.y};
    struct point other_at = vec_cell(other->position);
    const struct rect bounds = world->rules.bounds;
    if (world_sides_wrap(world))
        other_at.x = last_repeat_before(at.x + body->shape->width, other_at.x, bounds.width);
    if (world->rules.wraps)
        other_at.y = last_repeat_before(at.y + body->shape->height, other_at.y, bounds.height);
    return shapes_collide(body->shape, at, other->shape, other_at, where);
}

struct body *world_touching(const struct world *world, const struct body *body, uint32_t kinds)
{
    struct body *other;
    for (int cursor = 0; (other = world_next(world, kinds, &cursor));)
        if (!are_related(body, other) && would_touch(world, body, (struct point){0}, other, NULL))
            return other;
    return NULL;
}

/* Away from the face, and no slower than the face follows, so that the two always part. */
static fixed leaving_speed(fixed own, int normal, fixed face)
{
    return normal ? normal * max_int(abs(own), normal * face) : own;
}

static void rebound(struct body *body, struct point normal, struct vec face)
{
    body->velocity.x = leaving_speed(body->velocity.x, normal.x, face.x);
    body->velocity.y = leaving_speed(body->velocity.y, normal.y, face.y);
}

static struct point opposite(struct point direction)
{
    return (struct point){-direction.x, -direction.y};
}

/* Games move bodies freely between steps, so the broadphase is good only during one. */
static void note_place(struct world *world, const struct body *body)
{
    if (body && body->number < world->indexed)
        broadphase_mark(&world->broadphase, body->number, body_box(body));
}

static int next_nearby(const struct world *world, struct rect box, int from)
{
    return from < world->indexed ? broadphase_next(&world->broadphase, box, from, world->indexed)
                                 : from;
}

/* Tells the game, and returns whether the step is blocked. */
static bool report(struct world *world, struct hit hit)
{
    const enum reaction reaction = world->rules.on_hit(world->rules.game, &hit);
    note_place(world, hit.body);
    note_place(world, hit.other);
    if (reaction == REACT_BOUNCE) {
        const bool mutual = hit.other && meets(hit.other, hit.body);
        rebound(hit.body, hit.normal, hit.other && !mutual ? hit.other->velocity : (struct vec){0});
        if (mutual)
            rebound(hit.other, opposite(hit.normal), (struct vec){0});
    }
    return reaction != REACT_PASS;
}

static bool edge_blocks(struct world *world, struct body *body, struct point step)
{
    if (!(body->meets & EDGE_BIT) || world->rules.wraps || (world->rules.sides_wrap && step.x) ||
        body->removed)
        return false;
    const struct rect box = body_box(body);
    const struct rect bounds = world->rules.bounds;
    const bool leaves = (step.x < 0 && box.x <= bounds.x) || (step.y < 0 && box.y <= bounds.y) ||
                        (step.x > 0 && box.x + box.width >= bounds.x + bounds.width) ||
                        (step.y > 0 && box.y + box.height >= bounds.y + bounds.height);
    return leaves && report(world, (struct hit){body, NULL, opposite(step), {box.x, box.y}});
}

/* Whether a diagonal step has already met `other` along one of its axes. */
static bool met_by_a_face(const struct world *world, const struct body *body, struct point step,
                          const struct body *other)
{
    return step.x && step.y &&
           (would_touch(world, body, (struct point){step.x, 0}, other, NULL) ||
            would_touch(world, body, (struct point){0, step.y}, other, NULL));
}

static bool bodies_block(struct world *world, struct body *body, struct point step)
{
    bool blocked = false;
    const int count = world->count; /* bodies that the handler adds wait for their own turn */
    struct rect box = body_box(body);
    box.x += step.x;
    box.y += step.y;
    for (int i = 0; (i = next_nearby(world, box, i)) < count && !body->removed; i++) {
        struct body *other = world->bodies[i];
        struct point cell;
        if (!(meets(body, other) || meets(other, body)) || other->removed ||
            are_related(body, other) || !would_touch(world, body, step, other, &cell) ||
            met_by_a_face(world, body, step, other))
            continue;
        blocked |=
            report(world, meets(body, other) ? (struct hit){body, other, opposite(step), cell}
                                             : (struct hit){other, body, step, cell});
    }
    return blocked;
}

static bool face_blocks(struct world *world, struct body *body, struct point step)
{
    return (step.x || step.y) &&
           (edge_blocks(world, body, step) || bodies_block(world, body, step));
}

static fixed wrapped_within(fixed coordinate, int start, int cells)
{
    return FIXED(start) + wrap_int(coordinate - FIXED(start), FIXED(cells));
}

/* Moves a body by at most one cell each way. A diagonal step tries both faces before the corner,
 * so nothing slips between two things that touch only at their corners. */
static void advance(struct world *world, struct body *body, struct vec move)
{
    const struct point from = vec_cell(body->position);
    const struct point to = vec_cell(vec_add(body->position, move));
    const struct point step = {to.x - from.x, to.y - from.y};
    if (face_blocks(world, body, (struct point){step.x, 0}))
        move.x = 0;
    if (face_blocks(world, body, (struct point){0, step.y}))
        move.y = 0;
    if (step.x && step.y && move.x && move.y && bodies_block(world, body, step))
        return;
    body->position = vec_add(body->position, move);
    const struct rect bounds = world->rules.bounds;
    if (world_sides_wrap(world))
        body->position.x = wrapped_within(body->position.x, bounds.x, bounds.width);
    if (world->rules.wraps)
        body->position.y = wrapped_within(body->position.y, bounds.y, bounds.height);
    if (step.x || step.y)
        note_place(world, body);
}

static int steps_for(struct vec path)
{
    return (max_int(abs(path.x), abs(path.y)) + FIXED_ONE - 1) / FIXED_ONE;
}

/* One of `steps` parts that add up to the whole, unless a handler has made that too long. */
static fixed part_of(fixed whole, int step, int steps)
{
    const int64_t part = (int64_t)whole * (step + 1) / steps - (int64_t)whole * step / steps;
    return clamp_int((int)part, -FIXED_ONE, FIXED_ONE);
}

static void advance_part(struct world *world, struct body *body, struct vec path, int step,
                         int steps)
{
    if (!body->removed)
        advance(world, body,
                (struct vec){part_of(path.x, step, steps), part_of(path.y, step, steps)});
}

void world_push(struct world *world, struct body *body, struct vec path)
{
    const int steps = steps_for(path);
    for (int step = 0; step < steps; step++)
        advance_part(world, body, path, step, steps);
}

/* Keeps the order of the living, and leaves the slots of the others behind them. */
static void drop_removed(struct world *world)
{
    int kept = 0;
    for (int i = 0; i < world->count; i++) {
        struct body *body = world->bodies[i];
        if (body->removed)
            continue;
        world->bodies[i] = world->bodies[kept];
        body->number = kept;
        world->bodies[kept++] = body;
    }
    world->count = kept;
}

void world_step(struct world *world)
{
    int mover_count = 0;
    int steps = 0;
    broadphase_clear(&world->broadphase, world->count);
    for (world->indexed = 0; world->indexed < world->count; world->indexed++)
        broadphase_mark(&world->broadphase, world->indexed,
                        body_box(world->bodies[world->indexed]));
    for (int i = 0; i < world->count; i++) {
        struct body *body = world->bodies[i];
        if (!body->velocity.x && !body->velocity.y)
            continue;
        /* A shot that is fired point-blank starts on its target. */
        if (!body->tested)
            bodies_block(world, body, (struct point){0, 0});
        body->tested = true;
        world->movers[mover_count++] = body;
        steps = max_int(steps, steps_for(body->velocity));
    }
    for (int step = 0; step < steps; step++)
        for (int i = 0; i < mover_count; i++)
            advance_part(world, world->movers[i], world->movers[i]->velocity, step, steps);
    world->indexed = 0;
    drop_removed(world);
}
