#include "term/clock.h"

#include <time.h>

static micros read_clock(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return SECONDS(time.tv_sec) + time.tv_nsec / 1000;
}

micros clock_now(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

micros clock_calendar(void)
{
    return read_clock(CLOCK_REALTIME);
}
