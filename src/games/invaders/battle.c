/* The course of a game: waves, stages and lives. */
#include "battle.h"

enum {
    DEEPEST_START = 3,
    GET_READY_TICKS = 45,
    LAST_BURST_TICKS = 30,
    SHIP_BREAKUP_TICKS = 120,
    HEAT_PER_ROUND = 15,
    HOTTEST = 200,
};

void invaders_enter(struct battle *battle, enum stage stage, int ticks)
{
    battle->stage = stage;
    battle->stage_wait = ticks;
}

int invaders_heat(const struct battle *battle)
{
    static const int by_difficulty[] = {75, 100, 120};
    const int round = (battle->level - 1) / battle->levels->count;
    return min_int(by_difficulty[battle->difficulty] + HEAT_PER_ROUND * round, HOTTEST);
}

const struct wave *invaders_wave_as_written(const struct battle *battle)
{
    return battle->levels->levels[(battle->level - 1) % battle->levels->count].data;
}

void invaders_set_up_field(struct battle *battle)
{
    struct vec places[PLAYERS_MAX] = {0};
    for (int seat = 0; seat < battle->players; seat++) {
        const struct body *old = battle->cannons[seat].body;
        places[seat] =
            old ? old->position
                : vec_at(CANNON_X_MAX * (2 * seat + 1) / (2 * battle->players), CANNON_ROW);
    }
    world_clear(&battle->world);
    shape_erase_area(battle->shields, (struct rect){0, 0, FIELD_WIDTH, SHIELD_HEIGHT});
    world_add(&battle->world, (struct body){.kind = SHIELDS,
                                            .shape = battle->shields,
                                            .position = vec_at(0, SHIELD_ROW)});
    for (int seat = 0; seat < battle->players; seat++) {
        struct cannon *cannon = &battle->cannons[seat];
        cannon->body = world_add(&battle->world, (struct body){.kind = CANNON,
                                                               .meets = KIND_BIT(ALIEN) | EDGE_BIT,
                                                               .position = places[seat],
                                                               .tag = seat * SEAT_TAG});
        body_show(cannon->body, battle->art.cannon, 0);
        cannon->shots = cannon->chain = cannon->still_ticks = 0;
    }
    invaders_muster(battle);
    invaders_build_ship(battle);
    invaders_wind_up_attack(battle);
    battle->hold_wait = 0;
    battle->in_wave = (struct statistics){0};
    battle->lost_a_cannon = false;
}

void invaders_begin_wave(struct battle *battle)
{
    battle->wave = *invaders_wave_as_written(battle);
    invaders_set_up_field(battle);
    for (int i = 0; i < battle->wave.group_count; i++)
        battle->groups[i].shift.y = min_int(battle->level / 2, DEEPEST_START);
    /* Two guns would make short work of the rack as it is written. */
    for (int i = 0; battle->players > 1 && i < battle->alien_count; i++)
        if (battle->aliens[i].kind == ALIEN_30)
            battle->aliens[i].kind = ALIEN_ARMOURED;
    invaders_place_aliens(battle);
    invaders_shields_raise(battle);
    invaders_enter(battle, STAGE_ARRIVAL, ARRIVAL_TICKS);
}

/* The fight goes on while a partner stands. The last life is that of both. */
void invaders_lose_cannon(struct battle *battle, int seat)
{
    if (battle->stage == STAGE_WRECK)
        return;
    const int partner = partner_of(battle, seat);
    battle->lives = battle->landed ? 0 : battle->lives - 1;
    battle->events |= EVENT_LOSS | EVENT_SETBACK;
    battle->lost_a_cannon = true;
    invaders_wreck(battle, seat);
    if (partner != seat) {
        if (battle->lives && !is_wrecked(battle, partner))
            return;
        invaders_wreck(battle, partner);
    }
    invaders_remove_all(battle, KIND_BIT(BOMB));
    invaders_enter(battle, STAGE_WRECK, WRECK_TICKS);
}

void invaders_land(struct battle *battle)
{
    battle->landed = true;
    invaders_lose_cannon(battle, 0);
}

static void end_stage(struct battle *battle)
{
    if (battle->stage == STAGE_CLEARED) {
        const struct tally tally = invaders_tally(battle);
        for (int seat = 0; seat < battle->players; seat++)
            invaders_earn(battle, seat, tally_total(&tally) / battle->players);
        battle->level = min_int(battle->level + 1, LEVEL_MAX);
        invaders_begin_wave(battle);
    } else if (battle->stage != STAGE_WRECK) {
        invaders_enter(battle, STAGE_FIGHT, 0);
    } else if (battle->lives > 0) {
        invaders_enter(battle, STAGE_READY, GET_READY_TICKS);
    } else {
        invaders_enter(battle, STAGE_OVER, 0);
        invaders_write_outcome(battle);
    }
}

static bool is_cleared(const struct battle *battle)
{
    return !battle->alive && !battle->ship.cores && !world_count(&battle->world, KIND_BIT(DIVER));
}

void invaders_tick(void *state, const struct input inputs[PLAYERS_MAX])
{
    struct battle *battle = state;
    battle->events = 0;
    if (battle->stage == STAGE_OVER)
        return;
    count_down(&battle->names_wait);
    invaders_animate(battle);
    for (int seat = 0; seat < battle->players; seat++)
        invaders_work_cannon(battle, seat, inputs[seat]);
    if (battle->stage == STAGE_FIGHT && !count_down(&battle->hold_wait))
        invaders_march(battle);
    invaders_fly_ship(battle);
    if (battle->stage == STAGE_FIGHT)
        invaders_attack(battle);
    invaders_steer_divers(battle);
    world_step(&battle->world);
    effects_tick(&battle->effects);

    if (battle->stage == STAGE_FIGHT && is_cleared(battle)) {
        invaders_remove_all(battle, KIND_BIT(BOMB));
        invaders_enter(battle, STAGE_CLEARED,
                       TALLY_TICKS + (battle->ship.body ? SHIP_BREAKUP_TICKS : LAST_BURST_TICKS));
    } else if (battle->stage != STAGE_FIGHT && !count_down(&battle->stage_wait)) {
        end_stage(battle);
    }
}
