/* Draws the snow in the air. */
#include "flakes.h"

/* A dot in place of another glyph would look like a hole in it. */
static bool is_hidden(const struct flake *flake, char glyph, const struct scenery *scenery,
                      const struct canvas *canvas, struct point at)
{
    if (!scenery_holds(scenery, at.x, at.y) || at.x >= canvas->width || at.y >= canvas->height)
        return true;
    if (flake->distance == DISTANCE_NEAR)
        return glyph != flake->glyph && scenery_has_text(scenery, at.x, at.y);
    const struct cell *behind = canvas_at(canvas, at.x, at.y);
    if (flake->distance == DISTANCE_FAR)
        return behind->glyph != ' ' || behind->background ||
               shape_matter(scenery->shape, at.x, at.y) != MATTER_NONE;
    return (glyph == '.' && behind->glyph != ' ') ||
           shape_matter(scenery->shape, at.x, at.y) == MATTER_SOLID;
}

/* Rows are parted by newlines. */
struct outline {
    struct point middle;
    const char *glyphs;
};

/* A storm draws more and more of the flakes out into streaks. */
static struct outline outline_of(const struct flake *flake, int index,
                                 const struct weather *weather)
{
    enum { STREAK_RANKS = 16 };
    static const struct outline crystals[] = {{{1, 0}, "_\\/_\n /\\"},
                                              {{2, 1}, " \\ /\n--*--\n / \\"}};
    static const struct outline streaks[][2] = {
        [DISTANCE_FAR] = {{{0, 0}, "-."}, {{1, 0}, ".-"}},
        [DISTANCE_MIDDLE] = {{{0, 0}, "+--"}, {{2, 0}, "--+"}},
        [DISTANCE_NEAR] = {{{0, 0}, "*=--"}, {{3, 0}, "--=*"}},
    };
    if (index % STREAK_RANKS * FIXED_ONE / STREAK_RANKS < weather->storm)
        return streaks[flake->distance][weather->slant > 0];
    if (flake->size)
        return crystals[flake->size > 1 && index % 2];
    return (struct outline){{0, 0}, NULL};
}

void snow_flakes_draw(const struct flakes *flakes, const struct scenery *scenery,
                      const struct weather *weather, const struct look *look, struct canvas *canvas)
{
    for (int i = 0; i < flakes->count; i++) {
        const struct flake *flake = &flakes->all[i];
        if (flake->unseen || !canvas_affords(canvas, (unsigned)i))
            continue;
        const struct outline outline = outline_of(flake, i, weather);
        const char alone[] = {flake->glyph, '\0'};
        const int left = flake->column - outline.middle.x;
        struct point at = {left, fixed_floor(flake->y) - outline.middle.y};
        for (const char *glyph = outline.glyphs ? outline.glyphs : alone; *glyph; glyph++, at.x++)
            if (*glyph == '\n')
                at = (struct point){left - 1, at.y + 1};
            else if (*glyph != ' ' && !is_hidden(flake, *glyph, scenery, canvas, at))
                snow_put_airborne(look, canvas, at, *glyph, flake->color);
    }
}
