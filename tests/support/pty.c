/* Runs the ptys. pty_checks.c asks about them. */
#include "support/pty.h"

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

enum { MAX_PTYS = 1024 };

static struct pty *ptys[MAX_PTYS];
static int pty_total;

static void end_all(void)
{
    for (int i = 0; i < pty_total; i++)
        if (!ptys[i]->exited)
            kill(-ptys[i]->process, SIGKILL);
}

static void become(const struct pty *pty, const char *command)
{
    static const int inherited[] = {SIGINT, SIGQUIT, SIGHUP, SIGPIPE, SIGTSTP};
    for (int i = 0; i < COUNT_OF(inherited); i++)
        signal(inherited[i], SIG_DFL);
    setsid();
    ioctl(pty->slave, TIOCSCTTY, 0);
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        dup2(pty->slave, fd);
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(127);
}

void pty_resize_unseen(const struct pty *pty, int width, int height)
{
    const struct winsize size = {.ws_row = (uint16_t)height, .ws_col = (uint16_t)width};
    CHECK(ioctl(pty->master, TIOCSWINSZ, &size) == 0);
}

struct pty *pty_start_sized(const char *command, int width, int height)
{
    struct pty *pty = ARENA_NEW(&test_arena, struct pty, 1);
    pty->emulator = emulator_new((struct point){width, height});
    pty->output.arena = &test_arena;
    writer_add(&pty->output, "", 0);
    pty->master = posix_openpt(O_RDWR | O_NOCTTY);
    CHECK(pty->master >= 0 && grantpt(pty->master) == 0 && unlockpt(pty->master) == 0);
    fcntl(pty->master, F_SETFD, FD_CLOEXEC);
    fcntl(pty->master, F_SETFL, O_NONBLOCK);
    pty->slave = open(ptsname(pty->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    CHECK(pty->slave >= 0 && tcgetattr(pty->slave, &pty->settings_before) == 0);
    pty_resize_unseen(pty, width, height);
    pty->process = fork();
    CHECK(pty->process >= 0);
    if (pty->process == 0)
        become(pty, command);
    CHECK(pty_total < MAX_PTYS);
    if (pty_total == 0)
        atexit(end_all);
    ptys[pty_total++] = pty;
    return pty;
}

struct pty *pty_start(const char *command)
{
    return pty_start_sized(command, 80, 24);
}

struct pty *pty_shell(void)
{
    struct pty *pty = pty_start("ENV= PS1='ready> ' exec sh -i");
    pty_expect(pty, "ready>");
    return pty;
}

static void send_copy(struct link *link, const char *bytes, size_t size, micros now)
{
    link_send(link, memcpy(arena_alloc(&test_arena, size, 1), bytes, size), size, now);
}

/* What the pty has no room for stays at the head of the link. */
static void deliver_input(struct pty *pty, micros now)
{
    while (pty->master >= 0 && link_next_arrival(&pty->up) <= now) {
        struct packet *head = &pty->up.packets[pty->up.first];
        const ssize_t written = write(pty->master, head->bytes, head->size);
        if (written <= 0)
            return;
        head->bytes += written;
        head->size -= (size_t)written;
        if (head->size == 0)
            link_receive(&pty->up, now, &(struct packet){0});
    }
}

void pty_type(struct pty *pty, const char *bytes)
{
    if (*bytes)
        send_copy(&pty->up, bytes, strlen(bytes), clock_now());
    deliver_input(pty, clock_now());
}

void pty_resize(struct pty *pty, int width, int height)
{
    emulator_resize(pty->emulator, (struct point){width, height});
    pty_resize_unseen(pty, width, height);
}

void pty_hang_up(struct pty *pty)
{
    close(pty->master);
    close(pty->slave);
    pty->master = pty->slave = -1;
}

void pty_discard(struct pty *pty)
{
    pty_hang_up(pty);
    waitpid(pty->process, NULL, 0);
    for (int i = 0; i < pty_total; i++)
        if (ptys[i] == pty)
            ptys[i] = ptys[--pty_total];
}

static void collect_output(struct pty *pty, micros now)
{
    static char bytes[1 << 16];
    size_t size = 0;
    for (ssize_t more; (more = read(pty->master, bytes + size, sizeof bytes - size)) > 0;)
        size += (size_t)more;
    if (size == 0)
        return;
    pty->writes++;
    writer_add(&pty->output, bytes, size);
    send_copy(&pty->down, bytes, size, now);
}

static void deliver_output(struct pty *pty, micros now)
{
    for (struct packet packet; link_receive(&pty->down, now, &packet);) {
        struct writer replies = {.arena = &test_arena};
        pty->frames += emulator_feed(pty->emulator, packet.bytes, packet.size, &replies);
        pty->ages = arena_grow(&test_arena, pty->ages, pty->age_count, sizeof *pty->ages);
        pty->ages[pty->age_count++] = packet.arrives_at - packet.sent_at;
        if (replies.size && !pty->mute)
            link_send(&pty->up, replies.text, replies.size, packet.arrives_at);
    }
}

static void notice_exit(struct pty *pty)
{
    int status;
    if (pty->exited || waitpid(pty->process, &status, WNOHANG) != pty->process)
        return;
    pty->exited = true;
    pty->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

void ptys_step(micros deadline)
{
    enum { LOOK_FOR_EXITS_MS = 10 };
    struct pollfd watched[MAX_PTYS];
    for (int i = 0; i < pty_total; i++) {
        const struct pty *pty = ptys[i];
        watched[i] = (struct pollfd){.fd = pty->frozen ? -1 : pty->master, .events = POLLIN};
        deadline = sooner(deadline, link_next_arrival(&pty->down));
        if (pty->master >= 0)
            deadline = sooner(deadline, link_next_arrival(&pty->up));
    }
    const micros wait = later(0, deadline - clock_now());
    poll(watched, (nfds_t)pty_total, (int)sooner((wait + 999) / 1000, LOOK_FOR_EXITS_MS));
    for (int i = 0; i < pty_total; i++) {
        const micros now = clock_now();
        if (watched[i].revents)
            collect_output(ptys[i], now);
        else
            notice_exit(ptys[i]);
        deliver_output(ptys[i], now);
        deliver_input(ptys[i], now);
    }
}

void ptys_run(int milliseconds)
{
    for (const micros end = clock_now() + MILLISECONDS(milliseconds); clock_now() < end;)
        ptys_step(end);
}
