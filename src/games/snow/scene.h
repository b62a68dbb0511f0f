/* A scene as its file describes it, for a window of any size. tty-arcade-levels(5) has the format.
 */
#ifndef SNOW_SCENE_H
#define SNOW_SCENE_H

#include "weather.h"

#include "games/game.h"

enum {
    PARTS_MAX = 100,
    ASCII_COUNT = 128,
    SHADE_MAX = 255,
    FILLS_MAX = 4,
    SCENE_COLUMNS_MIN = 20, /* a smaller window has snow alone */
    SCENE_ROWS_MIN = 6,
    WINDOW_COLUMNS_MAX = 1000,
    WINDOW_ROWS_MAX = 500,
    DENSITY_MAX = 1000,
};

/* One of the terminal's 256 colours, as a cell holds it. */
#define SHADE(index) ((uint16_t)((index) + 1))

/* The kinds of land come first, in the order of their names in a file. */
enum part_kind { PART_HILLS, PART_PEAKS, PART_TOWERS, PART_PIECE };

struct paint {
    bool given;
    ink color;
    uint16_t foreground, background;
};

/* A land, which is shaped to suit the window, or a piece, which is drawn in a file. */
struct part {
    enum part_kind kind;
    int line;         /* where it begins in its file */
    struct span rows; /* the window heights that show it */
    int variation;    /* seeds whatever is random about it */
    struct paint paints[ASCII_COUNT];
    const char *lights;  /* glyphs that go on and off */
    const char *windows; /* and those that also go dark late at night */
    int light_seconds;
    bool distant; /* no snow lands on it; a piece takes this from its land */

    struct span height; /* of a land, in percent of the window's */
    int fills[FILLS_MAX];
    int fill_count;

    struct sprite sprite;
    const struct shape *still; /* what all its frames have in common */
    bool built_in;
    const char *smoke;  /* glyphs that mark a chimney's mouth */
    const char *slopes; /* glyphs that snow clings to */
    const char *tracks; /* glyphs that it leaves behind it */
    struct span across; /* percent of the window's width */
    struct span down;   /* percent of the way from its land's crest to the bottom */
    int every;          /* columns for each copy, or 0 for one copy */
    int gap;            /* columns kept clear on each side; negative lets copies overlap */
    int lift;           /* rows */
    int speed;          /* columns a second; negative is leftward */
    int rest_seconds;   /* between crossings */
};

struct scene {
    const struct part *parts; /* back to front; a piece stands on the last land before it */
    int part_count;
    struct span aurora; /* percent of the window's height; a `high` of 0 is none */
    struct climate climate;

    const struct shape *text; /* in place of the parts, for plain text */
    bool keeps_end;           /* rather than its top, in a window that is too low */
};

/* The game's read_levels. */
bool snow_read_levels(struct arena *arena, const struct source *source, struct level_set *set,
                      struct problem *problem);

/* The built-in file of pieces that any scene may borrow. It is no scene itself. */
#define PIECE_LIBRARY "snow/pieces.txt"

/* Reads a file that opens with "scene:". */
bool snow_scene_read(struct arena *arena, const struct source *source, struct level *level,
                     struct problem *problem);

/* These read a section's keys over what is already there. A piece's picture is left out. Each
 * returns false if it has met a mistake, even if it went on past it. */
bool snow_head_read(struct section section, struct scene *scene, struct problem *problem);
bool snow_land_read(struct section section, struct part *land, struct problem *problem);
bool snow_piece_read(struct section section, struct part *piece, struct problem *problem);

/* Tells an author who has asked for findings of each piece that no window shows. */
void snow_warn_of_unseen(const struct scene *scene, struct problem *problem);

/* Makes the blanks that a piece's outline encloses solid, and finds its `still`. */
void snow_piece_finish(struct arena *arena, struct part *piece);

static inline struct cell part_paint(const struct part *part, struct cell cell)
{
    if (cell.glyph >= ASCII_COUNT || !part->paints[cell.glyph].given)
        return cell;
    const struct paint paint = part->paints[cell.glyph];
    return (struct cell){cell.glyph, cell.accent, paint.color, paint.foreground, paint.background};
}

#endif
