/* What the climb looks like, and that the terminal can scroll it. */
#include "stage.h"

#include "support/files.h"

#include <stdlib.h>
#include <string.h>

static const struct point rooms[] = {{79, 22},  {80, 22},  {120, 27}, {135, 37},
                                     {160, 45}, {200, 47}, {238, 60}, {400, 90}};

static bool rows_match(const struct canvas *a, int a_row, const struct canvas *b, int b_row)
{
    return memcmp(canvas_at(a, 0, a_row), canvas_at(b, 0, b_row),
                  (size_t)a->width * sizeof *a->cells) == 0;
}

/* Only the camera moves, so every row that stays in sight must be as it was. */
static void check_scrolling(struct sim *sim, struct point room)
{
    struct climb *climb = climb_of(sim);
    const struct climb before = *climb;
    effects_init(&climb->effects, 1);
    const struct view was = sim_zoomed(sim, room.x, room.y);
    climb->camera -= FIXED(7) / 5;
    const int rows = jump_canvas_row(&was, before.camera) - jump_canvas_row(&was, climb->camera);
    jump_shift_world(climb);
    climb->alien.shown = *climb->alien.body;
    const struct view is = sim_zoomed(sim, room.x, room.y);
    CHECK(rows > 0);
    for (int y = 0; y + rows < is.size.y; y++)
        CHECK_THAT(rows_match(&was.canvas, y, &is.canvas, y + rows), "row %d of\n%sbecomes\n%s", y,
                   canvas_as_text(&was.canvas), canvas_as_text(&is.canvas));
    world_shift(&climb->world, -FIELD_HEIGHT);
    *climb = before;
}

TEST(whole_rows_scroll_unchanged_at_any_size_and_when_the_world_shifts)
{
    for (int level = 1; level <= 8; level++) {
        struct game_setup setup = sim_setup(&jump_game, (uint32_t)level);
        setup.level = level;
        setup.rivals = &(struct rival){"ann", 400, false};
        setup.rival_count = 1;
        struct sim sim = sim_start(&jump_game, setup);
        for (; sim.ticks < 1200; sim_pilot(&sim))
            if (sim.ticks % 100 == 99 && !is_powered(&climb_of(&sim)->alien))
                check_scrolling(&sim, rooms[(sim.ticks / 100 + level) % COUNT_OF(rooms)]);
    }
}

TEST(a_powered_flight_changes_the_picture_only_fifteen_times_a_second)
{
    struct sim sim = usual_sky();
    jump_ignite(climb_of(&sim), FLIGHT_JET, JET_TICKS);
    while (sim.ticks < TICKS_PER_SECOND)
        sim_tick(&sim, idle);
    int changes = 0;
    while (sim.ticks < 2 * TICKS_PER_SECOND) {
        const char *before = sim_picture(&sim);
        sim_tick(&sim, (struct input){.x = PUSH_FULL});
        changes += strcmp(before, sim_picture(&sim)) != 0;
    }
    CHECK_RANGE(changes, 15, 18);
}

