/* What each stage writes on the court: the rival, the points, the count and the tally. */
#include "pong.h"

#include "core/letters.h"

#include <stdio.h>

enum {
    TOP_ROW = COURT_TOP + 3, /* the middle of big letters */
    COUNT_ROW = FIELD_HEIGHT / 2,
    PORTRAIT_ROW = 13,
    TALLY_ROW = 10,
    WORDS_ROW = COURT_BOTTOM - 2,
    RUNGS_SHOWN = 5,
    COUNTDOWN_FROM = 3,
    BLINK_TICKS = 20, /* of the winner's points */
    TEXT_SIZE = 320,
};

static const struct point square_dot = {2, 1};

static struct vec on_net(int row)
{
    return (struct vec){FIXED(NET_COLUMN), vec_at(0, row).y};
}

static void draw_number(struct view *view, struct vec center, int number, ink color)
{
    char digits[TEXT_SIZE];
    snprintf(digits, sizeof digits, "%d", number);
    view_letters(view, center, digits, square_dot, color);
}

/* The scenery dims for a rally, so that only what moves is bright. A slow link leaves it dim. */
static bool is_lit(const struct pong *pong, const struct view *view)
{
    return pong->stage != STAGE_RALLY && view->canvas.detail == DETAIL_FULL;
}

static void draw_points(const struct pong *pong, struct view *view)
{
    const bool blinks = pong->stage == STAGE_CHEER && pong->stage_ticks / BLINK_TICKS % 2;
    const bool is_news = blinks || pong->players[pong->receiver].goal_flash_ticks;
    for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        const struct player *player = &pong->players[side];
        const ink lit = is_news && side == latest_winner(pong) ? INK_YELLOW : player->color;
        draw_number(view, middle_of_half(side, TOP_ROW), player->points,
                    is_lit(pong, view) ? lit | INK_SOLID : player->color | INK_DIM);
    }
}

/* Blocks are too bright to play over, even dimmed. */
static void draw_portrait(const struct pong *pong, struct view view, int row, bool lit)
{
    const struct figure portrait = {.sprite = &pong->opponent->portrait,
                                    .tint = lit ? INK_PLAIN : INK_DIM,
                                    .by_whole_cells = true};
    view.glyphs = lit ? view.glyphs : GLYPHS_ASCII;
    if (portrait.sprite->frame_count)
        view_figure(&view, portrait, middle_of_half(SIDE_RIGHT, row));
}

/* The rungs near this one, evenly spaced at any zoom, each with its rival's name. */
static void draw_ladder(const struct pong *pong, struct view *view)
{
    enum { LEFT = 12, COLUMNS = 7 };
    struct canvas *canvas = &view->canvas;
    const int shown = min_int(pong->ladder->count, RUNGS_SHOWN);
    const int lowest = clamp_int(pong->rung - shown / 2, 1, pong->ladder->count - shown + 1);
    const int pitch = fixed_floor(2 * view->zoom.y);
    struct rect bar = view_box(view, (struct rect){LEFT, PORTRAIT_ROW, COLUMNS, 1});
    bar = (struct rect){bar.x, bar.y + (shown - 1) * pitch / 2, bar.width | 1, 1};
    for (int rung = lowest; rung < lowest + shown; rung++, bar.y -= pitch) {
        const struct opponent *opponent = pong->ladder->levels[rung - 1].data;
        const ink yours = pong->players[SIDE_LEFT].color;
        canvas_fill(canvas, bar, '=', rung <= pong->rung ? yours : INK_GREY);
        for (int x = bar.x; x < bar.x + bar.width; x += bar.width - 1)
            canvas_fill(canvas, (struct rect){x, bar.y - pitch / 2, 1, pitch}, '|', INK_GREY);
        if (rung == pong->rung)
            canvas_text(canvas, bar.x + bar.width / 2 - 2, bar.y, yours | INK_FILL, " YOU ");
        canvas_text(canvas, bar.x + bar.width + 2, bar.y,
                    opponent->color | (rung == pong->rung ? INK_BOLD : 0), opponent->name);
    }
}

