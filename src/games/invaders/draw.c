/* The garden at night. */
#include "garden.h"

static void draw_stars(struct canvas *canvas)
{
    static const struct point stars[] = {{6, 0},  {29, 0},  {47, 0},  {71, 0},  {1, 5},  {78, 3},
                                         {3, 12}, {21, 14}, {35, 12}, {58, 13}, {76, 11}};
    for (int i = 0; i < COUNT_OF(stars); i++)
        canvas_put(canvas, stars[i].x, stars[i].y, '.', INK_BLUE);
}

static void draw_lantern(const struct garden *garden, struct canvas *canvas)
{
    const struct point at = vec_cell(garden->lantern->position);
    if (garden->stage != STAGE_SNUFFED && garden->stage != STAGE_OVER) {
        shape_draw(garden->lantern->shape, canvas, at, garden->flare_wait ? INK_BOLD : INK_PLAIN);
        return;
    }
    const struct sprite *snuff = garden->art.snuff;
    const int frame = (SNUFF_TICKS - garden->stage_wait) * snuff->frame_count / SNUFF_TICKS;
    shape_draw(
        sprite_frame(snuff, min_int(frame, snuff->frame_count - 1)), canvas,
        (struct point){at.x - (snuff->width - LANTERN_WIDTH) / 2, GROUND_ROW - snuff->height},
        INK_PLAIN);
}

static void draw_news(const struct garden *garden, struct canvas *canvas)
{
    enum { CLEARED_ROW = 7 };
    if (garden->prize.wait)
        canvas_printf(canvas, garden->prize.x, FIREFLY_ROW, INK_YELLOW | INK_BOLD, "+%d",
                      garden->prize.points);
    else if (garden->stage == STAGE_CALM)
        canvas_text_centered(canvas, FIREFLY_ROW, INK_BOLD, "  GET READY  ");
    if (garden->stage == STAGE_CLEARED)
        canvas_text_centered(canvas, CLEARED_ROW, INK_YELLOW | INK_BOLD,
                             "-  *  The garden is quiet  *  -");
}

void invaders_draw(const void *state, struct canvas *canvas)
{
    const struct garden *garden = state;
    draw_stars(canvas);
    shape_draw(sprite_frame(garden->art.ground, 0), canvas, (struct point){0, GROUND_ROW},
               INK_PLAIN);
    particles_draw(&garden->particles, canvas);
    /* Oldest first puts the toadstools at the back and whatever can hurt in front. */
    world_draw(&garden->world, canvas, ~KIND_BIT(LANTERN));
    draw_lantern(garden, canvas);
    draw_news(garden, canvas);
}
