/* Explosions and debris. Nothing here changes the outcome. */
#include "battle.h"

enum { POINTS_SHOW_TICKS = 60 };

void invaders_blast(struct battle *battle, struct blast blast)
{
    for (int i = 0; i < BLASTS_MAX; i++)
        if (!battle->blasts[i].sprite) {
            battle->blasts[i] = blast;
            return;
        }
}

void invaders_show_wreck(struct battle *battle)
{
    enum { SPLINTERS = 10, SPLINTER_TICKS = 45 };
    const struct point center = {middle_column(battle->cannon), CANNON_ROW - 1};
    const struct particle splinter = {.position = vec_at(center.x, CANNON_ROW),
                                      .velocity = {0, -PER_SECOND(9)},
                                      .gravity = FIXED_ONE / 160,
                                      .glyphs = "*+'.",
                                      .color = INK_GREEN,
                                      .life = SPLINTER_TICKS};
    invaders_blast(battle, (struct blast){.sprite = battle->art.wreck, .center = center});
    particles_burst(&battle->particles, splinter, SPLINTERS, PER_SECOND(20));
}

void invaders_effects_tick(struct battle *battle)
{
    particles_tick(&battle->particles);
    for (struct blast *blast = battle->blasts; blast < battle->blasts + BLASTS_MAX; blast++)
        if (blast->sprite && ++blast->age >= sprite_length_ticks(blast->sprite) +
                                                 (blast->points ? POINTS_SHOW_TICKS : 0))
            blast->sprite = NULL;
}
