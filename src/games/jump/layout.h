/* Lays out the sky ahead of the alien, so that there is always a way up.
 *
 * First comes the path: a chain of platforms that hold, each in reach from anywhere on the one
 * before. A spare platform is in reach of a higher one that leads back to the path. Then come the
 * prizes and the traps, and no creature ever enters the air that the path needs. */
#ifndef JUMP_LAYOUT_H
#define JUMP_LAYOUT_H

#include "climb.h"

/* Where a platform is, or all that it sweeps. */
struct site {
    int middle, row;
    int width, patrol;
};

struct hop {
    struct climb *climb;
    struct terrain terrain;
    struct site from, to;
};

static inline int roll(struct climb *climb, int low, int high)
{
    return rng_between(&climb->rng, low, high);
}

static inline bool brings(const struct hop *hop, enum feature feature)
{
    return rng_percent(&hop->climb->rng, hop->terrain.chances[feature]);
}

static inline int columns_between(int from, int to)
{
    return wrap_int(to - from + FIELD_WIDTH / 2, FIELD_WIDTH) - FIELD_WIDTH / 2;
}

static inline int half_span(struct site site)
{
    return (site.width + 1) / 2 + site.patrol;
}

static inline struct site site_of(const struct climb *climb, const struct body *body)
{
    const struct habit *habit = &climb->habits[body->tag];
    const int width = body->shape->width;
    return (struct site){habit->home + width / 2, row_of(body), width, habit->patrol};
}

/* How far apart their middles may be, with each at the worst of its patrol and the alien on the far
 * edge of the first. */
int jump_fair_distance(struct site from, struct site to);

/* Picks a kind of platform that holds, and gives the site its width and patrol. */
enum kind jump_pick_foothold(const struct hop *hop, struct site *site);

/* `speed` is in columns a second. Returns NULL when the world is full. */
struct body *jump_place(struct climb *climb, enum kind kind, struct site site, int speed);

void jump_lay_extras(const struct hop *hop, const struct body *on_path);

/* Over the bait, which may be NULL, or else out to one side of the path. */
void jump_lay_nucleus(const struct hop *hop, const struct body *bait);

#endif
