#include "art.h"

#include <stdio.h>

/* The zooms are those at which the rack's columns are 7, 11 and 15 apart. */
static const struct {
    const char *ending;
    fixed least_zoom;
} drawn_sizes[DRAWN_SIZES] = {
    {"medium", FIXED_RATIO(7, 6)}, {"large", FIXED_RATIO(11, 6)}, {"huge", FIXED_RATIO(15, 6)}};

static const struct sprite *find(struct art *art, const struct sprite_sheet *sheet,
                                 const char *name)
{
    const struct sprite *sprite = sheet_find(sheet, name);
    struct drawings *drawings = &art->drawings[art->drawings_count++];
    drawings->sprite = sprite;
    for (int i = 0; i < DRAWN_SIZES; i++) {
        char full_name[64];
        snprintf(full_name, sizeof full_name, "%s-%s", name, drawn_sizes[i].ending);
        drawings->sizes[i] = sheet_find(sheet, full_name);
    }
    return sprite;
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
                                      fixed zoom)
{
    for (int i = 0; i < art->drawings_count; i++)
        for (int size = DRAWN_SIZES - 1; size >= 0 && art->drawings[i].sprite == sprite; size--)
            if (art->drawings[i].sizes[size] && zoom >= drawn_sizes[size].least_zoom)
                return art->drawings[i].sizes[size];
    return sprite;
}
