/* The arcade, as the loop and the tests drive it: events and ticks in, a canvas out.
 * It never reads a clock, waits, or touches the terminal. */
#ifndef UI_APP_H
#define UI_APP_H

#include "options/options.h"

#include <time.h>

struct app;

struct moment {
    micros now; /* monotonic */
    time_t calendar;
};

/* What the application wants from the loop at present. */
struct app_needs {
    bool done;
    bool ticks;        /* otherwise the picture is still */
    int frame_ticks;   /* how many ticks pass between frames */
    micros wake_at;    /* call app_advance by then */
    int fd;            /* and when this is readable; or -1 */
    bool any_key_ends; /* so Ctrl-C, Ctrl-Z and Ctrl-L are keys like the others */
    bool has_shell;    /* to suspend to, or to leave a core dump for */
    bool pointer, night, unattended, calm; /* see struct terminal_modes */
};

enum interruption {
    INTERRUPT_ATTENTION, /* the window has lost focus, or is too small */
    INTERRUPT_LINK, /* the terminal has gone silent; call app_link_is_alive when it is heard again
                     */
    INTERRUPT_PROCESS, /* the program was stopped, or the machine slept */
};

/* Loads what the options ask for. On failure it says why on standard error, sets *status and
 * returns NULL. `entropy` seeds whatever --seed does not. The options must outlive it. */
struct app *app_open(struct arena *arena, const struct options *options, uint64_t entropy,
                     struct moment moment, enum exit_status *status);

/* Moves the application's time on. Call before the events of that time. Returns true if the picture
 * may have changed. */
bool app_advance(struct app *app, struct moment moment);

enum urgency {
    SHOW_IN_TURN,    /* the usual frames will do */
    SHOW_NOW,        /* the picture has changed */
    SHOW_AFTER_TICK, /* a fresh press: bring the next tick forward */
};

enum urgency app_event(struct app *app, struct event event);
void app_resize(struct app *app, struct point size);
void app_set_background(struct app *app, bool light);
void app_set_link(struct app *app, struct link_facts link);

/* Takes back the play that the player has not seen, if it is theirs alone. Interrupt it next. */
void app_go_back(struct app *app, micros seen_until);

void app_interrupt(struct app *app, enum interruption cause);
void app_link_is_alive(struct app *app);

/* `when` is the time that the tick stands for. */
void app_tick(struct app *app, micros when);

struct app_needs app_needs(const struct app *app);

/* Draws on a blank canvas of the size given to app_resize. */
void app_draw(const struct app *app, struct canvas *canvas);

/* True once for each ring. */
bool app_take_bell(struct app *app);

/* Saves the game in play. */
void app_close(struct app *app);

/* Prints what the player should know, once the terminal is theirs again. */
void app_report(const struct app *app);

#endif
