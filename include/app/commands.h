/* What the program can do without a terminal. */
#ifndef APP_COMMANDS_H
#define APP_COMMANDS_H

#include "app/options.h"

/* Carries out --help, --version, --scores or --check, and returns false if none was asked for. */
bool command_run(struct arena *arena, const struct options *options, enum exit_status *status);

#endif
