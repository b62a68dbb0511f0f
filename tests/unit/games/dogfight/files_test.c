/* The dogfight's wave files. */
#include "scene.h"

#include <string.h>

static void check_wave_problem(const char *text, const char *expected)
{
    CHECK_HAS(sim_level_problem(game_named("dogfight"), text), expected);
}

TEST(a_map_is_the_sky_at_half_size)
{
    struct sim sim = dogfight_sim("wave: W\nmap:\n|\n|....^\n|\n|          H    O\n", 1);
    const struct dogfight *game = sim.state;
    sim_picture(&sim);
    CHECK_INT(canvas_at(&sim.canvas, 9, 2)->ink, INK_BOLD | INK_FILL); /* the nose */
    CHECK_INT(canvas_at(&sim.canvas, 21, 7)->glyph, 'X');
    CHECK_INT(game->crafts[2].kind, ROCK);
    CHECK_INT(sim.setup.levels->levels[0].pieces, 1);
}

TEST(the_next_map_arrives_when_the_ships_are_gone_whatever_rocks_are_left)
{
    struct sim sim = dogfight_sim("wave: W\nmap:\n|E     O\nmap:\n|\n|             A\n", 1);
    struct dogfight *game = sim.state;
    coast(&sim, SECOND);
    CHECK_LACKS(sim_picture(&sim), "{@}");
    dogfight_remove(&game->crafts[1]);
    coast(&sim, SECOND);
    CHECK_HAS(sim_picture(&sim), "{@}");
    CHECK_INT(world_count(&game->world, STONE_BITS), 1);
    CHECK_INT(sim.setup.levels->levels[0].pieces, 2);
}

TEST(nothing_in_the_first_wave_is_armed)
{
    const struct wave *wave = sim_setup(game_named("dogfight"), 1).levels->levels[0].data;
    for (const struct group *group = wave->groups; group < wave->groups + wave->first_round_groups;
         group++)
        for (int i = 0; i < group->count; i++)
            CHECK(kind_among(group->placings[i].kind, KIND_BIT(EVADER) | PICKUP_BITS));
}

TEST(a_bad_wave_is_refused_with_its_place_and_cause)
{
    check_wave_problem("map:\n|E\n", "1:1: expected 'wave:' first");
    check_wave_problem("wave: W\n", "1:1: 'map:' is missing");
    check_wave_problem("wave: W\nmap:\n", "2:1: 'map:' needs a picture");
    check_wave_problem("wave: W\nmap:\n|> O\n", "2:1: this map has no enemy ship");
    check_wave_problem("wave: W\nmap:\n|E x\n", "3:4: 'x' means nothing");
    check_wave_problem("wave: W\nmap:\n|E><\n", "3:4: the player starts in one place");
    check_wave_problem("wave: W\nmap:\n|E\nmap:\n|E>\n", "5:3: the player starts in one place");
    check_wave_problem("wave: W\nmap:\n|EEEEEEEEH\n", "3:10: a map has at most 8 ships");
    check_wave_problem("wave: W\nmap:\n|EOOO\nmap:\n|EoooO\n", "5:6: a wave has at most 6 rocks");
    check_wave_problem("wave: W\nskill: 6\nmap:\n|E\n", "2:8: 'skill:' takes");
    check_wave_problem("wave: W\ntactics: mob\nmap:\n|E\n", "2:10: 'tactics:' cannot be 'mob'");
    check_wave_problem(arena_printf(&test_arena, "wave: W\nmap:\n|%41s\n", "E"),
                       "3:42: this row has 41 columns");
    check_wave_problem(arena_printf(&test_arena, "wave: W\nbriefing: %061d\nmap:\n|E\n", 0),
                       "2:71: a briefing has at most 60 columns");
    check_wave_problem("wave: W\nswivel: 31\nmap:\n|E\n", "2:9: 'swivel:' takes");
    check_wave_problem("wave: W\nheat: 301\nmap:\n|E\n", "2:7: 'heat:' takes");
    check_wave_problem("wave: W\nreload: 0\nmap:\n|E\n", "2:9: 'reload:' takes");
    check_wave_problem("wave: W\nmap:\n|E++WW**+\n", "3:9: a wave has at most 6 pick-ups");
    check_wave_problem("wave: W\nencore:\n|E\n", "1:1: 'map:' is missing");
    check_wave_problem("wave: W\nmap:\n|E\nencore:\n|+\n", "4:1: this map has no enemy ship");
    const char *maps = "map:\n|E\nmap:\n|E\nmap:\n|E\n";
    check_wave_problem(arena_printf(&test_arena, "wave: W\n%s%s%s", maps, maps, maps),
                       "18:1: a wave has at most 8 maps");
}

