/* A keyboard on a terminal that reports no releases: the latest key repeats while it is down. */
#ifndef SUPPORT_KEYBOARD_H
#define SUPPORT_KEYBOARD_H

#include "support/headless.h"

struct repeat_rate {
    int delay_ms, interval_ms;
};

/* The Linux console's, GNOME's and X11's. */
extern const struct repeat_rate repeat_rates[3];

/* Starts with its first two members set. */
struct keyboard {
    struct headless *headless;
    struct repeat_rate rate;
    uint32_t key; /* that is down, or 0 */
    micros next_repeat, last_sent;
};

void keyboard_down(struct keyboard *keyboard, uint32_t key);
void keyboard_up(struct keyboard *keyboard);
void keyboard_tap(struct keyboard *keyboard, uint32_t key);
void keyboard_run(struct keyboard *keyboard, int ticks);

#endif
