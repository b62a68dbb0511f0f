/* The time to beat for a level's third medal. */
#ifndef MATCH_PAR_H
#define MATCH_PAR_H

#include "match/match.h"

/* In seconds: what the level's file says, or else what the autopilot's time suggests. That takes
 * a moment, as the level is played through. `level` counts from 1. */
int level_par(const struct spec *spec, int level);

#endif
