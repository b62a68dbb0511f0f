/* The state that Invaders' files share. */
#ifndef INVADERS_BATTLE_H
#define INVADERS_BATTLE_H

#include "wave.h"

#include "core/effects.h"
#include "core/world.h"

/* Rows of the field, from the top. */
enum { SAUCER_ROW = 0, RACK_ROW = 1, SHIELD_ROW = 15, CANNON_ROW = 19, GROUND_ROW = 21 };

enum {
    CANNON_WIDTH = 5,
    CANNON_X_MAX = FIELD_WIDTH - CANNON_WIDTH,
    SHIELD_HEIGHT = 3,
    FEW_ALIENS = 8, /* with fewer there is no saucer; with no more, bombs fall faster */
    SAUCER_PERIOD_TICKS = 1536,
    SHOT_CYCLE = 15, /* the saucer's worth repeats after this many shots */
    GET_READY_TICKS = 90,
    WRECK_TICKS = 90,
    LEVEL_MAX = 99999,
};

#define SHOT_SPEED PER_SECOND(32)
/* One tap on a terminal with no key releases moves it three columns at most. */
#define CANNON_GAIT ((struct gait){.creep = PER_SECOND(3) / 2, .full = PER_SECOND(26)})

enum kind { SHIELDS, ALIEN, SAUCER, CANNON, BOMB, SHOT };
enum bomb { BOMB_AIMED, BOMB_PLUNGER, BOMB_ZIGZAG, BOMB_KINDS };

enum stage {
    STAGE_READY, /* the cannon moves, and the rack holds still */
    STAGE_FIGHT,
    STAGE_WRECK, /* the cannon is blowing up */
    STAGE_CLEARED,
    STAGE_OVER,
};

struct art {
    const struct sprite *aliens[ALIEN_KINDS], *bombs[BOMB_KINDS];
    const struct sprite *cannon, *shot, *saucer, *shield, *rubble, *backdrop;
    const struct sprite *burst, *spark, *wreck;
};

struct alien {
    struct body *body; /* NULL once it is dead; its tag is this alien's index */
    int kind;          /* 1 to ALIEN_KINDS */
    int group;
    struct point slot; /* in the picture */
};

/* A group moves in laps: one alien after another takes the step, and then `shift` catches up. */
struct group {
    int first, end; /* its part of the aliens, bottom left first */
    int next;       /* whose turn it is */
    int alive;
    struct point shift, step;
    int turns;  /* since it last came down */
    int credit; /* toward the next alien's step */
};

struct battle {
    const struct level_set *levels;
    enum difficulty difficulty;
    struct art art;
    struct rng rng;
    struct world world;
    struct effects effects;

    struct wave wave; /* its groups' headings change as they march */
    struct alien aliens[ALIENS_MAX];
    struct group groups[GROUPS_MAX];
    int alien_count, alive;
    struct shape *shields; /* all of them, as wide as the field */
    struct body *cannon;

    enum stage stage;
    int level, score, lives;
    int shots; /* fired in this wave, modulo both SHOT_CYCLE and 2 */
    int next_bomb;
    unsigned events;
    bool landed;

    /* Ticks left. */
    int stage_wait, hold_wait, trigger_wait, bomb_wait, saucer_wait;
};

static inline int middle_column(const struct body *body)
{
    return rect_middle(body_box(body)).x;
}

static inline bool has_landed(const struct body *alien)
{
    return body_box(alien).y + ALIEN_HEIGHT >= GROUND_ROW;
}

/* battle.c: the course of a game. */
void invaders_enter(struct battle *battle, enum stage stage, int ticks);
void invaders_set_up_field(struct battle *battle); /* from battle->wave, with no shields yet */
void invaders_begin_wave(struct battle *battle);
void invaders_lose_cannon(struct battle *battle);
int invaders_heat(const struct battle *battle); /* percent, by difficulty and round */
void invaders_tick(void *state, const struct input inputs[PLAYERS_MAX]);

/* rack.c: the march. */
void invaders_muster(struct battle *battle);
void invaders_place_aliens(struct battle *battle); /* where their groups say */
struct point invaders_place_of(const struct battle *battle, const struct alien *alien);
int invaders_steps_per_second(const struct battle *battle, int group);
void invaders_march(struct battle *battle);

/* attack.c: bombs and the saucer. */
void invaders_attack(struct battle *battle);
int invaders_saucer_worth(int shots);

/* hits.c */
enum reaction invaders_on_hit(void *state, const struct hit *hit);

/* shields.c */
void invaders_shields_raise(struct battle *battle);
void invaders_shields_erode(struct battle *battle, struct point cell);
void invaders_shields_write(const struct battle *battle, struct writer *writer);
bool invaders_shields_read(struct battle *battle, struct section head, struct problem *problem);

/* effects.c */
void invaders_show_wreck(struct battle *battle);

/* draw.c, pilot.c and save.c */
void invaders_draw(const void *state, struct view *view);
struct input invaders_autopilot(const void *state, int player);
void invaders_save(void *state, struct writer *writer);
bool invaders_resume(struct battle *battle, const struct resume *resume, struct problem *problem);

#endif
