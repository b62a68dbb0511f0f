#include "weather.h"

#include <stdlib.h>

enum {
    SLANT_A_STEP = FIXED_RATIO(2, 5), /* of a climate's wind */
    BREEZE_SLANT = FIXED_RATIO(7, 10),
    GUST_SLANT = FIXED_RATIO(11, 5),
    LIFTING_SLANT = FIXED_RATIO(6, 5), /* beyond the climate's */
    STORM_SLANT = FIXED(4),
    WIND_EASING_BEATS = 2 * BEATS_PER_SECOND,
    SPELL_EASING_BEATS = 12 * BEATS_PER_SECOND,
};

const char *const snow_spell_names[] = {"changing", "steady", "calm", "flurries", "blizzard", NULL};

/* Bytes go by fall times pace. A flurry is thick but slow, and calms pay for the blizzards. */
static const struct {
    int chance_percent; /* that it follows a steady spell */
    struct span seconds;
    int fall_percent, pace_percent;
    int gust_percent;
} spells[] = {
    [SPELL_STEADY] = {0, {150, 420}, 100, 100, 22},
    [SPELL_CALM] = {44, {100, 240}, 25, 75, 0},
    [SPELL_FLURRY] = {50, {70, 150}, FALL_PERCENT_MAX, 72, 60},
    [SPELL_BLIZZARD] = {6, {150, 270}, FALL_PERCENT_MAX, 160, 50},
};

static void begin(struct weather *weather, enum spell spell)
{
    const struct span seconds = spells[spell].seconds;
    weather->spell = spell;
    weather->spell_beats_left =
        rng_between(&weather->rng, seconds.low, seconds.high) * BEATS_PER_SECOND;
    if (!weather->storm)
        weather->side = weather->slant < 0 ? -1 : 1;
}

static enum spell next_spell(struct weather *weather)
{
    enum spell spell = SPELL_STEADY;
    if (weather->spell != SPELL_STEADY)
        return spell;
    for (int luck = rng_between(&weather->rng, 0, 99); luck >= 0;)
        luck -= spells[++spell].chance_percent;
    return spell;
}

/* Takes equal steps, so it arrives. */
static void ease(fixed *value, int percent, int beats)
{
    *value += clamp_int(FIXED_RATIO(percent, 100) - *value, -FIXED_ONE / beats, FIXED_ONE / beats);
}

static void follow_spell(struct weather *weather, int beats)
{
    ease(&weather->fall, spells[weather->spell].fall_percent, beats);
    ease(&weather->pace, spells[weather->spell].pace_percent, beats);
    ease(&weather->storm, weather->spell == SPELL_BLIZZARD ? 100 : 0, beats);
}

struct weather snow_weather_new(struct climate climate, uint32_t seed)
{
    struct weather weather = {.rng = rng_seeded(seed, RNG_PILOT),
                              .fall = FIXED_ONE,
                              .pace = FIXED_ONE,
                              .slant = climate.wind * SLANT_A_STEP,
                              .whim_beats_left = 3 * BEATS_PER_SECOND};
    begin(&weather, climate.spell ? climate.spell : SPELL_STEADY);
    follow_spell(&weather, 1);
    return weather;
}

/* A gust blows the way that the air is already moving, and a lull always follows it. */
static void change_whim(struct weather *weather)
{
    struct rng *rng = &weather->rng;
    if (abs(weather->whim) <= BREEZE_SLANT &&
        rng_percent(rng, spells[weather->spell].gust_percent)) {
        weather->whim =
            rng_between(rng, GUST_SLANT * 3 / 4, GUST_SLANT) * (weather->slant < 0 ? -1 : 1);
        weather->whim_beats_left = rng_between(rng, 3 * BEATS_PER_SECOND, 6 * BEATS_PER_SECOND);
    } else {
        weather->whim = rng_between(rng, -BREEZE_SLANT, BREEZE_SLANT);
        weather->whim_beats_left = rng_between(rng, 6 * BEATS_PER_SECOND, 16 * BEATS_PER_SECOND);
    }
}

void snow_weather_beat(struct weather *weather, struct climate climate)
{
    if (climate.spell && climate.spell != weather->spell)
        begin(weather, climate.spell);
    else if (!climate.spell && --weather->spell_beats_left <= 0)
        begin(weather, next_spell(weather));
    follow_spell(weather, SPELL_EASING_BEATS);
    if (--weather->whim_beats_left <= 0)
        change_whim(weather);
    const fixed steady = climate.wind * SLANT_A_STEP;
    const fixed wanted =
        steady + weather->side * fixed_mul(weather->storm, STORM_SLANT) + weather->whim;
    weather->slant += (wanted - weather->slant) / WIND_EASING_BEATS;
    weather->gusting = abs(weather->slant - steady) > LIFTING_SLANT;
}
