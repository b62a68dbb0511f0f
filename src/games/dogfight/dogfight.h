/* The dogfight's state, and what its files offer one another.
 *
 *     dogfight.c   the game, a tick at a time     waves.c        wave files
 *     campaign.c   waves, lives and the ending    save.c         saved games
 *     duel.c       one player against the other   first_save.c   those of format 1
 *     spawn.c      where craft come in            effects.c      what is only for show
 *     craft.c      the designs and their masks    draw.c         the sky
 *     flight.c     how craft move                 backdrop.c     stars, the Earth and the sun
 *     guns.c       aiming, firing and heat        instruments.c  the gauges
 *     hits.c       damage, pick-ups and points    messages.c     briefings, names and tallies
 *     pilots.c     the enemy's flying             stride.c       where craft are drawn
 *     autopilot.c  the computer in a seat         thumbnail.c    a wave on the map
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
    BOLT_RANGE = FIXED(26), /* a player's: far too short to cover the sky from one place */
    HEAT_MAX = 1200,
    EARTH_FULL = 6,
    EARTH_X = 14, /* the cell at its middle */
    EARTH_Y = 15,
    STREAK_MAX = 4,
    SHOTS_MAX = 9999,    /* that count toward a wave's accuracy */
    RECORD_MAX = 999999, /* of kills or shots in a whole game */
    DUEL_KILLS = 5,

    WARP_TICKS = 3 * SECOND / 2,
    SHIELD_TICKS = 2 * SECOND,
    SPREAD_TICKS = 10 * SECOND,
    FLASH_PERIOD_TICKS = SECOND / 3, /* however fast the hits come */
    NAME_TICKS = 7 * SECOND / 2,
    BANNER_TICKS = 4 * SECOND,
    BEAM_TICKS = SECOND / 3,
    CLOCK_TICKS = 3600 * SECOND, /* after which the game's clock starts again */

    LARGE_ZOOM_PERCENT = 150, /* from which there is room for more detail */
    LARGE_ZOOM = FIXED_RATIO(LARGE_ZOOM_PERCENT, 100),
};

/* Saved games hold these numbers. One player flies as a wingman with no partner. */
enum mission { MISSION_WINGMEN, MISSION_DUEL };

enum twist_number { TWIST_NO_BRAKES = 1, TWIST_METEORS, TWIST_RAM };

struct guns {
    int heat;
    bool jammed;      /* they have overheated, and are not yet cool enough */
    int spread_ticks; /* they fire three ways, and stay cold */
};

struct shots {
    int hits, misses;
};

struct player {
    int seat;
    struct craft *ship;   /* has the seat's place among the crafts */
    struct craft *quarry; /* the foe that it is chasing, or NULL */
    struct craft *locked; /* the one that its guns would hit, or NULL */
    struct guns guns;
    struct shots wave_shots, all_shots;
    int kills;
    int respawn_ticks;
    int name_ticks; /* only for show: the ship has just come in */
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
    enum mission mission;
    struct craft crafts[CRAFTS_MAX]; /* a body's tag is its place here */
    struct player players[PLAYERS_MAX];

    enum phase phase;
    unsigned events;
    int score, earth;
    int lives;       /* all the players' ships, with those in flight; -1 in a duel */
    int wave, group; /* both from 1; the waves count on as they repeat */
    int streak;      /* kills in quick succession */
    int ticks;
    int streak_ticks, banner_ticks;
    int lull_ticks; /* since the last enemy went, or since the game was decided */

    /* Only for show. */
    struct effects effects;
    struct beams beams;
    int alarm_ticks; /* the Earth has just been hit */
    char duel_outcome[320];
};

extern const struct wave dogfight_duel_wave;
extern const struct placing dogfight_duel_starts[PLAYERS_MAX]; /* on the left, and on the right */

static inline bool dogfight_is_duel(const struct dogfight *game)
{
    return game->mission == MISSION_DUEL;
}

/* The kinds that a player's guns go for. */
static inline uint32_t dogfight_foes(const struct dogfight *game)
{
    return dogfight_is_duel(game) ? KIND_BIT(PLAYER) : THREAT_BITS;
}

