/* The trail, sparks and fireworks. None of it touches the outcome. */
#include "pong.h"

enum {
    TRAIL_TICKS = 5,
    TRAIL_BATCH_TICKS = 10,
    SPARK_TICKS = 8,
    MISS_SPARKS = 7,
    MISS_TICKS = 26,
    FIREWORK_PERIOD_TICKS = 14,
};

/* The ball's column on this side. */
static struct point edge_of_ball(struct vec position, int direction)
{
    const struct point at = vec_cell(position);
    return (struct point){at.x + (direction > 0 ? BALL_COLUMNS - 1 : 0), at.y};
}

/* The trail is nearly free to send. A mark has no colour, and takes the place of a blank that would
 * have wiped the ball. It never changes, and it goes in a batch with its neighbours. Its glyph
 * tells where in the cell the ball passed, which draws a line finer than the rows. */
void pong_leave_trail(struct pong *pong, struct vec from)
{
    static const char *const marks[] = {"'", "-", "."};
    const int columns_moved = vec_cell(pong->ball->position).x - vec_cell(from).x;
    if (!columns_moved)
        return;
    const struct point left = edge_of_ball(from, -columns_moved);
    const int height = fixed_floor((from.y - FIXED(left.y)) * COUNT_OF(marks));
    const int until_batch = TRAIL_BATCH_TICKS - pong->stage_ticks % TRAIL_BATCH_TICKS;
    particles_add(&pong->effects.particles, (struct particle){.position = vec_at(left.x, left.y),
                                                              .glyphs = marks[height],
                                                              .life = TRAIL_TICKS + until_batch});
}

/* Two sparks that fan out from where the ball was struck. */
void pong_show_return(struct pong *pong, enum side side)
{
    const int outward = -side_direction(side);
    const struct point at = edge_of_ball(pong->ball->position, -outward);
    for (int y = -1; y <= 1; y += 2)
        particles_add(&pong->effects.particles,
                      (struct particle){.position = vec_at(at.x, at.y + y),
                                        .glyphs = y == outward ? "\\" : "/",
                                        .color = side_color(side),
                                        .life = SPARK_TICKS});
}

/* The ball shatters on the end of the court. */
void pong_show_miss(struct pong *pong, enum side side)
{
    const struct particle spark = {.position = pong->ball->position,
                                   .velocity = {-side_direction(side) * PER_SECOND(16), 0},
                                   .glyphs = "*+.",
                                   .life = MISS_TICKS};
    particles_burst(&pong->effects.particles, spark, MISS_SPARKS, PER_SECOND(22));
}

/* Fireworks over the winner's half. The last has burnt out when the cheer ends. */
void pong_show_cheer(struct pong *pong, enum side winner)
{
    const struct rect sky = {winner == SIDE_LEFT ? NET_COLUMN / 4 : NET_COLUMN * 5 / 4,
                             COURT_TOP + COURT_ROWS / 3, NET_COLUMN / 2, COURT_ROWS / 2};
    if (pong->stage_ticks % FIREWORK_PERIOD_TICKS == 1 &&
        pong->stage_ticks + FIREWORK_TICKS < CHEER_TICKS)
        effects_firework(&pong->effects, sky);
}
