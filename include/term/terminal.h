/* The terminal as the loop sees it: events in, frames out, and always given back as it was. */
#ifndef TERM_TERMINAL_H
#define TERM_TERMINAL_H

#include "core/canvas.h"
#include "core/event.h"

struct terminal_modes {
    bool releases; /* key releases and focus reports, where the terminal has them */
    bool pointer;
    bool night;      /* paint a dark background, whatever the terminal's own */
    bool unattended; /* nobody will ask for a repaint, and a part of a picture is as good as none */
    bool calm;       /* nobody is steering, so the link is seldom probed */
};

/* Returns NULL, or why not. Touches nothing yet. No more of the window is used than `most_cells`.
 */
const char *terminal_open(struct arena *arena, bool input_is_taken, struct link_facts stated,
                          struct point most_cells);

/* Takes over the screen and the keyboard. Safe to repeat. */
void terminal_enter(void);

/* Gives them back, and swallows the replies and keys that are still on their way. */
void terminal_leave(void);

/* Forgets what the screen shows and reads its size again. */
struct point terminal_refresh(void);

bool terminal_has_gone(void);

/* False until the terminal has said so. */
bool terminal_is_light(void);

/* Sleeps until the deadline, input, a signal, or until `other_fd` (-1 for none) is readable. */
void terminal_wait(micros deadline, int other_fd);

/* Gives the events that have arrived, and then false. */
bool terminal_next_event(struct event *event, micros now);

/* True once after something other than the caller's state has made the picture out of date. */
bool terminal_take_stale(void);

/* Call when a frame is due. Returns a blank canvas to draw on, or NULL and the time to try again
 * if the link has no room. */
struct canvas *terminal_begin_frame(struct terminal_modes modes, micros now, micros *retry_at);
void terminal_end_frame(struct terminal_modes modes, bool bell, micros now);

/* Whether anyone is known to be missing the picture. */
struct audience {
    enum { AUDIENCE_THERE, AUDIENCE_SILENT, AUDIENCE_DETACHED } state;
    micros seen_until;
};

/* Call each time round the loop, before the two below. */
void terminal_measure(micros now);
struct audience terminal_audience(micros now);
struct link_facts terminal_link(void);

#endif
