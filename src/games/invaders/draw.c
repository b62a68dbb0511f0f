/* The picture, from the back to the front. */
#include "battle.h"

void invaders_draw(const void *state, struct canvas *canvas)
{
    const struct battle *battle = state;
    const bool wrecked = battle->stage == STAGE_WRECK || battle->stage == STAGE_OVER;
    shape_draw(battle->art.backdrop->frames[0], canvas, (struct point){0, 0}, INK_PLAIN);
    particles_draw(&battle->effects.particles, canvas);
    world_draw(&battle->world, canvas, wrecked ? ~KIND_BIT(CANNON) : ~0U);
    blasts_draw(&battle->effects, canvas);
    captions_draw(&battle->effects, canvas);
    if (battle->stage == STAGE_CLEARED)
        canvas_text_centered(canvas, SHIELD_ROW / 2, INK_YELLOW | INK_BOLD,
                             "W A V E   C L E A R E D");
}
