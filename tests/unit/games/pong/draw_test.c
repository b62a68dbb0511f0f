/* What the court shows, small and large. */
#include "court.h"

static const char *large_picture(const struct sim *sim)
{
    const struct view view = sim_zoomed(sim, 160, 44);
    return canvas_as_text(&view.canvas);
}

static int count_cells(const struct canvas *canvas, ink mask, ink wanted)
{
    int count = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++)
        count += (canvas->cells[i].ink & mask) == wanted;
    return count;
}

TEST(the_ball_has_a_trail_that_a_slow_link_sheds)
{
    struct sim sim = start_match(2, DIFFICULTY_NORMAL);
    throw_at(&sim, SIDE_LEFT, FIXED_RATIO(3, 2));
    wait_ticks(&sim, TICKS_PER_SECOND / 2);
    CHECK_HAS(sim_picture(&sim), "------()");
    CHECK_LACKS(sim_picture(&sim), "--------------------");
    sim.canvas.detail = 0;
    CHECK_HAS(sim_picture(&sim), "          ()");
}

TEST(spin_shows_in_a_long_trail_of_its_own_colour)
{
    struct sim sim = start_match(2, DIFFICULTY_NORMAL);
    aim_ball(&sim, SIDE_LEFT, FIXED(2));
    play_on(&sim, (struct input){.y = PUSH_FULL});
    wait_ticks(&sim, TICKS_PER_SECOND);
    sim_draw(&sim, &sim.canvas);
    CHECK_RANGE(count_cells(&sim.canvas, INK_COLOR_BITS, INK_MAGENTA), 30, 50);
}

TEST(a_large_ball_is_round_and_keeps_its_shape)
{
    struct sim sim = start_match(2, DIFFICULTY_NORMAL);
    for (wait_for_serve(&sim); sim.ticks < SERVE_TICKS + 20; sim_tick(&sim, idle)) {
        const struct view view = sim_zoomed(&sim, 200, 47);
        CHECK_INT(count_cells(&view.canvas, INK_FILL, INK_FILL), 4 + 6 + 4);
    }
}

TEST(a_large_paddle_moves_by_half_cells)
{
    struct sim sim = start_match(2, DIFFICULTY_NORMAL);
    CHECK_LACKS(large_picture(&sim), "mm");
    state_of(&sim)->players[SIDE_LEFT].paddle->position.y += FIXED_ONE / 4;
    const struct view view = sim_zoomed(&sim, 160, 44);
    CHECK_INT(canvas_find(&view.canvas, "mm").y, 18);
    CHECK_INT(canvas_find(&view.canvas, "\"\"").y, 26);
}

TEST(a_return_flashes_its_paddle_and_a_miss_shows_from_its_own_tick)
{
    struct sim sim = start_match(2, DIFFICULTY_NORMAL);
    throw_at(&sim, SIDE_LEFT, FIXED(2));
    sim_draw(&sim, &sim.canvas);
    CHECK_INT(count_cells(&sim.canvas, INK_COLOR_BITS, INK_YELLOW), PADDLE_ROWS);
    wait_ticks(&sim, FLASH_TICKS);
    for (aim_ball(&sim, SIDE_LEFT, -FIXED(3)); !sim.status.events; sim_tick(&sim, idle)) {
        sim_draw(&sim, &sim.canvas);
        CHECK_INT(count_cells(&sim.canvas, INK_COLOR_BITS, INK_YELLOW), 0);
    }
    sim_draw(&sim, &sim.canvas);
    CHECK(count_cells(&sim.canvas, INK_COLOR_BITS, INK_YELLOW) > COURT_ROWS);
}

TEST(replaced_sprites_show_enlarged)
{
    struct sprite_sheet sheet = builtin_sprites(&test_arena, NULL);
    const struct source art =
        source_of("sprite: pong-ball\nframe:\n|8>\nsprite: pong-paddle\nframe:\n|H\n|H\n|H\n|H\n"
                  "sprite: pong-net\nframe:\n|NX\n");
    CHECK(sheet_replace(&test_arena, &sheet, &art, &(struct problem){0}));
    struct game_setup setup = setup_for(2, CONTEST_MATCH, DIFFICULTY_NORMAL);
    setup.sprites = &sheet;
    struct sim sim = sim_start(game_named("pong"), setup);
    wait_for_serve(&sim);
    CHECK_HAS(large_picture(&sim), "88>>");
    CHECK_HAS(large_picture(&sim), "HH");
    CHECK_HAS(large_picture(&sim), "NNXX");
}

