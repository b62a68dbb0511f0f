/* The whole application with no terminal, in simulated time. */
#ifndef SUPPORT_HEADLESS_H
#define SUPPORT_HEADLESS_H

#include "ui/app.h"

struct headless {
    struct app *app;
    struct moment moment;
    struct canvas canvas;
    int ticks;
    int bells;
};

/* `arguments` is a command line with single spaces and no quotes. The window is 80x24, the date
 * 2030-06-15, and the "random" seed is the same from run to run. */
struct headless headless_open(const char *arguments);

/* Of all that are opened or run from now on. */
extern int headless_days_later;

void headless_resize(struct headless *headless, int width, int height);
void headless_run(struct headless *headless, int ticks);
void headless_event(struct headless *headless, enum event_type type, uint32_t key);

/* Presses a key, as on a terminal that reports no releases. */
void headless_press(struct headless *headless, uint32_t key);
void headless_type(struct headless *headless, const char *ascii);

/* Draws on headless->canvas. */
void headless_draw(struct headless *headless);
const char *headless_text(struct headless *headless);

/* The number after a label on the screen, such as "SCORE". */
int headless_number(struct headless *headless, const char *label);

/* Runs until the screen has the text, with a press of fire each second if `firing`. */
void headless_wait_for(struct headless *headless, const char *text, bool firing);

/* Launches and fires now and then, without moving, until the game is over. */
void headless_lose(struct headless *headless);

#endif
