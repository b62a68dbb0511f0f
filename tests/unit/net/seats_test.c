/* Who has a seat, as players leave, hang and come back. */
#include "crowd.h"

#include <unistd.h>

TEST(a_pause_can_be_ended_after_the_item_under_its_cursor_has_gone)
{
    enum { PATIENCE_SECONDS = 10 };
    const struct pair pair = play_together("invaders");
    quit(pair.guest);
    press(pair.host, 'p');
    press(pair.host, KEYCODE_DOWN);
    CHECK_HAS(headless_text(pair.host), "> start again");
    press(arrive(with_login("--join")), ' ');
    CHECK_LACKS(headless_text(pair.host), "start again");
    alarm(PATIENCE_SECONDS);
    press(pair.host, ' ');
    CHECK(app_needs(pair.host->app).ticks);
}

TEST(the_guest_of_a_host_that_hangs_plays_on)
{
    const struct pair pair = play_together("invaders");
    hang(pair.host, true);
    for (int i = 0; i <= PARTY_PATIENCE / SECONDS(1); i++)
        press(pair.guest, ' ');
    CHECK_HAS(headless_text(pair.guest), "has stopped answering; the computer");
    CHECK(app_needs(pair.guest->app).ticks);
}

TEST(one_who_comes_back_between_matches_is_named_in_the_next)
{
    const struct pair pair = play_together("pong");
    quit(pair.guest);
    while (!strstr(headless_text(pair.host), "play again"))
        press(pair.host, ' ');
    struct headless *back = arrive(with_login("--join"));
    press(pair.host, KEYCODE_ENTER);
    press(back, ' ');
    press(pair.host, ' ');
    CHECK(app_needs(back->app).ticks);
    CHECK_LACKS(headless_text(back), "Computer");
}

TEST(a_rematch_under_a_new_host_begins_at_the_level_that_the_old_one_chose)
{
    const struct pair pair = play_together("invaders --level 3");
    quit(pair.host);
    for (const char *key = "pj\r"; *key; key++)
        press(pair.guest, (uint32_t)*key);
    CHECK_HAS(headless_text(pair.guest), "to start");
    CHECK_INT(headless_number(pair.guest, "WAVE"), 3);
}

TEST(a_host_whose_socket_has_been_removed_makes_another)
{
    const struct pair pair = play_together("pong");
    shell("find ~ -type s -delete");
    quit(pair.guest);
    CHECK_HAS(headless_text(arrive("--join")), "wants a partner");
}
