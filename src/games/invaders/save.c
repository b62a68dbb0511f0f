/* A saved battle: the wave with the aliens that are left, how far each group has marched, and the
 * shields. Shots, bombs and the saucer are not kept. */
#include "battle.h"

static void write_group(const struct battle *battle, int index, struct writer *writer)
{
    const struct group *group = &battle->groups[index];
    struct formation survivors = battle->wave.groups[index];
    int stepped = 0;
    for (int i = group->first; i < group->end; i++) {
        const struct alien *alien = &battle->aliens[i];
        stepped += alien->body && i < group->next;
        if (!alien->body)
            survivors.kinds[alien->slot.y][alien->slot.x] = 0;
    }
    invaders_formation_write(&survivors, writer);
    writer_printf(writer, "shift: %d %d\nstep: %d %d\nstepped: %d\nturns: %d\n", group->shift.x,
                  group->shift.y, group->step.x, group->step.y, stepped, group->turns);
}

void invaders_save(void *state, struct writer *writer)
{
    const struct battle *battle = state;
    writer_printf(writer, "fire: %d\ncannon: %d\nshots: %d\n", battle->wave.fire,
                  fixed_floor(battle->cannon->position.x), battle->shots);
    invaders_shields_write(battle, writer);
    for (int i = 0; i < battle->wave.group_count; i++)
        write_group(battle, i, writer);
}

static bool read_pair(struct section section, const char *key, int limit, struct point *pair,
                      struct problem *problem)
{
    const struct entry *entry = section_need(section, key, problem);
    int numbers[2];
    if (!entry || !entry_numbers(entry, -limit, limit, numbers, 2, problem))
        return false;
    *pair = (struct point){numbers[0], numbers[1]};
    return true;
}

static bool is_in_the_field(struct point place)
{
    return rect_within((struct rect){place.x, place.y, ALIEN_WIDTH, ALIEN_HEIGHT},
                       (struct rect){0, RACK_ROW, FIELD_WIDTH, GROUND_ROW - RACK_ROW});
}

/* Now, and after this lap's step for those who have yet to take it. */
static bool stays_in_the_field(const struct battle *battle, const struct group *group)
{
    for (int i = group->first; i < group->end; i++) {
        const struct point now = invaders_place_of(battle, &battle->aliens[i]);
        const struct point then = {now.x + group->step.x, now.y + group->step.y};
        if (!is_in_the_field(now) || (i >= group->next && !is_in_the_field(then)))
            return false;
    }
    return true;
}

static bool read_march(struct battle *battle, struct section section, struct group *group,
                       struct problem *problem)
{
    int stepped = 0;
    if (!read_pair(section, "shift", FIELD_WIDTH, &group->shift, problem) ||
        !read_pair(section, "step", 1, &group->step, problem) ||
        !section_number(section, "stepped", 0, group->alive, &stepped, problem) ||
        !section_number(section, "turns", 0, TURNS_MAX, &group->turns, problem))
        return false;
    group->next = group->first + stepped;
    return stays_in_the_field(battle, group) ||
           problem_at(problem, section.entries->line, 1, "this group is outside the field");
}

bool invaders_resume(struct battle *battle, const struct resume *resume, struct problem *problem)
{
    static const char *const keys[] = {"fire", "cannon", "shots", "cover|", NULL};
    static const char *const group_keys[] = {GROUP_KEYS, "shift", "step", "stepped", "turns", NULL};
    struct section groups = resume->board;
    const struct section head = section_head(&groups, "group");
    if (!section_allow(head, keys, problem) || !section_need(resume->board, "group", problem) ||
        !invaders_wave_read(resume->board, group_keys, &battle->wave, problem))
        return false;
    invaders_set_up_field(battle);
    int cannon_x = 0;
    if (!section_number(head, "cannon", 0, CANNON_X_MAX, &cannon_x, problem) ||
        !section_number(head, "shots", 0, 2 * SHOT_CYCLE - 1, &battle->shots, problem) ||
        !invaders_shields_read(battle, head, problem))
        return false;
    struct group *group = battle->groups;
    for (struct section section; section_next(&groups, "group", &section); group++)
        if (!read_march(battle, section, group, problem))
            return false;
    invaders_place_aliens(battle);
    battle->cannon->position = vec_at(cannon_x, CANNON_ROW);
    battle->score = resume->score;
    battle->lives = max_int(0, resume->lives);
    for (int i = 0; i < battle->alien_count; i++)
        battle->landed |= has_landed(battle->aliens[i].body);
    /* The game was left while its last cannon blew up. */
    if (battle->lives == 0)
        invaders_enter(battle, STAGE_WRECK, 1);
    return battle->lives == 0 || !battle->landed ||
           problem_at(problem, head.entries->line, 1, "the aliens have landed already");
}
