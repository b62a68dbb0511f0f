#include "core/ansi.h"

enum { LARGEST_NUMBER = 0x10ffff, SGR_UNDERLINE_COLOR = 50, CHANNELS = 3, PALETTE_SIZE = 256 };

bool csi_read(const char *text, int length, struct csi *csi)
{
    *csi = (struct csi){.final = text[length - 1], .count = 1};
    const char *end = text + length - 1;
    if (*text >= '<' && *text <= '?')
        csi->marker = *text++;
    for (int part = 0; text < end; text++) {
        int *number = &csi->fields[csi->count - 1][part];
        if (*text >= '0' && *text <= '9') {
            *number = min_int(*number * 10 + *text - '0', LARGEST_NUMBER);
        } else if (*text == ':' && part + 1 < CSI_PARTS) {
            part++;
        } else if (*text == ';' && csi->count < CSI_FIELDS) {
            csi->count++;
            part = 0;
        } else {
            return false;
        }
    }
    return true;
}

/* The palette ends in a cube with six levels of red, green and blue, and then a ramp of greys. */
static int nearest_in_palette(const int channels[CHANNELS])
{
    enum { CUBE = 16, GREYS = 232, DARKEST_GREY = 8, GREY_STEP = 10 };
    static const int levels[] = {0, 95, 135, 175, 215, 255};
    const int mean = (channels[0] + channels[1] + channels[2]) / CHANNELS;
    const int grey =
        clamp_int((mean - DARKEST_GREY + GREY_STEP / 2) / GREY_STEP, 0, PALETTE_SIZE - GREYS - 1);
    int in_cube = 0;
    int cube_error = 0;
    int grey_error = 0;
    for (int i = 0; i < CHANNELS; i++) {
        const int value = min_int(channels[i], UINT8_MAX);
        int level = 0;
        while (level + 1 < COUNT_OF(levels) && levels[level + 1] - value < value - levels[level])
            level++;
        const int off_grey = value - DARKEST_GREY - grey * GREY_STEP;
        in_cube = in_cube * COUNT_OF(levels) + level;
        cube_error += (value - levels[level]) * (value - levels[level]);
        grey_error += off_grey * off_grey;
    }
    return grey_error < cube_error ? GREYS + grey : CUBE + in_cube;
}

/* Reads 5;N or 2;R;G;B from after field *i, or the same from within it if colons part them. */
static void read_long_color(const struct csi *csi, int *i, int *color)
{
    enum { DIRECT = 2, INDEXED = 5 };
    const int *parts = csi->fields[*i];
    int form = parts[1];
    int numbers[CHANNELS] = {0};
    if (form) {
        /* The standard puts a colour space first. Some programs leave out even its colon. */
        const int *first = form == DIRECT && (parts[5] || !parts[2]) ? &parts[3] : &parts[2];
        for (int n = 0; n < CHANNELS; n++)
            numbers[n] = first[n];
    } else if (*i + 2 < csi->count) {
        form = csi->fields[++*i][0];
        for (int n = 0; n < (form == DIRECT ? CHANNELS : 1) && *i + 1 < csi->count; n++)
            numbers[n] = csi->fields[++*i][0];
    } else {
        *i = csi->count;
    }
    if (form == DIRECT)
        *color = 1 + nearest_in_palette(numbers);
    else if (form == INDEXED && numbers[0] < PALETTE_SIZE)
        *color = 1 + numbers[0];
}

/* Reads a colour that starts at field *i, if that is what stands there. */
static bool read_color(const struct csi *csi, int *i, int base, int *color)
{
    const int offset = csi->fields[*i][0] - base;
    if (offset >= 0 && offset < BASIC_COLORS)
        *color = 1 + offset;
    else if (offset >= SGR_BRIGHT && offset < SGR_BRIGHT + BASIC_COLORS)
        *color = 1 + BASIC_COLORS + offset - SGR_BRIGHT;
    else if (offset == SGR_DEFAULT)
        *color = 0;
    else if (offset == SGR_INDEXED)
        read_long_color(csi, i, color);
    else
        return false;
    return true;
}

void sgr_read(const struct csi *csi, struct rendition *rendition)
{
    for (int i = 0; i < csi->count; i++) {
        const int code = csi->fields[i][0];
        if (code == SGR_RESET)
            *rendition = (struct rendition){0};
        else if (code <= SGR_HIDDEN)
            rendition->modes |= 1U << code;
        else if (code == SGR_MODE_OFF + SGR_DIM)
            rendition->modes &= ~(1U << SGR_BOLD | 1U << SGR_DIM);
        else if (code > SGR_MODE_OFF + SGR_DIM && code <= SGR_MODE_OFF + SGR_HIDDEN)
            rendition->modes &= ~(1U << (code - SGR_MODE_OFF));
        else if (!read_color(csi, &i, SGR_FOREGROUND, &rendition->foreground) &&
                 !read_color(csi, &i, SGR_BACKGROUND, &rendition->background))
            read_color(csi, &i, SGR_UNDERLINE_COLOR, &(int){0}); /* only to get past it */
    }
}
