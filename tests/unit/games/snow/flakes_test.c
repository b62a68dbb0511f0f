/* Snow in the air, the wind, and the keys that change them. */
#include "fixtures.h"

#include <stdlib.h>
#include <string.h>

static int flakes_in(const struct canvas *canvas, struct rect area)
{
    int count = 0;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            count += canvas_at(canvas, x, y)->glyph != ' ';
    return count;
}

static int flakes_shown(const struct sim *sim)
{
    const struct canvas with = snow_snapshot(sim);
    struct flakes *flakes = &snow_layout(sim)->flakes;
    const int count = flakes->count;
    flakes->count = 0;
    const struct canvas without = snow_snapshot(sim);
    flakes->count = count;
    return snow_changes(&with, &without);
}

TEST(snow_shows_120_flakes_in_front_of_every_scene)
{
    for (int scene = 1; scene <= snow_setup(1, 80, 24).levels->count; scene++) {
        struct sim sim = snow_start(snow_setup(scene, 80, 24));
        int total = 0;
        for (int second = 0; second < 60; second++, snow_wait(&sim, 1))
            total += flakes_shown(&sim);
        CHECK_RANGE(total / 60, 120, 170);
    }
}

TEST(snow_counts_its_flakes_by_area_and_density)
{
    struct game_setup setup = snow_setup(NO_SCENE, 80, 24);
    struct sim sim = snow_start(setup);
    const int usual = snow_layout(&sim)->flakes.count;
    snow_adapt(&sim, 320, 24, 0);
    CHECK_RANGE(snow_layout(&sim)->flakes.count, 4 * usual - 4, 4 * usual);
    setup.options[SNOW_DENSITY].number = 300;
    sim = snow_start(setup);
    CHECK_RANGE(flakes_shown(&sim), 350, 3 * usual);
    setup.options[SNOW_DENSITY].number = 0;
    sim = snow_start(setup);
    CHECK_INT(flakes_shown(&sim), 0);
}

TEST(snow_fills_the_sky_evenly_from_the_first_frame_in_any_wind)
{
    enum { WIDTH = 300, SKY = 28, TILE_WIDTH = 75, TILE_HEIGHT = 14 };
    for (int wind = -WIND_MAX; wind <= WIND_MAX; wind += WIND_MAX) {
        struct game_setup setup = snow_setup(NO_SCENE, WIDTH, 35);
        setup.options[SNOW_WIND].number = wind;
        struct sim sim = snow_start(setup);
        int in_row[SKY] = {0};
        int total = 0;
        int squares = 0;
        for (int look = 0; look < 40; look++, snow_wait(&sim, 2)) {
            const struct canvas sky = snow_snapshot(&sim);
            const int share = flakes_in(&sky, (struct rect){0, 0, WIDTH, SKY}) / 8;
            for (int tile = 0; tile < 8; tile++) {
                const struct rect area = {tile % 4 * TILE_WIDTH, tile / 4 * TILE_HEIGHT, TILE_WIDTH,
                                          TILE_HEIGHT};
                const int excess = flakes_in(&sky, area) - share;
                CHECK_RANGE(excess, -share * 2 / 5, share * 2 / 5);
                squares += excess * excess;
            }
            for (int y = 0; y < SKY; y++)
                in_row[y] += flakes_in(&sky, (struct rect){0, y, WIDTH, 1});
            total += 8 * share;
        }
        /* Flakes thrown at random would make these two about equal. */
        CHECK_RANGE(squares, 0, total / 2);
        for (int y = 0; y < SKY; y++)
            CHECK_RANGE(in_row[y], total / SKY * 85 / 100, total / SKY * 115 / 100);
    }
}

