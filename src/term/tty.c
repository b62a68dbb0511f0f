#include "tty.h"

#include "term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

enum { MOST_COLUMNS = 1000, MOST_ROWS = 500 };

static int input = STDIN_FILENO;
static int output_flags;
static struct termios original;
static bool is_raw;

const char *tty_open(bool input_is_taken)
{
    if (!isatty(STDOUT_FILENO))
        return "standard output is not a terminal (with ssh, add -t)";
    output_flags = fcntl(STDOUT_FILENO, F_GETFL);
    if (input_is_taken)
        input = open("/dev/tty", O_RDONLY);
    if (!isatty(input))
        return input_is_taken ? "there is no terminal to read keys from"
                              : "standard input is not a terminal";
    return NULL;
}

int tty_input(void)
{
    return input;
}

int tty_output(void)
{
    return STDOUT_FILENO;
}

bool tty_raw(void)
{
    /* In the background this stops the program, before it reads the shell's own settings. */
    while (!is_raw && tcdrain(input) != 0 && errno == EINTR)
        if (signals_ending())
            return false;
    if (!is_raw)
        tcgetattr(input, &original);
    is_raw = true;
    /* Ctrl-C and Ctrl-Z come as keys, as they do anyway under the kitty protocol. */
    struct termios raw = original;
    raw.c_iflag &= ~(tcflag_t)(ICRNL | INLCR | IGNCR | IXON | ISTRIP | BRKINT);
    raw.c_oflag &= ~(tcflag_t)OPOST;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ISIG | IEXTEN);
    raw.c_cc[VMIN] = 0;
    raw.c_cc[VTIME] = 0;
    tcsetattr(input, TCSANOW, &raw);
    return true;
}

void tty_restore(void)
{
    const pid_t foreground = tcgetpgrp(input);
    if (!is_raw || (foreground > 0 && foreground != getpgrp()))
        return;
    is_raw = false;
    tcflush(input, TCIFLUSH);
    tcsetattr(input, TCSANOW, &original);
}

struct point tty_size(void)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0)
        return (struct point){80, 24}; /* a serial line has no size */
    return (struct point){min_int(size.ws_col, MOST_COLUMNS), min_int(size.ws_row, MOST_ROWS)};
}

void tty_drop_output(void)
{
    tcflush(STDOUT_FILENO, TCOFLUSH);
}

static ssize_t unless_only_busy(ssize_t result)
{
    return result < 0 && (errno == EAGAIN || errno == EINTR) ? 0 : result;
}

ssize_t tty_read(void *bytes, size_t size)
{
    return unless_only_busy(read(input, bytes, size));
}

/* The shell shares the descriptor's flags, so they are changed only for the moment. */
ssize_t tty_write(const void *bytes, size_t size)
{
    fcntl(STDOUT_FILENO, F_SETFL, output_flags | O_NONBLOCK);
    const ssize_t written = unless_only_busy(write(STDOUT_FILENO, bytes, size));
    fcntl(STDOUT_FILENO, F_SETFL, output_flags);
    return written;
}
