/* The sprites, found by name once. */
#ifndef INVADERS_ART_H
#define INVADERS_ART_H

#include "wave.h"

#include "core/drawings.h"

/* Saves hold these numbers. The first three are the rack's, and the last is the mothership's. */
enum bomb { BOMB_AIMED, BOMB_PLUNGER, BOMB_ZIGZAG, BOMB_SHELL, BOMB_KINDS };

enum { ART_SPRITES_MAX = 24 };

struct art {
    const struct sprite *aliens[ALIEN_KINDS], *bombs[BOMB_KINDS];
    const struct sprite *cannon, *shot, *saucer, *drop, *shield, *rubble, *backdrop;
    const struct sprite *burst, *spark, *fireball, *wreck;
    struct drawings drawings[ART_SPRITES_MAX];
    int drawings_count;
};

void invaders_find_art(struct art *art, const struct sprite_sheet *sheet);

/* As drawings_pick, for any of the art's sprites. */
const struct sprite *invaders_drawing(const struct art *art, const struct sprite *sprite,
                                      const struct view *view);

#endif
