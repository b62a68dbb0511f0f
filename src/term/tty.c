#include "tty.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#define LONGEST_WAIT SECONDS(24 * 3600)

static int input = STDIN_FILENO;
static int input_flags, output_flags;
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
    input_flags = fcntl(input, F_GETFL);
    return tty_is_ours() ? NULL
                         : "it was started in the background, where it cannot use the terminal";
}

bool tty_is_ours(void)
{
    const pid_t foreground = tcgetpgrp(input);
    return foreground <= 0 || foreground == getpgrp();
}

/* A pty has no modem lines, and ssh gives it the speed of the line at the other end. */
static bool is_serial_line(void)
{
    int modem_lines;
    return ioctl(input, TIOCMGET, &modem_lines) == 0 || original.c_iflag & IXOFF ||
           (cfgetospeed(&original) != B0 && cfgetospeed(&original) < B9600);
}

void tty_raw(void)
{
    if (!is_raw)
        tcgetattr(input, &original);
    is_raw = true;
    /* Ctrl-C and Ctrl-Z come as keys, as they do anyway under the kitty protocol. */
    struct termios raw = original;
    raw.c_iflag &= ~(tcflag_t)(ICRNL | INLCR | IGNCR | ISTRIP | BRKINT);
    if (!is_serial_line()) /* Ctrl-S would only freeze the picture */
        raw.c_iflag &= ~(tcflag_t)IXON;
    raw.c_oflag &= ~(tcflag_t)OPOST;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ISIG | IEXTEN);
    raw.c_cc[VMIN] = 1; /* with 0, a shell that got the terminal like this would read its end */
    raw.c_cc[VTIME] = 0;
    tcsetattr(input, TCSANOW, &raw);
}

void tty_restore(void)
{
    if (!is_raw || !tty_is_ours())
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
    return (struct point){size.ws_col, size.ws_row};
}

void tty_drop_output(void)
{
    tcflush(STDOUT_FILENO, TCOFLUSH);
}

/* Not poll, which macOS refuses for /dev/tty. */
struct readiness tty_wait(micros timeout, bool reading, bool writing, const int others[2])
{
    fd_set readable;
    fd_set writable;
    FD_ZERO(&readable);
    FD_ZERO(&writable);
    const int sources[] = {reading ? input : -1, others[0], others[1]};
    int highest = STDOUT_FILENO;
    for (int i = 0; i < COUNT_OF(sources); i++)
        if (sources[i] >= 0 && sources[i] < FD_SETSIZE) {
            FD_SET(sources[i], &readable);
            highest = max_int(highest, sources[i]);
        }
    if (writing)
        FD_SET(STDOUT_FILENO, &writable);
    const micros bounded = sooner(later(0, timeout), LONGEST_WAIT);
    struct timeval limit = {(time_t)(bounded / SECONDS(1)), (suseconds_t)(bounded % SECONDS(1))};
    if (select(highest + 1, &readable, &writable, NULL, timeout == NEVER ? NULL : &limit) <= 0)
        return (struct readiness){0};
    return (struct readiness){FD_ISSET(input, &readable), FD_ISSET(STDOUT_FILENO, &writable),
                              FD_ISSET(others[0], &readable)};
}

/* The shell shares the descriptors' flags, so they are changed only for the moment. */
ssize_t tty_read(void *bytes, size_t size)
{
    fcntl(input, F_SETFL, input_flags | O_NONBLOCK);
    const ssize_t result = read(input, bytes, size);
    fcntl(input, F_SETFL, input_flags);
    /* After a hang-up the device is no terminal any more. */
    return result > 0 || isatty(input) ? later(0, result) : -1;
}

ssize_t tty_write(const void *bytes, size_t size)
{
    fcntl(STDOUT_FILENO, F_SETFL, output_flags | O_NONBLOCK);
    const ssize_t written = write(STDOUT_FILENO, bytes, size);
    const bool is_only_busy = written < 0 && (errno == EAGAIN || errno == EINTR);
    fcntl(STDOUT_FILENO, F_SETFL, output_flags);
    return is_only_busy ? 0 : written;
}
