/* The computer's flying. Every pilot here taps the keys that the player has. */
#include "dogfight.h"

#include <stdlib.h>

enum {
    PLAN_TICKS = 2 * SECOND,
    EASE_OFF_TICKS = SECOND, /* the end of each plan is flown slow and straight */
    SWERVE_PERCENT = 70,
    SWERVE_STEPS_MAX = 6,
    SLOWEST_REFLEX_TICKS = 22,
    REFLEX_TICKS_PER_SKILL = 2,
    HEAVY_REFLEX_TICKS = 30,
    AUTOPILOT_REFLEX_TICKS = 7,
    FIRING_RANGE = FIXED(28),
    FIRING_CONE = DEGREES(20),
    BREAK_OFF_RANGE = FIXED(11),
    BREAK_OFF_TICKS = 3 * SECOND / 2,
    SAFE_GAP = FIXED(9),
    STANDOFF = FIXED(17),
    BOMBING_RANGE = FIXED(32),
    BOMBER_ORBIT = FIXED(24),
};

/* What a pilot wants of the ship. */
struct order {
    angle turn;
    int throttle;
    bool fire;
};

int dogfight_skill(const struct dogfight *game, const struct craft *ship)
{
    const int skill = dogfight_wave(game)->skill + (ship->kind == ACE ? 2 : 0) +
                      2 * ((int)game->setup.difficulty - DIFFICULTY_NORMAL);
    return clamp_int(skill, 0, SKILL_MAX + 2);
}

static struct input tap_keys(const struct craft *ship, struct order order)
{
    const angle half_step = ANGLE_TURN / dogfight_models[ship->kind].headings / 2;
    const int x = abs(order.turn) > half_step ? sign_int(order.turn) : 0;
    const int y = sign_int(ship->throttle - order.throttle);
    const int across = x < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    const int along = y < 0 ? BUTTON_UP : BUTTON_DOWN;
    return (struct input){.x = (int8_t)(x * PUSH_FULL),
                          .y = (int8_t)(y * PUSH_FULL),
                          .pressed = (uint8_t)((x ? across : 0) | (y ? along : 0)),
                          .firing = order.fire};
}

static angle turn_to(const struct craft *ship, struct vec offset)
{
    return angle_between(dogfight_facing(ship), vec_heading(offset));
}

static fixed radius_of(const struct craft *craft)
{
    const struct shape *shape = craft->body->shape;
    return FIXED(max_int(shape->width, shape->height * CELL_ASPECT)) / 2;
}

static struct order pursue(const struct dogfight *game, const struct craft *ship,
                           const struct craft *target)
{
    const struct vec lead = dogfight_lead(game, ship, target);
    const angle turn = turn_to(ship, lead);
    const fixed distance = vec_length(lead);
    const bool ahead = abs(turn) < DEGREES(60);
    /* What is heavy cannot get away, so it is best shot at from a standstill. */
    const bool heavy = dogfight_models[target->kind].turned;
    const bool closing = ahead && distance > (heavy ? FIRING_RANGE : STANDOFF);
    const bool crowding = heavy && !closing;
    return (struct order){turn, 1 + closing - crowding,
                          abs(turn) < FIRING_CONE && distance < FIRING_RANGE};
}

/* Turns away from the nearest craft that is close ahead, whatever the order was. */
static struct order keep_clear(const struct dogfight *game, const struct craft *ship,
                               struct order order)
{
    fixed least_gap = SAFE_GAP;
    for (const struct craft *other = game->crafts; other < game->crafts + CRAFTS_MAX; other++) {
        if (!other->body || other == ship || other->kind == TORPEDO)
            continue;
        const struct vec offset = dogfight_toward(game, ship, body_center(other->body));
        const fixed gap = vec_length(offset) - radius_of(other);
        if (gap >= least_gap || abs(turn_to(ship, offset)) > DEGREES(70))
            continue;
        least_gap = gap;
        order.turn = turn_to(ship, offset) < 0 ? DEGREES(90) : -DEGREES(90);
        order.throttle = 1;
    }
    return order;
}

/* Now and then swerves and changes speed, and then eases off, which is the player's chance. */
static struct order evade(struct dogfight *game, struct craft *ship, bool tapping)
{
    struct mind *mind = &ship->mind;
    if (!count_down(&mind->plan_ticks)) {
        mind->plan_ticks = rng_between(&game->rng, PLAN_TICKS * 3 / 4, PLAN_TICKS * 5 / 4);
        if (ship->kind != EVADER || rng_percent(&game->rng, SWERVE_PERCENT)) {
            mind->turns_left = rng_between(&game->rng, -SWERVE_STEPS_MAX, SWERVE_STEPS_MAX);
            mind->throttle = rng_between(&game->rng, 2, THROTTLE_MAX);
        }
    }
    if (mind->plan_ticks < EASE_OFF_TICKS) {
        mind->turns_left = 0;
        mind->throttle = 1;
    }
    const int side = sign_int(mind->turns_left);
    if (tapping)
        mind->turns_left -= side;
    return (struct order){side * DEGREES(90), mind->throttle, false};
}

