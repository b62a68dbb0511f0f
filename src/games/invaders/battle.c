/* The course of a game: waves, the cannon and lives. */
#include "battle.h"

enum {
    DEEPEST_START = 3,
    TRIGGER_MEMORY_TICKS = 20,
    CLEARED_TICKS = 60,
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
    return min_int(by_difficulty[battle->difficulty] + 15 * round, HOTTEST);
}

void invaders_set_up_field(struct battle *battle)
{
    const struct vec cannon_at =
        battle->cannon ? battle->cannon->position : vec_at(CANNON_X_MAX / 2, CANNON_ROW);
    world_clear(&battle->world);
    shape_erase_area(battle->shields, (struct rect){0, 0, FIELD_WIDTH, SHIELD_HEIGHT});
    world_add(&battle->world, (struct body){.kind = SHIELDS,
                                            .shape = battle->shields,
                                            .position = vec_at(0, SHIELD_ROW)});
    battle->cannon = world_add(&battle->world, (struct body){.kind = CANNON,
                                                             .meets = KIND_BIT(ALIEN) | EDGE_BIT,
                                                             .shape = battle->art.cannon->frames[0],
                                                             .position = cannon_at});
    invaders_muster(battle);
    battle->shots = battle->hold_wait = 0;
    battle->bomb_wait = TICKS_PER_SECOND;
    battle->saucer_wait = SAUCER_PERIOD_TICKS;
    invaders_enter(battle, STAGE_READY, GET_READY_TICKS);
}

void invaders_begin_wave(struct battle *battle)
{
    const struct level *level =
        &battle->levels->levels[(battle->level - 1) % battle->levels->count];
    battle->wave = *(const struct wave *)level->data;
    invaders_set_up_field(battle);
    for (int i = 0; i < battle->wave.group_count; i++)
        battle->groups[i].shift.y = min_int(battle->level / 2, DEEPEST_START);
    invaders_place_aliens(battle);

    invaders_shields_raise(battle);
}

static void remove_all(struct battle *battle, uint32_t kinds)
{
    struct body *body;
    for (int cursor = 0; (body = world_next(&battle->world, kinds, &cursor));)
        body_remove(body);
}

void invaders_lose_cannon(struct battle *battle)
{
    if (battle->stage == STAGE_WRECK)
        return;
    battle->lives = battle->landed ? 0 : battle->lives - 1;
    battle->events |= EVENT_LOSS;
    remove_all(battle, KIND_BIT(BOMB));
    invaders_enter(battle, STAGE_WRECK, WRECK_TICKS);
    invaders_show_wreck(battle);
}

/* One shot at a time. A press is remembered for a while, in case the gun is not quite ready. */
static void work_gun(struct battle *battle, struct input input)
{
    if (input.pressed & BUTTON_FIRE)
        battle->trigger_wait = TRIGGER_MEMORY_TICKS;
    const bool wanted = count_down(&battle->trigger_wait) || input.firing;
    if (!wanted || battle->stage != STAGE_FIGHT || battle->hold_wait ||
        world_count(&battle->world, KIND_BIT(SHOT)))
        return;
    battle->trigger_wait = 0;
    battle->shots = (battle->shots + 1) % (2 * SHOT_CYCLE);
    world_add(&battle->world,
              (struct body){.kind = SHOT,
                            .meets = KIND_BIT(SHIELDS) | KIND_BIT(ALIEN) | KIND_BIT(SAUCER) |
                                     KIND_BIT(BOMB) | EDGE_BIT,
                            .shape = battle->art.shot->frames[0],
                            .position = vec_at(middle_column(battle->cannon), CANNON_ROW - 1),
                            .velocity = {0, -SHOT_SPEED},
                            .owner = battle->cannon->id});
}

static void end_stage(struct battle *battle)
{
    if (battle->stage == STAGE_CLEARED) {
        battle->level = min_int(battle->level + 1, LEVEL_MAX);
        invaders_begin_wave(battle);
    } else if (battle->stage == STAGE_READY) {
        invaders_enter(battle, STAGE_FIGHT, 0);
    } else if (battle->lives > 0) {
        invaders_enter(battle, STAGE_READY, GET_READY_TICKS / 2);
    } else {
        invaders_enter(battle, STAGE_OVER, 0);
    }
}

void invaders_tick(void *state, const struct input inputs[PLAYERS_MAX])
{
    struct battle *battle = state;
    battle->events = 0;
    if (battle->stage == STAGE_OVER)
        return;
    struct body *cannon = battle->cannon;
    struct input input = inputs[0];
    input.pointing = false;
    cannon->velocity.x =
        battle->stage == STAGE_WRECK ? 0 : steer_x(input, cannon->position.x, 0, CANNON_GAIT);
    work_gun(battle, input);
    if (battle->stage == STAGE_FIGHT && !count_down(&battle->hold_wait))
        invaders_march(battle);
    invaders_attack(battle);
    world_step(&battle->world);
    effects_tick(&battle->effects);

    if (battle->stage == STAGE_FIGHT && battle->alive == 0) {
        remove_all(battle, KIND_BIT(BOMB));
        invaders_enter(battle, STAGE_CLEARED, CLEARED_TICKS);
    } else if (battle->stage != STAGE_FIGHT && !count_down(&battle->stage_wait)) {
        end_stage(battle);
    }
}
