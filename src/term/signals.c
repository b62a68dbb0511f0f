#include "term/signals.h"

#include "core/fixed.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

static const int endings[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM, SIGPIPE,
                              SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};
static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGSYS};

static volatile sig_atomic_t resized, stopping, continued, ending;
static int wake_pipe[2];
static void (*crash_handler)(void);

static volatile sig_atomic_t *flag_for(int number)
{
    return number == SIGWINCH  ? &resized
           : number == SIGTSTP ? &stopping
           : number == SIGCONT ? &continued
                               : &ending;
}

static void note(int number)
{
    const int saved_errno = errno;
    *flag_for(number) = number;
    /* This ends a poll that began just after the flags were looked at. A full pipe does too. */
    if (write(wake_pipe[1], "", 1) < 0)
        errno = saved_errno;
}

static void crash(int number)
{
    crash_handler();
    signals_die_of(number);
}

static void handle(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_ONSTACK};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

bool signals_install(void (*on_crash)(void))
{
    static char spare_stack[1 << 16]; /* for a crash that has used up the real one */
    if (pipe(wake_pipe) != 0)
        return false;
    fcntl(wake_pipe[0], F_SETFL, O_NONBLOCK);
    fcntl(wake_pipe[1], F_SETFL, O_NONBLOCK);
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    crash_handler = on_crash;
    for (int i = 0; i < COUNT_OF(crashes); i++)
        handle(crashes[i], crash);
    for (int i = 0; i < COUNT_OF(endings); i++)
        handle(endings[i], note);
    handle(SIGWINCH, note);
    handle(SIGTSTP, note);
    handle(SIGCONT, note);
    /* A job that is stopped for touching the terminal cannot be ended; see terminal_enter. */
    handle(SIGTTOU, SIG_IGN);
    handle(SIGTTIN, SIG_IGN);
    handle(SIGXFSZ, SIG_IGN); /* a file that is too large is a failed write like any other */
    return true;
}

int signals_fd(void)
{
    return wake_pipe[0];
}

void signals_settle(void)
{
    char bytes[64];
    while (read(wake_pipe[0], bytes, sizeof bytes) > 0)
        continue;
}

bool signals_take(int number)
{
    volatile sig_atomic_t *flag = flag_for(number);
    if (!*flag)
        return false;
    *flag = 0;
    return true;
}

int signals_ending(void)
{
    return ending;
}

void signals_die_of(int number)
{
    handle(number, SIG_DFL);
    raise(number);
}

void signals_suspend(void)
{
    handle(SIGTSTP, SIG_DFL);
    kill(0, SIGTSTP);
    handle(SIGTSTP, note);
    continued = 0;
}
