/* The shields: one shape as wide as the field, whose cells are whole, cracked or gone. */
#include "battle.h"

void invaders_shields_raise(struct battle *battle)
{
    const struct shape *shield = battle->art.shield->frames[0];
    const int count = battle->wave.shields;
    for (int i = 1; i <= count; i++)
        shape_stamp(battle->shields, shield,
                    (struct point){FIELD_WIDTH * i / (count + 1) - shield->width / 2, 0});
}

static void crack(struct battle *battle, int x, int y)
{
    if (shape_matter(battle->shields, x, y) == MATTER_SOLID)
        shape_set(battle->shields, x, y, sprite_frame(battle->art.rubble, x + y)->cells[0],
                  MATTER_SOLID);
}

bool invaders_shield_is_cracked(const struct battle *battle, int x, int y)
{
    return shape_matter(battle->shields, x, y) == MATTER_SOLID &&
           battle->shields->cells[y * FIELD_WIDTH + x].glyph ==
               sprite_frame(battle->art.rubble, x + y)->cells[0].glyph;
}

/* The cell that is struck goes. One beside it cracks, or goes too if it was cracked already. */
void invaders_shields_erode(struct battle *battle, struct point cell)
{
    const int x = cell.x + rng_sign(&battle->rng);
    const int y = cell.y - SHIELD_ROW;
    shape_scar(battle->shields, cell.x, y);
    if (invaders_shield_is_cracked(battle, x, y))
        shape_scar(battle->shields, x, y);
    else
        crack(battle, x, y);
}

void invaders_shields_wipe(struct battle *battle, struct rect area)
{
    area.y -= SHIELD_ROW;
    shape_erase_area(battle->shields, area);
}

bool invaders_is_sheltered(const struct battle *battle, int column, int below_row)
{
    for (int y = max_int(0, below_row - SHIELD_ROW); y < SHIELD_HEIGHT; y++)
        if (shape_matter(battle->shields, column, y) == MATTER_SOLID)
            return true;
    return false;
}

static char letter_at(const struct battle *battle, int x, int y)
{
    if (shape_matter(battle->shields, x, y) != MATTER_SOLID)
        return is_scar(battle->shields, x, y) ? ',' : '.';
    return invaders_shield_is_cracked(battle, x, y) ? ':' : '#';
}

void invaders_shields_write(const struct battle *battle, struct writer *writer)
{
    char glyphs[SHIELD_HEIGHT * FIELD_WIDTH];
    for (int y = 0; y < SHIELD_HEIGHT; y++)
        for (int x = 0; x < FIELD_WIDTH; x++)
            glyphs[y * FIELD_WIDTH + x] = letter_at(battle, x, y);
    picture_write(writer, "cover", glyphs, FIELD_WIDTH, SHIELD_HEIGHT);
}

bool invaders_shields_read(struct battle *battle, struct section head, struct problem *problem)
{
    const struct entry *cover = section_need(head, "cover", problem);
    if (!cover || !entry_picture_uses(cover, ".,#:", problem) ||
        !entry_picture_fits(cover, FIELD_WIDTH, SHIELD_HEIGHT, problem))
        return false;
    /* The sprite's last glyph stands for any whole cell. */
    const struct shape *shield = battle->art.shield->frames[0];
    struct cell whole = {.glyph = '#'};
    for (int i = 0; i < shield->width * shield->height; i++)
        whole = shield->cells[i].glyph ? shield->cells[i] : whole;
    for (int y = 0; y < SHIELD_HEIGHT; y++)
        for (int x = 0; x < FIELD_WIDTH; x++) {
            const char glyph = entry_glyph(cover, x, y);
            if (glyph == '#' || glyph == ':')
                shape_set(battle->shields, x, y, whole, MATTER_SOLID);
            if (glyph == ':')
                crack(battle, x, y);
            if (glyph == ',')
                shape_scar(battle->shields, x, y);
        }
    return true;
}
