/* The state of a game of Breakout, and what its files ask of each other. */
#ifndef BREAKOUT_BREAKOUT_H
#define BREAKOUT_BREAKOUT_H

#include "wall.h"

#include "core/effects.h"
#include "core/world.h"

#define TENTHS(tenths) ((tenths)*TICKS_PER_SECOND / 10)

enum {
    PADDLE_ROW = FIELD_HEIGHT - 1,
    PADDLE_WIDEST = 17,
    TILT_MAX = 2,
    PUSH_KICK_TICKS = 3,
    BALLS_MAX = 8,
    CAPSULES_MAX = 8,
    SHOTS_MAX = 6,
    TRAIL_CELLS = 3,
    BUILD_TICKS = TENTHS(5), /* a new wall sweeps in from the left */
    CLEAR_POINTS = 1000,
};

/* A ball's lean is its angle from the vertical, positive to the right. Within these limits no
 * rally goes on for ever, whether from side to side or straight up and down. */
enum { LEAN_MIN = DEGREES(6), LEAN_MAX = DEGREES(64), LEAN_AT_PADDLE_END = DEGREES(56) };

enum kind { KIND_WALL, KIND_PADDLE, KIND_BALL, KIND_CAPSULE, KIND_SHOT };

enum stage {
    STAGE_SERVE, /* the ball waits on the paddle */
    STAGE_RALLY,
    STAGE_MISS,
    STAGE_CLEAR,
    STAGE_VICTORY,
};

/* What a capsule gives, in the order of CAPSULE_LETTERS. */
enum power {
    POWER_WIDE,
    POWER_NARROW,
    POWER_SLOW,
    POWER_FAST,
    POWER_CATCH,
    POWER_LASER,
    POWER_PIERCE,
    POWER_FLOOR,
    TIMED_POWERS,
    POWER_MORE_BALLS = TIMED_POWERS,
    POWER_LIFE,
    POWER_POINTS,
    POWER_COUNT
};

struct power_facts {
    const char *name;  /* its key in a saved game, and its sprite after "breakout-" */
    const char *label; /* for the gauge */
    const char *cheer; /* shown where it is caught */
    int ticks;
};

extern const struct power_facts breakout_powers[POWER_COUNT];

struct ball {
    struct body *body; /* NULL for a free place */
    angle lean;        /* only its size: the signs of the body's velocity give the direction */
    bool held;
    bool landed;                     /* has met the paddle in this tick */
    int seat;                        /* while held, columns right of the paddle's middle */
    int age;                         /* ticks since it was added, caught or sent off */
    int idle;                        /* ticks since it met the paddle or damaged a brick */
    struct point trail[TRAIL_CELLS]; /* its own cell, then those that it came through */
    int trail_length;
};

struct paddle {
    struct body *body;
    struct shape *shapes[PADDLE_WIDEST + 1]; /* by width */
    int tilt;                                /* positive raises the right end */
    bool shrunk;                             /* the ball has broken through to the back wall */
    int ticks_since_press, ticks_still, reload_ticks;
};

struct breakout {
    const struct level_set *levels;
    enum difficulty difficulty;
    const struct sprite *ball_sprite, *shot_sprite, *capsule_sprites[POWER_COUNT];
    const struct shape *ball_shape; /* solid, whatever a user's sprite looks like */
    struct rng rng;
    struct world world;
    struct effects effects;

    enum phase phase;
    enum stage stage;
    int stage_ticks, level_ticks;
    int level, score, lives;
    unsigned events;
    bool served;      /* in this level */
    bool ignore_fire; /* the press that continued a saved game is not a serve */

    const struct plan *plan;
    struct wall wall;
    struct brick bricks[BRICKS_MAX];
    struct shape *wall_shape; /* all the bricks are one body */
    struct survey whole, left;
    bool burning;     /* some fuse is lit */
    int rally_ticks;  /* of play in this level, counted until overtime begins */
    int charge_ticks; /* the lightning's: it grows in play, and a hit on a brick drains it */

    struct paddle paddle;
    struct ball balls[BALLS_MAX];
    int returns; /* since the serve */
    int top_band_reached;
    int power_ticks[TIMED_POWERS];
};

static inline const struct level *current_level(const struct breakout *game)
{
    return &game->levels->levels[game->level - 1];
}

static inline bool has_power(const struct breakout *game, enum power power)
{
    return game->power_ticks[power] > 0;
}

/* breakout.c */
/* `saved` is what is left of the level's wall, or NULL for all of it. */
void breakout_begin_level(struct breakout *game, int level, const struct wall *saved);
void breakout_award(struct breakout *game, int points);
void breakout_announce(struct breakout *game, const char *text);

/* pace.c */
fixed breakout_ball_speed(const struct breakout *game, int row);
struct gait breakout_gait(const struct breakout *game);

/* paddle.c */
void breakout_paddle_add(struct breakout *game, int middle_column);
void breakout_paddle_tick(struct breakout *game, struct input input);
int breakout_paddle_middle(const struct breakout *game);
/* The lean of a ball that leaves from this far right of the paddle's middle. */
angle breakout_rebound(const struct breakout *game, fixed offset);
enum reaction breakout_shot_hit(struct breakout *game, const struct hit *hit);

/* ball.c */
void breakout_ball_serve(struct breakout *game);
void breakout_balls_split(struct breakout *game);
/* Before and after the world's step. */
void breakout_balls_steer(struct breakout *game, bool release);
void breakout_balls_settle(struct breakout *game);
enum reaction breakout_ball_hit(struct breakout *game, const struct hit *hit);

/* bricks.c */
void breakout_bricks_lay(struct breakout *game, const struct wall *wall);
/* Strikes the brick that covers a cell. Returns whether that did any damage. */
bool breakout_bricks_strike(struct breakout *game, struct point cell, bool piercing);
void breakout_bricks_tick(struct breakout *game);
/* The charge at which a return throws lightning at a brick. */
int breakout_zap_ticks(const struct breakout *game);
void breakout_zap(struct breakout *game);
/* The middle of the target that is nearest to a position. There must be one. */
struct point breakout_nearest_target(const struct breakout *game, struct vec from);

/* capsule.c */
void breakout_capsule_drop(struct breakout *game, char letter, struct rect from);
enum reaction breakout_capsule_hit(struct breakout *game, const struct hit *hit);

/* effects.c */
void breakout_show_rubble(struct breakout *game, struct rect box, ink color);
void breakout_show_blast(struct breakout *game, struct rect box);
void breakout_show_splash(struct breakout *game, struct vec at);
void breakout_show_embers(struct breakout *game, struct vec at);
void breakout_show_lightning(struct breakout *game, struct point to);

/* paint.c */
ink breakout_brick_color(const struct brick *brick);
void breakout_paint_brick(struct breakout *game, int column, int row);
void breakout_paint_paddle(struct breakout *game, int width);

/* draw.c */
void breakout_draw(const void *state, struct view *view);

/* save.c */
void breakout_save(void *state, struct writer *writer);
bool breakout_resume(struct breakout *game, struct arena *arena, const struct resume *saved,
                     struct problem *problem);

/* pilot.c */
struct input breakout_autopilot(const void *state, int player);

#endif
