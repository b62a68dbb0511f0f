/* A modelled pilot. It picks a target now and then, judges its bearing from a picture that is a
 * reaction time old, and works the helm and the throttle with one hand, a tap at a time. */
#include "support/model.h"
#include "unit/games/dogfight/lapses.h"

#include "games/dogfight/dogfight.h"

#include <stdlib.h>

enum {
    STEP = ANGLE_TURN / 16,
    AIM_ERROR = DEGREES(10),
    ROUGH_STEP = 3 * STEP,
    SHIP_LAG_TICKS = 8, /* before it answers its controls */
    THINGS_MAX = CRAFTS_MAX + 8,
    JUDGING_TICKS = 20, /* a misjudgement lasts for so long */
    TAP_DOWN_TICKS = 3,
    BURST_TICKS = 28,
    NEAR = FIXED(13),
    FAR = FIXED(23),
};

enum lapse dogfight_lapse;

/* What comes with practice. */
static const struct habits {
    int choosing_ticks;    /* between looks round for a better target */
    int foresight_percent; /* of how far things have moved since they were seen */
    int lookout_ticks;     /* how far ahead a collision is foreseen */
    int fastest;           /* throttle */
    bool knows_edges_join, minds_heat;
    bool is_cool_headed; /* keeps fast under fire, watches bolts, and waits for the brackets */
} habits_of[RANKS] = {[BEGINNER] = {90, 0, 12, 2, false, false, false},
                      [REGULAR] = {50, 60, 24, 3, true, true, false},
                      [EXPERT] = {25, 100, 42, 3, true, true, true}};

struct thing {
    bool shown;
    enum kind kind;
    struct vec place, velocity;
};

struct sight {
    struct thing things[THINGS_MAX]; /* the first is the player's ship */
    angle facing;
    int throttle, hull;
    bool locked, hot;
    uint32_t foes; /* the kinds to attack */
    int slowest;   /* throttle */
    bool rams;
};

struct intent {
    int target; /* among the things, or 0 */
    int next_choice, next_tap, next_burst;
    angle misjudged;
    unsigned tapping;
    int tapped_at;
};

static void look(const void *state, void *picture)
{
    const struct dogfight *game = state;
    struct sight *sight = picture;
    for (int i = 0; i < CRAFTS_MAX; i++) {
        const struct craft *craft = &game->crafts[i];
        if (craft->body && (craft->kind != PLAYER || i == 0 || dogfight_is_duel(game)))
            sight->things[i] = (struct thing){true, craft->kind, dogfight_place(craft->body),
                                              craft->body->velocity};
    }
    const struct body *bolt;
    for (int i = CRAFTS_MAX, cursor = 0;
         i < THINGS_MAX && (bolt = world_next(&game->world, KIND_BIT(ENEMY_BOLT), &cursor)); i++)
        sight->things[i] = (struct thing){true, ENEMY_BOLT, dogfight_place(bolt), bolt->velocity};
    sight->foes = dogfight_foes(game);
    sight->slowest = game->setup.twist == TWIST_NO_BRAKES ? THROTTLE_MAX - 1 : 0;
    sight->rams = game->setup.twist == TWIST_RAM;
    sight->facing = dogfight_facing(game->crafts);
    sight->throttle = game->crafts->throttle;
    sight->hull = game->crafts->hull;
    sight->locked = game->players->locked;
    sight->hot = 3 * game->players->guns.heat > 2 * HEAT_MAX; /* the gauge is red */
}

static struct vec moved(struct vec place, struct vec velocity, int ticks)
{
    return vec_add(place, (struct vec){velocity.x * ticks, velocity.y * ticks});
}

/* Where a thing is thought to be, from the ship as it is now. */
static struct vec offset_of(struct glance glance, const struct thing *thing)
{
    static const struct world sky = {.rules = {{0, 0, SKY_COLUMNS, SKY_ROWS}, .wraps = true}};
    const struct habits *habits = &habits_of[glance.ability->rank];
    const struct sight *now = glance.latest;
    const struct vec place =
        moved(thing->place, thing->velocity,
              glance.ability->reaction_ticks * habits->foresight_percent / 100);
    return habits->knows_edges_join ? world_offset(&sky, now->things->place, place)
                                    : vec_sub(place, now->things->place);
}

struct bearing {
    angle turn;
    fixed distance;
};

/* Of the place to shoot at. */
static struct bearing bearing_of(struct glance glance, const struct thing *thing)
{
    enum { BOLT_FLIGHT_TICKS = 12 };
    const struct sight *now = glance.latest;
    const struct vec offset =
        moved(offset_of(glance, thing), thing->velocity,
              BOLT_FLIGHT_TICKS * habits_of[glance.ability->rank].foresight_percent / 100);
    return (struct bearing){angle_between(now->facing, vec_heading(offset)), vec_length(offset)};
}

