/* The craft, and the controls and physics that they all share. */
#include "dogfight.h"

#include "core/rotate.h"

#include <stdlib.h>

enum {
    /* A key that is down for less than this is a tap, and moves its control by one notch. */
    TAP_TICKS = 10,
    TURN_REPEAT_TICKS = 6,
    THROTTLE_REPEAT_TICKS = 10,
    /* Each tick a craft loses one part in this many of its drift, so it soon goes where it points
     * and needs no counter-thrust. */
    DRIFT_TICKS = 20,
    TUMBLE_TICKS = 32,
};

const struct model dogfight_models[MODEL_COUNT] = {
    /* name, hull, points, headings, top speed, reload ticks, turned */
    [PLAYER] = {"player", 8, 0, 16, PER_SECOND(21), 10, false},
    [EVADER] = {"evader", 4, 100, 16, PER_SECOND(15), 0, false},
    [HUNTER] = {"hunter", 5, 200, 16, PER_SECOND(15), 60, false},
    [ACE] = {"ace", 8, 500, 16, PER_SECOND(21), 45, false},
    [BOMBER] = {"bomber", 12, 400, 32, PER_SECOND(9), 300, true},
    [CRUISER] = {"cruiser", 40, 2000, 32, PER_SECOND(6), 75, true},
    [TORPEDO] = {"torpedo", 1, 50, 32, PER_SECOND(9), 0, false},
    [ROCK] = {"rock", 4, 20, 16, PER_SECOND(6), 0, true},
    [PEBBLE] = {"pebble", 1, 30, 16, PER_SECOND(9), 0, true},
};

static const struct sprite *find_sprite(struct arena *arena, const struct sprite_sheet *sprites,
                                        const char *name)
{
    return sheet_find(sprites, arena_printf(arena, "dogfight-%s", name));
}

void dogfight_load_art(struct art *art, struct arena *arena, const struct sprite_sheet *sprites)
{
    for (int kind = 0; kind < MODEL_COUNT; kind++) {
        const struct model *model = &dogfight_models[kind];
        const struct sprite *sprite = find_sprite(arena, sprites, model->name);
        for (int step = 0; step < model->headings; step++) {
            const angle heading = step * ANGLE_TURN / model->headings;
            art->looks[kind][step] = model->turned
                                         ? shape_turned(arena, sprite->frames[0], heading)
                                         : sprite->frames[angle_step(heading, sprite->frame_count)];
        }
    }
    art->torpedo = find_sprite(arena, sprites, "torpedo");
    art->bolt = find_sprite(arena, sprites, "bolt");
    art->enemy_bolt = find_sprite(arena, sprites, "enemy-bolt");
    art->blast = find_sprite(arena, sprites, "blast");
    art->earth = find_sprite(arena, sprites, "earth");
    art->sun = find_sprite(arena, sprites, "sun");
}

angle dogfight_facing(const struct craft *craft)
{
    return craft->heading * ANGLE_TURN / dogfight_models[craft->kind].headings;
}

struct vec dogfight_toward(const struct dogfight *game, const struct craft *from, struct vec to)
{
    return world_offset(&game->world, body_center(from->body), to);
}

struct vec dogfight_wrapped(struct vec place)
{
    return (struct vec){wrap_int(place.x, FIXED(FIELD_WIDTH)),
                        wrap_int(place.y, FIXED(FIELD_HEIGHT))};
}

static void center_on(struct body *body, struct vec center)
{
    body->position = dogfight_wrapped(vec_add(body->position, vec_sub(center, body_center(body))));
}

struct body *dogfight_add_body(struct dogfight *game, struct body body, struct vec center)
{
    center_on(&body, center);
    return world_add(&game->world, body);
}

