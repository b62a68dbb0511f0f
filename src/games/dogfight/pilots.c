/* The enemy's flying. Every pilot taps the keys that the player has. */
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
    FIRING_RANGE = FIXED(26),
    FIRING_CONE = DEGREES(20),
    BREAK_OFF_RANGE = FIXED(13),
    BREAK_OFF_TICKS = 3 * SECOND / 2,
    SAFE_GAP = FIXED(6),
    STANDOFF = FIXED(17),
    END_OF_RUN = FIXED(24), /* from the Earth: far enough out for a torpedo to be caught */
    BETWEEN_RUNS_TICKS = 8 * SECOND,
    SKILL_PER_ROUND = 3,
    GRUDGE = FIXED(12), /* how much nearer the other player must be to draw an enemy off */
};

int dogfight_skill(const struct dogfight *game, const struct craft *ship)
{
    const int skill = dogfight_wave(game)->skill + (ship->kind == ACE ? 2 : 0) +
                      2 * ((int)game->setup.difficulty - DIFFICULTY_NORMAL) +
                      SKILL_PER_ROUND * dogfight_round(game);
    return clamp_int(skill, 0, SKILL_MAX + 2);
}

struct input dogfight_tap_keys(const struct craft *ship, struct order order)
{
    const angle half_step = ANGLE_TURN / dogfight_designs[ship->kind].headings / 2;
    const int x = abs(order.turn) > half_step ? sign_int(order.turn) : 0;
    const int y = sign_int(ship->throttle - order.throttle);
    const int across = x < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    const int along = y < 0 ? BUTTON_UP : BUTTON_DOWN;
    return (struct input){.x = (int8_t)(x * PUSH_FULL),
                          .y = (int8_t)(y * PUSH_FULL),
                          .pressed = (uint8_t)((x ? across : 0) | (y ? along : 0)),
                          .firing = order.fire};
}

/* The enemy's ships are dealt out to the players in turn, and the deal changes with each map. */
const struct player *dogfight_prey(const struct dogfight *game, const struct craft *ship)
{
    const struct player *prey = NULL;
    fixed nearest = 0;
    for (int turn = 0; turn < game->setup.players; turn++) {
        const int seat = (ship->body->tag + game->wave + game->group + turn) % game->setup.players;
        const struct body *body = game->players[seat].ship->body;
        if (!body)
            continue;
        const fixed distance =
            vec_length(dogfight_toward(game, ship, body_center(body))) + turn * GRUDGE;
        if (!prey || distance < nearest) {
            prey = &game->players[seat];
            nearest = distance;
        }
    }
    return prey;
}

static struct order pursue(const struct dogfight *game, const struct craft *ship,
                           const struct craft *prey)
{
    const struct vec lead = dogfight_lead(game, ship, prey);
    const angle turn = dogfight_turn_to(ship, lead);
    const fixed distance = vec_length(lead);
    const bool ahead = abs(turn) < DEGREES(60);
    const bool closing = ahead && distance > STANDOFF;
    return (struct order){turn, 1 + closing, abs(turn) < FIRING_CONE && distance < FIRING_RANGE};
}

/* Turns away from the nearest craft that is close ahead, whatever the order was. */
static struct order keep_clear(const struct dogfight *game, const struct craft *ship,
                               struct order order)
{
    fixed least_gap = SAFE_GAP;
    for (const struct craft *other = game->crafts; other < game->crafts + CRAFTS_MAX; other++) {
        if (!other->body || other == ship ||
            kind_among(other->kind, KIND_BIT(TORPEDO) | PICKUP_BITS))
            continue;
        const struct vec offset = dogfight_toward(game, ship, body_center(other->body));
        const fixed gap = vec_length(offset) - dogfight_reach(ship) - dogfight_reach(other);
        if (gap >= least_gap || abs(dogfight_turn_to(ship, offset)) > DEGREES(70))
            continue;
        least_gap = gap;
        order.turn = dogfight_turn_to(ship, offset) < 0 ? DEGREES(90) : -DEGREES(90);
        /* What is heavy turns too slowly, and must stop. */
        order.throttle = kind_among(ship->kind, HEAVY_BITS) && other->kind == PLAYER ? 0 : 1;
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

static bool should_break_off(const struct dogfight *game, const struct craft *ship,
                             const struct craft *prey)
{
    const struct vec offset = dogfight_toward(game, ship, body_center(prey->body));
    return vec_length(offset) < BREAK_OFF_RANGE || (ship->kind == ACE && ship->flash_ticks);
}

/* A hunter or an ace makes a pass, breaks off, which shows the player its tail, and comes round
 * again. In a team, the one that is being chased only draws the player on. */
static struct order fight(struct dogfight *game, struct craft *ship, bool tapping)
{
    struct mind *mind = &ship->mind;
    const struct player *prey = dogfight_prey(game, ship);
    const bool is_bait = dogfight_wave(game)->tactics == TACTICS_TEAM && prey &&
                         ship == prey->quarry && world_count(&game->world, GUNSHIP_BITS) > 1;
    if (!prey || is_bait || count_down(&mind->fleeing_ticks))
        return evade(game, ship, tapping);
    if (should_break_off(game, ship, prey->ship)) {
        mind->fleeing_ticks = BREAK_OFF_TICKS;
        mind->plan_ticks = 0;
    }
    return pursue(game, ship, prey->ship);
}

/* Makes a run at the Earth, turns away to the far side of the sky, and comes in again. */
static struct order bomb(struct craft *ship)
{
    const struct vec earth = dogfight_to_earth(ship);
    const bool too_near = vec_length(earth) < END_OF_RUN;
    if (too_near)
        ship->mind.fleeing_ticks = BETWEEN_RUNS_TICKS;
    const struct vec far_side =
        vec_sub(vec_at(SKY_COLUMNS - EARTH_X, SKY_ROWS / 2), dogfight_place(ship->body));
    const struct vec goal = count_down(&ship->mind.fleeing_ticks) ? far_side : earth;
    return (struct order){dogfight_turn_to(ship, goal), 1, !too_near};
}

static struct order bombard(const struct dogfight *game, const struct craft *ship)
{
    const struct player *prey = dogfight_prey(game, ship);
    if (!prey)
        return (struct order){.throttle = 1};
    const struct vec offset = dogfight_toward(game, ship, body_center(prey->ship->body));
    return (struct order){dogfight_turn_to(ship, offset), 1, vec_length(offset) < FIRING_RANGE};
}

static struct order enemy_order(struct dogfight *game, struct craft *ship, bool tapping)
{
    switch (ship->kind) {
    case EVADER:
        return evade(game, ship, tapping);
    case BOMBER:
        return bomb(ship);
    case CRUISER:
        return bombard(game, ship);
    default:
        return fight(game, ship, tapping);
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
        kind_among(ship->kind, HEAVY_BITS)
            ? HEAVY_REFLEX_TICKS
            : SLOWEST_REFLEX_TICKS - REFLEX_TICKS_PER_SKILL * dogfight_skill(game, ship);
    return dogfight_tap_keys(ship, keep_clear(game, ship, order));
}
