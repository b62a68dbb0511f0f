#include "support/emulator.h"

#include "support/check.h"

#if HAVE_VTERM

#include <string.h>
#include <vterm.h>

struct emulator {
    VTerm *terminal;
    VTermScreen *screen;
    struct canvas canvas;
    struct rect damage;
};

static int note_damage(VTermRect area, void *user)
{
    struct rect *damage = &((struct emulator *)user)->damage;
    const int bottom = max_int(damage->y + damage->height, area.end_row);
    damage->y = damage->height ? min_int(damage->y, area.start_row) : area.start_row;
    damage->height = bottom - damage->y;
    return 1;
}

/* Returns whether any glyph differs from before. */
static bool copy_damage(struct emulator *emulator)
{
    bool changed = false;
    const struct rect damage = emulator->damage;
    for (int y = damage.y; y < min_int(damage.y + damage.height, emulator->canvas.height); y++)
        for (int x = 0; x < emulator->canvas.width; x++) {
            VTermScreenCell seen;
            vterm_screen_get_cell(emulator->screen, (VTermPos){y, x}, &seen);
            struct cell cell = {.glyph = ' '};
            if (seen.chars[0] == UINT32_MAX)
                cell.glyph = GLYPH_RIGHT_HALF;
            else if (seen.chars[0])
                cell = (struct cell){.glyph = seen.chars[0], .accent = (uint16_t)seen.chars[1]};
            changed |= memcmp(canvas_at(&emulator->canvas, x, y), &cell, sizeof cell) != 0;
            *canvas_at(&emulator->canvas, x, y) = cell;
        }
    emulator->damage = (struct rect){0};
    return changed;
}

struct emulator *emulator_new(struct point size)
{
    static const VTermScreenCallbacks callbacks = {.damage = note_damage};
    struct emulator *emulator = ARENA_NEW(&test_arena, struct emulator, 1);
    emulator->terminal = vterm_new(size.y, size.x);
    emulator->screen = vterm_obtain_screen(emulator->terminal);
    emulator->canvas = canvas_new(&test_arena, size.x, size.y);
    vterm_set_utf8(emulator->terminal, 1);
    vterm_screen_enable_altscreen(emulator->screen, 1);
    vterm_screen_set_callbacks(emulator->screen, &callbacks, emulator);
    vterm_screen_reset(emulator->screen, 1);
    return emulator;
}

void emulator_resize(struct emulator *emulator, struct point size)
{
    vterm_set_size(emulator->terminal, size.y, size.x);
    emulator->canvas = canvas_new(&test_arena, size.x, size.y);
    emulator->damage = (struct rect){0, 0, size.x, size.y};
    copy_damage(emulator);
}

bool emulator_feed(struct emulator *emulator, const char *bytes, size_t size,
                   struct writer *replies)
{
    char reply[256];
    vterm_input_write(emulator->terminal, bytes, size);
    for (size_t length; (length = vterm_output_read(emulator->terminal, reply, sizeof reply));)
        writer_add(replies, reply, length);
    return copy_damage(emulator);
}

const struct canvas *emulator_canvas(const struct emulator *emulator)
{
    return &emulator->canvas;
}

static int index_of(const VTermColor *color)
{
    return VTERM_COLOR_IS_INDEXED(color) ? color->indexed.idx : -1;
}

struct looks emulator_looks(const struct emulator *emulator, int x, int y)
{
    VTermScreenCell seen;
    vterm_screen_get_cell(emulator->screen, (VTermPos){y, x}, &seen);
    return (struct looks){index_of(&seen.fg), index_of(&seen.bg), seen.attrs.bold,
                          seen.attrs.reverse};
}

#else

#define WITHOUT_VTERM test_skip("libvterm is not installed (on Debian, libvterm-dev)")

struct emulator *emulator_new(struct point size)
{
    (void)size;
    WITHOUT_VTERM;
}

void emulator_resize(struct emulator *emulator, struct point size)
{
    (void)emulator, (void)size;
    WITHOUT_VTERM;
}

bool emulator_feed(struct emulator *emulator, const char *bytes, size_t size,
                   struct writer *replies)
{
    (void)emulator, (void)bytes, (void)size, (void)replies;
    WITHOUT_VTERM;
}

const struct canvas *emulator_canvas(const struct emulator *emulator)
{
    (void)emulator;
    WITHOUT_VTERM;
}

struct looks emulator_looks(const struct emulator *emulator, int x, int y)
{
    (void)emulator, (void)x, (void)y;
    WITHOUT_VTERM;
}

#endif
