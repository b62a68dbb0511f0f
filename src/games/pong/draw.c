#include "pong.h"

#include "core/letters.h"
#include "core/text.h"

#include <stdio.h>

enum {
    POINTS_ROW = COURT_TOP + 1,
    COUNT_ROW = COURT_TOP + (COURT_ROWS - LETTER_ROWS + 1) / 2,
    BANNER_ROW = COUNT_ROW + LETTER_ROWS + 2,
    BLINK_TICKS = 20, /* of the winner's points */
    LABEL_SIZE = 32,
};

static const struct point square_dot = {2, 1};

static int middle_of_half(enum side side)
{
    return NET_COLUMN + side_direction(side) * FIELD_WIDTH / 4;
}

/* Text with a blank on each side, which sets it into a wall or the net. */
static void draw_label(struct canvas *canvas, int middle, int y, ink color, const char *text)
{
    canvas_printf(canvas, middle - text_width(text) / 2 - 1, y, color, " %s ", text);
}

static void draw_big(struct canvas *canvas, int middle, int y, ink color, const char *text)
{
    const struct point at = {middle - letters_width(text, square_dot) / 2, y};
    letters_draw(canvas, at, text, square_dot, color | INK_SOLID);
}

static void draw_walls(const struct pong *pong, struct canvas *canvas)
{
    static const char *const opponents[] = {"COMPUTER: EASY", "COMPUTER: NORMAL", "COMPUTER: HARD"};
    static const ink pace_colors[] = {[2] = INK_PLAIN, [3] = INK_YELLOW, [4] = INK_RED | INK_BOLD};
    const int bottom = COURT_TOP + COURT_ROWS;
    canvas_fill(canvas, (struct rect){0, COURT_TOP - 1, FIELD_WIDTH, 1}, '=', INK_GREY);
    canvas_fill(canvas, (struct rect){0, bottom, FIELD_WIDTH, 1}, '=', INK_GREY);
    const char *const names[] = {pong->against_computer ? "YOU" : pong->names[SIDE_LEFT],
                                 pong->against_computer ? opponents[pong->difficulty]
                                                        : pong->names[SIDE_RIGHT]};
    for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
        draw_label(canvas, middle_of_half(side), COURT_TOP - 1, side_color(side) | INK_BOLD,
                   names[side]);
    char rally[LABEL_SIZE];
    snprintf(rally, sizeof rally, "RALLY %2d", pong->rally);
    draw_label(canvas, NET_COLUMN, bottom, pace_colors[pong_pace(pong)], rally);
}

/* Besides marking the ends, these save bytes: with nothing to the left of a paddle, curses wipes it
 * by clearing to the start of the line, which is dearer than a blank. */
static void draw_goal_lines(struct canvas *canvas)
{
    for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
        canvas_fill(
            canvas,
            (struct rect){side == SIDE_LEFT ? 0 : FIELD_WIDTH - 1, COURT_TOP, 1, COURT_ROWS}, ':',
            side_color(side) | INK_DIM);
}

static void draw_points(const struct pong *pong, struct canvas *canvas, enum side side)
{
    char points[LABEL_SIZE];
    snprintf(points, sizeof points, "%d", pong->players[side].points);
    const bool flashing =
        pong->stage == STAGE_CHEER && side != pong->receiver && pong->stage_ticks / BLINK_TICKS % 2;
    draw_big(canvas, middle_of_half(side), POINTS_ROW, flashing ? INK_YELLOW : side_color(side),
             points);
}

static bool is_match_point(const struct pong *pong)
{
    return pong->players[SIDE_LEFT].points == WINNING_POINTS - 1 ||
           pong->players[SIDE_RIGHT].points == WINNING_POINTS - 1;
}

/* The count stands in a gap in the net, and an arrow grows from it toward the receiver. */
static void draw_countdown(const struct pong *pong, struct canvas *canvas)
{
    enum { ARROW_GAP = 7, ARROW_STEP = 2 };
    const int counted = pong->stage_ticks * COUNTDOWN_FROM / SERVE_TICKS;
    const char count[] = {(char)('0' + COUNTDOWN_FROM - counted), '\0'};
    const bool left = pong->receiver == SIDE_LEFT;
    canvas_fill(canvas, (struct rect){NET_COLUMN - 1, COUNT_ROW - 1, 2, LETTER_ROWS + 2}, ' ',
                INK_PLAIN);
    draw_big(canvas, NET_COLUMN, COUNT_ROW, INK_GREEN, count);
    for (int i = 0; i <= counted; i++)
        canvas_put(canvas,
                   NET_COLUMN - left +
                       side_direction(pong->receiver) * (ARROW_GAP + i * ARROW_STEP),
                   COUNT_ROW + LETTER_ROWS / 2, left ? '<' : '>', INK_GREEN);
    if (is_match_point(pong))
        draw_label(canvas, NET_COLUMN, BANNER_ROW, INK_RED | INK_BOLD, "MATCH  POINT");
}

static void draw_body(const struct body *body, const struct sprite *art, int tick,
                      struct canvas *canvas)
{
    shape_draw(sprite_at_tick(art, tick), canvas, vec_cell(body->position), body->tint);
}

void pong_draw(const void *state, struct view *view)
{
    struct canvas *canvas = &view->canvas;
    const struct pong *pong = state;
    /* Effects go behind the scenery, which is dear to paint again. */
    particles_draw(&pong->effects.particles, view);
    draw_walls(pong, canvas);
    draw_goal_lines(canvas);
    shape_draw(sprite_at_tick(pong->net_art, pong->stage_ticks), canvas,
               (struct point){NET_COLUMN - pong->net_art->width / 2, COURT_TOP}, INK_PLAIN);
    for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        if (pong->stage != STAGE_OVER) /* the result's panel would cut through them */
            draw_points(pong, canvas, side);
        draw_body(pong->players[side].paddle, pong->paddle_art, pong->stage_ticks, canvas);
    }
    if (pong->stage == STAGE_RALLY)
        draw_body(pong->ball, pong->ball_art, pong->stage_ticks, canvas);
    else if (pong->stage == STAGE_SERVE && pong->stage_ticks > 0)
        draw_countdown(pong, canvas);
}
