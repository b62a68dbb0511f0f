/* Watchers, and callers that misbehave. */
#include "crowd.h"

#include "net/sockets.h"
#include "net/wire.h"

#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

static void open_from_pause(struct headless *player)
{
    for (const char *key = "pkkk\r"; *key; key++)
        press(player, (uint32_t)*key);
    CHECK_HAS(headless_text(player), "stop others watching");
    press(player, ' ');
}

TEST(nothing_shows_of_a_game_until_it_is_opened_and_then_any_game_can_be_joined_in_mid_play)
{
    for (int i = 0; i < game_count; i++) {
        if (!games[i]->save)
            continue;
        struct headless *player = arrive(games[i]->name);
        for (int second = 0; second < 3; second++)
            press(player, ' ');
        CHECK_TEXT(shell("find ~ -type s").output, "");
        open_from_pause(player);
        struct headless *watcher = arrive(with_login("--watch"));
        CHECK_HAS(headless_text(player), "1 watching");
        for (int second = 0; second < 6; second++) {
            headless_type(watcher, "p hl?");
            press(player, second % 2 ? ' ' : KEYCODE_LEFT);
        }
        headless_run(player, 1);
        headless_run(watcher, 1);
        CHECK_HAS(headless_text(watcher), with_login("watching"));
        CHECK_LACKS(headless_text(player), "PAUSED");
        CHECK_RANGE(headless_number(player, "SCORE") - headless_number(watcher, "SCORE"), 0, 10);
        quit(player);
        CHECK_HAS(headless_text(watcher), "has left");
        quit(watcher);
    }
}

TEST(a_watcher_follows_a_game_that_goes_back_ends_and_starts_again)
{
    struct headless *player = arrive("invaders");
    press(player, ' ');
    open_from_pause(player);
    struct headless *watcher = arrive("--watch");
    CHECK_HAS(headless_text(watcher), "Space Invaders");
    press(watcher, KEYCODE_ENTER);
    press(player, ' ');
    app_go_back(player->app, player->moment.now - SECONDS(2));
    app_interrupt(player->app, INTERRUPT_ATTENTION);
    run_all(2);
    CHECK_HAS(headless_text(watcher), "has paused");
    CHECK_INT(headless_number(watcher, "SCORE"), headless_number(player, "SCORE"));
    while (!strstr(headless_text(player), "GAME OVER"))
        press(player, ' ');
    CHECK_HAS(headless_text(watcher), "GAME OVER");
    CHECK_INT(headless_number(watcher, "SCORE"), headless_number(player, "SCORE"));
    press(player, KEYCODE_ENTER);
    CHECK_HAS(headless_text(watcher), "to start");
    CHECK_INT(headless_number(watcher, "SCORE"), 0);
}

TEST(a_watcher_goes_with_a_game_whose_host_has_left)
{
    const struct pair pair = play_together("invaders");
    struct headless *watcher = arrive(with_login("--watch"));
    quit(pair.host);
    press(pair.guest, ' ');
    CHECK_LACKS(headless_text(watcher), "has left");
    CHECK_HAS(headless_text(watcher), with_login("watching"));
}

TEST(a_window_with_no_row_for_hints_still_says_who_is_watching)
{
    struct headless *host = arrive("pong --host");
    press(host, ' ');
    struct headless *watcher = arrive(with_login("--watch"));
    headless_resize(host, 80, 23);
    headless_resize(watcher, 79, 23);
    CHECK_HAS(headless_text(host), "1 watching");
    CHECK_HAS(headless_text(watcher), with_login("watching"));
}

TEST(the_daily_game_can_be_watched_with_its_twist)
{
    for (; headless_days_later < 5; headless_days_later++) {
        struct headless *player = arrive("--daily");
        press(player, ' ');
        open_from_pause(player);
        struct headless *watcher = arrive(with_login("--watch"));
        for (int second = 0; second < 5; second++)
            press(player, ' ');
        CHECK_HAS(headless_text(watcher), "TIME 2:5");
        CHECK_HAS(headless_text(watcher), "watching");
        quit(watcher);
        quit(player);
    }
}

static const char *socket_path(void)
{
    char *path = arena_printf(&test_arena, "%s", shell("find ~ -type s").output);
    path[strcspn(path, "\n")] = '\0';
    return path;
}

static struct wire wire_on(int fd)
{
    CHECK(fd >= 0);
    struct wire wire = wire_new(&test_arena, LARGE_MESSAGE_BYTES);
    wire.fd = fd;
    return wire;
}

static void say_text(const struct wire *wire, enum message_kind kind, const char *text)
{
    CHECK(wire_send(wire, &(struct message){.kind = kind, .text = source_of(text)}));
}

static struct wire call_as(const char *role)
{
    const struct wire wire = wire_on(socket_dial(socket_path(), &(uid_t){0}));
    if (role)
        say_text(&wire, MESSAGE_HELLO,
                 arena_printf(&test_arena,
                              "version: " VERSION "\nrole: %s\nname: root\033[2J\nid: 9\n", role));
    return wire;
}

static bool is_cut_off(struct wire *wire)
{
    struct message message;
    enum arrival arrival;
    while ((arrival = wire_receive(wire, &message)) == ARRIVAL_MESSAGE)
        continue;
    return arrival == ARRIVAL_CLOSED;
}

