/* What Breakout looks like, at several sizes. */
#include "court.h"

#include "support/files.h"

#include <string.h>

static const struct point rooms[] = {{80, 22}, {120, 27}, {160, 45}, {200, 47}, {238, 60}};

TEST(bricks_are_alike_at_every_size_whether_or_not_they_slide)
{
    for (int width = 2; width <= 7; width++) {
        start_on(arena_printf(
            &test_arena, "level: A\nwidth: %d\nslide: 2 2 7\nbricks:\n|ggggggggg\n|ggggggggg\n",
            width));
        run(20, no_keys);
        for (int i = 0; i < COUNT_OF(rooms); i++) {
            const struct view view = sim_zoomed(&sim, rooms[i].x, rooms[i].y);
            const struct rect brick = view_box(&view, (struct rect){0, 0, width, 1});
            for (int y = 0; y < 2 * brick.height; y++) {
                const struct cell *row = canvas_at(&view.canvas, 0, y);
                while (!row->ink)
                    row++;
                CHECK(memcmp(row, row + brick.width, 8 * (size_t)brick.width * sizeof *row) == 0);
                CHECK(row[brick.width - 1].glyph == '|' && !row[9 * brick.width].ink);
            }
        }
    }
}

/* The ticks between the ball's steps differ by one at most, and it steps to a neighbouring cell. */
TEST(the_ball_takes_even_steps_at_any_lean)
{
    for (int degrees = 6; degrees <= 60; degrees += 2) {
        serve_on(SPARE_BRICKS);
        throw_ball(0, 5, 2, degrees, 1);
        struct point was = {0};
        int shortest = MINUTE;
        int longest = 0;
        for (int tick = 0, steps = 0, gap = 0; tick < SECOND; tick++, gap++) {
            run(1, no_keys);
            sim_picture(&sim);
            const struct point at = canvas_find(&sim.canvas, "O");
            if (at.x == was.x && at.y == was.y)
                continue;
            if (++steps > 2) {
                CHECK(abs(at.x - was.x) <= 1 && abs(at.y - was.y) <= 1);
                shortest = min_int(shortest, gap);
                longest = max_int(longest, gap);
            }
            was = at;
            gap = 0;
        }
        CHECK_THAT(longest - shortest <= 1, "at %d degrees, %d to %d ticks", degrees, shortest,
                   longest);
    }
}

TEST(a_large_ball_is_round_and_has_a_trail_that_a_slow_link_sheds)
{
    serve_on(SPARE_BRICKS);
    throw_ball(0, 20, 8, 6, 1);
    run(SECOND / 3, no_keys);
    struct view view = sim_zoomed(&sim, 160, 44);
    const struct point top = canvas_find(&view.canvas, ".d8b,");
    CHECK(top.x > 0 && canvas_find(&view.canvas, "'Y8P`").y == top.y + 2);
    CHECK(canvas_find(&view.canvas, ":").y > 2);
    view.canvas.detail = 2;
    canvas_clear(&view.canvas);
    sim.game->draw(sim.state, &view);
    CHECK_HAS(canvas_as_text(&view.canvas), "(  )");
    CHECK_LACKS(canvas_as_text(&view.canvas), ":");
}

TEST(replaced_sprites_show_enlarged)
{
    struct sprite_sheet sheet = builtin_sprites(&test_arena, NULL);
    const struct source source =
        source_of("sprite: breakout-ball\nframe:\n|Q\nsprite: breakout-wide\nframe:\n|JKJ\n");
    CHECK(sheet_replace(&test_arena, &sheet, &source, &(struct problem){0}));
    struct game_setup setup = sim_setup(breakout(), 1);
    setup.sprites = &sheet;
    start_with(setup);
    run(1, fire);
    breakout_capsule_drop(game, 'w', (struct rect){10, 12, 1, 1});
    const struct view view = sim_zoomed(&sim, 160, 44);
    CHECK_HAS(canvas_as_text(&view.canvas), "QQQQ");
    CHECK_HAS(canvas_as_text(&view.canvas), "JJKKJJ");
}

TEST(the_hint_shows_only_while_the_ball_waits)
{
    start_on("level: A\nhint: Look here\nbricks:\n" SPARE_BRICKS);
    CHECK_HAS(sim_picture(&sim), "Look here");
    run(1, fire);
    CHECK_LACKS(sim_picture(&sim), "Look here");
}

TEST(a_broken_brick_flashes_and_shows_its_points)
{
    serve_on("|\n|\n" SPARE_BRICKS);
    strike(2, 2);
    sim_picture(&sim);
    CHECK_INT(canvas_at(&sim.canvas, 4, 2)->ink, INK_PLAIN | INK_FILL);
    idle(SECOND / 4, no_keys);
    CHECK_HAS(sim_picture(&sim), "+10");
}

static bool is_near_boss(struct point cell)
{
    const struct rect box = body_box(game->boss.body);
    for (int i = 0; i < 9; i++)
        if (shape_matter(game->boss.body->shape, cell.x - box.x + i % 3 - 1,
                         cell.y - box.y + i / 3 - 1) == MATTER_SOLID)
            return true;
    return false;
}

TEST(a_boss_is_drawn_within_a_cell_of_what_is_hit)
{
    int drawn = 0;
    for (int level = 1; level <= sim_setup(breakout(), 1).levels->count; level++) {
        start_level(level, 1);
        run(SECOND, no_keys);
        for (int i = 0; game->boss.body && i < COUNT_OF(rooms); i++) {
            const struct view view = sim_zoomed(&sim, rooms[i].x, rooms[i].y);
            for (int y = 0; y < view_box(&view, body_box(game->boss.body)).height; y++)
                for (int x = 0; x < view.canvas.width; x++)
                    if (canvas_at(&view.canvas, x, y)->glyph != ' ') {
                        CHECK(is_near_boss(view_field_cell(&view, (struct point){x, y})));
                        drawn++;
                    }
        }
    }
    CHECK(drawn > 1000);
}
