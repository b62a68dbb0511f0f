/* A crowd at one kiosk: players, watchers, and people who only look at the menu. */
#include "bench.h"

#include "support/check.h"
#include "support/files.h"
#include "support/sshd.h"
#include "term/clock.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

enum {
    CROWD_MAX = 300,
    SSH_PLAYERS = 100,
    WATCHERS = 50,
    WARM_UP_TICKS = 3 * TICKS_PER_SECOND,
    TIMED_TICKS = 10 * TICKS_PER_SECOND,
    SAMPLE_MS = 8000,
};

static struct pty *ptys[CROWD_MAX];

/* Of a process and all that descend from it, in nanoseconds. */
static long long family_cpu(long process)
{
    long pending[8 * SSH_PLAYERS] = {process};
    long long total = 0;
    for (int count = 1; count > 0;) {
        const long next = pending[--count];
        const char *times = file_text(arena_printf(&test_arena, "/proc/%ld/schedstat", next));
        char *children =
            file_text(arena_printf(&test_arena, "/proc/%ld/task/%ld/children", next, next));
        total += times ? strtoll(times, NULL, 10) : 0;
        while (children && count < COUNT_OF(pending) &&
               (pending[count] = strtol(children, &children, 10)))
            count++;
    }
    return total;
}

/* In cores, over a sample's time. */
static double load_of(struct pty *group[], int count)
{
    long long cpu = 0;
    const micros started = clock_now();
    for (int i = 0; i < count; i++)
        cpu -= family_cpu(group[i]->process);
    ptys_run(SAMPLE_MS);
    const micros ended = clock_now();
    for (int i = 0; i < count; i++)
        cpu += family_cpu(group[i]->process);
    return (double)cpu / 1000 / (double)(ended - started);
}

/* Each plays the same demo, so its score tells how far it has come. Returns the speed of the
 * slowest, in percent. */
static double start_players(const char *command, int count)
{
    struct headless model =
        headless_open(arena_printf(&test_arena, "invaders --demo --seed %u", bench_seed));
    const struct milestone first = next_milestone(&model, WARM_UP_TICKS);
    const struct milestone last = next_milestone(&model, first.tick + TIMED_TICKS);
    micros reached[CROWD_MAX][2] = {0};
    micros slowest = 0;
    const micros started = clock_now();
    for (int begun = 0, finished = 0; finished < count; ptys_step(clock_now() + MILLISECONDS(5))) {
        CHECK_THAT(clock_now() - started < SECONDS(120), "only %d games got there", finished);
        if (begun < count && (begun == 0 || ptys[begun - 1]->frames))
            ptys[begun++] = pty_start(command);
        for (int i = 0; i < begun; i++) {
            const int stage = reached[i][0] != 0;
            if (reached[i][1] || score_on(ptys[i]) < (stage ? last : first).score)
                continue;
            reached[i][stage] = clock_now();
            finished += stage;
            slowest = later(slowest, stage * (reached[i][1] - reached[i][0]));
        }
    }
    return 100.0 * SECONDS(last.tick - first.tick) / TICKS_PER_SECOND / (double)slowest;
}

static void measure_bare_ptys(void)
{
    const double speed = start_players(
        "SSH_ORIGINAL_COMMAND=invaders exec $ARCADE --kiosk --demo --seed $SEED", CROWD_MAX);
    const double load = load_of(ptys, CROWD_MAX);
    printf("  %d players on ptys: the slowest at %.1f%% of full speed; %.0f%% of a core, which is "
           "%.0f a core; %ld kB of private memory each\n",
           CROWD_MAX, speed, 100 * load, CROWD_MAX / load,
           process_figure(ptys[0], "smaps_rollup", "Private_Dirty"));
    stop_all(ptys, CROWD_MAX);
}

static void measure_watchers(void)
{
    struct pty *host = pty_start("exec $ARCADE pong --kiosk");
    pty_expect(host, "to start");
    pty_type(host, " ");
    const double alone = load_of(&host, 1);
    pty_type(host, UP);
    for (int i = 0; i < WATCHERS; i++)
        ptys[i] = pty_start("SSH_ORIGINAL_COMMAND='watch visitor 1' exec $ARCADE --kiosk");
    pty_expect(host, arena_printf(&test_arena, "%d watching", WATCHERS));
    const micros asked = clock_now();
    ptys[WATCHERS] = pty_start("SSH_ORIGINAL_COMMAND='watch visitor 1' exec $ARCADE --kiosk");
    pty_expect(ptys[WATCHERS], "SCORE");
    const micros wait = clock_now() - asked;
    pty_type(host, DOWN " ");
    const double watched = load_of(&host, 1);
    pty_type(host, UP " ");
    printf("  Pong with %d watchers: the player takes %.2f%% of a core, against %.2f%% alone, and "
           "each watcher %.2f%%; one more joins in %.0f ms\n",
           WATCHERS, 100 * watched, 100 * alone, 100 * load_of(ptys, WATCHERS) / WATCHERS,
           (double)wait / 1000);
    stop_all(ptys, WATCHERS + 1);
    stop_all(&host, 1);
}

static void measure_lobby(int count)
{
    for (int i = 0; i < count; i++) {
        ptys[i] = pty_start("exec $ARCADE --kiosk");
        pty_expect(ptys[i], "Who is here");
        pty_type(ptys[i], UP UP);
    }
    pty_expect(ptys[0], arena_printf(&test_arena, "and %d more", count - 10));
    printf("  %d visitors look at who is here: %.3f%% of a core each\n", count,
           100 * load_of(ptys, count) / count);
    stop_all(ptys, count);
}

static void measure_ssh(void)
{
    if (shell("PATH=$PATH:/usr/sbin; command -v sshd").status != 0)
        return;
    sshd_start(loopback, arena_printf(&test_arena, "ForceCommand %s --kiosk --demo --seed %u\n",
                                      test_program, bench_seed));
    const long server = strtol(shell("pgrep -nf \"sshd.*$HOME/[s]shd_config\"").output, NULL, 10);
    const double speed = start_players("exec " SSH " -t arcade invaders", SSH_PLAYERS);
    struct pty *whole = &(struct pty){.process = (pid_t)server};
    printf("  %d players through sshd: the slowest at %.1f%% of full speed; %.0f%% of a core with "
           "sshd's share\n",
           SSH_PLAYERS, speed, 100 * load_of(&whole, 1));
    stop_all(ptys, SSH_PLAYERS);
}

void bench_kiosk(void)
{
    struct rlimit files;
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
    printf("\nKiosk, at 80x24\n");
    measure_bare_ptys();
    measure_watchers();
    measure_lobby(20);
    measure_lobby(CROWD_MAX);
    measure_ssh();
}
