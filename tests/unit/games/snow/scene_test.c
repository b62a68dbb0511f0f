/* Reading scenes, and laying them out. */
#include "fixtures.h"

#include "support/files.h"

#include <string.h>

TEST(snow_scene_mistakes_are_reported_by_line_and_column)
{
    static const char *const cases[][2] = {
        {"scene:\n", "1:7: a scene needs a name"},
        {"scene: a\nrain: 3\n", "2:1: unknown key 'rain'; expected scene, author, aurora, "},
        {"scene: a\nwind: 11\n", "2:7: 'wind:' takes 1 whole number from -10 to 10"},
        {"scene: a\nweather: fog\n", "expected changing, steady, calm, flurries or blizzard"},
        {FLAT "fill: 1 2 3 4 5\n", "'fill:' takes 4 whole numbers from 0 to 255"},
        {FLAT "paint: 256\n", "4:8: expected a colour"},
        {"scene: a\nland: sea\n", "2:7: 'land:' cannot be 'sea'; expected hills, peaks or towers"},
        {"scene: a\nland: hills\n", "2:1: 'height:' is missing"},
        {"scene: a\naurora: 90 10\n", "2:9: 'aurora:' takes the lower number first"},
        {"scene: a\naurora: 10 101\n", "2:12: 'aurora:' takes 2 whole numbers from 0 to 100"},
        {FLAT "paint: bold pink\n", "4:13: expected a colour"},
        {FLAT "paint: red é\n", "4:12: 'paint:' takes ASCII glyphs"},
        {FLAT "lights: abcdefghijklmnopqrstu\n", "4:9: 'lights:' may list 20 glyphs"},
        {FLAT "piece: yurt\n", "4:1: this piece needs a 'frame:', or the name of an earlier"},
        {FLAT "piece: a\nevery: 0\nframe:\n|x\n", "5:8: 'every:' takes 1 whole number from 1"},
        {FLAT "piece: a\nframe:\n|x\npiece: a\ncolor: red\n", "8:1: 'color:' needs a 'frame:'"},
        {FLAT "piece: a\nspead: 3\n", "5:1: unknown key 'spead'"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        CHECK_HAS(sim_level_problem(game_named("snow"), cases[i][0]), cases[i][1]);
}

static const char *problem_with_copies(const char *piece, int copies)
{
    struct writer text = {.arena = &test_arena};
    writer_printf(&text, "scene: big\n");
    for (int i = 0; i < copies; i++)
        writer_printf(&text, "%s", piece);
    return sim_level_problem(game_named("snow"), text.text);
}

TEST(snow_scenes_have_limits)
{
    CHECK_TEXT(problem_with_copies("piece: a\nframe:\n|x\n", 100), "");
    CHECK_HAS(problem_with_copies("piece: a\nframe:\n|x\n", 101), "at most 100 lands and pieces");
    struct writer huge = {.arena = &test_arena};
    writer_printf(&huge, "piece: a\nframe:\n|%400s\n", "x");
    for (int y = 1; y < SPRITE_MAX_ROWS; y++)
        writer_printf(&huge, "|\n");
    CHECK_HAS(problem_with_copies(huge.text, 11), "may have 500000 cells in all");
}

TEST(snow_scene_is_titled_by_its_first_key_or_else_by_its_file)
{
    const struct game *snow = game_named("snow");
    const struct level *drawn =
        sim_levels(snow, "\xef\xbb\xbf# note\r\n\r\n  SCENE : Yard\r\nauthor: Me\r\n")->levels;
    CHECK_TEXT(drawn->title, "Yard");
    CHECK_TEXT(drawn->author, "Me");
    CHECK_TEXT(sim_levels(snow, "scenery: no\n")->levels->title, source_of("").name);
    CHECK_TEXT(sim_levels(snow, "")->levels->title, source_of("").name);
}

TEST(snow_scene_in_utf16_or_with_a_nul_is_refused_and_not_shown_as_text)
{
    static const char wide[] = "\xff\xfes\0c\0e\0n\0e\0:\0a\0";
    static const char damaged[] = "scene: a\n";
    struct level_set set = {0};
    struct problem problem = {0};
    CHECK(!snow_read_levels(&test_arena, &(struct source){"", wide, sizeof wide, false}, &set,
                            &problem));
    CHECK_HAS(problem.message, "UTF-16");
    CHECK(!snow_read_levels(&test_arena, &(struct source){"", damaged, sizeof damaged, false}, &set,
                            &problem));
    CHECK_HAS(problem.message, "NUL");
}

TEST(snow_pieces_stand_on_their_land_and_hide_what_they_enclose)
{
    CHECK_TEXT(snow_laid_out("scene: test\npiece: sky\nevery: 1\ndown: 67\nframe:\n|.\n"
                             "land: hills\nheight: 0\n"
                             "piece: hut\nacross: 100\nframe:\n| /\\\n|/  \\\n||  |\n"
                             "piece: hut\nacross: 25\n"
                             "piece: hut\nacross: 30\n"
                             "piece: flag\nacross: 60\nlift: 4\nframe:\n|P\n",
                             20, 6),
               "\n"
               "           P\n"
               "\n"
               "     /\\          /\\\n"
               "... /  \\ ...... /  \\\n"
               "____|  |________|  |\n");
}

TEST(snow_pieces_are_scattered_and_chosen_by_the_window)
{
    const char *scene = FLAT "piece: low\nrows: 0 9\nframe:\n|L\n"
                             "piece: tree\nevery: 10\nacross: 0 49\nframe:\n|T\n"
                             "piece: wide\nacross: 100\nlift: 1\nframe:\n|WWWWWWWWWWWWWWWWWWWWW\n"
                             "land: hills\nrows: 20 500\nheight: 0\npiece: high\nframe:\n|H\n";
    CHECK_INT(snow_count_of(snow_laid_out(scene, 200, 9), 'T'), 10);
    CHECK_INT(snow_count_of(snow_laid_out(scene, 400, 9), 'T'), 20);
    CHECK_HAS(snow_laid_out(scene, 21, 9), "L");
    CHECK_HAS(snow_laid_out(scene, 21, 9), "W");
    CHECK_LACKS(snow_laid_out(scene, 20, 10), "L");
    CHECK_LACKS(snow_laid_out(scene, 20, 10), "W");
    CHECK_LACKS(snow_laid_out(scene, 20, 19), "H");
    CHECK_HAS(snow_laid_out(scene, 20, 20), "H");
}

TEST(snow_pieces_are_painted_by_glyph)
{
    const struct sim sim = snow_start(snow_calm_setup(
        "scene: a\npiece: a\nacross: 0\npaint: green\npaint: Filled Red b\nframe:\n|ab\n", 20, 6));
    CHECK_INT(snow_layout(&sim)->scenery.picture.cells[0].ink, INK_GREEN);
    CHECK_INT(snow_layout(&sim)->scenery.picture.cells[1].ink, INK_RED | INK_FILL);
}

TEST(snow_scenery_moves)
{
    struct sim sim = snow_start(
        snow_calm_setup("scene: a\npiece: cart\nacross: 0\nspeed: 2\nrest: 5\nframe:\n|C\n"
                        "piece: sign\ndown: 10\nticks: 60\nframe:\n|SA\nframe:\n|SB\n"
                        "piece: lamps\ndown: 20\nlights: L\nseconds: 1\nframe:\n|LLLLLLLLLL\n"
                        "piece: stove\ndown: 70\nsmoke: @\nframe:\n|@\n|H\n",
                        20, 20));
    CHECK_INT(sim_picture(&sim)[0], 'C');
    CHECK_HAS(sim_picture(&sim), "SA");
    CHECK_LACKS(sim_picture(&sim), "@");
    CHECK(strpbrk(sim_picture(&sim), "()"));
    snow_wait(&sim, 3);
    CHECK_INT(sim_picture(&sim)[6], 'C');
    CHECK_HAS(sim_picture(&sim), "SB");
    snow_wait(&sim, 7);
    int lit = 0;
    for (int second = 0; second < 5; second++, snow_wait(&sim, 1)) {
        CHECK_LACKS(sim_picture(&sim), "C");
        lit += snow_count_of(sim_picture(&sim), 'L');
    }
    CHECK_RANGE(lit, 25, 45);
    snow_wait(&sim, 1);
    CHECK_HAS(sim_picture(&sim), "C");
}

TEST(snow_scenes_fill_any_window_from_20x6_and_leave_smaller_ones_to_the_snow)
{
    static const struct point sizes[] = {{20, 6},  {20, 11},  {20, 120}, {33, 14},  {400, 6},
                                         {80, 24}, {132, 43}, {200, 50}, {400, 120}};
    const int scenes = snow_setup(1, 80, 24).levels->count;
    CHECK(scenes >= 4);
    for (int scene = 1; scene <= scenes; scene++) {
        struct sim sim = snow_start(snow_setup(scene, 19, 24));
        CHECK_INT((int)strlen(snow_bare_picture(&sim)), 24);
        snow_adapt(&sim, 80, 5, 0);
        CHECK_INT((int)strlen(snow_bare_picture(&sim)), 5);
        for (const struct point *size = sizes; size < sizes + COUNT_OF(sizes); size++) {
            snow_adapt(&sim, size->x, size->y, 0);
            const char *picture = snow_bare_picture(&sim);
            const int glyphs = (int)strlen(picture) - snow_count_of(picture, ' ') - size->y;
            CHECK_THAT(glyphs > size->x && snow_layout(&sim)->drifts.ledge_count > 2,
                       "scene %d at %dx%d is bare:\n%s", scene, size->x, size->y, picture);
        }
    }
}

TEST(snow_paints_and_fills_take_any_of_the_256_colours)
{
    const struct sim sim = snow_start(snow_calm_setup(
        "scene: a\nland: hills\nheight: 80\nfill: 60 17\n"
        "piece: a\nacross: 0\ndown: 100\npaint: 9 on 52\npaint: green on b\npaint: solid 0 c\n"
        "frame:\n|aaaa\n|a bc\n",
        20, 10));
    const struct canvas *picture = &snow_layout(&sim)->scenery.picture;
    CHECK_INT(canvas_at(picture, 10, 0)->background, 0);
    CHECK_INT(canvas_at(picture, 10, 2)->background, SHADE(60));
    CHECK_INT(canvas_at(picture, 10, 9)->background, SHADE(17));
    const struct cell *row = canvas_at(picture, 0, 9);
    CHECK(row[0].foreground == SHADE(9) && row[0].background == SHADE(52));
    CHECK_INT(row[1].background, SHADE(52));
    /* With no number after it, "on" is two glyphs. */
    CHECK(row[2].ink == INK_GREEN && row[2].background == SHADE(17));
    CHECK(row[3].foreground == SHADE(0) && row[3].background == SHADE(0));
}

static const struct part *last_part(const char *text)
{
    const struct scene *scene = sim_levels(game_named("snow"), text)->levels->data;
    return &scene->parts[scene->part_count - 1];
}

TEST(snow_scene_borrows_a_built_in_piece_whole_and_may_change_it)
{
    const struct part *cottage = last_part(FLAT "piece: Cottage\npiece: cottage\npaint: red +\n");
    CHECK_TEXT(cottage->smoke, "@");
    CHECK(cottage->paints['_'].background && cottage->paints['+'].color == INK_RED);
    CHECK_INT(last_part(FLAT "piece: fox\nspeed: -7\n")->speed, -7);
    const struct part *own = last_part(FLAT "piece: fox\npaint: red\nframe:\n|F\npiece: fox\n");
    CHECK(own->sprite.width == 1 && !own->speed && !own->paints['F'].given);
}

TEST(snow_scene_can_borrow_every_built_in_piece)
{
    const struct source source = source_of(file_text("levels/snow/pieces.txt"));
    struct section rest;
    CHECK(document_read(&test_arena, &source, &rest, &(struct problem){0}) && rest.count);
    for (struct section piece; section_next(&rest, "piece", &piece);)
        CHECK_TEXT(last_part(arena_printf(&test_arena, FLAT "piece: %s\n", piece.entries->value))
                       ->sprite.name,
                   piece.entries->value);
}

static int tallest_piece(int scene, int width, int height)
{
    const struct sim sim = snow_start(snow_setup(scene, width, height));
    const struct scenery *scenery = &snow_layout(&sim)->scenery;
    int tallest = 0;
    for (int i = 0; i < width * height; i++) {
        const struct part *part = scenery_part(scenery, i % width, i / width);
        tallest = max_int(tallest, part && *part->slopes ? part->sprite.height : 0);
    }
    return tallest;
}

TEST(snow_scenes_come_nearer_in_a_large_window)
{
    for (int scene = 1; scene <= snow_setup(1, 80, 24).levels->count; scene++)
        CHECK(tallest_piece(scene, 200, 50) > tallest_piece(scene, 80, 24) * 6 / 5);
}
