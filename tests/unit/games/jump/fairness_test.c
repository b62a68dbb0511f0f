/* There is always a way up: with Left and Right alone, on the slowest plain keyboard, for someone
 * who takes a fifth of a second to do anything. */
#include "stage.h"

#include <stdlib.h>

enum { REACTION_TICKS = 12, SEEDS = 60, CHOICES = 4, LATE_TICKS = 4, FLOOR_BOUNCES = 3 };

static const struct repeat_rate slowest = {660, 40};

/* Which platform to go for, how many columns short of its middle to let go, and how many ticks late
 * to set off: a press that comes just one repeat delay after the last is taken for a repeat. */
struct plan {
    int choice, early, late;
};

struct search {
    struct arena arena;
    struct climb *climb;
    struct finger finger;
};

/* The footholds in sight that are above a height, and that the alien can still come down on. */
static uint32_t target_for(const struct climb *climb, int least_height, int choice)
{
    uint32_t ids[BODIES_MAX];
    int count = 0;
    const struct body *body;
    for (int i = 0; (body = world_next(&climb->world, FOOTHOLDS, &i));) {
        const int ticks = jump_ticks_to_land(&climb->alien, row_of(body));
        const fixed way = abs(offset_to(climb, climb->alien.body, body).x);
        if (row_of_score(climb, 0) - row_of(body) >= least_height && ticks >= 0 &&
            body->position.y > climb->camera && way < ticks * RUN_SPEED + FIXED(WIDTH_MAX))
            ids[count++] = body->id;
    }
    return count ? ids[choice % count] : 0;
}

static fixed way_to(const struct climb *climb, uint32_t id)
{
    const struct body *body;
    for (int i = 0; (body = world_next(&climb->world, FOOTHOLDS, &i));)
        if (body->id == id)
            return offset_to(climb, climb->alien.body, body).x +
                   jump_drift(climb, body,
                              max_int(0, jump_ticks_to_land(&climb->alien, row_of(body))));
    return 0;
}

/* Plays to the next landing, and returns whether that is higher and was reached unharmed. Only a
 * floor, which is as wide as the sky, may take more than one bounce to cross. */
static bool gains(struct search *search, struct plan plan)
{
    struct climb *climb = search->climb;
    const int from = height_of(climb);
    uint32_t target = 0;
    unsigned button = 0;
    int rest = REACTION_TICKS + plan.late;
    int bounces_left = feet_row(climb) == climb->floor_row ? FLOOR_BOUNCES : 1;
    do {
        if (climb->alien.flight != FLIGHT_BOUNCING && rising_speed(&climb->alien) >= 0) {
            rest = REACTION_TICKS;
            target = button = 0;
        } else if (!count_down(&rest)) {
            target = target ? target : target_for(climb, from + 1, plan.choice);
            const fixed way = way_to(climb, target);
            const unsigned wanted = abs(way) <= FIXED(plan.early) ? 0
                                    : way < 0                     ? BUTTON_LEFT
                                                                  : BUTTON_RIGHT;
            rest = button && wanted != button ? REACTION_TICKS : 0;
            button = rest ? 0 : wanted;
        }
        jump_tick(climb, (struct input[PLAYERS_MAX]){finger_input(&search->finger, button)});
        if (climb->fallen_ticks || climb->alien.daze_ticks == DAZE_TICKS)
            return false;
    } while (!has_just_landed(climb) || (height_of(climb) == from && --bounces_left > 0));
    return height_of(climb) > from;
}

/* Whether it has come straight down with its middle over a platform of the path. */
static bool is_on_the_path(const struct climb *climb)
{
    const struct body *body;
    for (int i = 0; (body = world_next(&climb->world, FOOTHOLDS, &i));)
        if (climb->habits[body->tag].on_path && row_of(body) == feet_row(climb) &&
            abs(offset_to(climb, climb->alien.body, body).x) < FIXED(body->shape->width) / 2)
            return climb->alien.body->velocity.x == 0;
    return false;
}

