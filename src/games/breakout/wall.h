/* A level, as files describe it: a grid of bricks, rows that slide, and perhaps a boss. */
#ifndef BREAKOUT_WALL_H
#define BREAKOUT_WALL_H

#include "core/rng.h"
#include "games/game.h"

enum {
    WALL_ROWS_MAX = 18,
    BRICK_WIDTH_MIN = 2,
    BRICK_WIDTH_MAX = 10,
    BRICK_WIDTH_USUAL = 5,
    BRICKS_MAX = WALL_ROWS_MAX * FIELD_WIDTH / BRICK_WIDTH_MIN,
    SLIDES_MAX = 8,
    PATROL_SPEED_MAX = 30, /* columns a second */
    NAME_COLUMNS = 36,     /* of a title, and of an author */
};

/* A brick's kind is its character in a picture: one of these, a colour's letter (a capital takes
 * two hits), or the number of hits that it takes. */
enum {
    BRICK_NONE = '.',
    BRICK_STEEL = '#', /* never breaks */
    BRICK_STONE = '%', /* gives way to a blast or a piercing ball, and need not be cleared */
    BRICK_BOMB = '*',
    BRICK_ANY_COLOR = '?',
};

/* In the order of enum power. */
#define CAPSULE_LETTERS "wnsfclp_m+$"

enum { CAPSULE_NONE = '.', CAPSULE_ANY = '?', COLOR_OF_KIND = '.' };

#define NO_BRICK                                                                                   \
    ((struct brick){.kind = BRICK_NONE, .color = COLOR_OF_KIND, .capsule = CAPSULE_NONE})

struct brick {
    char kind;
    char color;     /* a letter, in place of its kind's own colour; or COLOR_OF_KIND */
    char capsule;   /* what it lets fall */
    uint8_t damage; /* hits taken */
    uint8_t fuse;   /* ticks until a blast reaches it, or 0 */
    uint8_t lit_by; /* the ball that is credited with that blast */
};

/* The motion of something that goes to and fro between the court's sides. */
struct patrol {
    int speed;    /* columns a second, negative to the left */
    fixed offset; /* from where it began; it is hit at the nearest whole column */
};

/* Rows that move as one. */
struct slide {
    int first, last;
    struct patrol patrol;
};

struct wall {
    int columns, rows;
    int brick_width;
    bool fenced;          /* the court is no wider than the wall */
    struct brick *bricks; /* row by row */
    struct slide slides[SLIDES_MAX];
    int slide_count;
};

struct boss_plan {
    struct sprite sprite; /* its first frame is what the ball hits */
    int hits;             /* 0 if the level has no boss */
    int speed;
    int fire_seconds; /* between fireballs, or 0 for none */
};

/* What struct level's `data` points to. */
struct plan {
    struct wall wall;
    struct boss_plan boss;
    int drop_percent; /* of the bricks with no capsule of their own, those that drop one anyway */
    const char *mix;  /* the capsule letters that chance picks from */
    const char *hint;
};

struct survey {
    int targets;     /* bricks that must go to clear the level */
    int top, bottom; /* the first and last rows that hold any */
    int depth;       /* rows down to the last brick of any kind */
    bool spans;      /* some row leaves no way past */
};

static inline struct brick *wall_brick(const struct wall *wall, int column, int row)
{
    return &wall->bricks[row * wall->columns + column];
}

static inline bool brick_is_target(const struct brick *brick)
{
    return brick->kind != BRICK_NONE && brick->kind != BRICK_STEEL && brick->kind != BRICK_STONE;
}

/* wall.c */

/* The hits that a whole brick of this kind takes. */
int breakout_brick_strength(const struct brick *brick);
ink breakout_brick_color(const struct brick *brick);

/* Gives a colour to each BRICK_ANY_COLOR. */
void breakout_color_at_random(struct wall *wall, struct rng *rng);

/* The slide that a row belongs to, or NULL. */
const struct slide *breakout_slide_of(const struct wall *wall, int row);

/* The cells that a brick covers now, and those that the ball may enter. */
struct rect breakout_brick_box(const struct wall *wall, int column, int row);
struct rect breakout_court(const struct wall *wall);

/* Round the bricks that a slide has left; empty if it has none. */
struct rect breakout_slide_box(const struct wall *wall, const struct slide *slide);

/* Where a boss begins. */
struct rect breakout_boss_home(const struct boss_plan *boss, struct rect court);

/* The column of the brick that covers a cell, or -1 if none does. */
int breakout_column_at(const struct wall *wall, struct point cell);

struct survey breakout_survey(const struct wall *wall);

/* level.c */

bool breakout_read_levels(struct arena *arena, const struct source *source, struct level_set *set,
                          struct problem *problem);

/* A plan with the usual capsules, and no wall yet. */
struct plan *breakout_plan_new(struct arena *arena);

/* As much of a title, an author or a hint as is shown. */
const char *breakout_caption(struct arena *arena, const char *text, int columns, int line,
                             struct problem *problem);

/* advice.c */

/* What must be broken. Warns of the level at this line if there is nothing. */
int breakout_count_pieces(const struct plan *plan, int line, struct problem *problem);
/* `head` is the level's text, up to its boss. */
void breakout_advise(const struct plan *plan, struct section head, struct problem *problem);

/* wall_text.c */

/* The keys of a wall, to put in a list for section_allow. */
#define WALL_KEYS "width", "sides", "slide*", "bricks|", "colors|", "capsules|", "damage|"

/* A wall is read in two steps: each key by itself, and if all are good, the bricks that they make.
 */
bool breakout_read_wall_keys(struct section section, struct wall *wall, struct problem *problem);
bool breakout_read_bricks(struct arena *arena, struct section section, struct wall *wall,
                          struct problem *problem);
void breakout_write_wall(const struct wall *wall, struct writer *writer);

/* thumbnail.c */

void breakout_draw_thumbnail(const struct level *level, const struct sprite_sheet *sprites,
                             struct canvas *canvas);

/* lbreakout.c */

bool breakout_is_lbreakout(struct lines lines);
bool breakout_read_lbreakout(struct arena *arena, struct lines lines, struct level_set *set,
                             struct problem *problem);

#endif
