/* The picture, from the back to the front. */
#include "battle.h"

static void draw_blast(const struct blast *blast, struct canvas *canvas)
{
    const struct sprite *sprite = blast->sprite;
    const struct point at = {blast->center.x - sprite->width / 2,
                             blast->center.y - sprite->height / 2};
    if (blast->age < sprite_length_ticks(blast->sprite))
        shape_draw(sprite_at_tick(sprite, blast->age), canvas, at, blast->tint);
    else
        canvas_printf(canvas, clamp_int(blast->center.x - 1, 0, FIELD_WIDTH - 3), SAUCER_ROW,
                      INK_YELLOW | INK_BOLD, "%d", blast->points);
}

void invaders_draw(const void *state, struct canvas *canvas)
{
    const struct battle *battle = state;
    const bool wrecked = battle->stage == STAGE_WRECK || battle->stage == STAGE_OVER;
    shape_draw(battle->art.backdrop->frames[0], canvas, (struct point){0, 0}, INK_PLAIN);
    particles_draw(&battle->particles, canvas);
    world_draw(&battle->world, canvas, wrecked ? ~KIND_BIT(CANNON) : ~0U);
    for (int i = 0; i < BLASTS_MAX; i++)
        if (battle->blasts[i].sprite)
            draw_blast(&battle->blasts[i], canvas);
    if (battle->stage == STAGE_CLEARED)
        canvas_text_centered(canvas, SHIELD_ROW / 2, INK_YELLOW | INK_BOLD,
                             "W A V E   C L E A R E D");
}
