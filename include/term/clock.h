/* The clocks. */
#ifndef TERM_CLOCK_H
#define TERM_CLOCK_H

#include "core/event.h"

/* Monotonic. On some systems it stands still while the machine sleeps. */
micros clock_now(void);

/* Since 1970. */
micros clock_calendar(void);

#endif
