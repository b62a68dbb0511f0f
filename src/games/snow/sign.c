/* The clock and the message, in the largest letters that fit. */
#include "scenery.h"

#include "core/letters.h"
#include "core/text.h"

#include <string.h>

enum { CLOCK_INK = INK_BLUE, MESSAGE_INK = INK_RED, PARTING_ROWS = 1 };

/* A dot of {0, 0} stands for ordinary letters. */
static const struct point dots[] = {{8, 4}, {6, 3}, {4, 2}, {2, 1}, {1, 1}, {0, 0}};
enum { ORDINARY = COUNT_OF(dots) - 1 };

/* Some text, broken into lines of one size of letter. */
struct block {
    struct point dot;
    const char **lines;
    int count;
    bool splits_a_word;
};

static int width_of(const char *text, struct point dot)
{
    return dot.x ? letters_width(text, dot) : text_width(text);
}

/* With the room that snow needs above it. */
static int line_rows(struct point dot)
{
    return dot.x ? (LETTER_ROWS + 1) * dot.y + 1 : 1;
}

static int block_rows(struct block block)
{
    return block.count * line_rows(block.dot);
}

/* How many bytes of whole words fit. `line` is changed on the way, and put back. */
static size_t words_that_fit(char *line, struct point dot, int columns)
{
    size_t fitting = 0;
    while (line[fitting]) {
        size_t end = fitting + strspn(line + fitting, " ");
        end += strcspn(line + end, " ");
        const char kept = line[end];
        line[end] = '\0';
        const bool fits = width_of(line, dot) <= columns;
        line[end] = kept;
        if (!fits)
            break;
        fitting = end;
    }
    return fitting;
}

static struct block wrap(struct arena *arena, const char *text, struct point dot, int columns)
{
    struct block block = {.dot = dot};
    char *rest = arena_printf(arena, "%s", text);
    while (*(rest += strspn(rest, " ")) && block.count < WINDOW_ROWS_MAX) {
        size_t length = words_that_fit(rest, dot, columns);
        if (!length) {
            block.splits_a_word = true;
            length = (size_t)text_fit(rest, max_int(2, columns));
        }
        block.lines = arena_grow(arena, block.lines, block.count, sizeof(char *));
        block.lines[block.count++] = arena_printf(arena, "%.*s", (int)length, rest);
        rest += length;
    }
    return block;
}

/* Letters larger than {2, 1} are for windows that they leave mostly free. */
static struct block fit(struct arena *arena, const char *text, struct point room)
{
    for (int size = letters_can_show(text) ? 0 : ORDINARY; size < ORDINARY; size++) {
        const struct point dot = dots[size];
        const struct block block = wrap(arena, text, dot, room.x - dot.x * dot.y);
        if (!block.splits_a_word && block_rows(block) * (dot.y > 1 ? 5 : 2) <= room.y * 2)
            return block;
    }
    return wrap(arena, text, dots[ORDINARY], room.x);
}

static const struct shape *line_shape(struct arena *arena, const char *line, struct point dot,
                                      ink color)
{
    if (dot.x)
        return letters_shape(arena, line, dot, color | INK_SOLID);
    /* Spaces are solid too, or flakes between the words would read as full stops. */
    struct shape *shape = shape_new(arena, text_width(line), 1);
    struct canvas row = canvas_new(arena, shape->width, 1);
    canvas_text(&row, 0, 0, INK_BOLD, line);
    for (int x = 0; x < shape->width; x++)
        shape_set(shape, x, 0, *canvas_at(&row, x, 0), MATTER_SOLID);
    return shape;
}

/* Centres the block's lines on `top`, the middle of its top row. */
static void add_block(struct arena *arena, struct sign *sign, struct block block, struct point top,
                      ink color)
{
    for (int i = 0; i < block.count; i++) {
        const struct shape *shape = line_shape(arena, block.lines[i], block.dot, color);
        const int foot = top.y + (i + 1) * line_rows(block.dot);
        sign->lines = arena_grow(arena, sign->lines, sign->count, sizeof(struct sign_line));
        sign->lines[sign->count++] =
            (struct sign_line){shape, {top.x - shape->width / 2, foot - shape->height}};
    }
}

struct sign snow_sign_lay_out(struct arena *arena, const struct weather *weather,
                              struct surroundings surroundings)
{
    const int minute = surroundings.minute_of_day;
    const char *time =
        weather->clock ? arena_printf(arena, "%02d:%02d", minute / 60, minute % 60) : "";
    const char *message = weather->message ? weather->message : "";
    const struct point room = {surroundings.width, surroundings.height * 4 / 5};
    const struct block clock =
        fit(arena, time, (struct point){room.x, room.y - (*message ? PARTING_ROWS + 1 : 0)});
    const struct block words =
        fit(arena, message, (struct point){room.x, room.y - block_rows(clock)});
    const int parting = clock.count && words.count && !words.dot.x ? PARTING_ROWS : 0;
    const int spare = surroundings.height - block_rows(clock) - parting - block_rows(words);
    struct point top = {surroundings.width / 2, max_int(0, spare + 3) / 7};
    struct sign sign = {0};
    add_block(arena, &sign, clock, top, CLOCK_INK);
    top.y += block_rows(clock) + parting;
    add_block(arena, &sign, words, top, MESSAGE_INK);
    return sign;
}
