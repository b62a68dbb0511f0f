/* Explosions, debris and words. Nothing here changes the outcome. */
#include "battle.h"

enum { LARGE_ZOOM_PERCENT = 150, SHAKE_TICKS = 16 };

#define DEBRIS_GRAVITY (PER_SECOND(22) / TICKS_PER_SECOND)

static void blast(struct battle *battle, const struct sprite *sprite, struct vec center, ink tint)
{
    effects_blast(&battle->effects, (struct blast){sprite, center, tint, 0});
}

/* `chips` is the colour of what was struck; with INK_PLAIN there are none. */
void invaders_show_spark(struct battle *battle, struct point cell, ink chips)
{
    struct particle chip = {.position = vec_at(cell.x, cell.y),
                            .velocity = {0, -PER_SECOND(3)},
                            .gravity = DEBRIS_GRAVITY,
                            .glyphs = ":'.",
                            .color = chips & INK_COLOR_BITS,
                            .life = 22};
    blast(battle, battle->art.spark, chip.position, INK_PLAIN);
    if (chips == INK_PLAIN)
        return;
    particles_burst(&battle->effects.particles, chip, 1, PER_SECOND(10));
    chip.least_zoom = LARGE_ZOOM_PERCENT;
    particles_burst(&battle->effects.particles, chip, 4, PER_SECOND(12));
}

void invaders_show_burst(struct battle *battle, int seat, const struct body *body, int points)
{
    const struct vec center = body_center(body);
    const ink color = shape_color(body->shape);
    const bool is_multiplied = invaders_chain_multiplier(&battle->cannons[seat]) > 1;
    blast(battle, battle->art.burst, center, color);
    effects_debris(&battle->effects, center, color, 2, DEBRIS_GRAVITY);
    effects_points(&battle->effects, vec_add(center, (struct vec){0, FIXED_ONE}), points,
                   seat_color(battle, seat) | (is_multiplied ? INK_BOLD : 0));
}

void invaders_show_fireball(struct battle *battle, struct vec center)
{
    blast(battle, battle->art.fireball, center, INK_PLAIN);
}

void invaders_show_falling_part(struct battle *battle, struct point cell, ink color)
{
    enum { ONE_IN = 3 };
    if ((cell.x + 2 * cell.y) % ONE_IN)
        return;
    particles_burst(&battle->effects.particles,
                    (struct particle){.position = vec_at(cell.x, cell.y),
                                      .gravity = DEBRIS_GRAVITY,
                                      .glyphs = "%%*:.",
                                      .color = color & INK_COLOR_BITS,
                                      .life = 50},
                    1, PER_SECOND(8));
}

/* Fireballs run outward from the hit that ended a mothership. */
void invaders_show_finale(struct battle *battle, struct point last_hit)
{
    enum { FIREBALLS = 12, COLUMNS_APART = 2, TICKS_APART = 6 };
    struct effects *effects = &battle->effects;
    for (int i = 1; i <= FIREBALLS; i++) {
        const int x = last_hit.x + (i % 2 ? i : -i) * COLUMNS_APART;
        const int y = last_hit.y + rng_between(&effects->particles.rng, 0, 3);
        effects_blast(effects,
                      (struct blast){battle->art.fireball, vec_at(fold_int(x, FIELD_WIDTH - 1), y),
                                     INK_PLAIN, -i * TICKS_APART});
    }
    effects_firework(effects, (struct rect){last_hit.x - 4, last_hit.y, 9, 3});
    effects->shake_ticks = SHAKE_TICKS;
}

void invaders_show_wreck(struct battle *battle, int seat)
{
    const struct vec center = vec_at(cannon_column(battle, seat), CANNON_ROW - 1);
    struct particle splinter = {.position = {center.x, center.y + FIXED_ONE},
                                .velocity = {0, -PER_SECOND(10)},
                                .gravity = DEBRIS_GRAVITY,
                                .glyphs = "#*+'.",
                                .color = INK_YELLOW,
                                .life = 55};
    blast(battle, battle->art.wreck, center, INK_PLAIN);
    invaders_show_fireball(battle, splinter.position);
    particles_burst(&battle->effects.particles, splinter, 10, PER_SECOND(20));
    splinter.least_zoom = LARGE_ZOOM_PERCENT;
    splinter.color = INK_RED;
    particles_burst(&battle->effects.particles, splinter, 20, PER_SECOND(24));
    battle->effects.shake_ticks = SHAKE_TICKS;
}

/* On the ground under the cannon, where it hides nothing. */
void invaders_show_news(struct battle *battle, int seat, const char *news, ink color)
{
    effects_caption(&battle->effects,
                    (struct caption){.center = vec_at(cannon_column(battle, seat), GROUND_ROW),
                                     .color = color | INK_FILL,
                                     .life = TICKS_PER_SECOND * 3 / 2},
                    " %s ", news);
}
