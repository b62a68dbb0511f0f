/* A game that plays itself in the menu. */
#ifndef UI_PREVIEW_H
#define UI_PREVIEW_H

#include "context.h"
#include "zoom_limit.h"

/* Starts with its first three members set. */
struct preview {
    const struct context *context;
    const struct sprite_sheet *sprites; /* of the game that is shown */
    struct arena *arena;
    struct level_set levels;
    struct match match;
    struct point room;
    struct zoom_limit zoom_limit;
};

/* Begins a game, unless it is the one that is showing and in the same room. */
void preview_show(struct preview *preview, const struct game *game, struct point room);

void preview_stop(struct preview *preview);

void preview_tick(struct preview *preview);

/* The display can only darken the whole window, which would flash as one goes down the menu. */
void paint_night(struct canvas *canvas);

/* In the middle of a canvas the size of its room. */
void preview_draw(const struct preview *preview, struct canvas *canvas);

#endif
