/* The one loop, which joins the application to the terminal and keeps the time. */
#ifndef LOOP_H
#define LOOP_H

#include "ui/app.h"

struct moment loop_moment(void);

/* Runs until the application is done or is told to end. Returns the signal that ended it, or 0. */
int loop_run(struct app *app);

#endif