static bool has_wingman(const struct dogfight *game)
{
    return world_count(&game->world, KIND_BIT(HUNTER) | KIND_BIT(ACE) | KIND_BIT(CRUISER)) > 1;
}

static bool should_break_off(const struct dogfight *game, const struct craft *ship)
{
    const struct vec offset = dogfight_toward(game, ship, body_center(game->crafts->body));
    return vec_length(offset) < BREAK_OFF_RANGE || (ship->kind == ACE && ship->flash_ticks);
}

/* A hunter or an ace makes a pass, breaks off, which shows the player its tail, and comes round
 * again. In a team, the one that is being chased only draws the player on. */
static struct order fight(struct dogfight *game, struct craft *ship, bool tapping)
{
    struct mind *mind = &ship->mind;
    const bool is_bait =
        dogfight_wave(game)->tactics == TACTICS_TEAM && ship == game->quarry && has_wingman(game);
    if (!game->crafts->body || is_bait || count_down(&mind->fleeing_ticks))
        return evade(game, ship, tapping);
    if (should_break_off(game, ship)) {
        mind->fleeing_ticks = BREAK_OFF_TICKS;
        mind->plan_ticks = 0;
    }
    return pursue(game, ship, game->crafts);
}

/* Closes on the Earth and then circles it, far enough out for a torpedo to be caught. */
static struct order bomb(const struct dogfight *game, const struct craft *ship)
{
    const struct vec earth = dogfight_toward(game, ship, vec_at(EARTH_X, EARTH_Y));
    const fixed distance = vec_length(earth);
    const angle turn = turn_to(ship, earth);
    const angle aside = distance > BOMBER_ORBIT ? 0 : DEGREES(135);
    return (struct order){turn < 0 ? turn + aside : turn - aside, 1,
                          distance < BOMBING_RANGE && distance > STANDOFF};
}

static struct order bombard(const struct dogfight *game, const struct craft *ship)
{
    if (!game->crafts->body)
        return (struct order){.throttle = 1};
    const struct vec offset = dogfight_toward(game, ship, body_center(game->crafts->body));
    return (struct order){turn_to(ship, offset), 1, vec_length(offset) < FIRING_RANGE};
}

static struct order enemy_order(struct dogfight *game, struct craft *ship, bool tapping)
{
    switch (ship->kind) {
    case BOMBER:
        return bomb(game, ship);
    case CRUISER:
        return bombard(game, ship);
    default: {
        const struct order order =
            ship->kind == EVADER ? evade(game, ship, tapping) : fight(game, ship, tapping);
        return tapping ? keep_clear(game, ship, order) : order;
    }
    }
}

struct input dogfight_enemy_input(struct dogfight *game, struct craft *ship)
{
    if (!kind_among(ship->kind, ENEMY_BITS) || ship->warp_ticks)
        return (struct input){0};
    const bool tapping = !count_down(&ship->mind.reflex_ticks);
    const struct order order = enemy_order(game, ship, tapping);
    if (!tapping)
        return (struct input){.firing = order.fire};
    ship->mind.reflex_ticks =
        dogfight_models[ship->kind].turned
            ? HEAVY_REFLEX_TICKS
            : SLOWEST_REFLEX_TICKS - REFLEX_TICKS_PER_SKILL * dogfight_skill(game, ship);
    return tap_keys(ship, order);
}

/* The threat that is quickest to get at, with those to the Earth ahead of the rest. */
static const struct craft *most_urgent(const struct dogfight *game)
{
    enum { TURN_PER_COLUMN = DEGREES(6), EARTH_FIRST_COLUMNS = 25 };
    const struct craft *best = NULL;
    int least = 0;
    for (const struct craft *craft = game->crafts; craft < game->crafts + CRAFTS_MAX; craft++) {
        if (!craft->body || !kind_among(craft->kind, THREAT_BITS))
            continue;
        const struct vec lead = dogfight_lead(game, game->crafts, craft);
        const int effort =
            fixed_floor(vec_length(lead)) + abs(turn_to(game->crafts, lead)) / TURN_PER_COLUMN -
            (craft->kind == TORPEDO || craft->kind == BOMBER ? EARTH_FIRST_COLUMNS : 0);
        if (!best || effort < least) {
            best = craft;
            least = effort;
        }
    }
    return best;
}

struct input dogfight_autopilot(const void *state, int player)
{
    (void)player;
    const struct dogfight *game = state;
    const struct craft *ship = game->crafts;
    if (!ship->body || game->ticks % AUTOPILOT_REFLEX_TICKS)
        return (struct input){.firing = game->locked};
    const struct craft *target = most_urgent(game);
    struct order order = target ? pursue(game, ship, target) : (struct order){.throttle = 1};
    order.fire = game->locked;
    return tap_keys(ship, keep_clear(game, ship, order));
}
