/* What the program can do without a terminal. */
#ifndef OPTIONS_COMMANDS_H
#define OPTIONS_COMMANDS_H

#include "options/options.h"

/* Carries out --help, --scores, --check or the like, and returns false if none was asked for. */
bool command_run(struct arena *arena, const struct options *options, enum exit_status *status);

#endif
