/* A player of Invaders. It watches one target and whatever falls near the cannon, misjudges both,
 * and is slow to notice some bombs. With no key releases it gets about by tapping. */
#include "support/model.h"

#include "games/invaders/battle.h"

#include <limits.h>
#include <stdlib.h>

enum {
    THINGS_MAX = ALIENS_MAX + FLYING_MAX + SHIP_COLUMNS,
    THREAT_MEMORY = 64,
    CLEARANCE = 3, /* columns from the cannon's middle at which a bomb just misses */
    RETHINK_TICKS = 30,
    FINGER_TICKS = 3, /* for which a tapped key is down */

    /* The regular's greatest errors. */
    AIM_ERROR_COLUMNS = 2,
    LEAD_ERROR_PERCENT = 40,
    LANDING_ERROR_COLUMNS = 1,
    DISTRACTION_TICKS = 60, /* for which it overlooks a new threat */
};

enum role { TARGET = 1 << 0, THREAT = 1 << 1, GIFT = 1 << 2 };

/* Something on the screen, and how it is seen to move. */
struct thing {
    unsigned roles;
    int name; /* by which the eye follows it */
    struct vec center, velocity;
    int appeal; /* in columns that it is worth going for */
};

struct sight {
    int cannon;
    bool is_fighting, fires_itself;
    bool sheltered[FIELD_WIDTH];
    int count;
    struct thing things[THINGS_MAX];
};

struct threat_note {
    int name, noticed_at;
    fixed error; /* in where it will land */
};

struct mind {
    int target, rethink_at;
    fixed aim_error;
    int lead_percent;
    struct threat_note threats[THREAT_MEMORY];
    int tapped_at, fired_at;
    unsigned tapped;
};

static void see(struct sight *sight, struct thing thing)
{
    if (sight->count < THINGS_MAX)
        sight->things[sight->count++] = thing;
}

static struct thing thing_of(const struct battle *battle, const struct body *body)
{
    struct thing thing = {
        .name = (int)body->id, .center = body_center(body), .velocity = body->velocity};
    const int row = body_box(body).y;
    if (body->kind == ALIEN) {
        const int group = battle->aliens[body->tag].group;
        thing.roles = TARGET;
        thing.appeal = 2 * row;
        thing.velocity.x = battle->wave.groups[group].heading *
                           PER_SECOND(invaders_steps_per_second(battle, group)) /
                           battle->groups[group].alive;
    } else if (body->kind == DIVER) {
        thing.roles = body->velocity.y > 0 ? TARGET | THREAT : 0;
        thing.appeal = 3 * row;
    } else if (body->kind == SAUCER) {
        thing.roles = TARGET;
        thing.appeal = battle->wave.drop == WEAPON_PLAIN ? 0 : 24;
    } else {
        thing.roles = body->kind == BOMB ? THREAT : body->kind == DROP ? GIFT : 0;
        thing.appeal = 4 * row;
    }
    return thing;
}

static void see_core(const struct battle *battle, struct sight *sight)
{
    const struct rect box = invaders_ship_box(battle);
    const struct vec velocity = {battle->ship.heading * PER_SECOND(invaders_ship_speed(battle)), 0};
    for (int y = 0; y < box.height; y++)
        for (int x = 0; x < box.width; x++)
            if (battle->wave.ship.parts[y][x] == PART_CORE)
                see(sight, (struct thing){TARGET, -1 - x, vec_at(box.x + x, box.y + y), velocity,
                                          2 * (box.y + box.height)});
}

static void look(const void *state, void *into)
{
    const struct battle *battle = state;
    struct sight *sight = into;
    sight->cannon = cannon_column(battle, 0);
    sight->fires_itself = battle->fires_itself;
    sight->is_fighting = battle->stage == STAGE_FIGHT;
    for (int x = 0; x < FIELD_WIDTH; x++)
        sight->sheltered[x] = invaders_is_sheltered(battle, x, 0);
    const struct body *body;
    for (int i = 0; (body = world_next(&battle->world, FLYING | KIND_BIT(ALIEN), &i));)
        see(sight, thing_of(battle, body));
    if (battle->ship.cores)
        see_core(battle, sight);
}

/* Small errors are the more common. */
static int erring(struct glance glance, int most)
{
    const int own = most * glance.ability->error_percent / 100;
    const int first = rng_between(glance.rng, -own, own);
    return (first + rng_between(glance.rng, -own, own)) / 2;
}

/* Where the cannon should be for a thing, allowing for how old the sight is. */
static int column_for(struct glance glance, const struct thing *thing)
{
    const struct mind *mind = glance.mind;
    const int ticks = (FIXED(CANNON_ROW) - thing->center.y) / (SHOT_SPEED + thing->velocity.y) +
                      glance.ability->reaction_ticks;
    const fixed ahead = thing->center.x + thing->velocity.x * ticks / 100 * mind->lead_percent;
    return CANNON_WIDTH / 2 +
           fold_int(fixed_floor(ahead + mind->aim_error) - CANNON_WIDTH / 2, CANNON_X_MAX);
}

static bool is_sheltered(const struct sight *sight, int column)
{
    return column >= 0 && column < FIELD_WIDTH && sight->sheltered[column];
}

