/* The picture's age through real ssh, tmux and GNU screen, over real TCP on an emulated link. */
#include "bench.h"

#include <stdio.h>

#ifdef __linux__

#include "support/check.h"
#include "support/files.h"
#include "support/headless.h"
#include "support/sshd.h"
#include "term/clock.h"

#include <fcntl.h>
#include <linux/if_tun.h>
#include <net/if.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SERVER, CLIENT, ENDS };
enum { ROUND_TRIP_MS = 100, SETTLE_SECONDS = 8, WATCH_SECONDS = 30, PACKET_BYTES = 1500 };

static const char *namespace_of(int end)
{
    return arena_printf(&test_arena, "arcade%ld-%d", (long)getpid(), end);
}

/* Makes a network namespace whose only way out is the descriptor that this returns. */
static int make_host(int end)
{
    const char *name = namespace_of(end);
    struct ifreq request = {.ifr_flags = IFF_TUN | IFF_NO_PI};
    snprintf(request.ifr_name, sizeof request.ifr_name, "%s", name);
    const int tunnel = open("/dev/net/tun", O_RDWR | O_CLOEXEC);
    if (tunnel < 0 || ioctl(tunnel, TUNSETIFF, &request) != 0)
        return -1;
    const struct outcome made =
        shell("n=%s; ip netns add $n && ip link set $n netns $n && "
              "ip -n $n address add 10.0.0.%d/24 dev $n && ip -n $n link set $n up",
              name, end + 1);
    return made.status == 0 ? tunnel : -1;
}

static noreturn void relay(const int tunnels[ENDS], int bits_per_second)
{
    struct link links[ENDS];
    for (int end = 0; end < ENDS; end++)
        links[end] = (struct link){.bits_per_second = bits_per_second,
                                   .delay = MILLISECONDS(ROUND_TRIP_MS / 2),
                                   .is_framed = true};
    for (;;) {
        struct pollfd watched[ENDS] = {{tunnels[SERVER], POLLIN, 0}, {tunnels[CLIENT], POLLIN, 0}};
        poll(watched, ENDS, 1);
        for (int end = 0; end < ENDS; end++) {
            char *bytes = watched[end].revents ? arena_alloc(&test_arena, PACKET_BYTES, 1) : NULL;
            const ssize_t size = bytes ? read(tunnels[end], bytes, PACKET_BYTES) : 0;
            if (size > 0)
                link_send(&links[end], bytes, (size_t)size, clock_now());
            for (struct packet packet; link_receive(&links[end], clock_now(), &packet);)
                CHECK(write(tunnels[ENDS - 1 - end], packet.bytes, packet.size) > 0);
        }
    }
}

/* A demo's score tells which tick is on the screen. One that never shows counts as it is by then.
 */
static void measure(const char *label, struct route route, const char *command)
{
    struct pty *pty = pty_start_sized(
        arena_printf(&test_arena, "exec %s " SSH " -t arcade %s", route.on_client, command), 80,
        25);
    pty_expect(pty, "SCORE");
    const micros started = strtoll(file_text(home_path("started")), NULL, 10) / 1000;
    const micros end = started + SECONDS(SETTLE_SECONDS + WATCH_SECONDS);
    struct headless model =
        headless_open(arena_printf(&test_arena, "invaders --demo --seed %u", bench_seed));
    micros ages[WATCH_SECONDS * TICKS_PER_SECOND];
    int count = 0;
    for (struct milestone next = next_milestone(&model, SETTLE_SECONDS * TICKS_PER_SECOND);
         next.tick < (SETTLE_SECONDS + WATCH_SECONDS) * TICKS_PER_SECOND;
         next = next_milestone(&model, next.tick)) {
        while (score_on(pty) < next.score && clock_calendar() < end + SECONDS(2))
            ptys_step(NEVER);
        ages[count++] = clock_calendar() - started - SECONDS(next.tick - 1) / TICKS_PER_SECOND;
    }
    printf("%-24s %7.2f s %7.2f s\n", label, (double)percentile(ages, count, 50) / 1e6,
           (double)percentile(ages, count, 95) / 1e6);
    multiplexers_end();
    stop_all(&pty, 1);
}

static void measure_link(const int tunnels[ENDS], int bits_per_second)
{
    const struct route route = {
        "10.0.0.1", arena_printf(&test_arena, "ip netns exec %s", namespace_of(SERVER)),
        arena_printf(&test_arena, "ip netns exec %s", namespace_of(CLIENT))};
    const pid_t relay_process = fork();
    if (relay_process == 0)
        relay(tunnels, bits_per_second);
    sshd_start(route, "");
    const char *script =
        arena_printf(&test_arena, "date +%%s%%N >~/started; exec %s invaders --demo --seed %u",
                     test_program, bench_seed);
    const char *speed = bits_per_second
                            ? arena_printf(&test_arena, "%.1f kbit/s", bits_per_second / 1000.0)
                            : "fast";
    measure(arena_printf(&test_arena, "tmux, %s", speed), route, in_multiplexer(IN_TMUX, script));
    measure(arena_printf(&test_arena, "screen, %s", speed), route,
            in_multiplexer(IN_SCREEN, script));
    measure(arena_printf(&test_arena, "ssh alone, %s", speed), route, "sh $HOME/inside");
    kill(relay_process, SIGKILL);
    waitpid(relay_process, NULL, 0);
}

void bench_multiplexers(void)
{
    const int tunnels[ENDS] = {make_host(SERVER), make_host(CLIENT)};
    if (tunnels[SERVER] < 0 || tunnels[CLIENT] < 0) {
        puts("\nThe multiplexers are left out: they need root, iproute2 and /dev/net/tun.");
    } else {
        printf("\n%-24s %9s %9s\n", "Tick to screen", "median", "95%");
        measure_link(tunnels, 19200);
        measure_link(tunnels, 0);
    }
    shell("ip netns delete %s; ip netns delete %s", namespace_of(SERVER), namespace_of(CLIENT));
}

#else

void bench_multiplexers(void)
{
    puts("\nThe multiplexers are left out: they need Linux.");
}

#endif
