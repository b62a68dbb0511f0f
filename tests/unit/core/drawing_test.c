/* Numbers, the canvas, sprites, letters and particles. */
#include "support/check.h"
#include "support/files.h"
#include "support/sim.h"

#include "core/effects.h"
#include "core/letters.h"
#include "core/tally.h"

#include <stdlib.h>

TEST(angles_and_lengths_allow_for_tall_cells)
{
    CHECK_INT(angle_sin(DEGREES(90)), FIXED_ONE);
    CHECK_INT(angle_cos(DEGREES(180)), -FIXED_ONE);
    CHECK_RANGE(angle_sin(DEGREES(-30)), -FIXED_ONE / 2 - 40, -FIXED_ONE / 2 + 40);
    CHECK_INT(vec_polar(DEGREES(90), FIXED(10)).y, FIXED(5));
    CHECK_INT(vec_length((struct vec){FIXED(3), FIXED(2)}), FIXED(5));
    CHECK_INT(angle_between(DEGREES(315), DEGREES(45)), DEGREES(90));
    CHECK_INT(fixed_floor(-1), -1);
    for (angle heading = 0; heading < ANGLE_TURN; heading += 97)
        CHECK_RANGE(angle_between(heading, vec_heading(vec_polar(heading, FIXED(7)))), -4, 4);
}

TEST(random_numbers_cover_their_range_and_streams_differ)
{
    struct rng rules = rng_seeded(9, RNG_RULES);
    struct rng effects = rng_seeded(9, RNG_EFFECTS);
    CHECK(rng_next(&rules) != rng_next(&effects));
    int counts[5] = {0};
    for (int i = 0; i < 5000; i++) {
        const int number = rng_between(&rules, -2, 2);
        CHECK_RANGE(number, -2, 2);
        counts[number + 2]++;
    }
    for (int i = 0; i < COUNT_OF(counts); i++)
        CHECK_RANGE(counts[i], 900, 1100);
}

TEST(lines_have_both_ends_and_no_gaps_in_every_direction)
{
    for (int y = 0; y < 11; y++)
        for (int x = 0; x < 11; x++) {
            struct canvas canvas = canvas_new(&test_arena, 11, 11);
            canvas_line(&canvas, (struct point){5, 5}, (struct point){x, y}, '*', INK_PLAIN);
            int count = 0;
            for (int i = 0; i < 11 * 11; i++)
                count += canvas.cells[i].glyph == '*';
            CHECK_INT(count, max_int(abs(x - 5), abs(y - 5)) + 1);
            CHECK(canvas_at(&canvas, 5, 5)->glyph == '*' && canvas_at(&canvas, x, y)->glyph == '*');
        }
}

TEST(a_gauge_is_empty_only_at_zero)
{
    static const int values[] = {0, 1, 50, 100, 250};
    struct canvas canvas = canvas_new(&test_arena, 6, COUNT_OF(values));
    for (int y = 0; y < canvas.height; y++)
        canvas_gauge(&canvas, 0, y, 6, values[y], 100, INK_GREEN);
    CHECK_TEXT(canvas_as_text(&canvas), "[----]\n[#---]\n[##--]\n[####]\n[####]\n");
}

TEST(text_is_clipped_cleaned_and_never_half_a_character)
{
    struct canvas canvas = canvas_new(&test_arena, 8, 4);
    canvas_text(&canvas, -1, 0, INK_PLAIN, "日本語です");
    canvas_text(&canvas, 0, 1, INK_PLAIN, "e\u0301\033[m\xff\xc2\x9b\xe2\x80\x8fx");
    canvas_text(&canvas, 0, 2, INK_PLAIN, "日本");
    canvas_put(&canvas, 1, 2, '*', INK_PLAIN);
    struct canvas view = canvas_part(&canvas, (struct rect){2, 3, 3, 5});
    canvas_text(&view, 0, 0, INK_PLAIN, "abcdef");
    CHECK_TEXT(canvas_as_text(&canvas), " 本語で\ne\u0301?[m??x\n *本\n  abc\n");
}

TEST(big_letters_are_the_same_drawn_and_as_a_shape)
{
    const struct point dot = {2, 1};
    struct canvas canvas = canvas_new(&test_arena, 30, 2 * LETTER_ROWS);
    const struct shape *shape = letters_shape(&test_arena, "h1:", dot, INK_RED);
    letters_draw(&canvas, (struct point){0, 0}, "H1:", dot, INK_RED);
    shape_draw(shape, &canvas, (struct point){0, LETTER_ROWS}, INK_PLAIN);
    const char *once =
        "##  ##    ##\n##  ##  ####    ##\n######    ##\n##  ##    ##    ##\n##  ##  ######\n";
    CHECK_TEXT(canvas_as_text(&canvas), arena_printf(&test_arena, "%s%s", once, once));
    CHECK_INT(shape->width, 18);
    CHECK_INT(shape_matter(shape, 0, 0), MATTER_SOLID);
    CHECK(letters_can_show("Merry 2030!") && !letters_can_show("雪"));
}

static int marks_on(const struct particles *particles, int detail)
{
    struct canvas canvas = canvas_new(&test_arena, 100, 3);
    canvas.detail = detail;
    struct view view = view_of(&canvas);
    particles_draw(particles, &view);
    int count = 0;
    for (int x = 0; x < canvas.width; x++)
        count += canvas_at(&canvas, x, 1)->glyph == '.';
    return count;
}

TEST(particles_fall_fade_die_and_thin_with_the_detail)
{
    struct particles particles;
    particles_init(&particles, 1);
    for (int x = 0; x < 100; x++)
        particles_add(&particles, (struct particle){.position = vec_at(x, 0),
                                                    .gravity = FIXED_ONE / 3,
                                                    .glyphs = "*.",
                                                    .life = 4});
    particles_tick(&particles);
    particles_tick(&particles);
    CHECK_INT(marks_on(&particles, DETAIL_FULL), 100);
    CHECK_INT(marks_on(&particles, 30), 30);
    particles_tick(&particles);
    particles_tick(&particles);
    CHECK_INT(particles.count, 0);
}

