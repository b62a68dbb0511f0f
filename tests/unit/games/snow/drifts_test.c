/* Snow that has settled. */
#include "fixtures.h"

#include <stdlib.h>
#include <string.h>

static const char table[] = "scene: table\n"
                            "land: hills\n"
                            "height: 0\n"
                            "piece: table\n"
                            "lift: 6\n"
                            "decoration: ~\n"
                            "frame:\n"
                            "|============    ~~~~\n";

enum { TABLE_LEDGES = 12, TABLE_ROW = 17 };

static int64_t on_ledges(const struct sim *sim)
{
    const struct drifts *drifts = &snow_layout(sim)->drifts;
    int64_t total = 0;
    for (int i = 0; i < drifts->ledge_count; i++)
        total += drifts->ledges[i].load;
    return total;
}

static int64_t on_ground(const struct sim *sim)
{
    int64_t total = 0;
    for (int x = 0; x < sim->canvas.width; x++)
        total += snow_layout(sim)->drifts.ground[x];
    return total;
}

static void fill_ledges(const struct sim *sim, fixed load)
{
    const struct drifts *drifts = &snow_layout(sim)->drifts;
    for (int i = 0; i < drifts->ledge_count; i++)
        drifts->ledges[i].load = load;
}

/* Weathers the drifts with no snowfall, and returns how many puffs left them. */
static unsigned weather(const struct sim *sim, int seconds, bool gusting)
{
    const struct weather wind = {.slant = FIXED(2), .gusting = gusting};
    struct particles *powder = ARENA_NEW(&test_arena, struct particles, 1);
    particles_init(powder, 1);
    for (uint32_t beat = 0; beat < (uint32_t)seconds * BEATS_PER_SECOND; beat++)
        snow_drifts_beat(&snow_layout(sim)->drifts, beat, &wind, powder);
    return powder->added;
}

TEST(snow_lands_on_solid_glyphs_and_the_ground_but_not_on_decoration)
{
    struct game_setup setup = snow_calm_setup(table, 40, 24);
    setup.options[SNOW_DENSITY].number = 100;
    struct sim sim = snow_start(setup);
    const struct drifts *drifts = &snow_layout(&sim)->drifts;
    const int64_t dusting = on_ground(&sim);
    CHECK_INT(drifts->ledge_count, TABLE_LEDGES);
    CHECK_INT(drifts->ledges[0].at.y, TABLE_ROW);
    snow_wait(&sim, 300);
    CHECK_RANGE(on_ledges(&sim) / TABLE_LEDGES, FIXED_ONE / 2, FIXED_ONE);
    CHECK(on_ground(&sim) > dusting * 5 / 4);
}

TEST(snow_builds_up_in_parts_of_a_cell_to_a_white_cap_with_a_soft_edge)
{
    struct sim sim = snow_start(snow_calm_setup(table, 20, 24));
    const struct rect above = {0, 0, 20, TABLE_ROW};
    fill_ledges(&sim, 0);
    CHECK_HAS(sim_picture(&sim), "\n\n============");
    CHECK_INT(canvas_at(&sim.canvas, 5, TABLE_ROW)->foreground, 0);
    fill_ledges(&sim, FIXED_ONE / 7);
    CHECK_HAS(sim_picture(&sim), "\n __________\n====");
    CHECK_INT(canvas_at(&sim.canvas, 5, TABLE_ROW)->foreground, WHITE);
    CHECK_INT(snow_filled(&sim, above, WHITE), 0);
    fill_ledges(&sim, FIXED_ONE);
    CHECK_HAS(sim_picture(&sim), "\n  ........\n.::::::::::.\n====");
    CHECK_INT(snow_filled(&sim, above, WHITE), TABLE_LEDGES - 2);
    struct view view = view_of(&sim.canvas);
    view.glyphs = GLYPHS_BLOCKS;
    sim.game->draw(sim.state, &view);
    CHECK_HAS(canvas_as_text(&sim.canvas), "\n  ▄▄▄▄▄▄▄▄\n▄::::::::::▄\n====");
}

