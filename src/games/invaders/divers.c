/* Aliens that have left the rack. They swoop at a cannon, pull up at the ground or a shield, and
 * come again until they are shot. Which half of that they are in shows in their velocity. */
#include "battle.h"

enum {
    SENT_MAX = 2,    /* no diver leaves the rack while this many fly at a lone cannon */
    COMMIT_ROW = 10, /* from here down they keep their column, so that a sidestep is enough */
    HOMING_TICKS = 18,
};

#define DIVE_SPEED PER_SECOND(9)
#define MITE_SPEED PER_SECOND(7)
#define CLIMB_SPEED PER_SECOND(11)
#define BANK_SPEED PER_SECOND(22)
#define GRAVITY (PER_SECOND(14) * BEAT_TICKS / TICKS_PER_SECOND)
#define AGILITY (PER_SECOND(90) * BEAT_TICKS / TICKS_PER_SECOND)

/* Divers go for the cannons in turn, and each keeps to its own. */
static int take_turn(struct battle *battle)
{
    const int seat = battle->dived_seat;
    battle->dived_seat = partner_of(battle, seat);
    return seat;
}

/* It sets off upward, and away from its prey. */
static bool launch_diver(struct battle *battle, struct vec from)
{
    const int seat = take_turn(battle);
    const int away = fixed_floor(from.x) + ALIEN_WIDTH / 2 < cannon_column(battle, seat) ? -1 : 1;
    return invaders_launch(battle, DIVER, ALIEN_DIVER + seat * SEAT_TAG, from,
                           (struct vec){away * BANK_SPEED, -CLIMB_SPEED});
}

bool invaders_send_diver(struct battle *battle)
{
    const bool scrambles = battle->twist == TWIST_SCRAMBLE;
    if (world_count(&battle->world, KIND_BIT(DIVER)) >= SENT_MAX + (battle->players > 1))
        return false;
    struct alien *waiting[ALIENS_MAX];
    int count = 0;
    for (int i = 0; i < battle->alien_count; i++)
        if (battle->aliens[i].body && (scrambles || battle->aliens[i].kind == ALIEN_DIVER))
            waiting[count++] = &battle->aliens[i];
    if (count == 0)
        return scrambles && battle->ship.cores && launch_diver(battle, battle->ship.body->position);
    struct alien *alien = waiting[rng_between(&battle->rng, 0, count - 1)];
    if (launch_diver(battle, alien->body->position))
        invaders_leave_rack(battle, alien);
    return true;
}

void invaders_split(struct battle *battle, struct vec center)
{
    const struct sprite *mite = battle->art.aliens[ALIEN_MITE];
    const struct point at = vec_cell(center);
    for (int side = -1; side <= 1; side += 2) {
        /* Either side of the shot's column, so that a lance does not take them too. */
        const int x = side < 0 ? at.x - mite->width : at.x + 1;
        invaders_launch(battle, DIVER, ALIEN_MITE + take_turn(battle) * SEAT_TAG,
                        vec_at(clamp_int(x, 0, FIELD_WIDTH - mite->width), at.y - 1),
                        (struct vec){side * BANK_SPEED, -CLIMB_SPEED});
    }
}

void invaders_pull_up(struct body *diver)
{
    diver->velocity.y = -CLIMB_SPEED;
}

static void bank(struct body *diver, fixed wanted)
{
    diver->velocity.x += clamp_int(clamp_int(wanted, -BANK_SPEED, BANK_SPEED) - diver->velocity.x,
                                   -AGILITY, AGILITY);
}

static void dive(const struct battle *battle, struct body *diver)
{
    const fixed fastest =
        invaders_paced(battle, variety_of(diver) == ALIEN_MITE ? MITE_SPEED : DIVE_SPEED);
    const struct body *prey = battle->cannons[prey_for(battle, seat_of(diver))].body;
    diver->velocity.y = min_int(diver->velocity.y + GRAVITY, fastest);
    if (diver->position.y < FIXED(COMMIT_ROW))
        bank(diver, (body_center(prey).x - body_center(diver).x) / HOMING_TICKS);
    else
        diver->velocity.x = 0;
}

/* Once clear of the shields it banks away, to come in from the side. */
static void climb(const struct battle *battle, struct body *diver)
{
    const int inward = diver->position.x < FIXED(FIELD_WIDTH / 2) ? 1 : -1;
    if (diver->position.y < FIXED(SHIELD_ROW - ALIEN_HEIGHT))
        bank(diver, (diver->velocity.x ? sign_int(diver->velocity.x) : inward) * BANK_SPEED);
    else
        diver->velocity.x = 0;
    if (diver->position.y < FIXED(RACK_ROW + 1) && battle->stage == STAGE_FIGHT)
        diver->velocity.y = 0;
}

/* They fly straight from one beat to the next, and are drawn once in each. */
void invaders_steer_divers(struct battle *battle)
{
    battle->beat = (battle->beat + 1) % BEAT_TICKS;
    if (battle->beat)
        return;
    struct body *diver;
    for (int cursor = 0; (diver = world_next(&battle->world, KIND_BIT(DIVER), &cursor));) {
        if (battle->stage != STAGE_FIGHT)
            invaders_pull_up(diver);
        if (diver->velocity.y < 0)
            climb(battle, diver);
        else
            dive(battle, diver);
    }
}
