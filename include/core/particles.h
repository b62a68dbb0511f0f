/* Sparks, trails and debris. They hit nothing, have their own random stream, and are the first
 * thing to go on a slow link. */
#ifndef CORE_PARTICLES_H
#define CORE_PARTICLES_H

#include "core/rng.h"
#include "core/view.h"

enum { PARTICLES_MAX = 256 };

struct particle {
    struct vec position, velocity;
    fixed gravity;      /* rows a tick, added to the velocity every tick */
    const char *glyphs; /* shown one after another over its life; must outlive it */
    ink color;
    int life;        /* in ticks */
    int least_zoom;  /* in percent: a larger picture has room for more of them */
    bool shows_harm; /* that a late key may yet undo, so it is drawn only once that is settled */

    /* Kept by the pool. */
    int age;
    unsigned serial;
};

struct particles {
    struct rng rng;    /* for any effect of the game's */
    struct point wrap; /* the field's size along each axis whose edges join; otherwise 0 */
    struct particle live[PARTICLES_MAX];
    int count;
    unsigned added;
};

void particles_init(struct particles *particles, uint32_t seed);

/* Does nothing when the pool is full. */
void particles_add(struct particles *particles, struct particle particle);

/* Copies of a particle that fly apart at up to `speed`, each with half to all of its life. */
void particles_burst(struct particles *particles, struct particle model, int count, fixed speed);

void particles_tick(struct particles *particles);
void particles_draw(const struct particles *particles, struct view *view);

#endif
