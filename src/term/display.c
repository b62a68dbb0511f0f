#include "display.h"

#include "color_filter.h"

#include "core/text.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <term.h>
#include <unistd.h>

enum { NO_COLOR_REVERSE = 4 }; /* a bit of the capability ncv */

/* For eight colours, and then for 256 on each background. */
static const struct {
    short basic, shades[BACKGROUND_NIGHT];
} palette[COLOR_COUNT] = {
    [INK_PLAIN] = {-1, {-1, -1, -1}},
    [INK_RED] = {COLOR_RED, {9, 9, COLOR_RED}},
    [INK_GREEN] = {COLOR_GREEN, {COLOR_GREEN, 34, 28}},
    [INK_CYAN] = {COLOR_CYAN, {COLOR_CYAN, 37, 30}},
    [INK_BLUE] = {COLOR_BLUE, {12, 12, COLOR_BLUE}},
    [INK_MAGENTA] = {COLOR_MAGENTA, {13, 13, COLOR_MAGENTA}},
    [INK_YELLOW] = {COLOR_YELLOW, {178, 136, 130}},
    [INK_ORANGE] = {COLOR_YELLOW, {208, 202, 202}},
    [INK_BROWN] = {COLOR_RED, {130, 130, 94}},
    [INK_VIOLET] = {COLOR_MAGENTA, {135, 135, 92}},
    [INK_PINE] = {COLOR_GREEN, {29, 29, 22}},
    [INK_ICE] = {COLOR_CYAN, {74, 68, 31}},
    [INK_GREY] = {-1, {244, 244, 242}},
};

static struct {
    int spool;  /* the file that ncurses writes to */
    int colors; /* 0, 8 or 256 */
    bool unicode;
    attr_t reverse;
    enum background background;
    int pairs[COLOR_COUNT], solid_pairs[COLOR_COUNT];
    int last_pair;
    struct color_filter filter;
    struct arena arena;
    struct canvas shown;
    int next_row; /* where a frame that was cut short goes on */
    char *frame;  /* room for what is read back from the spool */
    size_t frame_capacity;
    struct writer *capability;
} display;

/* Moves what ncurses has written to `out`, or with NULL throws it away. */
static void drain(struct writer *out)
{
    const off_t written = lseek(display.spool, 0, SEEK_CUR);
    if (written <= 0)
        return;
    if ((size_t)written > display.frame_capacity) {
        display.frame_capacity = 2 * (size_t)written;
        display.frame = arena_alloc(&display.arena, display.frame_capacity, 1);
    }
    const ssize_t size = pread(display.spool, display.frame, (size_t)written, 0);
    lseek(display.spool, 0, SEEK_SET);
    if (size > 0 && out)
        color_filter_run(&display.filter, display.frame, (size_t)size, out);
}

/* Where the system has files that live only in memory, a full /tmp does no harm. */
static FILE *open_spool(void)
{
#ifdef __linux__
    return fdopen(memfd_create("frame", MFD_CLOEXEC), "w");
#else
    return tmpfile();
#endif
}

/* Our own modes, probes and colour filter are written in ANSI sequences. */
static bool speaks_ansi(void)
{
    return strncmp(cursor_address, "\033[", 2) == 0;
}

static int shade_of(int color)
{
    if (display.background == BACKGROUND_NIGHT && color == INK_PLAIN)
        return display.colors == 256 ? NIGHT_WHITE : COLOR_WHITE;
    const enum background suited =
        display.background == BACKGROUND_NIGHT ? BACKGROUND_LIKELY_DARK : display.background;
    return display.colors == 256 ? palette[color].shades[suited] : palette[color].basic;
}

static int sky(void)
{
    return display.background != BACKGROUND_NIGHT ? -1
           : display.colors == 256                ? NIGHT_SKY
                                                  : COLOR_BLACK;
}

/* Not alloc_pair: it takes each redefinition for one more pair in use, and then recycles ours. */
static int pair_of(int foreground, int background)
{
    const int known = find_pair(foreground, background);
    if (known >= 0)
        return known;
    return init_extended_pair(display.last_pair + 1, foreground, background) == OK
               ? ++display.last_pair
               : 0;
}

void display_suit(enum background background)
{
    display.background = background;
    if (!display.colors)
        return;
    reset_color_pairs();
    display.last_pair = 0;
    assume_default_colors(shade_of(INK_PLAIN), sky());
    for (int color = 1; color < COLOR_COUNT; color++) {
        const int shade = shade_of(color) < 0 ? shade_of(INK_PLAIN) : shade_of(color);
        display.pairs[color] = pair_of(shade, sky());
        display.solid_pairs[color] = pair_of(shade, shade);
    }
}

