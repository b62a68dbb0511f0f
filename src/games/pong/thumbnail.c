/* A rung's picture for the map: the rival, over the ball that it likes to send. */
#include "pong.h"

#include "core/letters.h"

/* The frames of pong-stroke. */
enum stroke { STROKE_SLOW, STROKE_STEEP, STROKE_HARD, STROKE_SPIN, STROKE_AIMED };

static enum stroke favourite_stroke(const struct tactics *tactics)
{
    enum { MUCH_SPIN_PERCENT = 50, HARD_PERCENT = 125 };
    if (tactics->spin_percent >= MUCH_SPIN_PERCENT && tactics->speed >= SLOWEST_SWING)
        return STROKE_SPIN;
    if (tactics->power_percent >= HARD_PERCENT)
        return STROKE_HARD;
    return tactics->aim == AIM_STEEP  ? STROKE_STEEP
           : tactics->aim == AIM_AWAY ? STROKE_AIMED
                                      : STROKE_SLOW;
}

/* Its portrait if that fits or it has no smaller one. With neither, its initial. */
static void draw_rival(const struct opponent *opponent, struct canvas *canvas)
{
    struct view view = view_of(canvas);
    const struct vec middle = {FIXED(canvas->width) / 2, FIXED(canvas->height) / 2};
    const struct sprite *art = &opponent->portrait;
    const bool fits =
        art->frame_count && art->width <= canvas->width && art->height <= canvas->height;
    if (!fits && opponent->thumbnail.frame_count)
        art = &opponent->thumbnail;
    if (art->frame_count) {
        view_shape(&view, art->frames[0], middle, INK_PLAIN);
        return;
    }
    const char initial[] = {*opponent->name, '\0'};
    view_letters(&view, middle, letters_can_show(initial) ? initial : "?",
                 (struct point){CELL_ASPECT, 1}, opponent->color | INK_SOLID);
}

void pong_draw_thumbnail(const struct level *level, const struct sprite_sheet *sprites,
                         struct canvas *canvas)
{
    const struct opponent *opponent = level->data;
    const struct sprite *strokes =
        sheet_find(sprites, canvas->width > THUMBNAIL_WIDTH ? "pong-stroke-large" : "pong-stroke");
    const int rows = canvas->height - strokes->height;
    shape_draw(sprite_frame(strokes, (int)favourite_stroke(&opponent->tactics)), canvas,
               (struct point){0, rows}, INK_PLAIN);
    canvas_fill(canvas, (struct rect){canvas->width - 1, rows, 1, strokes->height}, '#',
                opponent->color | INK_SOLID);
    struct canvas above = canvas_part(canvas, (struct rect){0, 0, canvas->width, rows});
    draw_rival(opponent, &above);
}
