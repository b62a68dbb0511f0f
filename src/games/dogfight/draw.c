/* The picture, from the back to the front. */
#include "dogfight.h"

#include <stdlib.h>

enum { BANNER_ROW = 2, GAUGE_COLUMNS = 10, TWINKLE_TICKS = 30 };

static void put_wrapped(struct canvas *canvas, struct point at, char glyph, ink color)
{
    canvas_put(canvas, wrap_int(at.x, FIELD_WIDTH), wrap_int(at.y, FIELD_HEIGHT), glyph, color);
}

static void draw_backdrop(const struct dogfight *game, struct canvas *canvas)
{
    static const struct {
        char glyph;
        ink color;
    } stars[] = {{'.', INK_DIM}, {'.', INK_BLUE}, {'\'', INK_DIM}, {'.', INK_DIM}, {'`', INK_DIM}};
    const int twinkling = game->ticks / TWINKLE_TICKS * 17 % STARS;
    for (int i = 0; i < STARS; i++) {
        const bool bright = i == twinkling && canvas_affords(canvas, (unsigned)i);
        put_wrapped(canvas, game->stars[i], stars[i % COUNT_OF(stars)].glyph,
                    bright ? INK_PLAIN : stars[i % COUNT_OF(stars)].color);
    }
    const struct shape *sun = sprite_at_tick(game->art.sun, game->ticks);
    const struct shape *earth = sprite_at_tick(game->art.earth, game->ticks);
    shape_draw(sun, canvas, (struct point){FIELD_WIDTH - sun->width, 0}, INK_PLAIN);
    shape_draw(earth, canvas,
               (struct point){EARTH_X - earth->width / 2, EARTH_Y - earth->height / 2},
               game->earth ? INK_PLAIN : INK_RED);
    /* Each torpedo leaves a fire burning. */
    static const struct point fires[EARTH_FULL] = {{7, -2}, {-4, -3}, {0, 2},
                                                   {7, 1},  {-3, 0},  {2, -4}};
    for (int i = 0; i < EARTH_FULL - game->earth; i++) {
        canvas_text(canvas, EARTH_X + fires[i].x, EARTH_Y + fires[i].y - 1, INK_ORANGE, ",;");
        canvas_text(canvas, EARTH_X + fires[i].x - 1, EARTH_Y + fires[i].y, INK_RED, ";^^;");
    }
}

/* Blanks the backdrop beside each cell of a body, so that it stands out against the Earth. */
static void clear_around(const struct body *body, struct canvas *canvas)
{
    const struct rect box = body_box(body);
    for (int y = 0; y < box.height; y++)
        for (int x = 0; x < box.width; x++)
            if (shape_matter(body->shape, x, y) != MATTER_NONE) {
                put_wrapped(canvas, (struct point){box.x + x - 1, box.y + y}, ' ', INK_PLAIN);
                put_wrapped(canvas, (struct point){box.x + x + 1, box.y + y}, ' ', INK_PLAIN);
            }
}

/* A cell on a ship's axis. It is measured from the ship's cell, so the two move as one. */
static struct point along_axis(const struct craft *ship, fixed distance)
{
    const struct point middle = vec_cell(body_center(ship->body));
    return vec_cell(
        vec_add(vec_at(middle.x, middle.y), vec_polar(dogfight_facing(ship), distance)));
}

static void draw_sight(const struct dogfight *game, struct canvas *canvas)
{
    enum { FLAME = -FIXED_RATIO(13, 4), NEAR_DOT = FIXED(8), CROSS = FIXED(14) };
    const struct craft *player = game->crafts;
    put_wrapped(canvas, along_axis(player, NEAR_DOT), '.', INK_CYAN | INK_BOLD);
    put_wrapped(canvas, along_axis(player, CROSS), '+', INK_CYAN | INK_BOLD);
    if (player->throttle && canvas_affords(canvas, 0))
        put_wrapped(canvas, along_axis(player, FLAME), "~*#"[player->throttle - 1],
                    INK_RED | INK_BOLD);
}

/* Two marks, `gap` columns out on either side of a craft. */
static void draw_brackets(const struct craft *craft, struct canvas *canvas, const char pair[2],
                          int gap, ink color)
{
    const struct rect box = body_box(craft->body);
    const int y = rect_middle(box).y;
    put_wrapped(canvas, (struct point){box.x - 1 - gap, y}, pair[0], color);
    put_wrapped(canvas, (struct point){box.x + box.width + gap, y}, pair[1], color);
}

