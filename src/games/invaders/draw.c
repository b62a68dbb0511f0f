/* The picture, from the back to the front. */
#include "battle.h"

void invaders_draw(const void *state, struct view *view)
{
    struct canvas *canvas = &view->canvas;
    const struct battle *battle = state;
    const bool wrecked = battle->stage == STAGE_WRECK || battle->stage == STAGE_OVER;
    shape_draw(battle->art.backdrop->frames[0], canvas, (struct point){0, 0}, INK_PLAIN);
    particles_draw(&battle->effects.particles, view);
    world_draw(&battle->world, view, wrecked ? ~KIND_BIT(CANNON) : ~0U);
    blasts_draw(&battle->effects, view);
    captions_draw(&battle->effects, view);
    if (battle->stage == STAGE_CLEARED)
        canvas_text_centered(canvas, SHIELD_ROW / 2, INK_YELLOW | INK_BOLD,
                             "W A V E   C L E A R E D");
}
