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
    struct body cannon = {.kind = CANNON,
                          .meets = KIND_BIT(ALIEN) | EDGE_BIT,
                          .position = battle->cannon ? battle->cannon->position
                                                     : vec_at(CANNON_X_MAX / 2, CANNON_ROW)};
    body_show(&cannon, battle->art.cannon, 0);
    world_clear(&battle->world);
    shape_erase_area(battle->shields, (struct rect){0, 0, FIELD_WIDTH, SHIELD_HEIGHT});
    world_add(&battle->world, (struct body){.kind = SHIELDS,
                                            .shape = battle->shields,
                                            .position = vec_at(0, SHIELD_ROW)});
    battle->cannon = world_add(&battle->world, cannon);
    invaders_muster(battle);
    invaders_build_ship(battle);
    invaders_wind_up_attack(battle);
    battle->shots = battle->hold_wait = battle->chain = battle->still_ticks = 0;
    battle->statistics = (struct statistics){0};
}

void invaders_begin_wave(struct battle *battle)
{
    battle->wave = *invaders_wave_as_written(battle);
    invaders_set_up_field(battle);
    for (int i = 0; i < battle->wave.group_count; i++)
        battle->groups[i].shift.y = min_int(battle->level / 2, DEEPEST_START);
    invaders_place_aliens(battle);
    invaders_shields_raise(battle);
    invaders_enter(battle, STAGE_ARRIVAL, ARRIVAL_TICKS);
}

void invaders_lose_cannon(struct battle *battle)
{
    if (battle->stage == STAGE_WRECK)
        return;
    battle->lives = battle->landed ? 0 : battle->lives - 1;
    battle->events |= EVENT_LOSS;
    battle->statistics.lost_a_cannon = true;
    battle->chain = battle->still_ticks = 0;
    invaders_arm(battle, WEAPON_PLAIN);
    invaders_remove_all(battle, KIND_BIT(BOMB));
    invaders_enter(battle, STAGE_WRECK, WRECK_TICKS);
    invaders_show_wreck(battle);
}

void invaders_land(struct battle *battle)
{
    battle->landed = true;
    invaders_lose_cannon(battle);
}

static void end_stage(struct battle *battle)
{
    if (battle->stage == STAGE_CLEARED) {
        const struct tally tally = invaders_tally(battle);
        invaders_earn(battle, tally_total(&tally));
        battle->level = min_int(battle->level + 1, LEVEL_MAX);
        invaders_begin_wave(battle);
    } else if (battle->stage != STAGE_WRECK) {
        invaders_enter(battle, STAGE_FIGHT, 0);
    } else if (battle->lives > 0) {
        invaders_enter(battle, STAGE_READY, GET_READY_TICKS);
    } else {
        invaders_enter(battle, STAGE_OVER, 0);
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
    if (!count_down(&battle->chain_wait))
        battle->chain = 0;
    invaders_animate(battle);
    invaders_work_cannon(battle, inputs[0]);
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