TEST(snow_whitens_a_slope_from_the_top_down)
{
    const struct sim sim = snow_start(snow_calm_setup(
        FLAT "piece: a\nacross: 0\nlift: 9\nslopes: =\nframe:\n|#\n|=\n|=\n|=\n|=\n|#\n", 20, 20));
    fill_ledges(&sim, FIXED_ONE / 3);
    CHECK_INT(snow_filled(&sim, (struct rect){0, 6, 1, 2}, WHITE), 2);
    CHECK_INT(snow_filled(&sim, (struct rect){0, 5, 1, 6}, WHITE), 2);
    fill_ledges(&sim, FIXED_ONE);
    CHECK_INT(snow_filled(&sim, (struct rect){0, 5, 1, 6}, WHITE), 4);
}

TEST(snow_is_a_white_mass_at_once_and_plainly_deeper_after_ten_minutes)
{
    const struct rect all = {0, 0, 80, 24};
    for (int scene = 1; scene <= snow_setup(1, 80, 24).levels->count; scene++) {
        struct game_setup setup = snow_setup(scene, all.width, all.height);
        setup.seed = (uint32_t)scene;
        struct sim sim = snow_start(setup);
        const int at_first = snow_filled(&sim, all, WHITE);
        CHECK_RANGE(at_first, all.width, 2 * all.width);
        snow_wait(&sim, 600);
        CHECK_RANGE(snow_filled(&sim, all, WHITE), at_first * 3 / 2, 5 * all.width);
    }
}

TEST(snow_on_a_slow_link_deepens_too_but_a_minute_late)
{
    struct sim sim = snow_start(snow_calm_setup(table, 20, 24));
    const struct rect above = {0, 0, 20, TABLE_ROW};
    sim.canvas.detail = LIVELY_DETAIL - 1;
    fill_ledges(&sim, FIXED_ONE);
    CHECK_INT(snow_filled(&sim, above, WHITE), 0);
    weather(&sim, 60, false);
    CHECK(snow_filled(&sim, above, WHITE) > TABLE_LEDGES / 2);
}

TEST(snow_slides_along_a_ledge_and_off_its_ends)
{
    const struct sim sim = snow_start(snow_calm_setup(table, 40, 24));
    struct ledge *ledges = snow_layout(&sim)->drifts.ledges;
    fill_ledges(&sim, 0);
    ledges[5].load = FIXED_ONE;
    CHECK_INT(weather(&sim, 20, false), 0);
    CHECK(ledges[5].load < FIXED_ONE / 2 && ledges[4].load > 0 && ledges[6].load > 0);
    fill_ledges(&sim, FIXED(2));
    CHECK(weather(&sim, 10, false) > 0);
    CHECK(ledges[0].load <= FIXED_ONE);
}

TEST(snow_on_the_ground_slides_into_soft_drifts)
{
    const struct sim sim = snow_start(snow_setup(NO_SCENE, 80, 40));
    fixed *ground = snow_layout(&sim)->drifts.ground;
    ground[40] = FIXED(5);
    weather(&sim, 30, false);
    for (int x = 1; x < 80; x++)
        CHECK(abs(ground[x] - ground[x - 1]) < FIXED_ONE / 3);
}

TEST(snow_melts_slowly_and_blows_off_in_gusts)
{
    const struct sim sim = snow_start(snow_calm_setup(table, 40, 24));
    fill_ledges(&sim, FIXED_ONE / 2);
    const int64_t full = on_ledges(&sim);
    CHECK_INT(weather(&sim, 30, false), 0);
    const int64_t calm = on_ledges(&sim);
    CHECK_RANGE(calm, full * 9 / 10, full * 99 / 100);
    fill_ledges(&sim, FIXED_ONE / 2);
    CHECK(weather(&sim, 30, true) > 5);
    CHECK(on_ledges(&sim) < calm * 97 / 100);
    weather(&sim, 3600, false);
    CHECK(on_ledges(&sim) < full / 20 && on_ground(&sim) < 40 * FIXED_ONE / 20);
}