static const struct shape *look_of(const struct dogfight *game, const struct craft *craft)
{
    if (craft->kind == TORPEDO)
        return sprite_at_tick(game->art.torpedo, game->ticks);
    if (!kind_among(craft->kind, STONE_BITS))
        return game->art.looks[craft->kind][craft->heading];
    /* Stones tumble either way, and out of step with one another. */
    const int slot = (int)(craft - game->crafts);
    const int tumble = (game->ticks + slot * 7) / TUMBLE_TICKS * (slot % 2 ? 1 : -1);
    return game->art.looks[craft->kind][wrap_int(craft->heading + tumble,
                                                 dogfight_models[craft->kind].headings)];
}

static struct craft *free_slot(struct dogfight *game, enum kind kind)
{
    if (kind == PLAYER)
        return game->crafts;
    for (struct craft *craft = game->crafts + 1; craft < game->crafts + CRAFTS_MAX; craft++)
        if (!craft->body)
            return craft;
    return NULL;
}

static uint32_t collides_with(enum kind kind)
{
    if (kind == PLAYER)
        return CRAFT_BITS;
    return kind_among(kind, ENEMY_BITS) ? ENEMY_BITS | STONE_BITS : 0;
}

struct craft *dogfight_launch(struct dogfight *game, struct placing placing)
{
    const struct model *model = &dogfight_models[placing.kind];
    struct craft *craft = free_slot(game, placing.kind);
    if (!craft)
        return NULL;
    *craft = (struct craft){.kind = placing.kind,
                            .heading = angle_step(placing.heading, model->headings),
                            .throttle = 1,
                            .hull = model->hull,
                            .mind.throttle = 1};
    craft->body = dogfight_add_body(game,
                                    (struct body){.kind = (int)placing.kind,
                                                  .meets = collides_with(placing.kind),
                                                  .shape = look_of(game, craft),
                                                  .tag = (int)(craft - game->crafts)},
                                    vec_at(placing.cell.x, placing.cell.y));
    return craft->body ? craft : NULL;
}

void dogfight_remove(struct craft *craft)
{
    if (craft->body)
        body_remove(craft->body);
    craft->body = NULL;
}

/* The notches, -1 to 1, that a key moves its control in this tick. A creep moves nothing, so a tap
 * is one notch on every keyboard. */
static int notches(int push, bool fresh, int *wait, int repeat_ticks)
{
    const bool waiting = count_down(wait);
    if (!fresh && (waiting || abs(push) != PUSH_FULL))
        return 0;
    *wait = fresh ? TAP_TICKS : repeat_ticks;
    return sign_int(push);
}

static void work_controls(struct craft *craft, struct input input)
{
    const int turn =
        notches(input.x, input.pressed & BUTTONS_X, &craft->turn_wait, TURN_REPEAT_TICKS);
    const int slower =
        notches(input.y, input.pressed & BUTTONS_Y, &craft->throttle_wait, THROTTLE_REPEAT_TICKS);
    craft->heading = wrap_int(craft->heading + turn, dogfight_models[craft->kind].headings);
    craft->throttle = clamp_int(craft->throttle - slower, 0, THROTTLE_MAX);
}

static fixed eased(fixed speed, fixed wanted)
{
    const fixed change = (wanted - speed) / DRIFT_TICKS;
    return change ? speed + change : wanted;
}

void dogfight_fly(struct dogfight *game, struct craft *craft, struct input input)
{
    struct body *body = craft->body;
    const struct vec center = body_center(body);
    work_controls(craft, input);
    body->shape = look_of(game, craft);
    center_on(body, center);
    if (count_down(&craft->warp_ticks))
        return;
    count_down(&craft->shield_ticks);
    count_down(&craft->bump_ticks);
    count_down(&craft->flash_ticks);
    const fixed speed = dogfight_models[craft->kind].top_speed * craft->throttle / THROTTLE_MAX;
    const struct vec wanted = vec_polar(dogfight_facing(craft), speed);
    body->velocity =
        (struct vec){eased(body->velocity.x, wanted.x), eased(body->velocity.y, wanted.y)};
}
