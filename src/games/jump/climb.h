/* A climb in progress, and what Jump's files share.
 *
 * Rows count down, as everywhere, so the alien climbs toward smaller ones. Each time the camera has
 * risen by a screen, the whole world is shifted a screen down. So all that exists lies between
 * row 0 and WORLD_ROWS, however high the climb. */
#ifndef JUMP_CLIMB_H
#define JUMP_CLIMB_H

#include "art.h"
#include "zone.h"

#include "core/effects.h"
#include "core/world.h"

enum {
    CAMERA_ROW_MIN = 2 * FIELD_HEIGHT,
    CAMERA_ROW_MAX = CAMERA_ROW_MIN + FIELD_HEIGHT,
    WORLD_ROWS = CAMERA_ROW_MAX + 2 * FIELD_HEIGHT,
    GROUND_ROW = CAMERA_ROW_MAX + FIELD_HEIGHT - 1, /* before the first shift */
    SCREENS_MAX = SCORE_MAX / FIELD_HEIGHT,
    LEVEL_MAX = 1000000,
    BODIES_MAX = 112,
    POINTS_PER_ROW = 10,
    NUCLEI_TO_FUSE = 6,
    FEAT_MAX = 999999,
    PATROL_MAX = 8,
    ANIMATION_TICKS = 3600, /* after which the clock goes round */

    ALIEN_WIDTH = 7,
    ALIEN_HEIGHT = 3,
    HEADROOM_ROWS = 4, /* that the camera keeps over it */
    JUMP_ROWS = 7,
    CROUCH_TICKS = 5,
    JET_TICKS = 180,
    FUSION_TICKS = 90,
    FLIGHT_STEP_TICKS = 4,
    FUEL_MAX = JET_TICKS + FUSION_TICKS,
    DAZE_TICKS = 90,
    STUN_TICKS = 20, /* the first of those, in which it cannot be steered */
    RELOAD_TICKS = 18,
    PUFF_GONE_TICKS = 150,
    ENDING_TICKS = 24,
};

/* In cells and ticks. A jump rises a little over JUMP_ROWS in 0.55 s. */
#define GRAVITY 880
#define FASTEST FIXED_ONE
#define POWERED_SPEED PER_SECOND(21)
#define RUN_SPEED PER_SECOND(42)
#define GLIDE_SPEED PER_SECOND(33)

enum kind {
    PLATFORM,
    FLOOR, /* a quarter of the one that each zone begins with */
    MOVER,
    PUFF,
    BOOSTER,
    CRUMBLER,
    SPRING,
    NUCLEUS,
    JET_PACK,
    JELLY,
    URCHIN,
    SHOT,
    ALIEN,
};

#define FOOTHOLDS                                                                                  \
    (KIND_BIT(PLATFORM) | KIND_BIT(FLOOR) | KIND_BIT(MOVER) | KIND_BIT(PUFF) | KIND_BIT(BOOSTER))
#define PLATFORMS (FOOTHOLDS | KIND_BIT(CRUMBLER))
#define CREATURES (KIND_BIT(JELLY) | KIND_BIT(URCHIN))
#define THINGS (KIND_BIT(ALIEN) - 1)

/* What a body other than the alien has beside its place. Its tag is the index of this. */
struct habit {
    bool in_use;
    bool on_path; /* it is one of the chain of platforms that always leads up */
    int home;     /* its left column, in the middle of its patrol */
    int patrol;   /* how many columns it goes to each side */
    fixed speed;
    int timer; /* how long a shot flies on, a puff stays away, or anything else stays lit */
};

enum jump_twist { TWIST_NONE, TWIST_DOUBLE_JUMP, TWIST_SWARM, TWIST_PUFFS };

enum flight {
    FLIGHT_BOUNCING,
    FLIGHT_SOARING, /* from a lift until the next landing: unharmed, and down by parachute */
    FLIGHT_JET,
    FLIGHT_FUSION,
};

/* How far the latest press has taken the alien; see steering.c. */
enum glide { GLIDE_LEAVING, GLIDE_SEEKING, GLIDE_ARRIVED, GLIDE_LANDED };

struct alien {
    struct body *body;
    int sole;          /* the row under its mask, from its top */
    struct body shown; /* as it is drawn, which in powered flight is a few ticks behind */
    enum flight flight;
    enum glide glide;
    int crouch_ticks, fuel_ticks, daze_ticks, reload_ticks;
    fixed launch_speed; /* for when the crouch ends */
    int nuclei;
    int footing;           /* the height of its latest bounce, in rows */
    bool has_jumped_again; /* since then, in mid-air */
};

/* Of the whole climb. */
struct feats {
    int streak, longest_streak; /* of bounces that were each higher than the last */
    int nuclei;
};

struct climb {
    const struct level_set *levels;
    const struct rival *rivals;
    int rival_count;
    enum difficulty difficulty;
    enum jump_twist twist;
    struct art art;
    const struct shape *planks[WIDTH_MAX + 1]; /* the platforms' masks, by width */

