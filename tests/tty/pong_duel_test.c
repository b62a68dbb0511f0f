/* Two real processes on two ptys play each other, through a socket in the test's home. */
#include "support/check.h"
#include "support/files.h"
#include "support/headless.h"
#include "support/pty.h"

#include "core/rng.h"
#include "net/duel.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>

enum { LEFT_PADDLE_COLUMN = 3, RIGHT_PADDLE_COLUMN = 76, COURT_TOP_ROW = 2, COURT_BOTTOM_ROW = 21 };

struct players {
    struct pty *host, *guest;
};

static const char *login(void)
{
    const char *name = shell("id -un 2>/dev/null || :").output;
    return arena_printf(&test_arena, "%.*s", (int)strcspn(name, "\n"), name);
}

static void expect_login(struct pty *pty, const char *and_then)
{
    pty_expect(pty, arena_printf(&test_arena, "%s %s", login(), and_then));
}

static struct pty *start_host(void)
{
    struct pty *host = pty_start("exec $ARCADE pong --host --seed 1");
    pty_expect(host, "Waiting for a guest");
    return host;
}

static struct pty *start_guest(void)
{
    return pty_start(arena_printf(&test_arena, "exec $ARCADE pong --join %s", login()));
}

static struct players begin_match(struct pty *host)
{
    const struct players players = {host, start_guest()};
    expect_login(host, "wants to play");
    pty_type(host, "y");
    expect_login(host, "is the right player");
    expect_login(players.guest, "is the left player");
    pty_type(host, " ");
    pty_type(players.guest, " ");
    pty_expect_gone(host, "is the right player");
    pty_expect_gone(players.guest, "is the left player");
    return players;
}

static bool has_paddle_at(const struct pty *pty, int x, int y)
{
    return canvas_at(emulator_canvas(pty->emulator), x, y)->glyph == '#';
}

/* Holds a key on one terminal until a paddle has reached a row on another. */
static void hold_until(struct pty *typist, const char *key, const struct pty *watcher, int x, int y)
{
    enum { REPEAT_MS = 30, MOST_REPEATS = 1000 };
    for (int i = 0; !has_paddle_at(watcher, x, y); i++) {
        CHECK_THAT(i < MOST_REPEATS, "no paddle at %d,%d:\n%s", x, y, pty_text(watcher));
        pty_type(typist, key);
        ptys_run(REPEAT_MS);
    }
}

static void leave(struct pty *pty)
{
    pty_type(pty, "q");
    CHECK_INT(pty_expect_exit(pty), 0);
    pty_check_restored(pty);
}

TEST(two_logins_each_move_a_paddle_share_a_pause_and_part)
{
    const struct players players = begin_match(start_host());
    hold_until(players.guest, DOWN, players.host, RIGHT_PADDLE_COLUMN, COURT_BOTTOM_ROW);
    hold_until(players.host, "w", players.guest, LEFT_PADDLE_COLUMN, COURT_TOP_ROW);
    pty_type(players.guest, "p");
    expect_login(players.host, "has paused");
    pty_expect(players.guest, "PAUSED");
    pty_type(players.guest, " ");
    pty_expect_gone(players.host, "PAUSED");
    leave(players.host);
    expect_login(players.guest, "has left");
    leave(players.guest);
}

TEST(the_menu_names_a_login_that_is_hosting_and_joins_it)
{
    struct pty *host = start_host();
    struct pty *guest = pty_start("exec $ARCADE");
    pty_expect(guest, "Pong");
    pty_type(guest, DOWN);
    expect_login(guest, "is waiting to play");
    pty_type(guest, LEFT LEFT "\r");
    expect_login(host, "wants to play");
}

TEST(a_declined_guest_is_told_and_the_host_takes_the_next)
{
    struct pty *host = start_host();
    struct pty *first = start_guest();
    expect_login(host, "wants to play");
    expect_login(start_guest(), "is busy");
    pty_type(host, "n");
    expect_login(first, "declined");
    pty_expect(host, "Waiting for a guest");
    begin_match(host);
}

TEST(a_login_that_cannot_see_the_match_pauses_it_for_both)
{
    const struct players players = begin_match(start_host());
    pty_resize(players.guest, 40, 10);
    expect_login(players.host, "has paused");
    pty_resize(players.guest, 80, 24);
    pty_expect_gone(players.guest, "Need");
    pty_type(players.guest, "p");
    pty_expect_gone(players.host, "PAUSED");

    players.host->frozen = true;
    expect_login(players.guest, "has paused");
    /* A stalled terminal is not a process that has hung. */
    ptys_run(DUEL_PATIENCE_MICROSECONDS / 1000 + 1000);
    CHECK_HAS(pty_text(players.guest), "has paused");
}

