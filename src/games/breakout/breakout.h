/* The state of a game of Breakout, and what its files ask of each other. */
#ifndef BREAKOUT_BREAKOUT_H
#define BREAKOUT_BREAKOUT_H

#include "wall.h"

#include "core/effects.h"
#include "core/tally.h"
#include "core/world.h"

#define TENTHS(tenths) ((tenths)*TICKS_PER_SECOND / 10)

enum {
    PADDLE_ROW = FIELD_HEIGHT - 1,
    PADDLE_NARROW = 7,
    PADDLE_WIDEST = 17,
    TILT_MAX = 2,
    BALLS_MAX = 5,
    NO_BALL = BALLS_MAX, /* gets the credit for lightning and lasers */
    CAPSULES_MAX = 8,
    SHOTS_MAX = 6,
    FIREBALLS_MAX = 4,
    MOVERS_MAX = BALLS_MAX + CAPSULES_MAX + SHOTS_MAX + FIREBALLS_MAX,
    BANDS = 4, /* of rows, each worth more than the one below */
    MULTIPLIER_MAX = 8,
    RUN_MAX = 9999,
    FUSE_TICKS = 6,
    BUILD_TICKS = TENTHS(5), /* a new wall sweeps in from the left */
    /* Clocks wrap round to an hour: past all that waits for them, and far from overflow. */
    CLOCK_PERIOD_TICKS = 3600 * TICKS_PER_SECOND,
};

/* A ball's lean is its angle from the vertical, positive to the right. Within these limits no
 * rally goes on for ever, whether from side to side or straight up and down. */
enum { LEAN_MIN = DEGREES(6), LEAN_MAX = DEGREES(60), LEAN_AT_PADDLE_END = DEGREES(52) };

/* Those from KIND_BALL on move by their velocities. */
enum kind { KIND_WALL, KIND_BOSS, KIND_PADDLE, KIND_BALL, KIND_CAPSULE, KIND_SHOT, KIND_FIREBALL };

#define OBSTACLES (KIND_BIT(KIND_WALL) | KIND_BIT(KIND_BOSS))
#define MOVERS (~(KIND_BIT(KIND_BALL) - 1))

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

/* In the order of the game's table of them. */
enum breakout_twist { TWIST_NONE, TWIST_JUGGLER, TWIST_CURVEBALL, TWIST_WRECKING_BALL };

struct power_facts {
    const char *name;  /* its sprite is this after "breakout-" */
    const char *cheer; /* shown where it is caught */
    const char *label; /* for the gauge */
    const char *key;   /* of its timer in a saved game */
    int ticks;
};

extern const struct power_facts breakout_powers[POWER_COUNT];

enum { TRAIL_TICKS = 12 };

struct moment_of_flight {
    struct vec position, velocity;
};

struct ball {
    struct body *body; /* NULL for a free place */
    angle lean;        /* only its size: the signs of the body's velocity give the direction */
    bool held;
    bool driven; /* still on its way up from the paddle, and so faster */
    bool landed; /* has met the paddle in this tick */
    int seat;    /* while held, columns right of the paddle's middle */
    int age;     /* ticks since it was added, caught or sent off */
    int idle;    /* ticks since it met the paddle or did damage */
    int run;     /* bricks broken since it left the paddle */
    struct moment_of_flight trail[TRAIL_TICKS]; /* the latest first */
    int trail_length;
};

struct paddle {
    struct body *body;
    int tilt;        /* positive raises the right end */
    int glide_ticks; /* left of the soft stop after a tap */
    int reload_ticks, ticks_still;
    fixed stride; /* how far it has moved in this tick */
};

struct boss {
    struct body *body; /* NULL if there is none, or it is beaten */
    struct patrol patrol;
    int hits_left;
    int guard_ticks; /* after a hit, no other counts until these have passed */
    int fire_ticks;  /* until its next fireball */
};

enum { FLASHES_MAX = 24, BOLT_JOINTS = 7 };

struct flash {
    struct point brick; /* its column and row */
    int ticks;
};

/* A word over the paddle, and a multiplier where it was won. Each gives way to the next. */
struct cheer {
    const char *text;
    int column, ticks;
};

struct badge {
    int multiplier;
    struct vec center;
    int ticks;
};

/* The effects that only this game has. Like the core's, they change no outcome. */
struct show {
    struct flash flashes[FLASHES_MAX];
    int next_flash;
    struct vec bolt[BOLT_JOINTS];
    int bolt_ticks, paddle_ticks, wreck_ticks;
    struct cheer cheer;
    struct badge badge;
    int blast_points; /* what the chain that is burning has earned so far */
    struct vec blast_end;
};

struct kit {
    const struct sprite *ball, *shot, *fireball, *blast, *capsules[POWER_COUNT];
    /* By width. Balls and paddles are solid, whatever they look like. */
    const struct shape *bars[PADDLE_WIDEST + 1];
};

struct breakout {
    const struct level_set *levels;
    enum difficulty difficulty;
    enum breakout_twist twist;
    struct kit kit;
    struct rng rng;
    struct world world;
    struct effects effects;
    struct show show;

