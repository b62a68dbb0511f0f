/* Lamplight: a lantern holds a garden against the night's insects. This is the state that the
 * game's files share. */
#ifndef INVADERS_GARDEN_H
#define INVADERS_GARDEN_H

#include "wave.h"

#include "core/particles.h"
#include "core/world.h"

/* Rows of the field, from the top. */
enum {
    FIREFLY_ROW = 0,
    SWARM_ROW = 1,
    COVER_ROW = 16,
    LANTERN_ROW = 19,
    GROUND_ROW = 21,
};

enum {
    LANTERN_WIDTH = 5,
    LANTERN_X_MAX = FIELD_WIDTH - LANTERN_WIDTH,
    COVER_HEIGHT = GROUND_ROW - COVER_ROW,
    FLARE_TICKS = 6 * TICKS_PER_SECOND,
    STREAK_MAX = 20,
    CALM_TICKS = 90,   /* the swarm waits this long for a new wave or a new lantern */
    SNUFF_TICKS = 80,  /* a lantern takes this long to go out */
    LEVEL_MAX = 99999, /* the count of waves stops here */
};

#define SPARK_SPEED PER_SECOND(45)
/* One tap on a terminal with no key releases is two columns at once, and a third by creeping. */
#define LANTERN_GAIT ((struct gait){.creep = PER_SECOND(5) / 2, .full = FIXED_ONE / 2})

enum kind { COVER, INSECT, FIREFLY, LANTERN, DROP, SPARK, PUFF };
enum drop { DUST, STING, RESIN, DROP_COUNT };
enum flight { FLIGHT_IN_PLACE, FLIGHT_DIVING, FLIGHT_RETURNING };

enum stage {
    STAGE_CALM,    /* the lantern is free and the swarm holds still */
    STAGE_FIGHT,   /* everything moves */
    STAGE_SNUFFED, /* the lantern is going out */
    STAGE_CLEARED, /* the next wave is on its way */
    STAGE_OVER,
};

struct art {
    const struct sprite *insects[SPECIES_COUNT], *drops[DROP_COUNT];
    const struct sprite *lantern, *snuff, *spark, *flare, *puff, *firefly, *toadstool, *ground;
};

struct insect {
    struct body *body; /* NULL once it is dead; its tag is this insect's index */
    enum species species;
    enum flight flight;
    int flock;
    int column, line; /* in the wave's picture */
};

/* A flock moves in laps: one insect after another takes a step, and then `shift` catches up. */
struct flock {
    struct flock_plan plan;
    int first, end; /* its part of the swarm's insects */
    int next;       /* whose turn it is in the lap, from `first` to `end` */
    int step;       /* the heading, or 0 when the lane leaves no room */
    int laps;
    int alive;
    int credit; /* toward the next step */
};

/* The swarm sinks a line at a time from the bottom, and then `depth` catches up. */
struct swarm {
    struct insect insects[INSECTS_MAX];
    struct flock flocks[FLOCKS_MAX];
    int count, alive;
    int depth;     /* in rows */
    int sunk_from; /* this line and those under it are a row deeper */
    int sink_wait; /* in ticks, as are all waits */
};

struct garden {
    const struct level_set *levels;
    enum difficulty difficulty;
    struct art art;
    struct rng rng;
    struct world world;
    struct particles particles;

    struct wave wave;
    struct swarm swarm;
    struct shape *cover; /* all the toadstools, as wide as the field */
    struct body *lantern;

    enum stage stage;
    int stage_wait;
    int clock; /* for animation */
    int heat;  /* how hard the swarm presses, in percent of what the wave says */
    int level, score, lives;
    int streak; /* hits since the last spark that hit nothing */
    unsigned events;
    bool landed;

    int reload_wait, flare_wait;
    int trigger_wait; /* how much longer a press of fire is remembered */
    int drop_wait, dive_wait, firefly_wait;
    struct {
        int points, x, wait;
    } prize; /* the last firefly's worth, shown where it was caught */
};

static inline int middle_of(const struct body *body)
{
    return fixed_floor(body->position.x) + body->shape->width / 2;
}

/* Counts a wait down, and returns whether it is over. */
static inline bool has_elapsed(int *wait)
{
    *wait = max_int(0, *wait - 1);
    return *wait == 0;
}

/* garden.c: the course of a game. */
void invaders_enter(struct garden *garden, enum stage stage, int ticks);
void invaders_lay_out(struct garden *garden, int depth); /* from garden->wave */
void invaders_begin_wave(struct garden *garden);
void invaders_lose_lantern(struct garden *garden);
void invaders_tick(void *state, const struct input inputs[PLAYERS_MAX]);

/* swarm.c: flying in formation. */
void invaders_swarm_muster(struct garden *garden, int depth);
void invaders_swarm_tick(struct garden *garden);
struct point invaders_home(const struct swarm *swarm, const struct insect *insect);
void invaders_settle(struct garden *garden, struct insect *insect); /* at home, at once */
int invaders_pace(const struct garden *garden, const struct flock *flock);

/* attack.c: what leaves the formation, and the firefly. */
void invaders_attack_reset(struct garden *garden);
void invaders_attack_tick(struct garden *garden);

/* hits.c */
enum reaction invaders_on_hit(void *state, const struct hit *hit);
void invaders_trample(struct garden *garden, struct rect area);

/* draw.c, pilot.c and save.c */
void invaders_draw(const void *state, struct canvas *canvas);
struct input invaders_autopilot(const void *state, int player);
void invaders_save(const void *state, struct writer *writer);
bool invaders_resume(struct garden *garden, const struct resume *resume, struct problem *problem);

#endif
