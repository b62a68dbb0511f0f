/* Finds the pieces of a scene that never appear, by laying it out in windows that they ask for. */
#include "scenery.h"

/* The heights of window that allow a piece and the land that it stands on. */
static struct span heights_for(const struct scene *scene, const struct part *piece)
{
    const struct part *land = piece;
    while (land > scene->parts && land->kind == PART_PIECE)
        land--;
    const struct span ground = land->kind == PART_PIECE ? piece->rows : land->rows;
    return (struct span){max_int(SCENE_ROWS_MIN, max_int(piece->rows.low, ground.low)),
                         min_int(piece->rows.high, ground.high)};
}

/* `seen` is by layer. */
static void look_in_window(const struct scene *scene, int width, int height, bool seen[])
{
    struct arena scratch = {0};
    const struct scenery scenery =
        snow_scenery_build(&scratch, scene, (struct surroundings){.width = width, .height = height},
                           (struct wording){0});
    for (int i = 0; i < width * height; i++)
        seen[scenery.layers[i]] = true;
    for (int i = 0; i < scenery.actor_count; i++)
        seen[scenery.actors[i].layer] |= scenery.actors[i].at.y < height;
    arena_clear(&scratch);
}

void snow_warn_of_unseen(const struct scene *scene, struct problem *problem)
{
    static const struct point windows[] = {
        {80, 24}, {160, 44}, {SPRITE_MAX_COLUMNS, SPRITE_MAX_ROWS}};
    bool tried[COUNT_OF(windows)][WINDOW_ROWS_MAX + 1] = {{false}};
    bool seen[LAYER_TEXT + 1] = {false};
    for (int layer = 1; problem->findings && layer <= scene->part_count; layer++) {
        const struct part *piece = &scene->parts[layer - 1];
        if (piece->kind != PART_PIECE)
            continue;
        const struct span heights = heights_for(scene, piece);
        if (heights.low > heights.high) {
            problem_warn(problem, piece->line, 1,
                         "this piece never appears: no window of %d rows or more is within both "
                         "its 'rows:' and its land's",
                         SCENE_ROWS_MIN);
            continue;
        }
        for (int i = 0; i < COUNT_OF(windows) && !seen[layer]; i++) {
            const int height = clamp_int(windows[i].y, heights.low, heights.high);
            if (!tried[i][height])
                look_in_window(scene, windows[i].x, height, seen);
            tried[i][height] = true;
        }
        if (!seen[layer])
            problem_warn(
                problem, piece->line, 1,
                "this piece never appears: an earlier one has its place, a later part "
                "hides it, or it is outside the window; try another 'across:', 'down:' or 'lift:'");
    }
}
