/* Wind, measured as a slant: the columns that it carries a flake for each row of its fall. */
#ifndef SNOW_WIND_H
#define SNOW_WIND_H

#include "core/fixed.h"
#include "core/rng.h"

struct wind {
    int setting; /* -WIND_MAX to WIND_MAX */
    fixed slant;
    fixed whim; /* what the weather now adds to the setting */
    int beats_left;
    bool gusting; /* hard enough to lift settled snow */
};

struct wind snow_wind_new(int setting);
void snow_wind_beat(struct wind *wind, struct rng *rng);

#endif
