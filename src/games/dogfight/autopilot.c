/* The computer at the player's controls. */
#include "dogfight.h"

#include <stdlib.h>

enum {
    REFLEX_TICKS = 6,
    LOOKOUT_TICKS = 24,
    AHEAD = DEGREES(45),
    STANDOFF = FIXED(11), /* beyond a target's own size */
    CHASE = FIXED(22),
};

/* What is quickest to get at, with threats to the Earth and pick-ups ahead of the rest. */
static const struct craft *most_urgent(const struct dogfight *game)
{
    enum { TURN_PER_COLUMN = DEGREES(6) };
    static const int head_starts[DESIGN_COUNT] = {
        [BOMBER] = 30, [TORPEDO] = 15, [REPAIR] = 10, [SPREAD] = 15, [NOVA] = 15};
    const struct craft *best = NULL;
    int least = 0;
    for (const struct craft *craft = game->crafts; craft < game->crafts + CRAFTS_MAX; craft++) {
        if (!craft->body || !kind_among(craft->kind, THREAT_BITS | PICKUP_BITS))
            continue;
        const struct vec lead = dogfight_lead(game, game->crafts, craft);
        const int effort = fixed_floor(vec_length(lead)) - head_starts[craft->kind] +
                           abs(dogfight_turn_to(game->crafts, lead)) / TURN_PER_COLUMN;
        if (!best || effort < least) {
            best = craft;
            least = effort;
        }
    }
    return best;
}

static struct order go_for(const struct dogfight *game, const struct craft *target)
{
    const struct vec lead = dogfight_lead(game, game->crafts, target);
    const angle turn = dogfight_turn_to(game->crafts, lead);
    const fixed distance = vec_length(lead);
    if (kind_among(target->kind, PICKUP_BITS))
        return (struct order){.turn = turn, .throttle = abs(turn) < AHEAD ? 2 : 1};
    if (abs(turn) < AHEAD && distance < STANDOFF + dogfight_reach(target))
        return (struct order){.turn = turn,
                              .throttle = kind_among(target->kind, HEAVY_BITS) ? 0 : 1};
    return (struct order){.turn = turn, .throttle = abs(turn) < AHEAD && distance > CHASE ? 3 : 2};
}

/* Slows down and turns from whatever it is about to run into. */
static struct order look_out(const struct dogfight *game, struct order order)
{
    const struct craft *ship = game->crafts;
    const struct body *body;
    for (int cursor = 0; (body = world_next(&game->world, ENEMY_BITS | STONE_BITS, &cursor));) {
        const struct vec offset = dogfight_toward(game, ship, body_center(body));
        const struct vec closing = vec_sub(body->velocity, ship->body->velocity);
        const struct vec then =
            vec_add(offset, (struct vec){closing.x * LOOKOUT_TICKS, closing.y * LOOKOUT_TICKS});
        const angle bearing = dogfight_turn_to(ship, offset);
        if (vec_length(then) < dogfight_reach(ship) + dogfight_reach(&game->crafts[body->tag]) &&
            abs(bearing) < 2 * AHEAD)
            order = (struct order){.turn = bearing < 0 ? AHEAD : -AHEAD, .throttle = 1};
    }
    return order;
}

struct input dogfight_autopilot(const void *state, int player)
{
    (void)player;
    const struct dogfight *game = state;
    const bool fire = game->locked && game->guns.heat < HEAT_MAX * 3 / 4;
    if (!game->crafts->body || game->ticks % REFLEX_TICKS)
        return (struct input){.firing = fire};
    const struct craft *target = most_urgent(game);
    struct order order =
        look_out(game, target ? go_for(game, target) : (struct order){.throttle = 1});
    order.fire = fire;
    return dogfight_tap_keys(game->crafts, order);
}
