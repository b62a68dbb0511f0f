/* The cannon: moving it, and its gun. */
#include "battle.h"

enum { TRIGGER_MEMORY_TICKS = 20 };

#define SPREAD_SPEED PER_SECOND(18)

const struct weapon_traits invaders_weapons[WEAPONS] = {
    [WEAPON_PLAIN] = {"", INK_PLAIN, .volley = 1, .most_in_the_air = 1},
    [WEAPON_RAPID] = {"RAPID", INK_YELLOW, .volley = 1, .most_in_the_air = 4, .reload_ticks = 11},
    [WEAPON_SPREAD] = {"SPREAD", INK_GREEN, .volley = 3, .most_in_the_air = 6, .reload_ticks = 28},
    [WEAPON_LANCE] = {"LANCE", INK_CYAN, .volley = 1, .most_in_the_air = 1},
};

void invaders_arm(struct battle *battle, enum weapon weapon)
{
    battle->weapon = weapon;
    battle->weapon_wait = weapon == WEAPON_PLAIN ? 0 : WEAPON_TICKS;
}

/* A press is remembered for a while, in case the gun is not quite ready. A gun that fires itself
 * spares the shields. */
static bool is_triggered(struct battle *battle, struct input input)
{
    if (input.pressed & BUTTON_FIRE)
        battle->trigger_wait = TRIGGER_MEMORY_TICKS;
    return count_down(&battle->trigger_wait) || input.firing ||
           (battle->fires_itself &&
            !invaders_is_sheltered(battle, middle_column(battle->cannon), 0));
}

static void fire(struct battle *battle)
{
    const struct weapon_traits *weapon = &invaders_weapons[battle->weapon];
    if (battle->weapon != WEAPON_RAPID) /* for which one press is a burst */
        battle->trigger_wait = 0;
    battle->reload_wait = weapon->reload_ticks;
    battle->shots = (battle->shots + 1) % (2 * SHOT_CYCLE);
    battle->statistics.volleys = min_int(battle->statistics.volleys + 1, COUNT_MAX);
    for (int side = -(weapon->volley / 2); side <= weapon->volley / 2; side++)
        invaders_launch(battle, SHOT, (int)battle->weapon,
                        vec_at(middle_column(battle->cannon), CANNON_ROW - 1),
                        (struct vec){side * SPREAD_SPEED, -SHOT_SPEED});
}

void invaders_work_cannon(struct battle *battle, struct input input)
{
    struct body *cannon = battle->cannon;
    cannon->velocity.x = battle->stage == STAGE_WRECK
                             ? 0
                             : steer_x(input, cannon->position.x, CANNON_WIDTH / 2, CANNON_GAIT);
    const bool triggered = is_triggered(battle, input);
    if (battle->stage != STAGE_FIGHT)
        return;
    const bool against_a_wall =
        cannon->velocity.x < 0 ? body_box(cannon).x == 0 : body_box(cannon).x == CANNON_X_MAX;
    battle->still_ticks =
        cannon->velocity.x && !against_a_wall ? 0 : min_int(battle->still_ticks + 1, CAMPING_TICKS);
    if (!count_down(&battle->weapon_wait))
        battle->weapon = WEAPON_PLAIN;
    const struct weapon_traits *weapon = &invaders_weapons[battle->weapon];
    if (!count_down(&battle->reload_wait) && triggered && !battle->hold_wait &&
        world_count(&battle->world, KIND_BIT(SHOT)) + weapon->volley <= weapon->most_in_the_air)
        fire(battle);
}
