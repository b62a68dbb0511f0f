/* Lays out the sky ahead of the alien, a hop at a time, so that there is always a way up.
 *
 * First comes the path: a chain of platforms that hold, each in reach from anywhere on the one
 * before. A spare platform is in reach of one that leads back to the path. Then come the prizes and
 * the traps, and no creature ever enters the air that the path needs. */
#include "climb.h"

#include <stdlib.h>

enum {
    AHEAD_ROWS = 12,  /* above the picture */
    PATH_BODIES = 24, /* are kept free, so that the path never lacks one */
    GAP_COLUMNS = 3,
    TRIES = 4,
    CREATURE_SPEED = 3, /* columns a second */
};

/* Where a platform is, or all that it sweeps. */
struct site {
    int middle, row;
    int width, patrol;
};

struct hop {
    struct climb *climb;
    struct terrain terrain;
    struct site from, to;
};

static int roll(struct climb *climb, int low, int high)
{
    return rng_between(&climb->rng, low, high);
}

static bool brings(const struct hop *hop, enum feature feature)
{
    return rng_percent(&hop->climb->rng, hop->terrain.chances[feature]);
}

static int columns_between(int from, int to)
{
    return wrap_int(to - from + FIELD_WIDTH / 2, FIELD_WIDTH) - FIELD_WIDTH / 2;
}

static int half_span(struct site site)
{
    return (site.width + 1) / 2 + site.patrol;
}

static struct site site_of(const struct climb *climb, const struct body *body)
{
    const struct habit *habit = &climb->habits[body->tag];
    const int width = body->shape->width;
    return (struct site){habit->home + width / 2, row_of(body), width, habit->patrol};
}

int jump_fair_reach(int rise)
{
    enum { HESITATION_TICKS = 18 }; /* to react, and to make up for the drift of the last key */
    return fixed_floor((jump_hop_ticks(rise) - HESITATION_TICKS) * GLIDE_SPEED);
}

/* How far apart their middles may be, with each at the worst of its patrol and the alien on the far
 * edge of the first. */
static int fair_distance(struct site from, struct site to)
{
    return jump_fair_reach(from.row - to.row) - from.patrol - to.patrol -
           max_int(0, from.width - to.width + 1) / 2;
}

static bool has_room_for_extras(const struct climb *climb)
{
    return world_count(&climb->world, THINGS) < BODIES_MAX - PATH_BODIES;
}

static bool is_clear_of_the_sides(struct site site)
{
    return site.middle - half_span(site) > 0 && site.middle + half_span(site) < FIELD_WIDTH;
}

/* Whether it is clear of the sides, and of all else from a row above it to a row below. */
static bool is_vacant(const struct climb *climb, struct site site, int height)
{
    if (!is_clear_of_the_sides(site))
        return false;
    const struct body *body;
    for (int i = 0; (body = world_next(&climb->world, THINGS & ~KIND_BIT(SHOT), &i));) {
        const struct site other = site_of(climb, body);
        if (other.row <= site.row + height && site.row <= other.row + body->shape->height &&
            abs(columns_between(site.middle, other.middle)) <
                half_span(site) + half_span(other) + GAP_COLUMNS)
            return false;
    }
    return has_room_for_extras(climb);
}

static struct body *place(struct climb *climb, enum kind kind, struct site site, int speed)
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

/* Picks a kind of platform that holds, and gives the site its width and patrol. */
static enum kind pick_foothold(const struct hop *hop, struct site *site)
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
    const int most = max_int(0, fair_distance(hop->from, hop->to)) * hop->terrain.stride / 100;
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

/* Returns NULL if there is no room for it. */
static struct body *lay_spare(const struct hop *hop, struct site toward)
{
    struct site site = {0};
    const enum kind kind = pick_foothold(hop, &site);
    for (int i = 0; i < TRIES; i++) {
        site.row = roll(hop->climb, toward.row + 1, max_int(toward.row + 1, hop->from.row));
        const int most = fair_distance(site, toward);
        const int side = rng_sign(&hop->climb->rng);
        site.middle = toward.middle + side * roll(hop->climb, most * 3 / 4, most);
        if (most > 0 && is_vacant(hop->climb, site, 1))
            return place(hop->climb, kind, site, hop->terrain.speed);
    }
    return NULL;
}

/* It lies nearer to the last platform than the true one does, or on its other side. */
static struct body *lay_crumbler(const struct hop *hop)
{
    struct site site = {.width = hop->terrain.width};
    for (int i = 0; i < TRIES; i++) {
        site.row = roll(hop->climb, hop->to.row, hop->from.row - 2);
        const int reach = jump_fair_reach(hop->from.row - site.row);
        site.middle = hop->from.middle + roll(hop->climb, -reach, reach);
        if (is_vacant(hop->climb, site, 1))
            return place(hop->climb, CRUMBLER, site, 0);
    }
    return NULL;
}

