/* The dogfight's state, and what its files offer one another.
 *
 *     dogfight.c   the game, a tick at a time     waves.c        wave files
 *     campaign.c   waves, lives and the ending    save.c         saved games
 *     craft.c      the designs and their masks    first_save.c   those of format 1
 *     flight.c     how craft move                 effects.c      what is only for show
 *     guns.c       aiming, firing and heat        draw.c         the sky
 *     hits.c       damage, pick-ups and points    backdrop.c     stars, the Earth and the sun
 *     pilots.c     the enemy's flying             instruments.c  gauges and messages
 *     autopilot.c  the demo's                     stride.c       where craft are drawn
 *
 * Places are in the sky, whose row 0 lies under the instruments. */
#ifndef DOGFIGHT_DOGFIGHT_H
#define DOGFIGHT_DOGFIGHT_H

#include "waves.h"

#include "core/effects.h"
#include "core/tally.h"

enum {
    CRAFTS_MAX = 32,
    BOLTS_MAX = 64,
    BOLT_RANGE = FIXED(26), /* the player's: far too short to cover the sky from one place */
    HEAT_MAX = 1200,
    EARTH_FULL = 6,
    EARTH_X = 14, /* the cell at its middle */
    EARTH_Y = 15,
    STREAK_MAX = 4,
    SHOTS_MAX = 9999, /* that count toward a wave's accuracy */

    WARP_TICKS = 3 * SECOND / 2,
    SHIELD_TICKS = 2 * SECOND,
    SPREAD_TICKS = 10 * SECOND,
    FLASH_PERIOD_TICKS = SECOND / 3, /* however fast the hits come */
    BEAM_TICKS = SECOND / 3,
    CLOCK_TICKS = 3600 * SECOND, /* after which the game's clock starts again */

    LARGE_ZOOM_PERCENT = 150, /* from which there is room for more detail */
    LARGE_ZOOM = FIXED_RATIO(LARGE_ZOOM_PERCENT, 100),
};

struct guns {
    int heat;
    bool jammed;      /* they have overheated, and are not yet cool enough */
    int spread_ticks; /* they fire three ways, and stay cold */
    int hits, misses; /* in this wave */
};

/* A nova's lightning, to each craft that it struck. */
struct beams {
    struct vec origin, offsets[CRAFTS_MAX];
    int count, ticks;
};

struct dogfight {
    struct game_setup setup;
    const struct art *art;
    struct world world;
    struct rng rng;
    struct craft crafts[CRAFTS_MAX]; /* the first is the player's; a body's tag is its place here */
    struct craft *quarry;            /* the enemy that the player is chasing, or NULL */
    struct craft *locked;            /* the one that the player's guns would hit, or NULL */
    struct guns guns;

    enum phase phase;
    unsigned events;
    int score, lives, earth;
    int wave, group; /* both from 1; the waves count on as they repeat */
    int streak;      /* kills in quick succession */
    int ticks;
    int streak_ticks, banner_ticks, respawn_ticks;
    int lull_ticks; /* since the last enemy went, or since the game was lost */

    /* Only for show. */
    struct effects effects;
    struct beams beams;
    int alarm_ticks; /* the Earth has just been hit */
};

static inline const struct level *dogfight_level(const struct dogfight *game)
{
    return &game->setup.levels->levels[(game->wave - 1) % game->setup.levels->count];
}

static inline const struct wave *dogfight_wave(const struct dogfight *game)
{
    return dogfight_level(game)->data;
}

/* How many times all the waves have been cleared. */
static inline int dogfight_round(const struct dogfight *game)
{
    return (game->wave - 1) / game->setup.levels->count;
}

static inline int dogfight_group_count(const struct dogfight *game)
{
    const struct wave *wave = dogfight_wave(game);
    return dogfight_round(game) ? wave->group_count : wave->first_round_groups;
}

