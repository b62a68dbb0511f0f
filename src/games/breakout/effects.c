/* What flies about and hits nothing. Each cell that a particle enters costs a link about 15 bytes,
 * so the common effects are few and brief, and the grand ones are kept for rare moments. */
#include "show.h"

enum {
    GRAVITY = PER_SECOND(40) / TICKS_PER_SECOND,
    BRICK_FLASH_TICKS = 4,
    BOLT_TICKS = 12,
    CHEER_TICKS = TENTHS(8),
    BADGE_TICKS = TENTHS(7),
    JOLT_TICKS = 8, /* there and back */
};

void breakout_show_tick(struct breakout *game)
{
    struct show *show = &game->show;
    effects_tick(&game->effects);
    count_down(&show->bolt_ticks);
    count_down(&show->paddle_ticks);
    count_down(&show->wreck_ticks);
    count_down(&show->cheer.ticks);
    count_down(&show->badge.ticks);
    for (int i = 0; i < FLASHES_MAX; i++)
        count_down(&show->flashes[i].ticks);
    if ((game->burning && game->stage < STAGE_CLEAR) || show->blast_points == 0)
        return;
    effects_points(&game->effects, show->blast_end, show->blast_points, INK_YELLOW | INK_BOLD);
    show->blast_points = 0;
}

void breakout_announce(struct breakout *game, const char *text)
{
    game->show.cheer = (struct cheer){text, breakout_paddle_middle(game), CHEER_TICKS};
}

void breakout_shake(struct breakout *game, int jolts)
{
    if (game->effects.shake_ticks == 0)
        game->effects.shake_ticks = jolts * JOLT_TICKS - JOLT_TICKS / 2;
}

ink breakout_heat_color(int multiplier)
{
    static const ink colors[MULTIPLIER_MAX] = {INK_PLAIN,  INK_CYAN, INK_GREEN, INK_YELLOW,
                                               INK_ORANGE, INK_RED,  INK_RED,   INK_MAGENTA};
    return colors[multiplier - 1];
}

static struct vec middle_of(struct rect box)
{
    return (struct vec){FIXED(2 * box.x + box.width) / 2, FIXED(2 * box.y + box.height) / 2};
}

void breakout_show_flash(struct breakout *game, int column, int row)
{
    struct show *show = &game->show;
    show->flashes[show->next_flash] = (struct flash){{column, row}, BRICK_FLASH_TICKS};
    show->next_flash = (show->next_flash + 1) % FLASHES_MAX;
}

/* The bricks of a chain would bury each other in numbers, so it shows one sum at its end. */
void breakout_show_rubble(struct breakout *game, int column, int row, int points)
{
    const struct brick *brick = wall_brick(&game->wall, column, row);
    const struct vec at = middle_of(breakout_brick_box(&game->wall, column, row));
    const ink color = breakout_brick_color(brick);
    if (brick->kind == BRICK_BOMB && game->show.blast_points == 0)
        breakout_shake(game, 1);
    if (brick->fuse || brick->kind == BRICK_BOMB) {
        score_add(&game->show.blast_points, points);
        game->show.blast_end = at;
        return;
    }
    effects_points(&game->effects, at, points, color | INK_BOLD);
    effects_debris(&game->effects, at, color, is_crowded(game) ? (column + row) % 2 : 2, GRAVITY);
}

void breakout_show_blast(struct breakout *game, struct rect box, ink color)
{
    effects_blast(&game->effects, (struct blast){game->kit.blast, middle_of(box), color, 0});
}

void breakout_show_return(struct breakout *game, struct vec at)
{
    enum { SPARK_TICKS = 8, SPARK_COLUMNS = 2 };
    game->show.paddle_ticks = balls_in_play(game) == 1 ? FLASH_TICKS : 0;
    for (int side = -1; side <= 1; side += 2)
        particles_add(&game->effects.particles,
                      (struct particle){.position = {at.x + side * FIXED(SPARK_COLUMNS), at.y},
                                        .glyphs = side < 0 ? "\\" : "/",
                                        .color = INK_CYAN | INK_BOLD,
                                        .life = SPARK_TICKS});
}

void breakout_show_sparks(struct breakout *game, struct vec at, ink color)
{
    effects_debris(&game->effects, at, color, 1, GRAVITY);
}

void breakout_show_splash(struct breakout *game, struct vec at)
{
    const struct particle drop = {.position = at,
                                  .velocity = {0, -PER_SECOND(11)},
                                  .gravity = GRAVITY,
                                  .glyphs = "*+'.",
                                  .life = TENTHS(6),
                                  .shows_harm = true};
    particles_burst(&game->effects.particles, drop, balls_in_play(game) > 1 ? 3 : 8,
                    PER_SECOND(12));
}

/* The joints lie to the left and right of the straight line in turn. */
void breakout_show_lightning(struct breakout *game, struct point to)
{
    enum { LAST = BOLT_JOINTS - 1 };
    const struct vec from = vec_at(breakout_paddle_middle(game), PADDLE_ROW - 1);
    const struct vec path = vec_sub(vec_at(to.x, to.y), from);
    const angle across = vec_heading(path) + ANGLE_TURN / 4;
    for (int i = 0; i <= LAST; i++) {
        const fixed jag = rng_between(&game->effects.particles.rng, FIXED(1), FIXED(3));
        const int side = i == 0 || i == LAST ? 0 : i % 2 * 2 - 1;
        const struct vec along = {from.x + path.x * i / LAST, from.y + path.y * i / LAST};
        game->show.bolt[i] = vec_add(along, vec_polar(across, side * jag));
    }
    game->show.bolt_ticks = BOLT_TICKS;
}

void breakout_show_multiplier(struct breakout *game, const struct ball *ball)
{
    enum { ASTERN = FIXED(5) }; /* out of the ball's way */
    const struct body *body = ball->body;
    const struct vec at = {body->position.x - sign_int(body->velocity.x) * ASTERN,
                           body->position.y};
    game->show.badge = (struct badge){breakout_multiplier(ball), at, BADGE_TICKS};
}

void breakout_show_downfall(struct breakout *game, struct rect boss)
{
    enum { BLASTS = 14, BLAST_GAP_TICKS = WRECK_TICKS / BLASTS - 1, PIECES = 24 };
    struct rng *rng = &game->effects.particles.rng;
    for (int i = 0; i < BLASTS; i++) {
        const int x = boss.x + rng_between(rng, 0, boss.width - 1);
        const int y = boss.y + rng_between(rng, 0, boss.height - 1);
        effects_blast(&game->effects, (struct blast){game->kit.blast, vec_at(x, y), INK_PLAIN,
                                                     -i * BLAST_GAP_TICKS});
    }
    effects_debris(&game->effects, middle_of(boss), INK_YELLOW | INK_BOLD, PIECES, GRAVITY / 2);
    game->show.wreck_ticks = WRECK_TICKS;
    breakout_shake(game, 2);
}
