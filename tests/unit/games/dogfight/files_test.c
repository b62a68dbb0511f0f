/* The dogfight's wave files, saved games and sprites. */
#include "scene.h"

#include "support/files.h"

static void check_wave_problem(const char *text, const char *expected)
{
    CHECK_HAS(sim_level_problem(game_named("dogfight"), text), expected);
}

TEST(a_map_is_the_sky_at_half_size)
{
    struct sim sim = dogfight_sim("wave: W\nmap:\n|\n|....^\n|\n|          H    O\n", 1);
    const struct dogfight *game = sim.state;
    sim_picture(&sim);
    CHECK_INT(canvas_at(&sim.canvas, 9, 2)->glyph, 'A');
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

TEST(the_first_wave_is_one_evader)
{
    const struct game *game = game_named("dogfight");
    const struct wave *wave = sim_setup(game, 1).levels->levels[0].data;
    CHECK_INT(wave->group_count, 1);
    CHECK_INT(wave->groups[0].count, 1);
    CHECK_INT(wave->groups[0].placings[0].kind, EVADER);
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
    const char *maps = "map:\n|E\nmap:\n|E\nmap:\n|E\n";
    check_wave_problem(arena_printf(&test_arena, "wave: W\n%s%s%s", maps, maps, maps),
                       "18:1: a wave has at most 8 maps");
}

TEST(the_most_crowded_waves_arrive_whole_and_break_no_rule)
{
    static const char *const rows[] = {"CCCCCCCC>OOOOOO", "BBBBBBBB>OOOOOO", "AAAAHHHH>oooooo"};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        struct sim sim =
            dogfight_sim(arena_printf(&test_arena, "wave: W\nskill: 5\nmap:\n|%s\n", rows[i]), 1);
        CHECK_INT(world_count(&((struct dogfight *)sim.state)->world, CRAFT_BITS), 15);
        while (sim.status.phase == PHASE_PLAYING && sim.ticks < 20 * SECOND)
            sim_pilot(&sim);
    }
}

static void *resume_from(const char *board, int lives, struct problem *problem)
{
    const struct game *game = game_named("dogfight");
    const struct source source = source_of(board);
    struct resume resume = {.score = 1200, .lives = lives};
    CHECK(document_read(&test_arena, &source, &resume.board, problem));
    struct game_setup setup = sim_setup(game, 1);
    setup.level = 2;
    setup.resume = &resume;
    return game->start(&test_arena, &setup, problem);
}

#define SAVED_HEAD "earth: 4\nmap: 2\n"
#define SAVED_CRAFT(name, hull)                                                                    \
    "\ncraft: " name "\ncolumn: 30\nrow: 5\ndegrees: 112\nthrottle: 2\nhull: " hull "\n"

TEST(a_saved_dogfight_reads_and_writes_the_same_and_waits_for_the_player)
{
    const char *board = file_text("tests/fixtures/dogfight-board.txt");
    struct problem problem;
    struct sim sim = {.game = game_named("dogfight"), .state = resume_from(board, 2, &problem)};
    struct dogfight *game = sim.state;
    CHECK(game);
    CHECK_INT(game->crafts[0].heading, 5);
    CHECK_INT(game->crafts[1].hull, 17);
    coast(&sim, 2 * SECOND - 1);
    struct writer writer = {.arena = &test_arena};
    dogfight_save(game, &writer);
    CHECK_TEXT(writer.text, board);
    CHECK_INT(sim.status.gauge.value, 4);
}

static void check_save_problem(const char *board, int lives, const char *expected)
{
    struct problem problem;
    CHECK_THAT(!resume_from(board, lives, &problem), "accepted:\n%s", board);
    CHECK_HAS(problem.message, expected);
}

TEST(a_damaged_dogfight_is_not_resumed)
{
    check_save_problem("", 2, "'earth:' is missing");
    check_save_problem("earth: 7\nmap: 1\n", 2, "'earth:' takes");
    check_save_problem("earth: 6\nmap: 3\n", 2, "'map:' takes");
    check_save_problem(SAVED_HEAD "earth: 6\n", 2, "'earth:' is already given");
    check_save_problem(SAVED_HEAD "carft: ace\nhull: 1\n", 2, "unknown key 'carft'");
    check_save_problem(SAVED_HEAD SAVED_CRAFT("dragon", "1"), 2, "'craft:' cannot be");
    check_save_problem(SAVED_HEAD SAVED_CRAFT("evader", "5"), 2, "'hull:' takes");
    check_save_problem(SAVED_HEAD SAVED_CRAFT("evader", "0"), 2, "'hull:' takes");
    check_save_problem(SAVED_HEAD "craft: torpedo\ncolumn: 1\nrow: 1\ndegrees: 0\nthrottle: 0\n", 2,
                       "'throttle:' takes 1 whole number from 1");
    check_save_problem(SAVED_HEAD "craft: ace\n", 2, "'column:' is missing");
    check_save_problem(SAVED_HEAD SAVED_CRAFT("player", "1"), 0, "one player too many");
    check_save_problem(SAVED_HEAD SAVED_CRAFT("player", "1") SAVED_CRAFT("player", "1"), 2,
                       "one player too many");
    struct writer crowd = {.arena = &test_arena};
    writer_printf(&crowd, SAVED_HEAD);
    for (int i = 0; i < CRAFTS_MAX; i++)
        writer_printf(&crowd, SAVED_CRAFT("rock", "1"));
    check_save_problem(crowd.text, 2, "more than 32 craft");
}

TEST(a_dogfight_saved_between_ships_brings_the_next_or_ends)
{
    for (int lives = 0; lives <= 1; lives++) {
        struct problem problem;
        struct sim sim = {.game = game_named("dogfight"),
                          .state =
                              resume_from(SAVED_HEAD SAVED_CRAFT("ace", "1"), lives, &problem)};
        coast(&sim, 3 * SECOND);
        CHECK_INT(sim.status.phase, lives ? PHASE_PLAYING : PHASE_LOST);
        CHECK_INT(((struct dogfight *)sim.state)->crafts->hull, lives * 8);
    }
}

TEST(the_dogfight_plays_with_sprites_that_have_nothing_solid)
{
    const struct game *game = game_named("dogfight");
    struct sprite_sheet sprites = builtin_sprites(&test_arena);
    struct writer ghosts = {.arena = &test_arena};
    for (int i = 0; i < sprites.count; i++)
        writer_printf(&ghosts, "sprite: %s\ndecoration: all\nframe:\n|x\nframe:\n|\nframe:\n|x\n",
                      sprites.sprites[i].name);
    const struct source source = writer_source(&ghosts, "ghosts");
    struct problem problem;
    CHECK(sheet_replace(&test_arena, &sprites, &source, &problem));
    struct game_setup setup = sim_setup(game, 1);
    setup.sprites = &sprites;
    setup.levels = sim_levels(game, "wave: W\nmap:\n|E H A B C O o\n");
    struct sim sim = sim_start(game, setup);
    while (sim.ticks < 10 * SECOND) {
        sim_pilot(&sim);
        sim_draw(&sim, &sim.canvas);
    }
    CHECK_INT(sim.status.score, 0);
}
