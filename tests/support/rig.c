/* Runs the rigs. rig_checks.c asks about them. */
#include "support/rig.h"

#include "support/check.h"
#include "term/clock.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_RIGS = 256 };

static struct rig *rigs[MAX_RIGS];
static int rig_total;

static void end_all(void)
{
    for (int i = 0; i < rig_total; i++)
        if (!rigs[i]->exited)
            kill(-rigs[i]->process, SIGKILL);
}

static void become(const struct rig *rig, const char *command)
{
    static const int inherited[] = {SIGINT, SIGQUIT, SIGHUP, SIGPIPE, SIGTSTP};
    for (int i = 0; i < COUNT_OF(inherited); i++)
        signal(inherited[i], SIG_DFL);
    setsid();
    ioctl(rig->slave, TIOCSCTTY, 0);
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        dup2(rig->slave, fd);
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(127);
}

void rig_resize_unseen(const struct rig *rig, int width, int height)
{
    const struct winsize size = {.ws_row = (uint16_t)height, .ws_col = (uint16_t)width};
    CHECK(ioctl(rig->master, TIOCSWINSZ, &size) == 0);
}

struct rig *rig_start_sized(const char *command, int width, int height)
{
    struct rig *rig = ARENA_NEW(&test_arena, struct rig, 1);
    rig->emulator = emulator_new((struct point){width, height});
    rig->output.arena = &test_arena;
    writer_add(&rig->output, "", 0);
    rig->master = posix_openpt(O_RDWR | O_NOCTTY);
    CHECK(rig->master >= 0 && grantpt(rig->master) == 0 && unlockpt(rig->master) == 0);
    fcntl(rig->master, F_SETFD, FD_CLOEXEC);
    fcntl(rig->master, F_SETFL, O_NONBLOCK);
    rig->slave = open(ptsname(rig->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    CHECK(rig->slave >= 0 && tcgetattr(rig->slave, &rig->settings_before) == 0);
    rig_resize_unseen(rig, width, height);
    rig->process = fork();
    CHECK(rig->process >= 0);
    if (rig->process == 0)
        become(rig, command);
    CHECK(rig_total < MAX_RIGS);
    if (rig_total == 0)
        atexit(end_all);
    rigs[rig_total++] = rig;
    return rig;
}

struct rig *rig_start(const char *command)
{
    return rig_start_sized(command, 80, 24);
}

struct rig *rig_shell(void)
{
    struct rig *rig = rig_start("ENV= PS1='ready> ' exec sh -i");
    rig_expect(rig, "ready>");
    return rig;
}

static void send_copy(struct link *link, const char *bytes, size_t size, micros now)
{
    link_send(link, memcpy(arena_alloc(&test_arena, size, 1), bytes, size), size, now);
}

/* What the pty has no room for stays at the head of the link. */
static void deliver_input(struct rig *rig, micros now)
{
    while (rig->master >= 0 && link_next_arrival(&rig->up) <= now) {
        struct packet *head = &rig->up.packets[rig->up.first];
        const ssize_t written = write(rig->master, head->bytes, head->size);
        if (written <= 0)
            return;
        head->bytes += written;
        head->size -= (size_t)written;
        if (head->size == 0)
            link_receive(&rig->up, now, &(struct packet){0});
    }
}

void rig_type(struct rig *rig, const char *bytes)
{
    if (*bytes)
        send_copy(&rig->up, bytes, strlen(bytes), clock_now());
    deliver_input(rig, clock_now());
}

void rig_resize(struct rig *rig, int width, int height)
{
    emulator_resize(rig->emulator, (struct point){width, height});
    rig_resize_unseen(rig, width, height);
}

void rig_hang_up(struct rig *rig)
{
    close(rig->master);
    close(rig->slave);
    rig->master = rig->slave = -1;
}

void rig_discard(struct rig *rig)
{
    rig_hang_up(rig);
    waitpid(rig->process, NULL, 0);
    for (int i = 0; i < rig_total; i++)
        if (rigs[i] == rig)
            rigs[i] = rigs[--rig_total];
}

static void collect_output(struct rig *rig, micros now)
{
    static char bytes[1 << 16];
    size_t size = 0;
    for (ssize_t more; (more = read(rig->master, bytes + size, sizeof bytes - size)) > 0;)
        size += (size_t)more;
    if (size == 0)
        return;
    rig->writes++;
    writer_add(&rig->output, bytes, size);
    send_copy(&rig->down, bytes, size, now);
}

static void deliver_output(struct rig *rig, micros now)
{
    for (struct packet packet; link_receive(&rig->down, now, &packet);) {
        struct writer replies = {.arena = &test_arena};
        rig->frames += emulator_feed(rig->emulator, packet.bytes, packet.size, &replies);
        rig->ages = arena_grow(&test_arena, rig->ages, rig->age_count, sizeof *rig->ages);
        rig->ages[rig->age_count++] = packet.arrives_at - packet.sent_at;
        if (replies.size && !rig->mute)
            link_send(&rig->up, replies.text, replies.size, packet.arrives_at);
    }
}

static void notice_exit(struct rig *rig)
{
    int status;
    if (rig->exited || waitpid(rig->process, &status, WNOHANG) != rig->process)
        return;
    rig->exited = true;
    rig->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

void rigs_step(micros deadline)
{
    enum { LOOK_FOR_EXITS_MS = 10 };
    struct pollfd watched[MAX_RIGS];
    for (int i = 0; i < rig_total; i++) {
        const struct rig *rig = rigs[i];
        watched[i] = (struct pollfd){.fd = rig->frozen ? -1 : rig->master, .events = POLLIN};
        deadline = sooner(deadline, link_next_arrival(&rig->down));
        if (rig->master >= 0)
            deadline = sooner(deadline, link_next_arrival(&rig->up));
    }
    const micros wait = later(0, deadline - clock_now());
    poll(watched, (nfds_t)rig_total, (int)sooner((wait + 999) / 1000, LOOK_FOR_EXITS_MS));
    for (int i = 0; i < rig_total; i++) {
        const micros now = clock_now();
        if (watched[i].revents)
            collect_output(rigs[i], now);
        else
            notice_exit(rigs[i]);
        deliver_output(rigs[i], now);
        deliver_input(rigs[i], now);
    }
}

void rigs_run(int milliseconds)
{
    for (const micros end = clock_now() + MILLISECONDS(milliseconds); clock_now() < end;)
        rigs_step(end);
}
