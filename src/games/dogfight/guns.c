/* Choosing a target, aiming and firing. */
#include "dogfight.h"

#include "core/rotate.h"

#include <stdlib.h>

enum {
    BOLT_SPEED = PER_SECOND(90),
    ENEMY_BOLT_SPEED = PER_SECOND(40),
    TURRET_BOLT_SPEED = PER_SECOND(24), /* turrets reach everywhere, so they must be dodged */
    /* Less than once round the short way, so that a bolt never seems to come from behind. */
    BOLT_RANGE = FIXED(36),
    /* A terminal stops repeating fire once the player turns, so one press is worth a few bolts. */
    BURST_BOLTS = 3,
    QUARRY_LOYALTY = DEGREES(25), /* how much nearer the nose another must be to take its place */
};

/* The player's. Over half a step of the helm, so that no bearing is out of reach. */
static const angle gun_swivels[] = {[DIFFICULTY_EASY] = DEGREES(20),
                                    [DIFFICULTY_NORMAL] = DEGREES(15),
                                    [DIFFICULTY_HARD] = DEGREES(12)};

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

static angle off_the_nose(const struct craft *ship, struct vec offset)
{
    return abs(angle_between(dogfight_facing(ship), vec_heading(offset)));
}

void dogfight_choose_targets(struct dogfight *game)
{
    const struct craft *player = game->crafts;
    const struct craft *former = game->quarry;
    angle least_turn = ANGLE_TURN;
    fixed nearest = BOLT_RANGE;
    game->quarry = game->locked = NULL;
    for (struct craft *craft = game->crafts; craft < game->crafts + CRAFTS_MAX; craft++) {
        if (!player->body || !craft->body || !kind_among(craft->kind, THREAT_BITS))
            continue;
        const struct vec lead = dogfight_lead(game, player, craft);
        const angle turn = off_the_nose(player, lead);
        const angle felt_turn = craft == former ? turn - QUARRY_LOYALTY : turn;
        if (craft->kind != TORPEDO && felt_turn < least_turn) {
            least_turn = felt_turn;
            game->quarry = craft;
        }
        if (turn <= gun_swivels[game->setup.difficulty] && !craft->warp_ticks &&
            vec_length(lead) < nearest) {
            nearest = vec_length(lead);
            game->locked = craft;
        }
    }
}

/* A cruiser has turrets. Fighters' guns swivel a little, and only their best pilots lead a shot. */
static angle enemy_aim(struct dogfight *game, const struct craft *ship)
{
    enum { SWIVEL = DEGREES(12), SCATTER = DEGREES(2), LEADING_SKILL = 4 };
    const struct craft *player = game->crafts;
    const angle facing = dogfight_facing(ship);
    if (!player->body)
        return facing;
    const int skill = dogfight_skill(game, ship);
    const struct vec offset = skill >= LEADING_SKILL && ship->kind != CRUISER
                                  ? dogfight_lead(game, ship, player)
                                  : dogfight_toward(game, ship, body_center(player->body));
    const angle swivel = ship->kind == CRUISER ? ANGLE_TURN : SWIVEL;
    const angle scatter = (SKILL_MAX + 3 - skill) * SCATTER;
    return facing + clamp_int(angle_between(facing, vec_heading(offset)), -swivel, swivel) +
           rng_between(&game->rng, -scatter, scatter);
}

static angle aim(struct dogfight *game, const struct craft *ship)
{
    if (ship->kind != PLAYER)
        return enemy_aim(game, ship);
    return game->locked ? vec_heading(dogfight_lead(game, ship, game->locked))
                        : dogfight_facing(ship);
}

/* A bolt starts at the middle of its ship, so that it cannot skip what touches the nose. Its tag is
 * the ticks that it has left. */
static void fire_bolt(struct dogfight *game, const struct craft *ship)
{
    if (world_count(&game->world, KIND_BIT(BOLT) | KIND_BIT(ENEMY_BOLT)) == BOLTS_MAX)
        return;
    const bool ours = ship->kind == PLAYER;
    const struct sprite *sprite = ours ? game->art.bolt : game->art.enemy_bolt;
    const angle heading = aim(game, ship);
    dogfight_add_body(
        game,
        (struct body){.kind = ours ? BOLT : ENEMY_BOLT,
                      .meets = STONE_BITS | (ours ? THREAT_BITS : KIND_BIT(PLAYER)),
                      .shape = sprite_frame(sprite, angle_step(2 * heading, sprite->frame_count)),
                      .tint = INK_BOLD,
                      .velocity = vec_polar(heading, bolt_speed(ship)),
                      .owner = ship->body->id,
                      .tag = BOLT_RANGE / bolt_speed(ship)},
        body_center(ship->body));
}

static void fire_torpedo(struct dogfight *game, const struct craft *bomber)
{
    const struct vec course = dogfight_toward(game, bomber, vec_at(EARTH_X, EARTH_Y));
    struct craft *torpedo = dogfight_launch(
        game, (struct placing){TORPEDO, vec_cell(body_center(bomber->body)), vec_heading(course)});
    if (torpedo)
        torpedo->throttle = 2;
}

void dogfight_work_guns(struct dogfight *game, struct craft *ship, struct input input)
{
    const int reload_ticks = dogfight_models[ship->kind].reload_ticks;
    if (!reload_ticks)
        return;
    if (input.pressed & BUTTON_FIRE)
        ship->burst_left = BURST_BOLTS;
    if (count_down(&ship->reload_ticks) || !(input.firing || ship->burst_left))
        return;
    count_down(&ship->burst_left);
    ship->reload_ticks = reload_ticks;
    if (ship->kind == BOMBER)
        fire_torpedo(game, ship);
    else
        fire_bolt(game, ship);
}
