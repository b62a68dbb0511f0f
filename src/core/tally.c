#include "core/tally.h"

#include "core/letters.h"

#include <stdio.h>

int tally_total(const struct tally *tally)
{
    int total = 0;
    for (int i = 0; i < TALLY_LINES && tally->lines[i].label; i++)
        total += tally->lines[i].points;
    return total;
}

static void draw_stripes(struct canvas *canvas, struct point at, const char *text, struct point dot,
                         const ink stripes[])
{
    for (int row = 0; row < LETTER_ROWS; row++) {
        struct canvas stripe =
            canvas_part(canvas, (struct rect){0, at.y + row * dot.y, canvas->width, dot.y});
        letters_draw(&stripe, (struct point){at.x, -row * dot.y}, text, dot,
                     stripes[row] | INK_SOLID);
    }
}

void stripes_draw(struct canvas *canvas, int top, const char *text, struct point dot,
                  const ink stripes[])
{
    draw_stripes(canvas, (struct point){(canvas->width - letters_width(text, dot)) / 2, top}, text,
                 dot, stripes);
}

void banner_draw(struct view *view, struct vec center, const char *text, const ink stripes[])
{
    const struct point dot = view_dot(view, (struct point){2, 1});
    const struct point size = {letters_width(text, dot), LETTER_ROWS * dot.y};
    draw_stripes(&view->canvas, view_corner(view, center, size), text, dot, stripes);
}

void tally_draw(const struct tally *tally, struct view *view, int top, int ticks)
{
    const int middle = view->field.x / 2;
    banner_draw(view, vec_at(middle, top + LETTER_ROWS / 2), tally->heading, tally->stripes);
    for (int i = 0; i < TALLY_LINES && tally->lines[i].label && ticks > 0; i++) {
        const int64_t counted =
            (int64_t)tally->lines[i].points * min_int(ticks, TALLY_LINE_TICKS) / TALLY_LINE_TICKS;
        char line[64];
        snprintf(line, sizeof line, " %-20.20s%+7d ", tally->lines[i].label, (int)counted);
        view_text(view, vec_at(middle, top + LETTER_ROWS + 1 + i),
                  ticks < TALLY_LINE_TICKS ? INK_YELLOW | INK_BOLD : INK_BOLD, line);
        ticks -= TALLY_LINE_TICKS;
    }
}