TEST(every_stage_is_drawn_at_any_size_with_the_paddles_against_the_walls)
{
    struct sim sim = start_ladder(5);
    for (int rows = FIELD_HEIGHT; sim.status.phase == PHASE_PLAYING;
         rows = FIELD_HEIGHT + sim.ticks % 67) {
        const struct view view = sim_zoomed(&sim, rows == FIELD_HEIGHT ? 79 : 1000, rows);
        CHECK(canvas_find(&view.canvas, "RALLY").y == view.size.y - 1);
        for (int i = 0; i < 47; i++)
            sim_tick(&sim, (struct input){.y = sim.ticks / 400 % 2 ? PUSH_FULL : -PUSH_FULL});
    }
}

TEST(a_name_of_32_columns_shows_whole_in_either_seat_and_the_other_may_have_none)
{
    struct writer accented = {.arena = &test_arena};
    for (int i = 0; i < 32; i++)
        writer_printf(&accented, "\u1ea1\u0301");
    const char *const names[] = {"A name of fully thirty-two cols!", accented.text};
    for (int i = 0; i < PLAYERS_MAX * COUNT_OF(names); i++) {
        const enum side side = (enum side)(i % PLAYERS_MAX);
        struct game_setup setup = setup_for(2, CONTEST_MATCH, DIFFICULTY_NORMAL);
        const char *name = setup.names[side] = names[i / PLAYERS_MAX];
        struct sim sim = sim_start(game_named("pong"), setup);
        const struct view narrowest = sim_zoomed(&sim, FIELD_WIDTH - 1, FIELD_HEIGHT);
        const char *picture = canvas_as_text(&narrowest.canvas);
        CHECK_HAS(picture, name);
        CHECK_HAS(picture, " FIRST TO 11 ");
        CHECK_HAS(picture, side == SIDE_LEFT ? " Right " : " Left ");
        lose_points(&sim, side_facing(side), MATCH_POINTS);
        wait_ticks(&sim, CHEER_TICKS);
        CHECK_TEXT(sim.status.outcome, arena_printf(&test_arena, "%s wins 11-0", name));
    }
}

static const char *thumbnail(const struct level *level, bool is_large)
{
    const struct sprite_sheet sheet = builtin_sprites(&test_arena, NULL);
    struct canvas canvas =
        is_large ? canvas_new(&test_arena, LARGE_THUMBNAIL_WIDTH, LARGE_THUMBNAIL_HEIGHT)
                 : canvas_new(&test_arena, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
    canvas_clear(&canvas);
    pong_draw_thumbnail(level, &sheet, &canvas);
    return canvas_as_text(&canvas);
}

TEST(a_thumbnail_has_the_portrait_that_fits_over_the_favourite_stroke)
{
    static const char *const parts[][3] = {{"`-(__________)>", "`-(____________)>", "() . . ."},
                                           {"(\\/)  o  o  (", "(\\/)   o    o   (", "()/\\/\\"},
                                           {"(_:():_)", "`-()-'", "()<<=="},
                                           {"( O  O )", "|  O  O  |", "()-.__.-"},
                                           {"((@)\\/(@))", "( (@) \\  / (@) )", "[+] ()"}};
    const struct level *rungs = start_ladder(1).setup.levels->levels;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        CHECK_HAS(thumbnail(&rungs[i], false), parts[i][0]);
        CHECK_HAS(thumbnail(&rungs[i], true), parts[i][1]);
        CHECK_HAS(thumbnail(&rungs[i], false), parts[i][2]);
    }
    rungs = sim_levels(game_named("pong"), "opponent: Tom\nopponent: \u732b\n"
                                           "opponent: Wide\nframe:\n|1234<-- middle -->5678\n")
                ->levels;
    CHECK_HAS(thumbnail(&rungs[0], false), "######\n       ##\n");
    CHECK_HAS(thumbnail(&rungs[1], true), "##");
    CHECK_HAS(thumbnail(&rungs[2], false), "\n4<-- middle -->5\n");
}
