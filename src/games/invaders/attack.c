/* When the aliens attack, and with what: bombs, the mothership's salvos, dives and the saucer. */
#include "battle.h"

#include <limits.h>
#include <stdlib.h>

enum {
    SAUCER_PERIOD_TICKS = 1536,
    DIVE_PERIOD_TICKS = 300,
    SALVO_PERIOD_TICKS = 210,
    RACK_BOMBS = BOMB_SHELL, /* the kinds that take turns */
    POINT_BLANK_ROWS = 4,    /* nobody could dodge a bomb from nearer, so none is dropped */
    STEEPEST_SLANT = 4,      /* columns a row */
    /* How often attacks come, in percent. */
    RATE_FOR_TWO = 140,
    ARMS_RACE_RATE = 150,
    SCRAMBLE_DIVES = 150, /* whatever the wave says */
};

#define SAUCER_SPEED PER_SECOND(14)

fixed invaders_paced(const struct battle *battle, fixed speed)
{
    return speed * (100 + invaders_heat(battle)) / 200 * battle->wave.pace / 100;
}

/* The ticks between things that come at some percent of their usual rate. */
static int period(int usual_ticks, int percent)
{
    return usual_ticks * 100 / max_int(1, percent);
}

static int heated(const struct battle *battle, int percent)
{
    const int rate = battle->players > 1                ? RATE_FOR_TWO
                     : battle->twist == TWIST_ARMS_RACE ? ARMS_RACE_RATE
                                                        : 100;
    return percent * invaders_heat(battle) / 100 * rate / 100;
}

void invaders_wind_up_attack(struct battle *battle)
{
    battle->bomb_wait = TICKS_PER_SECOND;
    battle->salvo_wait = battle->dive_wait = 2 * TICKS_PER_SECOND;
    battle->saucer_wait = period(SAUCER_PERIOD_TICKS, battle->wave.saucer);
}

int invaders_saucer_worth(int shots)
{
    static const int worths[SHOT_CYCLE] = {100, 50,  50,  100, 150, 100, 100, 50,
                                           300, 100, 100, 100, 50,  150, 100};
    return worths[shots % SHOT_CYCLE];
}

static void send_saucer(struct battle *battle)
{
    const bool from_left = (battle->cannons[0].shots + battle->cannons[1].shots) % 2;
    battle->saucer_wait = period(SAUCER_PERIOD_TICKS, battle->wave.saucer);
    if (battle->alive >= FEW_ALIENS || battle->ship.cores)
        invaders_launch(battle, SAUCER, 0,
                        vec_at(from_left ? -battle->art.saucer->width : FIELD_WIDTH, SAUCER_ROW),
                        (struct vec){from_left ? SAUCER_SPEED : -SAUCER_SPEED, 0});
}

/* Bombs come more often as the score rises. */
static int bomb_gap_ticks(const struct battle *battle)
{
    static const struct {
        int below_score, ticks;
    } gaps[] = {{200, 110}, {1000, 72}, {2000, 58}, {3000, 48}, {INT_MAX, 42}};
    int step = 0;
    while (battle->score >= gaps[step].below_score)
        step++;
    return period(gaps[step].ticks, heated(battle, battle->wave.fire));
}

/* The lowest of the aliens that are nearest to a column. */
static const struct body *alien_over(const struct battle *battle, int column)
{
    const struct body *best = NULL;
    int least = INT_MAX;
    const struct body *alien;
    for (int cursor = 0; (alien = world_next(&battle->world, KIND_BIT(ALIEN), &cursor));) {
        const int away = max_int(0, abs(middle_column(alien) - column) - COLUMN_PITCH);
        const int cost = away * FIELD_HEIGHT - fixed_floor(alien->position.y);
        if (cost < least) {
            least = cost;
            best = alien;
        }
    }
    return best;
}

static int column_of_any_alien(struct battle *battle)
{
    const struct body *alien = NULL;
    for (int cursor = 0, left = rng_between(&battle->rng, 1, battle->alive); left > 0; left--)
        alien = world_next(&battle->world, KIND_BIT(ALIEN), &cursor);
    return middle_column(alien);
}

/* Where a bomb that is meant for a column starts: under the rack, or failing that the ship. */
static struct point bomb_bay(const struct battle *battle, int column)
{
    const struct body *alien = alien_over(battle, column);
    if (alien)
        return (struct point){middle_column(alien), body_box(alien).y + ALIEN_HEIGHT};
    const struct rect ship = invaders_ship_box(battle);
    return (struct point){rect_middle(ship).x, ship.y + ship.height};
}

