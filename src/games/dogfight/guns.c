/* Choosing a target, aiming, firing and heat. */
#include "dogfight.h"

#include "core/rotate.h"

#include <stdlib.h>

enum {
    BOLT_SPEED = PER_SECOND(80),
    ENEMY_BOLT_SPEED = PER_SECOND(26),
    TURRET_BOLT_SPEED = PER_SECOND(20), /* turrets reach everywhere, so they must be dodged */
    ENEMY_BOLT_RANGE = FIXED(30),
    /* A terminal stops repeating fire once the player turns, so one press is worth a few bolts. */
    BURST_BOLTS = 3,
    HEAT_PER_BOLT = 200,
    UNJAMMING_HEAT = HEAT_MAX / 2,
    LUNGE_SPEED = PER_SECOND(55),
    SPREAD_ANGLE = DEGREES(14),
    QUARRY_LOYALTY = DEGREES(25), /* how much nearer the nose another must be to take its place */
};

/* The heat that is lost in a tick, by the throttle. */
static const int cooling[THROTTLE_MAX + 1] = {3, 4, 7, 9};

/* How far a player's guns turn by themselves. */
static angle swivel_of(const struct dogfight *game)
{
    static const int percent[] = {
        [DIFFICULTY_EASY] = 200, [DIFFICULTY_NORMAL] = 100, [DIFFICULTY_HARD] = 60};
    return DEGREES(dogfight_wave(game)->swivel_degrees) * percent[game->setup.difficulty] / 100;
}

static fixed bolt_speed(const struct craft *ship)
{
    if (ship->kind == CRUISER)
        return TURRET_BOLT_SPEED;
    return ship->kind == PLAYER ? BOLT_SPEED : ENEMY_BOLT_SPEED;
}

struct vec dogfight_lead(const struct dogfight *game, const struct craft *ship,
                         const struct craft *target)
{
    const struct vec offset = dogfight_toward(game, ship, body_center(target->body));
    const struct vec velocity = target->body->velocity;
    const int ticks = vec_length(offset) / bolt_speed(ship);
    return vec_add(offset, (struct vec){velocity.x * ticks, velocity.y * ticks});
}

/* Whether a bolt that is swivelled as far as it can be would pass within the target's radius. */
static bool would_hit(const struct dogfight *game, const struct craft *target, angle off_the_nose,
                      fixed distance)
{
    const angle miss = clamp_int(off_the_nose - swivel_of(game), 0, ANGLE_TURN / 4);
    return !target->warp_ticks &&
           fixed_mul(angle_sin(miss), distance) <= dogfight_designs[target->kind].radius;
}

static void choose_targets(struct dogfight *game, struct player *player)
{
    const struct craft *ship = player->ship;
    const struct craft *former = player->quarry;
    angle least_turn = ANGLE_TURN;
    fixed nearest = BOLT_RANGE;
    player->quarry = player->locked = NULL;
    for (struct craft *craft = game->crafts; craft < game->crafts + CRAFTS_MAX; craft++) {
        if (!ship->body || !craft->body || craft == ship ||
            !kind_among(craft->kind, dogfight_foes(game)))
            continue;
        const struct vec lead = dogfight_lead(game, ship, craft);
        const angle turn = abs(dogfight_turn_to(ship, lead));
        const angle felt_turn = craft == former ? turn - QUARRY_LOYALTY : turn;
        if (craft->kind != TORPEDO && felt_turn < least_turn) {
            least_turn = felt_turn;
            player->quarry = craft;
        }
        const fixed distance = vec_length(lead);
        if (distance < nearest && would_hit(game, craft, turn, distance)) {
            nearest = distance;
            player->locked = craft;
        }
    }
}

void dogfight_choose_targets(struct dogfight *game)
{
    for (int seat = 0; seat < game->setup.players; seat++)
        choose_targets(game, &game->players[seat]);
}

static angle swivelled(const struct craft *ship, struct vec toward, angle most)
{
    return dogfight_facing(ship) + clamp_int(dogfight_turn_to(ship, toward), -most, most);
}

/* A cruiser has turrets, and fighters' guns swivel a little. The better pilots allow for part of
 * the player's motion, but never for more than that of the lowest throttle. */
static angle enemy_aim(struct dogfight *game, const struct craft *ship)
{
    enum { SWIVEL = DEGREES(15), SCATTER = DEGREES(1), LEADING_SKILL = 2 };
    const struct player *prey = dogfight_prey(game, ship);
    if (!prey)
        return dogfight_facing(ship);
    const struct craft *player = prey->ship;
    const int skill = dogfight_skill(game, ship);
    struct vec offset = dogfight_toward(game, ship, body_center(player->body));
    if (skill >= LEADING_SKILL) {
        const struct vec ahead = vec_sub(dogfight_lead(game, ship, player), offset);
        const int parts = max_int(1, player->throttle);
        offset = vec_add(offset, (struct vec){ahead.x / parts, ahead.y / parts});
    }
    const angle scatter = (SKILL_MAX + 4 - skill) * SCATTER;
    return swivelled(ship, offset, ship->kind == CRUISER ? ANGLE_TURN : SWIVEL) +
           rng_between(&game->rng, -scatter, scatter);
}

