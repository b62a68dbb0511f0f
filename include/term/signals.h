/* Signals, turned into flags for the loop to act on. */
#ifndef TERM_SIGNALS_H
#define TERM_SIGNALS_H

#include <stdbool.h>

/* `on_crash` runs in the handler of a fatal signal, before the program dies of it. */
bool signals_install(void (*on_crash)(void));

/* Readable when a signal has come. Call signals_settle then. */
int signals_fd(void);
void signals_settle(void);

/* Whether SIGWINCH, SIGTSTP or SIGCONT has come since it was last asked about. */
bool signals_take(int number);

/* The signal that has asked the program to end, or 0. */
int signals_ending(void);

/* Takes a signal's default action, so that the parent sees the real cause. */
void signals_die_of(int number);

/* Stops the process group, and returns when it is continued. */
void signals_suspend(void);

#endif
