#include "core/letters.h"

#include "core/text.h"

#include <string.h>
#include <wchar.h>
#include <wctype.h>

enum { ACCENT_ROWS = 2, ACCENT_COLUMNS = 3 };

/* Each strip draws its characters side by side, with a bar after each. */
static const struct strip {
    const wchar_t *characters;
    const char *rows[LETTER_ROWS];
} strips[] = {
    {L"ABCDEFGHIJKLM",
     {"###|## |###|## |###|###| ###|# #|###|  #|#  #|#  |#   #|",
      "# #|# #|#  |# #|#  |#  |#   |# #| # |  #|# # |#  |## ##|",
      "###|## |#  |# #|## |## |# ##|###| # |  #|##  |#  |# # #|",
      "# #|# #|#  |# #|#  |#  |#  #|# #| # |# #|# # |#  |#   #|",
      "# #|## |###|## |###|#  | ## |# #|###| # |#  #|###|#   #|"}},
    {L"NOPQRSTUVWXYZ",
     {"#  #| ## |## | ## |## | ##|###|#  #|#   #|#   #|# #|# #|###|",
      "## #|#  #|# #|#  #|# #|#  | # |#  #|#   #|#   #|# #|# #|  #|",
      "# ##|#  #|## |#  #|## | # | # |#  #|#   #|# # #| # | # | # |",
      "#  #|#  #|#  |# # |# #|  #| # |#  #| # # |## ##|# #| # |#  |",
      "#  #| ## |#  | # #|# #|## | # | ## |  #  |#   #|# #| # |###|"}},
    {L"0123456789",
     {"###| # |###|###|# #|###|###|###|###|###|", "# #|## |  #|  #|# #|#  |#  |  #|# #|# #|",
      "# #| # |###| ##|###|###|###|  #|###|###|", "# #| # |#  |  #|  #|  #|# #|  #|# #|  #|",
      "###|###|###|###|  #|###|###|  #|###|###|"}},
    {L" .,:!?'-+/()=<>*",
     {" | |  | |#|## |#|  |   |  #| #|# |   |  #|#  |   |",
      " | |  |#|#|  #|#|  | # |  #|# | #|###| # | # |# #|",
      " | |  | |#| # | |##|###| # |# | #|   |#  |  #| # |",
      " | | #|#| |   | |  | # |#  |# | #|###| # | # |# #|",
      " |#|# | |#| # | |  |   |#  | #|# |   |  #|#  |   |"}},
    {L"ÆŒØÐĐÞŁĦß¡¿",
     {" ####| ####| ####|### |### |#  | #  | # # | ## |#| # |",
      "# #  |# #  |#  ##| # #| # #|###| ## |#####|#  #| |   |",
      "#####|# ###|# # #|## #|## #|# #|##  | ### |# # |#| # |",
      "# #  |# #  |##  #| # #| # #|###| #  | # # |#  #|#|#  |",
      "# ###| ####|#### |### |### |#  | ###| # # |# # |#| ##|"}},
};

/* Each comes as a combining mark, or as part of the letters that it lists. */
static const struct accent {
    uint16_t mark;
    bool below;
    char rows[ACCENT_ROWS][ACCENT_COLUMNS + 1];
    const wchar_t *letters, *bases;
} accents[] = {
    {0x300, false, {"#", " #"}, L"ÀÈÌÒÙẀỲ", L"AEIOUWY"},
    {0x301, false, {"  #", " #"}, L"ÁĆÉÍĹŃÓŔŚÚẂÝŹ", L"ACEILNORSUWYZ"},
    {0x302, false, {" #", "# #"}, L"ÂĈÊĜĤÎĴÔŜÛŴŶ", L"ACEGHIJOSUWY"},
    {0x303, false, {" ##", "##"}, L"ÃĨÑÕŨ", L"AINOU"},
    {0x304, false, {"", "###"}, L"ĀĒĪŌŪ", L"AEIOU"},
    {0x306, false, {"# #", "###"}, L"ĂĔĞĬŎŬ", L"AEGIOU"},
    {0x307, false, {"", " #"}, L"ĊĖĠİŻ", L"CEGIZ"},
    {0x308, false, {"", "# #"}, L"ÄËÏÖÜẄŸ", L"AEIOUWY"},
    {0x30a, false, {"", " #"}, L"ÅŮ", L"AU"},
    {0x30b, false, {"# #", "# #"}, L"ŐŰ", L"OU"},
    {0x30c, false, {"# #", " #"}, L"ČĎĚĽŇŘŠŤŽ", L"CDELNRSTZ"},
    {0x326, true, {"", " #"}, L"ȘȚ", L"ST"},
    {0x327, true, {" #", "##"}, L"ÇĢĶĻŅŖŞŢ", L"CGKLNRST"},
    {0x328, true, {" #", " ##"}, L"ĄĘĮŲ", L"AEIU"},
};

