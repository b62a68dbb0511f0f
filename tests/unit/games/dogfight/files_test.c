/* The dogfight's wave files. */
#include "scene.h"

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
