/* A hundred games at once. Each is the same demo, so its score tells how far it has come. */
#include "bench.h"

#include "support/check.h"
#include "support/headless.h"
#include "term/clock.h"

#include <stdio.h>

enum { PLAYERS = 100, WARM_UP_TICKS = 3 * TICKS_PER_SECOND, TIMED_TICKS = 10 * TICKS_PER_SECOND };

void bench_kiosk(void)
{
    struct headless model =
        headless_open(arena_printf(&test_arena, "invaders --demo --seed %u", bench_seed));
    const struct milestone first = next_milestone(&model, WARM_UP_TICKS);
    const struct milestone last = next_milestone(&model, first.tick + TIMED_TICKS);
    struct pty *ptys[PLAYERS];
    micros reached[PLAYERS][2] = {0};
    const micros started = clock_now();
    for (int i = 0; i < PLAYERS; i++)
        ptys[i] =
            pty_start("SSH_ORIGINAL_COMMAND=invaders exec $ARCADE --kiosk --demo --seed $SEED");
    for (int finished = 0; finished < PLAYERS; ptys_step(NEVER)) {
        CHECK_THAT(clock_now() - started < SECONDS(60), "only %d games got there", finished);
        for (int i = 0; i < PLAYERS; i++) {
            const int stage = reached[i][0] != 0;
            if (reached[i][1] || score_on(ptys[i]) < (stage ? last : first).score)
                continue;
            reached[i][stage] = clock_now();
            finished += stage;
        }
    }
    micros slowest = 0;
    micros cpu = 0;
    for (int i = 0; i < PLAYERS; i++) {
        slowest = later(slowest, reached[i][1] - reached[i][0]);
        cpu += cpu_time(ptys[i]);
    }
    printf(
        "\nKiosk, %d games at once: the slowest runs at %.1f%% of full speed; %.0f%% of one core\n",
        PLAYERS, 100.0 * SECONDS(last.tick - first.tick) / TICKS_PER_SECOND / (double)slowest,
        100.0 * (double)cpu / (double)(clock_now() - started));
    stop_all(ptys, PLAYERS);
}