struct body *dogfight_add_bolt(struct dogfight *game, enum kind kind, struct vec center,
                               struct vec velocity, int ticks)
{
    if (world_count(&game->world, BOLT_BITS) == BOLTS_MAX)
        return NULL;
    const struct sprite *sprite = kind == ENEMY_BOLT ? game->art->enemy_bolt : game->art->bolt;
    const int frame = angle_step(2 * vec_heading(velocity), sprite->frame_count);
    const uint32_t prey = kind == ENEMY_BOLT ? KIND_BIT(PLAYER) : dogfight_foes(game);
    struct body bolt = {.kind = (int)kind,
                        .meets = STONE_BITS | prey,
                        .shape = sprite_frame(sprite, frame),
                        .tint = INK_BOLD,
                        .sprite = sprite,
                        .frame = frame,
                        .velocity = velocity,
                        .tag = ticks};
    if (kind != ENEMY_BOLT && game->setup.players > 1)
        bolt.tint |= dogfight_seat_color(dogfight_bolt_seat(&bolt));
    return dogfight_add_body(game, bolt, center);
}

/* A bolt starts at the middle of its ship, so that it cannot skip what touches the nose. */
static void fire_bolt(struct dogfight *game, const struct craft *ship, angle heading)
{
    const bool ours = ship->kind == PLAYER;
    const fixed speed = bolt_speed(ship);
    const enum kind kind = !ours ? ENEMY_BOLT : ship->body->tag ? SECOND_BOLT : BOLT;
    dogfight_add_bolt(game, kind, body_center(ship->body), vec_polar(heading, speed),
                      (ours ? BOLT_RANGE : ENEMY_BOLT_RANGE) / speed + 1);
}

static void fire_player_guns(struct dogfight *game, struct player *player)
{
    const struct craft *ship = player->ship;
    struct guns *guns = &player->guns;
    const angle heading =
        player->locked ? swivelled(ship, dogfight_lead(game, ship, player->locked), swivel_of(game))
                       : dogfight_facing(ship);
    if (game->setup.twist == TWIST_RAM)
        ship->body->velocity = vec_polar(heading, LUNGE_SPEED);
    else
        fire_bolt(game, ship, heading);
    if (guns->spread_ticks) {
        fire_bolt(game, ship, heading - SPREAD_ANGLE);
        fire_bolt(game, ship, heading + SPREAD_ANGLE);
        return;
    }
    guns->heat =
        min_int(HEAT_MAX, guns->heat + HEAT_PER_BOLT * dogfight_wave(game)->heat_percent / 100);
    guns->jammed = guns->heat == HEAT_MAX;
}

static void fire_torpedo(struct dogfight *game, const struct craft *bomber)
{
    struct craft *torpedo =
        dogfight_launch(game, (struct placing){TORPEDO, vec_cell(body_center(bomber->body)),
                                               vec_heading(dogfight_to_earth(bomber))});
    if (torpedo)
        torpedo->throttle = 2;
}

static void cool(struct guns *guns, int throttle)
{
    count_down(&guns->spread_ticks);
    guns->heat = max_int(0, guns->heat - cooling[throttle]);
    guns->jammed &= guns->heat > UNJAMMING_HEAT;
}

/* 0 for a craft that is unarmed. The enemy reloads faster each time that the waves repeat. */
static int reload_ticks_of(const struct dogfight *game, const struct craft *ship)
{
    enum { ROUNDS_TO_DOUBLE = 3, FASTEST_ROUND = 9 };
    const int usual = ship->kind == BOMBER ? dogfight_wave(game)->torpedo_seconds * SECOND
                                           : dogfight_designs[ship->kind].reload_ticks;
    const int round = ship->kind == PLAYER ? 0 : min_int(dogfight_round(game), FASTEST_ROUND);
    return usual * ROUNDS_TO_DOUBLE / (ROUNDS_TO_DOUBLE + round);
}

void dogfight_work_guns(struct dogfight *game, struct craft *ship, struct input input)
{
    struct player *player = ship->kind == PLAYER ? &game->players[ship->body->tag] : NULL;
    const int reload_ticks = reload_ticks_of(game, ship);
    if (!reload_ticks || ship->warp_ticks)
        return;
    if (player && game->setup.twist == TWIST_NO_BRAKES)
        player->guns.spread_ticks = SPREAD_TICKS;
    if (player)
        cool(&player->guns, ship->throttle);
    if (input.pressed & BUTTON_FIRE)
        ship->burst_left = BURST_BOLTS;
    if (player && player->guns.jammed)
        ship->burst_left = input.firing = 0;
    if (count_down(&ship->reload_ticks) || !(input.firing || ship->burst_left))
        return;
    count_down(&ship->burst_left);
    ship->reload_ticks = reload_ticks;
    if (player)
        fire_player_guns(game, player);
    else if (ship->kind == BOMBER)
        fire_torpedo(game, ship);
    else
        fire_bolt(game, ship, enemy_aim(game, ship));
}
