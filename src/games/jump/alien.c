/* How the alien bounces, falls, flies and shoots. */
#include "climb.h"

#include <stdlib.h>

#define KNOCK_SPEED PER_SECOND(20)
#define FALL_SPEED PER_SECOND(30)
#define PARACHUTE_SPEED PER_SECOND(7)
#define SHOT_SPEED PER_SECOND(80)

enum { AIM_COLUMNS = 24, SHOT_TICKS = 30 };

static fixed after_gravity(enum flight flight, fixed speed)
{
    return min_int(speed + GRAVITY, flight == FLIGHT_BOUNCING ? FALL_SPEED : PARACHUTE_SPEED);
}

static fixed speed_to_rise(int rows)
{
    fixed speed = 0;
    for (fixed risen = 0; risen < FIXED(rows); risen += speed)
        speed += GRAVITY;
    return speed + GRAVITY;
}

int jump_ticks_to_land(const struct alien *alien, int row)
{
    const fixed contact = FIXED(row - alien->sole + 1);
    fixed y = alien->body->position.y;
    fixed speed = -rising_speed(alien);
    int ticks = alien->crouch_ticks;
    for (; speed < 0; ticks++, y += speed)
        speed = after_gravity(alien->flight, speed);
    if (y >= contact)
        return -1;
    for (; y < contact; ticks++, y += speed)
        speed = after_gravity(alien->flight, speed);
    return ticks;
}

int jump_hop_ticks(int rise)
{
    struct body body = {.position = vec_at(0, 0)};
    const struct alien alien = {
        .body = &body, .crouch_ticks = CROUCH_TICKS, .launch_speed = speed_to_rise(JUMP_ROWS)};
    return jump_ticks_to_land(&alien, -rise);
}

static void fly(struct climb *climb)
{
    struct alien *alien = &climb->alien;
    fixed *speed = &alien->body->velocity.y;
    if (is_powered(alien)) {
        *speed = -POWERED_SPEED;
        if (!count_down(&alien->fuel_ticks))
            alien->flight = FLIGHT_SOARING;
    } else if (!alien->crouch_ticks) {
        *speed = after_gravity(alien->flight, *speed);
    } else if (!count_down(&alien->crouch_ticks)) {
        *speed = after_gravity(alien->flight, -alien->launch_speed);
    }
}

const struct body *jump_quarry(const struct climb *climb)
{
    const struct body *nearest = NULL;
    fixed least = FIXED(AIM_COLUMNS);
    const struct body *body;
    for (int i = 0; (body = world_next(&climb->world, CREATURES, &i));) {
        const struct vec offset = offset_to(climb, climb->alien.body, body);
        if (offset.y < 0 && body_center(body).y > climb->camera && abs(offset.x) < least) {
            nearest = body;
            least = abs(offset.x);
        }
    }
    return nearest;
}

static void shoot(struct climb *climb)
{
    const struct body *alien = climb->alien.body;
    const struct body *quarry = jump_quarry(climb);
    struct vec muzzle = body_center(alien);
    muzzle.x = wrap_int(muzzle.x, FIXED(FIELD_WIDTH));
    struct body *shot = jump_add(climb, SHOT, muzzle, 0);
    if (!shot)
        return;
    climb->alien.reload_ticks = RELOAD_TICKS;
    climb->habits[shot->tag].timer = SHOT_TICKS;
    shot->velocity =
        vec_polar(quarry ? vec_heading(offset_to(climb, alien, quarry)) : DEGREES(270), SHOT_SPEED);
}

/* Once between bounces, and not while it would be no faster: early in a lift, say. */
static void jump_again(struct climb *climb)
{
    struct alien *alien = &climb->alien;
    const fixed speed = speed_to_rise(JUMP_ROWS);
    if (alien->has_jumped_again || alien->crouch_ticks || is_powered(alien) ||
        rising_speed(alien) >= speed)
        return;
    alien->has_jumped_again = true;
    alien->body->velocity.y = -speed;
    jump_show_second_jump(climb);
}

void jump_move_alien(struct climb *climb, struct input input)
{
    struct alien *alien = &climb->alien;
    count_down(&alien->daze_ticks);
    if (alien->daze_ticks <= DAZE_TICKS - STUN_TICKS)
        alien->body->velocity.x = jump_steer(climb, input);
    if (climb->twist == TWIST_DOUBLE_JUMP && input.pressed & BUTTON_FIRE)
        jump_again(climb);
    fly(climb);
    if (!count_down(&alien->reload_ticks) && (input.firing || input.pressed & BUTTON_FIRE))
        shoot(climb);
}

/* A hop that gains nothing is wasted, unless it is along a floor, which may take several. */
static void judge_hop(struct climb *climb, int row)
{
    struct feats *feats = &climb->feats;
    const int height = max_int(0, row_of_score(climb, 0) - row);
    if (height > climb->alien.footing) {
        feats->streak += feats->streak < FEAT_MAX;
        feats->longest_streak = max_int(feats->longest_streak, feats->streak);
    } else if (height < climb->alien.footing || row != climb->floor_row) {
        feats->streak = 0;
        climb->events |= EVENT_SETBACK;
    }
    climb->alien.footing = height;
}

void jump_bounce(struct climb *climb, int row, int rows_up)
{
    struct alien *alien = &climb->alien;
    judge_hop(climb, row);
    alien->has_jumped_again = false;
    alien->body->position.y = vec_at(0, row - alien->sole).y;
    alien->body->velocity.y = 0;
    alien->crouch_ticks = CROUCH_TICKS;
    alien->launch_speed = speed_to_rise(rows_up);
    alien->flight = rows_up > JUMP_ROWS ? FLIGHT_SOARING : FLIGHT_BOUNCING;
    /* A press that was made over this platform is meant for the next jump. */
    if (alien->glide != GLIDE_LEAVING)
        alien->glide = GLIDE_LANDED;
}

void jump_ignite(struct climb *climb, enum flight flight, int ticks)
{
    struct alien *alien = &climb->alien;
    alien->flight = alien->flight == FLIGHT_JET ? FLIGHT_JET : flight;
    alien->fuel_ticks = min_int(alien->fuel_ticks + ticks, FUEL_MAX);
    alien->crouch_ticks = alien->daze_ticks = 0;
    alien->body->velocity.y = -POWERED_SPEED;
    jump_show_ignition(climb);
}

void jump_knock(struct climb *climb, const struct body *creature)
{
    struct alien *alien = &climb->alien;
    jump_show_knock(climb);
    climb->events |= EVENT_HIT | EVENT_SETBACK;
    alien->daze_ticks = DAZE_TICKS;
    alien->nuclei = 0;
    alien->body->velocity.x =
        offset_to(climb, alien->body, creature).x > 0 ? -KNOCK_SPEED : KNOCK_SPEED;
    alien->body->velocity.y = max_int(0, alien->body->velocity.y);
}
