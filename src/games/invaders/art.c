#include "art.h"

static const struct sprite *find(struct art *art, const struct sprite_sheet *sheet,
                                 const char *name)
{
    art->drawings[art->drawings_count] = drawings_find(sheet, name);
    return art->drawings[art->drawings_count++].sizes[DRAWN_SMALL];
}

void invaders_find_art(struct art *art, const struct sprite_sheet *sheet)
{
    art->aliens[ALIEN_10] = find(art, sheet, "invaders-alien-10");
    art->aliens[ALIEN_20] = find(art, sheet, "invaders-alien-20");
    art->aliens[ALIEN_30] = find(art, sheet, "invaders-alien-30");
    art->aliens[ALIEN_DIVER] = find(art, sheet, "invaders-diver");
    art->aliens[ALIEN_ARMOURED] = find(art, sheet, "invaders-armoured");
    art->aliens[ALIEN_SPLITTER] = find(art, sheet, "invaders-splitter");
    art->aliens[ALIEN_MITE] = find(art, sheet, "invaders-mite");
    art->bombs[BOMB_AIMED] = find(art, sheet, "invaders-bomb-aimed");
    art->bombs[BOMB_PLUNGER] = find(art, sheet, "invaders-bomb-plunger");
    art->bombs[BOMB_ZIGZAG] = find(art, sheet, "invaders-bomb-zigzag");
    art->bombs[BOMB_SHELL] = find(art, sheet, "invaders-bomb-shell");
    art->cannon = find(art, sheet, "invaders-cannon");
    art->shot = find(art, sheet, "invaders-shot");
    art->saucer = find(art, sheet, "invaders-saucer");
    art->drop = find(art, sheet, "invaders-drop");
    art->shield = find(art, sheet, "invaders-shield");
    art->rubble = find(art, sheet, "invaders-rubble");
    art->backdrop = find(art, sheet, "invaders-backdrop");
    art->burst = find(art, sheet, "invaders-burst");
    art->spark = find(art, sheet, "invaders-spark");
    art->fireball = find(art, sheet, "invaders-fireball");
    art->wreck = find(art, sheet, "invaders-wreck");
}

const struct sprite *invaders_drawing(const struct art *art, const struct sprite *sprite,
                                      const struct view *view)
{
    /* The first three are where the rack's columns come to be 7, 11 and 15 apart. */
    static const int steps[DRAWN_SIZES] = {116, 183, 250, 350};
    const struct drawings *drawings = art->drawings;
    while (drawings->sizes[DRAWN_SMALL] != sprite)
        drawings++;
    return drawings_pick(drawings, view, drawn_size_at(view->zoom.x, steps));
}
