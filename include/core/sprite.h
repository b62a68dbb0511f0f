/* Named, animated shapes, read from text art. tty-arcade-levels(5) has the format. */
#ifndef CORE_SPRITE_H
#define CORE_SPRITE_H

#include "core/document.h"
#include "core/shape.h"

enum { SPRITE_MAX_COLUMNS = 400, SPRITE_MAX_ROWS = 120, SPRITE_MAX_FRAMES = 32 };

/* The keys that sprite_read understands, to put in a list for section_allow. */
#define SPRITE_KEYS "color", "ticks", "decoration", "blank", "frame|*", "colors|*", "styles|*"

/* A picture at a finer grain than the sprite's, which it covers from edge to edge. */
struct silhouette {
    int width, height;
    const int16_t *inks; /* row by row; -1 where there is nothing */
};

struct sprite {
    const char *name;
    int width, height; /* of every frame */
    int frame_ticks;
    int frame_count;
    const struct shape *frames[SPRITE_MAX_FRAMES];
    bool turns; /* its frames are headings, clockwise from the right; a single one is turned */
    bool is_users;
    bool hits_differently; /* it is a user's, and its masks are not those of the one it replaces */
    const struct silhouette *silhouettes;
    int silhouette_count;
    fixed silhouette_zoom; /* the least at which they are shown */
};

struct sprite_sheet {
    struct sprite *sprites;
    int count;
};

/* The colours' names in the order of enum color, NULL-ended, and their letters in pictures. */
extern const char *const color_names[];
#define COLOR_LETTERS "wrgcbmyonvpie"
#define BOLD_COLOR_LETTERS "WRGCBMYONVPIE"

/* Reads a sprite that is named by the section's first entry. The caller checks the keys. */
bool sprite_read(struct arena *arena, struct section section, struct sprite *sprite,
                 struct problem *problem);

/* Frame numbers wrap round, so any number is safe with any sprite. */
const struct shape *sprite_frame(const struct sprite *sprite, int number);
const struct shape *sprite_at_tick(const struct sprite *sprite, int tick);

/* Whether any frame has a cell that can be hit. */
bool sprite_is_solid(const struct sprite *sprite);

/* How long the frames take to show once. */
int sprite_length_ticks(const struct sprite *sprite);

bool sheet_add(struct arena *arena, struct sprite_sheet *sheet, const struct source *source,
               struct problem *problem);

/* Puts a user's sprites in place of those with the same names. Each keeps the size of the one it
 * replaces, which is what games rely on. */
bool sheet_replace(struct arena *arena, struct sprite_sheet *sheet, const struct source *source,
                   struct problem *problem);

/* NULL if there is none of that name. */
const struct sprite *sheet_find(const struct sprite_sheet *sheet, const char *name);

#endif
