/* Bytes, CPU and memory on a local terminal, and the picture's age on slow links. */
#include "bench.h"

#include "support/check.h"

#include "games/table.h"

#include <stdio.h>
#include <string.h>

enum { PLAY_SECONDS = 8, SETTLE_MS = 1500, SAVER_SETTLE_MS = 5000 };

static const struct point usual_size = {80, 24};
static const struct point large_size = {200, 50};

/* What a pty has carried, from some moment on. */
struct meter {
    size_t bytes;
    int frames;
    micros cpu;
};

static struct meter meter_of(const struct pty *pty)
{
    return (struct meter){pty->output.size, pty->frames, cpu_time(pty)};
}

static void print_traffic(const char *label, const struct pty *pty, struct meter before,
                          int seconds)
{
    const struct meter after = meter_of(pty);
    const double bytes = (double)(after.bytes - before.bytes);
    const double frames = after.frames - before.frames;
    printf("%-24s %8.0f %9.1f %8.0f %6.2f%% %8.1f\n", label, bytes / seconds, frames / seconds,
           bytes / frames, 100.0 * (double)(after.cpu - before.cpu) / (double)SECONDS(seconds),
           (double)process_figure(pty, "status", "VmHWM") / 1024);
}

static void print_heading(const char *title)
{
    printf("\n%-24s %8s %9s %8s %7s %8s\n", title, "B/s", "frames/s", "B/frame", "CPU", "peak MB");
}

static void measure_bytes(const struct subject *subject, const char *label, struct point size)
{
    struct pty *pty = subject_start(subject, size);
    ptys_run(SETTLE_MS);
    const struct meter before = meter_of(pty);
    subject_play(subject, &pty, 1, PLAY_SECONDS);
    print_traffic(label, pty, before, PLAY_SECONDS);
    stop_all(&pty, 1);
}

void bench_bytes(void)
{
    print_heading("Local");
    for (const struct subject *subject = subjects; subject < subjects + subject_count; subject++) {
        if (subject_is_installed(subject))
            measure_bytes(subject, subject->name, usual_size);
        if (subject_is_installed(subject) && !subject->peer)
            measure_bytes(subject, "  at 200x50", large_size);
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

static struct pty *start_demo(const struct game *game, int level, struct point size)
{
    return pty_start_sized(arena_printf(&test_arena,
                                        "exec $ARCADE %s --demo --seed $SEED --level %d",
                                        game->name, level),
                           size.x, size.y);
}

static void print_demo_age(const struct game *game, int level, struct point size, int bit_rate)
{
    struct pty *pty = start_demo(game, level, size);
    pty->down.bits_per_second = bit_rate;
    pty->down.delay = pty->up.delay = MILLISECONDS(50);
    ptys_run(SAVER_SETTLE_MS);
    const int first = pty->age_count;
    ptys_run(1000 * PLAY_SECONDS);
    printf("  age at %.1f kbit/s: %.2f s\n", bit_rate / 1000.0, age_since(pty, first));
    stop_all(&pty, 1);
}

/* Runs a demo of every level at once. Prints the level with the most bytes, and returns it. */
static int measure_busiest(const struct game *game, struct point size)
{
    enum { DEMO_SECONDS = 20, LEVELS_AT_ONCE = 64 };
    const int count = min_int(builtin_levels(&test_arena, game).count, LEVELS_AT_ONCE);
    CHECK(count > 0);
    struct pty *ptys[LEVELS_AT_ONCE];
    struct meter before[LEVELS_AT_ONCE];
    for (int i = 0; i < count; i++)
        ptys[i] = start_demo(game, i + 1, size);
    ptys_run(SETTLE_MS);
    for (int i = 0; i < count; i++)
        before[i] = meter_of(ptys[i]);
    ptys_run(1000 * DEMO_SECONDS);
    int busiest = 0;
    for (int i = 1; i < count; i++)
        if (ptys[i]->output.size - before[i].bytes >
            ptys[busiest]->output.size - before[busiest].bytes)
            busiest = i;
    print_traffic(
        arena_printf(&test_arena, "%s %d at %dx%d", game->name, busiest + 1, size.x, size.y),
        ptys[busiest], before[busiest], DEMO_SECONDS);
    stop_all(ptys, count);
    return busiest + 1;
}

void bench_busiest(void)
{
    print_heading("Busiest level, in a demo");
    for (int i = 0; i < game_count; i++)
        if (game_has_level_sets(games[i]) && bench_wants(games[i]->name)) {
            print_demo_age(games[i], measure_busiest(games[i], usual_size), usual_size, 19200);
            print_demo_age(games[i], measure_busiest(games[i], large_size), large_size, 56000);
        }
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
        if (subject_is_installed(subject) && !subject->peer)
            measure_links(subject, "  at 200x50", large_size, SAVER_SETTLE_MS);
    }
}
