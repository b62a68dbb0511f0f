/* Aliens, the cannons, all that flies, and explosions, at the window's size. */
#include "paint.h"

#include <string.h>

/* A sprite as a view shows it. */
struct look {
    const struct sprite *sprite; /* perhaps a larger drawing of it */
    struct point size;           /* on the canvas */
    bool is_sampled;
};

static struct look look_of(const struct battle *battle, const struct view *view,
                           const struct sprite *sprite)
{
    const struct sprite *drawing = invaders_drawing(&battle->art, sprite, view);
    if (drawing)
        return (struct look){drawing, {drawing->width, drawing->height}, false};
    const struct point zoomed = {fixed_floor(sprite->width * view->zoom.x),
                                 fixed_round(sprite->height * view->zoom.y)};
    return (struct look){sprite, zoomed, view_samples(view, sprite)};
}

/* Cells that a silhouette covers wholly are filled, as the drawings' bodies are. */
static void sample(const struct view *view, struct look look, int frame, ink tint, struct rect box)
{
    struct sprite sprite = *look.sprite;
    struct view fitted = view_onto(view, box, (struct point){sprite.width, sprite.height});
    sprite.silhouette_zoom = 0; /* the window's zoom has decided that already */
    view_figure(&fitted, (struct figure){&sprite, frame, .tint = tint, .by_whole_cells = true},
                (struct vec){FIXED(sprite.width) / 2, FIXED(sprite.height) / 2});
    const struct canvas part = canvas_part(&view->canvas, box);
    for (int i = 0; i < part.width * part.height; i++) {
        struct cell *cell = canvas_at(&part, i % part.width, i / part.width);
        if (cell->glyph == '8')
            cell->ink |= INK_SOLID;
    }
}

static void draw_look(struct view *view, struct look look, int frame, ink tint, struct point corner)
{
    const struct rect box = {corner.x, corner.y, look.size.x, look.size.y};
    if (look.is_sampled)
        sample(view, look, frame, tint, box);
    else
        shape_draw_stretched(sprite_frame(look.sprite, frame), &view->canvas, box, tint);
}

/* A whole number of rows, so that the gaps are even. It gains a clear row as early as it can. */
static int line_pitch(const struct view *view)
{
    return max_int(fixed_round(ALIEN_HEIGHT * view->zoom.y),
                   ALIEN_HEIGHT + (view->zoom.y >= FIXED_RATIO(6, 5)));
}

/* Lines are laid out from the second, and none strays more than a row of the field. */
static struct point corner_in_rack(const struct view *view, struct rect mask, int line,
                                   struct point size)
{
    enum { ANCHOR_LINE = 1 };
    const int lines_down = line - ANCHOR_LINE;
    const struct rect box = view_box(view, mask);
    const struct rect anchor =
        view_box(view, (struct rect){0, mask.y - lines_down * ALIEN_HEIGHT, 1, 1});
    const int row = fixed_floor(view->zoom.y);
    const int highest = max_int(view_box(view, (struct rect){0, RACK_ROW, 1, 1}).y, box.y - row);
    const int lowest = box.y + box.height + min_int(-1, row - size.y);
    const struct point room = {fixed_round(ALIEN_WIDTH * view->zoom.x),
                               fixed_round(ALIEN_HEIGHT * view->zoom.y + FIXED_ONE / 4)};
    const int top = anchor.y + lines_down * line_pitch(view) + (room.y - size.y) / 2;
    return (struct point){box.x + (room.x - size.x) / 2, clamp_int(top, highest, lowest)};
}

/* A slow link sees every other step, in one colour, and with no fill at zoom 1. */
static void draw_alien(const struct battle *battle, const struct alien *alien, struct view *view)
{
    const struct look look = look_of(battle, view, alien->body->sprite);
    struct rect mask = body_box(alien->body);
    int frame = alien->body->frame;
    const bool spare = is_spare(view, alien->slot.y);
    if (spare) {
        mask.x -= mask.x % 2;
        frame = mask.x / 2;
    }
    const struct point corner = corner_in_rack(view, mask, alien->slot.y, look.size);
    const struct rect box = {corner.x, corner.y, look.size.x, look.size.y};
    struct canvas part = canvas_part(&view->canvas, box);
    canvas_clear(&part); /* or the scenery would show between its legs */
    draw_look(view, look, frame, spare ? shape_color(alien->body->shape) : INK_PLAIN, corner);
    for (int i = 0; spare && !view_is_zoomed(view) && i < part.width * part.height; i++)
        canvas_at(&part, i % part.width, i / part.width)->ink &= INK_COLOR_BITS;
}

void invaders_draw_rack(const struct battle *battle, struct view *view)
{
    enum { APPEARING_TICKS = ARRIVAL_TICKS / 2 };
    const int since_arrival = ARRIVAL_TICKS - battle->stage_wait;
    const int shown = battle->stage == STAGE_ARRIVAL
                          ? battle->alien_count * since_arrival / APPEARING_TICKS
                          : battle->alien_count;
    for (int i = 0; i < min_int(shown, battle->alien_count); i++)
        if (battle->aliens[i].body)
            draw_alien(battle, &battle->aliens[i], view);
}

