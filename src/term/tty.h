/* The terminal device: raw mode, its size, and reads and writes that never block.
 * tty_restore, tty_drop_output and tty_write are safe in a signal handler. */
#ifndef TERM_TTY_H
#define TERM_TTY_H

#include "core/event.h"

#include <sys/types.h>

/* Returns NULL, or why there is no terminal. Keys come from standard input, or with
 * `input_is_taken` from the controlling terminal. */
const char *tty_open(bool input_is_taken);

/* False while the program is a job in the background. */
bool tty_is_ours(void);

void tty_raw(void);

struct readiness {
    bool input, output, first_other;
};

/* Sleeps until the terminal can be read or written, as asked, or one of two other descriptors read.
 * The second of those may be -1, and the timeout NEVER. */
struct readiness tty_wait(micros timeout, bool reading, bool writing, const int others[2]);

/* Also discards input that has not been read. */
void tty_restore(void);

struct point tty_size(void);

/* Makes room in a terminal that has stopped reading. */
void tty_drop_output(void);

/* These return the bytes moved, perhaps 0, or -1 once the terminal has gone. */
ssize_t tty_read(void *bytes, size_t size);
ssize_t tty_write(const void *bytes, size_t size);

#endif