    struct rng rng;
    int sky_seed;
    struct world world;
    struct habit habits[BODIES_MAX];
    struct alien alien;
    fixed camera; /* the row at the top of the picture */
    int screens;  /* by which the world has been shifted */
    int level;
    int floor_row; /* of that level's zone */
    int score;
    struct feats feats;
    int clock;
    int fallen_ticks; /* since the alien fell out of sight, or 0 */
    unsigned events;
    struct effects effects;
    char outcome[96];
};

/* A zone where it stands in this climb. */
struct storey {
    const struct zone *zone;
    int level;
    int floor_row, next_floor_row;
};

static inline int row_of(const struct body *body)
{
    return fixed_floor(body->position.y);
}

/* The row that the alien would stand on. */
static inline int feet_row(const struct climb *climb)
{
    return row_of(climb->alien.body) + climb->alien.sole;
}

static inline int row_of_score(const struct climb *climb, int score)
{
    return GROUND_ROW + climb->screens * FIELD_HEIGHT - score / POINTS_PER_ROW;
}

/* From one body's middle to another's, the short way round. */
static inline struct vec offset_to(const struct climb *climb, const struct body *from,
                                   const struct body *to)
{
    return world_offset(&climb->world, body_center(from), body_center(to));
}

static inline fixed rising_speed(const struct alien *alien)
{
    return alien->crouch_ticks ? alien->launch_speed : -alien->body->velocity.y;
}

static inline bool is_powered(const struct alien *alien)
{
    return alien->flight == FLIGHT_JET || alien->flight == FLIGHT_FUSION;
}

static inline bool is_slow(const struct view *view)
{
    return view->canvas.detail < DETAIL_FULL / 2;
}

/* climb.c */
void jump_tick(void *state, const struct input inputs[PLAYERS_MAX]);
/* The alien's zone, or the one below or above it for a row that is outside it. */
struct storey jump_storey_at(const struct climb *climb, int row);
void jump_shift_world(struct climb *climb);

/* rivals.c */
void jump_pass_rivals(struct climb *climb, int score_before);
void jump_word_outcome(struct climb *climb);
/* The highest of the top ten that has the player's name, or NULL. */
const struct rival *jump_own_best(const struct climb *climb);

/* alien.c */
void jump_move_alien(struct climb *climb, struct input input);
void jump_bounce(struct climb *climb, int row, int rows_up);
void jump_ignite(struct climb *climb, enum flight flight, int ticks);
void jump_knock(struct climb *climb, const struct body *creature);
/* How long from now until the alien comes down on a row, or -1 if it will not. */
int jump_ticks_to_land(const struct alien *alien, int row);
/* How long a plain jump takes to a platform this many rows up. */
int jump_hop_ticks(int rise);
/* The creature that a shot would be aimed at, or NULL. */
const struct body *jump_quarry(const struct climb *climb);

/* steering.c */
fixed jump_steer(struct climb *climb, struct input input);

/* things.c */
/* `width` counts only for a platform. Returns NULL when the world is full. */
struct body *jump_add(struct climb *climb, enum kind kind, struct vec position, int width);
void jump_remove(struct climb *climb, struct body *body);
struct point jump_size_of(const struct climb *climb, enum kind kind, int width);
/* Whether it is a foothold, and has not vanished. */
bool jump_holds(const struct climb *climb, const struct body *body);
/* How far to the right its patrol will have taken it, after some ticks. */
fixed jump_drift(const struct climb *climb, const struct body *body, int ticks);
void jump_move_things(struct climb *climb);

/* hits.c */
hit_handler jump_on_hit;

/* terrain.c: for the hop that starts from a row. */
struct terrain jump_terrain(const struct climb *climb, struct storey storey, int row);

/* layout.c */
void jump_lay_floor(struct climb *climb, int row, int path_column);
void jump_lay_ahead(struct climb *climb);
/* The newest and highest platform of the path, or NULL. */
const struct body *jump_path_top(const struct climb *climb);
/* How many columns a plain keyboard is sure to take the alien, in a jump that gains these rows. */
int jump_fair_reach(int rise);

/* effects.c */
void jump_show_landing(struct climb *climb, int rows_up);
void jump_show_second_jump(struct climb *climb);
void jump_show_breaking(struct climb *climb, const struct body *body);
void jump_show_nucleus(struct climb *climb, struct vec at);
void jump_show_ignition(struct climb *climb);
void jump_show_exhaust(struct climb *climb);
void jump_show_knock(struct climb *climb);
void jump_show_firework(struct climb *climb);
void jump_show_passing(struct climb *climb, const struct rival *rival);
void jump_show_fall(struct climb *climb);

/* draw.c, sky.c and thumbnail.c */
void jump_draw(const void *state, struct view *field);
void jump_draw_sky(const struct climb *climb, struct view *view);
void jump_draw_thumbnail(const struct level *level, const struct sprite_sheet *sprites,
                         struct canvas *canvas);

/* pilot.c and save.c */
struct input jump_autopilot(const void *state, int player);
void jump_save(void *state, struct writer *writer);
bool jump_resume(struct climb *climb, const struct resume *resume, struct problem *problem);

#endif
