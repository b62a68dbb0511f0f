#ifndef OPTIONS_CHECK_H
#define OPTIONS_CHECK_H

#include "options/options.h"

/* A warning leaves the status fine. */
enum exit_status check_files(const struct options *options);

#endif