/* The box round all that is drawn in a colour. */
static struct rect extent_of(const struct view *view, int color)
{
    struct point least = {INT16_MAX, INT16_MAX};
    struct point most = {0, 0};
    for (int y = 0; y < view->canvas.height; y++)
        for (int x = 0; x < view->canvas.width; x++)
            if ((canvas_at(&view->canvas, x, y)->ink & INK_COLOR_BITS) == color) {
                least = (struct point){min_int(least.x, x), min_int(least.y, y)};
                most = (struct point){max_int(most.x, x), max_int(most.y, y)};
            }
    return (struct rect){least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
}

static struct sim bare_sky(const struct sprite_sheet *sprites)
{
    struct game_setup setup = sim_setup(&jump_game, 1);
    setup.levels = sim_levels(&jump_game, "zone: Bare\nstars: 0\ncolor: grey\n");
    setup.sprites = sprites ? sprites : setup.sprites;
    return empty_sky(setup);
}

static void check_fit(const struct sim *sim, const struct view *view, const struct body *body,
                      int color)
{
    struct rect box = body_box(body);
    box.y -= fixed_floor(climb_of(sim)->camera);
    const struct rect mask = view_box(view, box);
    const struct rect drawn = extent_of(view, color);
    const int slack = fixed_floor(view->zoom.y) + 1;
    CHECK_THAT(abs(drawn.x - mask.x) <= slack && abs(drawn.y - mask.y) <= slack &&
                   abs(drawn.x + drawn.width - mask.x - mask.width) <= slack &&
                   abs(drawn.y + drawn.height - mask.y - mask.height) <= slack,
               "kind %d is off its mask in\n%s", body->kind, canvas_as_text(&view->canvas));
}

TEST(the_larger_drawings_keep_to_their_masks_at_every_zoom)
{
    static const int colors[][2] = {{PLATFORM, INK_CYAN},  {CRUMBLER, INK_BROWN},
                                    {NUCLEUS, INK_YELLOW}, {SPRING, INK_ORANGE},
                                    {JELLY, INK_MAGENTA},  {URCHIN, INK_RED}};
    struct sim sim = bare_sky(NULL);
    const struct body *bodies[COUNT_OF(colors)];
    for (int i = 0; i < COUNT_OF(colors); i++)
        bodies[i] = furnish(&sim, (enum kind)colors[i][0], 8 + 12 * i, 15);
    climb_of(&sim)->alien.crouch_ticks = 0;
    for (int rows = FIELD_HEIGHT; rows <= ZOOM_MAX * FIELD_HEIGHT; rows++) {
        const struct view view = sim_zoomed(&sim, 1000, rows);
        check_fit(&sim, &view, climb_of(&sim)->alien.body, INK_GREEN);
        for (int i = 0; i < COUNT_OF(colors); i++)
            check_fit(&sim, &view, bodies[i], colors[i][1]);
        const struct rect alien = extent_of(&view, INK_GREEN);
        CHECK_INT(alien.y + alien.height, extent_of(&view, INK_GREY).y);
    }
}

TEST(a_replacement_alien_shows_enlarged_and_lands_on_its_own_feet)
{
    struct sprite_sheet sheet = builtin_sprites(&test_arena, NULL);
    const struct source source = source_of("sprite: jump-alien\nframe:\n|  QQQ\n");
    CHECK(sheet_replace(&test_arena, &sheet, &source, &(struct problem){0}));
    struct sim sim = bare_sky(&sheet);
    CHECK_INT(play_until_landing(&sim, idle), 0);
    const struct view view = sim_zoomed(&sim, 160, 44);
    CHECK_INT(canvas_find(&view.canvas, "QQQQQQ").y, 41);
}

TEST(lines_mark_the_top_ten_at_their_heights_and_passing_one_is_told)
{
    static const struct rival rivals[] = {
        {"far", SCORE_MAX, false}, {"me", 150, true}, {"me", 100, true}, {"ann", 50, false}};
    struct game_setup setup = sim_setup(&jump_game, 1);
    setup.rivals = rivals;
    setup.rival_count = COUNT_OF(rivals);
    struct sim sim = empty_sky(setup);
    CHECK_LACKS(sim_picture(&sim), "far");
    CHECK_INT(canvas_find(&sim.canvas, "2. YOUR BEST 150").y, 20 - 15);
    CHECK_INT(canvas_find(&sim.canvas, "3. me 100").y, 20 - 10);
    CHECK_INT(canvas_find(&sim.canvas, "4. ann 50").y, 20 - 5);
    while (sim.status.score <= 50) {
        CHECK_LACKS(sim_picture(&sim), "Passed");
        sim_tick(&sim, idle);
    }
    CHECK_HAS(sim_picture(&sim), "Passed ann!");
}

static const char *thumbnail(const struct level *level, int width, int height)
{
    const struct sprite_sheet sheet = builtin_sprites(&test_arena, NULL);
    struct canvas canvas = canvas_new(&test_arena, width, height);
    canvas_clear(&canvas);
    jump_draw_thumbnail(level, &sheet, &canvas);
    return canvas_as_text(&canvas);
}

TEST(a_thumbnail_has_what_is_new_in_the_zone_and_the_scenery_for_its_size)
{
    static const char *const news[] = {"_Z_",     "(OOOOO)", "[JET]", "<<===>>",
                                       "(_o_o_)", "^^^^^^^", "%#/",   "(>.<)"};
    const struct level *zones = sim_setup(&jump_game, 1).levels->levels;
    for (int i = 0; i < COUNT_OF(news); i++) {
        CHECK_HAS(thumbnail(&zones[i], THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT), news[i]);
        CHECK_HAS(thumbnail(&zones[i], LARGE_THUMBNAIL_WIDTH, LARGE_THUMBNAIL_HEIGHT), news[i]);
    }
    zones = sim_levels(&jump_game, "zone: Bare\nzone: Yard\nscenery:\nframe:\n|shed\n"
                                   "scenery:\nwindow: map\nframe:\n|hut\n")
                ->levels;
    CHECK_HAS(thumbnail(&zones[0], THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT), "[=====]");
    CHECK_HAS(thumbnail(&zones[1], THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT), "hut");
    CHECK_HAS(thumbnail(&zones[1], LARGE_THUMBNAIL_WIDTH, LARGE_THUMBNAIL_HEIGHT), "shed");
}