    enum phase phase;
    enum stage stage;
    int stage_ticks, level_ticks;
    int level, score, lives;
    int bricks_broken, longest_run; /* in the whole game */
    unsigned events;

    const struct plan *plan;
    struct wall wall;
    struct brick bricks[BRICKS_MAX];
    struct shape *wall_mask; /* all the bricks are one body */
    struct survey whole, left;
    bool burning; /* some fuse is lit */
    struct boss boss;
    int rally_ticks;  /* of play in this level, counted until overtime begins */
    int charge_ticks; /* the lightning's: it grows in play, and a hit drains it */
    int best_run;     /* in this level */
    bool flawless;    /* no life has been lost in it */

    struct paddle paddle;
    struct ball balls[BALLS_MAX];
    int returns; /* since the serve */
    int top_band_reached;
    bool broke_through; /* a ball has got behind a wall that spans the court */
    int power_ticks[TIMED_POWERS];
};

static inline const struct level *current_level(const struct breakout *game)
{
    return &game->levels->levels[game->level - 1];
}

static inline bool has_power(const struct breakout *game, enum power power)
{
    static const unsigned for_good[TWISTS_MAX + 1] = {[TWIST_JUGGLER] = 1U << POWER_NARROW,
                                                      [TWIST_WRECKING_BALL] =
                                                          1U << POWER_PIERCE | 1U << POWER_FAST};
    return game->power_ticks[power] > 0 || for_good[game->twist] >> power & 1;
}

static inline int balls_in_play(const struct breakout *game)
{
    return world_count(&game->world, KIND_BIT(KIND_BALL));
}

static inline bool is_cleared(const struct breakout *game)
{
    return game->left.targets == 0 && game->boss.hits_left == 0;
}

/* breakout.c */
/* `wall` is what a saved game has left of the wall, or NULL for a new level with its boss. */
void breakout_begin_level(struct breakout *game, int level, const struct wall *wall);
/* Every stage but the rally begins with nothing in flight. */
void breakout_enter(struct breakout *game, enum stage stage);
/* The next level with anything to break, or 0. */
int breakout_next_level(const struct breakout *game);
/* Adds a ball, capsule, shot or fireball, given its kind, tag, position and velocity. */
struct body *breakout_add_mover(struct breakout *game, struct body body);

/* status.c */
struct game_status breakout_status(const void *state);
const char *breakout_broken_rule(const void *state);

/* score.c */
void breakout_award(struct breakout *game, int points);
int breakout_multiplier(const struct ball *ball);
/* Awards what something is worth to the ball that broke it, and lengthens that ball's run.
 * Returns the points. */
int breakout_credit(struct breakout *game, int ball, int worth);
struct tally breakout_tally(const struct breakout *game);

/* pace.c */
fixed breakout_ball_speed(const struct breakout *game, const struct ball *ball);
extern const struct gait breakout_gait;

/* paddle.c */
void breakout_paddle_add(struct breakout *game, int middle_column);
/* Gives the paddle a width, and moves it as little as keeps it in the court. */
void breakout_paddle_fit(struct breakout *game, fixed left, int width);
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
void breakout_mask_rows(struct breakout *game, int first, int last);
/* Strikes the brick that covers a cell. Returns whether that did any damage. */
bool breakout_bricks_strike(struct breakout *game, struct point cell, int ball, bool piercing);
/* Lights the fuses of the bricks in a box and of those that touch it. */
void breakout_blast(struct breakout *game, struct rect box, int ball);
/* Lights every fuse, so that the wall falls in a wave from a place. */
void breakout_demolish(struct breakout *game, struct point from);
void breakout_burn_fuses(struct breakout *game);
/* The box of the target that is nearest to a place, or the boss's if no brick is left. */
struct rect breakout_nearest_target(const struct breakout *game, struct point from);

/* lightning.c */
enum { OVERTIME_TICKS = 60 * TICKS_PER_SECOND };
/* The charge at which a return throws lightning. */
int breakout_zap_ticks(const struct breakout *game);
void breakout_charge(struct breakout *game);
void breakout_drain(struct breakout *game);
void breakout_zap(struct breakout *game);

/* patrol.c */
void breakout_patrols_tick(struct breakout *game);

/* boss.c */
/* Puts the boss in the world, if it has any hits left. */
void breakout_boss_add(struct breakout *game);
/* Where its top left cell is now. */
struct vec breakout_boss_position(const struct breakout *game);
bool breakout_boss_is_enraged(const struct breakout *game);
void breakout_boss_strike(struct breakout *game, struct point cell, int ball);
void breakout_boss_tick(struct breakout *game);
enum reaction breakout_fireball_hit(struct breakout *game, const struct hit *hit);

/* capsule.c */
void breakout_capsule_drop(struct breakout *game, char letter, struct rect from);
void breakout_start_timer(struct breakout *game, enum power power);
enum reaction breakout_capsule_hit(struct breakout *game, const struct hit *hit);

/* save.c */
void breakout_save(void *state, struct writer *writer);
bool breakout_resume(struct breakout *game, struct arena *arena, const struct resume *saved,
                     struct problem *problem);

/* pilot.c */
struct input breakout_autopilot(const void *state, int player);

#endif
