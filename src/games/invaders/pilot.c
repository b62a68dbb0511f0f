/* The autopilot: picks a target, leads it, and gets as near under it as is safe. Beside a
 * partner, it keeps to the targets on its own side while there are any. */
#include "battle.h"

#include <limits.h>
#include <stdlib.h>

enum {
    DODGE_COLUMNS = 12, /* how far it looks for a safe place */
    /* How many columns further it will go for a target. */
    ROW_WORTH = 3,
    SHIELD_COST = 12,
    SAUCER_WORTH = 70,
    DIVER_WORTH = 20,
    TRESPASS_COST = 60, /* for one that is nearer to the partner */

    SIGHTS_COLUMNS = 8, /* and one that is this near to them is left alone */
};

static int column_after(int ticks, int from, int to)
{
    const int reach = fixed_floor(max_int(0, ticks) * CANNON_GAIT.full);
    return clamp_int(to, from - reach, from + reach);
}

static int column_in(int ticks, const struct body *body)
{
    return fixed_floor(body_center(body).x + max_int(0, ticks) * body->velocity.x);
}

/* How deep into the way of one bomb or diver the trip from one column to another leads. */
static int risk_from(const struct battle *battle, const struct body *threat, int from, int to)
{
    enum { CLEARANCE = CANNON_WIDTH / 2 + 2, PULL_UP_TICKS = 12 };
    const struct rect box = body_box(threat);
    const bool is_low = box.y + box.height > CANNON_ROW;
    if ((threat->velocity.y < PER_SECOND(1) && !is_low) ||
        (!threat->velocity.x && invaders_is_sheltered(battle, middle_column(threat), box.y)))
        return 0;
    const fixed fall = max_int(abs(threat->velocity.y), PER_SECOND(1));
    const int first = (FIXED(CANNON_ROW + 1 - box.height) - threat->position.y) / fall;
    const int last = (FIXED(GROUND_ROW) - threat->position.y) / fall +
                     (threat->kind == DIVER ? PULL_UP_TICKS : 2);
    const int early = column_after(first, from, to) - column_in(first, threat);
    const int late = column_after(last, from, to) - column_in(last, threat);
    return max_int(0, CLEARANCE + min_int(max_int(early, late), -min_int(early, late)));
}

/* 0 is safe. */
static int risk_of(const struct battle *battle, int from, int to)
{
    int risk = 0;
    const struct body *threat;
    for (int i = 0; (threat = world_next(&battle->world, KIND_BIT(BOMB) | KIND_BIT(DIVER), &i));)
        risk += risk_from(battle, threat, from, to) * (1 + body_box(threat).y);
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

static int ticks_to_reach(int row)
{
    return FIXED(CANNON_ROW - 1 - row) / SHOT_SPEED;
}

/* Where an alien's middle will be when a shot fired now gets there, after any turn on the way. */
static int lead(const struct battle *battle, const struct alien *alien)
{
    const struct formation *formation = &battle->wave.groups[alien->group];
    const struct rect box = body_box(alien->body);
    const int steps = ticks_to_reach(box.y + 1) * invaders_steps_per_second(battle, alien->group) /
                      (battle->groups[alien->group].alive * TICKS_PER_SECOND);
    const int ahead = box.x + formation->heading * steps;
    const int edge = clamp_int(ahead, (formation->range[0] - 1) * COLUMN_PITCH,
                               (formation->range[1] - 1) * COLUMN_PITCH);
    return edge - (ahead - edge) + ALIEN_WIDTH / 2;
}

struct choice {
    int seat, here, column, cost;
    bool lined_up; /* with any target */
};

static bool is_partners(const struct battle *battle, int seat, int column)
{
    const int partner = partner_of(battle, seat);
    return partner != seat && !is_wrecked(battle, partner) &&
           is_leftmost(battle, partner) ==
               (2 * column < cannon_column(battle, 0) + cannon_column(battle, 1));
}

static void consider(const struct battle *battle, struct choice *choice, int column, int worth)
{
    const int away = abs(column - choice->here);
    int cost = away - worth + SHIELD_COST * invaders_is_sheltered(battle, column, 0);
    choice->lined_up |= away <= 1;
    if (is_partners(battle, choice->seat, column)) {
        if (abs(column - cannon_column(battle, partner_of(battle, choice->seat))) <= SIGHTS_COLUMNS)
            return;
        cost += TRESPASS_COST;
    }
    if (cost < choice->cost && column > 0 && column < FIELD_WIDTH - 1) {
        choice->cost = cost;
        choice->column = column;
    }
}

static void consider_ship(const struct battle *battle, struct choice *choice)
{
    const struct rect box = invaders_ship_box(battle);
    const int drift = battle->ship.heading * invaders_ship_speed(battle) *
                      ticks_to_reach(box.y + box.height - 2) / TICKS_PER_SECOND;
    choice->lined_up |= choice->here >= box.x && choice->here < box.x + box.width;
    for (int y = 0; y < box.height; y++)
        for (int x = 0; x < box.width; x++)
            if (battle->wave.ship.parts[y][x] == PART_CORE)
                consider(battle, choice, box.x + x + drift, ROW_WORTH * (box.y + box.height));
}

static struct choice choose_target(const struct battle *battle, int seat, int here)
{
    struct choice choice = {seat, here, here, INT_MAX, false};
    const struct body *body;
    for (int cursor = 0; (body = world_next(&battle->world, ~0U, &cursor));) {
        const int row = body_box(body).y;
        const int ahead = column_in(ticks_to_reach(row), body);
        if (body->kind == ALIEN)
            consider(battle, &choice, lead(battle, &battle->aliens[body->tag]), ROW_WORTH * row);
        else if (body->kind == SHIP && battle->ship.cores)
            consider_ship(battle, &choice);
        else if (body->kind == DIVER && body->velocity.y > 0)
            consider(battle, &choice, ahead, ROW_WORTH * row + DIVER_WORTH);
        else if (body->kind == SAUCER && battle->wave.drop != WEAPON_PLAIN)
            consider(battle, &choice, ahead, SAUCER_WORTH);
        else if (body->kind == DROP)
            consider(battle, &choice, ahead, 2 * ROW_WORTH * row);
    }
    return choice;
}

struct input invaders_autopilot(const void *state, int player)
{
    const struct battle *battle = state;
    const int here = cannon_column(battle, player);
    const struct choice target = choose_target(battle, player, here);
    const int goal = safest_column(battle, here, target.column);
    const bool is_clear = abs(target.column - here) <= 1 || !invaders_is_sheltered(battle, here, 0);
    return (struct input){.x = (int8_t)(sign_int(goal - here) * PUSH_FULL),
                          .firing = target.lined_up && is_clear};
}
