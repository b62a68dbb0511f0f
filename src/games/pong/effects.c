/* The trail, sparks and fireworks. None of it touches the outcome. */
#include "pong.h"

#include <stdlib.h>

enum {
    SPIN_INK = INK_MAGENTA,
    TRAIL_TICKS = 24,
    SPIN_TRAIL_TICKS = TRAIL_MARKS - 2, /* long enough to show the curve */
    TRAIL_BATCH_TICKS = 16,
    FADED_PERCENT = 65,
    LARGE_ZOOM_PERCENT = 120,
    SPARK_TICKS = 20,
    GOAL_FLASH_TICKS = 30,
    SHAKE_TICKS = 16,
    FIREWORK_PERIOD_TICKS = 40,
};

/* Over the winner's half. The last has burnt out when the cheer ends. */
static void launch_fireworks(struct pong *pong)
{
    const int left = fixed_floor(middle_of_half(latest_winner(pong), 0).x) - NET_COLUMN / 4;
    const struct rect sky = {left, COURT_TOP + COURT_ROWS / 4, NET_COLUMN / 2, COURT_ROWS / 2};
    if (pong->stage_ticks % FIREWORK_PERIOD_TICKS == 1 &&
        pong->stage_ticks + FIREWORK_TICKS < CHEER_TICKS)
        effects_firework(&pong->effects, sky);
}

void pong_tick_effects(struct pong *pong)
{
    struct trail *trail = &pong->trail;
    effects_tick(&pong->effects);
    for (int side = 0; side < PLAYERS_MAX; side++) {
        count_down(&pong->players[side].paddle_flash_ticks);
        count_down(&pong->players[side].goal_flash_ticks);
    }
    if (pong->stage == STAGE_RALLY && trail->count < STAGE_TICKS_MAX)
        trail->marks[trail->count++ % TRAIL_MARKS] =
            (struct mark){body_center(pong->ball), pong->spin != 0};
    if (pong->stage == STAGE_CHEER && !is_computer(pong, latest_winner(pong)))
        launch_fireworks(pong);
}

/* Sparks from the ball. Those that fly are dear, so a small picture has only a few brief ones. */
static void spray(struct pong *pong, struct vec velocity, ink color, int few, int many)
{
    struct particle spark = {.position = body_center(pong->ball),
                             .velocity = velocity,
                             .glyphs = "*",
                             .color = color,
                             .life = SPARK_TICKS / 2};
    particles_burst(&pong->effects.particles, spark, few, PER_SECOND(10));
    spark.least_zoom = LARGE_ZOOM_PERCENT;
    spark.glyphs = "*+:.";
    spark.life = SPARK_TICKS;
    particles_burst(&pong->effects.particles, spark, many, PER_SECOND(26));
}

void pong_show_return(struct pong *pong, enum side side)
{
    struct player *player = &pong->players[side];
    player->paddle_flash_ticks = FLASH_TICKS;
    spray(pong, (struct vec){pong->ball->velocity.x / 4, 0}, pong->spin ? SPIN_INK : player->color,
          2, 8);
}

/* Above the ball and clear of the paddles, with room to rise. */
void pong_show_points(struct pong *pong, int points)
{
    const fixed margin = FIXED(2 * PADDLE_MARGIN + BALL_COLUMNS);
    const struct vec ball = body_center(pong->ball);
    const struct vec at = {clamp_int(ball.x, margin, FIXED(FIELD_WIDTH) - margin),
                           max_int(ball.y - FIXED(2), FIXED(COURT_TOP + 2))};
    effects_points(&pong->effects, at, points, INK_GREEN);
}

void pong_show_bounce(struct pong *pong)
{
    spray(pong, (struct vec){0, -sign_int(pong->ball->velocity.y) * PER_SECOND(5)}, INK_PLAIN, 1,
          5);
}

void pong_show_smash(struct pong *pong)
{
    spray(pong, (struct vec){pong->ball->velocity.x / 4, 0}, INK_YELLOW | INK_BOLD, 6, 20);
}

/* The ball shatters on the goal line. */
void pong_show_miss(struct pong *pong, enum side side)
{
    const struct player *scorer = &pong->players[side_facing(side)];
    pong->players[side].goal_flash_ticks = GOAL_FLASH_TICKS;
    effects_debris(&pong->effects, body_center(pong->ball), INK_PLAIN, 4, 0);
    spray(pong, (struct vec){-side_direction(side) * PER_SECOND(30), 0}, scorer->color, 2, 24);
    if (is_computer(pong, side_facing(side)) && scorer->points == pong->opponent->points)
        pong->effects.shake_ticks = SHAKE_TICKS;
}

/* A glyph for each column between two places on the canvas. It tells where in the cell the ball
 * passed, which draws a line finer than the rows. */
static void draw_fine_line(struct canvas *canvas, struct vec from, struct vec to, ink color)
{
    static const char heights[] = {'\'', '-', '.'};
    const int last = fixed_round(max_int(from.x, to.x));
    if (abs(to.y - from.y) > FIXED(canvas->height) / 2) /* it went through a wall */
        return;
    for (int x = fixed_round(min_int(from.x, to.x)); x < last; x++) {
        const fixed along = FIXED_RATIO(vec_at(x, 0).x - from.x, to.x - from.x);
        const fixed y = from.y + fixed_mul(to.y - from.y, along);
        const int height = fixed_floor(wrap_int(y, FIXED_ONE) * COUNT_OF(heights));
        canvas_put(canvas, x, fixed_floor(y), heights[height], color);
    }
}

/* At zoom 1 the trail is nearly free to send. A mark takes the place of a blank that would have
 * wiped the ball, never changes, and goes in a batch with its neighbours. */
void pong_draw_trail(const struct trail *trail, struct view *view)
{
    const bool fades = view_is_zoomed(view) && view->canvas.detail == DETAIL_FULL;
    for (int i = max_int(1, trail->count - TRAIL_MARKS + 1); i < trail->count; i++) {
        const struct mark *mark = &trail->marks[i % TRAIL_MARKS];
        const int life = mark->spinning ? SPIN_TRAIL_TICKS : TRAIL_TICKS;
        const int age = trail->count - i + (fades ? 0 : i % TRAIL_BATCH_TICKS);
        const ink strength = age * 100 > life * FADED_PERCENT ? INK_DIM : INK_BOLD;
        if (age <= life && canvas_affords(&view->canvas, (unsigned)i + 1))
            draw_fine_line(&view->canvas,
                           view_place(view, trail->marks[(i - 1) % TRAIL_MARKS].place),
                           view_place(view, mark->place),
                           (mark->spinning ? SPIN_INK : INK_PLAIN) | (fades ? strength : 0));
    }
}
