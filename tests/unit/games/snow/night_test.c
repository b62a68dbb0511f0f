/* What changes in the course of a night: the weather, the windows, passers-by and the scene. */
#include "fixtures.h"

#include <stdlib.h>

TEST(snow_has_wind_that_rises_and_falls_around_the_setting)
{
    enum { BEATS = 60 * BEATS_PER_MINUTE };
    for (int wind = -5; wind <= 5; wind += 5) {
        const struct climate climate = {SPELL_STEADY, USUAL_DENSITY, wind};
        struct weather weather = snow_weather_new(climate, 3);
        int gusts = 0;
        int64_t total = 0;
        for (int beat = 0; beat < BEATS; beat++) {
            const struct weather before = weather;
            snow_weather_beat(&weather, climate);
            CHECK(abs(weather.slant - before.slant) < FIXED_ONE / 4);
            gusts += weather.gusting && !before.gusting;
            total += weather.slant;
        }
        CHECK_RANGE(gusts, 30, 120);
        CHECK_RANGE(total / BEATS - FIXED(2 * wind / 5), -FIXED_ONE / 3, FIXED_ONE / 3);
    }
}

TEST(snow_has_calms_flurries_and_rare_blizzards_that_average_out)
{
    enum { NIGHTS = 5, BEATS = NIGHTS * 8 * 60 * BEATS_PER_MINUTE };
    const struct climate climate = {.density = USUAL_DENSITY};
    struct weather weather = snow_weather_new(climate, 1);
    int begun[SPELL_BLIZZARD + 1] = {0};
    int64_t moves = 0;
    for (int beat = 0; beat < BEATS; beat++) {
        const struct weather before = weather;
        snow_weather_beat(&weather, climate);
        CHECK(abs(weather.fall - before.fall) < FIXED_ONE / 100);
        begun[weather.spell] += weather.spell != before.spell;
        moves += fixed_mul(weather.fall, weather.pace);
    }
    CHECK_RANGE(begun[SPELL_CALM], 20 * NIGHTS, 40 * NIGHTS);
    CHECK_RANGE(begun[SPELL_FLURRY], 20 * NIGHTS, 45 * NIGHTS);
    CHECK_RANGE(begun[SPELL_BLIZZARD], NIGHTS, 6 * NIGHTS);
    CHECK_RANGE(moves / BEATS, FIXED_ONE * 8 / 10, FIXED_ONE);
}

static struct sim in_weather(const char *keys)
{
    struct game_setup setup =
        snow_calm_setup(arena_printf(&test_arena, "scene: a\n%s", keys), 80, 24);
    setup.options[SNOW_DENSITY].number = USUAL_DENSITY;
    setup.options[SNOW_WIND].number = 2;
    return snow_start(setup);
}

static int marks_in_the_sky(const char *keys)
{
    struct sim sim = in_weather(keys);
    snow_wait(&sim, 500);
    const struct canvas picture = snow_snapshot(&sim);
    int marks = 0;
    for (int i = 0; i < 18 * picture.width; i++)
        marks += picture.cells[i].glyph != ' ';
    return marks;
}

TEST(snow_scene_sets_its_own_weather)
{
    const int steady = marks_in_the_sky("weather: steady\n");
    CHECK_RANGE(marks_in_the_sky("weather: calm\n"), steady / 6, steady / 3);
    CHECK_RANGE(marks_in_the_sky("weather: flurries\n"), steady * 12 / 10, steady * 16 / 10);
    CHECK_RANGE(marks_in_the_sky("weather: blizzard\n"), steady * 5 / 2, steady * 5);
    CHECK_RANGE(marks_in_the_sky("weather: steady\ndensity: 50\n"), steady * 4 / 10,
                steady * 6 / 10);
    const struct sim sim = in_weather("wind: -7\n");
    CHECK_RANGE(((struct snow *)sim.state)->weather.slant, -FIXED(2), -FIXED(19) / 10);
}

TEST(snow_dies_away_from_the_top_when_a_calm_comes)
{
    struct sim sim = in_weather("");
    const struct flakes *flakes = &snow_layout(&sim)->flakes;
    ((struct snow *)sim.state)->weather =
        snow_weather_new((struct climate){.spell = SPELL_CALM}, 1);
    snow_wait(&sim, 1);
    int seen[2] = {0, 0};
    for (int look = 0; look < 2; look++, snow_wait(&sim, 90))
        for (int i = 0; i < flakes->count; i++)
            seen[look] += !flakes->all[i].unseen;
    CHECK(seen[0] > 120 && seen[1] < 40);
}