/* One of the 256, as this terminal can show it. The cube has six levels of red, green and blue. */
static int nearest_color(int index)
{
    enum { CUBE = 16, LEVELS = 6, GREYS = 232, MIDDLE_GREY = 240 };
    if (display.colors == 256)
        return index;
    if (index < CUBE)
        return index % BASIC_COLORS;
    if (index >= GREYS)
        return index < MIDDLE_GREY ? COLOR_BLACK : COLOR_WHITE;
    const int red = (index - CUBE) / (LEVELS * LEVELS);
    const int green = (index - CUBE) / LEVELS % LEVELS;
    const int blue = (index - CUBE) % LEVELS;
    const int half = max_int(red, max_int(green, blue)) / 2;
    return (red > half) * COLOR_RED | (green > half) * COLOR_GREEN | (blue > half) * COLOR_BLUE;
}

static int pair_of_own_colors(const struct cell *cell)
{
    return pair_of(cell->foreground ? nearest_color(cell->foreground - 1)
                                    : shade_of(cell->ink & INK_COLOR_BITS),
                   cell->background ? nearest_color(cell->background - 1) : sky());
}

static void choose_colors(void)
{
    const char *no_color = getenv("NO_COLOR");
    if ((no_color && *no_color) || !has_colors() || start_color() == ERR ||
        use_default_colors() == ERR || COLOR_PAIRS < 2 * COLOR_COUNT)
        return;
    display.colors = COLORS == 256 ? 256 : 8;
    display_suit(BACKGROUND_LIKELY_DARK);
}

static int add_capability_byte(int byte)
{
    writer_add(display.capability, &(char){(char)byte}, 1);
    return byte;
}

static const char *joined(struct arena *arena, const char *const capabilities[3])
{
    struct writer text = {.arena = arena};
    display.capability = &text;
    for (int i = 0; i < 3; i++)
        if (capabilities[i])
            tputs(capabilities[i], 1, add_capability_byte);
    display.capability = NULL;
    return writer_source(&text, "").bytes;
}

/* A direct-colour type has no palette but the first eight, though its terminal does. */
static const char *with_palette(struct arena *arena, const char *type)
{
    const char *direct = type ? strstr(type, "-direct") : NULL;
    return direct ? arena_printf(arena, "%.*s-256color", (int)(direct - type), type) : type;
}

static const char *nearest_installed_type(struct arena *arena)
{
    const char *const types[] = {with_palette(arena, getenv("TERM")), "xterm-256color", "xterm",
                                 "vt100"};
    for (int i = 0; i < COUNT_OF(types); i++) {
        int found = 0;
        if (types[i] && *types[i] && setupterm(types[i], STDOUT_FILENO, &found) == OK)
            del_curterm(cur_term);
        if (found > 0)
            return types[i];
    }
    return NULL;
}

const char *display_open(struct arena *arena, struct display_traits *traits)
{
    FILE *output = open_spool();
    if (!output)
        return "cannot make a temporary file";
    display.spool = fileno(output);

    unsetenv("LINES");
    unsetenv("COLUMNS");
    const char *type = nearest_installed_type(arena);
    if (!type)
        return "no terminal descriptions are installed (on Debian, ncurses-base has them)";
    if (!newterm(type, output, stdin) || !cursor_address || !clear_screen)
        return "this type of terminal cannot move its cursor; set TERM to one that can";
    if (!speaks_ansi())
        return "this type of terminal does not speak ANSI sequences; set TERM to one that does";

    /* ncurses will not move down by a line feed, in case the tty adds a return. Ours does not. */
    char *down = tigetstr("cud1");
    if (down && strcmp(down, "\n") == 0)
        down[0] = FILTER_LINE_FEED;
    display.unicode = text_locale_is_utf8();
    choose_colors();
    /* Where a type such as putty says that reverse clashes with colour, ncurses swaps the colours
     * itself, and takes the default background for black. It leaves standout alone. */
    display.reverse =
        no_color_video > 0 && no_color_video & NO_COLOR_REVERSE ? A_STANDOUT : A_REVERSE;
    typeahead(-1);
    leaveok(stdscr, TRUE);
    /* Until it has been through this once, ncurses flushes after every cursor move. */
    refresh();
    endwin();
    refresh();
    drain(NULL);

    const char *restore = exit_ca_mode ? exit_ca_mode : clear_screen;
    *traits = (struct display_traits){
        joined(arena, (const char *[]){enter_ca_mode, cursor_invisible, NULL}),
        joined(arena, (const char *[]){exit_attribute_mode, cursor_normal, restore}),
        display.colors == 256};
    return NULL;
}

