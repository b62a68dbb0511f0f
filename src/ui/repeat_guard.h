/* Keeps a key that is held down from acting on one screen after another.
 *
 * Without key releases, a held key's first repeat looks just like a second press. Only the repeats
 * that follow it tell them apart. So when the key that changed the screen comes again, it is kept
 * back for a moment, and dropped if more come. */
#ifndef UI_REPEAT_GUARD_H
#define UI_REPEAT_GUARD_H

#include "context.h"

/* Starts as {0}. */
struct repeat_guard {
    enum { GUARD_OFF, GUARD_WATCHING, GUARD_DOUBTING, GUARD_HELD } state;
    struct key key;
    micros last_at;
};

/* Call when a key has changed the screen, and again when it is known to be up. */
void guard_watch(struct repeat_guard *guard, struct key key, micros now);
void guard_release(struct repeat_guard *guard, uint32_t code);

/* Whether a key may act now. */
bool guard_admits(struct repeat_guard *guard, struct key key, micros now);

/* When a key that was kept back turns out to have been a press; or NEVER. */
micros guard_deadline(const struct repeat_guard *guard);

/* True once for such a key: at its deadline, or sooner if `next` is another. It is guard->key. */
bool guard_lets_go(struct repeat_guard *guard, uint32_t next, micros now);

#endif
