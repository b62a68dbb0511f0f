/* Snow: a screensaver. Joins the scenery, the weather, the flakes and the drifts, and reads keys.
 */
#include "snow.h"

#include <stdio.h>

enum {
    REPEAT_TICKS = 12,
    PUFF_BEATS = 17,
    PUFF_LIFE_BEATS = 4 * PUFF_BEATS,
};

static const int densities[] = {0, 10, 25, 50, 75, 100, 150, 200, 300, 500, 750, DENSITY_MAX};

static const struct scene *scene_shown(const struct snow *snow)
{
    const bool fits = snow->surroundings.width >= SCENE_COLUMNS_MIN &&
                      snow->surroundings.height >= SCENE_ROWS_MIN;
    return fits ? snow->tour.scene : &snow_no_scene;
}

static struct climate climate_of(const struct snow *snow)
{
    const struct climate own = snow->tour.scene->climate;
    return (struct climate){own.spell,
                            min_int(own.density * snow->asked.density / 100, DENSITY_MAX),
                            clamp_int(own.wind + snow->asked.wind, -WIND_MAX, WIND_MAX)};
}

/* Follows any change of window, minute, scene or density, and keeps the snow. The old layout lasts
 * while a curtain falls over it. */
static void rebuild(struct snow *snow, int curtain_rows)
{
    const struct layout *old = snow->layout;
    struct layout *layout = &snow->layouts[old == snow->layouts];
    arena_clear(layout->arena);
    layout->scenery =
        snow_scenery_build(layout->arena, scene_shown(snow), snow->surroundings, snow->wording);
    layout->drifts =
        snow_drifts_new(layout->arena, &layout->scenery, old->drifts.scenery ? &old->drifts : NULL);
    layout->flakes = snow_flakes_new(layout->arena, &old->flakes, &layout->scenery,
                                     climate_of(snow).density, &snow->weather);
    if (!curtain_rows)
        arena_clear(old->arena);
    snow->layout = layout;
    snow->curtain_rows = curtain_rows;
}

static void change_scene(struct snow *snow, int curtain_rows)
{
    snow_tour_next(&snow->tour);
    snow->puffs.count = 0;
    rebuild(snow, curtain_rows);
}

/* Chimneys take turns. */
static void puff_smoke(struct snow *snow, uint32_t beat)
{
    const struct spots *chimneys = &snow->layout->scenery.chimneys;
    for (int i = 0; i < chimneys->count; i++) {
        if ((beat + 7 * (uint32_t)i) % PUFF_BEATS)
            continue;
        const fixed waver = rng_between(&snow->puffs.rng, -FIXED_ONE / 4, FIXED_ONE / 2);
        const struct vec a_second = {(snow->weather.slant + waver) * 2 / 3, -FIXED_ONE * 2 / 3};
        particles_add(&snow->puffs,
                      (struct particle){.position = vec_at(chimneys->at[i].x, chimneys->at[i].y),
                                        .velocity = {a_second.x / BEATS_PER_SECOND,
                                                     a_second.y / BEATS_PER_SECOND},
                                        .glyphs = waver > FIXED_ONE / 8 ? "(()~" : "))(~",
                                        .color = INK_DIM,
                                        .life = PUFF_LIFE_BEATS});
    }
    particles_tick(&snow->puffs);
}

static void write_readings(struct snow *snow)
{
    snprintf(snow->wind_reading, sizeof snow->wind_reading, "%+d", snow->asked.wind);
    snprintf(snow->density_reading, sizeof snow->density_reading, "%d%%", snow->asked.density);
}

static void *start(struct arena *arena, const struct game_setup *setup, struct problem *problem)
{
    (void)problem;
    const struct option_value *options = setup->options;
    struct snow *snow = ARENA_NEW(arena, struct snow, 1);
    *snow = (struct snow){
        .tour = snow_tour_new(arena, setup),
        .asked = {.density = options[SNOW_DENSITY].number, .wind = options[SNOW_WIND].number},
        .wording = {options[SNOW_CLOCK].number, options[SNOW_MESSAGE].text},
        .sky = (enum sky)options[SNOW_SKY].number,
        .surroundings = setup->surroundings,
        .layout = snow->layouts,
    };
    snow->weather = snow_weather_new(climate_of(snow), setup->seed);
    for (int i = 0; i < COUNT_OF(snow->layouts); i++)
        snow->layouts[i].arena = arena_child(arena);
    snow->layout->flakes.rng = rng_seeded(setup->seed, RNG_RULES);
    particles_init(&snow->puffs, setup->seed);
    rebuild(snow, 0);
    write_readings(snow);
    /* The fires were lit before anyone looked. */
    for (uint32_t beat = 0; beat < PUFF_LIFE_BEATS; beat++)
        puff_smoke(snow, beat);
    return snow;
}

static int next_density(int density, int direction)
{
    for (int i = 0; i < COUNT_OF(densities); i++) {
        const int step = densities[direction > 0 ? i : COUNT_OF(densities) - 1 - i];
        if (sign_int(step - density) == direction)
            return step;
    }
    return density;
}

/* Fresh presses, and now and then an arrow that is being held. */
static unsigned buttons_of(struct snow *snow, struct input input)
{
    const unsigned held =
        (input.x == -PUSH_FULL ? BUTTON_LEFT : 0U) | (input.x == PUSH_FULL ? BUTTON_RIGHT : 0U) |
        (input.y == -PUSH_FULL ? BUTTON_UP : 0U) | (input.y == PUSH_FULL ? BUTTON_DOWN : 0U);
    snow->held_ticks = held && !input.pressed ? snow->held_ticks + 1 : 0;
    if (snow->held_ticks < REPEAT_TICKS)
        return input.pressed;
    snow->held_ticks = 0;
    return held;
}

