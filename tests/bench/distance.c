/* What a round trip costs the regular player, with keys counted when pressed and when they come. */
#include "bench.h"

#include "players/breakout.h"
#include "players/pong.h"
#include "support/check.h"
#include "support/keyboard.h"
#include "support/model.h"
#include "support/sim.h"

#include <stdio.h>
#include <stdlib.h>

enum { SEEDS = 120, LONGEST_TICKS = 300 * TICKS_PER_SECOND };

static const int round_trips_ms[] = {0, 100, 200};

/* Each seed plays another level. */
static double percent_missed(struct outing outing)
{
    struct ball_count sum = {0};
    for (uint32_t seed = bench_seed; seed < bench_seed + SEEDS; seed++) {
        struct breakout_notes breakout = {0};
        struct pong_notes pong = {0};
        struct game_setup setup = sim_setup(outing.game, seed);
        setup.level = 1 + (int)(seed % (uint32_t)setup.levels->count);
        outing.setup = setup;
        outing.notes = outing.watch == pong_watch ? (void *)&pong : &breakout;
        model_play(outing);
        sum.returned += breakout.alone.returned + pong.returned;
        sum.missed += breakout.alone.missed + pong.missed;
    }
    return 100.0 * sum.missed / (sum.missed + sum.returned);
}

static void print_misses(const char *name, void (*watch)(const void *, void *), bool has_releases)
{
    struct outing outing = {.game = game_named(name),
                            .rank = REGULAR,
                            .most_ticks = LONGEST_TICKS,
                            .one_level = true,
                            .has_releases = has_releases,
                            .watch = watch};
    printf("%-8s %-15s", name, has_releases ? "with releases" : "plain keyboard");
    for (int i = 0; i < COUNT_OF(round_trips_ms); i++) {
        outing.round_trip_ms = round_trips_ms[i];
        outing.uncompensated = false;
        printf(" %6.1f", percent_missed(outing));
        outing.uncompensated = true;
        if (outing.round_trip_ms)
            printf(" (%4.1f)", percent_missed(outing));
    }
    putchar('\n');
}

static int paddle_column(struct headless *headless)
{
    headless_draw(headless);
    return canvas_find(&headless->canvas, "===========").x;
}

/* How far Breakout's paddle goes past where it was seen when the key was let go. The link's two
 * ways are taken as one, so the release comes a whole round trip after the sight. */
static int overshoot(int round_trip_ms, bool compensated, bool has_releases)
{
    struct headless headless = headless_open("breakout --seed 1");
    struct keyboard keyboard = {.headless = &headless, .rate = repeat_rates[0]};
    const int lag = round_trip_ms * TICKS_PER_SECOND / 1000;
    app_set_link(headless.app,
                 (struct link_facts){.round_trip = compensated ? MILLISECONDS(round_trip_ms) : 0});
    if (has_releases)
        headless_event(&headless, EVENT_RELEASE, KEYCODE_ENTER);
    headless_press(&headless, KEYCODE_ENTER);
    headless_run(&headless, 2 * lag); /* until the picture is the whole round trip ahead */
    for (keyboard_down(&keyboard, KEYCODE_LEFT); paddle_column(&headless) > 22;)
        keyboard_run(&keyboard, 1);
    const int seen = paddle_column(&headless);
    keyboard_run(&keyboard, lag);
    keyboard_up(&keyboard);
    if (has_releases)
        headless_event(&headless, EVENT_RELEASE, KEYCODE_LEFT);
    keyboard_run(&keyboard, TICKS_PER_SECOND / 6);
    return abs(paddle_column(&headless) - seen);
}

static void print_overshoots(bool has_releases)
{
    printf("%-24s %6d", has_releases ? "with releases" : "plain keyboard",
           overshoot(0, true, has_releases));
    for (int ms = 100; ms <= 250; ms += 150)
        printf(" %6d (%4d)", overshoot(ms, true, has_releases), overshoot(ms, false, has_releases));
    putchar('\n');
}

void bench_distance(void)
{
    printf("\n%-24s %6s %13s %13s\n", "Balls missed, %", "local", "100 ms (raw)", "200 ms (raw)");
    for (int releases = 1; releases >= 0; releases--) {
        print_misses("breakout", breakout_watch, releases);
        print_misses("pong", pong_watch, releases);
    }
    printf("\n%-24s %6s %13s %13s\n", "Overshoot, columns", "local", "100 ms (raw)",
           "250 ms (raw)");
    print_overshoots(true);
    print_overshoots(false);
}
