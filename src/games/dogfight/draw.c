/* The sky, from the back to the front. */
#include "draw.h"

typedef void layer(const struct dogfight *game, struct view *sky);

/* The field below its first row, as a view of its own, so that nothing in it reaches the gauges. */
static struct view sky_in(const struct view *field)
{
    const int top = field->size.y / FIELD_HEIGHT;
    struct view sky = *field;
    sky.field.y = SKY_ROWS;
    sky.size.y -= top;
    sky.zoom.y = FIXED_RATIO(sky.size.y, SKY_ROWS);
    sky.canvas = canvas_part(&field->canvas, (struct rect){0, top, sky.size.x, sky.size.y});
    return sky;
}

/* What hangs over an edge shows at the opposite one. */
static void draw_round_edges(const struct dogfight *game, const struct view *sky, layer *draw)
{
    for (int down = -1; down <= 1; down++)
        for (int across = -1; across <= 1; across++) {
            struct view copy = *sky;
            copy.shift.x += across * sky->size.x;
            copy.shift.y += down * sky->size.y;
            draw(game, &copy);
        }
}

static struct vec along_axis(const struct view *sky, const struct craft *ship, fixed distance)
{
    return vec_add(dogfight_anchor(sky, ship), vec_polar(dogfight_facing(ship), distance));
}

/* It stops at an edge: on the far side it would look like something else. */
static void draw_sight(const struct player *player, struct view *sky)
{
    enum { DOT = FIXED(8), CROSS = FIXED(13) };
    if (!player->ship->body)
        return;
    const ink color =
        (player->guns.jammed ? INK_RED : dogfight_seat_color(player->seat)) | INK_BOLD;
    if (canvas_affords(&sky->canvas, 1) && sky->zoom.y < LARGE_ZOOM)
        view_put(sky, along_axis(sky, player->ship, DOT), '.', color);
    view_put(sky, along_axis(sky, player->ship, CROSS), player->guns.jammed ? 'x' : '+', color);
}

static void draw_flame(const struct craft *player, struct view *sky)
{
    enum { STERN = FIXED(3) };
    const int length = view_is_zoomed(sky) ? player->throttle : player->throttle / THROTTLE_MAX;
    if (player->body && length > 0 && !player->warp_ticks && canvas_affords(&sky->canvas, 1))
        view_line(sky, along_axis(sky, player, -STERN),
                  along_axis(sky, player, -STERN - FIXED(length)), '*', INK_RED | INK_BOLD);
}

/* A fast bolt skips cells, and a streak lets the eye join the places up. A small picture has
 * no room for those of the enemy or of a spread. */
static void draw_streaks(const struct dogfight *game, struct view *sky)
{
    enum { STREAK_TICKS = 2 };
    const struct body *bolt;
    for (int cursor = 0; (bolt = world_next(&game->world, BOLT_BITS, &cursor));) {
        const bool ours = bolt->kind != ENEMY_BOLT;
        const bool is_spread = game->players[dogfight_bolt_seat(bolt)].guns.spread_ticks;
        if (!canvas_affords(&sky->canvas, bolt->id) ||
            (sky->zoom.y < LARGE_ZOOM && (!ours || is_spread)))
            continue;
        const struct vec head = body_center(bolt);
        const struct vec back = {bolt->velocity.x * STREAK_TICKS, bolt->velocity.y * STREAK_TICKS};
        view_line(sky, vec_sub(head, back), head, 0, ours ? bolt->tint : INK_RED | INK_BOLD);
    }
}

/* Streaks run in toward a ship that is arriving, and have gone when it is there. */
static void draw_warp(const struct craft *ship, struct view *sky)
{
    enum { STREAKS = 4, STEP_TICKS = 23, LENGTH = FIXED(2) };
    const fixed inner =
        FIXED(ship->body->sprite->width + 2 + 4 * (ship->warp_ticks / STEP_TICKS)) / 2;
    const struct vec center = dogfight_place(ship->body);
    for (int i = 0; i < STREAKS && canvas_affords(&sky->canvas, (unsigned)i); i++) {
        const angle heading = DEGREES(60) + i / 2 * DEGREES(60) + i % 2 * ANGLE_TURN / 2;
        view_line(sky, vec_add(center, vec_polar(heading, inner)),
                  vec_add(center, vec_polar(heading, inner + LENGTH)), 0,
                  ship->kind == PLAYER ? dogfight_seat_color(ship->body->tag) : INK_BLUE);
    }
}

static void draw_blasts(const struct effects *effects, struct view *sky)
{
    if (!dogfight_is_starved(sky)) {
        blasts_draw(effects, sky);
        return;
    }
    for (const struct blast *blast = effects->blasts;
         blast < effects->blasts + effects->blast_count; blast++)
        view_line(sky, vec_sub(blast->center, (struct vec){FIXED(2), 0}),
                  vec_add(blast->center, (struct vec){FIXED(2), 0}), '*', INK_BOLD);
}

static void draw_wakes(const struct dogfight *game, struct view *sky)
{
    for (const struct craft *craft = game->crafts; craft < game->crafts + CRAFTS_MAX; craft++)
        if (craft->body && craft->warp_ticks && kind_among(craft->kind, SHIP_BITS))
            draw_warp(craft, sky);
    draw_blasts(&game->effects, sky);
    draw_streaks(game, sky);
    for (int seat = 0; seat < game->setup.players; seat++)
        draw_flame(game->players[seat].ship, sky);
}