static void draw_meeting(const struct pong *pong, struct view *view)
{
    const struct opponent *opponent = pong->opponent;
    const bool fits = letters_width(opponent->name, square_dot) < FIELD_WIDTH - 4 * PADDLE_MARGIN;
    if (fits && letters_can_show(opponent->name))
        view_letters(view, on_net(TOP_ROW), opponent->name, square_dot,
                     opponent->color | INK_SOLID);
    else
        view_text(view, on_net(TOP_ROW), opponent->color | INK_BOLD, opponent->name);
    draw_ladder(pong, view);
    draw_portrait(pong, *view, PORTRAIT_ROW, true);
    char words[TEXT_SIZE];
    const bool advises = pong->is_rematch && *opponent->tip;
    snprintf(words, sizeof words, advises ? "Tip: %s" : "\"%s\"",
             advises ? opponent->tip : opponent->says);
    if (advises || *opponent->says)
        view_text(view, on_net(WORDS_ROW), INK_BOLD, words);
}

/* The count stands in a gap in the net, and an arrow grows from it toward the receiver. */
static void draw_countdown(const struct pong *pong, struct view *view)
{
    enum { ARROW_COLUMN = NET_COLUMN - 9, GAP_ROWS = LETTER_ROWS + 2 };
    static const char *const arrows[COUNTDOWN_FROM][PLAYERS_MAX] = {
        {"    <", ">    "}, {"  < <", "> >  "}, {"< < <", "> > >"}};
    const int counted =
        min_int(pong->stage_ticks * COUNTDOWN_FROM / SERVE_TICKS, COUNTDOWN_FROM - 1);
    const int most = max_int(pong->players[SIDE_LEFT].points, pong->players[SIDE_RIGHT].points);
    view_fill(view, (struct rect){NET_COLUMN - 2, COUNT_ROW - GAP_ROWS / 2, 4, GAP_ROWS}, ' ',
              INK_PLAIN);
    draw_number(view, on_net(COUNT_ROW), COUNTDOWN_FROM - counted, INK_GREEN | INK_SOLID);
    view_text(view,
              vec_at(pong->receiver == SIDE_LEFT ? ARROW_COLUMN : FIELD_WIDTH - 1 - ARROW_COLUMN,
                     COUNT_ROW),
              INK_GREEN | INK_BOLD, arrows[counted][pong->receiver]);
    if (most == pong->opponent->points - 1)
        view_text(view, on_net(WORDS_ROW), INK_RED | INK_BOLD, " MATCH  POINT ");
}

static void draw_cheer(const struct pong *pong, struct view *view)
{
    if (pong->against_computer && latest_winner(pong) == SIDE_LEFT) {
        const struct tally tally = pong_tally(pong);
        tally_draw(&tally, view, TALLY_ROW, pong->stage_ticks);
    } else if (pong->contest == CONTEST_LADDER && pong->lives > 0) {
        view_letters(view, on_net(TALLY_ROW + LETTER_ROWS / 2), "REMATCH", square_dot,
                     pong->opponent->color | INK_SOLID);
    }
}

void pong_draw_card(const struct pong *pong, struct view *view)
{
    if (pong->stage == STAGE_OVER) /* the result's panel would cut through it */
        return;
    if (pong->stage == STAGE_MEET && !is_opening(pong)) {
        draw_meeting(pong, view);
        return;
    }
    draw_points(pong, view);
    if (pong->stage == STAGE_CHEER)
        draw_cheer(pong, view);
    else if (pong->stage != STAGE_MEET && view_is_zoomed(view))
        draw_portrait(pong, *view, PORTRAIT_ROW + 1, is_lit(pong, view));
    if (pong->stage == STAGE_SERVE && !is_opening(pong))
        draw_countdown(pong, view);
}
