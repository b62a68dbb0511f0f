/* A game's bodies: where they are, how they move and what they run into.
 *
 * Bodies take turns to move one cell at most, so nothing passes through anything at any speed.
 * The world only finds hits. The game's handler scores them and says what happens next. */
#ifndef CORE_WORLD_H
#define CORE_WORLD_H

#include "core/broadphase.h"
#include "core/figure.h"

/* A game numbers its kinds of body from 0 to 30. The last bit stands for the world's edge. */
#define KIND_BIT(kind) (UINT32_C(1) << (kind))
#define EDGE_BIT KIND_BIT(31)

struct body {
    int kind;
    uint32_t meets; /* the kinds whose hits are reported as this body's */
    const struct shape *shape;
    ink tint;
    /* To draw a silhouette in the shape's place; see struct figure. */
    const struct sprite *sprite;
    int frame;
    angle turn;
    struct vec position; /* the shape's top left cell is the one that holds it */
    struct vec velocity; /* columns and rows a tick */
    uint32_t owner;      /* the id of a body that this one never hits, or 0 */
    int tag;             /* the game's own */

    /* Kept by the world. */
    uint32_t id;
    bool removed;
    bool tested;
    int number; /* in the broadphase */
};

struct hit {
    struct body *body;  /* the one whose `meets` names the other, whichever of them moved */
    struct body *other; /* NULL for the edge */
    /* Points from the struck face of `other` toward `body`: {0, -1} is the top face, and both
     * parts are set at a corner. It is {0, 0} for a body that was added on top of another. */
    struct point normal;
    struct point cell; /* where they touch */
};

enum reaction {
    REACT_PASS,   /* go on through; each further step in contact is reported again */
    REACT_STOP,   /* do not take this step, but keep the velocity */
    REACT_BOUNCE, /* as STOP, and point the body's velocity away from the face. A heading that
                     the handler has set is kept if it already leads away. If each body meets
                     the other, both bounce. */
};

/* May add and remove bodies and change any velocity, but move or reshape only the two in the hit.
 * A removed body blocks nothing, unless the handler that removed it also says STOP or BOUNCE. */
typedef enum reaction hit_handler(void *game, const struct hit *hit);

struct world_rules {
    struct rect bounds; /* may be changed between steps, unless the world wraps */
    bool wraps;         /* opposite edges join, and there is no edge to hit */
    bool sides_wrap;    /* only the left and right edges do */
    int capacity;
    hit_handler *on_hit;
    void *game;
};

struct world {
    struct world_rules rules;
    struct body **bodies; /* oldest first; removed ones stay until the next step ends */
    int count;
    struct body **movers;
    struct broadphase broadphase;
    int indexed; /* during a step, how many of the bodies are in the broadphase */
    uint32_t last_id;
};

static inline bool world_sides_wrap(const struct world *world)
{
    return world->rules.wraps || world->rules.sides_wrap;
}

void world_init(struct world *world, struct arena *arena, struct world_rules rules);

/* The pointer is good until the body is removed. Returns NULL when the world is full. */
struct body *world_add(struct world *world, struct body body);

void body_remove(struct body *body);

/* Removes every body, at once. Not for use inside the handler. */
void world_clear(struct world *world);

/* One tick: moves every body that has a velocity. */
void world_step(struct world *world);

/* Sweeps one body along a path, apart from its velocity. Not for use inside the handler. */
void world_push(struct world *world, struct body *body, struct vec path);

/* Moves every body down by some rows, and nothing is hit. Positions run out at 32,768 rows, so a
 * game that scrolls for ever does this to stay near the origin. Not for use inside the handler. */
void world_shift(struct world *world, int rows);

/* A body of one of these kinds that overlaps `body` where it stands, or NULL. */
struct body *world_touching(const struct world *world, const struct body *body, uint32_t kinds);

/* Steps through the living bodies of some kinds:
 *     for (int i = 0; (ball = world_next(world, KIND_BIT(BALL), &i));) */
struct body *world_next(const struct world *world, uint32_t kinds, int *cursor);
int world_count(const struct world *world, uint32_t kinds);

/* From one position to another, the short way round in a world that wraps. */
struct vec world_offset(const struct world *world, struct vec from, struct vec to);

struct rect body_box(const struct body *body);
struct vec body_center(const struct body *body);

/* Draws the bodies of these kinds, oldest first. */
void world_draw(const struct world *world, struct view *view, uint32_t kinds);

#endif
