/* Two players in two processes. */
#include "crowd.h"

#include <stdio.h>

static void mash_keys(struct headless *player, struct rng *rng)
{
    static const uint32_t keys[] = {KEYCODE_LEFT, KEYCODE_RIGHT, KEYCODE_UP, KEYCODE_DOWN, ' '};
    if (app_needs(player->app).ticks && rng_percent(rng, 15))
        headless_press(player, keys[rng_between(rng, 0, COUNT_OF(keys) - 1)]);
}

TEST(both_see_the_same_game_to_its_end_and_through_a_rematch)
{
    static const char *const matches[] = {"pong", "invaders --difficulty hard",
                                          "dogfight --difficulty hard", "dogfight --mission duel"};
    struct rng rng = {7};
    for (int i = 0; i < COUNT_OF(matches); i++) {
        const struct pair pair = play_together(matches[i]);
        for (int tick = 0; !strstr(headless_text(pair.host), "play again"); tick++) {
            CHECK_THAT(tick < 1200 * SECOND, "%s", headless_text(pair.host));
            for (int burst = 0; burst < SECOND; burst++, tick++) {
                mash_keys(pair.host, &rng);
                mash_keys(pair.guest, &rng);
                run_all(1);
            }
            CHECK_TEXT(field_of(pair.guest), field_of(pair.host));
        }
        run_all(SECOND);
        press(pair.host, KEYCODE_ENTER);
        CHECK_HAS(headless_text(pair.guest), "play again");
        press(pair.guest, KEYCODE_ENTER);
        press(pair.host, ' ');
        CHECK_HAS(headless_text(pair.guest), "is ready");
        press(pair.guest, ' ');
        CHECK(app_needs(pair.host->app).ticks);
        CHECK_TEXT(field_of(pair.guest), field_of(pair.host));
        quit(pair.guest);
        quit(pair.host);
    }
    CHECK_TEXT(shell("find ~ -type f -o -type s").output, "");
}

static int column_of_cannon(struct headless *viewer, const char *hull)
{
    headless_draw(viewer);
    return canvas_find(&viewer->canvas, hull).x;
}

TEST(each_moves_their_own_cannon_and_no_other)
{
    const struct pair pair = play_together("invaders");
    const int first = column_of_cannon(pair.host, "[#1#]");
    const int second = column_of_cannon(pair.host, "[#2#]");
    headless_press(pair.guest, KEYCODE_LEFT);
    run_all(SECOND / 3);
    CHECK_INT(column_of_cannon(pair.host, "[#1#]"), first);
    CHECK_INT(column_of_cannon(pair.host, "[#2#]"), second - 3);
}

TEST(a_distant_guests_key_stops_their_cannon_where_they_saw_it)
{
    enum { ROUND_TRIP_TICKS = 12 };
    const struct pair pair = play_together("invaders");
    app_set_link(pair.guest->app,
                 (struct link_facts){.round_trip = SECONDS(ROUND_TRIP_TICKS) / SECOND});
    headless_event(pair.guest, EVENT_RELEASE, 'x');
    run_all(SECOND / 2);
    headless_press(pair.guest, KEYCODE_LEFT);
    run_all(SECOND / 4);
    const int seen = column_of_cannon(pair.guest, "[#2#]");
    CHECK(column_of_cannon(pair.host, "[#2#]") > seen + 3);
    run_all(ROUND_TRIP_TICKS);
    headless_event(pair.guest, EVENT_RELEASE, KEYCODE_LEFT);
    run_all(SECOND / 4);
    CHECK_RANGE(column_of_cannon(pair.host, "[#2#]"), seen - 1, seen + 1);
}

TEST(on_one_keyboard_each_player_has_keys_of_their_own)
{
    struct headless *both = arrive("invaders --players 2");
    CHECK_HAS(headless_text(both), "cyan player:  a/d move   Space fire");
    CHECK_HAS(headless_text(both), "magenta player:  Left/Right move   Enter fire");
    headless_event(both, EVENT_RELEASE, 'x');
    headless_press(both, ' ');
    const int first = column_of_cannon(both, "[#1#]");
    const int second = column_of_cannon(both, "[#2#]");
    headless_press(both, 'a');
    headless_press(both, KEYCODE_RIGHT);
    run_all(SECOND / 2);
    CHECK_RANGE(column_of_cannon(both, "[#1#]"), first - 14, first - 12);
    CHECK_RANGE(column_of_cannon(both, "[#2#]"), second + 12, second + 14);
}

TEST(the_way_to_two_players_in_the_menu_leaves_the_difficulty_and_their_card_offers_it)
{
    struct headless *both = arrive("");
    headless_type(both, "jjll\r");
    CHECK_HAS(headless_text(both), "difficulty:  easy [normal] hard");
    headless_type(both, "l ");
    CHECK_HAS(headless_text(both), "INVADERS  hard");
}

TEST(a_host_plays_the_computer_until_someone_knocks_and_is_let_in)
{
    struct headless *host = arrive("pong --host");
    CHECK_HAS(headless_text(host), with_login("tty-arcade --join"));
    press(host, ' ');
    CHECK_HAS(headless_text(host), "Computer");
    struct headless *first = arrive(with_login("--join"));
    CHECK_HAS(headless_text(first), "to accept");
    CHECK_HAS(headless_text(host), "wants to play");
    CHECK(app_needs(host->app).ticks && host->bells == 1);
    CHECK_HAS(headless_text(arrive(with_login("--join"))), "is busy");
    press(host, 'n');
    CHECK_HAS(headless_text(first), "declined");
    struct headless *second = arrive(with_login("pong --join"));
    press(host, 'y');
    CHECK_HAS(headless_text(second), "You are the right player");
    CHECK_LACKS(headless_text(host), "Computer");
}

