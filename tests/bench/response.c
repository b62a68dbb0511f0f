/* Time to the first frame and from key to screen, and what a still screen costs. */
#include "bench.h"

#include "support/check.h"
#include "support/sim.h"

#include "core/rng.h"
#include "term/clock.h"

#include <stdio.h>

static int marker_column(const struct pty *pty, const char *marker)
{
    return canvas_find(emulator_canvas(pty->emulator), marker).x;
}

/* Returns 0 if the marker was not there to move, as after a lost life. */
static micros time_one_press(struct pty *pty, const char *key, const char *marker)
{
    const int column = marker_column(pty, marker);
    const micros pressed = clock_now();
    const micros limit = pressed + MILLISECONDS(200);
    pty_type(pty, key);
    while (marker_column(pty, marker) == column && clock_now() < limit)
        ptys_step(limit);
    const micros now = clock_now();
    return column >= 0 && marker_column(pty, marker) >= 0 && now < limit ? now - pressed : 0;
}

static double key_to_screen_ms(const struct subject *subject)
{
    enum { PRESSES = 20, STANDSTILL_MS = 750 };
    struct rng rng = rng_seeded(bench_seed, RNG_PILOT);
    struct pty *pty = subject_start(subject, (struct point){80, 24});
    ptys_run(500);
    pty_type(pty, subject->start_keys);
    micros samples[PRESSES];
    int count = 0;
    for (int press = 0; press < PRESSES; press++) {
        ptys_run(STANDSTILL_MS + rng_between(&rng, 0, 100));
        samples[count] =
            time_one_press(pty, press % 2 ? subject->one_way : subject->other_way, subject->marker);
        count += samples[count] > 0;
    }
    stop_all(&pty, 1);
    return (double)percentile(samples, count, 50) / 1000;
}

static double first_frame_ms(const struct subject *subject, struct point size)
{
    enum { STARTS = 9 };
    micros samples[STARTS];
    for (int i = 0; i < STARTS; i++) {
        struct pty *pty = subject_start(subject, size);
        const micros started = clock_now();
        pty_expect_change(pty);
        samples[i] = clock_now() - started;
        stop_all(&pty, 1);
    }
    return (double)percentile(samples, STARTS, 50) / 1000;
}

void bench_latency(void)
{
    printf("\n%-10s %12s %11s %14s\n", "Response", "first frame", "at 300x100", "key to screen");
    for (const struct subject *subject = subjects; subject < subjects + subject_count; subject++) {
        if (!subject_is_installed(subject))
            continue;
        printf("%-10s %9.1f ms", subject->name, first_frame_ms(subject, (struct point){80, 24}));
        printf(" %8.1f ms", first_frame_ms(subject, (struct point){300, 100}));
        if (subject->marker)
            printf(" %11.2f ms", key_to_screen_ms(subject));
        putchar('\n');
    }
}

void bench_idle(void)
{
    enum { MENU_GOES_STILL_MS = 62000, WATCH_MS = 5000 };
    static const char *const names[] = {"paused", "still menu"};
    struct pty *ptys[] = {pty_start("exec $ARCADE invaders --seed $SEED"),
                          pty_start("exec $ARCADE")};
    pty_expect(ptys[0], "Press Space");
    pty_type(ptys[0], " p");
    ptys_run(MENU_GOES_STILL_MS);
    printf("\n%-10s %6s %9s\n", "Idle, 5 s", "bytes", "wake-ups");
    for (int i = 0; i < COUNT_OF(ptys); i++) {
        const size_t size = ptys[i]->output.size;
        const long sleeps = process_figure(ptys[i], "status", "voluntary_ctxt_switches");
        ptys_run(WATCH_MS);
        printf("%-10s %6zu %9ld\n", names[i], ptys[i]->output.size - size,
               sleeps < 0 ? -1
                          : process_figure(ptys[i], "status", "voluntary_ctxt_switches") - sleeps);
    }
    stop_all(ptys, COUNT_OF(ptys));
}
