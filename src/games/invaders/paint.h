/* What the files that draw share. */
#ifndef INVADERS_PAINT_H
#define INVADERS_PAINT_H

#include "battle.h"

/* Whether the link is too slow for trimmings on what moves. Lines of aliens and rows of the ship
 * give them up one by one, so that no one frame has to change them all. */
static inline bool is_spare(const struct view *view, int line)
{
    enum { FIRST_DETAIL = 70, DETAIL_PER_LINE = 6 };
    return view->canvas.detail <= FIRST_DETAIL - DETAIL_PER_LINE * line;
}

/* A view in which a field of this size fills a box of the canvas. What is sampled through it
 * depends on the box's size alone, so it looks the same wherever the box is. */
static inline struct view view_onto(const struct view *view, struct rect box, struct point field)
{
    return (struct view){
        .canvas = view->canvas,
        .field = field,
        .size = {box.width, box.height},
        .zoom = {FIXED_RATIO(box.width, field.x), FIXED_RATIO(box.height, field.y)},
        .shift = {box.x, box.y},
        .glyphs = view->glyphs};
}

/* From 0 to `most`, as if at random, but the same for a number each time. */
static inline int scatter(int number, int most)
{
    struct rng rng = {(uint64_t)number};
    return rng_between(&rng, 0, most);
}

/* figures.c */
void invaders_draw_rack(const struct battle *battle, struct view *view);
void invaders_draw_cannons(const struct battle *battle, struct view *view);
void invaders_draw_bodies(const struct battle *battle, struct view *view, uint32_t kinds);
void invaders_draw_blasts(const struct battle *battle, struct view *view);

/* crumble.c: the shields or the mothership, as far as this many of its rows. */
void invaders_draw_crumbling(const struct battle *battle, const struct body *body, int rows,
                             struct view *view);

/* words.c */
void invaders_draw_readouts(const struct battle *battle, struct view *view);
void invaders_draw_cards(const struct battle *battle, struct view *view);

/* scenery.c */
void invaders_draw_scenery(const struct battle *battle, struct view *view);

#endif
