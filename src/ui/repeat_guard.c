#include "repeat_guard.h"

void guard_watch(struct repeat_guard *guard, struct key key, micros now)
{
    *guard = (struct repeat_guard){key.fresh ? GUARD_WATCHING : GUARD_HELD, key, now};
}

void guard_release(struct repeat_guard *guard, uint32_t code)
{
    if (guard->key.code == code && guard->state != GUARD_DOUBTING)
        guard->state = GUARD_OFF;
}

bool guard_admits(struct repeat_guard *guard, struct key key, micros now)
{
    const micros gap = now - guard->last_at;
    guard->last_at = now;
    if (guard->state == GUARD_OFF || key.code != guard->key.code)
        guard->state = GUARD_OFF;
    else if (guard->state == GUARD_WATCHING)
        guard->state = gap >= SHORTEST_REPEAT_DELAY && gap <= LONGEST_REPEAT_DELAY ? GUARD_DOUBTING
                                                                                   : GUARD_OFF;
    else
        guard->state = gap <= LONGEST_REPEAT_INTERVAL ? GUARD_HELD : GUARD_OFF;
    return guard->state == GUARD_OFF;
}

micros guard_deadline(const struct repeat_guard *guard)
{
    return guard->state == GUARD_DOUBTING ? guard->last_at + LONGEST_REPEAT_INTERVAL : NEVER;
}

bool guard_lets_go(struct repeat_guard *guard, uint32_t next, micros now)
{
    if (guard->state != GUARD_DOUBTING || (next == guard->key.code && now < guard_deadline(guard)))
        return false;
    guard->state = GUARD_OFF;
    return true;
}
