/* Time to the first frame and from key to screen, and what a still screen costs. */
#include "bench.h"

#include "support/check.h"
#include "support/trial.h"

#include "core/rng.h"
#include "term/clock.h"

#include <stdio.h>

static int marker_column(const struct rig *rig, const char *marker)
{
    return canvas_find(emulator_canvas(rig->emulator), marker).x;
}

/* Returns 0 if the marker was not there to move, as after a lost life. */
static micros time_one_press(struct rig *rig, const char *key, const char *marker)
{
    const int column = marker_column(rig, marker);
    const micros pressed = clock_now();
    const micros limit = pressed + MILLISECONDS(200);
    rig_type(rig, key);
    while (marker_column(rig, marker) == column && clock_now() < limit)
        rigs_step(limit);
    const micros now = clock_now();
    return column >= 0 && marker_column(rig, marker) >= 0 && now < limit ? now - pressed : 0;
}

static double key_to_screen_ms(const struct subject *subject)
{
    enum { PRESSES = 20, STANDSTILL_MS = 750 };
    struct rng rng = rng_seeded(bench_seed, RNG_PILOT);
    struct rig *rig = subject_start(subject, (struct point){80, 24});
    rigs_run(500);
    rig_type(rig, subject->start_keys);
    micros samples[PRESSES];
    int count = 0;
    for (int press = 0; press < PRESSES; press++) {
        rigs_run(STANDSTILL_MS + rng_between(&rng, 0, 100));
        samples[count] =
            time_one_press(rig, press % 2 ? subject->one_way : subject->other_way, subject->marker);
        count += samples[count] > 0;
    }
    stop_all(&rig, 1);
    return (double)percentile(samples, count, 50) / 1000;
}

static double first_frame_ms(const struct subject *subject, struct point size)
{
    enum { STARTS = 9 };
    micros samples[STARTS];
    for (int i = 0; i < STARTS; i++) {
        struct rig *rig = subject_start(subject, size);
        const micros started = clock_now();
        rig_expect_change(rig);
        samples[i] = clock_now() - started;
        stop_all(&rig, 1);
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
    struct rig *rigs[] = {rig_start("exec $ARCADE invaders --seed $SEED"),
                          rig_start("exec $ARCADE")};
    rig_expect(rigs[0], "Press Space");
    rig_type(rigs[0], " p");
    rigs_run(MENU_GOES_STILL_MS);
    printf("\n%-10s %6s %9s\n", "Idle, 5 s", "bytes", "wake-ups");
    for (int i = 0; i < COUNT_OF(rigs); i++) {
        const size_t size = rigs[i]->output.size;
        const long sleeps = process_figure(rigs[i], "voluntary_ctxt_switches");
        rigs_run(WATCH_MS);
        printf("%-10s %6zu %9ld\n", names[i], rigs[i]->output.size - size,
               sleeps < 0 ? -1 : process_figure(rigs[i], "voluntary_ctxt_switches") - sleeps);
    }
    stop_all(rigs, COUNT_OF(rigs));
}
