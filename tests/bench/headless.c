/* What a tick and a drawing cost with no terminal, and how that grows with the load. */
#include "bench.h"

#include "support/check.h"
#include "support/headless.h"

#include "core/rng.h"
#include "core/world.h"
#include "games/table.h"
#include "term/clock.h"

#include <stdio.h>
#include <unistd.h>

enum { TICKS = 60 * TICKS_PER_SECOND, DRAWINGS = 300 };

static void print_costs(const char *arguments)
{
    static const struct point sizes[] = {{80, 24}, {300, 100}};
    printf("%-34s", arguments);
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        struct headless headless =
            headless_open(arena_printf(&test_arena, "%s --demo --seed %u", arguments, bench_seed));
        headless_resize(&headless, sizes[i].x, sizes[i].y);
        micros ticking = 0;
        micros drawing = 0;
        for (int drawn = 0; drawn < DRAWINGS; drawn++) {
            const micros started = clock_now();
            headless_run(&headless, TICKS / DRAWINGS);
            const micros ticked = clock_now();
            headless_draw(&headless);
            ticking += ticked - started;
            drawing += clock_now() - ticked;
        }
        printf(" %8.1f %8.1f", (double)ticking / TICKS, (double)drawing / DRAWINGS);
    }
    putchar('\n');
}

static enum reaction bounce(void *game, const struct hit *hit)
{
    (void)game, (void)hit;
    return REACT_BOUNCE;
}

/* Balls among bricks that never break, on the one playfield. */
static double world_cost(int bricks, int balls)
{
    enum { BRICK, BALL };
    struct rng rng = rng_seeded(bench_seed, RNG_RULES);
    struct world world;
    world_init(&world, &test_arena,
               (struct world_rules){.bounds = {0, 0, FIELD_WIDTH, FIELD_HEIGHT},
                                    .capacity = bricks + balls,
                                    .on_hit = bounce});
    const struct shape *dot = shape_from_text(&test_arena, "o", INK_PLAIN);
    for (int i = 0; i < bricks; i++)
        world_add(&world, (struct body){.kind = BRICK,
                                        .shape = dot,
                                        .position = vec_at(i % FIELD_WIDTH, i / FIELD_WIDTH)});
    for (int i = 0; i < balls; i++)
        world_add(&world, (struct body){.kind = BALL,
                                        .meets = KIND_BIT(BRICK) | KIND_BIT(BALL) | EDGE_BIT,
                                        .shape = dot,
                                        .position = vec_at(2 * i, FIELD_HEIGHT - 2),
                                        .velocity = vec_polar(rng_between(&rng, 0, ANGLE_TURN),
                                                              PER_SECOND(40))});
    const micros started = clock_now();
    for (int tick = 0; tick < 10 * TICKS; tick++)
        world_step(&world);
    return (double)(clock_now() - started) / (10 * TICKS);
}

static long resident_kb(void)
{
    return process_figure(&(struct pty){.process = getpid()}, "status", "VmRSS");
}

static void print_growth(const char *arguments)
{
    enum { HOURS = 4, MINUTES = 60 * HOURS, WARM_UP_MINUTES = 10 };
    struct headless headless = headless_open(arguments);
    long before = 0;
    for (int minute = -WARM_UP_MINUTES; minute < MINUTES; minute++) {
        before = minute == 0 ? resident_kb() : before;
        for (int second = 0; second < 60; second++) {
            headless_run(&headless, TICKS_PER_SECOND);
            headless_draw(&headless);
        }
    }
    printf("In %d simulated hours of %s, memory grows by %ld kB\n", HOURS, arguments,
           resident_kb() - before);
}

void bench_headless(void)
{
    struct rng rng = rng_seeded(bench_seed, RNG_PILOT);
    printf("\n%-34s %17s %17s\n%34s %8s %8s %8s %8s\n", "Headless, microseconds", "80x24",
           "300x100", "", "tick", "draw", "tick", "draw");
    for (int i = 0; i < game_count; i++) {
        const struct game *game = games[i];
        print_costs(game->name);
        if (game->traits & TRAIT_SCREENSAVER)
            print_costs(arena_printf(&test_arena, "%s --density 1000", game->name));
        else if (game->read_levels)
            print_costs(
                arena_printf(&test_arena, "%s --level %d", game->name,
                             rng_between(&rng, 2, builtin_levels(&test_arena, game).count)));
    }
    const double usual = world_cost(80, 3);
    const double tenfold = world_cost(800, 30);
    printf("A world of 83 bodies takes %.2f a tick, and one of 830 takes %.2f: %.1f times\n", usual,
           tenfold, tenfold / usual);
    print_growth("--demo");
    print_growth("snow --clock");
}
