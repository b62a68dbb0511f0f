/* Pong's state, which the files of this folder share. Read pong.c, match.c and rally.c first. */
#ifndef PONG_PONG_H
#define PONG_PONG_H

#include "core/effects.h"
#include "core/tally.h"
#include "core/world.h"
#include "games/game.h"

/* A side is also the number of its player. */
enum side { SIDE_LEFT, SIDE_RIGHT };

enum {
    COURT_TOP = 1, /* a wall takes the first row of the field, and another the last */
    COURT_ROWS = FIELD_HEIGHT - 2,
    COURT_BOTTOM = COURT_TOP + COURT_ROWS,
    NET_COLUMN = FIELD_WIDTH / 2, /* the first of the right half */
    PADDLE_MARGIN = 3,            /* columns behind each paddle */
    PADDLE_COLUMNS = 1,
    PADDLE_ROWS = 4,
    PADDLE_SPEED = 21, /* rows a second */
    SLOWEST_SWING = PADDLE_SPEED / 2 + 1,
    BALL_COLUMNS = 2, /* which looks square */
    FASTEST_BALL = FIXED(BALL_COLUMNS),
    SPIN_CURVE = FIXED_RATIO(54, 10000), /* what spin adds to the ball's slope in each column */
    SWING_TICKS = 6,                     /* a paddle that moved this lately puts spin on the ball */
    MATCH_POINTS = 11,
    LADDER_LIVES = 3,
    RALLY_MAX = 9999,
    STREAK_MAX = 9999,
    SERVE_TICKS = 90,
    CHEER_TICKS = 170,
    STAGE_TICKS_MAX = 1000000,
    TRAIL_MARKS = 64,
    OUTCOME_BYTES = 320, /* a name of 32 columns may take 8 bytes for each */
};

enum contest { CONTEST_LADDER, CONTEST_MATCH };

enum pong_twist { TWIST_NONE, TWIST_HEAVY_BALL, TWIST_NO_WALLS, TWIST_HOOP };

enum {
    GRAVITY_CURVE = FIXED_RATIO(8, 1000),    /* as SPIN_CURVE, for a heavy ball */
    TRAMPOLINE_SLOPE = FIXED_RATIO(42, 100), /* at which that leaves the floor */
    CORNER_COLUMNS = 7,                      /* that stay at each end of an open wall */
    HOOP_ROWS = 4,
};

/* Saves hold these numbers. */
enum stage { STAGE_MEET, STAGE_SERVE, STAGE_RALLY, STAGE_CHEER, STAGE_OVER };

enum aim { AIM_FLAT, AIM_STEEP, AIM_AWAY };
enum blind_spot { BLIND_TO_NOTHING, BLIND_TO_SPIN, BLIND_TO_WALLS, BLIND_TO_SLOPE };

/* How the computer plays. tty-arcade-levels(5) explains each. */
struct tactics {
    int reaction_ms;
    int last_look_columns;
    int error_percent;
    int speed; /* of its paddle, in rows a second */
    int power_percent;
    int spin_percent;
    enum aim aim;
    enum blind_spot blind_spot;
    bool recovers;
};

/* A rung of the ladder. */
struct opponent {
    const char *name, *says, *tip;
    struct sprite portrait, thumbnail; /* either may have no frames */
    ink color;
    int points;       /* that win the match */
    int pace_percent; /* of the ball, both ways */
    struct tactics tactics;
};

/* The computer's mind. It thinks while a person plays too, and can take over at any tick. */
struct pilot {
    fixed target;       /* the row that it wants its paddle's middle on */
    int reacts_in;      /* ticks until it notices the latest stroke: 0 as it does, then -1 */
    fixed misjudgement; /* of where the ball will arrive, in rows */
    int bank;           /* -1 or 1: the way that it would send a steep ball */
    int swing;          /* the way that it means to swing, or 0 */
};

struct player {
    const char *name;
    ink color;
    struct tactics tactics;
    struct body *paddle;
    int swing; /* ticks left of SWING_TICKS; negative for a swing upward */
    int points;
    int streak; /* points in a row */
    struct pilot pilot;
    int paddle_flash_ticks, goal_flash_ticks;
};

/* Where the ball was in each of the latest ticks. */
struct trail {
    struct mark {
        struct vec place;
        bool spinning;
    } marks[TRAIL_MARKS];
    int count; /* since the serve; the marks are a ring */
};

struct pong {
    const struct sprite *paddle_art, *ball_art, *net_art, *hoop_art;
    bool against_computer;
    enum difficulty difficulty;
    enum contest contest;
    enum pong_twist twist;
    const struct level_set *ladder;
    const struct opponent *opponent;
    int rung, lives; /* on the ladder */
    bool is_rematch;

    struct world world;
    struct body *ball;
    int spin; /* -1 curves the ball upward, and 1 downward */
    struct player players[PLAYERS_MAX];
    struct rng rng, pilot_rng;
    struct effects effects;
    struct trail trail;

