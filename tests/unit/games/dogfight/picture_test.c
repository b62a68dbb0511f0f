/* What the dogfight shows, at any size. */
#include "scene.h"

#include "support/files.h"

#include "games/dogfight/draw.h"

#include <stdlib.h>
#include <string.h>

static const struct point rooms[] = {{79, 22},  {80, 22},  {120, 27},
                                     {160, 45}, {200, 47}, {238, 60}};

/* How many cells in a part of the field have this ink, filled or not. */
static int cells_in(const struct view *view, struct rect part, ink color)
{
    const struct canvas area = canvas_part(&view->canvas, view_box(view, part));
    int count = 0;
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++)
            count += (canvas_at(&area, x, y)->ink & ~INK_FILL) == color;
    return count;
}

TEST(a_ship_and_an_explosion_show_on_both_sides_of_an_edge)
{
    struct sim sim = empty_sky("", 1);
    park(&sim, HUNTER, 0, 8, 0);
    dogfight_show_wreck(sim.state, park(&sim, EVADER, 45, 0, 0));
    coast(&sim, 7);
    for (int i = 0; i < COUNT_OF(rooms); i++) {
        const struct view view = sim_zoomed(&sim, rooms[i].x, rooms[i].y);
        CHECK(cells_in(&view, (struct rect){0, 7, 4, 5}, INK_RED | INK_BOLD));
        CHECK(cells_in(&view, (struct rect){76, 7, 4, 5}, INK_RED | INK_BOLD));
        CHECK(cells_in(&view, (struct rect){39, 1, 12, 3}, INK_YELLOW | INK_BOLD));
        CHECK(cells_in(&view, (struct rect){39, 19, 12, 3}, INK_YELLOW | INK_BOLD));
    }
}

TEST(nothing_flies_through_the_gauges)
{
    struct sim sim = quiet_sky();
    for (int i = 0; i < COUNT_OF(rooms); i++) {
        park(&sim, PLAYER, 10, 8, 270);
        const struct view clear = sim_zoomed(&sim, rooms[i].x, rooms[i].y);
        park(&sim, PLAYER, 10, 0, 270);
        const struct view near = sim_zoomed(&sim, rooms[i].x, rooms[i].y);
        CHECK_INT(canvas_find(&near.canvas, "HULL [########").y, 0);
        CHECK(!memcmp(clear.canvas.cells, near.canvas.cells,
                      sizeof(struct cell) * (size_t)near.canvas.width));
    }
}

TEST(the_sight_lies_ahead_and_stops_at_an_edge)
{
    struct sim sim = quiet_sky();
    sim_picture(&sim);
    CHECK_INT(canvas_find(&sim.canvas, "+").x, 33);
    park(&sim, PLAYER, 72, 8, 0);
    CHECK_LACKS(sim_picture(&sim), "+");
}

TEST(the_players_white_nose_shows_every_heading)
{
    struct sim sim = quiet_sky();
    for (int step = 0; step < 16; step++) {
        park(&sim, PLAYER, 40, 8, step * 45 / 2);
        coast(&sim, 1);
        sim_picture(&sim);
        struct vec nose = {0, 0};
        for (int y = -1; y <= 1; y++)
            for (int x = -3; x <= 3; x++)
                if (canvas_at(&sim.canvas, 40 + x, 9 + y)->ink == (INK_BOLD | INK_FILL))
                    nose = (struct vec){FIXED(x), FIXED(y)};
        CHECK_RANGE(abs(dogfight_turn_to(player_of(&sim), nose)), 0, DEGREES(12));
    }
}

TEST(the_backdrop_is_never_bold_and_the_earth_is_round)
{
    struct sim sim = quiet_sky();
    game_of(&sim)->earth = 1;
    for (int i = 0; i < COUNT_OF(rooms); i++) {
        struct view view = sim_zoomed(&sim, rooms[i].x, rooms[i].y);
        canvas_clear(&view.canvas);
        view.canvas.detail = 0; /* which leaves out the stars */
        dogfight_draw_backdrop(sim.state, &view);
        struct point size = {0, 0};
        const struct point middle = view_cell(&view, vec_at(EARTH_X, EARTH_Y));
        for (int y = 0; y < view.canvas.height; y++)
            for (int x = 0; x < view.canvas.width; x++) {
                const struct cell *cell = canvas_at(&view.canvas, x, y);
                CHECK(!(cell->ink & (INK_BOLD | INK_FILL | INK_SOLID)));
                size.x += y == middle.y && cell->glyph != ' ';
                size.y += x == middle.x && cell->glyph != ' ';
            }
        CHECK_RANGE(size.x, fixed_floor(20 * view.zoom.x), fixed_floor(20 * view.zoom.x) + 2);
        CHECK_RANGE(size.y * CELL_ASPECT, size.x - 2, size.x + 3);
    }
}

