/* A saved game is the Earth's strength, the map that the wave has reached, and the craft in the
 * sky. Bolts are let go. A player who is missing has been shot down, and is about to come back. */
#include "dogfight.h"

enum { READY_TICKS = 2 * SECOND };

void dogfight_save(void *state, struct writer *writer)
{
    const struct dogfight *game = state;
    writer_printf(writer, "earth: %d\nmap: %d\n", game->earth, game->group);
    for (const struct craft *craft = game->crafts; craft < game->crafts + CRAFTS_MAX; craft++) {
        if (!craft->body)
            continue;
        const struct model *model = &dogfight_models[craft->kind];
        const struct point cell = vec_cell(dogfight_wrapped(body_center(craft->body)));
        writer_printf(writer,
                      "\ncraft: %s\ncolumn: %d\nrow: %d\ndegrees: %d\nthrottle: %d\nhull: %d\n",
                      model->name, cell.x, cell.y, craft->heading * 360 / model->headings,
                      craft->throttle, craft->hull);
    }
}

static bool read_placing(struct section section, struct placing *placing, struct problem *problem)
{
    const char *names[MODEL_COUNT + 1] = {0};
    for (int kind = 0; kind < MODEL_COUNT; kind++)
        names[kind] = dogfight_models[kind].name;
    int kind = 0;
    int degrees = 0;
    if (!section_choice(section, "craft", names, &kind, problem) ||
        !section_need_number(section, "column", 0, FIELD_WIDTH - 1, &placing->cell.x, problem) ||
        !section_need_number(section, "row", 0, FIELD_HEIGHT - 1, &placing->cell.y, problem) ||
        !section_need_number(section, "degrees", 0, 359, &degrees, problem))
        return false;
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
    craft->warp_ticks = READY_TICKS;
    /* A torpedo that stood still would hold the wave open. */
    return section_need_number(section, "throttle", placing.kind == TORPEDO, THROTTLE_MAX,
                               &craft->throttle, problem) &&
           section_need_number(section, "hull", 1, craft->hull, &craft->hull, problem);
}

bool dogfight_resume(struct dogfight *game, const struct resume *resume, struct problem *problem)
{
    static const char *const keys[] = {"earth", "map", NULL};
    game->score = resume->score;
    game->lives = max_int(0, resume->lives);
    struct section rest = resume->board;
    const struct section head = section_head(&rest, "craft");
    if (!section_allow(head, keys, problem) ||
        !section_need_number(head, "earth", 0, EARTH_FULL, &game->earth, problem) ||
        !section_need_number(head, "map", 1, dogfight_wave(game)->group_count, &game->group,
                             problem))
        return false;
    for (struct section craft; section_next(&rest, "craft", &craft);)
        if (!resume_craft(game, craft, problem))
            return false;
    return true;
}
