/* Explosions and debris. Nothing here changes the outcome. */
#include "battle.h"

void invaders_show_wreck(struct battle *battle)
{
    enum { SPLINTERS = 10, SPLINTER_TICKS = 45 };
    const struct vec center = vec_at(middle_column(battle->cannon), CANNON_ROW - 1);
    const struct particle splinter = {.position = {center.x, center.y + FIXED_ONE},
                                      .velocity = {0, -PER_SECOND(9)},
                                      .gravity = FIXED_ONE / 160,
                                      .glyphs = "*+'.",
                                      .color = INK_GREEN,
                                      .life = SPLINTER_TICKS};
    effects_blast(&battle->effects, (struct blast){.sprite = battle->art.wreck, .center = center});
    particles_burst(&battle->effects.particles, splinter, SPLINTERS, PER_SECOND(20));
}
