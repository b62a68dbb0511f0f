/* The clock and the message, in the largest letters that fit. */
#include "scenery.h"

#include "core/letters.h"
#include "core/text.h"

#include <string.h>

enum { CLOCK_INK = INK_BLUE, MESSAGE_INK = INK_RED, SIGN_LINES_MAX = WINDOW_ROWS_MAX };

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
    while (*(rest += strspn(rest, " ")) && block.count < SIGN_LINES_MAX) {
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

static void clear(struct scenery *scenery, struct rect area)
{
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            snow_scenery_set(scenery, (struct point){x, y}, (struct cell){0}, MATTER_NONE,
                             LAYER_TEXT);
}

static const struct shape *line_shape(struct arena *arena, const char *line, struct point dot,
                                      ink color)
{
    if (dot.x)
        return letters_shape(arena, line, dot, color | INK_SOLID);
    const struct shape *shape = snow_plain_text(arena, &(struct source){"", line, strlen(line)});
    for (int x = 0; x < shape->width; x++) {
        /* Spaces hide the flakes behind them, so that words stay apart. */
        shape->cells[x].glyph = shape->cells[x].glyph ? shape->cells[x].glyph : ' ';
        shape->cells[x].ink = INK_BOLD;
    }
    return shape;
}

static void hang(struct arena *arena, struct scenery *scenery, struct block block, int top,
                 ink color)
{
    const int rows = line_rows(block.dot);
    for (int i = 0; i < block.count; i++) {
        const struct shape *shape = line_shape(arena, block.lines[i], block.dot, color);
        const struct point at = {(scenery->width - shape->width) / 2,
                                 top + (i + 1) * rows - shape->height};
        clear(scenery, (struct rect){at.x - 1, at.y, shape->width + 2, shape->height});
        snow_scenery_stamp(scenery, shape, at, NULL, LAYER_TEXT);
    }
}

void snow_sign_hang(struct arena *arena, struct scenery *scenery, const struct weather *sign,
                    int minute_of_day)
{
    const char *time = arena_printf(arena, "%02d:%02d", minute_of_day / 60, minute_of_day % 60);
    const char *message = sign->message ? sign->message : "";
    const struct point room = {scenery->width, scenery->height * 4 / 5};
    const int kept = *message ? line_rows(dots[ORDINARY]) : 0;
    const struct block clock =
        fit(arena, sign->clock ? time : "", (struct point){room.x, room.y - kept});
    const struct block words =
        fit(arena, message, (struct point){room.x, room.y - block_rows(clock)});
    const int parting = clock.count && words.count && !words.dot.x && clock.dot.x ? 2 : 0;
    const int rows = block_rows(clock) + parting + block_rows(words);
    const int top = max_int(0, (scenery->height - rows) / 6);
    hang(arena, scenery, clock, top, CLOCK_INK);
    hang(arena, scenery, words, top + block_rows(clock) + parting, MESSAGE_INK);
}
