/* The map of levels, medals, trying again, and the list of sets. */
#include "support/check.h"
#include "support/files.h"
#include "support/headless.h"

#include <string.h>

#define SETS ".local/share/tty-arcade/breakout/"
#define STATE ".local/state/tty-arcade/"

/* The first serve clears these two, and no idle paddle clears the third. */
#define FUSE(title, par) "level: " title "\npar: " par "\nbricks:\n|****************\n"
#define LONG_FUSE(title) "level: " title "\npar: 60\nbricks:\n|\n|****************\n"
#define FORT                                                                                       \
    "level: Fort\nauthor: Mason\nbricks:\n|4444444444444444\n|4444444444444444\n"                  \
    "|4444444444444444\n|4444444444444444\n|4444444444444444\n|4444444444444444\n"

enum { SECOND = TICKS_PER_SECOND };

static void press(struct headless *headless, uint32_t key)
{
    headless_press(headless, key);
    headless_run(headless, 2 * SECOND);
}

static struct headless play_set(const char *levels)
{
    home_write(SETS "mine.txt", levels);
    struct headless headless = headless_open("breakout --level mine");
    headless_lose(&headless);
    return headless;
}

static struct headless map_of_set(void)
{
    struct headless headless = headless_open("breakout --level mine");
    press(&headless, 'm');
    return headless;
}

TEST(clearing_a_level_earns_its_medals_and_opens_the_next_for_good)
{
    struct headless headless = play_set(FUSE("Quick", "1") LONG_FUSE("Slow") FORT);
    CHECK_HAS(headless_text(&headless), "5 new medals");
    headless = map_of_set();
    CHECK_HAS(headless_text(&headless), "Level 3: Fort");
    headless_type(&headless, "hh");
    CHECK_HAS(headless_text(&headless), "Level 1: Quick");
    CHECK_HAS(headless_text(&headless), "* cleared  * no life lost  o under par");
    CHECK_HAS(headless_text(&headless), "par 0:01");
    CHECK(headless_number(&headless, "best score") > 0);
    press(&headless, KEYCODE_RIGHT);
    CHECK_HAS(headless_text(&headless), "* cleared  * no life lost  * under par");
    headless_press(&headless, KEYCODE_RIGHT);
    CHECK_HAS(headless_text(&headless), "Level 3: Fort by Mason");
    CHECK_HAS(headless_text(&headless), "o cleared  o no life lost  o under par");
    press(&headless, KEYCODE_ENTER);
    CHECK_INT(headless_number(&headless, "LEVEL"), 3);
}

TEST(a_level_that_has_not_been_reached_cannot_be_started_from_the_map)
{
    struct headless headless = headless_open("");
    press(&headless, 'm');
    headless_type(&headless, "l\r");
    CHECK_HAS(headless_text(&headless), "Reach it in play");
    CHECK_HAS(headless_text(&headless), "0 of 24 cleared");
    press(&headless, KEYCODE_ESCAPE);
    CHECK_HAS(headless_text(&headless), "High scores");
}

TEST(editing_and_reordering_a_set_keeps_the_medals_of_unchanged_levels)
{
    play_set(FUSE("Quick", "60") LONG_FUSE("Slow") FORT);
    home_write(SETS "mine.txt", "# tidied\n" FORT "level: Quick\nbricks:\n|***************\n"
                                "\n  LEVEL: Renamed\nbricks:\n|\n|****************\n");
    struct headless headless = map_of_set();
    CHECK_HAS(headless_text(&headless), "1 of 3 cleared   3 of 9 medals");
    headless_type(&headless, "ll");
    CHECK_HAS(headless_text(&headless), "* cleared");
}

TEST(game_over_offers_the_same_level_at_once_with_the_score_at_zero)
{
    struct headless headless = play_set(FUSE("Quick", "60") FORT);
    const int best = headless_number(&headless, "SCORE");
    CHECK_HAS(headless_text(&headless), "r try level 2 again");
    headless_press(&headless, 'r');
    CHECK(app_needs(headless.app).ticks);
    CHECK_INT(headless_number(&headless, "SCORE"), 0);
    CHECK_INT(headless_number(&headless, "LEVEL"), 2);
    headless_lose(&headless);
    CHECK_LACKS(headless_text(&headless), "try level");
    CHECK_LACKS(headless_text(&headless), "record");
    headless = headless_open("breakout --level mine");
    CHECK_INT(headless_number(&headless, "BEST"), best);
}

TEST(a_run_from_a_later_level_is_saved_beside_the_usual_one_and_is_not_ranked)
{
    struct headless headless = headless_open("invaders");
    press(&headless, ' ');
    app_close(headless.app);
    const char *usual = file_text(home_path(STATE "invaders.save"));
    for (int level = 1; level <= 3; level += 2) {
        headless = headless_open(arena_printf(&test_arena, "invaders --level %d", level));
        CHECK_LACKS(headless_text(&headless), "Saved game");
        press(&headless, ' ');
        app_close(headless.app);
    }
    headless = headless_open("invaders --level 3");
    CHECK_HAS(headless_text(&headless), "Saved game");
    CHECK_HAS(headless_text(&headless), "not for the top ten");
    headless_lose(&headless);
    CHECK(headless_number(&headless, "SCORE") > 0);
    CHECK_HAS(shell("$ARCADE invaders --scores").output, "no scores yet");
    CHECK_TEXT(file_text(home_path(STATE "invaders.save")), usual);
}

