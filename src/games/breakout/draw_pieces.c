/* The paddle, the boss, and what falls or is fired. */
#include "show.h"

#include <string.h>

enum { BEAM_ROWS = 2 };

/* As if it stood in the middle of its cell, so that it moves by whole cells of the field. */
static struct vec coarse_center(const struct body *body)
{
    const struct point cell = vec_cell(body->position);
    return vec_add(body_center(body), vec_sub(vec_at(cell.x, cell.y), body->position));
}

bool breakout_draw_in_box(struct view *view, struct figure figure, struct rect box)
{
    const struct sprite *sprite = figure.sprite;
    struct view lens = view_of(&view->canvas);
    lens.zoom = (struct vec){FIXED_RATIO(box.width, sprite->width),
                             FIXED_RATIO(box.height, sprite->height)};
    lens.glyphs = view->glyphs;
    view_figure(&lens, figure,
                (struct vec){FIXED(2 * box.x + box.width) / 2, FIXED(2 * box.y + box.height) / 2});
    return view_samples(&lens, sprite);
}

/* The deck shows the tilt, and its ends show the laser or the catch. */
static void draw_deck(const struct breakout *game, struct canvas *canvas, struct rect box,
                      ink color)
{
    /* Stretched to the width, from the full tilt one way to the full tilt the other. */
    static const char *const profiles[] = {"\"'-._", "'--.", "=", ".--'", "_.-'\""};
    const char *profile = profiles[game->paddle.tilt + TILT_MAX];
    for (int x = 0; x < box.width; x++)
        canvas_put(canvas, box.x + x, box.y,
                   profile[(2 * x + 1) * (int)strlen(profile) / (2 * box.width)], color);
    const char *ends = has_power(game, POWER_LASER)   ? "AA"
                       : has_power(game, POWER_CATCH) ? "\\/"
                       : box.height > 1               ? "()"
                                                      : NULL;
    for (int end = 0; ends && end < 2; end++)
        canvas_put(canvas, box.x + end * (box.width - 1), box.y, ends[end], color);
}

void breakout_draw_paddle(const struct breakout *game, struct view *view)
{
    const struct body *body = game->paddle.body;
    const struct rect rows = view_box(view, body_box(body));
    struct rect box =
        view_box_around(view, body_center(body), (struct point){body->shape->width, 1});
    box = (struct rect){clamp_int(box.x, 0, view->canvas.width - box.width), rows.y, box.width,
                        rows.height};
    const ink color = has_power(game, POWER_LASER)   ? INK_RED
                      : has_power(game, POWER_CATCH) ? INK_GREEN
                                                     : INK_CYAN;
    const bool flashing = game->show.paddle_ticks > 0 && is_lavish(view);
    draw_deck(game, &view->canvas, box, (flashing ? INK_YELLOW : color) | INK_FILL);
    for (int y = 1; y < box.height; y++)
        canvas_fill(
            &view->canvas,
            (struct rect){box.x + y * CELL_ASPECT, box.y + y, box.width - 2 * y * CELL_ASPECT, 1},
            ' ', color | INK_FILL | INK_DIM);
}

/* Rubs out more of a box's cells, in no order, as its time runs out. */
static void burn_away(struct canvas *canvas, struct rect box, int ticks_left)
{
    struct rng rng = rng_seeded(0, RNG_EFFECTS);
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++)
            if (rng_between(&rng, 0, WRECK_TICKS) >= ticks_left)
                canvas_put(canvas, x, y, ' ', INK_PLAIN);
}

void breakout_draw_boss(const struct breakout *game, struct view *view)
{
    const bool is_wreck = game->show.wreck_ticks > 0 && is_lavish(view);
    if (!game->boss.body && !is_wreck)
        return;
    const struct sprite *sprite = &game->plan->boss.sprite;
    const struct point at = vec_cell(breakout_boss_position(game));
    struct rect box = view_box(view, (struct rect){at.x, at.y, sprite->width, sprite->height});
    box.width = fixed_round(sprite->width * view->zoom.x); /* the same wherever it is */
    struct figure figure = {.sprite = sprite, .tint = is_wreck ? INK_ORANGE : INK_PLAIN};
    if (is_lavish(view))
        figure.frame = game->level_ticks / sprite->frame_ticks;
    else /* changes of colour are much of what it costs to move */
        figure.tint = INK_RED;
    breakout_draw_in_box(view, figure, box);
    if (is_wreck)
        burn_away(&view->canvas, box, game->show.wreck_ticks);
}

/* A large capsule has an odd size, so that its frame can stand in the middle as a label. */
static void draw_falling(const struct body *body, struct figure figure, struct vec center,
                         struct view *view)
{
    const struct sprite *sprite = body->sprite;
    const struct point size = {fixed_floor(sprite->width * view->zoom.x + FIXED_ONE) | 1, 3};
    const struct point at = view_corner(view, center, size);
    canvas_fill(&view->canvas, (struct rect){at.x + 1, at.y + 1, size.x - 2, 1}, ' ', INK_PLAIN);
    if (breakout_draw_in_box(view, figure, (struct rect){at.x, at.y, size.x, size.y}) &&
        body->kind == KIND_CAPSULE)
        shape_draw(body->shape, &view->canvas,
                   (struct point){at.x + (size.x - sprite->width) / 2, at.y + size.y / 2},
                   INK_PLAIN);
}

void breakout_draw_missiles(const struct breakout *game, struct view *view)
{
    const struct body *body;
    for (int i = 0; (body = world_next(&game->world, MOVERS & ~KIND_BIT(KIND_BALL), &i));) {
        const bool is_shot = body->kind == KIND_SHOT;
        const bool coarse = is_crowded(game) || !is_lavish(view) || is_shot;
        const struct vec center = coarse ? coarse_center(body) : body_center(body);
        const struct figure figure = {.sprite = body->sprite,
                                      .frame = game->level_ticks / body->sprite->frame_ticks};
        if (is_shot && is_lavish(view))
            view_line(view, center, (struct vec){center.x, center.y + FIXED(BEAM_ROWS)}, '|',
                      INK_RED | INK_BOLD);
        if (!is_shot && is_large(view) && body->sprite->silhouette_count)
            draw_falling(body, figure, center, view);
        else
            view_figure(view, figure, center);
    }
}