/* Lightning: each beam has a kink, which changes sides as it burns. */
static void draw_beams(const struct beams *beams, struct view *sky)
{
    for (int i = 0; beams->ticks && i < beams->count; i++) {
        const struct vec offset = beams->offsets[i];
        const angle aside = (2 * beams->ticks > BEAM_TICKS) == i % 2 ? DEGREES(15) : -DEGREES(15);
        const struct vec kink =
            vec_add(beams->origin, vec_polar(vec_heading(offset) + aside, vec_length(offset) / 2));
        view_line(sky, beams->origin, kink, 0, INK_GREEN | INK_BOLD);
        view_line(sky, kink, vec_add(beams->origin, offset), 0, INK_GREEN | INK_BOLD);
    }
}

/* Two marks on either side of a craft, which are taller in a large picture. */
static void draw_brackets(const struct craft *craft, struct view *sky, const char pair[2],
                          ink color)
{
    const struct vec middle = dogfight_anchor(sky, craft);
    const int reach = fixed_floor(sky->zoom.y) / 2;
    for (int side = 0; side < 2; side++) {
        const fixed out = FIXED(craft->body->shape->width + 3) / 2;
        const struct point at =
            view_cell(sky, (struct vec){middle.x + (side ? out : -out), middle.y});
        canvas_fill(&sky->canvas, (struct rect){at.x, at.y - reach, 1, 2 * reach + 1}, pair[side],
                    color);
    }
}

static void draw_marks(const struct dogfight *game, const struct player *player, struct view *sky)
{
    const struct craft *ship = player->ship;
    const ink color = dogfight_seat_color(player->seat) | INK_BOLD;
    if (player->locked)
        draw_brackets(player->locked, sky, "[]", game->setup.players > 1 ? color : INK_BOLD);
    if (ship->body && ship->shield_ticks && !ship->warp_ticks && !dogfight_is_starved(sky))
        draw_brackets(ship, sky, "()", color);
}

/* It picks a player out of a crowd, and tells the two apart where there is no colour. */
static void draw_number(const struct craft *ship, struct view *sky)
{
    if (!ship->body)
        return;
    const ink color = ink_tinted(dogfight_seat_color(ship->body->tag), ship->body->tint);
    const struct point at = view_cell(sky, dogfight_shown_place(sky, ship));
    if (sky->zoom.y >= LARGE_ZOOM)
        canvas_fill(&sky->canvas, (struct rect){at.x - 1, at.y, 3, 1}, ' ', color | INK_FILL);
    canvas_put(&sky->canvas, at.x, at.y, (char)('1' + ship->body->tag), color | INK_FILL);
}

static void draw_crafts_among(const struct dogfight *game, struct view *sky, uint32_t kinds)
{
    const struct body *body;
    for (int cursor = 0; (body = world_next(&game->world, kinds, &cursor));)
        view_figure(sky,
                    (struct figure){body->sprite, body->frame, body->shape, body->turn, body->tint,
                                    .by_whole_cells = !view_is_zoomed(sky)},
                    dogfight_shown_place(sky, &game->crafts[body->tag]));
}

/* A torpedo comes out from under its bomber, and nothing covers the players. */
static void draw_crafts(const struct dogfight *game, struct view *sky)
{
    draw_crafts_among(game, sky, CRAFT_BITS - SHIP_BITS);
    draw_crafts_among(game, sky, ENEMY_BITS);
    for (int seat = 0; seat < game->setup.players; seat++)
        draw_marks(game, &game->players[seat], sky);
    draw_crafts_among(game, sky, KIND_BIT(PLAYER));
    for (int seat = 0; seat < game->setup.players && game->setup.players > 1; seat++)
        draw_number(game->players[seat].ship, sky);
}

/* A filled cell costs two changes of ink. */
static void unfill(struct canvas *canvas)
{
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++) {
            struct cell *cell = canvas_at(canvas, x, y);
            if (!(cell->ink & INK_FILL))
                continue;
            cell->ink ^= INK_FILL;
            cell->glyph = cell->glyph == ' ' ? '#' : cell->glyph;
        }
}

void dogfight_draw(const void *state, struct view *view)
{
    const struct dogfight *game = state;
    struct view steady = sky_in(view);
    struct view sky = effects_shaken(&game->effects, &steady);
    struct view *far = game->alarm_ticks ? &sky : &steady; /* only a torpedo shakes the Earth */
    struct canvas panel =
        canvas_part(&view->canvas, (struct rect){0, 0, view->size.x, view->size.y - sky.size.y});
    dogfight_draw_instruments(game, &panel);
    dogfight_draw_backdrop(game, far);
    particles_draw(&game->effects.particles, &sky);
    dogfight_draw_messages(game, &steady);
    draw_round_edges(game, &sky, draw_wakes);
    draw_beams(&game->beams, &sky);
    captions_draw(&game->effects, &sky);
    for (int seat = 0; seat < game->setup.players; seat++)
        draw_sight(&game->players[seat], &sky);
    dogfight_draw_names(game, &sky);
    world_draw(&game->world, &sky, PLAYER_BOLT_BITS);
    draw_round_edges(game, &sky, draw_crafts);
    world_draw(&game->world, &sky, KIND_BIT(ENEMY_BOLT));
    dogfight_part_backdrop(game, far);
    if (dogfight_is_starved(&sky))
        unfill(&sky.canvas);
}