static const char *findings_in(const char *text)
{
    return sim_level_findings(game_named("dogfight"), text);
}

TEST(a_maps_letters_may_be_in_either_case_but_for_the_stones)
{
    const struct sim usual = dogfight_sim("wave: W\nmap:\n|E H A B C W v O o\n", 1);
    const struct sim other = dogfight_sim("wave: W\nmap:\n|e h a b c w V O o\n", 1);
    CHECK_TEXT(sim_saved_text(&other), sim_saved_text(&usual));
    CHECK(count_of(&other, ROCK) == 1 && count_of(&other, PEBBLE) == 1);
}

TEST(an_author_hears_of_each_mistake_in_a_wave_once)
{
    const char *found = findings_in("wave: W\nskill: 9\nreload: 2\nmap:\n|x\nmap:\n|O\n"
                                    "map:\n|E OOOOOOO\nmap:\n|E     O\nwave: V\nmpa:\n|E\n");
    static const char *const starts[] = {"2:8: 'skill:'", "5:2: 'x' means", "6:1: this map has no",
                                         "9:9: a wave has at most 6", "13:1: unknown key 'mpa'"};
    for (int i = 0; i < COUNT_OF(starts); i++, found = strchr(found, '\n') + 1)
        CHECK_THAT(strstr(found, starts[i]) == found, "%s", found);
    CHECK_TEXT(found, "");
}

TEST(an_author_is_warned_of_what_will_disappoint)
{
    CHECK_HAS(findings_in("wave: W\nmap:\n|E\n|.H\n"),
              "4:3: warning: this hunter arrives on top of the evader");
    CHECK_HAS(findings_in("wave: W\nmap:\n|>O     E\n"), "3:3: warning: this rock arrives on top");
    CHECK_HAS(findings_in("wave: W\nreload: 2\nmap:\n|E\n"), "2:1: warning: 'reload:' is for");
    CHECK_HAS(findings_in(arena_printf(&test_arena, "wave: %080d\nmap:\n|E\n", 0)),
              "1:7: warning: a title is cut off");
}

TEST(every_built_in_wave_has_a_par_and_earns_no_warning)
{
    for (int i = 0; i < builtin_source_count; i++) {
        const struct source *source = &builtin_sources[i];
        if (strstr(source->name, "dogfight/") != source->name)
            continue;
        const char *text = arena_printf(&test_arena, "%.*s", (int)source->size, source->bytes);
        CHECK_TEXT(findings_in(text), "");
        CHECK_HAS(text, "\npar: ");
    }
}

static const char *thumbnail_of(const struct level *level, bool large)
{
    struct canvas canvas = canvas_new(&test_arena, large ? LARGE_THUMBNAIL_WIDTH : THUMBNAIL_WIDTH,
                                      large ? LARGE_THUMBNAIL_HEIGHT : THUMBNAIL_HEIGHT);
    canvas_clear(&canvas);
    game_named("dogfight")
        ->draw_thumbnail(level, sim_setup(game_named("dogfight"), 1).sprites, &canvas);
    return canvas_as_text(&canvas);
}

TEST(a_waves_thumbnail_shows_the_ship_that_it_features)
{
    static const char *const cases[][2] = {
        {"E", "(o)"}, {"EEEB", "[:!:]"}, {">B HHH", "[X]"}, {"CCCCCCCC>OOOOOO++WW**", "88888888"}};
    for (int i = 0; i < 2 * COUNT_OF(cases); i++) {
        const char *text = arena_printf(&test_arena, "wave: W\nmap:\n|%s\n", cases[i / 2][0]);
        CHECK_HAS(thumbnail_of(sim_levels(game_named("dogfight"), text)->levels, i % 2),
                  cases[i / 2][1]);
    }
}

TEST(the_most_crowded_waves_arrive_whole_and_break_no_rule)
{
    static const char *const rows[] = {"CCCCCCCC>OOOOOO", "BBBBBBBB>OOOOOO", "AAAAHHHH>oooooo"};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        struct sim sim = dogfight_sim(
            arena_printf(&test_arena, "wave: W\nskill: 5\nmap:\n|%s++WW**\n", rows[i]), 1);
        CHECK_INT(world_count(&game_of(&sim)->world, CRAFT_BITS), 21);
        while (sim.status.phase == PHASE_PLAYING && sim.ticks < 20 * SECOND)
            sim_pilot(&sim);
    }
}