/* The percentage of the scenery's glyphs that show. Roofs and boughs are meant to be covered. */
static int share_in_view(const struct sim *sim)
{
    const struct canvas *bare = &snow_layout(sim)->scenery.picture;
    const struct canvas shown = snow_snapshot(sim);
    int glyphs = 0;
    int seen = 0;
    for (int i = 0; i < bare->width * bare->height; i++)
        if (bare->cells[i].glyph != ' ') {
            glyphs++;
            seen += shown.cells[i].glyph == bare->cells[i].glyph;
        }
    return glyphs ? 100 * seen / glyphs : 0;
}

static struct canvas drifts_alone(const struct sim *sim)
{
    struct canvas canvas = canvas_new(&test_arena, sim->canvas.width, sim->canvas.height);
    snow_drifts_draw(&snow_layout(sim)->drifts, &(struct look){0}, &canvas);
    return canvas;
}

TEST(snow_after_eight_hours_leaves_the_scene_in_view_and_still_changes)
{
    struct sim sim = snow_start(snow_setup(1, 80, 24));
    snow_wait(&sim, 8 * 3600);
    CHECK_RANGE(share_in_view(&sim), 50, 99);
    const struct canvas at_dawn = drifts_alone(&sim);
    snow_wait(&sim, 600);
    const struct canvas later = drifts_alone(&sim);
    CHECK(snow_changes(&at_dawn, &later) > 80);
}

TEST(snow_in_a_blizzard_buries_no_scene)
{
    for (int scene = 1; scene <= snow_setup(1, 80, 24).levels->count; scene++) {
        struct game_setup setup = snow_setup(scene, 80, 24);
        setup.options[SNOW_DENSITY].number = DENSITY_MAX;
        struct sim sim = snow_start(setup);
        snow_wait(&sim, 300);
        snow_layout(&sim)->flakes.count = 0;
        CHECK_RANGE(share_in_view(&sim), 40, 99);
    }
}

TEST(snow_keeps_its_drifts_through_a_resize)
{
    struct sim sim = snow_start(snow_setup(1, 80, 24));
    snow_wait(&sim, 300);
    const int64_t ledges = on_ledges(&sim);
    const int64_t ground = on_ground(&sim);
    snow_adapt(&sim, 160, 30, 0);
    CHECK(on_ledges(&sim) > ledges);
    CHECK_RANGE(on_ground(&sim), ground * 24 / 10, ground * 25 / 10);
    snow_adapt(&sim, 1, 1, 0);
    snow_adapt(&sim, 80, 24, 0);
    CHECK_RANGE(on_ledges(&sim), ledges * 8 / 10, ledges * 12 / 10);
    CHECK_RANGE(on_ground(&sim), ground * 99 / 100, ground);
}

TEST(snow_stays_on_the_digits_that_a_new_minute_leaves_alone)
{
    struct game_setup setup = snow_setup(NO_SCENE, 80, 24);
    setup.options[SNOW_CLOCK].number = true;
    struct sim sim = snow_start(setup);
    fill_ledges(&sim, FIXED_ONE / 4);
    snow_adapt(&sim, 80, 24, 4);
    const struct drifts *drifts = &snow_layout(&sim)->drifts;
    int bare = 0;
    for (const struct ledge *ledge = drifts->ledges; ledge < drifts->ledges + drifts->ledge_count;
         ledge++) {
        CHECK(ledge->load == FIXED_ONE / 4 || ledge->at.x > 50);
        bare += ledge->load < FIXED_ONE / 4;
    }
    CHECK_INT(bare, 2); /* the middle of the bar of the 4 */
}

TEST(snow_never_settles_in_place_of_text)
{
    const char *text = "a_b.c\n_____\n\n__ ..\n1\n2\nlast line\n";
    struct game_setup setup = snow_calm_setup(text, 20, 7);
    setup.options[SNOW_DENSITY].number = DENSITY_MAX;
    struct sim sim = snow_start(setup);
    snow_wait(&sim, 120);
    snow_layout(&sim)->flakes.count = 0;
    ((struct snow *)sim.state)->puffs.count = 0;
    CHECK_INT(share_in_view(&sim), 100);
    CHECK(on_ledges(&sim) > FIXED(2));
}
