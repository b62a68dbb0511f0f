/* The dogfight's state, and what its files offer one another.
 *
 *     dogfight.c   the course of a game       waves.c    wave files
 *     flight.c     craft and how they move    save.c     saved games
 *     guns.c       aiming and firing          effects.c  what is only for show
 *     hits.c       damage and the score       draw.c     the picture
 *     pilots.c     the computer's flying
 *
 * Lengths are in column widths, as the eye sees them. */
#ifndef DOGFIGHT_DOGFIGHT_H
#define DOGFIGHT_DOGFIGHT_H

#include "core/effects.h"
#include "core/world.h"
#include "games/game.h"

enum {
    SECOND = TICKS_PER_SECOND,
    CRAFTS_MAX = 32,
    BOLTS_MAX = 64,
    HEADINGS_MAX = 32,
    THROTTLE_MAX = 3,
    EARTH_FULL = 6,
    GROUPS_MAX = 8,
    GROUP_SHIPS_MAX = 8,
    WAVE_ROCKS_MAX = 6,
    SKILL_MAX = 5,
    STARS = 44,
    WARP_TICKS = 3 * SECOND / 2,
    EARTH_X = 14, /* the cell at its middle */
    EARTH_Y = 18,
};

/* The kinds of body. All that come before BOLT are craft, and those before TORPEDO are ships. */
enum kind {
    PLAYER,
    EVADER,
    HUNTER,
    ACE,
    BOMBER,
    CRUISER,
    TORPEDO,
    ROCK,
    PEBBLE,
    BOLT,
    ENEMY_BOLT,
    MODEL_COUNT = BOLT,
};

enum {
    CRAFT_BITS = KIND_BIT(MODEL_COUNT) - 1,
    SHIP_BITS = KIND_BIT(TORPEDO) - 1,
    ENEMY_BITS = SHIP_BITS - KIND_BIT(PLAYER),
    THREAT_BITS = ENEMY_BITS | KIND_BIT(TORPEDO),
    STONE_BITS = KIND_BIT(ROCK) | KIND_BIT(PEBBLE),
};

struct model {
    const char *name; /* in sprites and saved games */
    int hull, points;
    int headings;    /* in a whole turn */
    fixed top_speed; /* a tick */
    int reload_ticks;
    bool turned; /* its look comes from shape_turned, not from a frame for each heading */
};

extern const struct model dogfight_models[MODEL_COUNT];

/* What the computer is doing with a ship. */
struct mind {
    int plan_ticks;   /* until it next considers a new plan */
    int turns_left;   /* of an evasive swerve; negative is to the left */
    int throttle;     /* the setting that it wants while it evades */
    int reflex_ticks; /* until it can tap a key again */
    int fleeing_ticks;
};

struct craft {
    enum kind kind;
    struct body *body; /* NULL for a free slot, or for the player once shot down */
    int heading;       /* clockwise from the right, in the model's steps */
    int throttle;
    int hull;
    int turn_wait, throttle_wait; /* ticks until a held key acts again */
    int reload_ticks, burst_left;
    int warp_ticks;   /* it is still arriving: it stands still, and nothing touches it */
    int shield_ticks; /* it moves, but takes no harm */
    int bump_ticks;   /* one collision does its damage once */
    int flash_ticks;
    struct mind mind;
};

/* Where a craft is to appear. */
struct placing {
    enum kind kind;
    struct point cell;
    angle heading;
};

struct group {
    struct placing *placings;
    int count;
};

enum tactics { TACTICS_SOLO, TACTICS_TEAM };

struct wave {
    const char *briefing;
    int tactics;
    int skill;
    struct placing player;
    struct group groups[GROUPS_MAX]; /* each arrives when the one before it is gone */
    int group_count;
};

struct art {
    const struct shape *looks[MODEL_COUNT][HEADINGS_MAX];
    const struct sprite *torpedo, *bolt, *enemy_bolt, *blast, *earth, *sun;
};

struct dogfight {
    struct game_setup setup;
    struct art art;
    struct world world;
    struct rng rng;
    struct craft crafts[CRAFTS_MAX]; /* the first is the player's; a body's tag is its place here */
    struct craft *quarry;            /* the enemy that the player is chasing, or NULL */
    struct craft *locked;            /* the one that the player's guns would hit, or NULL */

    enum phase phase;
    unsigned events;
    int score, lives, earth;
    int wave, group; /* both from 1 */
    int streak;      /* kills in quick succession */
    int ticks;
    int streak_ticks, banner_ticks, respawn_ticks;
    int lull_ticks; /* since the last enemy went, or since the game was lost */

    /* Only for show. */
    struct effects effects;
    struct point stars[STARS];
    int earth_flash_ticks;
};

static inline bool kind_among(enum kind kind, uint32_t kinds)
{
    return KIND_BIT(kind) & kinds;
}

static inline const struct wave *dogfight_wave(const struct dogfight *game)
{
    return game->setup.levels->levels[game->wave - 1].data;
}

static inline bool dogfight_is_lost(const struct dogfight *game)
{
    return game->lives == 0 || game->earth == 0;
}

/* dogfight.c */

/* What the wave is worth if it ends now. */
int dogfight_bonus(const struct dogfight *game);
bool dogfight_wave_is_clear(const struct dogfight *game);

/* flight.c */

void dogfight_load_art(struct art *art, struct arena *arena, const struct sprite_sheet *sprites);

/* Returns NULL if the sky is full, which it never is for the player. */
struct craft *dogfight_launch(struct dogfight *game, struct placing placing);
void dogfight_remove(struct craft *craft);

/* Works one tick of the controls. The player and the enemy share it. */
void dogfight_fly(struct dogfight *game, struct craft *craft, struct input input);

/* Adds a body with its centre at a place, which may lie beyond the edges. */
struct body *dogfight_add_body(struct dogfight *game, struct body body, struct vec center);

angle dogfight_facing(const struct craft *craft);
struct vec dogfight_toward(const struct dogfight *game, const struct craft *from, struct vec to);

/* A place brought back within the edges. */
struct vec dogfight_wrapped(struct vec place);

/* guns.c */

/* From a ship to where its bolt would meet a target that keeps its course. */
struct vec dogfight_lead(const struct dogfight *game, const struct craft *ship,
                         const struct craft *target);

void dogfight_choose_targets(struct dogfight *game);
void dogfight_work_guns(struct dogfight *game, struct craft *ship, struct input input);

/* hits.c */

hit_handler dogfight_on_hit;

/* Ends spent bolts, and torpedoes that have reached the Earth. */
void dogfight_end_shots(struct dogfight *game);

/* pilots.c */

/* From 0 to SKILL_MAX + 2: the wave's, adjusted for the difficulty and the ship. */
int dogfight_skill(const struct dogfight *game, const struct craft *ship);
struct input dogfight_enemy_input(struct dogfight *game, struct craft *ship);
struct input dogfight_autopilot(const void *state, int player);

/* effects.c */

void dogfight_start_effects(struct dogfight *game);
void dogfight_tick_effects(struct dogfight *game);
void dogfight_spark(struct dogfight *game, struct point cell);
void dogfight_explode(struct dogfight *game, const struct craft *craft);

/* draw.c, waves.c and save.c */

void dogfight_draw(const void *state, struct view *view);
bool dogfight_read_waves(struct arena *arena, const struct source *source, struct level_set *set,
                         struct problem *problem);
void dogfight_save(void *state, struct writer *writer);
bool dogfight_resume(struct dogfight *game, const struct resume *resume, struct problem *problem);

#endif
