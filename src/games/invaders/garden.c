/* The course of a game: waves, lanterns, and what the player's keys do. */
#include "garden.h"

enum {
    RELOAD_TICKS = 24,
    TRIGGER_MEMORY_TICKS = 15,
    CLEARED_TICKS = 100,
    EXTRA_DEPTH_MAX = 3,
    HEAT_PER_ROUND = 35,
    HOTTEST_ROUND = 30,
    CLOCK_PERIOD = 1 << 24,
};

void invaders_enter(struct garden *garden, enum stage stage, int ticks)
{
    garden->stage = stage;
    garden->stage_wait = ticks;
}

/* How many times the whole set has been cleared. */
static int round_of(const struct garden *garden)
{
    return (garden->level - 1) / garden->levels->count;
}

static void grow_toadstools(struct garden *garden)
{
    const struct sprite *toadstool = garden->art.toadstool;
    const int count = garden->wave.toadstools;
    for (int y = 0; y < COVER_HEIGHT; y++)
        for (int x = 0; x < FIELD_WIDTH; x++)
            shape_erase(garden->cover, x, y);
    for (int i = 0; i < count; i++) {
        const int middle = FIELD_WIDTH * (2 * i + 1) / (2 * count);
        shape_stamp(garden->cover, sprite_frame(toadstool, i),
                    (struct point){middle - toadstool->width / 2, 0});
    }
    world_add(
        &garden->world,
        (struct body){.kind = COVER, .shape = garden->cover, .position = vec_at(0, COVER_ROW)});
}

void invaders_lay_out(struct garden *garden, int depth)
{
    static const int heats[] = {
        [DIFFICULTY_EASY] = 70, [DIFFICULTY_NORMAL] = 100, [DIFFICULTY_HARD] = 135};
    enum { FIRST_X = 24 }; /* in the open, between two of the usual toadstools */
    const struct vec stand =
        garden->lantern ? garden->lantern->position : vec_at(FIRST_X, LANTERN_ROW);
    garden->heat =
        heats[garden->difficulty] + HEAT_PER_ROUND * min_int(round_of(garden), HOTTEST_ROUND);
    world_clear(&garden->world);
    grow_toadstools(garden);
    garden->lantern =
        world_add(&garden->world, (struct body){.kind = LANTERN,
                                                .shape = sprite_frame(garden->art.lantern, 0),
                                                .position = stand});
    invaders_swarm_muster(garden, depth);
    invaders_attack_reset(garden);
    invaders_enter(garden, STAGE_CALM, CALM_TICKS);
}

void invaders_begin_wave(struct garden *garden)
{
    const struct level *level =
        &garden->levels->levels[(garden->level - 1) % garden->levels->count];
    garden->wave = *(const struct wave *)level->data;
    invaders_lay_out(garden, min_int(round_of(garden), EXTRA_DEPTH_MAX));
}

static void clear_the_air(struct garden *garden)
{
    const uint32_t kinds = KIND_BIT(DROP) | KIND_BIT(SPARK) | KIND_BIT(FIREFLY);
    struct body *body;
    for (int cursor = 0; (body = world_next(&garden->world, kinds, &cursor));)
        body_remove(body);
}

void invaders_lose_lantern(struct garden *garden)
{
    garden->lives = garden->landed ? 0 : garden->lives - 1;
    garden->streak = 0;
    garden->flare_wait = 0;
    garden->events |= EVENT_LOSS;
    clear_the_air(garden);
    for (int i = 0; i < garden->world.count; i++)
        garden->world.bodies[i]->velocity = (struct vec){0};
    const struct particle ember = {.position = body_center(garden->lantern),
                                   .velocity = {0, -PER_SECOND(9)},
                                   .gravity = PER_SECOND(20) / TICKS_PER_SECOND,
                                   .glyphs = "**+'.",
                                   .color = INK_ORANGE,
                                   .life = 50};
    particles_burst(&garden->particles, ember, 12, PER_SECOND(16));
    invaders_enter(garden, STAGE_SNUFFED, SNUFF_TICKS);
}

