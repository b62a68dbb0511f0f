/* What a zone's terrain becomes in play: by the difficulty, where the zone begins, after the
 * last zone, and under a twist. */
#include "climb.h"

static const struct terrain *terrain_of(const struct climb *climb, int level)
{
    const struct zone *zone = climb->levels->levels[min_int(level, climb->levels->count) - 1].data;
    return &zone->terrain;
}

static void tighten(struct terrain *terrain, int steps)
{
    enum { SPARES_A_STEP = 10, PUFFS_A_STEP = 5 };
    terrain->width = clamp_int(terrain->width - steps, WIDTH_MIN, WIDTH_MAX);
    terrain->speed = clamp_int(terrain->speed + steps, 1, SPEED_MAX);
    terrain->spares = max_int(0, terrain->spares - steps * SPARES_A_STEP);
    int *puffs = &terrain->chances[FEATURE_PUFF];
    *puffs = *puffs ? clamp_int(*puffs + steps * PUFFS_A_STEP, 1, 100) : 0;
}

/* What is new in a zone is shown at once, by itself, where the floor still catches a mistake. */
static void introduce(struct terrain *terrain, const struct terrain *earlier)
{
    for (int i = 0; i < FEATURES; i++)
        terrain->chances[i] = terrain->chances[i] && !earlier->chances[i] ? 100 : 0;
}

/* Only as a zone's file could, so there is still a way up. */
static void twist_terrain(struct terrain *terrain, enum jump_twist twist)
{
    enum { PUFF_COLUMNS = 5, PUFF_SPARES = 100 };
    if (twist == TWIST_SWARM) {
        terrain->chances[FEATURE_JELLY] = 100;
    } else if (twist == TWIST_PUFFS) {
        terrain->chances[FEATURE_PUFF] = 100;
        terrain->chances[FEATURE_MOVER] = 0;
        terrain->spares += PUFF_SPARES;
        terrain->width = min_int(terrain->width + PUFF_COLUMNS, WIDTH_MAX);
    }
}

struct terrain jump_terrain(const struct climb *climb, struct storey storey, int row)
{
    enum { STEPS_A_DIFFICULTY = 2 };
    const int level = max_int(1, storey.level);
    struct terrain terrain = *terrain_of(climb, level);
    tighten(&terrain, max_int(0, level - climb->levels->count) +
                          STEPS_A_DIFFICULTY * ((int)climb->difficulty - DIFFICULTY_NORMAL));
    if (level > 1 && row == storey.floor_row - RISE_MAX)
        introduce(&terrain, terrain_of(climb, level - 1));
    twist_terrain(&terrain, climb->twist);
    return terrain;
}