static fixed bomb_speed(const struct battle *battle)
{
    const bool desperate = battle->alive <= FEW_ALIENS && !battle->ship.cores;
    return invaders_paced(battle, desperate ? PER_SECOND(10) : PER_SECOND(8));
}

static bool is_camping(const struct battle *battle, int seat)
{
    return battle->cannons[seat].still_ticks == CAMPING_TICKS;
}

/* Two cannons take turns, unless only one of them stands still. */
static int seat_to_bomb(const struct battle *battle)
{
    const int seat = battle->bombed_seat;
    const int partner = partner_of(battle, seat);
    return prey_for(battle,
                    is_camping(battle, partner) && !is_camping(battle, seat) ? partner : seat);
}

/* Bombs fall straight, but for an aimed one at a cannon that has stood still. */
static void drop_bomb(struct battle *battle, enum bomb kind)
{
    const int seat = seat_to_bomb(battle);
    const int target =
        kind == BOMB_AIMED ? cannon_column(battle, seat) : column_of_any_alien(battle);
    const struct point from = bomb_bay(battle, target);
    struct vec velocity = {0, bomb_speed(battle)};
    if (kind == BOMB_AIMED)
        battle->bombed_seat = partner_of(battle, seat);
    if (from.y > CANNON_ROW - POINT_BLANK_ROWS)
        return;
    if (kind == BOMB_AIMED && is_camping(battle, seat)) {
        const int rows = CANNON_ROW + 1 - from.y;
        const int across =
            clamp_int(target - from.x, -STEEPEST_SLANT * rows, STEEPEST_SLANT * rows);
        velocity.x = clamp_int(velocity.y * across / rows, -FIXED_ONE, FIXED_ONE);
    }
    invaders_launch(battle, BOMB, (int)kind, vec_at(from.x, from.y), velocity);
}

static int count_in_the_air(const struct battle *battle, enum bomb kind)
{
    int count = 0;
    const struct body *bomb;
    for (int cursor = 0; (bomb = world_next(&battle->world, KIND_BIT(BOMB), &cursor));)
        count += bomb->tag == (int)kind;
    return count;
}

/* The kinds take turns, and at most one of each is in the air for each player. The aimed one jumps
 * its turn at a cannon that stands still, and is the only one that a ship with no escort has. */
static void bombard(struct battle *battle)
{
    const bool is_inviting =
        is_camping(battle, seat_to_bomb(battle)) && !count_in_the_air(battle, BOMB_AIMED);
    const enum bomb kind =
        is_inviting ? BOMB_AIMED : (enum bomb)((battle->last_bomb + 1) % RACK_BOMBS);
    battle->last_bomb = kind;
    if (count_in_the_air(battle, kind) >= battle->players)
        return;
    if (battle->alive || (battle->ship.cores && kind == BOMB_AIMED))
        drop_bomb(battle, kind);
    battle->bomb_wait = bomb_gap_ticks(battle);
}

static void fire_salvo(struct battle *battle)
{
    const struct rect ship = invaders_ship_box(battle);
    battle->salvo_wait = period(SALVO_PERIOD_TICKS, heated(battle, battle->wave.fire));
    for (int y = 0; y < ship.height; y++)
        for (int x = 0; x < ship.width; x++)
            if (battle->wave.ship.parts[y][x] == PART_GUN)
                invaders_launch(battle, BOMB, BOMB_SHELL, vec_at(ship.x + x, ship.y + y + 1),
                                (struct vec){0, bomb_speed(battle)});
}

void invaders_attack(struct battle *battle)
{
    const struct wave *wave = &battle->wave;
    const int dives = battle->twist == TWIST_SCRAMBLE ? SCRAMBLE_DIVES : wave->dives;
    if (wave->fire && !count_down(&battle->bomb_wait))
        bombard(battle);
    if (wave->fire && battle->ship.cores && !count_down(&battle->salvo_wait))
        fire_salvo(battle);
    if (dives && !count_down(&battle->dive_wait) && invaders_send_diver(battle))
        battle->dive_wait = period(DIVE_PERIOD_TICKS, heated(battle, dives));
    if (wave->saucer && !count_down(&battle->saucer_wait))
        send_saucer(battle);
}