static void lay_on(struct climb *climb, enum kind kind, const struct body *platform)
{
    const struct site under = site_of(climb, platform);
    const struct point size = jump_size_of(climb, kind, 0);
    const int slack = max_int(0, under.width - size.x) / 4;
    const int middle = under.middle + roll(climb, -slack, slack);
    if (has_room_for_extras(climb))
        place(climb, kind, (struct site){middle, under.row - size.y, size.x, 0}, 0);
}

/* Over a platform that is off the path, or else out to one side. */
static void lay_nucleus(const struct hop *hop, const struct body *bait)
{
    enum { NEAREST = 9, FARTHEST = 15 };
    struct climb *climb = hop->climb;
    struct site site = {.width = jump_size_of(climb, NUCLEUS, 0).x};
    for (int i = 0; i < TRIES; i++, bait = NULL) {
        const int side = rng_sign(&climb->rng);
        site.middle = bait ? site_of(climb, bait).middle
                           : hop->to.middle + side * roll(climb, NEAREST, FARTHEST);
        site.row = bait ? row_of(bait) - 2 : hop->to.row + 1;
        if (is_vacant(climb, site, 1)) {
            place(climb, NUCLEUS, site, 0);
            return;
        }
    }
}

/* The columns that the path's jumps cross at the height of its top, counted from that one's middle.
 * The path may go round the side, so they can be more than a field apart. */
static void find_corridor(const struct hop *hop, int lowest_row, int *left, int *right)
{
    const struct climb *climb = hop->climb;
    int column = 0;
    int middle = hop->to.middle;
    *left = *right = 0;
    for (int i = climb->world.count - 1; i >= 0; i--) {
        const struct body *body = climb->world.bodies[i];
        if (body->removed || body->kind == ALIEN || !climb->habits[body->tag].on_path ||
            row_of(body) > lowest_row + JUMP_ROWS + ALIEN_HEIGHT)
            continue;
        const struct site site = site_of(climb, body);
        column += columns_between(middle, site.middle);
        middle = site.middle;
        *left = min_int(*left, column - half_span(site) - (ALIEN_WIDTH + 1) / 2);
        *right = max_int(*right, column + half_span(site) + (ALIEN_WIDTH + 1) / 2);
    }
}

/* It comes right up to the path's air. It is no higher than the path's top, so no later jump can
 * need its rows. */
static void lay_creature(const struct hop *hop, enum kind kind)
{
    struct climb *climb = hop->climb;
    const struct point size = jump_size_of(climb, kind, 0);
    int left;
    int right;
    find_corridor(hop, hop->to.row + size.y - 1, &left, &right);
    const int room = FIELD_WIDTH - (right - left) - size.x - 2;
    struct site site = {.row = hop->to.row, .width = size.x};
    site.patrol = min_int(room / 2, roll(climb, 2, PATROL_MAX / 2));
    const int sides[] = {left - half_span(site), right + half_span(site)};
    const int nearer = right < -left;
    for (int i = 0; i < COUNT_OF(sides) && site.patrol > 0; i++) {
        site.middle = wrap_int(hop->to.middle + sides[nearer ^ i], FIELD_WIDTH);
        if (is_clear_of_the_sides(site) && has_room_for_extras(climb)) {
            place(climb, kind, site, CREATURE_SPEED);
            return;
        }
    }
}

static void lay_extras(const struct hop *hop, const struct body *on_path)
{
    struct climb *climb = hop->climb;
    const struct body *spare = NULL;
    for (int share = hop->terrain.spares; share > 0 && rng_percent(&climb->rng, share);
         share -= 100) {
        const struct body *next = spare ? lay_spare(hop, site_of(climb, spare)) : NULL;
        next = next ? next : lay_spare(hop, hop->to);
        spare = next ? next : spare;
    }
    const struct body *crumbler = brings(hop, FEATURE_CRUMBLER) ? lay_crumbler(hop) : NULL;
    const struct body *stand = spare && spare->kind == PLATFORM ? spare : on_path;
    if (stand->kind == PLATFORM && brings(hop, FEATURE_JET_PACK))
        lay_on(climb, JET_PACK, stand);
    else if (stand->kind == PLATFORM && brings(hop, FEATURE_SPRING))
        lay_on(climb, SPRING, stand);
    if (brings(hop, FEATURE_NUCLEUS))
        lay_nucleus(hop, crumbler ? crumbler : spare);
    if (brings(hop, FEATURE_URCHIN))
        lay_creature(hop, URCHIN);
    else if (brings(hop, FEATURE_JELLY))
        lay_creature(hop, JELLY);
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
    const enum kind kind = pick_foothold(&hop, &hop.to);
    hop.to.middle = next_path_column(&hop);
    const struct body *next = place(climb, kind, hop.to, hop.terrain.speed);
    if (!next)
        return false;
    climb->habits[next->tag].on_path = true;
    if (top->kind != FLOOR && !is_flown_past(climb, hop.to.row))
        lay_extras(&hop, next);
    else if (brings(&hop, FEATURE_NUCLEUS))
        lay_nucleus(&hop, NULL);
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