/* In columns of flight that it is worth going out of one's way for; negative if it is no target. */
static int appeal_of(const struct sight *seen, enum kind kind)
{
    const bool guards_earth = dogfight_lapse != LAPSE_EARTH;
    if (kind == TORPEDO)
        return guards_earth ? 20 : -1;
    if (kind == BOMBER)
        return guards_earth ? 30 : 0;
    if (kind == REPAIR)
        return 2 * seen->hull <= dogfight_designs[PLAYER].hull ? 25 : -1;
    if (kind_among(kind, PICKUP_BITS))
        return 15;
    return kind_among(kind, seen->foes) ? 0 : -1;
}

static int choose_target(struct glance glance, int former)
{
    enum { TURN_PER_COLUMN = DEGREES(6), LOYALTY = 6 };
    const struct sight *seen = glance.seen;
    int best = 0;
    int least = 0;
    for (int i = 1; i < CRAFTS_MAX; i++) {
        const int appeal = appeal_of(seen, seen->things[i].kind);
        if (!seen->things[i].shown || appeal < 0)
            continue;
        const struct bearing bearing = bearing_of(glance, &seen->things[i]);
        const int effort = fixed_floor(bearing.distance) + abs(bearing.turn) / TURN_PER_COLUMN -
                           appeal - (i == former) * LOYALTY;
        if (!best || effort < least) {
            best = i;
            least = effort;
        }
    }
    return best;
}

/* Some taps of the helm and a setting of the throttle. */
struct move {
    int steps, throttle;
};

/* The harm that a move would bring if all else kept its course. */
static int danger_of(struct glance glance, struct move move)
{
    enum { STRIDE_TICKS = 6 };
    const struct sight *seen = glance.seen;
    const struct sight *now = glance.latest;
    const struct habits *habits = &habits_of[glance.ability->rank];
    const int taps = abs(move.steps) + abs(move.throttle - now->throttle);
    const int lag = SHIP_LAG_TICKS + taps * glance.ability->tap_ticks / 2;
    const struct vec wanted =
        vec_polar(now->facing + move.steps * STEP,
                  dogfight_designs[PLAYER].top_speed * move.throttle / THROTTLE_MAX);
    int danger = 0;
    for (const struct thing *thing = seen->things + 1; thing < seen->things + THINGS_MAX; thing++) {
        if (!thing->shown || kind_among(thing->kind, PICKUP_BITS | KIND_BIT(TORPEDO)))
            continue;
        const bool is_bolt = thing->kind == ENEMY_BOLT;
        const int64_t room =
            is_bolt ? FIXED(3) : FIXED(2) + 2 * dogfight_designs[thing->kind].radius;
        const struct vec offset = offset_of(glance, thing);
        for (int ticks = STRIDE_TICKS; ticks <= habits->lookout_ticks; ticks += STRIDE_TICKS) {
            const struct vec own =
                moved(moved((struct vec){0}, now->things->velocity, min_int(ticks, lag)), wanted,
                      max_int(0, ticks - lag));
            const struct vec gap = vec_sub(moved(offset, thing->velocity, ticks), own);
            const int64_t down = gap.y * CELL_ASPECT;
            danger += ((int64_t)gap.x * gap.x + down * down < room * room) *
                      (is_bolt ? 2 * habits->is_cool_headed : 1);
        }
    }
    return danger;
}

/* The move that is wanted, unless another is much safer. */
static struct move safest(struct glance glance, struct move wanted)
{
    enum { MOST_STEPS = 3, DANGER_COST = 2 };
    const struct sight *now = glance.latest;
    wanted.throttle = max_int(wanted.throttle, now->slowest);
    struct move best = wanted;
    int least = DANGER_COST * danger_of(glance, wanted);
    for (int steps = -MOST_STEPS; steps <= MOST_STEPS && least; steps++)
        for (int throttle = now->slowest; throttle <= THROTTLE_MAX; throttle++) {
            const struct move move = {steps, throttle};
            int cost = 2 * abs(steps - clamp_int(wanted.steps, -MOST_STEPS, MOST_STEPS)) +
                       abs(throttle - wanted.throttle);
            if (cost >= least || (dogfight_lapse == LAPSE_THROTTLE && throttle != wanted.throttle))
                continue;
            cost += DANGER_COST * danger_of(glance, move);
            if (cost < least) {
                best = move;
                least = cost;
            }
        }
    return best;
}