TEST(a_moving_craft_is_drawn_over_its_mask)
{
    struct sim sim = empty_sky("", 1);
    for (int degrees = 0; degrees < 360; degrees += 15) {
        struct craft *ace = park(&sim, ACE, 50, 10, degrees);
        ace->throttle = THROTTLE_MAX;
        coast(&sim, 10 + degrees % 7);
        const struct point room = rooms[degrees / 15 % COUNT_OF(rooms)];
        const struct view view = sim_zoomed(&sim, room.x, room.y);
        const struct rect box = body_box(ace->body);
        const struct rect around = {box.x - 1, box.y, box.width + 2, box.height + 2};
        const int drawn = cells_in(&view, around, INK_ORANGE | INK_BOLD);
        CHECK(drawn >= 8);
        CHECK_INT(cells_in(&view, (struct rect){0, 0, 80, 22}, INK_ORANGE | INK_BOLD), drawn);
        dogfight_remove(ace);
    }
}

TEST(a_kill_flares_and_its_points_float_up)
{
    struct sim sim = quiet_sky();
    const struct craft *victim = park(&sim, EVADER, 38, 8, 0);
    while (victim->body)
        sim_tick(&sim, fire);
    coast(&sim, 7);
    CHECK_HAS(sim_picture(&sim), "*###*");
    const int first_row = canvas_find(&sim.canvas, "+100").y;
    coast(&sim, 25);
    sim_picture(&sim);
    CHECK_RANGE(canvas_find(&sim.canvas, "+100").y, 1, first_row - 1);
    coast(&sim, SECOND);
    CHECK_LACKS(sim_picture(&sim), "*");
}

TEST(a_ship_under_steady_fire_flashes_three_times_a_second)
{
    struct sim sim = empty_sky("", 1);
    const struct body *cruiser = park(&sim, CRUISER, 42, 8, 0)->body;
    int flashes = 0;
    while (sim.ticks < 3 * SECOND) {
        const ink before = cruiser->tint;
        sim_tick(&sim, fire);
        flashes += before == INK_BOLD && cruiser->tint != INK_BOLD;
    }
    CHECK_RANGE(flashes, 6, 9);
}

TEST(sparks_fly_off_one_edge_and_come_in_at_the_other)
{
    struct sim sim = empty_sky("", 1);
    struct dogfight *game = sim.state;
    particles_add(&game->effects.particles,
                  (struct particle){.position = vec_at(FIELD_WIDTH - 1, 0),
                                    .velocity = {FIXED(2), -FIXED(2)},
                                    .glyphs = "$",
                                    .life = SECOND});
    coast(&sim, 1);
    sim_picture(&sim);
    CHECK_INT(canvas_at(&sim.canvas, 1, FIELD_HEIGHT - 2)->glyph, '$');
}

static struct sim with_sprites(const char *text)
{
    struct sprite_sheet *sprites = ARENA_NEW(&test_arena, struct sprite_sheet, 1);
    *sprites = builtin_sprites(&test_arena, NULL);
    const struct source source = source_of(text);
    CHECK(sheet_replace(&test_arena, sprites, &source, &(struct problem){0}));
    struct game_setup setup = sim_setup(game_named("dogfight"), 1);
    setup.sprites = sprites;
    setup.levels = sim_levels(game_named("dogfight"), "wave: W\nmap:\n|E H A B C O o + W *\n");
    return sim_start(game_named("dogfight"), setup);
}

TEST(a_users_smaller_sprites_show_enlarged_and_are_hit_in_their_middles)
{
    struct sim sim = with_sprites("sprite: dogfight-torpedo\nframe:\n|QQQ\n"
                                  "sprite: dogfight-earth\nframe:\n|\n|\n|ZZ\n"
                                  "sprite: dogfight-sun\nframe:\n|\n|JJ\n");
    park(&sim, PLAYER, 30, 12, 0);
    const struct craft *torpedo = park(&sim, TORPEDO, 45, 12, 0);
    const struct view view = sim_zoomed(&sim, 160, 44);
    const char *picture = canvas_as_text(&view.canvas);
    CHECK(strstr(picture, "QQQQQQ") && strstr(picture, "ZZZZ") && strstr(picture, "JJJJ"));
    sim_tick(&sim, fire);
    coast(&sim, SECOND / 3);
    CHECK(!torpedo->body);
}

TEST(the_dogfight_plays_with_sprites_that_have_nothing_solid)
{
    const struct sprite_sheet sprites = builtin_sprites(&test_arena, NULL);
    struct writer ghosts = {.arena = &test_arena};
    for (int i = 0; i < sprites.count; i++)
        writer_printf(&ghosts, "sprite: %s\ndecoration: all\nframe:\n|x\nframe:\n|\nframe:\n|x\n",
                      sprites.sprites[i].name);
    struct sim sim = with_sprites(ghosts.text);
    while (sim.ticks < 10 * SECOND) {
        sim_pilot(&sim);
        sim_draw(&sim, &sim.canvas);
    }
    CHECK_INT(sim.status.score, 0);
}
