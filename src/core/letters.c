#include "core/letters.h"

#include <ctype.h>
#include <string.h>

/* Each strip draws its characters side by side, with a bar after each. */
static const struct strip {
    const char *characters;
    const char *rows[LETTER_ROWS];
} strips[] = {
    {"ABCDEFGHIJKLM",
     {"###|## |###|## |###|###| ###|# #|###|  #|#  #|#  |#   #|",
      "# #|# #|#  |# #|#  |#  |#   |# #| # |  #|# # |#  |## ##|",
      "###|## |#  |# #|## |## |# ##|###| # |  #|##  |#  |# # #|",
      "# #|# #|#  |# #|#  |#  |#  #|# #| # |# #|# # |#  |#   #|",
      "# #|## |###|## |###|#  | ## |# #|###| # |#  #|###|#   #|"}},
    {"NOPQRSTUVWXYZ",
     {"#  #| ## |## | ## |## | ##|###|#  #|#   #|#   #|# #|# #|###|",
      "## #|#  #|# #|#  #|# #|#  | # |#  #|#   #|#   #|# #|# #|  #|",
      "# ##|#  #|## |#  #|## | # | # |#  #|#   #|# # #| # | # | # |",
      "#  #|#  #|#  |# # |# #|  #| # |#  #| # # |## ##|# #| # |#  |",
      "#  #| ## |#  | # #|# #|## | # | ## |  #  |#   #|# #| # |###|"}},
    {"0123456789",
     {"###| # |###|###|# #|###|###|###|###|###|", "# #|## |  #|  #|# #|#  |#  |  #|# #|# #|",
      "# #| # |###| ##|###|###|###|  #|###|###|", "# #| # |#  |  #|  #|  #|# #|  #|# #|  #|",
      "###|###|###|###|  #|###|###|  #|###|###|"}},
    {" .,:!?'-+/()=<>*",
     {" | |  | |#|## |#|  |   |  #| #|# |   |  #|#  |   |",
      " | |  |#|#|  #|#|  | # |  #|# | #|###| # | # |# #|",
      " | |  | |#| # | |##|###| # |# | #|   |#  |  #| # |",
      " | | #|#| |   | |  | # |#  |# | #|###| # | # |# #|",
      " |#|# | |#| # | |  |   |#  | #|# |   |  #|#  |   |"}},
};

struct letter {
    const struct strip *strip;
    int column, width; /* in dots; a width of 0 means that there is no such letter */
};

static struct letter find_letter(char character)
{
    for (const struct strip *strip = strips; strip < strips + COUNT_OF(strips); strip++) {
        const char *found = strchr(strip->characters, toupper((unsigned char)character));
        if (!found)
            continue;
        const char *top = strip->rows[0];
        for (const char *before = strip->characters; before < found; before++)
            top += strcspn(top, "|") + 1;
        return (struct letter){strip, (int)(top - strip->rows[0]), (int)strcspn(top, "|")};
    }
    return (struct letter){0};
}

static int advance_of(struct letter letter, struct point dot)
{
    return letter.width ? (letter.width + 1) * dot.x : 0;
}

bool letters_can_show(const char *text)
{
    while (*text && find_letter(*text).width)
        text++;
    return !*text;
}

int letters_width(const char *text, struct point dot)
{
    int width = 0;
    for (; *text; text++)
        width += advance_of(find_letter(*text), dot);
    return max_int(0, width - dot.x);
}

void letters_draw(struct canvas *canvas, struct point at, const char *text, struct point dot,
                  ink color)
{
    for (; *text; text++) {
        const struct letter letter = find_letter(*text);
        for (int y = 0; y < LETTER_ROWS; y++)
            for (int x = 0; x < letter.width; x++)
                if (letter.strip->rows[y][letter.column + x] == '#')
                    canvas_fill(canvas,
                                (struct rect){at.x + x * dot.x, at.y + y * dot.y, dot.x, dot.y},
                                '#', color);
        at.x += advance_of(letter, dot);
    }
}

struct shape *letters_shape(struct arena *arena, const char *text, struct point dot, ink color)
{
    struct shape *shape = shape_new(arena, letters_width(text, dot), LETTER_ROWS * dot.y);
    struct canvas picture = {shape->width, shape->height, shape->width, shape->cells, DETAIL_FULL};
    letters_draw(&picture, (struct point){0, 0}, text, dot, color);
    for (int y = 0; y < shape->height; y++)
        for (int x = 0; x < shape->width; x++)
            if (canvas_at(&picture, x, y)->glyph)
                shape_set(shape, x, y, *canvas_at(&picture, x, y), MATTER_SOLID);
    return shape;
}