    enum stage stage;
    int stage_ticks;    /* since the stage began */
    enum side receiver; /* of the serve: whoever missed last */
    int rally;          /* returns since the serve */
    int longest_rally, longest_streak;
    int score;
    unsigned events;
    char outcome[OUTCOME_BYTES];
};

/* The ball as an eye follows it. Its slope is in rows a column, whichever way it goes. */
struct flight {
    fixed row, slope, curve;
    fixed gravity; /* more curve, which nobody overlooks */
    int columns;   /* still to go */
    bool wraps;
};

static inline enum side side_facing(enum side side)
{
    return side == SIDE_LEFT ? SIDE_RIGHT : SIDE_LEFT;
}

/* The sign of a velocity toward this side. */
static inline int side_direction(enum side side)
{
    return side == SIDE_LEFT ? -1 : 1;
}

static inline bool is_computer(const struct pong *pong, enum side side)
{
    return side == SIDE_RIGHT && pong->against_computer;
}

static inline bool is_coming(const struct pong *pong, enum side side)
{
    return sign_int(pong->ball->velocity.x) == side_direction(side);
}

/* Of the latest point, and so of a match that has ended. */
static inline enum side latest_winner(const struct pong *pong)
{
    return side_facing(pong->receiver);
}

/* Before the first tick, the front end's card has the middle of the court. */
static inline bool is_opening(const struct pong *pong)
{
    return pong->stage <= STAGE_SERVE && pong->stage_ticks == 0 && pong->trail.count == 0;
}

static inline struct vec middle_of_half(enum side side, int row)
{
    return (struct vec){FIXED(NET_COLUMN + side_direction(side) * FIELD_WIDTH / 4),
                        vec_at(0, row).y};
}

static inline fixed gravity_of(const struct pong *pong)
{
    return pong->twist == TWIST_HEAVY_BALL ? GRAVITY_CURVE : 0;
}

/* match.c */
void pong_begin_match(struct pong *pong);
/* Goes on from the points as they stand: to the next serve, or to the end of the match. */
void pong_next_point(struct pong *pong);
/* Adds to the score what the difficulty makes of `worth`, and floats it up from the ball. */
void pong_award(struct pong *pong, enum side side, int worth);
/* The bonuses for the match that has just been won. */
struct tally pong_tally(const struct pong *pong);
void pong_tick(void *state, const struct input inputs[PLAYERS_MAX]);
const char *pong_broken_rule(const void *state);

/* rally.c */
void pong_set_up_court(struct pong *pong, struct arena *arena);
struct gait pong_gait(const struct player *player);
/* How far the rally has sped the ball up: 100 at the serve. */
int pong_speed_up_percent(const struct pong *pong);
void pong_stop_ball(struct pong *pong);
void pong_serve(struct pong *pong);
void pong_move(struct pong *pong, const struct input inputs[PLAYERS_MAX]);
bool pong_ball_is_past(const struct pong *pong, enum side side);
const char *pong_broken_rally_rule(const struct pong *pong);

/* twists.c */
enum reaction pong_meet_wall(struct pong *pong, bool is_floor);
/* The first of the hoop's rows, which is another for each point. */
int pong_hoop_row(const struct pong *pong);
/* `from` is the column where the ball's middle was a tick ago. */
void pong_check_hoop(struct pong *pong, fixed from);

/* pilot.c */
struct flight pong_flight(const struct pong *pong, enum side toward);
fixed pong_arrival_row(struct flight flight);
/* The ball has just been sent toward this side. */
void pong_pilot_plan(struct pong *pong, enum side side);
void pong_pilot_think(struct pong *pong, enum side side);
struct input pong_autopilot(const void *state, int player);

/* opponent.c */
extern const struct opponent pong_computer; /* of the plain match */
/* For a person: of one player's game, and of two players'. */
struct tactics pong_stand_in(int players);
bool pong_read_ladder(struct arena *arena, const struct source *source, struct level_set *set,
                      struct problem *problem);

/* save.c */
void pong_save(void *state, struct writer *writer);
bool pong_resume(struct pong *pong, const struct resume *saved, struct problem *problem);

/* effects.c */
void pong_tick_effects(struct pong *pong);
void pong_show_return(struct pong *pong, enum side side);
void pong_show_points(struct pong *pong, int points);
void pong_show_bounce(struct pong *pong);
void pong_show_smash(struct pong *pong);
void pong_show_miss(struct pong *pong, enum side side);
void pong_draw_trail(const struct trail *trail, struct view *view);

/* draw.c, cards.c and thumbnail.c */
void pong_draw(const void *state, struct view *view);
void pong_draw_card(const struct pong *pong, struct view *view);
void pong_draw_thumbnail(const struct level *level, const struct sprite_sheet *sprites,
                         struct canvas *canvas);

#endif