static const struct thing *choose_target(struct glance glance, int here)
{
    enum { SHIELD_COST = 10, LOYALTY = 4 };
    const struct sight *seen = glance.seen;
    struct mind *mind = glance.mind;
    if (glance.tick >= mind->rethink_at) {
        mind->rethink_at = glance.tick + RETHINK_TICKS;
        mind->aim_error = erring(glance, FIXED(AIM_ERROR_COLUMNS));
        mind->lead_percent = 100 + erring(glance, LEAD_ERROR_PERCENT);
    }
    const struct thing *best = NULL;
    int least = INT_MAX;
    for (const struct thing *thing = seen->things; thing < seen->things + seen->count; thing++) {
        if (!(thing->roles & (TARGET | GIFT)))
            continue;
        const int column = column_for(glance, thing);
        const int cost = abs(column - here) - thing->appeal -
                         LOYALTY * (thing->name == mind->target) +
                         SHIELD_COST * is_sheltered(seen, column);
        if (cost < least) {
            least = cost;
            best = thing;
        }
    }
    mind->target = best ? best->name : 0;
    return best;
}

static const struct threat_note *note_of(struct glance glance, const struct thing *threat)
{
    struct mind *mind = glance.mind;
    struct threat_note *note = &mind->threats[threat->name % THREAT_MEMORY];
    if (note->name != threat->name) {
        note->name = threat->name;
        note->noticed_at = glance.tick + abs(erring(glance, DISTRACTION_TICKS));
        note->error = erring(glance, FIXED(LANDING_ERROR_COLUMNS));
    }
    return note;
}

/* How much the threats that land soon speak against being in a column. Room to spare is liked. */
static int danger_at(struct glance glance, int column)
{
    enum { FORESIGHT_TICKS = 45, LINGER_TICKS = 10, CLOSE_SHAVE = 1, HIT = 10 };
    const struct sight *seen = glance.seen;
    int danger = 0;
    for (const struct thing *thing = seen->things; thing < seen->things + seen->count; thing++) {
        if (!(thing->roles & THREAT) || glance.tick < note_of(glance, thing)->noticed_at)
            continue;
        const int fall = (FIXED(CANNON_ROW + 1) - thing->center.y) / thing->velocity.y;
        const int left = fall - glance.ability->reaction_ticks;
        const fixed slant = thing->roles & TARGET ? 0 : thing->velocity.x * fall;
        const int lands = fixed_floor(thing->center.x + slant + note_of(glance, thing)->error);
        const int away = abs(lands - column);
        if (left > FORESIGHT_TICKS || left < -LINGER_TICKS || away > CLEARANCE ||
            (is_sheltered(seen, lands) && thing->center.y < FIXED(SHIELD_ROW)))
            continue;
        danger += (CLOSE_SHAVE + HIT * (CLEARANCE - away)) * (2 * FORESIGHT_TICKS - left);
    }
    return danger;
}

/* -1, 0 or 1. One step is judged at a time. */
static int choose_way(struct glance glance, int here, int goal, int stride)
{
    int best = 0;
    int least = INT_MAX;
    for (int way = -1; way <= 1; way++) {
        const int there =
            clamp_int(here + way * stride, CANNON_WIDTH / 2, CANNON_X_MAX + CANNON_WIDTH / 2);
        const int cost = danger_at(glance, there) + 2 * abs(goal - there) + abs(way);
        if (cost < least) {
            least = cost;
            best = way;
        }
    }
    return best;
}

/* A tap that follows another within a quarter of a second goes twice as far. */
static unsigned tap_toward(struct glance glance, int here, int goal)
{
    enum { SIDESTEP = 3, QUICK_TICKS = 16 };
    struct mind *mind = glance.mind;
    const int since = glance.tick - mind->tapped_at;
    if (since < FINGER_TICKS)
        return mind->tapped;
    if (since < glance.ability->tap_ticks)
        return 0;
    const int way = choose_way(glance, here, goal, SIDESTEP);
    const unsigned button = way < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    const bool would_leap = button == mind->tapped && since < QUICK_TICKS;
    if (!way || (would_leap && choose_way(glance, here, goal, 2 * SIDESTEP) != way))
        return 0;
    mind->tapped = button;
    mind->tapped_at = glance.tick;
    return button;
}

static unsigned hold_toward(struct glance glance, int here, int goal)
{
    const int way = choose_way(glance, here, goal, 2);
    return way < 0 ? BUTTON_LEFT : way > 0 ? BUTTON_RIGHT : 0;
}

static bool is_lined_up(struct glance glance, int here)
{
    const struct sight *seen = glance.seen;
    for (const struct thing *thing = seen->things; thing < seen->things + seen->count; thing++)
        if (thing->roles & TARGET && abs(column_for(glance, thing) - here) <= ALIEN_WIDTH / 2)
            return true;
    return false;
}

/* It shoots through a shield only for a target that it has chosen. */
static unsigned trigger(struct glance glance, int here, int goal)
{
    const struct sight *seen = glance.seen;
    struct mind *mind = glance.mind;
    const int since = glance.tick - mind->fired_at;
    if (since < 2 * glance.ability->tap_ticks)
        return since < FINGER_TICKS ? BUTTON_FIRE : 0;
    const bool is_needless = is_sheltered(seen, here) ? abs(goal - here) > 1 : seen->fires_itself;
    if (!seen->is_fighting || is_needless || !is_lined_up(glance, here))
        return 0;
    mind->fired_at = glance.tick;
    return BUTTON_FIRE;
}

static unsigned decide(struct glance glance)
{
    const int here = ((const struct sight *)glance.latest)->cannon;
    const struct thing *target = choose_target(glance, here);
    const int goal = target ? column_for(glance, target) : here;
    const unsigned steering =
        glance.has_releases ? hold_toward(glance, here, goal) : tap_toward(glance, here, goal);
    return steering | trigger(glance, here, goal);
}

MODEL("invaders", sizeof(struct sight), sizeof(struct mind), look, decide)
