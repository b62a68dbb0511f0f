/* The computer at a player's controls. */
#include "dogfight.h"

#include <stdlib.h>

enum {
    REFLEX_TICKS = 6,
    LOOKOUT_TICKS = 24,
    AHEAD = DEGREES(45),
    STANDOFF = FIXED(11), /* beyond a target's own size */
    CHASE = FIXED(22),
    /* In a duel it is only human. */
    DUEL_REFLEX_TICKS = 9,
    MISJUDGING_TICKS = 30,
    MISJUDGEMENT = DEGREES(6),
};

/* In columns of flight, less a head start for threats to the Earth and for pick-ups. */
static int effort_for(const struct dogfight *game, const struct craft *ship,
                      const struct craft *target)
{
    enum { TURN_PER_COLUMN = DEGREES(6) };
    static const int head_starts[DESIGN_COUNT] = {
        [BOMBER] = 30, [TORPEDO] = 15, [REPAIR] = 10, [SPREAD] = 15, [NOVA] = 15};
    const struct vec lead = dogfight_lead(game, ship, target);
    return fixed_floor(vec_length(lead)) - head_starts[target->kind] +
           abs(dogfight_turn_to(ship, lead)) / TURN_PER_COLUMN;
}

/* A wingman leaves a repair to the worse hull, and anything small to whoever is better placed. */
static bool is_left_to_partner(const struct dogfight *game, const struct player *player,
                               const struct craft *target)
{
    const struct craft *partner = dogfight_other(game, player)->ship;
    if (!partner || !partner->body || dogfight_is_duel(game))
        return false;
    if (target->kind == REPAIR)
        return partner->hull < player->ship->hull;
    return !kind_among(target->kind, HEAVY_BITS | KIND_BIT(TORPEDO)) &&
           effort_for(game, partner, target) < effort_for(game, player->ship, target);
}

static const struct craft *most_urgent(const struct dogfight *game, const struct player *player)
{
    enum { COURTESY_COLUMNS = 25 };
    const struct craft *best = NULL;
    int least = 0;
    for (const struct craft *craft = game->crafts; craft < game->crafts + CRAFTS_MAX; craft++) {
        if (!craft->body || craft == player->ship ||
            !kind_among(craft->kind, dogfight_foes(game) | PICKUP_BITS))
            continue;
        const int effort = effort_for(game, player->ship, craft) +
                           is_left_to_partner(game, player, craft) * COURTESY_COLUMNS;
        if (!best || effort < least) {
            best = craft;
            least = effort;
        }
    }
    return best;
}

static struct order go_for(const struct dogfight *game, const struct craft *ship,
                           const struct craft *target)
{
    const struct vec lead = dogfight_lead(game, ship, target);
    const angle turn = dogfight_turn_to(ship, lead);
    const fixed distance = vec_length(lead);
    if (kind_among(target->kind, PICKUP_BITS) || game->setup.twist == TWIST_RAM)
        return (struct order){.turn = turn, .throttle = abs(turn) < AHEAD ? 2 : 1};
    if (abs(turn) < AHEAD && distance < STANDOFF + dogfight_reach(target))
        return (struct order){.turn = turn,
                              .throttle = kind_among(target->kind, HEAVY_BITS) ? 0 : 1};
    return (struct order){.turn = turn, .throttle = abs(turn) < AHEAD && distance > CHASE ? 3 : 2};
}

/* Slows down and turns from whatever it is about to run into. */
static struct order look_out(const struct dogfight *game, const struct craft *ship,
                             struct order order)
{
    const struct body *body;
    for (int cursor = 0; (body = world_next(&game->world, ENEMY_BITS | STONE_BITS, &cursor));) {
        const struct vec offset = dogfight_toward(game, ship, body_center(body));
        const struct vec closing = vec_sub(body->velocity, ship->body->velocity);
        const struct vec then =
            vec_add(offset, (struct vec){closing.x * LOOKOUT_TICKS, closing.y * LOOKOUT_TICKS});
        const angle bearing = dogfight_turn_to(ship, offset);
        if (abs(bearing) < 2 * AHEAD &&
            vec_length(then) < dogfight_reach(ship) + dogfight_reach(&game->crafts[body->tag]))
            order = (struct order){.turn = bearing < 0 ? AHEAD : -AHEAD, .throttle = 1};
    }
    return order;
}

/* It comes from the game's state alone, so that every process foresees the same. */
static angle misjudgement(const struct dogfight *game, int seat)
{
    const int spell = game->ticks / MISJUDGING_TICKS * PLAYERS_MAX + seat;
    struct rng rng = rng_seeded((uint32_t)game->rng.state + (uint32_t)spell, RNG_PILOT);
    return rng_between(&rng, -MISJUDGEMENT, MISJUDGEMENT);
}

struct input dogfight_autopilot(const void *state, int seat)
{
    const struct dogfight *game = state;
    const struct player *player = &game->players[seat];
    const struct craft *ship = player->ship;
    if (!ship || !ship->body)
        return (struct input){0};
    const bool fire = player->locked && player->guns.heat < HEAT_MAX * 3 / 4;
    if (game->ticks % (dogfight_is_duel(game) ? DUEL_REFLEX_TICKS : REFLEX_TICKS))
        return (struct input){.firing = fire};
    const struct craft *target = most_urgent(game, player);
    struct order order = target ? go_for(game, ship, target) : (struct order){.throttle = 1};
    if (game->setup.twist != TWIST_RAM)
        order = look_out(game, ship, order);
    if (dogfight_is_duel(game))
        order.turn += misjudgement(game, seat);
    order.fire = fire;
    return dogfight_tap_keys(ship, order);
}
