#include "support/rig.h"

#include "support/check.h"
#include "support/trial.h"
#include "term/clock.h"

#include <string.h>
#include <unistd.h>

#define PATIENCE SECONDS(20)

#define WAIT_UNTIL(condition, rig, what, detail)                                                   \
    for (const micros limit = clock_now() + PATIENCE; !(condition); rigs_step(limit))              \
    CHECK_THAT(clock_now() < limit, "waited in vain for %s%s on:\n%s", what, detail, rig_text(rig))

const char *rig_text(const struct rig *rig)
{
    return canvas_as_text(emulator_canvas(rig->emulator));
}

void rig_expect(struct rig *rig, const char *text)
{
    WAIT_UNTIL(strstr(rig_text(rig), text), rig, "the text ", text);
}

void rig_expect_gone(struct rig *rig, const char *text)
{
    WAIT_UNTIL(!strstr(rig_text(rig), text), rig, "the end of ", text);
}

void rig_expect_change(struct rig *rig)
{
    const int frames = rig->frames;
    WAIT_UNTIL(rig->frames > frames, rig, "a change", "");
}

void rig_expect_output(struct rig *rig, const char *bytes)
{
    WAIT_UNTIL(rig_count(rig, bytes), rig, "the bytes ", bytes + (*bytes == '\033'));
}

static bool stays_quiet(struct rig *rig)
{
    const size_t size = rig->output.size;
    rigs_run(200);
    return rig->output.size == size && !rig->down.count && !rig->up.count;
}

void rig_expect_still(struct rig *rig)
{
    WAIT_UNTIL(stays_quiet(rig), rig, "stillness", "");
}

int rig_expect_exit(struct rig *rig)
{
    WAIT_UNTIL(rig->exited, rig, "the exit", "");
    rigs_step(0);
    WAIT_UNTIL(!rig->down.count, rig, "the last output", "");
    return rig->status;
}

int rig_count(const struct rig *rig, const char *bytes)
{
    int count = 0;
    for (const char *at = rig->output.text; (at = strstr(at, bytes)); at++)
        count++;
    return count;
}

bool rig_mode_is_on(const struct rig *rig, const char *on, const char *off)
{
    const char *last = NULL;
    for (const char *at = rig->output.text; (at = strstr(at, on)); at++)
        last = at;
    return last && !strstr(last, off);
}

void rig_check_modes_restored(struct rig *rig)
{
    static const char *const private_modes[] = {"1049", "1003", "1004", "1006", "2004"};
    struct termios now;
    CHECK(tcgetattr(rig->slave, &now) == 0);
    CHECK_INT(now.c_iflag, rig->settings_before.c_iflag);
    CHECK_INT(now.c_oflag, rig->settings_before.c_oflag);
    CHECK_INT(now.c_lflag, rig->settings_before.c_lflag);
    CHECK(memcmp(now.c_cc, rig->settings_before.c_cc, sizeof now.c_cc) == 0);
    for (int i = 0; i < COUNT_OF(private_modes); i++)
        CHECK_THAT(!rig_mode_is_on(rig, arena_printf(&test_arena, "\033[?%sh", private_modes[i]),
                                   arena_printf(&test_arena, "\033[?%sl", private_modes[i])),
                   "mode %s is still on", private_modes[i]);
    CHECK(!rig_mode_is_on(rig, "\033[?25l", "25h"));
    CHECK_INT(rig_count(rig, "\033[<u"), rig_count(rig, "\033[>15u"));
}

void rig_check_restored(struct rig *rig)
{
    rig_check_modes_restored(rig);
    WAIT_UNTIL(!rig->up.count, rig, "the last input", "");
    struct termios unbuffered = rig->settings_before;
    unbuffered.c_lflag &= ~(tcflag_t)ICANON;
    unbuffered.c_cc[VMIN] = 0;
    unbuffered.c_cc[VTIME] = 1;
    CHECK(tcsetattr(rig->slave, TCSANOW, &unbuffered) == 0);
    char left[64] = "";
    const ssize_t size = read(rig->slave, left, sizeof left - 1);
    CHECK_THAT(size == 0, "the shell would get %zd bytes: %s", size, left + (*left == '\033'));
}
