/* The parts of the picture, which draw.c puts together. */
#ifndef DOGFIGHT_DRAW_H
#define DOGFIGHT_DRAW_H

#include "dogfight.h"

/* Whether the link is so slow that it has little room for anything but the craft. */
static inline bool dogfight_is_starved(const struct view *sky)
{
    return sky->canvas.detail < DETAIL_FULL / 4;
}

/* draw.c and thumbnail.c */

void dogfight_draw(const void *state, struct view *view);
void dogfight_draw_thumbnail(const struct level *level, const struct sprite_sheet *sprites,
                             struct canvas *canvas);

/* backdrop.c, instruments.c and messages.c */

void dogfight_draw_backdrop(const struct dogfight *game, struct view *sky);

/* Blanks the Earth and the sun beside all that is bold, so that it stands out against them. */
void dogfight_part_backdrop(const struct dogfight *game, struct view *sky);

void dogfight_draw_instruments(const struct dogfight *game, struct canvas *panel);
void dogfight_draw_messages(const struct dogfight *game, struct view *sky);

/* Beside each of two ships, as it comes in. */
void dogfight_draw_names(const struct dogfight *game, struct view *sky);

/* stride.c */

/* Where a craft is drawn: the nearest place on its course that is a whole number of strides along.
 * It then steps across and down in the same frames, and so does not wobble. */
struct vec dogfight_shown_place(const struct view *sky, const struct craft *craft);

/* The middle of the cell that shows a craft's. Marks that are measured from there move with it. */
struct vec dogfight_anchor(const struct view *sky, const struct craft *craft);

#endif
