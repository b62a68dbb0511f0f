#include "core/ansi.h"

enum { LARGEST_NUMBER = 0x10ffff };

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

/* Reads a colour that starts at field *i, if that is what stands there. */
static void read_color(const struct csi *csi, int *i, int base, int *color)
{
    const int offset = csi->fields[*i][0] - base;
    if (offset >= 0 && offset < BASIC_COLORS) {
        *color = 1 + offset;
    } else if (offset >= SGR_BRIGHT && offset < SGR_BRIGHT + BASIC_COLORS) {
        *color = 1 + BASIC_COLORS + offset - SGR_BRIGHT;
    } else if (offset == SGR_DEFAULT) {
        *color = 0;
    } else if (offset == SGR_INDEXED && csi->fields[*i][1]) { /* 38:5:N */
        *color = 1 + csi->fields[*i][2];
    } else if (offset == SGR_INDEXED && *i + 2 < csi->count) { /* 38;5;N */
        *i += 2;
        *color = 1 + csi->fields[*i][0];
    }
}

void sgr_read(const struct csi *csi, struct rendition *rendition)
{
    for (int i = 0; i < csi->count; i++) {
        const int code = csi->fields[i][0];
        if (code == SGR_RESET)
            *rendition = (struct rendition){0};
        else if (code <= SGR_REVERSE)
            rendition->modes |= 1U << code;
        else if (code % SGR_BRIGHT < SGR_BACKGROUND)
            read_color(csi, &i, SGR_FOREGROUND, &rendition->foreground);
        else
            read_color(csi, &i, SGR_BACKGROUND, &rendition->background);
    }
}
