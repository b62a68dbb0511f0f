/* Larger drawings of a sprite. A face is too fine to be sampled at ten columns, so a sprite may be
 * drawn again under its name with -medium, -large and -huge. Only the sprite itself collides. */
#ifndef CORE_DRAWINGS_H
#define CORE_DRAWINGS_H

#include "core/figure.h"

/* DRAWN_SIZES stands for a zoom that is past them all. */
enum drawn_size { DRAWN_SMALL, DRAWN_MEDIUM, DRAWN_LARGE, DRAWN_HUGE, DRAWN_SIZES };

struct drawings {
    const struct sprite *sizes[DRAWN_SIZES]; /* where one is missing, the size before it */
};

/* A user's sprite gives way only to drawings of the user's own. */
struct drawings drawings_find(const struct sprite_sheet *sheet, const char *name);

/* `steps` are the zooms, in percent, at which each size is outgrown. */
enum drawn_size drawn_size_at(fixed zoom, const int steps[DRAWN_SIZES]);

/* NULL where the sprite itself should be sampled or enlarged instead. */
const struct sprite *drawings_pick(const struct drawings *drawings, const struct view *view,
                                   enum drawn_size size);

#endif
