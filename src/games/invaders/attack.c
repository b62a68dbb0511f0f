/* What leaves the formation: drops, and moths that dive at the light. Also the firefly. */
#include "garden.h"

#include <stdlib.h>

enum {
    DROPS_MAX = 6,
    AIMED_PERCENT = 35,
    /* From any lower, a player with 250 ms reactions and tapped keys could not get clear. */
    LOWEST_DIVE_ROW = 11,
    LEAST_WARNING_TICKS = 30,
    FIREFLY_LEAST_SECONDS = 14,
    FIREFLY_MOST_SECONDS = 24,
    FIREFLY_LEAST_INSECTS = 5, /* keeping the last one alive earns nothing */
    WINGBEAT_TICKS = 8,
};

#define DIVE_SPEED PER_SECOND(6)
#define RETURN_SPEED PER_SECOND(24)
#define FIREFLY_SPEED PER_SECOND(10)

/* A random wait that comes to `per_minute` events at the usual heat. */
static int wait_for(struct garden *garden, int per_minute)
{
    const int mean = 60 * TICKS_PER_SECOND * 100 / (max_int(1, per_minute) * garden->heat);
    return rng_between(&garden->rng, mean / 2, mean * 3 / 2);
}

static int wait_for_firefly(struct garden *garden)
{
    return TICKS_PER_SECOND *
           rng_between(&garden->rng, FIREFLY_LEAST_SECONDS, FIREFLY_MOST_SECONDS);
}

void invaders_attack_reset(struct garden *garden)
{
    garden->drop_wait = wait_for(garden, garden->wave.fire);
    garden->dive_wait = wait_for(garden, garden->wave.dives);
    garden->firefly_wait = wait_for_firefly(garden);
}

static bool is_in_place(const struct insect *insect)
{
    return insect->body && insect->flight == FLIGHT_IN_PLACE;
}

/* Lists the insects in formation that have none right under them, and returns how many. */
static int find_exposed(struct swarm *swarm, struct insect *exposed[INSECTS_MAX])
{
    int lowest[FIELD_WIDTH] = {0};
    for (const struct insect *one = swarm->insects; one < swarm->insects + swarm->count; one++) {
        if (!is_in_place(one))
            continue;
        const int left = fixed_floor(one->body->position.x);
        for (int x = left; x < left + INSECT_WIDTH; x++)
            lowest[x] = max_int(lowest[x], one->line);
    }
    int count = 0;
    for (struct insect *one = swarm->insects; one < swarm->insects + swarm->count; one++)
        if (is_in_place(one) && lowest[middle_of(one->body)] == one->line)
            exposed[count++] = one;
    return count;
}

static int distance_to_lantern(const struct garden *garden, const struct insect *insect)
{
    return abs(middle_of(insect->body) - middle_of(garden->lantern));
}

static void let_fall(struct garden *garden, const struct insect *insect)
{
    static const enum drop drop_of[] = {
        [GNAT] = DUST, [MOTH] = DUST, [WASP] = STING, [BEETLE] = RESIN, [CRACKED] = RESIN};
    static const fixed speeds[] = {
        [DUST] = PER_SECOND(8), [STING] = PER_SECOND(13), [RESIN] = PER_SECOND(6)};
    const enum drop drop = drop_of[insect->species];
    const int row = fixed_floor(insect->body->position.y) + INSECT_HEIGHT;
    if (row >= LANTERN_ROW - 1)
        return;
    /* A drop from close by falls more slowly, so that there is always time to step aside. */
    const fixed fair_speed = FIXED(LANTERN_ROW - 1 - row) / LEAST_WARNING_TICKS;
    world_add(&garden->world, (struct body){.kind = DROP,
                                            .meets = EDGE_BIT | KIND_BIT(COVER) | KIND_BIT(LANTERN),
                                            .shape = sprite_frame(garden->art.drops[drop], row),
                                            .position = vec_at(middle_of(insect->body), row),
                                            .velocity = {0, min_int(speeds[drop], fair_speed)},
                                            .tag = (int)drop});
}