/* Of a cannon or its shots. With two, whose they are matters more than what they fire. */
static ink color_of(const struct battle *battle, int seat, enum weapon weapon)
{
    return ink_tinted(invaders_weapons[weapon].color, seat_color(battle, seat));
}

/* As much of the weapon's name as fits. */
static void draw_label(const struct body *drop, struct view *view, struct rect box)
{
    enum { SHORT_NAME = 3 };
    const struct weapon_traits *weapon = &invaders_weapons[drop->tag];
    const int full_name = (int)strlen(weapon->name);
    const int length = box.width > full_name + 2 ? full_name : SHORT_NAME;
    canvas_printf(&view->canvas, box.x + (box.width - length) / 2, box.y + box.height / 2,
                  weapon->color | INK_BOLD | INK_FILL, "%.*s", length, weapon->name);
}

/* It stands on the ground, in line with its shots. One of two has its number on its hull, for
 * where there is no colour, and flickers in its grace. */
static void draw_cannon(const struct battle *battle, int seat, struct view *view)
{
    enum { FLICKER_TICKS = 8 };
    const struct cannon *cannon = &battle->cannons[seat];
    const struct body *body = cannon->body;
    const struct look look = look_of(battle, view, body->sprite);
    const struct point corner = {view_corner(view, vec_at(middle_column(body), 0), look.size).x,
                                 view_box(view, (struct rect){0, GROUND_ROW, 1, 1}).y -
                                     look.size.y};
    const int frame = look.sprite == body->sprite && !look.is_sampled ? 0 : body_box(body).x;
    const ink tint = cannon->respawn_wait / FLICKER_TICKS % 2
                         ? INK_GREY
                         : color_of(battle, seat, cannon->weapon);
    draw_look(view, look, frame, tint, corner);
    if (battle->players > 1)
        canvas_put(&view->canvas, corner.x + look.size.x / 2,
                   corner.y + max_int(1, look.size.y - 2), (char)('1' + seat), tint | INK_FILL);
}

/* Each of two keeps to its side of the point between them, so that neither hides the other. */
void invaders_draw_cannons(const struct battle *battle, struct view *view)
{
    for (int seat = 0; seat < battle->players; seat++) {
        struct view side = *view;
        if (battle->players > 1 && !is_wrecked(battle, partner_of(battle, seat))) {
            const struct vec sum =
                vec_add(vec_at(cannon_column(battle, 0), 0), vec_at(cannon_column(battle, 1), 0));
            const int border = view_cell(view, (struct vec){sum.x / 2, 0}).x;
            const struct rect area = is_leftmost(battle, seat)
                                         ? (struct rect){0, 0, border + 1, view->size.y}
                                         : (struct rect){border + 1, 0, view->size.x, view->size.y};
            side.canvas = canvas_part(&view->canvas, area);
            side.shift.x -= area.x;
        }
        if (!is_wrecked(battle, seat))
            draw_cannon(battle, seat, &side);
    }
}

static void draw_body(const struct battle *battle, const struct body *body, struct view *view)
{
    const struct look look = look_of(battle, view, body->sprite);
    struct point corner = view_corner(view, body_center(body), look.size);
    int frame = body->frame;
    ink tint = INK_PLAIN;
    if (body->kind == DIVER) { /* moving it in every frame would double its bytes */
        const int ticks = BEAT_TICKS / 2 - battle->beat;
        const struct vec in_mid_beat = vec_add(
            body_center(body), (struct vec){body->velocity.x * ticks, body->velocity.y * ticks});
        corner = view_corner(view, in_mid_beat, look.size);
        frame = fixed_floor(in_mid_beat.y) / 2;
    } else if (body->kind == BOMB && body->velocity.y > PER_SECOND(10)) { /* likewise */
        corner.y = view_corner(view, vec_at(0, body_box(body).y), look.size).y;
    } else if (body->kind == SAUCER) {
        corner.y = view_box(view, body_box(body)).y;
    } else if (body->kind == SHOT) {
        tint = color_of(battle, seat_of(body), (enum weapon)variety_of(body));
    } else if (body->kind == DROP) {
        tint = invaders_weapons[body->tag].color;
    }
    draw_look(view, look, frame, tint, corner);
    if (body->kind == DROP)
        draw_label(body, view, (struct rect){corner.x, corner.y, look.size.x, look.size.y});
}

void invaders_draw_bodies(const struct battle *battle, struct view *view, uint32_t kinds)
{
    const struct body *body;
    for (int cursor = 0; (body = world_next(&battle->world, kinds, &cursor));)
        draw_body(battle, body, view);
}

/* On a slow link they keep their smallest size. */
void invaders_draw_blasts(const struct battle *battle, struct view *view)
{
    const struct effects *effects = &battle->effects;
    for (int i = 0; i < effects->blast_count; i++) {
        const struct blast *blast = &effects->blasts[i];
        const struct sprite *sprite = blast->sprite;
        if (blast->age < 0)
            continue;
        const struct look look =
            !is_spare(view, 0) ? look_of(battle, view, sprite)
                               : (struct look){sprite, {sprite->width, sprite->height}, false};
        draw_look(view, look, blast->age / sprite->frame_ticks, blast->tint,
                  view_corner(view, blast->center, look.size));
    }
}
