/* Level files: what a wave must have to be played, and what would disappoint its author. */
#include "wave.h"

/* Of one line of a group's picture. ALIEN_NONE counts every kind. */
static int count_in_line(const struct formation *group, int line, enum alien_kind kind)
{
    int count = 0;
    for (int x = 0; x < PICTURE_COLUMNS; x++)
        count += kind ? group->kinds[line][x] == kind : group->kinds[line][x] != ALIEN_NONE;
    return count;
}

static int count_aliens(const struct formation *groups, int group_count, enum alien_kind kind)
{
    int count = 0;
    for (int i = 0; i < group_count; i++)
        for (int line = 0; line < PICTURE_LINES; line++)
            count += count_in_line(&groups[i], line, kind);
    return count;
}

/* What a line of a group will be drawn through as it marches, or NULL. An alien is two columns of
 * the picture wide. */
static const char *obstacle_to(const struct wave *wave, const struct formation *group, int line)
{
    if (!count_in_line(group, line, ALIEN_NONE))
        return NULL;
    for (const struct formation *other = wave->groups; other < group; other++)
        if (count_in_line(other, line, ALIEN_NONE) && other->range[0] <= group->range[1] + 1 &&
            group->range[0] <= other->range[1] + 1)
            return "an earlier group; give each its own lines, or ranges that are apart";
    return line * ALIEN_HEIGHT < wave->ship.size.y ? "the mothership; put more empty lines above it"
                                                   : NULL;
}

static void review_group(const struct wave *wave, const struct formation *group,
                         const struct entry *picture, struct problem *problem)
{
    if (!count_aliens(group, 1, ALIEN_NONE))
        problem_warn(problem, picture->line, 1, "this group has no aliens");
    for (int line = 0; line < picture->row_count; line++) {
        const char *obstacle = obstacle_to(wave, group, line);
        if (obstacle) {
            problem_warn(problem, picture->rows[line].line, 1, "this line marches through %s",
                         obstacle);
            return;
        }
    }
}

static void review_ship(const struct ship_plan *plan, const struct entry *picture,
                        struct problem *problem)
{
    bool held[SHIP_ROWS][SHIP_COLUMNS];
    invaders_find_held_parts(plan, held);
    for (int y = 0; y < plan->size.y; y++)
        for (int x = 0; x < plan->size.x; x++)
            if (is_solid(part_at(plan, x, y)) && !held[y][x]) {
                problem_warn(problem, picture->rows[y].line, picture->rows[y].column + x,
                             "this is not joined to a core, so it falls at the first hit");
                return;
            }
}

static void warn_at_key(struct section section, const char *key, const char *message,
                        struct problem *problem)
{
    const struct entry *entry = section_find(section, key);
    if (entry)
        problem_warn(problem, entry->line, 1, "%s", message);
}

static void review(const struct wave *wave, struct section section, struct problem *problem)
{
    const bool is_too_small = !wave->ship.size.x && count_aliens(wave->groups, wave->group_count,
                                                                 ALIEN_NONE) < FEW_ALIENS;
    const bool has_drop = wave->drop != WEAPON_PLAIN;
    if (has_drop && !wave->saucer)
        warn_at_key(section, "drop", "this never drops, as 'saucer:' is 0", problem);
    else if (wave->saucer && is_too_small)
        warn_at_key(section, has_drop ? "drop" : "saucer",
                    "the saucer never comes, as it needs eight aliens or a mothership", problem);
    if (!wave->dives && count_aliens(wave->groups, wave->group_count, ALIEN_DIVER))
        warn_at_key(section, "dives", "this wave's divers never dive", problem);
    if (wave->ship.size.x)
        review_ship(&wave->ship, section_find(section, "mothership"), problem);
    section_head(&section, "group");
    const struct formation *group = wave->groups;
    for (struct section part; section_next(&section, "group", &part); group++)
        review_group(wave, group, part.entries, problem);
}

static bool read_level(struct arena *arena, struct section section, struct level *level,
                       struct problem *problem)
{
    static const char *const keys[] = {"wave",        LEVEL_KEYS, "hint", WAVE_KEYS,
                                       "mothership|", "group|",   NULL};
    static const char *const group_keys[] = {GROUP_KEYS, NULL};
    struct wave *wave = ARENA_NEW(arena, struct wave, 1);
    const int earlier_mistakes = mistakes_found(problem);
    /* Whatever seems to be missing after a mistake may be only its echo. */
    if (!invaders_wave_read(section, keys, group_keys, wave, problem) ||
        mistakes_found(problem) > earlier_mistakes)
        return false;
    const struct entry *ship = section_find(section, "mothership");
    if (ship && !invaders_count_parts(&wave->ship, PART_CORE))
        return problem_at(problem, ship->line, 1, "a mothership needs a core; picture it with '@'");
    level->pieces = count_aliens(wave->groups, wave->group_count, ALIEN_NONE) + (ship != NULL);
    level->data = wave;
    if (level->pieces == 0)
        return problem_at(problem, section.entries->line, 1,
                          "this wave has no aliens; picture them under 'group:'");
    review(wave, section, problem);
    return true;
}

bool invaders_read_levels(struct arena *arena, const struct source *source, struct level_set *set,
                          struct problem *problem)
{
    return level_set_read(arena, source, "wave", read_level, set, problem);
}
