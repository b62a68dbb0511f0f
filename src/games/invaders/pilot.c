/* The autopilot: picks an alien, leads it, and gets as near under it as is safe. */
#include "battle.h"

#include <limits.h>
#include <stdlib.h>

enum {
    DODGE_COLUMNS = 12, /* how far it looks for a safe place */
    ROW_WORTH = 3,      /* it will go this many columns further for an alien one row lower */
    SHIELD_COST = 12,
};

static int column_after(int ticks, int from, int to)
{
    const int reach = fixed_floor(max_int(0, ticks) * CANNON_GAIT.full);
    return clamp_int(to, from - reach, from + reach);
}

static bool is_sheltered(const struct battle *battle, int x, int below_row)
{
    for (int y = max_int(0, below_row - SHIELD_ROW); y < SHIELD_HEIGHT; y++)
        if (shape_matter(battle->shields, x, y) == MATTER_SOLID)
            return true;
    return false;
}

/* How deep into harm's way the trip from one column to another leads; 0 is safe. */
static int risk_of(const struct battle *battle, int from, int to)
{
    enum { CLEARANCE = CANNON_WIDTH / 2 + 2 };
    int risk = 0;
    const struct body *bomb;
    for (int cursor = 0; (bomb = world_next(&battle->world, KIND_BIT(BOMB), &cursor));) {
        const struct point at = vec_cell(bomb->position);
        if (is_sheltered(battle, at.x, at.y))
            continue;
        const int early =
            column_after((FIXED(CANNON_ROW) - bomb->position.y) / bomb->velocity.y, from, to);
        const int late =
            column_after((FIXED(GROUND_ROW) - bomb->position.y) / bomb->velocity.y + 2, from, to);
        risk += max_int(0, CLEARANCE +
                               min_int(max_int(early, late) - at.x, at.x - min_int(early, late)));
    }
    return risk;
}

static int safest_column(const struct battle *battle, int here, int wanted)
{
    if (risk_of(battle, here, wanted) == 0)
        return wanted;
    int best = here;
    int least = INT_MAX;
    const int last = min_int(here + DODGE_COLUMNS, CANNON_X_MAX + CANNON_WIDTH / 2);
    for (int x = max_int(here - DODGE_COLUMNS, CANNON_WIDTH / 2); x <= last; x++) {
        const int cost = risk_of(battle, here, x) * FIELD_WIDTH + abs(x - wanted);
        if (cost < least) {
            least = cost;
            best = x;
        }
    }
    return best;
}

/* Where an alien's middle will be when a shot fired now gets there, after any turn on the way. */
static int lead(const struct battle *battle, const struct alien *alien)
{
    const struct formation *formation = &battle->wave.groups[alien->group];
    const int ticks = (FIXED(CANNON_ROW - ALIEN_HEIGHT) - alien->body->position.y) / SHOT_SPEED;
    const int steps = ticks * invaders_steps_per_second(battle, alien->group) /
                      (battle->groups[alien->group].alive * TICKS_PER_SECOND);
    const int ahead = fixed_floor(alien->body->position.x) + formation->heading * steps;
    const int edge = clamp_int(ahead, (formation->range[0] - 1) * COLUMN_PITCH,
                               (formation->range[1] - 1) * COLUMN_PITCH);
    return edge - (ahead - edge) + ALIEN_WIDTH / 2;
}

struct input invaders_autopilot(const void *state, int player)
{
    (void)player;
    const struct battle *battle = state;
    const int here = middle_column(battle->cannon);
    int wanted = here;
    int least = INT_MAX;
    bool lined_up = false;
    for (const struct alien *alien = battle->aliens; alien < battle->aliens + battle->alien_count;
         alien++) {
        if (!alien->body)
            continue;
        const int x = lead(battle, alien);
        const int cost = abs(x - here) - ROW_WORTH * fixed_floor(alien->body->position.y) +
                         SHIELD_COST * is_sheltered(battle, x, 0);
        lined_up |= abs(x - here) <= 1;
        if (cost < least) {
            least = cost;
            wanted = x;
        }
    }
    const int goal = safest_column(battle, here, wanted);
    return (struct input){.x = (int8_t)(sign_int(goal - here) * PUSH_FULL),
                          .firing = lined_up &&
                                    (abs(wanted - here) <= 1 || !is_sheltered(battle, here, 0))};
}
