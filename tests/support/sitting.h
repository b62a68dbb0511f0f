/* The whole application with no terminal, in simulated time. */
#ifndef SUPPORT_SITTING_H
#define SUPPORT_SITTING_H

#include "app/app.h"

struct sitting {
    struct app *app;
    struct moment moment;
    struct canvas canvas;
    int ticks;
    int bells;
};

/* `arguments` is a command line with single spaces and no quotes. The window is 80x24, the date
 * 2030-06-15, and the "random" seed is the same from run to run. */
struct sitting sitting_open(const char *arguments);

void sitting_resize(struct sitting *sitting, int width, int height);
void sitting_run(struct sitting *sitting, int ticks);
void sitting_event(struct sitting *sitting, enum event_type type, uint32_t key);

/* Presses a key, as on a terminal that reports no releases. */
void sitting_press(struct sitting *sitting, uint32_t key);
void sitting_type(struct sitting *sitting, const char *ascii);

/* Draws on sitting->canvas. */
void sitting_draw(struct sitting *sitting);
const char *sitting_text(struct sitting *sitting);

/* The number after a label on the screen, such as "SCORE". */
int sitting_number(struct sitting *sitting, const char *label);

/* Launches and fires now and then, without moving, until the game is over. */
void sitting_lose(struct sitting *sitting);

#endif
