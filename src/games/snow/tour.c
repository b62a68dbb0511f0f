/* Which scene is shown, and reading it when its turn comes. */
#include "snow.h"

#include <strings.h>

const struct scene snow_no_scene = {.climate.density = USUAL_DENSITY};

/* NULL if it cannot be read. */
static const struct scene *fetch(const struct tour *tour)
{
    const struct level_set *scenes = tour->scenes;
    if (tour->index == scenes->count)
        return &snow_no_scene;
    struct level level = scenes->levels[tour->index];
    arena_clear(tour->arena);
    return level.data || scenes->fetch(scenes, tour->index, tour->arena, &level) ? level.data
                                                                                 : NULL;
}

/* Passes over what cannot be read. */
static void arrive(struct tour *tour)
{
    for (int tries = tour->scenes->count; !(tour->scene = fetch(tour)); tries--)
        tour->index = tries > 1 ? (tour->index + 1) % tour->scenes->count : tour->scenes->count;
    tour->beats_here = 0;
}

struct tour snow_tour_new(struct arena *arena, const struct game_setup *setup)
{
    const struct level_set *scenes = setup->levels;
    const char *name = setup->options[SNOW_SCENE].text;
    struct tour tour = {.scenes = scenes,
                        .index =
                            setup->level < 1 ? scenes->count : (setup->level - 1) % scenes->count,
                        .moves_on = name && strcasecmp(name, "tour") == 0};
    /* A scene that has the name keeps it. */
    if (tour.moves_on && tour.index < scenes->count)
        tour.moves_on = strcasecmp(name, scenes->levels[tour.index].title) != 0;
    tour.arena = arena_child(arena);
    tour.earlier_arena = arena_child(arena);
    arrive(&tour);
    return tour;
}

void snow_tour_next(struct tour *tour)
{
    struct arena *spare = tour->earlier_arena;
    tour->earlier_arena = tour->arena;
    tour->arena = spare;
    tour->index = (tour->index + 1) % (tour->scenes->count + !tour->moves_on);
    arrive(tour);
}
