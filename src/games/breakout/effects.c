/* What flies about and hits nothing. Each cell that a particle enters costs a link about 15 bytes,
 * so the common effects are few and brief, and the grand ones are kept for rare moments. */
#include "breakout.h"

enum { GRAVITY = PER_SECOND(40) / TICKS_PER_SECOND };

/* The brick falls apart in two halves, which spin away from each other. */
void breakout_show_rubble(struct breakout *game, struct rect box, ink color)
{
    for (int side = -1; side <= 1; side += 2) {
        const fixed drift = rng_between(&game->effects.particles.rng, PER_SECOND(1), PER_SECOND(5));
        const struct vec from = vec_at(rect_middle(box).x + side, box.y);
        particles_add(&game->effects.particles,
                      (struct particle){.position = from,
                                        .velocity = {side * drift, PER_SECOND(2)},
                                        .gravity = GRAVITY,
                                        .glyphs = side < 0 ? "#/-." : "#\\-.",
                                        .color = color & INK_COLOR_BITS,
                                        .life = TENTHS(4)});
    }
}

void breakout_show_blast(struct breakout *game, struct rect box)
{
    const struct particle spark = {.position = vec_at(rect_middle(box).x, box.y),
                                   .glyphs = "#*+.",
                                   .color = INK_RED | INK_BOLD,
                                   .life = 22};
    particles_burst(&game->effects.particles, spark, 6, PER_SECOND(26));
}

void breakout_show_splash(struct breakout *game, struct vec at)
{
    const struct particle drop = {.position = at,
                                  .velocity = {0, -PER_SECOND(11)},
                                  .gravity = GRAVITY,
                                  .glyphs = "*+'.",
                                  .life = TENTHS(6)};
    particles_burst(&game->effects.particles, drop, 5, PER_SECOND(12));
}

void breakout_show_embers(struct breakout *game, struct vec at)
{
    particles_add(
        &game->effects.particles,
        (struct particle){.position = at, .glyphs = "*.", .color = INK_RED | INK_BOLD, .life = 16});
}

/* A jagged line from the paddle, one glyph to a row. */
void breakout_show_lightning(struct breakout *game, struct point to)
{
    int x = breakout_paddle_middle(game);
    for (int y = PADDLE_ROW - 1; y > to.y; y--) {
        const int step = (to.x - x) / (y - to.y) + rng_between(&game->effects.particles.rng, -1, 1);
        const char *const glyphs[] = {"\\", "|", "/"};
        particles_add(&game->effects.particles,
                      (struct particle){.position = vec_at(x + step / 2, y),
                                        .glyphs = glyphs[sign_int(step) + 1],
                                        .color = INK_CYAN | INK_BOLD,
                                        .life = TENTHS(3)});
        x += step;
    }
}
