/* The sprites, found by name once. */
#ifndef INVADERS_ART_H
#define INVADERS_ART_H

#include "wave.h"

/* Saves hold these numbers. The first three are the rack's, and the last is the mothership's. */
enum bomb { BOMB_AIMED, BOMB_PLUNGER, BOMB_ZIGZAG, BOMB_SHELL, BOMB_KINDS };

enum { DRAWN_SIZES = 3, ART_SPRITES_MAX = 24 };

/* Sampled ASCII cannot give a face to a figure that is ten columns wide. So a sprite may have
 * larger drawings, which stand in for it until its silhouette takes over. */
struct drawings {
    const struct sprite *sprite;
    const struct sprite *sizes[DRAWN_SIZES]; /* smallest first; any may be NULL */
};

struct art {
    const struct sprite *aliens[ALIEN_KINDS], *bombs[BOMB_KINDS];
    const struct sprite *cannon, *shot, *saucer, *drop, *shield, *rubble, *backdrop;
    const struct sprite *burst, *spark, *fireball, *wreck;
    struct drawings drawings[ART_SPRITES_MAX];
    int drawings_count;
};

void invaders_find_art(struct art *art, const struct sprite_sheet *sheet);

/* The drawing of a sprite that suits a zoom, which may be the sprite itself. */
const struct sprite *invaders_drawing(const struct art *art, const struct sprite *sprite,
                                      fixed zoom);

#endif
