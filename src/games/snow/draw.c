/* Puts the picture together, from the back to the front. */
#include "snow.h"

#include <string.h>

/* The user's own text keeps the user's own background. */
bool snow_wants_night(const struct snow *snow)
{
    return snow->sky == SKY_NIGHT ||
           (snow->sky == SKY_AUTO && snow->surroundings.light_background &&
            !snow->tour.scene->text);
}

static void draw_puffs(const struct snow *snow, const struct look *look, struct canvas *canvas)
{
    for (int i = 0; i < snow->puffs.count; i++) {
        const struct particle *puff = &snow->puffs.live[i];
        const struct point at = vec_cell(puff->position);
        if (canvas_affords(canvas, puff->serial) &&
            !scenery_has_text(&snow->layout->scenery, at.x, at.y))
            snow_put_airborne(look, canvas, at,
                              puff->glyphs[puff->age * (int)strlen(puff->glyphs) / puff->life],
                              puff->color);
    }
}

static void draw_layout(const struct layout *layout, const struct look *look, struct canvas *canvas)
{
    snow_scenery_draw(&layout->scenery, look, canvas);
    snow_drifts_draw(&layout->drifts, look, canvas);
    snow_passers_draw(&layout->scenery, look, canvas);
}

void snow_draw(const void *state, struct view *view)
{
    const struct snow *snow = state;
    const bool night = snow_wants_night(snow);
    const struct look look = {.beat = snow->beat,
                              .minute_of_day = snow->surroundings.minute_of_day,
                              .glyphs = view->glyphs,
                              .on_light = snow->surroundings.light_background && !night,
                              .on_painted = night};
    struct canvas *canvas = &view->canvas;
    const struct layout *layout = snow->layout;
    if (snow->curtain_rows)
        draw_layout(&snow->layouts[layout == snow->layouts], &look, canvas);
    struct canvas upper = canvas_part(
        canvas, (struct rect){0, 0, canvas->width, layout->scenery.height - snow->curtain_rows});
    draw_layout(layout, &look, &upper);
    draw_puffs(snow, &look, canvas);
    snow_flakes_draw(&layout->flakes, &layout->scenery, &snow->weather, &look, canvas);
}