static void adjust(struct snow *snow, unsigned buttons)
{
    const int rightward = buttons_step(buttons, BUTTON_LEFT, BUTTON_RIGHT);
    const int upward = buttons_step(buttons, BUTTON_DOWN, BUTTON_UP);
    snow->asked.wind = clamp_int(snow->asked.wind + rightward, -WIND_MAX, WIND_MAX);
    if (upward)
        snow->asked.density = next_density(snow->asked.density, upward);
    if (buttons & BUTTON_NEXT)
        change_scene(snow, 0);
    else if (upward)
        rebuild(snow, 0);
    write_readings(snow);
}

static void tick(void *state, const struct input inputs[PLAYERS_MAX])
{
    struct snow *snow = state;
    const unsigned buttons = buttons_of(snow, inputs[0]);
    if (buttons)
        adjust(snow, buttons);
    if (++snow->ticks_in_beat < BEAT_TICKS)
        return;
    snow->ticks_in_beat = 0;
    snow->beat++;
    count_down(&snow->curtain_rows);
    if (snow->tour.moves_on && ++snow->tour.beats_here == TOUR_BEATS)
        change_scene(snow, snow->surroundings.height);
    struct layout *layout = snow->layout;
    snow_weather_beat(&snow->weather, climate_of(snow));
    snow_flakes_beat(&layout->flakes, snow->beat, &snow->weather, &layout->drifts);
    snow_drifts_beat(&layout->drifts, snow->beat, &snow->weather, &snow->puffs);
    puff_smoke(snow, snow->beat);
}

static void adapt(void *state, struct surroundings surroundings)
{
    struct snow *snow = state;
    const bool resized = surroundings.width != snow->surroundings.width ||
                         surroundings.height != snow->surroundings.height;
    snow->surroundings = surroundings;
    if (resized)
        snow->puffs.count = 0;
    if (resized || snow->wording.clock)
        rebuild(snow, 0);
}

static struct game_status status(const void *state)
{
    const struct snow *snow = state;
    const struct tour *tour = &snow->tour;
    const char *scene =
        tour->index < tour->scenes->count ? tour->scenes->levels[tour->index].title : "none";
    return (struct game_status){.lives = -1,
                                .readings = {snow->wind_reading, snow->density_reading, scene},
                                .night = snow_wants_night(snow)};
}

static struct input autopilot(const void *state, int player)
{
    (void)state, (void)player;
    return (struct input){0};
}

/* Looks at one flake, ledge and column a tick, so that it is cheap enough to ask all night. */
static const char *broken_rule(const void *state)
{
    const struct snow *snow = state;
    const struct layout *layout = snow->layout;
    const int turn = (int)((snow->beat * BEAT_TICKS + (uint32_t)snow->ticks_in_beat) % INT32_MAX);
    if (layout->flakes.count) {
        const struct flake *flake = &layout->flakes.all[turn % layout->flakes.count];
        if (!scenery_holds(&layout->scenery, flake->column, fixed_floor(flake->y)))
            return "a flake has left the window";
    }
    if (layout->drifts.ledge_count) {
        const fixed load = layout->drifts.ledges[turn % layout->drifts.ledge_count].load;
        if (load < 0 || load > LOAD_MAX)
            return "the snow on a ledge has an impossible depth";
    }
    const fixed depth = layout->drifts.ground[turn % layout->scenery.width];
    return depth < 0 || depth > layout->drifts.ground_room
               ? "the snow on the ground has an impossible depth"
               : NULL;
}

const struct game snow_game = {
    .name = "snow",
    .title = "Snow",
    .blurb = "A screensaver: snow falls, drifts and melts",
    .help = "Snow settles on roofs and branches, and deepens through\n"
            "flurries, calms and now and then a blizzard.\n"
            "Run as 'tty-arcade snow', it ends at any key.\n"
            "Add --clock or --message TEXT for big letters in the sky,\n"
            "or --scene tour to see one scene after another.",
    .level_name = "scene",
    .piece_name = "part",
    .color = INK_ICE,
    .traits = TRAIT_SCREENSAVER,
    .frame_ticks = BEAT_TICKS,
    .zoomed_frame_ticks = BEAT_TICKS,
    .kick_ticks = 3,
    .controls = {{BUTTONS_X, "wind"}, {BUTTONS_Y, "snowfall"}, {BUTTON_NEXT, "scene"}},
    .options =
        {
            [SNOW_SCENE] = {"scene", "NAME|FILE|-", "what it falls on; or tour, or none",
                            .kind = OPTION_LEVEL_NAME},
            [SNOW_DENSITY] = {"density", "PERCENT", "0 to 1000", OPTION_NUMBER, .high = DENSITY_MAX,
                              .usual = USUAL_DENSITY},
            [SNOW_WIND] = {"wind", "N", "-10 (leftward) to 10", OPTION_NUMBER, .low = -WIND_MAX,
                           .high = WIND_MAX},
            [SNOW_CLOCK] = {.name = "clock", .help = "show the time", .kind = OPTION_SWITCH},
            [SNOW_MESSAGE] =
                {.name = "message", .value = "TEXT", .help = "show this", .kind = OPTION_TEXT},
            [SNOW_SKY] = {"sky", "auto|night|none", "when to paint a dark one", OPTION_CHOICE,
                          .choices = (const char *const[]){"auto", "night", "none", NULL}},
        },
    .read_levels = snow_read_levels,
    .start = start,
    .tick = tick,
    .draw = snow_draw,
    .status = status,
    .autopilot = autopilot,
    .adapt = adapt,
    .broken_rule = broken_rule,
};
