/* The trail, sparks and fireworks. None of it touches the outcome. */
#include "pong.h"

enum {
    TRAIL_TICKS = 9,
    TRAIL_BATCH_TICKS = 6,
    FLASH_TICKS = 8,
    MISS_SPARKS = 7,
    MISS_TICKS = 26,
    FIREWORK_SPARKS = 14,
    FIREWORK_TICKS = 40,
    FIREWORK_PERIOD_TICKS = 18,
};

/* The trail is nearly free to send. A mark has the ball's colour and takes the place of the blank
 * that would have wiped the ball. It never changes, and it goes in a batch with its neighbours. Its
 * glyph tells where in the cell the ball passed, which draws a line finer than the rows. */
void pong_leave_trail(struct pong *pong, struct vec from)
{
    static const char *const marks[] = {"'", "-", "."};
    const struct point left = vec_cell(from);
    if (left.x == vec_cell(pong->ball->position).x)
        return;
    const int height = fixed_floor((from.y - FIXED(left.y)) * COUNT_OF(marks));
    const int until_batch = TRAIL_BATCH_TICKS - pong->stage_ticks % TRAIL_BATCH_TICKS;
    particles_add(&pong->particles, (struct particle){.position = from,
                                                      .glyphs = marks[height],
                                                      .color = pong->ball->tint,
                                                      .life = TRAIL_TICKS + until_batch});
}

/* Two sparks that fan out from where the ball was struck. */
void pong_show_return(struct pong *pong, enum side side)
{
    const struct point at = vec_cell(pong->ball->position);
    const int outward = -side_direction(side);
    for (int y = -1; y <= 1; y += 2)
        particles_add(&pong->particles, (struct particle){.position = vec_at(at.x, at.y + y),
                                                          .glyphs = y == outward ? "\\" : "/",
                                                          .color = side_color(side),
                                                          .life = FLASH_TICKS});
}

/* The ball shatters on the end of the court. */
void pong_show_miss(struct pong *pong, enum side side)
{
    const struct particle spark = {.position = pong->ball->position,
                                   .velocity = {-side_direction(side) * PER_SECOND(16), 0},
                                   .glyphs = "*+.",
                                   .color = pong->ball->tint,
                                   .life = MISS_TICKS};
    particles_burst(&pong->particles, spark, MISS_SPARKS, PER_SECOND(22));
}

/* Fireworks over the winner's half. The last has burnt out when the cheer ends. */
void pong_show_cheer(struct pong *pong, enum side winner)
{
    static const ink colors[] = {INK_RED, INK_GREEN, INK_YELLOW, INK_CYAN, INK_MAGENTA};
    if (pong->stage_ticks % FIREWORK_PERIOD_TICKS != 1 ||
        pong->stage_ticks + FIREWORK_TICKS >= CHEER_TICKS)
        return;
    struct rng *rng = &pong->particles.rng;
    const int x = NET_COLUMN + side_direction(winner) * rng_between(rng, 8, NET_COLUMN - 8);
    const int y = COURT_TOP + rng_between(rng, 3, COURT_ROWS - 5);
    const struct particle spark = {
        .position = vec_at(x, y),
        .gravity = PER_SECOND(6) / TICKS_PER_SECOND,
        .glyphs = "**+.",
        .color = colors[pong->stage_ticks / FIREWORK_PERIOD_TICKS % COUNT_OF(colors)],
        .life = FIREWORK_TICKS};
    particles_burst(&pong->particles, spark, FIREWORK_SPARKS, PER_SECOND(20));
}