TEST(a_watcher_that_never_reads_loses_only_its_own_place)
{
    struct headless *host = arrive("pong --host");
    press(host, ' ');
    struct headless *watcher = arrive(with_login("--watch"));
    call_as("watcher");
    run_all(2);
    CHECK_HAS(headless_text(host), "2 watching");
    for (int second = 0; strstr(headless_text(host), "2 watching"); second++) {
        CHECK_RANGE(second, 0, 300);
        press(host, second % 2 ? ' ' : KEYCODE_ENTER);
    }
    CHECK_LACKS(headless_text(watcher), "out of reach");
}

TEST(callers_that_are_silent_or_flood_or_talk_rubbish_keep_nobody_out)
{
    struct headless *host = arrive("pong --host");
    press(host, ' ');
    struct rng rng = {1};
    for (int i = 0; i < 60; i++) {
        const struct wire wire = call_as(i % 3 ? NULL : "watcher");
        char junk[4000];
        for (size_t at = 0; at < sizeof junk; at++)
            junk[at] = (char)(at ? rng_next(&rng) : (uint32_t)i % 9);
        CHECK(i % 3 == 1 || send(wire.fd, junk, sizeof junk, 0) > 0);
        run_all(1);
    }
    CHECK_HAS(headless_text(host), "8 watching");
    arrive(with_login("--join"));
    CHECK_HAS(headless_text(host), arena_printf(&test_arena, " %s wants to play", own_login()));
    CHECK(app_needs(host->app).ticks);
}

TEST(a_guest_that_sends_what_it_should_not_loses_its_seat)
{
    static const struct message wrongs[] = {{.kind = MESSAGE_TICK},
                                            {.kind = MESSAGE_STANCE, .number = STANCE_ABSENT},
                                            {.kind = MESSAGE_STANCE, .number = STANCES},
                                            {.kind = MESSAGE_INPUT, .inputs = {{.x = 9}}},
                                            {.kind = MESSAGE_INPUT, .inputs = {{.pointer_y = 99}}},
                                            {.kind = MESSAGE_HELLO}};
    struct headless *host = arrive("pong --host");
    for (int i = 0; i < COUNT_OF(wrongs); i++) {
        struct wire guest = call_as("guest");
        run_all(2);
        press(host, 'y');
        CHECK(!is_cut_off(&guest) && wire_send(&guest, &wrongs[i]));
        run_all(2);
        CHECK(is_cut_off(&guest));
        CHECK_HAS(headless_text(host), "makes no sense");
    }
}

struct fake_host {
    struct wire wire;
    struct headless *watcher;
};

static struct fake_host fake_host(const char *version)
{
    static int listener = -1;
    if (listener < 0)
        listener = socket_listen(home_path("tty-arcade.pong.full.1.0"));
    struct fake_host fake = {.watcher = arrive(with_login("--watch"))};
    for (int fd; (fd = socket_accept(listener, &(uid_t){0})) >= 0;)
        fake.wire = wire_on(fd);
    say_text(&fake.wire, MESSAGE_HELLO, arena_printf(&test_arena, "version: %s\nid: 1\n", version));
    return fake;
}

TEST(two_sides_that_differ_end_with_a_message)
{
    const struct fake_host fake = fake_host(VERSION);
    say_text(&fake.wire, MESSAGE_SNAPSHOT, "game: pong\n");
    run_all(2);
    CHECK_HAS(headless_text(fake.watcher), "RUNG 1");
    wire_send(&fake.wire, &(struct message){.kind = MESSAGE_CHECKSUM, .number = 1});
    run_all(2);
    CHECK_HAS(headless_text(fake.watcher), "have come to differ");
}

TEST(a_host_of_another_version_or_with_a_wrong_snapshot_is_reported)
{
    static const char *const snapshots[] = {"",
                                            "game: snow\n",
                                            "game: jump\n",
                                            "game: pong\nsetup: 1 1 1 0 6\n",
                                            "game: pong\nsetup: 1 1 1 9 1\n",
                                            "game: pong\noption: 2\n",
                                            "game: pong\nboard:\nwhat: 1\n"};
    struct fake_host fake = fake_host("9.9\033[2J");
    run_all(2);
    CHECK_HAS(headless_text(fake.watcher), "runs version 9.9?[2J, and this is " VERSION);
    for (int i = 0; i < COUNT_OF(snapshots); i++) {
        fake = fake_host(VERSION);
        say_text(&fake.wire, MESSAGE_SNAPSHOT, snapshots[i]);
        run_all(2);
        CHECK_HAS(headless_text(fake.watcher), "makes no sense");
    }
}

TEST(a_dead_hosts_socket_is_passed_over_and_removed)
{
    close(socket_listen(home_path("tty-arcade.pong.seat.999999999.0")));
    CHECK_HAS(headless_text(arrive("--join")), "Nobody is waiting");
    CHECK_TEXT(shell("find ~ -type s").output, "");
}

TEST(a_folder_that_cannot_hold_a_socket_is_reported)
{
    setenv("TTY_ARCADE_SOCKETS", home_path("missing"), 1);
    CHECK_HAS(headless_text(arrive("pong --host")), "Cannot make a socket");
}