struct letter {
    const struct strip *strip;
    int column, width; /* in dots; a width of 0 means that there is no such letter */
    const struct accent *accent;
};

static struct letter find_letter(wchar_t character, const struct accent *accent)
{
    for (const struct strip *strip = strips; strip < strips + COUNT_OF(strips); strip++) {
        const wchar_t *found = wcschr(strip->characters, character);
        if (!found)
            continue;
        const char *top = strip->rows[0];
        for (const wchar_t *before = strip->characters; before < found; before++)
            top += strcspn(top, "|") + 1;
        return (struct letter){strip, (int)(top - strip->rows[0]), (int)strcspn(top, "|"), accent};
    }
    return (struct letter){0};
}

/* Steps past one character. */
static struct letter next_letter(const char **text)
{
    enum { LONGEST_BYTES = 16 }; /* spares measuring all the rest of the text each time */
    struct cell cell;
    if (!text_next(text, *text + strnlen(*text, LONGEST_BYTES), &cell))
        return (struct letter){0};
    const wchar_t capital = (wchar_t)towupper(cell.glyph);
    for (const struct accent *accent = accents; accent < accents + COUNT_OF(accents); accent++) {
        const wchar_t *found = wcschr(accent->letters, capital);
        if (found || cell.accent == accent->mark)
            return find_letter(found ? accent->bases[found - accent->letters] : capital, accent);
    }
    return cell.accent ? (struct letter){0} : find_letter(capital, NULL);
}

static int advance_of(struct letter letter, struct point dot)
{
    return letter.width ? (letter.width + 1) * dot.x : 0;
}

bool letters_can_show(const char *text)
{
    while (*text)
        if (!next_letter(&text).width)
            return false;
    return true;
}

int letters_width(const char *text, struct point dot)
{
    int width = 0;
    while (*text)
        width += advance_of(next_letter(&text), dot);
    return max_int(0, width - dot.x);
}

/* An accent above is parted from its letter by a row, and one below hangs from it. */
struct letters_margins letters_margins(const char *text)
{
    struct letters_margins margins = {0, 0};
    while (*text) {
        const struct accent *accent = next_letter(&text).accent;
        if (accent && accent->below)
            margins.below = ACCENT_ROWS;
        else if (accent)
            margins.above = max_int(margins.above, ACCENT_ROWS + (*accent->rows[0] != '\0'));
    }
    return margins;
}

/* The dot at a column and row of a letter, which reach past its five rows for the accent. */
static bool has_dot(struct letter letter, int x, int y)
{
    if (y >= 0 && y < LETTER_ROWS)
        return letter.strip->rows[y][letter.column + x] == '#';
    if (!letter.accent)
        return false;
    const int row = letter.accent->below ? y - LETTER_ROWS : y + 1 + ACCENT_ROWS;
    if (row < 0 || row >= ACCENT_ROWS)
        return false;
    /* Over a wider letter the middle column is repeated, to keep the accent centred. */
    return letter.accent->rows[row][(x > 0) + (x == letter.width - 1)] == '#';
}

void letters_draw(struct canvas *canvas, struct point at, const char *text, struct point dot,
                  ink color)
{
    while (*text) {
        const struct letter letter = next_letter(&text);
        for (int y = -1 - ACCENT_ROWS; y < LETTER_ROWS + ACCENT_ROWS; y++)
            for (int x = 0; x < letter.width; x++)
                if (has_dot(letter, x, y))
                    canvas_fill(canvas,
                                (struct rect){at.x + x * dot.x, at.y + y * dot.y, dot.x, dot.y},
                                '#', color);
        at.x += advance_of(letter, dot);
    }
}

struct shape *letters_shape(struct arena *arena, const char *text, struct point dot, ink color)
{
    const struct letters_margins margins = letters_margins(text);
    struct shape *shape = shape_new(arena, letters_width(text, dot),
                                    (margins.above + LETTER_ROWS + margins.below) * dot.y);
    struct canvas picture = {shape->width, shape->height, shape->width, shape->cells, DETAIL_FULL};
    letters_draw(&picture, (struct point){0, margins.above * dot.y}, text, dot, color);
    for (int y = 0; y < shape->height; y++)
        for (int x = 0; x < shape->width; x++)
            if (canvas_at(&picture, x, y)->glyph)
                shape_set(shape, x, y, *canvas_at(&picture, x, y), MATTER_SOLID);
    return shape;
}
