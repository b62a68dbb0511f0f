/* The picture, from the back to the front. */
#include "paint.h"

static void draw_ship(const struct battle *battle, struct view *view)
{
    enum { ROW_TICKS = 7 };
    const int rows = battle->wave.ship.size.y;
    const int arrived = (ARRIVAL_TICKS - battle->stage_wait) / ROW_TICKS;
    if (battle->ship.body)
        invaders_draw_crumbling(battle, battle->ship.body,
                                battle->stage == STAGE_ARRIVAL ? min_int(arrived, rows) : rows,
                                view);
}

void invaders_draw(const void *state, struct view *view)
{
    const struct battle *battle = state;
    struct view shaken = effects_shaken(&battle->effects, view);
    invaders_draw_scenery(battle, view);
    invaders_draw_readouts(battle, view);
    particles_draw(&battle->effects.particles, &shaken);
    invaders_draw_crumbling(battle, world_next(&battle->world, KIND_BIT(SHIELDS), &(int){0}),
                            SHIELD_HEIGHT, &shaken);
    draw_ship(battle, &shaken);
    invaders_draw_rack(battle, &shaken);
    invaders_draw_bodies(battle, &shaken, KIND_BIT(SAUCER));
    invaders_draw_cannons(battle, &shaken);
    invaders_draw_blasts(battle, &shaken);
    captions_draw(&battle->effects, view);
    invaders_draw_cards(battle, view);
    invaders_draw_bodies(battle, &shaken, FLYING & ~KIND_BIT(SAUCER));
}
