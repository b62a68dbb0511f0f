#include "support/pty.h"

#include "support/check.h"
#include "support/sim.h"
#include "term/clock.h"

#include <string.h>
#include <unistd.h>

#define PATIENCE SECONDS(20)

#define WAIT_UNTIL(condition, pty, what, detail)                                                   \
    for (const micros limit = clock_now() + PATIENCE; !(condition); ptys_step(limit))              \
    CHECK_THAT(clock_now() < limit, "waited in vain for %s%s on:\n%s", what, detail, pty_text(pty))

const char *pty_text(const struct pty *pty)
{
    return canvas_as_text(emulator_canvas(pty->emulator));
}

void pty_expect(struct pty *pty, const char *text)
{
    WAIT_UNTIL(strstr(pty_text(pty), text), pty, "the text ", text);
}

void pty_expect_gone(struct pty *pty, const char *text)
{
    WAIT_UNTIL(!strstr(pty_text(pty), text), pty, "the end of ", text);
}

void pty_expect_change(struct pty *pty)
{
    const int frames = pty->frames;
    WAIT_UNTIL(pty->frames > frames, pty, "a change", "");
}

void pty_expect_output(struct pty *pty, const char *bytes)
{
    WAIT_UNTIL(pty_count(pty, bytes), pty, "the bytes ", bytes + (*bytes == '\033'));
}

static bool stays_quiet(struct pty *pty)
{
    const size_t size = pty->output.size;
    ptys_run(200);
    return pty->output.size == size && !pty->down.count && !pty->up.count;
}

void pty_expect_still(struct pty *pty)
{
    WAIT_UNTIL(stays_quiet(pty), pty, "stillness", "");
}

int pty_expect_exit(struct pty *pty)
{
    WAIT_UNTIL(pty->exited, pty, "the exit", "");
    ptys_step(0);
    WAIT_UNTIL(!pty->down.count, pty, "the last output", "");
    return pty->status;
}

int pty_count(const struct pty *pty, const char *bytes)
{
    int count = 0;
    for (const char *at = pty->output.text; (at = strstr(at, bytes)); at++)
        count++;
    return count;
}

bool pty_mode_is_on(const struct pty *pty, const char *on, const char *off)
{
    const char *last = NULL;
    for (const char *at = pty->output.text; (at = strstr(at, on)); at++)
        last = at;
    return last && !strstr(last, off);
}

void pty_check_modes_restored(struct pty *pty)
{
    static const char *const private_modes[] = {"1049", "1002", "1003", "1004", "1006", "2004"};
    struct termios now;
    CHECK(tcgetattr(pty->slave, &now) == 0);
    CHECK_INT(now.c_iflag, pty->settings_before.c_iflag);
    CHECK_INT(now.c_oflag, pty->settings_before.c_oflag);
    CHECK_INT(now.c_lflag, pty->settings_before.c_lflag);
    CHECK(memcmp(now.c_cc, pty->settings_before.c_cc, sizeof now.c_cc) == 0);
    for (int i = 0; i < COUNT_OF(private_modes); i++)
        CHECK_THAT(!pty_mode_is_on(pty, arena_printf(&test_arena, "\033[?%sh", private_modes[i]),
                                   arena_printf(&test_arena, "\033[?%sl", private_modes[i])),
                   "mode %s is still on", private_modes[i]);
    CHECK(!pty_mode_is_on(pty, "\033[?25l", "25h"));
    CHECK_INT(pty_count(pty, "\033[<u"), pty_count(pty, "\033[>15u"));
}

void pty_check_restored(struct pty *pty)
{
    pty_check_modes_restored(pty);
    WAIT_UNTIL(!pty->up.count, pty, "the last input", "");
    struct termios unbuffered = pty->settings_before;
    unbuffered.c_lflag &= ~(tcflag_t)ICANON;
    unbuffered.c_cc[VMIN] = 0;
    unbuffered.c_cc[VTIME] = 1;
    CHECK(tcsetattr(pty->slave, TCSANOW, &unbuffered) == 0);
    char left[64] = "";
    const ssize_t size = read(pty->slave, left, sizeof left - 1);
    CHECK_THAT(size == 0, "the shell would get %zd bytes: %s", size, left + (*left == '\033'));
}
