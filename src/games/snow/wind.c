#include "wind.h"

#include "scenery.h"

#include <stdlib.h>

enum {
    SLANT_A_STEP = FIXED_RATIO(2, 5), /* of the setting */
    BREEZE_SLANT = FIXED_RATIO(7, 10),
    GUST_SLANT = FIXED_RATIO(11, 5),
    LIFTING_SLANT = FIXED_RATIO(6, 5), /* beyond the setting */
    GUST_PERCENT = 22,
    EASING_BEATS = 24,
};

struct wind snow_wind_new(int setting)
{
    return (struct wind){
        .setting = setting, .slant = setting * SLANT_A_STEP, .beats_left = 3 * BEATS_PER_SECOND};
}

/* A gust blows the way that the air is already moving, and a lull always follows it. */
static void change(struct wind *wind, struct rng *rng)
{
    if (abs(wind->whim) <= BREEZE_SLANT && rng_percent(rng, GUST_PERCENT)) {
        wind->whim = rng_between(rng, GUST_SLANT * 3 / 4, GUST_SLANT) * (wind->slant < 0 ? -1 : 1);
        wind->beats_left = rng_between(rng, 3 * BEATS_PER_SECOND, 6 * BEATS_PER_SECOND);
    } else {
        wind->whim = rng_between(rng, -BREEZE_SLANT, BREEZE_SLANT);
        wind->beats_left = rng_between(rng, 6 * BEATS_PER_SECOND, 16 * BEATS_PER_SECOND);
    }
}

void snow_wind_beat(struct wind *wind, struct rng *rng)
{
    if (--wind->beats_left <= 0)
        change(wind, rng);
    const fixed steady = wind->setting * SLANT_A_STEP;
    wind->slant += (steady + wind->whim - wind->slant) / EASING_BEATS;
    wind->gusting = abs(wind->slant - steady) > LIFTING_SLANT;
}
