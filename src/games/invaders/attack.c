/* Bombs and the saucer. */
#include "battle.h"

#include <limits.h>
#include <stdlib.h>

#define SAUCER_SPEED PER_SECOND(14)

int invaders_saucer_worth(int shots)
{
    static const int worths[SHOT_CYCLE] = {100, 50,  50,  100, 150, 100, 100, 50,
                                           300, 100, 100, 100, 50,  150, 100};
    return worths[shots % SHOT_CYCLE];
}

static void fly_saucer(struct battle *battle)
{
    const struct sprite *art = battle->art.saucer;
    struct body *saucer = world_next(&battle->world, KIND_BIT(SAUCER), &(int){0});
    if (saucer) {
        const int x = fixed_floor(saucer->position.x);
        saucer->shape = sprite_frame(art, x);
        if (x < -art->width || x > FIELD_WIDTH)
            body_remove(saucer);
    }
    if (battle->stage != STAGE_FIGHT || count_down(&battle->saucer_wait))
        return;
    battle->saucer_wait = SAUCER_PERIOD_TICKS;
    const bool from_left = battle->shots % 2;
    if (battle->alive >= FEW_ALIENS)
        world_add(
            &battle->world,
            (struct body){.kind = SAUCER,
                          .shape = art->frames[0],
                          .position = vec_at(from_left ? -art->width : FIELD_WIDTH, SAUCER_ROW),
                          .velocity = {from_left ? SAUCER_SPEED : -SAUCER_SPEED, 0}});
}

/* Bombs come more often as the score rises. */
static int bomb_gap_ticks(const struct battle *battle)
{
    static const struct {
        int below_score, ticks;
    } gaps[] = {{200, 110}, {1000, 72}, {2000, 58}, {3000, 48}, {INT_MAX, 42}};
    int step = 0;
    while (battle->score >= gaps[step].below_score)
        step++;
    return gaps[step].ticks * 100 * 100 / (battle->wave.fire * invaders_heat(battle));
}

/* The lowest of the aliens that are nearest to a column. */
static const struct body *alien_over(const struct battle *battle, int column)
{
    const struct body *best = NULL;
    int least = INT_MAX;
    const struct body *alien;
    for (int cursor = 0; (alien = world_next(&battle->world, KIND_BIT(ALIEN), &cursor));) {
        const int away = max_int(0, abs(middle_column(alien) - column) - COLUMN_PITCH);
        const int cost = away * FIELD_HEIGHT - fixed_floor(alien->position.y);
        if (cost < least) {
            least = cost;
            best = alien;
        }
    }
    return best;
}

static int column_of_any_alien(struct battle *battle)
{
    const struct body *alien = NULL;
    for (int cursor = 0, left = rng_between(&battle->rng, 1, battle->alive); left > 0; left--)
        alien = world_next(&battle->world, KIND_BIT(ALIEN), &cursor);
    return alien ? middle_column(alien) : 0;
}

static void drop_bomb(struct battle *battle, enum bomb kind)
{
    const int column =
        kind == BOMB_AIMED ? middle_column(battle->cannon) : column_of_any_alien(battle);
    const struct body *alien = alien_over(battle, column);
    const fixed usual = battle->alive <= FEW_ALIENS ? PER_SECOND(10) : PER_SECOND(8);
    const int pace = (100 + invaders_heat(battle)) / 2;
    world_add(
        &battle->world,
        (struct body){.kind = BOMB,
                      .meets = KIND_BIT(SHIELDS) | KIND_BIT(CANNON) | EDGE_BIT,
                      .shape = battle->art.bombs[kind]->frames[0],
                      .position = vec_at(
                          middle_column(alien),
                          min_int(fixed_floor(alien->position.y) + ALIEN_HEIGHT, GROUND_ROW - 1)),
                      .velocity = {0, usual * pace / 100},
                      .owner = alien->id,
                      .tag = (int)kind});
}

/* The kinds take turns, and at most one of each is in the air. */
static void bombard(struct battle *battle)
{
    bool in_the_air[BOMB_KINDS] = {false};
    struct body *bomb;
    for (int cursor = 0; (bomb = world_next(&battle->world, KIND_BIT(BOMB), &cursor));) {
        in_the_air[bomb->tag] = true;
        bomb->shape = sprite_frame(battle->art.bombs[bomb->tag], fixed_floor(bomb->position.y));
    }
    if (battle->stage != STAGE_FIGHT || !battle->alive || !battle->wave.fire ||
        count_down(&battle->bomb_wait))
        return;
    battle->next_bomb = (battle->next_bomb + 1) % BOMB_KINDS;
    if (in_the_air[battle->next_bomb])
        return;
    drop_bomb(battle, (enum bomb)battle->next_bomb);
    battle->bomb_wait = bomb_gap_ticks(battle);
}

void invaders_attack(struct battle *battle)
{
    bombard(battle);
    fly_saucer(battle);
}
