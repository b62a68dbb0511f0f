/* The daily game. */
#include "support/check.h"
#include "support/files.h"
#include "support/headless.h"
#include "support/pty.h"

#include "core/text.h"
#include "match/daily.h"

#include <string.h>

enum { SECOND = TICKS_PER_SECOND, FIRST_DAY = 22080 /* 2030-06-15 */ };

static void go_to_day_of(const char *game)
{
    while (daily_of(FIRST_DAY + headless_days_later).game != game_named(game))
        headless_days_later++;
}

static struct headless attempt(int seconds)
{
    struct headless headless = headless_open("--daily");
    for (int i = 0; i < seconds; i++) {
        headless_press(&headless, ' ');
        headless_run(&headless, SECOND);
    }
    return headless;
}

static const char *daily_in_menu(void)
{
    struct headless headless = headless_open("");
    headless_type(&headless, "kkk");
    return headless_text(&headless);
}

TEST(each_game_has_each_twist_in_turn_on_levels_that_differ)
{
    for (int i = 0; i < game_count; i++) {
        unsigned twists = 0;
        uint32_t choices[TWISTS_MAX] = {0};
        for (int day = FIRST_DAY; day < FIRST_DAY + TWISTS_MAX * game_count; day++) {
            const struct daily daily = daily_of(day);
            if (daily.game != games[i])
                continue;
            twists |= 1U << daily.twist;
            CHECK_RANGE(text_width(daily_twist(&daily)->name), 1, 16);
            CHECK_RANGE(text_width(daily_twist(&daily)->meaning), 1, 50);
            const struct level_set set = daily_levels(&test_arena, &daily);
            CHECK_RANGE(set.count, 3, 6);
            for (int level = 0; level < set.count; level++)
                choices[daily.twist - 1] ^= set.levels[level].identity;
        }
        CHECK_INT(twists, game_keeps_score(games[i]) ? 2 + 4 + 8 : 0);
        CHECK(!twists || choices[0] != choices[1] || choices[1] != choices[2]);
    }
    CHECK_TEXT(daily_of(FIRST_DAY).date, "2030-06-15");
}

TEST(it_is_the_same_for_everyone_whatever_their_settings)
{
    go_to_day_of("invaders");
    struct headless headless = attempt(10);
    const char *picture = headless_text(&headless);
    shell("rm -r ~/.local");
    home_write(".config/tty-arcade/config", "seed: 5\ndifficulty: hard\ntrigger: auto\n");
    home_write(".local/share/tty-arcade/sprites/thin.txt", "sprite: invaders-cannon\nframe:\n|A\n");
    headless = attempt(10);
    CHECK_TEXT(headless_text(&headless), picture);
    CHECK_HAS(picture, "TIME 2:50");
}

TEST(the_first_attempt_counts_even_if_it_is_left_and_continued)
{
    go_to_day_of("invaders");
    struct headless headless = attempt(5);
    const int early = headless_number(&headless, "SCORE");
    app_close(headless.app);
    headless = headless_open("--daily");
    CHECK_HAS(headless_text(&headless), "You have 2:55, and this attempt counts");
    headless_wait_for(&headless, "streak of 1", true);
    const int score = headless_number(&headless, "SCORE");
    CHECK(early > 0 && score > early);
    CHECK_HAS(daily_in_menu(), arena_printf(&test_arena, " %d |", score));
    CHECK_HAS(shell("$ARCADE invaders --scores").output, "no scores yet");
}

TEST(a_window_that_was_opened_earlier_gets_no_attempt_of_its_own)
{
    go_to_day_of("invaders");
    struct headless early = headless_open("--daily");
    struct headless first = attempt(2);
    headless_type(&first, "pj\r");
    const int score = headless_number(&first, "score stands at");
    headless_wait_for(&early, "in practice", true);
    CHECK_HAS(daily_in_menu(), arena_printf(&test_arena, " %d |", score));
}

TEST(starting_afresh_is_only_practice)
{
    go_to_day_of("invaders");
    struct headless headless = attempt(2);
    const int score = headless_number(&headless, "SCORE");
    app_close(headless.app);
    headless = headless_open("--daily");
    headless_press(&headless, 'n');
    CHECK_INT(headless_number(&headless, "score stands at"), score);
    headless_wait_for(&headless, "in practice", true);
    CHECK(headless_number(&headless, "SCORE") > score);
    CHECK_HAS(daily_in_menu(), arena_printf(&test_arena, " %d |", score));
}

TEST(it_ends_after_three_minutes)
{
    go_to_day_of("invaders");
    struct headless headless = attempt(2);
    app_close(headless.app);
    shell("sed -i 's/^ticks: [0-9]*/ticks: %d/' ~/.local/state/tty-arcade/daily-*.save",
          DAILY_TICKS - SECOND);
    headless = attempt(4);
    CHECK_HAS(headless_text(&headless), "- TIME -");
    CHECK_TEXT(shell("ls ~/.local/state/tty-arcade | grep save").output, "");
}

TEST(a_streak_lasts_until_a_day_is_missed)
{
    for (; headless_days_later < 3; headless_days_later++)
        app_close(attempt(1).app);
    CHECK_HAS(daily_in_menu(), "streak 3");
    headless_days_later++;
    CHECK_LACKS(daily_in_menu(), "streak");
    app_close(attempt(1).app);
    CHECK_HAS(daily_in_menu(), "streak 1");
    CHECK_HAS(daily_in_menu(), "2030-06-17");
    CHECK_TEXT(shell("ls ~/.local/state/tty-arcade | grep save").output, "daily-2030-06-19.save\n");
}

TEST(leaving_prints_a_line_to_paste)
{
    struct pty *pty = pty_start(arena_printf(
        &test_arena, "TZ=NZDT-13 FAKETIME='@2027-01-05 09:00:00' %s exec $ARCADE --daily",
        with_fake_calendar()));
    pty_expect(pty, "this attempt counts");
    pty_type(pty, " ");
    pty_expect_gone(pty, "this attempt counts");
    pty_type(pty, "q");
    CHECK_INT(pty_expect_exit(pty), 0);
    CHECK_INT(pty_count(pty, "tty-arcade 2027-01-04 Space Invaders, Arms race: "), 1);
    CHECK_INT(pty_count(pty, " [------] streak 1\r\n"), 1);
}