TEST(join_with_a_name_waits_for_that_host_and_without_one_lists_who_is_waiting)
{
    struct headless *guest = arrive(with_login("invaders --join"));
    struct headless *browser = arrive("--join");
    CHECK_HAS(headless_text(browser), "Nobody is waiting");
    arrive("pong --host");
    CHECK_HAS(headless_text(guest), "is playing Pong. Waiting");
    struct headless *host = arrive("invaders --host");
    CHECK_HAS(headless_text(host), "wants to play");
    CHECK_HAS(headless_text(browser), "Pong           wants a partner");
    press(host, 'y');
    CHECK_LACKS(headless_text(browser), "Space Invaders");
    press(browser, KEYCODE_ENTER);
    CHECK_HAS(headless_text(browser), "to accept");
}

TEST(a_pause_stops_both_until_each_has_ended_their_own)
{
    const struct pair pair = play_together("pong");
    press(pair.guest, 'p');
    CHECK_HAS(headless_text(pair.host), "has paused");
    CHECK_LACKS(headless_text(pair.guest), "start again");
    press(pair.host, '?');
    press(pair.guest, ' ');
    CHECK_HAS(headless_text(pair.guest), "has paused");
    run_all(10 * SECOND);
    press(pair.host, 'x');
    press(pair.host, ' ');
    CHECK(app_needs(pair.host->app).ticks && app_needs(pair.guest->app).ticks);
}

static void check_seat_is_taken_back(struct headless *stayer, const char *seat)
{
    CHECK_HAS(headless_text(stayer), "the computer has that seat");
    const int score = headless_number(stayer, "SCORE");
    for (int i = 0; i < 4; i++)
        press(stayer, i % 2 ? KEYCODE_LEFT : KEYCODE_RIGHT);
    CHECK(headless_number(stayer, "SCORE") > score);
    struct headless *back = arrive(with_login("--join"));
    CHECK_HAS(headless_text(back), "take your seat back");
    CHECK_HAS(headless_text(back), seat);
    CHECK(app_needs(stayer->app).ticks);
    press(back, ' ');
    CHECK_HAS(headless_text(stayer), "is back");
    for (int i = 0; i < 4; i++)
        press(i % 2 ? back : stayer, ' ');
    CHECK_INT(headless_number(back, "SCORE"), headless_number(stayer, "SCORE"));
    press(back, 'p');
    CHECK_HAS(headless_text(stayer), "has paused");
}

TEST(the_autopilot_has_the_seat_of_a_guest_who_leaves_until_they_take_it_back)
{
    const struct pair pair = play_together("invaders");
    quit(pair.guest);
    check_seat_is_taken_back(pair.host, "You are the magenta player");
}

TEST(the_game_outlives_its_host_who_can_come_back_as_a_guest)
{
    const struct pair pair = play_together("invaders");
    quit(pair.host);
    check_seat_is_taken_back(pair.guest, "You are the cyan player");
}

TEST(a_guest_that_hangs_loses_its_seat_and_is_told_when_it_wakes)
{
    const struct pair pair = play_together("invaders");
    hang(pair.guest, true);
    for (int i = 0; i <= PARTY_PATIENCE / SECONDS(1); i++)
        press(pair.host, ' ');
    CHECK_HAS(headless_text(pair.host), "has stopped answering; the computer");
    hang(pair.guest, false);
    run_all(2);
    CHECK_HAS(headless_text(pair.guest), "join again");
}

TEST(the_hosts_own_sprites_do_not_put_the_two_out_of_step)
{
    const char *path = home_write(".local/share/tty-arcade/sprites/small.txt",
                                  "sprite: pong-paddle\nframe:\n|#\n");
    struct headless *host = arrive("pong --host");
    remove(path);
    struct headless *guest = arrive(with_login("--join"));
    press(host, 'y');
    press(host, ' ');
    press(guest, ' ');
    CHECK_TEXT(field_of(guest), field_of(host));
}

TEST(a_guest_must_have_the_hosts_levels)
{
    const char *wave = "wave: Ours\ngroup:\n|1 1 1\n";
    struct headless *host = arrive(
        arena_printf(&test_arena, "invaders --host --level %s", home_write("ours.txt", wave)));
    struct headless *guest = arrive(with_login("--join"));
    press(host, 'y');
    CHECK_HAS(headless_text(guest), "levels that you do not have");
    home_write(".local/share/tty-arcade/invaders/ours.txt", wave);
    CHECK_HAS(headless_text(arrive(with_login("--join"))), "Ours");
}

TEST(the_menu_names_a_host_and_one_key_joins_them)
{
    struct headless *host = arrive("pong --host");
    struct headless *menu = arrive("");
    headless_type(menu, "jhh");
    CHECK_HAS(headless_text(menu), with_login("< join"));
    CHECK_HAS(headless_text(menu), "is waiting to play: press 1");
    press(menu, '1');
    CHECK_HAS(headless_text(host), "wants to play");
    press(menu, 'q');
    quit(host);
    run_all(2 * SECOND);
    CHECK_LACKS(headless_text(menu), "join");
    CHECK_LACKS(headless_text(menu), "is waiting");
}
