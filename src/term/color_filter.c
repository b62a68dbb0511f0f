#include "color_filter.h"

#include <string.h>

/* Each parameter is written with a semicolon after it. */
static void write_color(struct writer *out, int base, int color)
{
    const int index = color - 1;
    if (index < BASIC_COLORS)
        writer_printf(out, "%d;", base + index);
    else if (index < 2 * BASIC_COLORS)
        writer_printf(out, "%d;", base + SGR_BRIGHT + index - BASIC_COLORS);
    else
        writer_printf(out, "%d;5;%d;", base + SGR_INDEXED, index);
}

static void catch_up(struct color_filter *filter, struct writer *out)
{
    const struct rendition to = filter->wanted;
    struct rendition from = filter->actual;
    if (to.foreground == from.foreground && to.background == from.background &&
        to.modes == from.modes)
        return;
    writer_add(out, "\033[", 2);
    if (from.modes & ~to.modes || (from.foreground && !to.foreground) ||
        (from.background && !to.background)) {
        writer_add(out, ";", 1); /* an empty parameter is 0 */
        from = (struct rendition){0};
    }
    for (int code = 1; code <= SGR_REVERSE; code++)
        if (to.modes & ~from.modes & 1U << code)
            writer_add(out, (char[]){(char)('0' + code), ';'}, 2);
    if (to.foreground != from.foreground)
        write_color(out, SGR_FOREGROUND, to.foreground);
    if (to.background != from.background)
        write_color(out, SGR_BACKGROUND, to.background);
    out->text[out->size - 1] = 'm';
    filter->actual = to;
}

static bool shows_on_blanks(struct rendition rendition)
{
    return rendition.background || rendition.modes & 1U << SGR_REVERSE;
}

/* One byte, or one whole escape sequence. */
static size_t token_length(const char *bytes, size_t size)
{
    if (bytes[0] != '\033' || size == 1)
        return 1;
    size_t last = 1;
    if (bytes[1] == '[')
        for (last = 2; last < size && !csi_is_final(bytes[last]);)
            last++;
    else if (bytes[1] == '(' || bytes[1] == ')')
        last = 2;
    return last < size ? last + 1 : size;
}

static void filter_token(struct color_filter *filter, const char *token, size_t length,
                         struct writer *out)
{
    const bool is_csi = length > 2 && token[1] == '[';
    const char last = token[length - 1];
    struct csi csi;
    if (is_csi && last == 'm' && csi_read(token + 2, (int)length - 2, &csi) && !csi.marker) {
        sgr_read(&csi, &filter->wanted);
        return;
    }
    /* mosh and older terminals that claim to be xterm cannot repeat a character. */
    if (is_csi && last == 'b' && out->size && csi_read(token + 2, (int)length - 2, &csi)) {
        const char repeated = out->text[out->size - 1];
        for (int i = 0; i < csi.fields[0][0]; i++)
            writer_add(out, &repeated, 1);
        return;
    }
    /* The line-drawing characters are never chosen, so there is no need to leave them. */
    if (token[0] == '\017' || (length == 3 && memcmp(token, "\033(B", length) == 0))
        return;
    if (token[0] == FILTER_LINE_FEED) {
        writer_add(out, "\n", 1);
        return;
    }
    const bool is_glyph = (unsigned char)token[0] > ' ';
    const bool only_moves = is_csi ? strchr("ABCDGHd", last) != NULL : last == '\r' || last == '\b';
    if (is_glyph ||
        (!only_moves && (shows_on_blanks(filter->wanted) || shows_on_blanks(filter->actual))))
        catch_up(filter, out);
    writer_add(out, token, length);
}

void color_filter_run(struct color_filter *filter, const char *bytes, size_t size,
                      struct writer *out)
{
    for (size_t at = 0, length; at < size; at += length) {
        length = token_length(bytes + at, size - at);
        filter_token(filter, bytes + at, length, out);
    }
}