/* In a game of one, the other's ship is NULL. */
static inline const struct player *dogfight_other(const struct dogfight *game,
                                                  const struct player *player)
{
    return &game->players[1 - player->seat];
}

static inline int dogfight_bolt_seat(const struct body *bolt)
{
    return bolt->kind == SECOND_BOLT;
}

/* In percent. */
static inline int dogfight_accuracy(struct shots first, struct shots second)
{
    const int hits = first.hits + second.hits;
    return 100 * hits / max_int(1, hits + first.misses + second.misses);
}

static inline const struct level *dogfight_level(const struct dogfight *game)
{
    return &game->setup.levels->levels[(game->wave - 1) % game->setup.levels->count];
}

static inline const struct wave *dogfight_wave(const struct dogfight *game)
{
    return dogfight_is_duel(game) ? &dogfight_duel_wave : dogfight_level(game)->data;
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

/* Brings on the next group or wave when it is due, or ends the game. */
void dogfight_advance_campaign(struct dogfight *game);

bool dogfight_wave_is_clear(const struct dogfight *game);

/* Whether the last wave of a round has just been cleared. */
bool dogfight_is_victory(const struct dogfight *game);

/* What the wave is worth if it ends now. */
struct tally dogfight_tally(const struct dogfight *game);

/* duel.c */

/* A duel has no lives, no waves and no difficulty. */
void dogfight_set_mission(struct dogfight *game, enum mission mission);

void dogfight_begin_duel(struct dogfight *game);

/* Brings on rocks and pick-ups when they are due, or ends the game. */
void dogfight_advance_duel(struct dogfight *game);

/* NULL until the duel is decided. */
const struct player *dogfight_duel_winner(const struct dogfight *game);

/* spawn.c */

/* Launches a craft that takes WARP_TICKS to arrive, or returns NULL. */
struct craft *dogfight_spawn(struct dogfight *game, struct placing placing);

/* The same placing, or one nearby that is clear of all craft. */
struct placing dogfight_make_room(const struct dogfight *game, struct placing placing);

void dogfight_spawn_player(struct dogfight *game, struct player *player, struct placing placing);

/* Replaces the ships that were shot down, as far as the lives go. */
void dogfight_respawn_players(struct dogfight *game);

/* Brings in a rock every `period_ticks`, unless the sky has `most` stones. */
void dogfight_spawn_rocks(struct dogfight *game, int period_ticks, int most, int throttle);

/* flight.c */

/* Puts a craft in a given slot, or in any that is free. Returns NULL if the sky is full. */
struct craft *dogfight_launch_at(struct dogfight *game, struct craft *slot, struct placing placing);
struct craft *dogfight_launch(struct dogfight *game, struct placing placing);

/* Gives a body to a craft that is complete but for that. */
void dogfight_embody(struct dogfight *game, struct craft *craft, struct vec center);

void dogfight_remove(struct craft *craft);

/* Works one tick of the controls. The players and the enemy share it. */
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

/* The player that an enemy goes for, or NULL if none is flying. */
const struct player *dogfight_prey(const struct dogfight *game, const struct craft *ship);

struct input dogfight_enemy_input(struct dogfight *game, struct craft *ship);
struct input dogfight_autopilot(const void *state, int seat);

/* effects.c */

void dogfight_tick_effects(struct dogfight *game);
void dogfight_show_hit(struct dogfight *game, const struct craft *struck, struct vec place);
void dogfight_show_wreck(struct dogfight *game, const struct craft *craft);
void dogfight_show_points(struct dogfight *game, const struct craft *victim, int points, int times);
void dogfight_show_pickup(struct dogfight *game, const struct craft *pickup);
void dogfight_show_beam(struct dogfight *game, const struct craft *target);
void dogfight_show_earth_hit(struct dogfight *game, const struct craft *torpedo);

/* messages.c */

/* The player's own, or else the seat's. */
const char *dogfight_name(const struct dogfight *game, const struct player *player);

/* save.c and first_save.c */

void dogfight_save(void *state, struct writer *writer);
bool dogfight_resume(struct dogfight *game, const struct resume *resume, struct problem *problem);
bool dogfight_resume_format_1(struct dogfight *game, struct section board, struct problem *problem);

#endif
