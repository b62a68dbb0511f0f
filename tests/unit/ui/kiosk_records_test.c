/* What a kiosk keeps of a visitor's games, and what it measures them against. */
#include "support/check.h"
#include "support/files.h"
#include "support/headless.h"

#include "storage/common.h"

#include <stdlib.h>

#define STATE ".local/state/tty-arcade/"

/* `key` is NULL for a guest. */
static struct headless visit(const char *key, const char *arguments)
{
    const char *method = key ? arena_printf(&test_arena, "publickey ssh-ed25519 %s\n", key) : "";
    setenv("SSH_USER_AUTH", home_write("auth", method), 1);
    return headless_open(arena_printf(&test_arena, "--kiosk %s", arguments));
}

static void play_and_sign(const char *key, const char *name)
{
    struct headless headless = visit(key, "invaders");
    headless_lose(&headless);
    headless_type(&headless, arena_printf(&test_arena, "%s\r", name));
    CHECK_HAS(headless_text(&headless), "play again");
    app_close(headless.app);
}

static void set_record(int points)
{
    shell("sed -i 's/^score: .*/score: %d/' ~/" STATE "invaders.scores", points);
}

TEST(a_save_that_is_given_up_for_the_first_place_is_the_best_to_beat)
{
    play_and_sign("AAAA", "ada");
    set_record(1);
    struct headless headless = visit("AAAA", "invaders");
    headless_wait_for(&headless, "SCORE 10", true);
    const int given_up = headless_number(&headless, "SCORE");
    app_close(headless.app);
    headless = visit("AAAA", "invaders");
    headless_type(&headless, "n ");
    CHECK_INT(headless_number(&headless, "BEST"), given_up);
}

TEST(a_visitor_who_beats_their_own_record_is_told_what_it_was)
{
    play_and_sign("AAAA", "ada");
    set_record(7);
    struct headless headless = visit("AAAA", "invaders");
    headless_lose(&headless);
    CHECK_HAS(headless_text(&headless), "up from 7!");
}

TEST(a_guests_name_has_one_row_in_either_case)
{
    play_and_sign(NULL, "bo");
    set_record(1);
    play_and_sign(NULL, "BO");
    CHECK_TEXT(shell("grep -c ^name: ~/" STATE "invaders.scores").output, "1\n");
}

TEST(levels_that_were_only_tried_do_not_cost_the_usual_run_its_save)
{
    for (int level = 1; level <= VISITOR_SAVES_MAX; level++) {
        app_close(visit("AAAA", "").app);
        shell("cd ~/" STATE "visitors/* && touch breakout-from-%d.save", level);
    }
    struct headless headless = visit("AAAA", "invaders");
    headless_wait_for(&headless, "SCORE 10", true);
    app_close(headless.app);
    headless = visit("AAAA", "invaders");
    CHECK_HAS(headless_text(&headless), "Saved game");
}

TEST(an_earlier_days_save_does_not_take_the_place_of_todays)
{
    struct headless headless = visit("AAAA", "--daily");
    headless_press(&headless, ' ');
    app_close(headless.app);
    shell("cd ~/" STATE "visitors/* && for i in $(seq 2 %d); do touch $i.save; done",
          VISITOR_SAVES_MAX);
    headless_days_later++;
    headless = visit("AAAA", "--daily");
    CHECK_LACKS(headless_text(&headless), "not saved");
}

TEST(a_daily_game_that_is_left_is_in_the_days_table_as_it_stands)
{
    while (daily_of(22080 + headless_days_later).game != game_named("invaders"))
        headless_days_later++;
    play_and_sign("AAAA", "ada");
    struct headless headless = visit("AAAA", "--daily");
    while (!headless_number(&headless, "SCORE")) {
        headless_press(&headless, ' ');
        headless_run(&headless, TICKS_PER_SECOND);
    }
    app_close(headless.app);
    CHECK_HAS(shell("cat ~/" STATE "daily-*.scores").output, "name: ada");
}

TEST(a_window_that_is_too_small_can_be_left_while_a_name_is_asked)
{
    struct headless headless = visit(NULL, "invaders");
    headless_wait_for(&headless, "SCORE 10", true);
    headless_resize(&headless, 40, 10);
    CHECK_HAS(headless_text(&headless), "press q");
    for (int i = 0; i < 3; i++) {
        headless_press(&headless, 'q');
        headless_run(&headless, 2 * TICKS_PER_SECOND);
    }
    CHECK(app_needs(headless.app).done);
}
