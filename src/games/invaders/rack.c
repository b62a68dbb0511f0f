/* The march. A group moves one alien at a time, which is all there is to the ripple, and to its
 * speeding up as it thins. */
#include "battle.h"

/* The fastest that any one alien goes, or the last could not be hit with a plain keyboard. */
enum { TOP_COLUMNS_PER_SECOND = 24 };

void invaders_muster(struct battle *battle)
{
    battle->alien_count = 0;
    for (int i = 0; i < battle->wave.group_count; i++) {
        const struct formation *formation = &battle->wave.groups[i];
        const int first = battle->alien_count;
        for (int y = PICTURE_LINES - 1; y >= 0; y--)
            for (int x = 0; x < PICTURE_COLUMNS; x++) {
                if (!formation->kinds[y][x])
                    continue;
                struct body *body = world_add(
                    &battle->world, (struct body){.kind = ALIEN, .tag = battle->alien_count});
                battle->aliens[battle->alien_count++] =
                    (struct alien){body, (enum alien_kind)formation->kinds[y][x], i, {x, y}};
            }
        const int end = battle->alien_count;
        battle->groups[i] =
            (struct group){.first = first, .end = end, .next = end, .alive = end - first};
    }
    battle->alive = battle->alien_count;
}

struct point invaders_place_of(const struct battle *battle, const struct alien *alien)
{
    const struct group *group = &battle->groups[alien->group];
    const bool has_stepped = alien < battle->aliens + group->next;
    return (struct point){
        alien->slot.x * COLUMN_PITCH + group->shift.x + has_stepped * group->step.x,
        RACK_ROW + alien->slot.y * ALIEN_HEIGHT + group->shift.y + has_stepped * group->step.y};
}

/* Each step, across or down, shows the next frame. */
void invaders_pose(const struct battle *battle, const struct alien *alien)
{
    const struct point place = invaders_place_of(battle, alien);
    body_show(alien->body, battle->art.aliens[alien->kind],
              place.x - alien->slot.x * COLUMN_PITCH + place.y - RACK_ROW -
                  alien->slot.y * ALIEN_HEIGHT);
}

void invaders_place_aliens(struct battle *battle)
{
    for (struct alien *alien = battle->aliens; alien < battle->aliens + battle->alien_count;
         alien++) {
        const struct point place = invaders_place_of(battle, alien);
        alien->body->position = vec_at(place.x, place.y);
        invaders_pose(battle, alien);
    }
}

void invaders_leave_rack(struct battle *battle, struct alien *alien)
{
    body_remove(alien->body);
    alien->body = NULL;
    battle->groups[alien->group].alive--;
    battle->alive--;
}

static bool is_at_edge(const struct battle *battle, int index)
{
    const struct group *group = &battle->groups[index];
    const struct formation *formation = &battle->wave.groups[index];
    const int edge = (formation->range[formation->heading > 0] - 1) * COLUMN_PITCH;
    for (int i = group->first; i < group->end; i++) {
        const struct body *body = battle->aliens[i].body;
        if (body && (fixed_floor(body->position.x) - edge) * formation->heading >= 0)
            return true;
    }
    return false;
}

static void begin_lap(struct battle *battle, int index)
{
    struct group *group = &battle->groups[index];
    struct formation *formation = &battle->wave.groups[index];
    group->shift = (struct point){group->shift.x + group->step.x, group->shift.y + group->step.y};
    group->next = group->first;
    group->step = (struct point){formation->heading, 0};
    if (!is_at_edge(battle, index))
        return;
    formation->heading = -formation->heading;
    group->turns = (group->turns + 1) % formation->descent;
    group->step = (struct point){0, group->turns == 0};
}

static void step_alien(struct battle *battle, const struct alien *alien)
{
    struct body *body = alien->body;
    const struct point place = invaders_place_of(battle, alien);
    invaders_pose(battle, alien);
    world_push(&battle->world, body, vec_sub(vec_at(place.x, place.y), body->position));
    if (body->removed)
        return;
    invaders_shields_wipe(battle, (struct rect){place.x, place.y, ALIEN_WIDTH, ALIEN_HEIGHT});
    if (has_landed(body))
        invaders_land(battle);
}

static void step_next(struct battle *battle, int index)
{
    struct group *group = &battle->groups[index];
    const struct alien *alien;
    do {
        if (group->next == group->end)
            begin_lap(battle, index);
        alien = &battle->aliens[group->next++];
    } while (!alien->body);
    step_alien(battle, alien);
}

int invaders_steps_per_second(const struct battle *battle, int group)
{
    return min_int(battle->wave.groups[group].speed,
                   battle->groups[group].alive * TOP_COLUMNS_PER_SECOND) *
           invaders_heat(battle) / 100;
}

void invaders_march(struct battle *battle)
{
    for (int i = 0; i < battle->wave.group_count; i++) {
        struct group *group = &battle->groups[i];
        group->credit += invaders_steps_per_second(battle, i);
        for (; group->credit >= TICKS_PER_SECOND; group->credit -= TICKS_PER_SECOND)
            if (group->alive && battle->stage == STAGE_FIGHT)
                step_next(battle, i);
    }
}
