/* The court, and what moves on it. */
#include "pong.h"

#include "core/text.h"

#include <stdio.h>
#include <stdlib.h>

enum { LABEL_SIZE = FIELD_WIDTH, NAME_GAP_COLUMNS = 7, WARM_RALLY = 4, HOT_RALLY = 8 };

/* Text with a blank on each side, which sets it into a wall. */
static void draw_label(struct view *view, struct vec center, ink color, const char *text)
{
    char blanks[LABEL_SIZE];
    snprintf(blanks, sizeof blanks, "%*s", text_width(text) + 2, "");
    view_text(view, center, color, blanks);
    view_text(view, center, color, text);
}

/* Only the outer half of a wall's row is drawn, since the ball's middle reaches the row itself. */
static void draw_walls(const struct pong *pong, struct view *view)
{
    const int rows = fixed_round(view->zoom.y / 2);
    const ink stone = INK_GREY | (view_is_zoomed(view) ? INK_SOLID : 0);
    const int width = view->canvas.width;
    const int half = pong->twist == TWIST_NO_WALLS ? fixed_round(CORNER_COLUMNS * view->zoom.x)
                                                   : (width + 1) / 2;
    for (int y = 0; y < view->size.y; y += view->size.y - rows) {
        canvas_fill(&view->canvas, (struct rect){0, y, half, rows}, '=', stone);
        canvas_fill(&view->canvas, (struct rect){width - half, y, half, rows}, '=', stone);
    }
}

/* A long name moves outward, to keep clear of the words in the middle. */
static void draw_labels(const struct pong *pong, struct view *view)
{
    const fixed bottom = FIXED(FIELD_HEIGHT) - 1;
    for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        const struct player *player = &pong->players[side];
        const int out = max_int(FIELD_WIDTH / 4, NAME_GAP_COLUMNS + text_width(player->name) / 2);
        draw_label(view, (struct vec){FIXED(NET_COLUMN + side_direction(side) * out), 0},
                   player->color | INK_BOLD, player->name);
    }
    char text[LABEL_SIZE];
    snprintf(text, sizeof text, "FIRST TO %d", pong->opponent->points);
    draw_label(view, (struct vec){FIXED(NET_COLUMN), 0}, INK_GREY, text);
    snprintf(text, sizeof text, "RALLY %2d", pong->rally);
    const ink heat = pong->rally >= HOT_RALLY    ? INK_RED | INK_BOLD
                     : pong->rally >= WARM_RALLY ? INK_YELLOW
                                                 : INK_PLAIN;
    draw_label(view, (struct vec){FIXED(NET_COLUMN), bottom}, heat, text);
}

/* Besides marking the ends, these save bytes: with nothing to the left of a paddle, curses wipes it
 * by clearing to the start of the line, which is dearer than a blank. */
static void draw_goal_line(const struct player *player, enum side side, struct view *view)
{
    const int x = side == SIDE_LEFT ? 0 : view->canvas.width - 1;
    const bool flashes = player->goal_flash_ticks && view->canvas.detail == DETAIL_FULL;
    canvas_fill(&view->canvas, (struct rect){x, 0, 1, view->size.y}, flashes ? '|' : ':',
                flashes ? flash_tint(0) : player->color | INK_DIM);
}

/* Moves a figure of solid blocks half a cell up or down: its last row is cut in half, and that half
 * goes before its first. */
static void shift_half_cell(struct view *view, struct rect box, int direction)
{
    static const uint16_t halves[][2] = {
        [GLYPHS_ASCII] = {'"', 'm'}, [GLYPHS_BLOCKS] = {0x2580, 0x2584}};
    const bool down = direction > 0;
    const int front = down ? box.y + box.height - 1 : box.y;
    const int back = down ? box.y : box.y + box.height - 1;
    if (!rect_within(box, (struct rect){0, 0, view->canvas.width, view->canvas.height}))
        return;
    for (int x = box.x; x < box.x + box.width; x++) {
        const uint16_t color = canvas_at(&view->canvas, x, front)->ink;
        if (!(color & canvas_at(&view->canvas, x, back)->ink & INK_SOLID))
            continue;
        struct cell half = {.glyph = halves[view->glyphs][down], .ink = color & INK_COLOR_BITS};
        canvas_set(&view->canvas, x, back, half);
        half.glyph = halves[view->glyphs][!down];
        canvas_set(&view->canvas, x, front + direction, half);
    }
}