static const char sheet_text[] = "sprite: ship\ncolor: red\nticks: 10\ndecoration: ~\nblank: _\n"
                                 "frame:\n| A\n|#_#~\ncolors:\n| G\nstyles:\n|\n|f\n"
                                 "frame:\n|x\n";

static struct sprite_sheet ship_sheet(void)
{
    struct sprite_sheet sheet = {0};
    const struct source source = source_of(sheet_text);
    CHECK(sheet_add(&test_arena, &sheet, &source, &(struct problem){0}));
    return sheet;
}

TEST(a_sprite_has_colours_frames_and_three_kinds_of_matter)
{
    const struct sprite_sheet sheet = ship_sheet();
    const struct sprite *ship = sheet_find(&sheet, "ship");
    const struct shape *first = sprite_at_tick(ship, 29);
    CHECK(first == ship->frames[0] && sprite_at_tick(ship, 30) == ship->frames[1]);
    CHECK_INT(ship->frames[1]->width, 4);
    CHECK_INT(shape_matter(first, 0, 0), MATTER_NONE);
    CHECK_INT(shape_matter(first, 1, 1), MATTER_SOLID);
    CHECK_INT(shape_matter(first, 3, 1), MATTER_DECORATION);

    struct canvas canvas = canvas_new(&test_arena, 8, 2);
    canvas_fill(&canvas, (struct rect){0, 0, 8, 2}, '.', INK_PLAIN);
    shape_draw(first, &canvas, (struct point){0, 0}, INK_PLAIN);
    shape_draw(first, &canvas, (struct point){5, 0}, INK_BLUE);
    CHECK_TEXT(canvas_as_text(&canvas), ".A....A.\n# #~.# #\n");
    CHECK_INT(canvas_at(&canvas, 1, 0)->ink, INK_GREEN | INK_BOLD);
    CHECK_INT(canvas_at(&canvas, 0, 1)->ink, INK_RED | INK_FILL);
    CHECK_INT(canvas_at(&canvas, 5, 1)->ink, INK_BLUE | INK_FILL);
}

TEST(a_replacement_sprite_keeps_the_size_of_ours)
{
    struct sprite_sheet sheet = ship_sheet();
    struct problem problem = {0};
    struct source source = source_of("sprite: Ship\nframe:\n|o\n");
    CHECK(sheet_replace(&test_arena, &sheet, &source, &problem));
    CHECK(sheet.sprites[0].width == 4 && sheet.sprites[0].height == 2);
    CHECK_INT(sheet.sprites[0].frames[0]->cells[0].glyph, 'o');
    source = source_of("sprite: ship\nframe:\n|ooooo\n");
    CHECK(!sheet_replace(&test_arena, &sheet, &source, &problem));
    CHECK_TEXT(problem.message, "this row has 5 columns, and the most is 4");
    source = source_of("sprite: boat\nframe:\n|o\n");
    CHECK(!sheet_replace(&test_arena, &sheet, &source, &problem));
    CHECK_HAS(problem.message, "no sprite 'boat'");
    source = source_of(arena_printf(&test_arena, "sprite: %039dée\nframe:\n|o\n", 0));
    CHECK(!sheet_replace(&test_arena, &sheet, &source, &problem));
    CHECK_HAS(problem.message, "0é'"); /* a long name is cut between characters */
}

static const char *effects_after(struct effects *effects, int ticks)
{
    struct canvas canvas = canvas_new(&test_arena, 6, 3);
    while (ticks--)
        effects_tick(effects);
    struct view view = view_of(&canvas);
    blasts_draw(effects, &view);
    captions_draw(effects, &view);
    return canvas_as_text(&canvas);
}

TEST(a_blast_shows_once_and_a_caption_waits_rises_and_stays_in_sight)
{
    const struct sprite bang = {.width = 1,
                                .height = 1,
                                .frame_ticks = 2,
                                .frame_count = 2,
                                .frames = {shape_from_text(&test_arena, "*", INK_PLAIN),
                                           shape_from_text(&test_arena, ".", INK_PLAIN)}};
    struct effects effects;
    effects_init(&effects, 1);
    effects_blast(&effects, (struct blast){.sprite = &bang, .center = vec_at(5, 2)});
    effects_caption(
        &effects, (struct caption){.center = vec_at(5, 2), .rise = FIXED_ONE, .life = 5, .age = -4},
        "+%d", 300);
    CHECK_TEXT(effects_after(&effects, 1), "\n\n     *\n");
    CHECK_TEXT(effects_after(&effects, 2), "\n\n     .\n");
    CHECK_TEXT(effects_after(&effects, 1), "\n\n  +300\n");
    CHECK_TEXT(effects_after(&effects, 4), "  +300\n\n\n");
    CHECK_TEXT(effects_after(&effects, 1), "\n\n\n");
}

TEST(a_tally_counts_its_lines_up_in_turn)
{
    static const ink stripes[LETTER_ROWS] = {INK_RED};
    const struct tally tally = {"OK", stripes, {{"Clear", 1000}, {"No misses", 500}}};
    struct canvas canvas = canvas_new(&test_arena, 40, 9);
    struct view view = view_of(&canvas);
    tally_draw(&tally, &view, 0, TALLY_LINE_TICKS * 3 / 2);
    CHECK_HAS(canvas_as_text(&canvas),
              "Clear                 +1000\n       No misses              +250\n");
    CHECK_INT(tally_total(&tally), 1500);
}
