/* The line above every game's field. */
#ifndef UI_STATUS_LINE_H
#define UI_STATUS_LINE_H

#include "ui/play.h"

/* Draws on the canvas's first row. */
void status_line_draw(const struct play *play, struct canvas *canvas);

/* The level in play, or NULL for a game with none. */
const struct level *level_in_play(const struct play *play);

#endif
