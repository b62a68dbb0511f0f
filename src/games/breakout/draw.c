/* The picture: its layers in order, and the words among them. */
#include "show.h"

#include <stdio.h>

enum {
    PROMPT_TICKS = TENTHS(20),
    FLOOR_WARNING_TICKS = TENTHS(25),
    TALLY_ROW = 2,
};

struct tiling breakout_tiling(const void *state)
{
    const struct wall *wall = &((const struct breakout *)state)->wall;
    return (struct tiling){.width = wall->brick_width, .rows = wall->rows};
}

static void draw_court(const struct breakout *game, struct view *view)
{
    const struct rect court = view_box(view, game->world.rules.bounds);
    for (int x = court.x - 1; game->wall.fenced && x <= court.x + court.width; x += court.width + 1)
        canvas_fill(&view->canvas, (struct rect){x, 0, 1, court.height}, '|', INK_GREY);
    if (has_power(game, POWER_FLOOR))
        canvas_fill(&view->canvas, (struct rect){court.x, court.height - 1, court.width, 1},
                    game->power_ticks[POWER_FLOOR] > FLOOR_WARNING_TICKS ? '~' : '.',
                    INK_CYAN | INK_BOLD);
}

/* The level's name and hint. They go with the serve, so they are never in the way of a ball. */
static void draw_title(const struct breakout *game, struct view *view)
{
    const struct level *level = current_level(game);
    const int depth = max_int(game->left.depth, game->plan->boss.sprite.height);
    const int top = max_int(depth, (depth + PADDLE_ROW) / 2 - 2);
    char line[1024];
    snprintf(line, sizeof line, "%s%s%s", level->title, *level->author ? " by " : "",
             level->author);
    view_text(view, vec_at(FIELD_WIDTH / 2, top), INK_BOLD, line);
    canvas_text_centered(&view->canvas, view_cell(view, vec_at(0, top + 1)).y, INK_DIM,
                         game->plan->hint);
    if (game->stage_ticks > PROMPT_TICKS && top + 1 < PADDLE_ROW - 3)
        view_text(view, vec_at(FIELD_WIDTH / 2, PADDLE_ROW - 3), INK_DIM, "fire to launch");
}

static void draw_lightning(const struct show *show, struct view *view)
{
    for (int i = 1; show->bolt_ticks > 0 && i < BOLT_JOINTS; i++)
        view_line(view, show->bolt[i - 1], show->bolt[i], 0, INK_CYAN | INK_BOLD);
}

static void draw_words(const struct breakout *game, struct view *view)
{
    const struct cheer *cheer = &game->show.cheer;
    const struct badge *badge = &game->show.badge;
    captions_draw(&game->effects, view);
    if (cheer->ticks > 0)
        view_text(view, vec_at(cheer->column, PADDLE_ROW - 2), INK_PLAIN, cheer->text);
    if (badge->ticks > 0 && is_lavish(view)) {
        const char text[] = {' ', 'x', (char)('0' + badge->multiplier), ' ', '\0'};
        view_text(view, badge->center, breakout_heat_color(badge->multiplier) | INK_FILL, text);
    }
}

static void draw_obstacles(const struct breakout *game, const struct view *view)
{
    struct view shaken = effects_shaken(&game->effects, view);
    breakout_draw_boss(game, &shaken);
    draw_court(game, &shaken);
    breakout_draw_wall(game, &shaken);
}

/* What the player must watch is drawn last. */
void breakout_draw(const void *state, struct view *view)
{
    const struct breakout *game = state;
    const struct ball *const end = game->balls + BALLS_MAX;
    if (game->stage == STAGE_SERVE)
        draw_title(game, view);
    /* Debris goes behind the wall, where it costs nothing and hides nothing. */
    particles_draw(&game->effects.particles, view);
    for (const struct ball *ball = game->balls; ball < end; ball++)
        if (ball->body)
            breakout_draw_trail(game, ball, view);
    if (tally_ticks(game) < 0)
        draw_obstacles(game, view);
    if (is_lavish(view))
        blasts_draw(&game->effects, view);
    draw_lightning(&game->show, view);
    draw_words(game, view);
    if (tally_ticks(game) >= 0 && game->phase == PHASE_PLAYING) {
        const struct tally tally = breakout_tally(game);
        tally_draw(&tally, view, TALLY_ROW, tally_ticks(game));
    }
    breakout_draw_missiles(game, view);
    breakout_draw_paddle(game, view);
    for (const struct ball *ball = game->balls; ball < end; ball++)
        if (ball->body)
            breakout_draw_ball(game, ball, view);
}
