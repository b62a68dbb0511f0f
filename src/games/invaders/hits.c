/* What happens when two things meet. */
#include "battle.h"

enum { KILL_HOLD_TICKS = 16 };

#define DROP_SPEED PER_SECOND(6)

static const int worths[ALIEN_KINDS] = {
    [ALIEN_10] = 10,       [ALIEN_20] = 20,       [ALIEN_30] = 30,  [ALIEN_DIVER] = 40,
    [ALIEN_ARMOURED] = 20, [ALIEN_SPLITTER] = 30, [ALIEN_MITE] = 20};

static void burst(struct battle *battle, int seat, const struct body *body, int worth)
{
    invaders_show_burst(battle, seat, body, invaders_earn_for_kill(battle, seat, worth));
}

static void kill_alien(struct battle *battle, int seat, struct body *body)
{
    struct alien *alien = &battle->aliens[body->tag];
    burst(battle, seat, body, worths[alien->kind]);
    invaders_leave_rack(battle, alien);
}

/* One in flight is worth double. */
static void kill_diver(struct battle *battle, int seat, struct body *diver)
{
    burst(battle, seat, diver, 2 * worths[variety_of(diver)]);
    body_remove(diver);
}

/* A kill with the plain gun holds that gun, and the rack too unless two would keep it standing. */
static void shoot_alien(struct battle *battle, int seat, struct body *body)
{
    struct alien *alien = &battle->aliens[body->tag];
    struct cannon *cannon = &battle->cannons[seat];
    if (cannon->weapon == WEAPON_PLAIN)
        *(battle->players == 1 ? &battle->hold_wait : &cannon->reload_wait) = KILL_HOLD_TICKS;
    if (alien->kind == ALIEN_ARMOURED) {
        burst(battle, seat, body, worths[alien->kind]);
        alien->kind = ALIEN_30;
        invaders_pose(battle, alien);
        return;
    }
    if (alien->kind == ALIEN_SPLITTER)
        invaders_split(battle, body_center(body));
    kill_alien(battle, seat, body);
}

static void shoot_saucer(struct battle *battle, int seat, struct body *saucer)
{
    const int points =
        invaders_earn_for_kill(battle, seat, invaders_saucer_worth(battle->cannons[seat].shots));
    invaders_show_fireball(battle, body_center(saucer));
    effects_caption(&battle->effects,
                    (struct caption){.center = body_center(saucer),
                                     .color = INK_YELLOW | INK_BOLD,
                                     .life = TICKS_PER_SECOND * 3 / 2},
                    " %d ", points);
    body_remove(saucer);
    const int weapon = battle->wave.drop == WEAPONS
                           ? rng_between(&battle->rng, WEAPON_RAPID, WEAPONS - 1)
                           : (int)battle->wave.drop;
    const int width = battle->art.drop->width;
    const int x = clamp_int(middle_column(saucer) - width / 2, 0, FIELD_WIDTH - width);
    if (weapon != WEAPON_PLAIN)
        invaders_launch(battle, DROP, weapon, vec_at(x, RACK_ROW), (struct vec){0, DROP_SPEED});
}

/* Its escort goes with it. */
static void sink_ship(struct battle *battle, int seat, struct point last_hit)
{
    invaders_show_finale(battle, last_hit);
    struct body *body;
    for (int cursor = 0; (body = world_next(&battle->world, KIND_BIT(ALIEN), &cursor));)
        kill_alien(battle, seat, body);
    for (int cursor = 0; (body = world_next(&battle->world, KIND_BIT(DIVER), &cursor));)
        kill_diver(battle, seat, body);
    invaders_earn_cannon(battle, seat);
}

/* Returns whether a lance goes on. */
static bool shoot_ship(struct battle *battle, int seat, struct point cell)
{
    const bool had_a_core = battle->ship.cores;
    const enum part part = invaders_strike_ship(battle, seat, cell);
    if (had_a_core && !battle->ship.cores)
        sink_ship(battle, seat, cell);
    return part != PART_CORE && part != PART_ARMOUR;
}

