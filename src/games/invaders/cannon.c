/* A cannon: moving it, its gun and its wreck. */
#include "battle.h"

enum { TRIGGER_MEMORY_TICKS = 20 };

#define SPREAD_SPEED PER_SECOND(18)

const struct weapon_traits invaders_weapons[WEAPONS] = {
    [WEAPON_PLAIN] = {"", INK_PLAIN, .volley = 1, .most_in_the_air = 1},
    [WEAPON_RAPID] = {"RAPID", INK_YELLOW, .volley = 1, .most_in_the_air = 4, .reload_ticks = 11},
    [WEAPON_SPREAD] = {"SPREAD", INK_GREEN, .volley = 3, .most_in_the_air = 6, .reload_ticks = 28},
    [WEAPON_LANCE] = {"LANCE", INK_CYAN, .volley = 1, .most_in_the_air = 1},
};

void invaders_arm(struct battle *battle, int seat, enum weapon weapon)
{
    const struct weapon_traits *traits = &invaders_weapons[weapon];
    battle->cannons[seat].weapon = weapon;
    battle->cannons[seat].weapon_wait = weapon == WEAPON_PLAIN ? 0 : WEAPON_TICKS;
    if (weapon != WEAPON_PLAIN)
        invaders_show_news(battle, seat, traits->name, traits->color);
}

void invaders_wreck(struct battle *battle, int seat)
{
    struct cannon *cannon = &battle->cannons[seat];
    if (!is_wrecked(battle, seat))
        invaders_show_wreck(battle, seat);
    cannon->chain = cannon->still_ticks = 0;
    cannon->respawn_wait = battle->players > 1 ? WRECK_TICKS + GRACE_TICKS : 0;
    invaders_arm(battle, seat, WEAPON_PLAIN);
}

/* A press is remembered for a while, in case the gun is not quite ready. A gun that fires itself
 * spares the shields. */
static bool is_triggered(const struct battle *battle, struct cannon *cannon, struct input input)
{
    if (input.pressed & BUTTON_FIRE)
        cannon->trigger_wait = TRIGGER_MEMORY_TICKS;
    return count_down(&cannon->trigger_wait) || input.firing ||
           (battle->fires_itself && !invaders_is_sheltered(battle, middle_column(cannon->body), 0));
}

static bool has_room_to_fire(const struct battle *battle, int seat)
{
    const struct weapon_traits *weapon = &invaders_weapons[battle->cannons[seat].weapon];
    int in_the_air = 0;
    const struct body *shot;
    for (int cursor = 0; (shot = world_next(&battle->world, KIND_BIT(SHOT), &cursor));)
        in_the_air += seat_of(shot) == seat;
    return in_the_air + weapon->volley <= weapon->most_in_the_air;
}

static void fire(struct battle *battle, int seat)
{
    struct cannon *cannon = &battle->cannons[seat];
    const struct weapon_traits *weapon = &invaders_weapons[cannon->weapon];
    if (cannon->weapon != WEAPON_RAPID) /* for which one press is a burst */
        cannon->trigger_wait = 0;
    cannon->reload_wait = weapon->reload_ticks;
    cannon->shots = (cannon->shots + 1) % (2 * SHOT_CYCLE);
    invaders_count_volley(battle);
    for (int side = -(weapon->volley / 2); side <= weapon->volley / 2; side++)
        invaders_launch(battle, SHOT, (int)cannon->weapon + seat * SEAT_TAG,
                        vec_at(cannon_column(battle, seat), CANNON_ROW - 1),
                        (struct vec){side * SPREAD_SPEED, -SHOT_SPEED});
}

static void guide_shots(struct battle *battle, int seat)
{
    const fixed muzzle = vec_at(cannon_column(battle, seat), 0).x;
    struct body *shot;
    for (int cursor = 0; (shot = world_next(&battle->world, KIND_BIT(SHOT), &cursor));)
        if (seat_of(shot) == seat && variety_of(shot) != WEAPON_SPREAD)
            shot->velocity.x = clamp_int(muzzle - shot->position.x, -FIXED_ONE, FIXED_ONE);
}

static enum weapon weapon_after(const struct battle *battle, enum weapon spent)
{
    return battle->twist == TWIST_ARMS_RACE ? (enum weapon)(spent % (WEAPONS - 1) + 1)
                                            : WEAPON_PLAIN;
}

void invaders_work_cannon(struct battle *battle, int seat, struct input input)
{
    struct cannon *cannon = &battle->cannons[seat];
    struct body *body = cannon->body;
    if (!count_down(&cannon->chain_wait))
        cannon->chain = 0;
    count_down(&cannon->respawn_wait);
    body->velocity.x = is_wrecked(battle, seat)
                           ? 0
                           : steer_x(input, body->position.x, CANNON_WIDTH / 2, CANNON_GAIT);
    const bool triggered = is_triggered(battle, cannon, input);
    if (battle->twist == TWIST_GUIDED_SHOTS)
        guide_shots(battle, seat);
    if (battle->stage != STAGE_FIGHT || is_wrecked(battle, seat))
        return;
    const bool against_a_wall = body_box(body).x == (body->velocity.x < 0 ? 0 : CANNON_X_MAX);
    cannon->still_ticks =
        body->velocity.x && !against_a_wall ? 0 : min_int(cannon->still_ticks + 1, CAMPING_TICKS);
    if (!count_down(&cannon->weapon_wait))
        invaders_arm(battle, seat, weapon_after(battle, cannon->weapon));
    if (!count_down(&cannon->reload_wait) && triggered && !battle->hold_wait &&
        has_room_to_fire(battle, seat))
        fire(battle, seat);
}
