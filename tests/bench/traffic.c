/* Bytes, CPU and memory on a local terminal, and the picture's age on slow links. */
#include "bench.h"

#include "support/check.h"

#include <stdio.h>
#include <string.h>

enum { PLAY_SECONDS = 8, SETTLE_MS = 1500, SAVER_SETTLE_MS = 5000 };

static const struct point usual_size = {80, 24};

void bench_bytes(void)
{
    printf("\n%-10s %8s %9s %8s %7s %8s\n", "Local", "B/s", "frames/s", "B/frame", "CPU",
           "peak MB");
    for (const struct subject *subject = subjects; subject < subjects + subject_count; subject++) {
        if (!subject_is_installed(subject))
            continue;
        struct pty *pty = subject_start(subject, usual_size);
        ptys_run(SETTLE_MS);
        const struct pty before = *pty;
        const micros cpu_before = cpu_time(pty);
        subject_play(subject, &pty, 1, PLAY_SECONDS);
        const double bytes = (double)(pty->output.size - before.output.size);
        const double frames = pty->frames - before.frames;
        printf("%-10s %8.0f %9.1f %8.0f %6.2f%% %8.1f\n", subject->name, bytes / PLAY_SECONDS,
               frames / PLAY_SECONDS, bytes / frames,
               100.0 * (double)(cpu_time(pty) - cpu_before) / SECONDS(PLAY_SECONDS),
               (double)process_figure(pty, "VmHWM") / 1024);
        stop_all(&pty, 1);
    }
}

/* What is still queued counts too, at the age that it will have. */
static double age_since(const struct pty *pty, int first)
{
    const int arrived = pty->age_count - first;
    micros *ages = ARENA_NEW(&test_arena, micros, arrived + pty->down.count);
    memcpy(ages, pty->ages + first, (size_t)arrived * sizeof *ages);
    for (int i = 0; i < pty->down.count; i++) {
        const struct packet *packet = &pty->down.packets[(pty->down.first + i) % LINK_PACKETS];
        ages[arrived + i] = packet->arrives_at - packet->sent_at;
    }
    return (double)percentile(ages, arrived + pty->down.count, 95) / SECONDS(1);
}

static void measure_links(const struct subject *subject, const char *label, struct point size,
                          int settle_ms)
{
    static const struct {
        int bits_per_second, round_trip_ms;
    } links[] = {{56000, 100}, {19200, 100}, {0, 300}, {0, 0}};
    enum { LINKS = COUNT_OF(links) };
    struct pty *ptys[LINKS];
    struct pty before[LINKS];
    for (int i = 0; i < LINKS; i++) {
        ptys[i] = subject_start(subject, size);
        ptys[i]->down.bits_per_second = links[i].bits_per_second;
        ptys[i]->down.delay = ptys[i]->up.delay = MILLISECONDS(links[i].round_trip_ms / 2);
    }
    ptys_run(settle_ms);
    for (int i = 0; i < LINKS; i++)
        before[i] = *ptys[i];
    subject_play(subject, ptys, LINKS, PLAY_SECONDS);
    double rates[LINKS];
    for (int i = 0; i < LINKS; i++)
        rates[i] = (double)(ptys[i]->frames - before[i].frames) / PLAY_SECONDS;
    printf("%-12s %7.3f s %8.1f %9.3f s %8.1f %13.0f%%\n", label,
           age_since(ptys[0], before[0].age_count), rates[0],
           age_since(ptys[1], before[1].age_count), rates[1], 100 * rates[2] / rates[3]);
    stop_all(ptys, LINKS);
}

void bench_links(void)
{
    printf("\n%-12s %9s %8s %11s %8s %14s\n", "Links", "age, 56k", "frames/s", "age, 19.2k",
           "frames/s", "rate at 300 ms");
    for (const struct subject *subject = subjects; subject < subjects + subject_count; subject++) {
        const int settle_ms = subject->start_keys ? SETTLE_MS : SAVER_SETTLE_MS;
        if (subject_is_installed(subject))
            measure_links(subject, subject->name, usual_size, settle_ms);
        if (strcmp(subject->name, "snow") == 0)
            measure_links(subject, "snow 200x50", (struct point){200, 50}, settle_ms);
    }
}