static bool is_hunted(const struct sight *seen)
{
    const uint32_t armed = GUNSHIP_BITS | KIND_BIT(PLAYER);
    for (const struct thing *thing = seen->things + 1; thing < seen->things + CRAFTS_MAX; thing++)
        if (thing->shown && kind_among(thing->kind, armed))
            return true;
    return false;
}

/* Fast to close in, to cool the guns and under fire; slow to turn tightly and not to ram. */
static int throttle_for(struct glance glance, struct bearing target)
{
    const struct habits *habits = &habits_of[glance.ability->rank];
    const struct sight *seen = glance.seen;
    if ((target.distance > FAR || seen->rams) && abs(target.turn) < 2 * STEP)
        return habits->fastest;
    if (habits->is_cool_headed && is_hunted(seen))
        return 2;
    const struct intent *intent = glance.mind;
    const enum kind kind = seen->things[intent->target].kind;
    if (kind_among(kind, HEAVY_BITS) && target.distance < NEAR + FIXED(5) &&
        abs(target.turn) < 4 * STEP)
        return is_hunted(seen) ? 1 : 0;
    if (target.distance < NEAR && abs(target.turn) < 4 * STEP)
        return 1;
    return habits->minds_heat && (seen->hot || is_hunted(seen)) ? 2 : 1;
}

static unsigned next_key(struct glance glance, struct bearing target)
{
    const struct sight *now = glance.latest;
    const angle step = dogfight_lapse == LAPSE_AIM ? ROUGH_STEP : STEP;
    const struct move wanted = {(target.turn + sign_int(target.turn) * step / 2) / step,
                                dogfight_lapse == LAPSE_THROTTLE ? now->throttle
                                                                 : throttle_for(glance, target)};
    const struct move move = now->rams ? wanted : safest(glance, wanted);
    const int faster = move.throttle - now->throttle;
    if (abs(faster) > abs(move.steps) || (faster && move.throttle != wanted.throttle))
        return faster > 0 ? BUTTON_UP : BUTTON_DOWN;
    return move.steps < 0 ? BUTTON_LEFT : move.steps > 0 ? BUTTON_RIGHT : 0;
}

static unsigned steer(struct glance glance, struct bearing target)
{
    struct intent *intent = glance.mind;
    if (glance.tick >= intent->next_tap) {
        intent->tapping = next_key(glance, target);
        intent->tapped_at = glance.tick;
        intent->next_tap = glance.tick + glance.ability->tap_ticks + rng_between(glance.rng, 0, 2);
    }
    /* Where a held key repeats at once, it is the quicker way through a wide turn. */
    const bool holds = glance.has_releases && abs(target.turn) > 3 * STEP;
    return holds || glance.tick - intent->tapped_at < TAP_DOWN_TICKS ? intent->tapping : 0;
}

static unsigned shoot(struct glance glance, struct bearing target)
{
    struct intent *intent = glance.mind;
    const struct sight *seen = glance.seen;
    const bool lined_up = target.distance < BOLT_RANGE && abs(target.turn) < STEP * 3 / 5 &&
                          kind_among(seen->things[intent->target].kind, seen->foes);
    const bool waits = seen->hot && habits_of[glance.ability->rank].minds_heat;
    const bool wants = (lined_up && !habits_of[glance.ability->rank].is_cool_headed) ||
                       (seen->locked && abs(target.turn) < 2 * STEP);
    if (glance.tick < intent->next_burst || (dogfight_lapse != LAPSE_AIM && (waits || !wants)))
        return 0;
    intent->next_burst = glance.tick + BURST_TICKS;
    return BUTTON_FIRE;
}

static unsigned decide(struct glance glance)
{
    struct intent *intent = glance.mind;
    const struct sight *seen = glance.seen;
    if (glance.tick >= intent->next_choice || !intent->target ||
        !seen->things[intent->target].shown) {
        intent->target = choose_target(glance, intent->target);
        intent->next_choice = glance.tick + habits_of[glance.ability->rank].choosing_ticks;
    }
    if (!intent->target || !seen->things->shown)
        return 0;
    if (glance.tick % JUDGING_TICKS == 0) {
        const angle most = AIM_ERROR * glance.ability->error_percent / 100;
        intent->misjudged = rng_between(glance.rng, -most, most);
    }
    struct bearing target = bearing_of(glance, &seen->things[intent->target]);
    target.turn += intent->misjudged;
    const unsigned steering = steer(glance, target);
    return steering | shoot(glance, target);
}

MODEL("dogfight", sizeof(struct sight), sizeof(struct intent), look, decide)
