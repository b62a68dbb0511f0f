/* The clock and the message, in the largest letters that fit. */
#include "scenery.h"

#include "core/letters.h"
#include "core/text.h"

#include <string.h>

enum { PARTING_ROWS = 1, CLOCK_PERCENT = 70, TONES = 2, ICICLE_PERCENT = 30 };

/* For the top of a letter and the rest of it. The clock is ice, and the message is lamplit wood. */
static const uint16_t clock_tones[TONES] = {SHADE(110), SHADE(67)};
static const uint16_t message_tones[TONES] = {SHADE(173), SHADE(131)};

/* A dot of {0, 0} stands for ordinary letters. */
static const struct point dots[] = {{8, 4}, {6, 3}, {4, 2}, {2, 1}, {1, 1}, {0, 0}};
enum { ORDINARY = COUNT_OF(dots) - 1 };

/* Some text, broken into lines of one size of letter. */
struct block {
    struct point dot;
    const char **lines;
    int count;
    int rows;
    bool splits_a_word, lacks_a_letter;
};

static int width_of(const char *text, struct point dot)
{
    return dot.x ? letters_width(text, dot) : text_width(text);
}

/* With the room that snow needs above it. */
static int line_rows(const char *line, struct point dot)
{
    const struct letters_margins margins = letters_margins(line);
    return dot.x ? (margins.above + LETTER_ROWS + margins.below + 1) * dot.y + 1 : 1;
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

static void add_line(struct arena *arena, struct block *block, const char *text, size_t length)
{
    const char *line = arena_printf(arena, "%.*s", (int)length, text);
    block->lines = arena_grow(arena, block->lines, block->count, sizeof line);
    block->lines[block->count++] = line;
    block->rows += line_rows(line, block->dot);
}

/* A paragraph may be empty, and is then an empty line. */
static void wrap_paragraph(struct arena *arena, struct block *block, char *rest, int columns)
{
    rest += strspn(rest, " ");
    do {
        size_t length = words_that_fit(rest, block->dot, columns);
        if (!length && *rest) {
            block->splits_a_word = true;
            length = (size_t)text_fit(rest, max_int(2, columns));
        }
        add_line(arena, block, rest, length);
        rest += length + strspn(rest + length, " ");
    } while (*rest && block->count < WINDOW_ROWS_MAX);
}

static struct block wrap(struct arena *arena, const char *text, struct point dot, int columns)
{
    struct block block = {.dot = dot};
    while (*text && block.count < WINDOW_ROWS_MAX) {
        const int length = (int)strcspn(text, "\n");
        char *paragraph = arena_printf(arena, "%.*s", length, text);
        block.lacks_a_letter |= !letters_can_show(paragraph);
        wrap_paragraph(arena, &block, paragraph, columns);
        text += length + (text[length] == '\n');
    }
    return block;
}

/* Letters larger than {2, 1} are for windows that they leave mostly free. */
static struct block fit(struct arena *arena, const char *text, struct point room)
{
    for (int size = 0; size < ORDINARY; size++) {
        const struct point dot = dots[size];
        const struct block block = wrap(arena, text, dot, room.x - dot.x * dot.y);
        if (!block.splits_a_word && !block.lacks_a_letter &&
            block.rows * (dot.y > 1 ? 5 : 2) <= room.y * 2)
            return block;
    }
    return wrap(arena, text, dots[ORDINARY], room.x);
}

/* They hang from what would be the foot of a dot, where there is room. */
static void hang_icicles(struct shape *shape, int longest, uint16_t tone)
{
    for (int y = 1; y < shape->height; y++)
        for (int x = 0; x < shape->width; x++) {
            struct rng rng = rng_of_place(0, x, y);
            if (shape_matter(shape, x, y - 1) != MATTER_SOLID || !rng_percent(&rng, ICICLE_PERCENT))
                continue;
            const int rows = rng_between(&rng, 1, longest);
            if (shape_matter(shape, x, y) || shape_matter(shape, x, y + rows))
                continue;
            for (int i = 0; i < rows; i++)
                shape_set(shape, x, y + i,
                          (struct cell){.glyph = i + 1 < rows ? 'V' : '\'', .foreground = tone},
                          MATTER_DECORATION);
        }
}

/* It has a dot's height of icicles under it. */
static const struct shape *big_line(struct arena *arena, const char *line, struct point dot,
                                    const uint16_t tones[TONES])
{
    const struct shape *letters = letters_shape(arena, line, dot, INK_PLAIN);
    const int body = (letters_margins(line).above + 1) * dot.y;
    struct shape *shape = shape_new(arena, letters->width, letters->height + dot.y);
    for (int y = 0; y < letters->height; y++)
        for (int x = 0; x < letters->width; x++)
            shape_set(shape, x, y, solid_cell('#', tones[y >= body]), shape_matter(letters, x, y));
    hang_icicles(shape, dot.y, tones[0]);
    return shape;
}

/* Spaces are solid too, or flakes between the words would read as full stops. */
static const struct shape *ordinary_line(struct arena *arena, const char *line)
{
    struct shape *shape = shape_new(arena, text_width(line), 1);
    struct canvas row = canvas_new(arena, shape->width, 1);
    canvas_text(&row, 0, 0, INK_BOLD, line);
    for (int x = 0; x < shape->width; x++)
        shape_set(shape, x, 0, *canvas_at(&row, x, 0), MATTER_SOLID);
    return shape;
}

static void add_shape(struct arena *arena, struct sign *sign, const struct shape *shape,
                      struct point at)
{
    sign->lines = arena_grow(arena, sign->lines, sign->count, sizeof(struct sign_line));
    sign->lines[sign->count++] = (struct sign_line){shape, at};
}

/* Centres the block's lines on `top`, the middle of its top row. */
static void add_block(struct arena *arena, struct sign *sign, struct block block, struct point top,
                      const uint16_t tones[TONES])
{
    for (int i = 0; i < block.count; i++) {
        const struct shape *shape = block.dot.x ? big_line(arena, block.lines[i], block.dot, tones)
                                                : ordinary_line(arena, block.lines[i]);
        top.y += line_rows(block.lines[i], block.dot);
        add_shape(arena, sign, shape,
                  (struct point){top.x - shape->width / 2, top.y + block.dot.y - shape->height});
    }
}

/* Stands after the time's last digit, if there is room for it. */
static void add_half_of_day(struct arena *arena, struct sign *sign, struct point dot,
                            struct surroundings surroundings)
{
    const struct sign_line time = sign->lines[sign->count - 1];
    const struct shape *half =
        ordinary_line(arena, surroundings.minute_of_day < 12 * 60 ? "am" : "pm");
    const struct point at = {time.at.x + time.shape->width + 1 + dot.y,
                             time.at.y + time.shape->height - dot.y - 1};
    if (at.x + half->width <= surroundings.width)
        add_shape(arena, sign, half, at);
}

static const char *time_text(struct arena *arena, struct surroundings surroundings)
{
    const int hour = surroundings.minute_of_day / 60;
    const int minute = surroundings.minute_of_day % 60;
    return surroundings.twelve_hours ? arena_printf(arena, "%d:%02d", (hour + 11) % 12 + 1, minute)
                                     : arena_printf(arena, "%02d:%02d", hour, minute);
}

struct sign snow_sign_lay_out(struct arena *arena, struct wording wording,
                              struct surroundings surroundings)
{
    const char *message = wording.message ? wording.message : "";
    const struct point room = {surroundings.width, surroundings.height * 4 / 5};
    const struct block clock =
        fit(arena, wording.clock ? time_text(arena, surroundings) : "",
            (struct point){room.x, min_int(surroundings.height * CLOCK_PERCENT / 100,
                                           room.y - (*message ? PARTING_ROWS + 1 : 0))});
    const struct block words = fit(arena, message, (struct point){room.x, room.y - clock.rows});
    const int parting =
        clock.count && words.count && !words.dot.x ? max_int(PARTING_ROWS, clock.dot.y) : 0;
    const int spare = surroundings.height - clock.rows - parting - words.rows;
    struct point top = {surroundings.width / 2, max_int(0, spare) / 16};
    struct sign sign = {0};
    add_block(arena, &sign, clock, top, clock_tones);
    if (sign.count && surroundings.twelve_hours)
        add_half_of_day(arena, &sign, clock.dot, surroundings);
    top.y += clock.rows + parting;
    add_block(arena, &sign, words, top, message_tones);
    return sign;
}