/* Tries the plans from a random one on, so that the climb strays onto spares and edges. */
static bool finds_a_way(struct search *search, char *snapshot, struct rng *rng)
{
    static const int earlies[] = {1, 3, 5, 7, 10};
    const int plans = CHOICES * COUNT_OF(earlies);
    const int first = rng_between(rng, 0, plans - 1);
    const struct finger finger = search->finger;
    arena_save(&search->arena, snapshot);
    for (int i = first; i < first + 2 * plans; i++) {
        const struct plan plan = {i % CHOICES, earlies[i / CHOICES % COUNT_OF(earlies)],
                                  (i - first) / plans * LATE_TICKS};
        if (gains(search, plan))
            return true;
        arena_restore(&search->arena, snapshot);
        search->finger = finger;
    }
    return false;
}

/* It never takes a jump back. Creatures may lie in wait off the path, which is the price of going
 * there; but even from there a platform must be in reach. */
static void check_way_up(struct game_setup setup, int rows)
{
    struct search search = {.finger = finger_at(slowest)};
    struct climb *climb = search.climb = jump_game.start(&search.arena, &setup, NULL);
    char *snapshot = arena_alloc(&test_arena, arena_size(&search.arena), 1);
    struct rng rng = rng_seeded(setup.seed, RNG_PILOT);
    while (height_of(climb) < rows) {
        if (finds_a_way(&search, snapshot, &rng))
            continue;
        struct sim sim = {.game = &jump_game,
                          .state = climb,
                          .canvas = canvas_new(&test_arena, FIELD_WIDTH, FIELD_HEIGHT)};
        const char *picture = sim_picture(&sim);
        struct body *creature;
        for (int i = 0;
             !is_on_the_path(climb) && (creature = world_next(&climb->world, CREATURES, &i));)
            jump_remove(climb, creature);
        CHECK_THAT(finds_a_way(&search, snapshot, &rng), "seed %u, zone %d, height %d:\n%s",
                   setup.seed, climb->level, height_of(climb), picture);
    }
    arena_clear(&search.arena);
}

TEST(a_slow_plain_keyboard_finds_a_way_up_through_every_zone_and_far_beyond)
{
    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        struct game_setup setup = sim_setup(&jump_game, seed);
        setup.difficulty = (enum difficulty)(seed % 3);
        setup.level = seed % 10 == 9 ? 5000 : (int)(seed % 10) + 1;
        check_way_up(setup, seed == 1 ? 3000 : 400);
    }
}

TEST(no_zone_file_can_close_the_way_up)
{
    const struct level_set *cruel = sim_levels(
        &jump_game, "zone: Narrow\nheight: 60\nwidth: 5\nrise: 6 6\nstride: 100\nwrapping: 100\n"
                    "spares: 0\nspeed: 24\nmoving: 50\nvanishing: 100\ncrumbling: 100\n"
                    "urchins: 100\n"
                    "zone: Crowded\nheight: 61\nwidth: 20\nrise: 3 3\nstride: 100\nspares: 300\n"
                    "moving: 50\nsprings: 20\nsuper: 5\nnuclei: 100\njellies: 100\n");
    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        struct game_setup setup = sim_setup(&jump_game, seed);
        setup.levels = cruel;
        setup.twist = seed % 2 ? TWIST_NONE : (int)(seed / 2 % TWISTS_MAX) + 1;
        check_way_up(setup, 120);
    }
}

TEST(no_twist_closes_it_nor_a_set_that_skips_zones_and_brings_all_its_news_at_once)
{
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        struct game_setup setup = sim_setup(&jump_game, seed);
        const struct level *all = setup.levels->levels;
        const uint32_t first = seed % 7;
        struct level zones[] = {all[first], all[first + 1 + seed / 7 % (7 - first)]};
        setup.levels = &(struct level_set){zones, .count = COUNT_OF(zones)};
        setup.twist = (int)(seed % (TWISTS_MAX + 1));
        check_way_up(setup, zones[0].pieces + 100);
    }
}
