/* Guns, hits, damage and the score. */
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
    RAMMING_DAMAGE = 2,
    BUMP_SPEED = PER_SECOND(24),
    BUMP_TICKS = SECOND,
    FLASH_TICKS = 6,
    EARTH_RADIUS = FIXED(7),
    STREAK_TICKS = 4 * SECOND,
    STREAK_MAX = 4,
    QUARRY_LOYALTY = DEGREES(25),
};

/* What the difficulty does for the player. It also sets the enemy's skill. */
static const struct {
    angle gun_swivel; /* over half a step of the helm, so that no bearing is out of reach */
    int crash_damage;
    int recovery_ticks; /* of safety after any damage */
} handicaps[] = {
    [DIFFICULTY_EASY] = {DEGREES(20), 1, 3 * SECOND / 2},
    [DIFFICULTY_NORMAL] = {DEGREES(15), 2, SECOND},
    [DIFFICULTY_HARD] = {DEGREES(12), 2, SECOND / 3},
};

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
        if (turn <= handicaps[game->setup.difficulty].gun_swivel && !craft->warp_ticks &&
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

/* Each ship that follows another within STREAK_TICKS is worth one more time its points. */
static void award(struct dogfight *game, const struct craft *victim)
{
    int points = dogfight_models[victim->kind].points;
    if (kind_among(victim->kind, ENEMY_BITS)) {
        game->streak = game->streak_ticks ? min_int(game->streak + 1, STREAK_MAX) : 1;
        game->streak_ticks = STREAK_TICKS;
        points *= game->streak;
    }
    score_add(&game->score, points);
    game->events |= EVENT_HIT;
    game->award.cell = vec_cell(dogfight_wrapped(body_center(victim->body)));
    game->award.points = points;
    game->award.ticks = 3 * SECOND / 2;
}

static void split_rock(struct dogfight *game, const struct craft *rock)
{
    for (int side = -1; side <= 1; side += 2) {
        const angle heading = dogfight_facing(rock) + side * DEGREES(68);
        const struct vec place = vec_add(body_center(rock->body), vec_polar(heading, FIXED(2)));
        dogfight_launch(game, (struct placing){PEBBLE, vec_cell(place), heading});
    }
}

/* Points go only to the player's own bolts and rammings. */
static void damage(struct dogfight *game, struct craft *craft, int amount, bool by_player)
{
    if (craft->shield_ticks)
        return;
    craft->hull = max_int(0, craft->hull - amount);
    craft->flash_ticks = FLASH_TICKS;
    if (craft->kind == PLAYER)
        craft->shield_ticks = handicaps[game->setup.difficulty].recovery_ticks;
    if (craft->hull > 0)
        return;
    if (by_player)
        award(game, craft);
    if (craft->kind == ROCK)
        split_rock(game, craft);
    if (craft->kind == PLAYER) {
        game->lives = max_int(0, game->lives - 1);
        game->events |= EVENT_LOSS;
    }
    dogfight_explode(game, craft);
    dogfight_remove(craft);
}

/* The weaker hull is thrown the harder. */
static void throw_clear(const struct dogfight *game, struct craft *craft, const struct craft *other)
{
    const int own = dogfight_models[craft->kind].hull;
    const int others = dogfight_models[other->kind].hull;
    const angle away = vec_heading(dogfight_toward(game, other, body_center(craft->body)));
    craft->body->velocity = vec_polar(away, BUMP_SPEED * others / (own + others));
    craft->bump_ticks = BUMP_TICKS;
}

static void crash(struct dogfight *game, struct craft *a, struct craft *b, struct point cell)
{
    if (a->warp_ticks || (a->bump_ticks && b->bump_ticks))
        return;
    /* Only the player's body reports a crash of the player's, so that is never `b`. */
    const bool by_player = a->kind == PLAYER;
    dogfight_spark(game, cell);
    throw_clear(game, a, b);
    if (b->kind != TORPEDO)
        throw_clear(game, b, a);
    damage(game, b, by_player ? RAMMING_DAMAGE : 1, by_player);
    damage(game, a, by_player ? handicaps[game->setup.difficulty].crash_damage : 1, false);
}

/* Craft are never held up by what they touch: a shape that has turned into another could not get
 * out again. They are thrown apart instead. */
enum reaction dogfight_on_hit(void *state, const struct hit *hit)
{
    struct dogfight *game = state;
    struct craft *struck = &game->crafts[hit->other->tag];
    if (struck->warp_ticks)
        return REACT_PASS;
    if (hit->body->kind < MODEL_COUNT) {
        crash(game, &game->crafts[hit->body->tag], struck, hit->cell);
        return REACT_PASS;
    }
    body_remove(hit->body);
    dogfight_spark(game, hit->cell);
    damage(game, struck, 1, hit->body->kind == BOLT);
    return REACT_PASS;
}

static void strike_earth(struct dogfight *game, struct craft *torpedo)
{
    game->earth = max_int(0, game->earth - 1);
    game->earth_flash_ticks = 2 * SECOND;
    game->events |= EVENT_LOSS;
    dogfight_explode(game, torpedo);
    dogfight_remove(torpedo);
}

void dogfight_end_shots(struct dogfight *game)
{
    const uint32_t shots = KIND_BIT(BOLT) | KIND_BIT(ENEMY_BOLT) | KIND_BIT(TORPEDO);
    struct body *shot;
    for (int cursor = 0; (shot = world_next(&game->world, shots, &cursor));) {
        if (shot->kind != TORPEDO) {
            if (!count_down(&shot->tag))
                body_remove(shot);
            continue;
        }
        struct craft *torpedo = &game->crafts[shot->tag];
        if (vec_length(dogfight_toward(game, torpedo, vec_at(EARTH_X, EARTH_Y))) < EARTH_RADIUS)
            strike_earth(game, torpedo);
    }
}