/* Returns whether a lance goes on. */
static bool shoot(struct battle *battle, const struct hit *hit)
{
    struct body *target = hit->other;
    const int seat = seat_of(hit->body);
    invaders_count_hit(battle);
    switch (target->kind) {
    case ALIEN:
        shoot_alien(battle, seat, target);
        return true;
    case DIVER:
        kill_diver(battle, seat, target);
        return true;
    case SAUCER:
        shoot_saucer(battle, seat, target);
        return true;
    case SHIP:
        return shoot_ship(battle, seat, hit->cell);
    default:
        invaders_show_spark(battle, hit->cell, INK_RED);
        if (target->tag != BOMB_AIMED || variety_of(hit->body) == WEAPON_LANCE)
            body_remove(target);
        return true;
    }
}

static void strike_shield(struct battle *battle, struct point cell)
{
    const int index = (cell.y - SHIELD_ROW) * FIELD_WIDTH + cell.x;
    invaders_show_spark(battle, cell, (ink)battle->shields->cells[index].ink);
    invaders_shields_erode(battle, cell);
}

static void shot_or_bomb_hits(struct battle *battle, const struct hit *hit)
{
    if (!hit->other)
        invaders_show_spark(battle, hit->cell, hit->normal.y < 0 ? INK_BROWN : INK_PLAIN);
    else if (hit->other->kind == SHIELDS)
        strike_shield(battle, hit->cell);
    else if (hit->other->kind == CANNON)
        invaders_lose_cannon(battle, seat_of(hit->other));
    else if (shoot(battle, hit) && variety_of(hit->body) == WEAPON_LANCE)
        return;
    body_remove(hit->body);
}

static enum reaction diver_hits(struct battle *battle, const struct hit *hit)
{
    struct body *diver = hit->body;
    if (!hit->other) {
        if (hit->normal.x)
            diver->velocity.x = -diver->velocity.x;
        if (hit->normal.y < 0)
            invaders_pull_up(diver);
        return REACT_STOP;
    }
    if (hit->other->kind == CANNON && battle->stage == STAGE_FIGHT) {
        kill_diver(battle, seat_of(hit->other), diver);
        invaders_lose_cannon(battle, seat_of(hit->other));
    } else if (hit->other->kind == SHIELDS && diver->velocity.y > 0) {
        strike_shield(battle, hit->cell);
        invaders_pull_up(diver);
    }
    return REACT_PASS;
}

static void drop_hits(struct battle *battle, const struct hit *hit)
{
    const enum weapon weapon = (enum weapon)hit->body->tag;
    body_remove(hit->body);
    if (!hit->other || battle->stage == STAGE_WRECK) {
        invaders_show_spark(battle, vec_cell(body_center(hit->body)),
                            invaders_weapons[weapon].color);
        return;
    }
    invaders_arm(battle, seat_of(hit->other), weapon);
    battle->events |= EVENT_HIT;
}

/* Nothing touches the wreck of one of two cannons, and in its grace only a drop does. */
static bool passes_through(const struct battle *battle, const struct body *cannon,
                           const struct body *thing)
{
    return cannon->kind == CANNON &&
           battle->cannons[seat_of(cannon)].respawn_wait > (thing->kind == DROP ? GRACE_TICKS : 0);
}

enum reaction invaders_on_hit(void *state, const struct hit *hit)
{
    struct battle *battle = state;
    if (hit->other && (passes_through(battle, hit->body, hit->other) ||
                       passes_through(battle, hit->other, hit->body)))
        return REACT_PASS;
    switch (hit->body->kind) {
    case CANNON:
        if (hit->other) {
            kill_alien(battle, seat_of(hit->body), hit->other);
            invaders_lose_cannon(battle, seat_of(hit->body));
        }
        return REACT_STOP;
    case DIVER:
        return diver_hits(battle, hit);
    case DROP:
        drop_hits(battle, hit);
        return REACT_PASS;
    default:
        shot_or_bomb_hits(battle, hit);
        return REACT_PASS;
    }
}
