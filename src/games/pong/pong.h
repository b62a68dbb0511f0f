/* Pong's state, which the files of this folder share. */
#ifndef PONG_PONG_H
#define PONG_PONG_H

#include "core/effects.h"
#include "core/world.h"
#include "games/game.h"

/* A side is also the number of its player. */
enum side { SIDE_LEFT, SIDE_RIGHT };

enum {
    COURT_TOP = 1, /* a wall takes the first row of the field, and another the last */
    COURT_ROWS = FIELD_HEIGHT - 2,
    NET_COLUMN = FIELD_WIDTH / 2, /* the first of the right half */
    PADDLE_MARGIN = 3,            /* columns behind each paddle */
    PADDLE_COLUMNS = 1,
    PADDLE_ROWS = 4,
    BALL_COLUMNS = 2, /* which looks square */
    STEEPEST_SLOPE = 3,
    WINNING_POINTS = 11,
    RALLY_MAX = 9999,
    COUNTDOWN_FROM = 3,
    SERVE_TICKS = 102,
    CHEER_TICKS = 150,
};

enum stage { STAGE_SERVE, STAGE_RALLY, STAGE_CHEER, STAGE_OVER };

struct pilot {
    const struct skill *skill;
    fixed target;     /* where it wants its paddle's position */
    int reacts_in;    /* ticks until it acts on what it has seen; 0 if it has */
    fixed seen_speed; /* the ball's, across the court, when it last took notice */
    bool looked_again;
};

struct player {
    struct body *paddle;
    int points;
    struct pilot pilot; /* thinks even while a person plays, so that it can take over at any tick */
};

struct pong {
    const struct sprite *paddle_art, *ball_art, *net_art;
    bool against_computer;
    const char *names[PLAYERS_MAX]; /* of two people */
    enum difficulty difficulty;

    struct world world;
    struct body *ball;
    struct player players[PLAYERS_MAX];
    struct rng rng, pilot_rng;
    struct effects effects;

    enum stage stage;
    int stage_ticks;    /* since the stage began */
    enum side receiver; /* of the serve: whoever missed last */
    int rally;          /* returns since the serve */
    int longest_rally;
    int score;
    unsigned events;
    char outcome[96];
};

extern const struct gait pong_gait;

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

static inline ink side_color(enum side side)
{
    return side == SIDE_LEFT ? INK_CYAN : INK_RED;
}

/* rules.c */
void pong_set_up_court(struct pong *pong, struct arena *arena);

/* Goes on from the points as they stand: to the next serve, or to the end of the match. */
void pong_next_point(struct pong *pong);

void pong_tick(void *state, const struct input inputs[PLAYERS_MAX]);

/* The ball's speed across the court, from 2 to 4. */
int pong_pace(const struct pong *pong);

/* The ball's speed up or down the court, from 0 to STEEPEST_SLOPE. */
int pong_slope(const struct pong *pong);

const char *pong_broken_rule(const void *state);

/* pilot.c */
const struct skill *pong_skill(enum difficulty difficulty);
void pong_pilots_start(struct pong *pong);
void pong_pilot_think(struct pong *pong, enum side side);
struct input pong_autopilot(const void *state, int player);

/* effects.c */
void pong_leave_trail(struct pong *pong, struct vec from);
void pong_show_return(struct pong *pong, enum side side);
void pong_show_miss(struct pong *pong, enum side side);
void pong_show_cheer(struct pong *pong, enum side winner);

/* draw.c */
void pong_draw(const void *state, struct view *view);

#endif
