/* The state that Invaders' files share. */
#ifndef INVADERS_STATE_H
#define INVADERS_STATE_H

#include "art.h"

#include "core/effects.h"
#include "core/world.h"

/* Rows of the field, from the top. */
enum { SAUCER_ROW = 0, RACK_ROW = 1, SHIELD_ROW = 15, CANNON_ROW = 19, GROUND_ROW = 21 };

enum {
    CANNON_WIDTH = 5,
    CANNON_X_MAX = FIELD_WIDTH - CANNON_WIDTH,
    SHIELD_HEIGHT = 3,
    SHOT_CYCLE = 15, /* the saucer's worth repeats after this many shots */
    FLYING_MAX = 40, /* bodies of all the FLYING kinds together */
    LEVEL_MAX = 99999,
    COUNT_MAX = 99999, /* where the statistics stop */
    SEAT_TAG = 100,
    OUTCOME_BYTES = 256,

    ARRIVAL_TICKS = 120,
    BEAT_TICKS = 4,
    WRECK_TICKS = 90,
    GRACE_TICKS = 120, /* for which a cannon that joins its partner's fight cannot be harmed */
    TALLY_TICKS = 150,
    WEAPON_TICKS = 10 * TICKS_PER_SECOND,
    CHAIN_TICKS = 70,    /* the longest from one kill of a chain to the next */
    CAMPING_TICKS = 150, /* standing still for this long draws the aimed bomb from anywhere */
};

#define SHOT_SPEED PER_SECOND(32)

/* With no key releases, a tap is a sidestep of just three columns: enough to clear a bomb, and no
 * more than the narrowest alien is wide. The creep adds less than a column. */
enum { SIDESTEP_TICKS = 6 };
#define CANNON_GAIT ((struct gait){.creep = PER_SECOND(1) / 2, .full = PER_SECOND(26)})

/* Saves hold the numbers of these two, so add to their ends. A bomb's tag is its enum bomb, a
 * diver's its enum alien_kind, and a shot's or a drop's its enum weapon. SEAT_TAG is added for the
 * second seat's cannon, its shots and the divers that are after it. */
enum kind { SHIELDS, CANNON, ALIEN, SHIP, SAUCER, BOMB, SHOT, DIVER, DROP, KINDS };
enum stage {
    STAGE_ARRIVAL, /* the cannons move while the wave appears */
    STAGE_READY,   /* likewise, for a new cannon */
    STAGE_FIGHT,
    STAGE_WRECK, /* no cannon is left standing */
    STAGE_CLEARED,
    STAGE_OVER,
};

enum { TWIST_ARMS_RACE = 1, TWIST_GUIDED_SHOTS, TWIST_SCRAMBLE };

#define FLYING (KIND_BIT(KINDS) - KIND_BIT(SAUCER))

struct alien {
    struct body *body; /* NULL once it has left the rack; its tag is this alien's index */
    enum alien_kind kind;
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

/* What is left of its parts is in the wave's plan. */
struct ship {
    struct body *body; /* NULL if there is none */
    struct shape *hull;
    int cores, first_cores;
    int heading, turns, credit; /* as a group's */
};

struct weapon_traits {
    const char *name;
    ink color;
    int volley, most_in_the_air, reload_ticks;
};

extern const struct weapon_traits invaders_weapons[WEAPONS];

/* Of a wave for its tally, or of the whole run. */
struct statistics {
    int volleys, hits, longest_chain;
    int points[PLAYERS_MAX];
};

/* All that a player has alone. */
struct cannon {
    struct body *body;
    const char *name;
    int shots; /* fired in this wave, modulo both SHOT_CYCLE and 2 */
    enum weapon weapon;
    int chain;
    int still_ticks; /* since it moved, up to CAMPING_TICKS */

    /* Ticks left. */
    int trigger_wait, reload_wait, weapon_wait, chain_wait;
    int respawn_wait; /* of its wreck and then its grace; only with two players */
};

struct battle {
    const struct level_set *levels;
    enum difficulty difficulty;
    int players, twist;
    bool fires_itself;
    struct art art;
    struct rng rng;
    struct world world;
    struct effects effects;

    struct wave wave; /* its groups' headings and its ship's parts change in play */
    struct alien aliens[ALIENS_MAX];
    struct group groups[GROUPS_MAX];
    int alien_count, alive; /* in the rack */
    struct ship ship;
    struct shape *shields; /* all of them, as wide as the field */
    struct cannon cannons[PLAYERS_MAX];

    enum stage stage;
    int level, score, lives;
    int beat; /* ticks since the divers were steered */
    enum bomb last_bomb;
    int bombed_seat, dived_seat; /* whose turn it is for an aimed bomb, and for a diver */
    struct statistics in_wave, in_run;
    unsigned events;
    bool lost_a_cannon, landed;
    char outcome[OUTCOME_BYTES];

    /* Ticks left. */
    int stage_wait, hold_wait, bomb_wait, saucer_wait, dive_wait, salvo_wait;
    int names_wait; /* of saying who is who; an effect, so it is not saved */
};

/* A flier's tag without its seat. */
static inline int variety_of(const struct body *body)
{
    return body->tag % SEAT_TAG;
}

static inline int seat_of(const struct body *body)
{
    return body->tag / SEAT_TAG;
}

/* A lone player is their own. */
static inline int partner_of(const struct battle *battle, int seat)
{
    return battle->players - 1 - seat;
}

/* Plain for a lone player, who needs no telling apart. */
static inline ink seat_color(const struct battle *battle, int seat)
{
    return battle->players == 1 ? INK_PLAIN : seat == 0 ? INK_CYAN : INK_MAGENTA;
}

static inline bool is_wrecked(const struct battle *battle, int seat)
{
    return battle->stage == STAGE_WRECK || battle->stage == STAGE_OVER ||
           battle->cannons[seat].respawn_wait > GRACE_TICKS;
}

/* The seat that an attack on this one falls to. */
static inline int prey_for(const struct battle *battle, int seat)
{
    return battle->cannons[seat].respawn_wait ? partner_of(battle, seat) : seat;
}

static inline int middle_column(const struct body *body)
{
    return rect_middle(body_box(body)).x;
}

static inline int cannon_column(const struct battle *battle, int seat)
{
    return middle_column(battle->cannons[seat].body);
}

/* Of two in one column, the first counts as the left. */
static inline bool is_leftmost(const struct battle *battle, int seat)
{
    return (seat == 0) == (cannon_column(battle, 0) <= cannon_column(battle, 1));
}

static inline bool has_landed(const struct body *alien)
{
    return body_box(alien).y + ALIEN_HEIGHT >= GROUND_ROW;
}

static inline void body_show(struct body *body, const struct sprite *sprite, int frame)
{
    body->sprite = sprite;
    body->frame = frame;
    body->shape = sprite_frame(sprite, frame);
}

/* That of its first glyph. */
static inline ink shape_color(const struct shape *shape)
{
    for (int i = 0; i < shape->width * shape->height; i++)
        if (shape->cells[i].glyph)
            return shape->cells[i].ink & INK_COLOR_BITS;
    return INK_PLAIN;
}

/* A cell that was shot away stays as a blank, so that its neighbours can be drawn ragged. */
static inline void shape_scar(struct shape *shape, int x, int y)
{
    shape_set(shape, x, y, (struct cell){.glyph = ' '}, MATTER_DECORATION);
}

static inline bool is_scar(const struct shape *shape, int x, int y)
{
    return shape_matter(shape, x, y) == MATTER_DECORATION &&
           shape->cells[y * shape->width + x].glyph == ' ';
}

#endif