static int lit_at(struct sim *sim, int hour)
{
    snow_adapt(sim, 400, 6, hour * 60);
    const char *picture = sim_picture(sim);
    CHECK_LACKS(picture, "W.");
    CHECK_LACKS(picture, ".W");
    return snow_count_of(picture, 'W') / 2;
}

TEST(snow_windows_go_dark_late_each_as_a_whole)
{
    struct sim sim = snow_start(
        snow_calm_setup("scene: a\npiece: a\nevery: 4\ngap: 1\nwindows: W\nframe:\n|WW\n", 400, 6));
    CHECK_RANGE(lit_at(&sim, 20), 80, 100);
    CHECK_RANGE(lit_at(&sim, 0), 30, 60);
    CHECK_RANGE(lit_at(&sim, 3), 3, 20);
    CHECK_RANGE(lit_at(&sim, 8), 80, 100);
}

TEST(snow_fills_in_the_footprints_that_someone_leaves_on_it)
{
    struct sim sim = snow_start(snow_calm_setup(
        "scene: a\npiece: a\nacross: 0\ndown: 97\nspeed: 1\nrest: 600\ntracks: ox\nframe:\n|W\n",
        20, 30));
    snow_wait(&sim, 9);
    CHECK_HAS(sim_picture(&sim), "\no:o:o:o:oW::::::::::\n");
    CHECK_INT(canvas_at(&sim.canvas, 0, 29)->background, WHITE);
    snow_wait(&sim, 60);
    CHECK_HAS(sim_picture(&sim), "\nx:x:x:x:x:o:o:o:o:o:\n");
    snow_wait(&sim, 80);
    CHECK(!strpbrk(sim_picture(&sim), "ox"));
}

TEST(snow_tours_the_scenes_behind_a_falling_curtain_and_keeps_its_depth)
{
    struct game_setup setup = snow_setup(1, 80, 24);
    setup.options[SNOW_SCENE].text = "Tour";
    struct sim sim = snow_start(setup);
    const struct rect foot = {0, 18, 80, 3};
    const uint16_t cottage = SHADE(52);
    snow_wait(&sim, TOUR_BEATS / BEATS_PER_SECOND + 1);
    CHECK_TEXT(sim.status.readings[2], "forest");
    CHECK(snow_filled(&sim, foot, cottage) > 0);
    snow_wait(&sim, 2);
    CHECK_INT(snow_filled(&sim, foot, cottage), 0);
    CHECK(snow_layout(&sim)->drifts.usual_load > FIRST_LOAD * 5 / 4);
    snow_wait(&sim, (setup.levels->count - 1) * TOUR_BEATS / BEATS_PER_SECOND);
    CHECK_TEXT(sim.status.readings[2], "village");
}

TEST(snow_paints_a_night_on_a_light_terminal_but_not_behind_text)
{
    static const struct {
        const char *scene;
        enum sky sky;
        bool light, night;
    } cases[] = {
        {FLAT, SKY_AUTO, false, false},  {FLAT, SKY_AUTO, true, true},
        {FLAT, SKY_NONE, true, false},   {FLAT, SKY_NIGHT, false, true},
        {"text", SKY_AUTO, true, false}, {"text", SKY_NIGHT, true, true},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct game_setup setup = snow_calm_setup(cases[i].scene, 80, 24);
        setup.options[SNOW_SKY].number = (int)cases[i].sky;
        setup.options[SNOW_DENSITY].number = USUAL_DENSITY;
        struct sim sim = snow_start(setup);
        setup.surroundings.light_background = cases[i].light;
        sim.game->adapt(sim.state, setup.surroundings);
        snow_wait(&sim, 1);
        CHECK_INT(sim.status.night, cases[i].night);
        const bool cold = cases[i].light && !cases[i].night;
        CHECK_INT(snow_filled(&sim, (struct rect){0, 0, 80, 24}, WHITE) == 0, cold);
        sim_picture(&sim);
        const struct point flake = canvas_find(&sim.canvas, "+");
        CHECK_INT(canvas_at(&sim.canvas, flake.x, flake.y)->ink == INK_ICE, cold);
    }
}
