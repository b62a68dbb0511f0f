/* Lays out what a hop brings beside its platform of the path. */
#include "layout.h"

#include <stdlib.h>

enum {
    PATH_BODIES = 24, /* are kept free, so that the path never lacks one */
    GAP_COLUMNS = 3,
    TRIES = 4,
    CREATURE_SPEED = 2, /* columns a second */
};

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

/* Returns NULL if there is no room for it. */
static struct body *lay_spare(const struct hop *hop, struct site toward)
{
    struct site site = {0};
    const enum kind kind = jump_pick_foothold(hop, &site);
    for (int i = 0; i < TRIES; i++) {
        site.row = roll(hop->climb, toward.row + 1, max_int(toward.row + 1, hop->from.row));
        const int most = jump_fair_distance(site, toward);
        const int side = rng_sign(&hop->climb->rng);
        site.middle = toward.middle + side * roll(hop->climb, most * 3 / 4, most);
        if (most > 0 && is_vacant(hop->climb, site, 1))
            return jump_place(hop->climb, kind, site, hop->terrain.speed);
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
            return jump_place(hop->climb, CRUMBLER, site, 0);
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
        jump_place(climb, kind, (struct site){middle, under.row - size.y, size.x, 0}, 0);
}

void jump_lay_nucleus(const struct hop *hop, const struct body *bait)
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
            jump_place(climb, NUCLEUS, site, 0);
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
            jump_place(climb, kind, site, CREATURE_SPEED);
            return;
        }
    }
}

void jump_lay_extras(const struct hop *hop, const struct body *on_path)
{
    struct climb *climb = hop->climb;
    if (brings(hop, FEATURE_URCHIN))
        lay_creature(hop, URCHIN);
    else if (brings(hop, FEATURE_JELLY))
        lay_creature(hop, JELLY);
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
        jump_lay_nucleus(hop, crumbler ? crumbler : spare);
}
