/* The autopilot: picks an insect, leads it, and gets as near under it as is safe. */
#include "garden.h"

#include <limits.h>
#include <stdlib.h>

enum {
    HAZARDS_MAX = 16,
    DODGE_COLUMNS = 14, /* how far it looks for a safe place */
    ROW_WORTH = 4,      /* it will go this many columns further for an insect one row lower */
};

/* Columns that the lantern's flame must keep out of, between two ticks from now. */
struct hazard {
    int left, right;
    int from, until;
};

struct hazards {
    struct hazard list[HAZARDS_MAX];
    int count;
};

static struct hazard hazard_of(const struct body *body)
{
    enum { CLEARANCE = 2 };
    const fixed fall = body->velocity.y;
    const int from =
        max_int(0, (FIXED(LANTERN_ROW + 1 - body->shape->height) - body->position.y) / fall - 2);
    const int until = (FIXED(GROUND_ROW + 1 - body->shape->height) - body->position.y) / fall + 2;
    const int early = fixed_floor(body->position.x + body->velocity.x * from);
    const int late = fixed_floor(body->position.x + body->velocity.x * until);
    return (struct hazard){min_int(early, late) - CLEARANCE,
                           max_int(early, late) + body->shape->width - 1 + CLEARANCE, from, until};
}

static struct hazards find_hazards(const struct garden *garden)
{
    struct hazards hazards = {0};
    const struct body *body;
    for (int cursor = 0;
         (body = world_next(&garden->world, KIND_BIT(DROP) | KIND_BIT(INSECT), &cursor));)
        if (body->velocity.y >= PER_SECOND(1) && hazards.count < HAZARDS_MAX)
            hazards.list[hazards.count++] = hazard_of(body);
    return hazards;
}

static int column_after(int ticks, int from, int to)
{
    const int reach = fixed_floor(ticks * LANTERN_GAIT.full);
    return clamp_int(to, from - reach, from + reach);
}

/* How deep into harm's way the trip from one column to another leads; 0 is safe. */
static int risk_of(const struct hazards *hazards, int from, int to)
{
    int risk = 0;
    for (const struct hazard *one = hazards->list; one < hazards->list + hazards->count; one++) {
        const int early = column_after(one->from, from, to);
        const int late = column_after(one->until, from, to);
        risk += max_int(
            0, 1 + min_int(max_int(early, late) - one->left, one->right - min_int(early, late)));
    }
    return risk;
}

static int safest_column(const struct garden *garden, int here, int wanted)
{
    const struct hazards hazards = find_hazards(garden);
    if (risk_of(&hazards, here, wanted) == 0)
        return wanted;
    int best = here;
    int least = INT_MAX;
    const int last = min_int(here + DODGE_COLUMNS, LANTERN_X_MAX + LANTERN_WIDTH / 2);
    for (int x = max_int(here - DODGE_COLUMNS, LANTERN_WIDTH / 2); x <= last; x++) {
        const int cost = risk_of(&hazards, here, x) * FIELD_WIDTH + abs(x - wanted);
        if (cost < least) {
            least = cost;
            best = x;
        }
    }
    return best;
}

/* Where an insect's middle will be when a spark fired now gets there. */
static int lead(const struct garden *garden, const struct insect *insect)
{
    const struct flock *flock = &garden->swarm.flocks[insect->flock];
    const struct body *body = insect->body;
    const int ticks = (FIXED(LANTERN_ROW - INSECT_HEIGHT) - body->position.y) / SPARK_SPEED;
    fixed speed = body->velocity.x;
    if (insect->flight == FLIGHT_IN_PLACE && garden->stage == STAGE_FIGHT)
        speed = flock->step * PER_SECOND(invaders_pace(garden, flock)) / flock->alive;
    return clamp_int(fixed_floor(body->position.x + speed * ticks), 0, LANTERN_X_MAX) +
           INSECT_WIDTH / 2;
}

static bool is_under_cover(const struct garden *garden, int x)
{
    for (int y = 0; y < COVER_HEIGHT; y++)
        if (shape_matter(garden->cover, x, y) == MATTER_SOLID)
            return true;
    return false;
}

struct input invaders_autopilot(const void *state, int player)
{
    enum { COVER_COST = 10 };
    (void)player;
    const struct garden *garden = state;
    const struct swarm *swarm = &garden->swarm;
    const int here = middle_of(garden->lantern);
    int wanted = here;
    int least = INT_MAX;
    bool lined_up = false;
    for (const struct insect *one = swarm->insects; one < swarm->insects + swarm->count; one++) {
        if (!one->body)
            continue;
        const int x = lead(garden, one);
        const int cost = abs(x - here) - ROW_WORTH * invaders_home(swarm, one).y;
        lined_up |= abs(x - here) <= 1;
        if (cost >= least)
            continue;
        const int full_cost = cost + COVER_COST * is_under_cover(garden, x);
        if (full_cost < least) {
            least = full_cost;
            wanted = x;
        }
    }
    const int goal = safest_column(garden, here, wanted);
    return (struct input){.x = (int8_t)(sign_int(goal - here) * PUSH_FULL),
                          .firing = lined_up &&
                                    (abs(wanted - here) <= 1 || !is_under_cover(garden, here))};
}