static void steer(struct garden *garden, struct input input)
{
    struct body *lantern = garden->lantern;
    /* Every tap starts from the middle of a cell, so that all taps go equally far. */
    if (input.pressed & BUTTONS_X)
        lantern->position = vec_at(fixed_floor(lantern->position.x), LANTERN_ROW);
    input.pointing = false;
    const fixed x = lantern->position.x;
    const fixed wanted = x + steer_x(input, x, 0, LANTERN_GAIT);
    lantern->velocity.x = clamp_int(wanted, 0, FIXED(LANTERN_X_MAX + 1) - 1) - x;
}

static void shoot(struct garden *garden, struct input input)
{
    const bool remembered = !has_elapsed(&garden->trigger_wait);
    if (!has_elapsed(&garden->reload_wait) || !(input.firing || remembered))
        return;
    garden->reload_wait = RELOAD_TICKS;
    garden->trigger_wait = 0;
    world_add(&garden->world,
              (struct body){.kind = SPARK,
                            .meets = EDGE_BIT | KIND_BIT(COVER) | KIND_BIT(INSECT) |
                                     KIND_BIT(FIREFLY) | KIND_BIT(DROP),
                            .shape = sprite_frame(garden->art.spark, 0),
                            .position = vec_at(middle_of(garden->lantern), LANTERN_ROW - 1),
                            .velocity = {0, -SPARK_SPEED}});
}

/* Gives each loose body this tick's frame. A puff's tag is its age, and a drop's its sort. */
static void animate(struct garden *garden)
{
    const struct art *art = &garden->art;
    struct body *body;
    for (int cursor = 0;
         (body = world_next(&garden->world, ~(KIND_BIT(INSECT) | KIND_BIT(COVER)), &cursor));) {
        if (body->kind == PUFF) {
            body->shape = sprite_at_tick(art->puff, body->tag);
            if (++body->tag > art->puff->frame_count * art->puff->frame_ticks)
                body_remove(body);
        } else if (body->kind == DROP) {
            /* A frame for each row: the cell is being sent anyway, so the animation is free. */
            body->shape = sprite_frame(art->drops[body->tag], fixed_floor(body->position.y));
        } else if (body->kind == FIREFLY) {
            body->shape = sprite_frame(art->firefly, fixed_floor(body->position.x));
        } else if (body->kind == SPARK) {
            body->shape =
                sprite_at_tick(garden->flare_wait ? art->flare : art->spark, garden->clock);
        } else {
            body->shape = sprite_at_tick(art->lantern, garden->clock);
        }
    }
}

static void relight(struct garden *garden)
{
    for (int i = 0; i < garden->swarm.count; i++)
        if (garden->swarm.insects[i].body)
            invaders_settle(garden, &garden->swarm.insects[i]);
    invaders_attack_reset(garden);
    invaders_enter(garden, STAGE_CALM, CALM_TICKS);
}

static void end_stage(struct garden *garden)
{
    if (garden->stage == STAGE_CALM) {
        invaders_enter(garden, STAGE_FIGHT, 0);
    } else if (garden->stage == STAGE_CLEARED) {
        garden->level = min_int(garden->level + 1, LEVEL_MAX);
        invaders_begin_wave(garden);
    } else if (garden->lives > 0) {
        relight(garden);
    } else {
        invaders_enter(garden, STAGE_OVER, 0);
    }
}

void invaders_tick(void *state, const struct input inputs[PLAYERS_MAX])
{
    struct garden *garden = state;
    garden->events = 0;
    if (garden->stage == STAGE_OVER)
        return;
    garden->clock = (garden->clock + 1) % CLOCK_PERIOD;
    has_elapsed(&garden->prize.wait);
    if (garden->stage != STAGE_SNUFFED) {
        if (inputs[0].pressed & BUTTON_FIRE)
            garden->trigger_wait = TRIGGER_MEMORY_TICKS + 1;
        steer(garden, inputs[0]);
        shoot(garden, inputs[0]);
    }
    if (garden->stage == STAGE_FIGHT) {
        has_elapsed(&garden->flare_wait);
        invaders_attack_tick(garden);
        invaders_swarm_tick(garden);
    }
    animate(garden);
    world_step(&garden->world);
    particles_tick(&garden->particles);
    if (garden->swarm.alive == 0 && (garden->stage == STAGE_FIGHT || garden->stage == STAGE_CALM)) {
        clear_the_air(garden);
        invaders_enter(garden, STAGE_CLEARED, CLEARED_TICKS);
    }
    if (garden->stage != STAGE_FIGHT && has_elapsed(&garden->stage_wait))
        end_stage(garden);
}
