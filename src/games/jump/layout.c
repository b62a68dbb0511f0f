/* Lays out the path, a hop at a time. */
#include "layout.h"

enum { AHEAD_ROWS = 12 }; /* above the picture */

int jump_fair_reach(int rise)
{
    enum { HESITATION_TICKS = 18 }; /* to react, and to make up for the drift of the last key */
    return fixed_floor((jump_hop_ticks(rise) - HESITATION_TICKS) * GLIDE_SPEED);
}

int jump_fair_distance(struct site from, struct site to)
{
    return jump_fair_reach(from.row - to.row) - from.patrol - to.patrol -
           max_int(0, from.width - to.width + 1) / 2;
}

struct body *jump_place(struct climb *climb, enum kind kind, struct site site, int speed)
{
    const int left = wrap_int(site.middle - site.width / 2, FIELD_WIDTH);
    struct body *body = jump_add(climb, kind, vec_at(left, site.row), site.width);
    if (body && site.patrol) {
        climb->habits[body->tag].patrol = site.patrol;
        climb->habits[body->tag].speed = rng_sign(&climb->rng) * PER_SECOND(speed);
    }
    return body;
}

void jump_lay_floor(struct climb *climb, int row, int path_column)
{
    for (int left = 0; left < FIELD_WIDTH; left += WIDTH_MAX) {
        const struct body *part = jump_add(climb, FLOOR, vec_at(left, row), WIDTH_MAX);
        if (part)
            climb->habits[part->tag].on_path =
                left <= path_column && path_column < left + WIDTH_MAX;
    }
}

enum kind jump_pick_foothold(const struct hop *hop, struct site *site)
{
    site->width = clamp_int(hop->terrain.width + roll(hop->climb, -1, 1), WIDTH_MIN, WIDTH_MAX);
    site->patrol = 0;
    if (brings(hop, FEATURE_BOOSTER))
        return BOOSTER;
    if (brings(hop, FEATURE_MOVER)) {
        site->patrol = roll(hop->climb, PATROL_MAX / 2, PATROL_MAX);
        return MOVER;
    }
    return brings(hop, FEATURE_PUFF) ? PUFF : PLATFORM;
}

static int next_path_column(const struct hop *hop)
{
    const int most = max_int(0, jump_fair_distance(hop->from, hop->to)) * hop->terrain.stride / 100;
    const int low = 1 + half_span(hop->to);
    const int high = FIELD_WIDTH - low;
    int step = rng_sign(&hop->climb->rng);
    step *= roll(hop->climb, most / 2, most);
    const int ahead = hop->from.middle + step;
    const int round = wrap_int(ahead, FIELD_WIDTH);
    const bool goes_on = round == ahead || rng_percent(&hop->climb->rng, hop->terrain.wrapping);
    if (goes_on && round >= low && round <= high)
        return round;
    /* Turning back keeps it clear of the side, and must not take it out of reach. */
    const int back = clamp_int(hop->from.middle - step, low, high);
    return clamp_int(back, hop->from.middle - most, hop->from.middle + most);
}

/* Whether a powered flight will have left this row out of sight by the time that it ends. */
static bool is_flown_past(const struct climb *climb, int row)
{
    const fixed rest_of_flight = climb->alien.fuel_ticks * POWERED_SPEED;
    return FIXED(row) > climb->camera - rest_of_flight + FIXED(FIELD_HEIGHT);
}

/* Returns whether the world had room. */
static bool lay_hop(struct climb *climb, const struct body *top)
{
    const struct storey storey = jump_storey_at(climb, row_of(top));
    struct hop hop = {climb, jump_terrain(climb, storey, row_of(top)), site_of(climb, top), {0}};
    const int rows_left = hop.from.row - storey.next_floor_row;
    if (rows_left > 0 && rows_left <= RISE_MAX) {
        jump_lay_floor(climb, storey.next_floor_row, wrap_int(hop.from.middle, FIELD_WIDTH));
        return jump_path_top(climb) != top;
    }
    /* The rows over a floor are kept for the zone's name. */
    const int rise =
        top->kind == FLOOR ? RISE_MAX : roll(climb, hop.terrain.rise[0], hop.terrain.rise[1]);
    hop.to.row = hop.from.row - clamp_int(rows_left - RISE_MIN, RISE_MIN, rise);
    const enum kind kind = jump_pick_foothold(&hop, &hop.to);
    hop.to.middle = next_path_column(&hop);
    const struct body *next = jump_place(climb, kind, hop.to, hop.terrain.speed);
    if (!next)
        return false;
    climb->habits[next->tag].on_path = true;
    if (top->kind != FLOOR && !is_flown_past(climb, hop.to.row))
        jump_lay_extras(&hop, next);
    else if (brings(&hop, FEATURE_NUCLEUS))
        jump_lay_nucleus(&hop, NULL);
    return true;
}

const struct body *jump_path_top(const struct climb *climb)
{
    for (int i = climb->world.count - 1; i >= 0; i--) {
        const struct body *body = climb->world.bodies[i];
        if (!body->removed && body->kind != ALIEN && climb->habits[body->tag].on_path)
            return body;
    }
    return NULL;
}

void jump_lay_ahead(struct climb *climb)
{
    const int last_row = fixed_floor(climb->camera) - AHEAD_ROWS;
    for (const struct body *top; (top = jump_path_top(climb)) && row_of(top) > last_row;)
        if (!lay_hop(climb, top))
            return;
}