void display_reset(struct point size, bool window_is_wider, struct writer *out)
{
    arena_clear(&display.arena);
    display.frame_capacity = 0;
    display.next_row = 0;
    display.shown = canvas_new(&display.arena, size.x, size.y);
    const char *plain = joined(&display.arena, (const char *[]){exit_attribute_mode, NULL, NULL});
    writer_add(out, plain, strlen(plain));
    display.filter = (struct color_filter){0};
    resize_term(size.y, size.x);
    idcok(stdscr, !window_is_wider); /* inserting would push cells past our edge, and in sight */
    erase();
    clearok(curscr, TRUE);
    refresh();
    drain(out);
}

static void put_cell(const struct canvas *canvas, int x, int y)
{
    const struct cell *cell = canvas_at(canvas, x, y);
    wchar_t text[] = {(wchar_t)cell->glyph, display.unicode ? cell->accent : 0, 0};
    if (!display.unicode && (cell->glyph > '~' || cell->glyph == GLYPH_RIGHT_HALF))
        text[0] = '?';
    else if (cell->glyph == GLYPH_RIGHT_HALF)
        return;
    else if (cell->glyph > '~' && wcwidth(text[0]) == 2 &&
             (x + 1 == canvas->width || cell[1].glyph != GLYPH_RIGHT_HALF))
        text[0] = ' '; /* its other half has been clipped */

    const int color = display.colors ? cell->ink & INK_COLOR_BITS : INK_PLAIN;
    const bool has_shade = color != INK_PLAIN && (color != INK_GREY || display.colors == 256);
    const bool solid = cell->ink & INK_SOLID && has_shade;
    attr_t style = A_NORMAL;
    if (!solid)
        style = (cell->ink & INK_BOLD ? A_BOLD : 0) | (cell->ink & INK_DIM ? A_DIM : 0) |
                (cell->ink & (INK_FILL | INK_SOLID) ? display.reverse : 0);
    cchar_t character;
    int pair = solid ? display.solid_pairs[color] : display.pairs[color];
    if (display.colors && (cell->foreground || cell->background))
        pair = pair_of_own_colors(cell);
    setcchar(&character, text, style, 0, &pair);
    mvadd_wchnstr(y, x, &character, 1);
}

/* Returns about how many bytes they will take. */
static int put_changes(const struct canvas *canvas, int y)
{
    enum { MOVE_BYTES = 7, INK_BYTES = 8 };
    const struct cell *cells = canvas_at(canvas, 0, y);
    struct cell *shown = canvas_at(&display.shown, 0, y);
    if (memcmp(cells, shown, (size_t)canvas->width * sizeof *cells) == 0)
        return 0;
    int bytes = 0;
    for (int x = 0, last = -1; x < canvas->width; x++) {
        if (memcmp(&cells[x], &shown[x], sizeof *cells) == 0)
            continue;
        const bool same_ink = last >= 0 && cells[last].ink == cells[x].ink &&
                              cells[last].foreground == cells[x].foreground &&
                              cells[last].background == cells[x].background;
        bytes += min_int(x - last, MOVE_BYTES) + (same_ink ? 0 : INK_BYTES);
        shown[x] = cells[x];
        put_cell(canvas, x, y);
        last = x;
    }
    return bytes;
}

bool display_paint(const struct canvas *canvas, int most_bytes, struct writer *out)
{
    int bytes = 0;
    int rows = 0;
    while (rows < canvas->height && bytes <= most_bytes)
        bytes += put_changes(canvas, (display.next_row + rows++) % canvas->height);
    display.next_row = (display.next_row + rows) % canvas->height;
    if (bytes) {
        refresh();
        drain(out);
    }
    return rows == canvas->height;
}

/* That program may have moved the cursor and changed the colours too. */
void display_repaint_row(int y, struct writer *out)
{
    writer_add(out, "\033[m", strlen("\033[m"));
    display.filter.actual = (struct rendition){0};
    leaveok(stdscr, FALSE);
    move(y, 0);
    refresh();
    leaveok(stdscr, TRUE);
    mvcur(-1, -1, y, 0); /* to where ncurses now takes it to be, from wherever it is */
    wredrawln(stdscr, y, 1);
    refresh();
    drain(out);
}