TEST(snow_looks_nearer_the_faster_it_falls_but_for_a_few_strays)
{
    const struct sim sim = snow_start(snow_setup(NO_SCENE, 200, 50));
    const struct flakes *flakes = &snow_layout(&sim)->flakes;
    const fixed slow = FIXED_RATIO(8, 10 * BEATS_PER_SECOND);
    const fixed fast = FIXED_RATIO(16, 10 * BEATS_PER_SECOND);
    int at_distance[3] = {0};
    int odd = 0;
    int cosines = 0;
    int leftward = 0;
    for (const struct flake *flake = flakes->all; flake < flakes->all + flakes->count; flake++) {
        at_distance[flake->distance]++;
        odd += (flake->color == INK_DIM) != (flake->speed < slow) ||
               (flake->glyph == '*') != (flake->speed > fast);
        cosines += flake->sway_start != 0;
        leftward += flake->sway < 0;
    }
    for (int i = 0; i < COUNT_OF(at_distance); i++)
        CHECK_RANGE(at_distance[i], flakes->count / 12, flakes->count * 6 / 10);
    CHECK_RANGE(odd, flakes->count / 100, flakes->count / 15);
    CHECK_RANGE(cosines, flakes->count * 4 / 10, flakes->count * 6 / 10);
    CHECK_RANGE(leftward, flakes->count * 4 / 10, flakes->count * 6 / 10);
}

TEST(snow_falls_at_its_own_speed_and_sways_about_its_line)
{
    enum { BEATS = 15 * BEATS_PER_SECOND };
    const struct sim sim = snow_start(snow_setup(NO_SCENE, 100, 400));
    struct layout *layout = snow_layout(&sim);
    const struct flake *flake = layout->flakes.all;
    while (flake->distance != DISTANCE_NEAR || flake->y > FIXED(200) || flake->column < 10 ||
           flake->column > 90)
        flake++;
    const struct flake first = *flake;
    struct span seen = {first.column, first.column};
    for (uint32_t beat = 1; beat <= BEATS; beat++) {
        const struct flake before = *flake;
        snow_flakes_beat(&layout->flakes, beat, &(struct weather){.pace = FIXED_ONE},
                         &layout->drifts);
        CHECK(flake->column == before.column || flake->y > before.y);
        seen = (struct span){min_int(seen.low, flake->column), max_int(seen.high, flake->column)};
    }
    CHECK_RANGE(flake->y - first.y - BEATS * first.speed, -FIXED_ONE, FIXED_ONE);
    CHECK_RANGE(FIXED(seen.high - seen.low) - 2 * abs(first.sway), -FIXED(3) / 2, FIXED_ONE);
}

TEST(snow_passes_behind_or_in_front_of_the_scenery_by_its_distance)
{
    struct game_setup setup = snow_calm_setup("WWWWWWWWWWWWWWWWWWWW\n\n\n", 20, 6);
    setup.options[SNOW_DENSITY].number = 100;
    struct sim sim = snow_start(setup);
    struct flakes *flakes = &snow_layout(&sim)->flakes;
    flakes->count = 3;
    for (int i = 0; i < flakes->count; i++)
        flakes->all[i] =
            (struct flake){.y = FIXED(2), .column = i, .distance = (enum distance)i, .glyph = '*'};
    CHECK_HAS(sim_picture(&sim), "\nWW*WWW");
}

static int crystals_in(int width, int height)
{
    struct sim sim = snow_start(snow_setup(NO_SCENE, width, height));
    return snow_count_of(sim_picture(&sim), '\\') / 2;
}

TEST(snow_has_larger_flakes_in_a_large_window)
{
    CHECK_INT(crystals_in(200, 30), 0);
    CHECK_RANGE(crystals_in(200, 50), 5, 20);
}

TEST(snow_goes_the_way_the_wind_blows)
{
    const struct sim sim = snow_start(snow_setup(NO_SCENE, 1000, 100));
    struct layout *layout = snow_layout(&sim);
    const struct flake *flake = layout->flakes.all;
    while (flake->stray || flake->y > FIXED(50) || flake->x < FIXED(500))
        flake++;
    const struct flake first = *flake;
    for (uint32_t beat = 1; beat <= 5 * BEATS_PER_SECOND; beat++)
        snow_flakes_beat(&layout->flakes, beat,
                         &(struct weather){.pace = FIXED_ONE, .slant = FIXED(-4)}, &layout->drifts);
    CHECK(flake->y >= first.y + FIXED(2));
    CHECK_INT(first.x - flake->x, 4 * (flake->y - first.y));
}