TEST(the_first_level_from_the_map_is_the_usual_run_unless_one_is_saved)
{
    for (int visit = 0; visit < 2; visit++) {
        struct headless headless = headless_open("invaders");
        headless_type(&headless, "m\r");
        CHECK_LACKS(headless_text(&headless), "Saved game");
        press(&headless, ' ');
        app_close(headless.app);
        CHECK_TEXT(shell("cd ~/" STATE " && ls *.save").output,
                   visit ? "invaders-from-1.save\ninvaders.save\n" : "invaders.save\n");
    }
}

TEST(a_released_save_opens_the_levels_up_to_its_own)
{
    shell("mkdir -p ~/" STATE " && sed 's/^level: .*/level: 6/' "
          "tests/fixtures/format-1/breakout.save >~/" STATE "breakout.save");
    struct headless headless = headless_open("breakout");
    headless_type(&headless, "n ");
    app_close(headless.app);
    headless = headless_open("breakout");
    headless_type(&headless, "mjl");
    CHECK_HAS(headless_text(&headless), "Level 6");
    CHECK_HAS(headless_text(&headless), "Enter play");
    headless_type(&headless, "l");
    CHECK_HAS(headless_text(&headless), "Reach it in play");
}

TEST(leaving_and_coming_back_hides_neither_time_nor_a_lost_life)
{
    home_write(SETS "mine.txt", FORT FORT);
    struct headless headless = headless_open("breakout --level mine");
    headless_wait_for(&headless, "LIVES 2", true);
    app_close(headless.app);
    /* All that is left of the wall is a fuse. */
    shell("cd ~/" STATE " && sed -i 's/4444444444444444/................/; /^bricks:/{n;s/.*/|****"
          "************/}; /^damage:/,/^capsules:/s/[123]/./g; /^|/s/4/./g' *.save");
    headless = headless_open("breakout --level mine");
    headless_wait_for(&headless, "LEVEL 2", true);
    CHECK_HAS(headless_text(&headless), "* cleared  o no life lost");
    const char *progress = file_text(home_path(STATE "progress"));
    CHECK_LACKS(progress, "flawless");
    CHECK_HAS(progress, "milliseconds:");
}

TEST(a_level_with_no_par_gets_one_from_the_autopilot)
{
    home_write(SETS "mine.txt", "level: Easy\nbricks:\n|****************\n");
    struct headless headless = map_of_set();
    CHECK_RANGE(headless_number(&headless, "par 0:"), 5, 15);
    home_write(SETS "mine.txt", FORT);
    headless = map_of_set();
    CHECK_LACKS(headless_text(&headless), "par 0:");
}

TEST(every_games_map_fits_every_window)
{
    static const struct point windows[] = {{79, 23}, {80, 24}, {120, 30}, {110, 32}, {238, 63}};
    for (int i = 0; i < game_count; i++)
        for (int w = 0; w < COUNT_OF(windows) && game_has_level_sets(games[i]); w++) {
            const struct level_set set = builtin_levels(&test_arena, games[i]);
            struct headless headless = headless_open(games[i]->name);
            headless_resize(&headless, windows[w].x, windows[w].y);
            headless_press(&headless, 'm');
            CHECK_HAS(headless_text(&headless), games[i]->flawless);
            for (int level = 0; level < set.count; level++) {
                CHECK_HAS(headless_text(&headless), arena_printf(&test_arena, ">%d ", level + 1));
                CHECK_HAS(headless_text(&headless), set.levels[level].title);
                CHECK_HAS(headless_text(&headless), "Esc back");
                headless_press(&headless, KEYCODE_RIGHT);
            }
        }
}

TEST(the_list_of_sets_shows_progress_and_is_searched_by_name_or_author)
{
    struct headless headless = play_set(FUSE("Quick", "60") FORT);
    const int best = headless_number(&headless, "SCORE");
    home_write(SETS "castles.txt", FORT);
    headless = headless_open("");
    headless_type(&headless, "\tMI");
    CHECK_HAS(headless_text(&headless), "2 levels, 1 cleared, 3 medals");
    CHECK_INT(headless_number(&headless, "best score"), best);
    CHECK_LACKS(headless_text(&headless), "castles");
    headless_type(&headless, "\x7f"
                             "ason");
    CHECK_HAS(headless_text(&headless), "by Mason");
    headless_type(&headless, "q\r");
    CHECK_HAS(headless_text(&headless), "No name or author");
    headless_type(&headless, "\x7f");
    press(&headless, KEYCODE_ENTER);
    CHECK_HAS(headless_text(&headless), "levels: castles");
}

TEST(the_end_of_a_run_names_the_best_the_next_place_and_the_games_figures)
{
    home_write(STATE "invaders.scores", "format: 2\nscore: 90000\nname: ada\nend:\n");
    struct headless headless = headless_open("invaders");
    headless_resize(&headless, 79, 23);
    headless_lose(&headless);
    const int score = headless_number(&headless, "SCORE");
    const char *text = headless_text(&headless);
    CHECK_HAS(text, arena_printf(&test_arena, "%d points, %d%% of the best", score, score / 900));
    CHECK_HAS(text, arena_printf(&test_arena, "%d more would have taken place 1", 90001 - score));
    CHECK_HAS(text, "accuracy");
    CHECK_HAS(text, "q leave");
}