TEST(a_login_that_hangs_is_given_up_and_told_so_when_it_wakes)
{
    const struct players players = begin_match(start_host());
    CHECK(kill(players.host->process, SIGSTOP) == 0);
    expect_login(players.guest, "has stopped answering");
    CHECK(kill(players.host->process, SIGCONT) == 0);
    expect_login(players.host, "heard nothing from you");
    leave(players.guest);
    leave(players.host);
}

TEST(a_killed_host_blocks_neither_its_guest_nor_the_next_game)
{
    struct pty *killed = start_host();
    struct pty *guest = start_guest();
    expect_login(killed, "wants to play");
    CHECK(kill(killed->process, SIGKILL) == 0);
    pty_expect_exit(killed);
    expect_login(guest, "was lost");
    CHECK_INT(shell("ls $HOME/tty-arcade-pong-*").status, 0);
    begin_match(start_host());
    CHECK(shell("ls $HOME/tty-arcade-pong-*").status != 0);
}

TEST(a_host_that_talks_rubbish_or_is_another_version_is_reported)
{
    static const struct {
        char bytes[32];
        const char *message;
    } hosts[] = {{"SSH-2.0\r\n", "sent something that makes no sense"},
                 {"duel\0v99", "runs version v99"}};
    const int listener = duel_fd(duel_host(&test_arena, "pong", 1, 0));
    for (int i = 0; i < COUNT_OF(hosts); i++) {
        struct pty *guest = start_guest();
        pty_expect(guest, "to accept");
        const int fd = accept(listener, NULL, NULL);
        CHECK(send(fd, hosts[i].bytes, sizeof hosts[i].bytes, MSG_NOSIGNAL) > 0);
        expect_login(guest, hosts[i].message);
        leave(guest);
    }
}

static void run_both(struct headless seats[PLAYERS_MAX], int ticks)
{
    for (int i = 0; i < ticks * PLAYERS_MAX; i++)
        headless_run(&seats[i % PLAYERS_MAX], 1);
}

/* Whole matches take minutes, so these two have no terminals and run in simulated time. */
static void seat_both(struct headless seats[PLAYERS_MAX])
{
    const char *own_sprites = home_write(".local/share/tty-arcade/sprites/small.txt",
                                         "sprite: pong-paddle\nframe:\n|#\n");
    seats[0] = headless_open("pong --host --difficulty hard");
    remove(own_sprites); /* neither of the host's settings may put the two out of step */
    seats[1] = headless_open(arena_printf(&test_arena, "pong --join %s", login()));
    run_both(seats, 2);
    headless_press(&seats[0], 'y');
    run_both(seats, 2);
}

TEST(play_never_goes_on_behind_a_login_s_help)
{
    struct headless seats[PLAYERS_MAX];
    seat_both(seats);
    headless_type(&seats[1], " ?");
    run_both(seats, 2);
    CHECK_HAS(headless_text(&seats[0]), "is ready");
    headless_press(&seats[0], ' ');
    run_both(seats, 2);
    CHECK_HAS(headless_text(&seats[0]), "has paused");
    headless_type(&seats[1], " p");
    run_both(seats, 2);
    CHECK_LACKS(headless_text(&seats[0]), "PAUSED");

    headless_press(&seats[0], 'p');
    run_both(seats, 2);
    headless_press(&seats[1], '?');
    headless_press(&seats[0], KEYCODE_ENTER);
    run_both(seats, 2);
    CHECK_HAS(headless_text(&seats[0]), "has paused");
}

/* Returns the line that names the winner. */
static const char *play_to_the_end(struct headless seats[PLAYERS_MAX])
{
    struct rng rng = rng_seeded(1, RNG_PILOT);
    headless_press(&seats[0], ' ');
    headless_press(&seats[1], ' ');
    run_both(seats, 2);
    while (!strstr(headless_text(&seats[0]), "play again")) {
        CHECK_RANGE(seats[0].ticks, 0, 20 * 60 * TICKS_PER_SECOND);
        const char *court = strchr(headless_text(&seats[0]), '\n');
        CHECK_TEXT(strchr(headless_text(&seats[1]), '\n'), court);
        for (int i = 0; i < PLAYERS_MAX; i++)
            headless_press(&seats[i], rng_percent(&rng, 50) ? KEYCODE_UP : KEYCODE_DOWN);
        run_both(seats, TICKS_PER_SECOND / 3);
    }
    const char *result = strstr(headless_text(&seats[0]), "wins 11-");
    CHECK(result);
    return arena_printf(&test_arena, "%.*s", (int)strcspn(result, "|"), result);
}

TEST(two_logins_see_the_same_court_through_a_match_and_a_rematch)
{
    struct headless seats[PLAYERS_MAX];
    seat_both(seats);
    const char *first = play_to_the_end(seats);
    CHECK_HAS(headless_text(&seats[1]), "play again");
    for (int i = 0; i < PLAYERS_MAX; i++)
        headless_press(&seats[i], KEYCODE_ENTER);
    CHECK(strcmp(play_to_the_end(seats), first) != 0);
}