static struct figure figure_of(const struct pong *pong, const struct sprite *art, ink tint)
{
    return (struct figure){
        .sprite = art, .frame = pong->stage_ticks / art->frame_ticks, .tint = tint};
}

/* On a paddle one column wide, half cells would look like stray letters. */
static void draw_paddle(const struct pong *pong, const struct player *player, struct view *view)
{
    const struct vec center = body_center(player->paddle);
    const bool flashes = player->paddle_flash_ticks && view->canvas.detail == DETAIL_FULL;
    view_figure(view, figure_of(pong, pong->paddle_art, flashes ? flash_tint(0) : player->color),
                center);
    const struct rect box =
        view_box_around(view, center, (struct point){PADDLE_COLUMNS, PADDLE_ROWS});
    const fixed rest = view_place(view, center).y - FIXED(2 * box.y + box.height) / 2;
    if (box.width > 1 && abs(rest) > FIXED_ONE / 4)
        shift_half_cell(view, box, sign_int(rest));
}

/* No letter is as bright as a block, so the cells that a silhouette mostly covers are filled. Whole
 * cells look round only from three rows up, so it is drawn no smaller than that. */
static void draw_ball(const struct pong *pong, struct view view)
{
    const struct vec center = body_center(pong->ball);
    struct figure ball = figure_of(pong, pong->ball_art, INK_PLAIN);
    if (!ball.sprite->silhouette_count || view.zoom.y < ball.sprite->silhouette_zoom ||
        view.glyphs == GLYPHS_BLOCKS) {
        view_figure(&view, ball, center);
        return;
    }
    view.zoom.x = view.zoom.y = FIXED(max_int(3, fixed_round(view.zoom.y)));
    ball.by_whole_cells = true;
    struct canvas box =
        canvas_part(&view.canvas, view_box_around(&view, center, (struct point){BALL_COLUMNS, 1}));
    canvas_fill(&box, (struct rect){0, 0, box.width, box.height}, ' ', INK_PLAIN);
    view_figure(&view, ball, center);
    for (int y = 0; y < box.height; y++)
        for (int x = 0; x < box.width; x++)
            if (text_index("8dbYP", (int)canvas_at(&box, x, y)->glyph) >= 0)
                canvas_put(&box, x, y, ' ', (ink)(canvas_at(&box, x, y)->ink | INK_FILL));
}

void pong_draw(const void *state, struct view *view)
{
    const struct pong *pong = state;
    struct view court = effects_shaken(&pong->effects, view);
    const bool in_rally = pong->stage == STAGE_RALLY;
    /* The trail stays a moment to show how a point was lost. In a small picture it goes behind the
     * scenery, which is dear to paint again. */
    const bool trail_is_on_top = in_rally && view_is_zoomed(view);
    particles_draw(&pong->effects.particles, &court);
    if (!trail_is_on_top && (in_rally || pong->players[pong->receiver].goal_flash_ticks))
        pong_draw_trail(&pong->trail, &court);
    if (in_rally || pong->stage == STAGE_SERVE || is_opening(pong))
        view_figure(&court, figure_of(pong, pong->net_art, INK_PLAIN),
                    (struct vec){FIXED(NET_COLUMN), FIXED(FIELD_HEIGHT) / 2});
    if (pong->twist == TWIST_HOOP && in_rally)
        view_figure(&court, figure_of(pong, pong->hoop_art, INK_PLAIN),
                    (struct vec){FIXED(NET_COLUMN), FIXED(pong_hoop_row(pong) + HOOP_ROWS / 2)});
    pong_draw_card(pong, &court);
    captions_draw(&pong->effects, &court);
    if (trail_is_on_top)
        pong_draw_trail(&pong->trail, &court);
    if (in_rally)
        draw_ball(pong, court);
    for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        draw_goal_line(&pong->players[side], side, &court);
        draw_paddle(pong, &pong->players[side], &court);
    }
    draw_walls(pong, &court);
    draw_labels(pong, &court);
}
