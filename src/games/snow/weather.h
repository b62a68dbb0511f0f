/* The weather: spells that last for minutes, and the wind that rises and falls within them. Wind is
 * measured as a slant: the columns that it carries a flake for each row of its fall. */
#ifndef SNOW_WEATHER_H
#define SNOW_WEATHER_H

#include "core/fixed.h"
#include "core/rng.h"

/* The weather moves once a beat, which is as often as a screensaver is drawn. */
enum { BEAT_TICKS = 6, BEATS_PER_SECOND = TICKS_PER_SECOND / BEAT_TICKS };
enum { BEATS_PER_MINUTE = 60 * BEATS_PER_SECOND };

enum { WIND_MAX = 10, USUAL_DENSITY = 100, FALL_PERCENT_MAX = 140 };

/* Both ends are included. */
struct span {
    int low, high;
};

enum spell { SPELL_ANY, SPELL_STEADY, SPELL_CALM, SPELL_FLURRY, SPELL_BLIZZARD };

/* In that order, NULL-ended. */
extern const char *const snow_spell_names[];

/* What a scene asks for, or the user, or both together. */
struct climate {
    enum spell spell;
    int density; /* percent of the usual snowfall */
    int wind;    /* -WIND_MAX to WIND_MAX */
};

struct weather {
    struct rng rng;
    enum spell spell;
    int spell_beats_left;
    int side; /* that the spell's own wind blows toward: 1 or -1 */

    /* These ease from one spell to the next. */
    fixed fall;  /* how many flakes there are; 1 is usual */
    fixed pace;  /* how fast they fall */
    fixed storm; /* from 0 to 1 */

    fixed slant;
    fixed whim; /* what the moment adds to the steady wind */
    int whim_beats_left;
    bool gusting; /* hard enough to lift settled snow */
};

struct weather snow_weather_new(struct climate climate, uint32_t seed);
void snow_weather_beat(struct weather *weather, struct climate climate);

#endif
