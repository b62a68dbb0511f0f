/* Jump's sprites, at any zoom.
 *
 * Everything is placed by its foot, in whole cells of the canvas: it then stands squarely on what
 * is under it, and its rows stay the same as the picture scrolls. */
#ifndef JUMP_ART_H
#define JUMP_ART_H

#include "core/drawings.h"

/* Up to LOOK_ALIEN, in the order of enum kind. */
enum look {
    LOOK_PLATFORM,
    LOOK_FLOOR,
    LOOK_MOVER,
    LOOK_PUFF,
    LOOK_BOOSTER,
    LOOK_CRUMBLER,
    LOOK_SPRING,
    LOOK_NUCLEUS,
    LOOK_JET_PACK,
    LOOK_JELLY,
    LOOK_URCHIN,
    LOOK_SHOT,
    LOOK_ALIEN,
    LOOK_JETS,
    LOOK_PARACHUTE,
    LOOKS
};

/* The alien's frames. Falling and rising each have three: upright, and leaning left and right. */
enum { FRAME_FALLING = 0, FRAME_RISING = 3, FRAME_SQUASHED = 6, FRAME_DAZED = 7 };

struct art {
    struct drawings looks[LOOKS];
    const struct sprite *pop;
};

struct pose {
    enum look look;
    int frame;
    ink tint;
};

struct art jump_find_art(const struct sprite_sheet *sheet);
enum drawn_size jump_art_size(const struct view *view);

/* The row of the canvas at which a height in the world begins. */
int jump_canvas_row(const struct view *view, fixed y);

struct point jump_picture_size(const struct art *art, const struct view *view, enum look look);

/* `foot` is the cell of the canvas under the picture's middle. Both of these show what hangs over
 * one side on the other. */
void jump_draw_pose(const struct art *art, struct view *view, struct pose pose, struct point foot);

/* Keeps the thirds at each end of the sprite, and repeats its middle to fill a box's width. */
void jump_draw_plank(const struct art *art, struct view *view, struct pose pose, struct rect box);

#endif
