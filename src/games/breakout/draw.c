/* The picture: the court, what is in it, and the words over it. */
#include "breakout.h"

#include "core/letters.h"
#include "core/text.h"

#include <stdio.h>

enum {
    HINT_TICKS = TENTHS(40),
    PROMPT_TICKS = TENTHS(20),
    SIGHT_DOTS = 3,
    SIGHT_SPACING = FIXED(3),
    SIGHT_STILL_TICKS = TENTHS(2), /* a sight that followed the paddle would cost too many bytes */
    FLOOR_WARNING_TICKS = TENTHS(25),
};

static void draw_court(const struct breakout *game, struct canvas *canvas)
{
    const struct rect court = game->world.rules.bounds;
    canvas_fill(canvas, (struct rect){court.x - 1, 0, 1, court.height}, '|', INK_GREY);
    canvas_fill(canvas, (struct rect){court.x + court.width, 0, 1, court.height}, '|', INK_GREY);
    if (has_power(game, POWER_FLOOR))
        canvas_fill(canvas, (struct rect){court.x, PADDLE_ROW, court.width, 1},
                    game->power_ticks[POWER_FLOOR] > FLOOR_WARNING_TICKS ? '~' : '.',
                    INK_CYAN | INK_BOLD);
    const int built = FIELD_WIDTH * min_int(game->level_ticks, BUILD_TICKS) / BUILD_TICKS;
    const struct canvas part = canvas_part(canvas, (struct rect){0, 0, built, FIELD_HEIGHT});
    struct view view = view_of(&part);
    world_draw(&game->world, &view, KIND_BIT(KIND_WALL));
}

/* The level's name and author until the serve, and its hint a little longer, below the wall. */
static void draw_title(const struct breakout *game, struct canvas *canvas)
{
    enum { NAME_COLUMNS = 36 };
    const struct level *level = current_level(game);
    const int top = max_int(game->whole.depth, (game->whole.depth + PADDLE_ROW) / 2 - 2);
    canvas_text_centered(canvas, top + 1, INK_DIM, game->plan->hint);
    if (game->served)
        return;
    char line[1024];
    snprintf(line, sizeof line, "%.*s%s%.*s", text_fit(level->title, NAME_COLUMNS), level->title,
             *level->author ? " by " : "", text_fit(level->author, NAME_COLUMNS), level->author);
    canvas_text_centered(canvas, top, INK_BOLD, line);
}

/* Dots that show which way a waiting ball will go. */
static void draw_sight(const struct breakout *game, const struct ball *ball, struct canvas *canvas)
{
    const angle heading = breakout_rebound(game, FIXED(ball->seat)) - ANGLE_TURN / 4;
    for (int dot = 1; dot <= SIGHT_DOTS; dot++) {
        const struct point at =
            vec_cell(vec_add(ball->body->position, vec_polar(heading, dot * SIGHT_SPACING)));
        canvas_put(canvas, at.x, at.y, '.', INK_DIM);
    }
}

/* A short tail shows at a glance which way the ball is going. Among several it is only clutter. */
static void draw_trail(const struct breakout *game, const struct ball *ball, struct canvas *canvas)
{
    if (world_count(&game->world, KIND_BIT(KIND_BALL)) > 1 || canvas->detail < DETAIL_FULL)
        return;
    for (int i = 1; i < ball->trail_length; i++)
        canvas_put(canvas, ball->trail[i].x, ball->trail[i].y, '.', INK_PLAIN);
}

/* Big letters, striped like a wall. */
static void draw_banner(struct canvas *canvas, int top, const char *word)
{
    static const ink stripes[LETTER_ROWS] = {INK_RED, INK_ORANGE, INK_YELLOW, INK_GREEN, INK_CYAN};
    const struct point dot = {2, 1};
    const int left = (FIELD_WIDTH - letters_width(word, dot)) / 2;
    for (int row = 0; row < LETTER_ROWS; row++) {
        struct canvas stripe = canvas_part(canvas, (struct rect){0, top + row, FIELD_WIDTH, 1});
        letters_draw(&stripe, (struct point){left, -row}, word, dot, stripes[row] | INK_SOLID);
    }
}

static void draw_celebration(const struct breakout *game, struct canvas *canvas)
{
    draw_banner(canvas, 1, game->stage == STAGE_VICTORY ? "VICTORY" : "CLEAR");
    if (game->stage == STAGE_CLEAR)
        canvas_printf(canvas, FIELD_WIDTH / 2 - 3, LETTER_ROWS + 2, INK_BOLD, "+%d", CLEAR_POINTS);
}

void breakout_draw(const void *state, struct view *view)
{
    struct canvas *canvas = &view->canvas;
    const struct breakout *game = state;
    const bool celebrating = game->stage == STAGE_CLEAR || game->stage == STAGE_VICTORY;
    for (const struct ball *ball = game->balls; ball < game->balls + BALLS_MAX; ball++) {
        if (ball->body && !ball->held)
            draw_trail(game, ball, canvas);
        else if (ball->body && game->paddle.ticks_still >= SIGHT_STILL_TICKS)
            draw_sight(game, ball, canvas);
    }
    if (!celebrating && (!game->served || game->level_ticks < HINT_TICKS))
        draw_title(game, canvas);
    captions_draw(&game->effects, view);
    if (!game->effects.caption_count && game->stage == STAGE_SERVE &&
        game->stage_ticks > PROMPT_TICKS)
        canvas_text_centered(canvas, PADDLE_ROW - 3, INK_DIM, "fire to launch");
    /* Debris goes behind the wall, where it costs nothing and hides nothing. */
    particles_draw(&game->effects.particles, view);
    if (!celebrating)
        draw_court(game, canvas);
    else if (game->phase == PHASE_PLAYING)
        draw_celebration(game, canvas);
    world_draw(&game->world, view,
               KIND_BIT(KIND_PADDLE) | KIND_BIT(KIND_CAPSULE) | KIND_BIT(KIND_SHOT));
    const struct body *body;
    for (int i = 0; (body = world_next(&game->world, KIND_BIT(KIND_BALL), &i));)
        shape_draw(sprite_at_tick(game->ball_sprite, game->level_ticks), canvas,
                   vec_cell(body->position), INK_PLAIN);
}
