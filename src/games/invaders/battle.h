/* The state that Invaders' files share. */
#ifndef INVADERS_BATTLE_H
#define INVADERS_BATTLE_H

#include "art.h"

#include "core/effects.h"
#include "core/tally.h"
#include "core/world.h"

/* Rows of the field, from the top. */
enum { SAUCER_ROW = 0, RACK_ROW = 1, SHIELD_ROW = 15, CANNON_ROW = 19, GROUND_ROW = 21 };

enum {
    CANNON_WIDTH = 5,
    CANNON_X_MAX = FIELD_WIDTH - CANNON_WIDTH,
    SHIELD_HEIGHT = 3,
    FEW_ALIENS = 8,  /* with fewer there is no saucer; with no more, bombs fall faster */
    SHOT_CYCLE = 15, /* the saucer's worth repeats after this many shots */
    FLYING_MAX = 34, /* bodies of all the FLYING kinds together */
    LEVEL_MAX = 99999,
    COUNT_MAX = 99999, /* where the wave's statistics stop */

    ARRIVAL_TICKS = 120,
    BEAT_TICKS = 4,
    WRECK_TICKS = 90,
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
 * diver's its enum alien_kind, and a shot's or a drop's its enum weapon. */
enum kind { SHIELDS, CANNON, ALIEN, SHIP, SAUCER, BOMB, SHOT, DIVER, DROP, KINDS };
enum stage {
    STAGE_ARRIVAL, /* the cannon moves while the wave appears */
    STAGE_READY,   /* likewise, for a new cannon */
    STAGE_FIGHT,
    STAGE_WRECK, /* the cannon is blowing up */
    STAGE_CLEARED,
    STAGE_OVER,
};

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

/* For the tally at the end of a wave. */
struct statistics {
    int volleys, hits, longest_chain;
    bool lost_a_cannon;
};

struct battle {
    const struct level_set *levels;
    enum difficulty difficulty;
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
    struct body *cannon;

    enum stage stage;
    int level, score, lives;
    int shots; /* fired in this wave, modulo both SHOT_CYCLE and 2 */
    enum weapon weapon;
    int chain;
    int still_ticks; /* since the cannon moved, up to CAMPING_TICKS */
    int beat;        /* ticks since the divers were steered */
    enum bomb last_bomb;
    struct statistics statistics;
    unsigned events;
    bool landed;

    /* Ticks left. */
    int stage_wait, hold_wait, trigger_wait, reload_wait, weapon_wait, chain_wait;
    int bomb_wait, saucer_wait, dive_wait, salvo_wait;
};

static inline int middle_column(const struct body *body)
{
    return rect_middle(body_box(body)).x;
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

/* battle.c: the course of a game. */
void invaders_enter(struct battle *battle, enum stage stage, int ticks);
const struct wave *invaders_wave_as_written(const struct battle *battle);
void invaders_set_up_field(struct battle *battle); /* from battle->wave, with no shields yet */
void invaders_begin_wave(struct battle *battle);
void invaders_lose_cannon(struct battle *battle);
void invaders_land(struct battle *battle);
int invaders_heat(const struct battle *battle); /* percent, by difficulty and round */
void invaders_tick(void *state, const struct input inputs[PLAYERS_MAX]);

/* cannon.c */
void invaders_work_cannon(struct battle *battle, struct input input);
void invaders_arm(struct battle *battle, enum weapon weapon);

/* rack.c: the march. */
void invaders_muster(struct battle *battle);
void invaders_place_aliens(struct battle *battle); /* where their groups say */
void invaders_pose(const struct battle *battle, const struct alien *alien);
struct point invaders_place_of(const struct battle *battle, const struct alien *alien);
void invaders_leave_rack(struct battle *battle, struct alien *alien);
int invaders_steps_per_second(const struct battle *battle, int group);
void invaders_march(struct battle *battle);

/* flight.c: bodies of the FLYING kinds. Launching fails, with NULL, if there are too many. */
struct body *invaders_launch(struct battle *battle, enum kind kind, int tag, struct vec position,
                             struct vec velocity);
bool invaders_can_fly(const struct body *body);
void invaders_animate(struct battle *battle);
void invaders_remove_all(struct battle *battle, uint32_t kinds);

/* attack.c: bombs and the saucer. */
void invaders_wind_up_attack(struct battle *battle);
void invaders_attack(struct battle *battle);
int invaders_saucer_worth(int shots);
fixed invaders_paced(const struct battle *battle, fixed speed);

/* divers.c */
bool invaders_send_diver(struct battle *battle);
void invaders_split(struct battle *battle, struct vec center);
void invaders_steer_divers(struct battle *battle);
void invaders_pull_up(struct body *diver);

/* mothership.c */
void invaders_build_ship(struct battle *battle);
struct rect invaders_ship_box(const struct battle *battle);
bool invaders_ship_has_landed(const struct battle *battle);
int invaders_ship_speed(const struct battle *battle); /* columns a second */
void invaders_fly_ship(struct battle *battle);
enum part invaders_strike_ship(struct battle *battle, struct point cell); /* what was there */

/* hits.c */
enum reaction invaders_on_hit(void *state, const struct hit *hit);

/* score.c */
void invaders_earn(struct battle *battle, int points);
void invaders_earn_cannon(struct battle *battle);
int invaders_chain_multiplier(const struct battle *battle);
int invaders_earn_for_kill(struct battle *battle, int worth); /* returns the points */
struct tally invaders_tally(const struct battle *battle);

/* shields.c */
void invaders_shields_raise(struct battle *battle);
void invaders_shields_erode(struct battle *battle, struct point cell);
void invaders_shields_wipe(struct battle *battle, struct rect area);
bool invaders_shield_is_cracked(const struct battle *battle, int x, int y);
bool invaders_is_sheltered(const struct battle *battle, int column, int below_row);
void invaders_shields_write(const struct battle *battle, struct writer *writer);
bool invaders_shields_read(struct battle *battle, struct section head, struct problem *problem);

/* effects.c */
void invaders_show_spark(struct battle *battle, struct point cell, ink chips);
void invaders_show_burst(struct battle *battle, const struct body *body, int points);
void invaders_show_fireball(struct battle *battle, struct vec center);
void invaders_show_falling_part(struct battle *battle, struct point cell, ink color);
void invaders_show_finale(struct battle *battle, struct point last_hit);
void invaders_show_wreck(struct battle *battle);
void invaders_show_news(struct battle *battle, const char *news, ink color);

/* invaders.c, draw.c, pilot.c and save.c */
const char *invaders_broken_rule(const void *state);
void invaders_draw(const void *state, struct view *view);
struct input invaders_autopilot(const void *state, int player);
void invaders_save(void *state, struct writer *writer);
bool invaders_resume(struct battle *battle, const struct resume *resume, struct problem *problem);

#endif
