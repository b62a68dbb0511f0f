/* Reads saved games of format 1. They hold the Earth's strength, the map that the wave has reached,
 * and each craft to the nearest cell. A player who is missing is about to come back. */
#include "dogfight.h"

static bool read_placing(struct section section, struct placing *placing, struct problem *problem)
{
    const char *names[PEBBLE + 2] = {0};
    for (int kind = 0; kind <= PEBBLE; kind++)
        names[kind] = dogfight_designs[kind].name;
    int kind = 0;
    int degrees = 0;
    if (!section_choice(section, "craft", names, &kind, problem) ||
        !section_need_number(section, "column", 0, FIELD_WIDTH - 1, &placing->cell.x, problem) ||
        !section_need_number(section, "row", 0, FIELD_HEIGHT - 1, &placing->cell.y, problem) ||
        !section_need_number(section, "degrees", 0, 359, &degrees, problem))
        return false;
    placing->cell.y -= FIELD_HEIGHT - SKY_ROWS;
    placing->kind = (enum kind)kind;
    placing->heading = DEGREES(degrees);
    return true;
}

static bool resume_craft(struct dogfight *game, struct section section, struct problem *problem)
{
    static const char *const keys[] = {"craft",    "column", "row", "degrees",
                                       "throttle", "hull",   NULL};
    struct placing placing;
    if (!section_allow(section, keys, problem) || !read_placing(section, &placing, problem))
        return false;
    if (placing.kind == PLAYER && (game->crafts->body || game->lives == 0))
        return problem_at(problem, section.entries->line, 1, "one player too many");
    struct craft *craft = dogfight_launch(game, placing);
    if (!craft)
        return problem_at(problem, section.entries->line, 1, "more than %d craft", CRAFTS_MAX);
    /* What was aimed at whom is not known, so the player has a moment of safety. */
    if (placing.kind == PLAYER)
        craft->shield_ticks = SHIELD_TICKS;
    else
        craft->reload_ticks = SHIELD_TICKS;
    /* A torpedo that stood still would hold the wave open. */
    return section_need_number(section, "throttle", placing.kind == TORPEDO, THROTTLE_MAX,
                               &craft->throttle, problem) &&
           section_need_number(section, "hull", 1, craft->hull, &craft->hull, problem);
}

bool dogfight_resume_format_1(struct dogfight *game, struct section board, struct problem *problem)
{
    static const char *const keys[] = {"earth", "map", NULL};
    const struct section head = section_head(&board, "craft");
    if (!section_allow(head, keys, problem) ||
        !section_need_number(head, "earth", 0, EARTH_FULL, &game->earth, problem) ||
        !section_need_number(head, "map", 1, dogfight_group_count(game), &game->group, problem))
        return false;
    for (struct section craft; section_next(&board, "craft", &craft);)
        if (!resume_craft(game, craft, problem))
            return false;
    return true;
}