static inline bool dogfight_is_lost(const struct dogfight *game)
{
    return game->lives == 0 || game->earth == 0;
}

/* From a craft to a place, the short way round. */
static inline struct vec dogfight_toward(const struct dogfight *game, const struct craft *from,
                                         struct vec to)
{
    return world_offset(&game->world, body_center(from->body), to);
}

/* Never across an edge, so that whatever makes for the Earth is seen to. */
static inline struct vec dogfight_to_earth(const struct craft *from)
{
    return vec_sub(vec_at(EARTH_X, EARTH_Y), dogfight_place(from->body));
}

/* campaign.c */

void dogfight_begin_wave(struct dogfight *game);

/* Brings on the next ship, group or wave when it is due, or ends the game. */
void dogfight_advance_campaign(struct dogfight *game);

bool dogfight_wave_is_clear(const struct dogfight *game);

/* Whether the last wave of a round has just been cleared. */
bool dogfight_is_victory(const struct dogfight *game);

/* What the wave is worth if it ends now. */
struct tally dogfight_tally(const struct dogfight *game);

/* flight.c */

/* Returns NULL if the sky is full, which it never is for the player. */
struct craft *dogfight_launch(struct dogfight *game, struct placing placing);

/* Gives a body to a craft that is complete but for that. */
void dogfight_embody(struct dogfight *game, struct craft *craft, struct vec center);

void dogfight_remove(struct craft *craft);

/* Works one tick of the controls. The player and the enemy share it. */
void dogfight_fly(struct dogfight *game, struct craft *craft, struct input input);

/* Adds a body with its centre at a place, which may lie beyond the edges. */
struct body *dogfight_add_body(struct dogfight *game, struct body body, struct vec center);

/* guns.c */

/* From a ship to where its bolt would meet a target that keeps its course. */
struct vec dogfight_lead(const struct dogfight *game, const struct craft *ship,
                         const struct craft *target);

void dogfight_choose_targets(struct dogfight *game);
void dogfight_work_guns(struct dogfight *game, struct craft *ship, struct input input);

/* Its tag is the ticks that it has left. */
struct body *dogfight_add_bolt(struct dogfight *game, enum kind kind, struct vec center,
                               struct vec velocity, int ticks);

/* hits.c */

hit_handler dogfight_on_hit;

/* Ends spent bolts, faded pick-ups, and torpedoes that have reached the Earth. */
void dogfight_end_flights(struct dogfight *game);

/* pilots.c and autopilot.c */

/* What a pilot wants of the ship. */
struct order {
    angle turn;
    int throttle;
    bool fire;
};

struct input dogfight_tap_keys(const struct craft *ship, struct order order);

/* From 0 to SKILL_MAX + 2: the wave's, adjusted for the difficulty, the round and the ship. */
int dogfight_skill(const struct dogfight *game, const struct craft *ship);
struct input dogfight_enemy_input(struct dogfight *game, struct craft *ship);
struct input dogfight_autopilot(const void *state, int player);

/* effects.c */

void dogfight_tick_effects(struct dogfight *game);
void dogfight_show_hit(struct dogfight *game, const struct craft *struck, struct vec place);
void dogfight_show_wreck(struct dogfight *game, const struct craft *craft);
void dogfight_show_points(struct dogfight *game, const struct craft *victim, int points, int times);
void dogfight_show_pickup(struct dogfight *game, const struct craft *pickup);
void dogfight_show_beam(struct dogfight *game, const struct craft *target);
void dogfight_show_earth_hit(struct dogfight *game, const struct craft *torpedo);

/* draw.c */

void dogfight_draw(const void *state, struct view *view);

/* save.c and first_save.c */

void dogfight_save(void *state, struct writer *writer);
bool dogfight_resume(struct dogfight *game, struct section board, struct problem *problem);
bool dogfight_resume_format_1(struct dogfight *game, struct section board, struct problem *problem);

#endif