static void drop_something(struct garden *garden)
{
    struct insect *exposed[INSECTS_MAX];
    const int count = find_exposed(&garden->swarm, exposed);
    if (count == 0 || world_count(&garden->world, KIND_BIT(DROP)) >= DROPS_MAX)
        return;
    const struct insect *chosen = exposed[rng_between(&garden->rng, 0, count - 1)];
    if (rng_percent(&garden->rng, AIMED_PERCENT))
        for (int i = 0; i < count; i++)
            if (distance_to_lantern(garden, exposed[i]) < distance_to_lantern(garden, chosen))
                chosen = exposed[i];
    let_fall(garden, chosen);
}

/* A moth makes for where the light is now and never corrects, so that moving away is enough. */
static void start_dive(struct garden *garden)
{
    struct insect *moths[INSECTS_MAX];
    int count = 0;
    for (int i = 0, exposed = find_exposed(&garden->swarm, moths); i < exposed; i++)
        if (moths[i]->species == MOTH && fixed_floor(moths[i]->body->position.y) <= LOWEST_DIVE_ROW)
            moths[count++] = moths[i];
    if (count == 0)
        return;
    struct insect *moth = moths[rng_between(&garden->rng, 0, count - 1)];
    const struct vec way = vec_sub(vec_at(fixed_floor(garden->lantern->position.x), LANTERN_ROW),
                                   moth->body->position);
    const fixed drift = way.x / (way.y / DIVE_SPEED + 1);
    moth->flight = FLIGHT_DIVING;
    moth->body->velocity =
        (struct vec){clamp_int(drift, -2 * DIVE_SPEED, 2 * DIVE_SPEED), DIVE_SPEED};
}

static void fly_loose(struct garden *garden, struct insect *moth)
{
    struct body *body = moth->body;
    body->shape = sprite_frame(garden->art.insects[moth->species], garden->clock / WINGBEAT_TICKS);
    invaders_trample(garden, body_box(body));
    if (moth->flight == FLIGHT_DIVING && body->position.y + DIVE_SPEED < vec_at(0, LANTERN_ROW).y)
        return;
    const struct point home = invaders_home(&garden->swarm, moth);
    const struct vec way = vec_sub(vec_at(home.x, home.y), body->position);
    moth->flight = FLIGHT_RETURNING;
    body->velocity = (struct vec){clamp_int(way.x, -RETURN_SPEED, RETURN_SPEED),
                                  clamp_int(way.y, -RETURN_SPEED / 2, RETURN_SPEED / 2)};
    if (!way.x && !way.y)
        invaders_settle(garden, moth);
}

static void release_firefly(struct garden *garden)
{
    const struct shape *shape = sprite_frame(garden->art.firefly, 0);
    const bool from_left = rng_percent(&garden->rng, 50);
    world_add(
        &garden->world,
        (struct body){.kind = FIREFLY,
                      .meets = EDGE_BIT,
                      .shape = shape,
                      .position = vec_at(from_left ? 0 : FIELD_WIDTH - shape->width, FIREFLY_ROW),
                      .velocity = {from_left ? FIREFLY_SPEED : -FIREFLY_SPEED, 0}});
}

void invaders_attack_tick(struct garden *garden)
{
    struct swarm *swarm = &garden->swarm;
    if (garden->wave.fire && has_elapsed(&garden->drop_wait)) {
        garden->drop_wait = wait_for(garden, garden->wave.fire);
        drop_something(garden);
    }
    if (garden->wave.dives && has_elapsed(&garden->dive_wait)) {
        garden->dive_wait = wait_for(garden, garden->wave.dives);
        start_dive(garden);
    }
    if (swarm->alive >= FIREFLY_LEAST_INSECTS && has_elapsed(&garden->firefly_wait)) {
        garden->firefly_wait = wait_for_firefly(garden);
        release_firefly(garden);
    }
    for (int i = 0; i < swarm->count; i++)
        if (swarm->insects[i].body && swarm->insects[i].flight != FLIGHT_IN_PLACE)
            fly_loose(garden, &swarm->insects[i]);
}
