/* What flies in the sky, and the controls that fly it.
 *
 * Lengths are in column widths, as the eye sees them. */
#ifndef DOGFIGHT_CRAFT_H
#define DOGFIGHT_CRAFT_H

#include "core/world.h"
#include "games/game.h"

enum {
    SECOND = TICKS_PER_SECOND,
    SKY_COLUMNS = FIELD_WIDTH,
    SKY_ROWS = FIELD_HEIGHT - 1, /* the instruments have the row above it */
    HEADINGS_MAX = 32,
    THROTTLE_MAX = 3,
};

/* The kinds of body. All that come before BOLT are craft, and those before TORPEDO are ships.
 * Saved games hold these numbers. */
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
    REPAIR,
    SPREAD,
    NOVA,
    BOLT,
    ENEMY_BOLT,
    SECOND_BOLT, /* as BOLT is the first player's */
    DESIGN_COUNT = BOLT,
};

enum {
    CRAFT_BITS = KIND_BIT(DESIGN_COUNT) - 1,
    SHIP_BITS = KIND_BIT(TORPEDO) - 1,
    ENEMY_BITS = SHIP_BITS - KIND_BIT(PLAYER),
    HEAVY_BITS = KIND_BIT(BOMBER) | KIND_BIT(CRUISER),
    THREAT_BITS = ENEMY_BITS | KIND_BIT(TORPEDO),
    STONE_BITS = KIND_BIT(ROCK) | KIND_BIT(PEBBLE),
    PICKUP_BITS = KIND_BIT(REPAIR) | KIND_BIT(SPREAD) | KIND_BIT(NOVA),
    GUNSHIP_BITS = KIND_BIT(HUNTER) | KIND_BIT(ACE) | KIND_BIT(CRUISER),
    PLAYER_BOLT_BITS = KIND_BIT(BOLT) | KIND_BIT(SECOND_BOLT),
    BOLT_BITS = PLAYER_BOLT_BITS | KIND_BIT(ENEMY_BOLT),
};

static inline bool kind_among(enum kind kind, uint32_t kinds)
{
    return KIND_BIT(kind) & kinds;
}

/* What all craft of one kind have in common. */
struct design {
    const char *name; /* in its sprite's name, and on the instruments */
    int hull, points;
    int headings;    /* in a whole turn */
    fixed top_speed; /* a tick */
    fixed radius;    /* within which a bolt is sure to hit */
    int reload_ticks;
    ink color; /* of its debris, and on the map of waves */
};

extern const struct design dogfight_designs[DESIGN_COUNT];

static inline ink dogfight_seat_color(int seat)
{
    return seat ? INK_YELLOW : INK_CYAN;
}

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
    struct body *body; /* NULL for a free slot, or for a player once shot down */
    int heading;       /* clockwise from the right, in the design's steps */
    int throttle;
    int hull;
    int turn_wait, throttle_wait; /* ticks until a held key acts again */
    int reload_ticks, burst_left;
    int warp_ticks;   /* it is still arriving: it stands still, and nothing touches it */
    int shield_ticks; /* it moves, but takes no harm */
    int bump_ticks;   /* one collision does its damage once */
    int flash_ticks;  /* until a hit can make it flash again */
    int life_ticks;   /* until a pick-up is gone */
    struct mind mind;
};

/* Where a craft is to appear. */
struct placing {
    enum kind kind;
    struct point cell;
    angle heading;
};

struct craft_art {
    const struct sprite *sprite;
    const struct shape *masks[HEADINGS_MAX];
};

struct art {
    struct craft_art crafts[DESIGN_COUNT], second_player;
    const struct sprite *bolt, *enemy_bolt, *blast, *earth, *sun;
};

const struct sprite *dogfight_sprite(const struct sprite_sheet *sprites, enum kind kind);
const struct art *dogfight_load_art(struct arena *arena, const struct sprite_sheet *sprites);

static inline angle dogfight_facing(const struct craft *craft)
{
    return craft->heading * ANGLE_TURN / dogfight_designs[craft->kind].headings;
}

/* How far a craft must turn to point along an offset. */
static inline angle dogfight_turn_to(const struct craft *craft, struct vec offset)
{
    return angle_between(dogfight_facing(craft), vec_heading(offset));
}

/* From a craft's middle to its tips. */
static inline fixed dogfight_reach(const struct craft *craft)
{
    const struct shape *shape = craft->body->shape;
    return FIXED(max_int(shape->width, shape->height * CELL_ASPECT)) / 2;
}

/* A place brought back within the edges. */
static inline struct vec dogfight_wrapped(struct vec place)
{
    return (struct vec){wrap_int(place.x, FIXED(SKY_COLUMNS)), wrap_int(place.y, FIXED(SKY_ROWS))};
}

static inline struct vec dogfight_place(const struct body *body)
{
    return dogfight_wrapped(body_center(body));
}

#endif
