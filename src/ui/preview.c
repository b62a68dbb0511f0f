#include "preview.h"

enum { LEVELS_SHOWN = 3 }; /* the later ones are for players to find */

static void begin(struct preview *preview, const struct game *game)
{
    const struct context *context = preview->context;
    arena_clear(preview->arena);
    preview->levels = builtin_levels(preview->arena, game);
    preview->match.arena = arena_child(preview->arena);
    struct spec spec = {.game = game,
                        .setup = {.seed = rng_next(context->seeds),
                                  .difficulty = DIFFICULTY_NORMAL,
                                  .players = 1,
                                  .sprites = preview->sprites,
                                  .levels = &preview->levels,
                                  .surroundings = {.width = preview->room.x,
                                                   .height = preview->room.y,
                                                   .light_background = context->light_background}},
                        .seats = {SEAT_AUTOPILOT}};
    spec.setup.level =
        rng_between(context->seeds, 1, clamp_int(preview->levels.count, 1, LEVELS_SHOWN));
    game_usual_options(game, spec.setup.options);
    match_start(&preview->match, &spec, &(struct problem){0});
}

void preview_show(struct preview *preview, const struct game *game, struct point room)
{
    const bool is_resized = room.x != preview->room.x || room.y != preview->room.y;
    const bool is_relit = preview->context->light_background !=
                          preview->match.spec.setup.surroundings.light_background;
    preview->room = room;
    if (game != preview->match.spec.game || ((is_resized || is_relit) && game->adapt))
        begin(preview, game);
}

void preview_stop(struct preview *preview)
{
    arena_clear(preview->arena);
    preview->match.spec.game = NULL;
}

static struct view fit_view(const struct preview *preview)
{
    return match_view(&preview->match, preview->room,
                      zoom_allowed(&preview->zoom_limit, preview->context->options->zoom));
}

void preview_tick(struct preview *preview)
{
    struct match *match = &preview->match;
    const struct record record = match_record(match, NULL, 0);
    match_settle(match, &record);
    zoom_limit_follow(&preview->zoom_limit, &preview->context->link, fit_view(preview).zoom.y,
                      true);
    if (match_has_ended(match))
        begin(preview, match->spec.game);
}

void paint_night(struct canvas *canvas)
{
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++) {
            struct cell *cell = canvas_at(canvas, x, y);
            if (!cell->background && !(cell->ink & INK_SOLID))
                cell->background = 1 + NIGHT_SKY;
            if (!cell->foreground && (cell->ink & INK_COLOR_BITS) == INK_PLAIN)
                cell->foreground = 1 + NIGHT_WHITE;
        }
}

void preview_draw(const struct preview *preview, struct canvas *canvas)
{
    struct view view = fit_view(preview);
    view.canvas = canvas_part(canvas, (struct rect){(canvas->width - view.size.x) / 2,
                                                    (canvas->height - view.size.y) / 2, view.size.x,
                                                    view.size.y});
    view.glyphs = preview->context->options->glyphs;
    preview->match.spec.game->draw(preview->match.timeline.state, &view);
    if (preview->match.timeline.status.night)
        paint_night(&view.canvas);
}
