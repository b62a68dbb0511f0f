/* What happens when two things meet. */
#include "battle.h"

enum { KILL_HOLD_TICKS = 16 };

#define DROP_SPEED PER_SECOND(6)

static const int worths[ALIEN_KINDS] = {
    [ALIEN_10] = 10,       [ALIEN_20] = 20,       [ALIEN_30] = 30,  [ALIEN_DIVER] = 40,
    [ALIEN_ARMOURED] = 20, [ALIEN_SPLITTER] = 30, [ALIEN_MITE] = 20};

static void kill_alien(struct battle *battle, struct body *body)
{
    struct alien *alien = &battle->aliens[body->tag];
    invaders_show_burst(battle, body, invaders_earn_for_kill(battle, worths[alien->kind]));
    invaders_leave_rack(battle, alien);
}

/* One in flight is worth double. */
static void kill_diver(struct battle *battle, struct body *diver)
{
    invaders_show_burst(battle, diver, invaders_earn_for_kill(battle, 2 * worths[diver->tag]));
    body_remove(diver);
}

static void shoot_alien(struct battle *battle, struct body *body)
{
    struct alien *alien = &battle->aliens[body->tag];
    if (battle->weapon == WEAPON_PLAIN)
        battle->hold_wait = KILL_HOLD_TICKS;
    if (alien->kind == ALIEN_ARMOURED) {
        invaders_show_burst(battle, body, invaders_earn_for_kill(battle, worths[alien->kind]));
        alien->kind = ALIEN_30;
        invaders_pose(battle, alien);
        return;
    }
    if (alien->kind == ALIEN_SPLITTER)
        invaders_split(battle, body_center(body));
    kill_alien(battle, body);
}

static void shoot_saucer(struct battle *battle, struct body *saucer)
{
    const int points = invaders_earn_for_kill(battle, invaders_saucer_worth(battle->shots));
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
static void sink_ship(struct battle *battle, struct point last_hit)
{
    invaders_show_finale(battle, last_hit);
    struct body *body;
    for (int cursor = 0; (body = world_next(&battle->world, KIND_BIT(ALIEN), &cursor));)
        kill_alien(battle, body);
    for (int cursor = 0; (body = world_next(&battle->world, KIND_BIT(DIVER), &cursor));)
        kill_diver(battle, body);
    invaders_earn_cannon(battle);
}

/* Returns whether a lance goes on. */
static bool shoot_ship(struct battle *battle, struct point cell)
{
    const bool had_a_core = battle->ship.cores;
    const enum part part = invaders_strike_ship(battle, cell);
    if (had_a_core && !battle->ship.cores)
        sink_ship(battle, cell);
    return part != PART_CORE && part != PART_ARMOUR;
}

/* Returns whether a lance goes on. */
static bool shoot(struct battle *battle, const struct hit *hit)
{
    struct body *target = hit->other;
    battle->statistics.hits = min_int(battle->statistics.hits + 1, COUNT_MAX);
    switch (target->kind) {
    case ALIEN:
        shoot_alien(battle, target);
        return true;
    case DIVER:
        kill_diver(battle, target);
        return true;
    case SAUCER:
        shoot_saucer(battle, target);
        return true;
    case SHIP:
        return shoot_ship(battle, hit->cell);
    default:
        invaders_show_spark(battle, hit->cell, INK_RED);
        if (target->tag != BOMB_AIMED || hit->body->tag == WEAPON_LANCE)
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
        invaders_lose_cannon(battle);
    else if (shoot(battle, hit) && hit->body->tag == WEAPON_LANCE)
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
        kill_diver(battle, diver);
        invaders_lose_cannon(battle);
    } else if (hit->other->kind == SHIELDS && diver->velocity.y > 0) {
        strike_shield(battle, hit->cell);
        invaders_pull_up(diver);
    }
    return REACT_PASS;
}

static void drop_hits(struct battle *battle, const struct hit *hit)
{
    const struct weapon_traits *weapon = &invaders_weapons[hit->body->tag];
    body_remove(hit->body);
    if (!hit->other || battle->stage == STAGE_WRECK) {
        invaders_show_spark(battle, vec_cell(body_center(hit->body)), weapon->color);
        return;
    }
    invaders_arm(battle, (enum weapon)hit->body->tag);
    invaders_show_news(battle, weapon->name, weapon->color);
    battle->events |= EVENT_HIT;
}

enum reaction invaders_on_hit(void *state, const struct hit *hit)
{
    struct battle *battle = state;
    switch (hit->body->kind) {
    case CANNON:
        if (hit->other) {
            kill_alien(battle, hit->other);
            invaders_lose_cannon(battle);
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