static void draw_marks(const struct dogfight *game, struct canvas *canvas)
{
    enum { TICKS_PER_COLUMN = 15 };
    for (const struct craft *craft = game->crafts; craft < game->crafts + CRAFTS_MAX; craft++) {
        if (!craft->body)
            continue;
        if ((craft->warp_ticks || craft->shield_ticks) && kind_among(craft->kind, SHIP_BITS))
            draw_brackets(craft, canvas, "()", craft->warp_ticks / TICKS_PER_COLUMN + 1,
                          craft->kind == PLAYER ? INK_CYAN | INK_BOLD : INK_PLAIN);
        else if (craft == game->locked)
            draw_brackets(craft, canvas, "[]", 1, INK_GREEN | INK_BOLD);
    }
}

/* A level bolt skips cells, and a tail lets the eye join the places up. */
static void draw_tails(const struct dogfight *game, struct canvas *canvas)
{
    const struct body *bolt;
    for (int cursor = 0; (bolt = world_next(&game->world, KIND_BIT(BOLT), &cursor));)
        if (canvas_affords(canvas, bolt->id) && abs(bolt->velocity.x) > 3 * abs(bolt->velocity.y))
            put_wrapped(
                canvas,
                (struct point){body_box(bolt).x - sign_int(bolt->velocity.x), body_box(bolt).y},
                '-', INK_BOLD);
}

static int draw_hull(const struct craft *craft, struct canvas *canvas, int x, ink color)
{
    const int full = dogfight_models[craft->kind].hull;
    canvas_gauge(canvas, x, 0, GAUGE_COLUMNS, craft->hull, full, color);
    return x + GAUGE_COLUMNS;
}

static void draw_instruments(const struct dogfight *game, struct canvas *canvas)
{
    const struct craft *player = game->crafts;
    const bool failing = player->hull * 3 <= dogfight_models[PLAYER].hull + 1;
    int x = canvas_text(canvas, 1, 0, INK_DIM, "HULL ");
    x = draw_hull(player, canvas, x, failing ? INK_RED | INK_BOLD : INK_CYAN);
    x = canvas_text(canvas, x, 0, INK_DIM, "  THROTTLE ");
    for (int notch = 0; notch < THROTTLE_MAX; notch++)
        canvas_put(canvas, x++, 0, notch < player->throttle ? '>' : '-',
                   notch < player->throttle ? INK_CYAN : INK_DIM);
    if (game->quarry) {
        x = canvas_printf(canvas, x, 0, INK_DIM, "  %8s ",
                          dogfight_models[game->quarry->kind].name);
        draw_hull(game->quarry, canvas, x, INK_RED);
    }
}

static void draw_messages(const struct dogfight *game, struct canvas *canvas)
{
    if (game->earth_flash_ticks) {
        canvas_text_centered(canvas, BANNER_ROW, INK_RED | INK_BOLD, "THE EARTH IS HIT");
    } else if (dogfight_wave_is_clear(game)) {
        canvas_text_centered(canvas, BANNER_ROW, INK_GREEN | INK_BOLD, "SKY CLEAR");
        canvas_printf(canvas, FIELD_WIDTH / 2 - 5, BANNER_ROW + 1, INK_PLAIN, "bonus %4d",
                      dogfight_bonus(game));
    } else if (game->banner_ticks) {
        canvas_text_centered(canvas, BANNER_ROW, INK_BOLD,
                             game->setup.levels->levels[game->wave - 1].title);
        canvas_text_centered(canvas, BANNER_ROW + 1, INK_PLAIN, dogfight_wave(game)->briefing);
    }
}

void dogfight_draw(const void *state, struct view *view)
{
    struct canvas *canvas = &view->canvas;
    const struct dogfight *game = state;
    const struct world *world = &game->world;
    draw_backdrop(game, canvas);
    const struct body *body;
    for (int cursor = 0; (body = world_next(world, ~0U, &cursor));)
        clear_around(body, canvas);
    particles_draw(&game->effects.particles, view);
    draw_instruments(game, canvas);
    captions_draw(&game->effects, view);
    draw_messages(game, canvas);
    blasts_draw(&game->effects, view);
    if (game->crafts->body)
        draw_sight(game, canvas);
    draw_tails(game, canvas);
    world_draw(world, view, KIND_BIT(BOLT) | KIND_BIT(ENEMY_BOLT));
    world_draw(world, view, CRAFT_BITS - KIND_BIT(PLAYER));
    draw_marks(game, canvas);
    world_draw(world, view, KIND_BIT(PLAYER));
}
