/* The mothership: one body, whose mask is shot away cell by cell until its core is gone. */
#include "battle.h"

enum {
    CRATER_REACH = 1, /* columns either side of the hit */
    PART_POINTS = 10,
    GUN_POINTS = 100,
    CORE_POINTS = 50,
    SHIP_POINTS = 1000,
};

static void set_part(struct battle *battle, int x, int y, enum part part)
{
    battle->wave.ship.parts[y][x] = (char)part;
    if (is_solid(part))
        shape_set(battle->ship.hull, x, y, invaders_part_cell(part, y), MATTER_SOLID);
    else if (part == PART_SCAR)
        shape_scar(battle->ship.hull, x, y);
    else
        shape_erase(battle->ship.hull, x, y);
}

void invaders_build_ship(struct battle *battle)
{
    const struct ship_plan *plan = &battle->wave.ship;
    const int cores = invaders_count_parts(plan, PART_CORE);
    struct ship *ship = &battle->ship;
    *ship = (struct ship){.hull = ship->hull, .cores = cores, .first_cores = cores, .heading = 1};
    if (!plan->size.x)
        return;
    shape_erase_area(ship->hull, (struct rect){0, 0, SHIP_COLUMNS, SHIP_ROWS});
    for (int y = 0; y < plan->size.y; y++)
        for (int x = 0; x < plan->size.x; x++)
            set_part(battle, x, y, part_at(&battle->wave.ship, x, y));
    ship->body =
        world_add(&battle->world,
                  (struct body){.kind = SHIP,
                                .shape = ship->hull,
                                .position = vec_at((FIELD_WIDTH - plan->size.x) / 2, RACK_ROW)});
}

struct rect invaders_ship_box(const struct battle *battle)
{
    const struct point at = vec_cell(battle->ship.body->position);
    return (struct rect){at.x, at.y, battle->wave.ship.size.x, battle->wave.ship.size.y};
}

bool invaders_ship_has_landed(const struct battle *battle)
{
    const struct rect box = invaders_ship_box(battle);
    return box.y + box.height > CANNON_ROW;
}

int invaders_ship_speed(const struct battle *battle)
{
    return max_int(1, battle->wave.ship.speed * invaders_heat(battle) / 100);
}

static void step(struct battle *battle)
{
    struct ship *ship = &battle->ship;
    const struct rect box = invaders_ship_box(battle);
    struct vec path = {FIXED(ship->heading), 0};
    if (ship->heading < 0 ? box.x == 0 : box.x + box.width == FIELD_WIDTH) {
        ship->heading = -ship->heading;
        ship->turns = (ship->turns + 1) % battle->wave.ship.descent;
        path = (struct vec){0, FIXED(ship->turns == 0)};
    }
    world_push(&battle->world, ship->body, path);
    invaders_shields_wipe(battle, invaders_ship_box(battle));
    if (invaders_ship_has_landed(battle))
        invaders_land(battle);
}

static void let_fall(struct battle *battle, int x, int y)
{
    const struct rect box = invaders_ship_box(battle);
    invaders_show_falling_part(battle, (struct point){box.x + x, box.y + y},
                               (ink)invaders_part_cell(part_at(&battle->wave.ship, x, y), y).ink);
    set_part(battle, x, y, PART_SCAR);
}

/* Returns whether there was anything left of it. */
static bool blow_up_column(struct battle *battle, int x)
{
    bool burned = false;
    for (int y = 0; y < battle->wave.ship.size.y; y++)
        if (is_solid(part_at(&battle->wave.ship, x, y))) {
            let_fall(battle, x, y);
            burned = true;
        }
    return burned;
}

/* With no core it burns from the middle outward, a column each way at every step. */
static void break_up(struct battle *battle)
{
    const int width = battle->wave.ship.size.x;
    for (int left = (width - 1) / 2; left >= 0; left--) {
        const bool burned = blow_up_column(battle, left);
        if (blow_up_column(battle, width - 1 - left) || burned)
            return;
    }
}

void invaders_fly_ship(struct battle *battle)
{
    enum { BREAKUP_COLUMNS_PER_SECOND = 20 };
    struct ship *ship = &battle->ship;
    if (!ship->body || (ship->cores && battle->stage != STAGE_FIGHT))
        return;
    ship->credit += ship->cores ? invaders_ship_speed(battle) : BREAKUP_COLUMNS_PER_SECOND;
    if (ship->credit < TICKS_PER_SECOND)
        return;
    ship->credit -= TICKS_PER_SECOND;
    if (ship->cores)
        step(battle);
    else
        break_up(battle);
}

static int worth_of(enum part part)
{
    return part == PART_GUN ? GUN_POINTS : part == PART_CORE ? CORE_POINTS : PART_POINTS;
}

/* What is no longer joined to the core falls, and its worth is returned. */
static int shed_loose_parts(struct battle *battle)
{
    const struct point size = battle->wave.ship.size;
    bool held[SHIP_ROWS][SHIP_COLUMNS];
    invaders_find_held_parts(&battle->wave.ship, held);
    int worth = 0;
    for (int y = 0; y < size.y; y++)
        for (int x = 0; x < size.x; x++)
            if (is_solid(part_at(&battle->wave.ship, x, y)) && !held[y][x]) {
                worth += worth_of(part_at(&battle->wave.ship, x, y));
                let_fall(battle, x, y);
            }
    return worth;
}

/* Armour is left as bare hull. Returns the worth of the most valuable part. */
static int dig_crater(struct battle *battle, struct point at)
{
    int worth = 0;
    for (int x = at.x - CRATER_REACH; x <= at.x + CRATER_REACH; x++) {
        const enum part part = part_at(&battle->wave.ship, x, at.y);
        if (!is_solid(part))
            continue;
        worth = max_int(worth, worth_of(part));
        battle->ship.cores -= part == PART_CORE;
        set_part(battle, x, at.y, part == PART_ARMOUR ? PART_HULL : PART_SCAR);
    }
    return worth;
}

enum part invaders_strike_ship(struct battle *battle, int seat, struct point cell)
{
    const struct rect box = invaders_ship_box(battle);
    const struct point at = {cell.x - box.x, cell.y - box.y};
    const enum part part = part_at(&battle->wave.ship, at.x, at.y);
    invaders_show_spark(battle, cell, (ink)invaders_part_cell(part, at.y).ink);
    if (!battle->ship.cores)
        return part;
    int points = dig_crater(battle, at);
    points += battle->ship.cores ? shed_loose_parts(battle) : SHIP_POINTS;
    if (points > PART_POINTS) {
        points = invaders_earn_for_kill(battle, seat, points);
        invaders_show_fireball(battle, vec_at(cell.x, cell.y));
    } else {
        invaders_earn(battle, seat, points);
    }
    effects_points(&battle->effects, vec_at(cell.x, box.y + box.height + 1), points,
                   seat_color(battle, seat));
    return part;
}
