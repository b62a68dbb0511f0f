#include "bench.h"

#include "support/check.h"
#include "support/files.h"
#include "term/clock.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

const struct subject subjects[] = {
    {"breakout", "$ARCADE breakout --seed $SEED", NULL, " ", LEFT, RIGHT, "=======", true},
    {"pong", "$ARCADE pong --seed $SEED", NULL, " ", UP, DOWN, NULL, false},
    {"invaders", "$ARCADE invaders --seed $SEED", NULL, " ", LEFT, RIGHT, "[###]", true},
    {"dogfight", "$ARCADE dogfight --seed $SEED --level 5", NULL, " ", LEFT, RIGHT, NULL, true},
    {"jump", "$ARCADE jump --seed $SEED", NULL, " ", LEFT, RIGHT, NULL, false},
    {"jump-jets", "$ARCADE jump --seed $SEED --demo --level tests/fixtures/jump-jets.txt", NULL,
     NULL, NULL, NULL, NULL, false},
    {"snow", "$ARCADE snow --seed $SEED", NULL, NULL, NULL, NULL, NULL, false},
    {"ninvaders", "ninvaders", "ninvaders", " ", "\033OD", "\033OC", "/-^-\\", true},
    {"cmatrix", "cmatrix", "cmatrix", NULL, NULL, NULL, NULL, false},
};
const int subject_count = COUNT_OF(subjects);

bool subject_is_installed(const struct subject *subject)
{
    return bench_wants(subject->name) &&
           (!subject->peer || shell("command -v %s", subject->peer).status == 0);
}

struct pty *subject_start(const struct subject *subject, struct point size)
{
    return pty_start_sized(arena_printf(&test_arena, "exec %s", subject->command), size.x, size.y);
}

void subject_play(const struct subject *subject, struct pty *ptys[], int count, int seconds)
{
    enum { KEYS_PER_SECOND = 30, KEYS_PER_TURN = 15 };
    const micros start = clock_now();
    for (int key = 0; key < seconds * KEYS_PER_SECOND; key++) {
        for (int i = 0; subject->start_keys && i < count; i++) {
            if (key == 0)
                pty_type(ptys[i], subject->start_keys);
            else if (subject->fires && key % KEYS_PER_TURN == 0)
                pty_type(ptys[i], " ");
            pty_type(ptys[i], key / KEYS_PER_TURN % 2 ? subject->other_way : subject->one_way);
        }
        for (const micros next = start + SECONDS(key + 1) / KEYS_PER_SECOND; clock_now() < next;)
            ptys_step(next);
    }
}

void stop_all(struct pty *ptys[], int count)
{
    for (int i = 0; i < count; i++) {
        kill(ptys[i]->process, SIGKILL);
        pty_discard(ptys[i]);
    }
}

micros cpu_time(const struct pty *pty)
{
    clockid_t clock;
    struct timespec time;
    CHECK(clock_getcpuclockid(pty->process, &clock) == 0 && clock_gettime(clock, &time) == 0);
    return SECONDS(time.tv_sec) + time.tv_nsec / 1000;
}

long process_figure(const struct pty *pty, const char *file, const char *name)
{
    const char *status =
        file_text(arena_printf(&test_arena, "/proc/%d/%s", (int)pty->process, file));
    const char *line = status ? strstr(status, arena_printf(&test_arena, "\n%s:", name)) : NULL;
    return line ? strtol(strchr(line, ':') + 1, NULL, 10) : -1;
}
