/* Draws the climb.
 *
 * The terminal scrolls the picture, which costs a few bytes for all the rows that move unchanged.
 * So the camera moves by whole rows of the canvas, the sky has no parallax, and the gauge is in the
 * status line: only the alien stays behind when the picture moves. */
#include "climb.h"

#include <stdlib.h>

static struct point foot_of(const struct view *view, const struct body *body, int height)
{
    return (struct point){fixed_floor(view_place(view, body_center(body)).x),
                          jump_canvas_row(view, body->position.y + FIXED(height) - FIXED_ONE / 2)};
}

/* Frames stand still on a slow link, and while they rush by. */
static int frame_now(const struct climb *climb, const struct view *view, enum look look)
{
    if (is_slow(view) || (look != LOOK_JETS && is_powered(&climb->alien)))
        return 0;
    return climb->clock / climb->art.looks[look].sizes[DRAWN_SMALL]->frame_ticks;
}

/* A post marks each place where a moving platform turns. */
static void draw_posts(const struct climb *climb, struct view *view, const struct body *body)
{
    const struct habit *habit = &climb->habits[body->tag];
    const int ends[] = {habit->home - habit->patrol - 1,
                        habit->home + habit->patrol + body->shape->width};
    for (int i = 0; i < COUNT_OF(ends); i++)
        canvas_put(&view->canvas, view_cell(view, vec_at(wrap_int(ends[i], FIELD_WIDTH), 0)).x,
                   foot_of(view, body, 0).y, "[]"[i], INK_BLUE);
}

static void draw_platform(const struct climb *climb, struct view *view, const struct body *body)
{
    enum { FORMING_TICKS = 20 };
    const int timer = climb->habits[body->tag].timer;
    struct pose pose = {(enum look)body->kind, 0, INK_PLAIN};
    if (body->kind == PUFF && timer > FORMING_TICKS)
        return;
    if (body->kind == PUFF || view->canvas.detail == DETAIL_FULL)
        pose.frame = timer > 0;
    struct rect box =
        view_box_around(view, body_center(body), (struct point){body->shape->width, 1});
    box.y = foot_of(view, body, 0).y;
    if (body->kind == MOVER && !is_powered(&climb->alien))
        draw_posts(climb, view, body);
    jump_draw_plank(&climb->art, view, pose, box);
}

static void draw_thing(const struct climb *climb, struct view *view, const struct body *body)
{
    const struct habit *habit = &climb->habits[body->tag];
    struct pose pose = {(enum look)body->kind, 0, INK_PLAIN};
    if (body->kind == SPRING)
        pose.frame = habit->timer > 0;
    else if (habit->patrol) /* it is drawn again at each step anyway */
        pose.frame = vec_cell(body_center(body)).x;
    else
        pose.frame = frame_now(climb, view, pose.look);
    jump_draw_pose(&climb->art, view, pose, foot_of(view, body, body->shape->height));
}

static int alien_frame(const struct alien *alien)
{
    const struct vec velocity = alien->shown.velocity;
    if (alien->daze_ticks > DAZE_TICKS - 2 * STUN_TICKS)
        return FRAME_DAZED;
    if (alien->crouch_ticks) /* it touches down before it gives */
        return alien->crouch_ticks < CROUCH_TICKS ? FRAME_SQUASHED : FRAME_FALLING;
    return (velocity.y < 0 ? FRAME_RISING : FRAME_FALLING) + (velocity.x < 0) +
           2 * (velocity.x > 0);
}

static void draw_gear(const struct climb *climb, struct view *view, struct point foot)
{
    enum { SPUTTER_TICKS = 40, FRAME_SPUTTERING = 2 };
    const struct alien *alien = &climb->alien;
    const struct art *art = &climb->art;
    if (alien->flight == FLIGHT_JET) {
        const int flicker = frame_now(climb, view, LOOK_JETS) % 2;
        const int frame = alien->fuel_ticks < SPUTTER_TICKS ? FRAME_SPUTTERING + flicker : flicker;
        foot.y += jump_picture_size(art, view, LOOK_JETS).y / 2;
        jump_draw_pose(art, view, (struct pose){LOOK_JETS, frame, INK_PLAIN}, foot);
    } else if (alien->flight == FLIGHT_SOARING && alien->body->velocity.y > 0) {
        foot.y -= jump_picture_size(art, view, LOOK_ALIEN).y;
        jump_draw_pose(art, view, (struct pose){LOOK_PARACHUTE, 0, INK_PLAIN}, foot);
    }
}

static void draw_alien(const struct climb *climb, struct view *view)
{
    const struct alien *alien = &climb->alien;
    const struct point foot = foot_of(view, &alien->shown, ALIEN_HEIGHT);
    const ink tint = alien->flight == FLIGHT_FUSION ? INK_YELLOW | INK_BOLD : INK_PLAIN;
    jump_draw_pose(&climb->art, view, (struct pose){LOOK_ALIEN, alien_frame(alien), tint}, foot);
    draw_gear(climb, view, foot);
}

void jump_draw(const void *state, struct view *field)
{
    const struct climb *climb = state;
    struct view view = effects_shaken(&climb->effects, field);
    view.shift.y -= jump_canvas_row(field, climb->camera);
    jump_draw_sky(climb, &view);
    particles_draw(&climb->effects.particles, &view);
    captions_draw(&climb->effects, &view);
    const struct body *body;
    for (int i = 0; (body = world_next(&climb->world, PLATFORMS & ~KIND_BIT(FLOOR), &i));)
        draw_platform(climb, &view, body);
    for (int i = 0; (body = world_next(&climb->world, THINGS & ~PLATFORMS, &i));)
        draw_thing(climb, &view, body);
    if (!is_slow(&view))
        blasts_draw(&climb->effects, &view);
    if (!climb->fallen_ticks)
        draw_alien(climb, &view);
}
