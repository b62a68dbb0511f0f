/* A scene as its file describes it, for a window of any size. tty-arcade-levels(5) has the format.
 */
#ifndef SNOW_SCENE_H
#define SNOW_SCENE_H

#include "games/game.h"

enum { PARTS_MAX = 100, ASCII_COUNT = 128, WINDOW_COLUMNS_MAX = 1000, WINDOW_ROWS_MAX = 500 };

/* Both ends are included. */
struct span {
    int low, high;
};

/* The kinds of land come first, in the order of their names in a file. */
enum part_kind { PART_HILLS, PART_PEAKS, PART_TOWERS, PART_PIECE };

/* A land, which is shaped to suit the window, or a piece, which is drawn in the file. */
struct part {
    enum part_kind kind;
    struct span rows; /* the window heights that show it */
    int variation;    /* seeds whatever is random about it */
    struct {
        bool given;
        ink color;
    } paints[ASCII_COUNT];
    const char *lights; /* glyphs that go on and off */
    int light_seconds;
    bool distant; /* no snow lands on it; a piece takes this from its land */

    struct span height; /* of a land, in percent of the window's */

    struct sprite sprite;
    const struct shape *still; /* what all its frames have in common */
    const char *smoke;         /* glyphs that mark a chimney's mouth */
    struct span across;        /* percent of the window's width */
    struct span down;          /* percent of the way from its land's crest to the bottom */
    int every;                 /* columns for each copy, or 0 for one copy */
    int gap;                   /* columns kept clear on each side; negative lets copies overlap */
    int lift;                  /* rows */
    int speed;                 /* columns a second; negative is leftward */
    int rest_seconds;          /* between crossings */
};

struct scene {
    const struct part *parts; /* back to front; a piece stands on the last land before it */
    int part_count;
    struct span aurora;       /* percent of the window's height; a `high` of 0 is none */
    const struct shape *text; /* in place of all that, for plain text */
};

/* The game's read_levels. */
bool snow_scene_read(struct arena *arena, const struct source *source, struct level_set *set,
                     struct problem *problem);

/* Any bytes as a solid shape, as a terminal would lay them out. */
const struct shape *snow_plain_text(struct arena *arena, const struct source *source);

/* Makes the blanks that a piece's outline encloses solid, and finds its `still`. */
void snow_piece_finish(struct arena *arena, struct part *piece);

static inline struct cell part_paint(const struct part *part, struct cell cell)
{
    if (cell.glyph > ' ' && cell.glyph < ASCII_COUNT && part->paints[cell.glyph].given)
        cell.ink = part->paints[cell.glyph].color;
    return cell;
}

#endif