static int changes_in_ten_seconds(int scene, int detail)
{
    struct sim sim = snow_start(snow_setup(scene, 200, 50));
    sim.canvas.detail = detail;
    struct canvas before = snow_snapshot(&sim);
    int changes = 0;
    while (sim.ticks < 10 * TICKS_PER_SECOND) {
        sim_tick(&sim, (struct input){0});
        if (sim.ticks % BEAT_TICKS)
            continue;
        sim_draw(&sim, &sim.canvas);
        changes += snow_changes(&before, &sim.canvas);
        const struct canvas drawn = sim.canvas;
        sim.canvas = before;
        before = drawn;
    }
    return changes;
}

TEST(snow_changes_fewer_cells_on_a_slow_link)
{
    for (int scene = 1; scene <= snow_setup(1, 80, 24).levels->count; scene++) {
        const int full = changes_in_ten_seconds(scene, DETAIL_FULL);
        CHECK_RANGE(changes_in_ten_seconds(scene, 20), full * 15 / 100, full * 25 / 100);
        CHECK_RANGE(changes_in_ten_seconds(scene, 2), full / 100, full * 6 / 100);
    }
}

static const char *after_pressing(struct sim *sim, uint8_t button)
{
    sim_tick(sim, (struct input){.pressed = button});
    const char *const *readings = sim->status.readings;
    return arena_printf(&test_arena, "%s %s %s", readings[0], readings[1], readings[2]);
}

TEST(keys_set_the_wind_the_snowfall_and_the_scene)
{
    const struct game_setup setup = snow_setup(1, 80, 24);
    struct sim sim = snow_start(setup);
    const int usual = snow_layout(&sim)->flakes.count;
    CHECK_TEXT(after_pressing(&sim, 0), "+0 100% village");
    CHECK_TEXT(after_pressing(&sim, BUTTON_LEFT), "-1 100% village");
    CHECK_TEXT(after_pressing(&sim, BUTTON_UP), "-1 150% village");
    CHECK_RANGE(snow_layout(&sim)->flakes.count, usual * 3 / 2 - 1, usual * 3 / 2 + 1);
    CHECK_TEXT(after_pressing(&sim, BUTTON_DOWN), "-1 100% village");
    CHECK_HAS(after_pressing(&sim, BUTTON_NEXT), "forest");
    for (int scene = 2; scene < setup.levels->count; scene++)
        after_pressing(&sim, BUTTON_NEXT);
    CHECK_HAS(after_pressing(&sim, BUTTON_NEXT), "none");
    CHECK_HAS(after_pressing(&sim, BUTTON_NEXT), "village");
    for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++)
        sim_tick(&sim, (struct input){.x = PUSH_FULL, .y = PUSH_FULL});
    CHECK_TEXT(after_pressing(&sim, 0), "+10 0% village");
}

TEST(snow_breaks_no_rule_under_random_keys_and_sizes)
{
    struct rng rng = rng_seeded(9, RNG_PILOT);
    struct game_setup setup = snow_setup(1, 1, 1);
    setup.options[SNOW_DENSITY].number = DENSITY_MAX;
    setup.options[SNOW_WIND].number = WIND_MAX;
    setup.options[SNOW_CLOCK].number = true;
    setup.options[SNOW_MESSAGE].text = "Back at 3";
    struct sim sim = snow_start(setup);
    struct input input = {0};
    for (int round = 0; round < 300; round++) {
        for (int tick = 0; tick < 40; tick++) {
            input_wander(&input, &rng);
            sim_tick(&sim, input);
        }
        snow_snapshot(&sim);
        const int width = rng_between(&rng, 1, round % 2 ? 4 : 90);
        snow_adapt(&sim, width, rng_between(&rng, 1, round % 3 ? 30 : 3), round);
    }
}
