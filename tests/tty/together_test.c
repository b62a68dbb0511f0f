/* Real processes on ptys play and watch each other, through sockets in the test's home. */
#include "support/check.h"
#include "support/files.h"
#include "support/pty.h"

#include "net/party.h"

#include <signal.h>

enum { LEFT_PADDLE_COLUMN = 3, RIGHT_PADDLE_COLUMN = 76, COURT_TOP_ROW = 2, COURT_BOTTOM_ROW = 21 };

struct players {
    struct pty *host, *guest;
};

static struct pty *start_with_login(const char *option)
{
    return pty_start(
        arena_printf(&test_arena, "exec $ARCADE %s $(id -un 2>/dev/null || :)", option));
}

static struct players begin_match(void)
{
    const struct players players = {pty_start("exec $ARCADE pong --host --seed 1"),
                                    start_with_login("pong --join")};
    pty_expect(players.host, "wants to play");
    pty_type(players.host, "y");
    pty_expect(players.host, "is the right player");
    pty_expect(players.guest, "is the left player");
    pty_type(players.host, " ");
    pty_type(players.guest, " ");
    pty_expect_gone(players.host, "is the right player");
    pty_expect_gone(players.guest, "is the left player");
    return players;
}

/* Holds a key on one terminal until a paddle has reached a row on another. */
static void hold_until(struct pty *typist, const char *key, const struct pty *watcher, int x, int y)
{
    enum { REPEAT_MS = 30, MOST_REPEATS = 1000 };
    for (int i = 0; canvas_at(emulator_canvas(watcher->emulator), x, y)->glyph != '#'; i++) {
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

TEST(two_logins_each_move_a_paddle_before_a_watcher_and_part)
{
    const struct players players = begin_match();
    struct pty *watcher = start_with_login("--watch");
    pty_expect(players.guest, "1 watching");
    hold_until(players.guest, DOWN, watcher, RIGHT_PADDLE_COLUMN, COURT_BOTTOM_ROW);
    hold_until(players.host, "w", players.guest, LEFT_PADDLE_COLUMN, COURT_TOP_ROW);
    pty_type(players.guest, "p");
    pty_expect(players.host, "has paused");
    pty_expect(watcher, "has paused");
    leave(players.host);
    pty_expect(players.guest, "has left; the computer");
    pty_expect(players.guest, "1 watching");
    leave(players.guest);
    pty_expect(watcher, "has left");
    leave(watcher);
    CHECK_TEXT(shell("find ~ -type s").output, "");
}

TEST(a_login_that_cannot_see_the_match_pauses_it_for_both)
{
    const struct players players = begin_match();
    pty_resize(players.guest, 40, 10);
    pty_expect(players.host, "has paused");
    pty_resize(players.guest, 80, 24);
    pty_expect_gone(players.guest, "Need");
    pty_type(players.guest, "p");
    pty_expect_gone(players.host, "PAUSED");

    players.host->frozen = true;
    pty_expect(players.guest, "has paused");
    /* A stalled terminal is not a process that has hung. */
    ptys_run(PARTY_PATIENCE / 1000 + 1000);
    CHECK_HAS(pty_text(players.guest), "has paused");
}

TEST(a_killed_host_takes_its_seat_back_from_a_new_process)
{
    const struct players players = begin_match();
    CHECK(kill(players.host->process, SIGKILL) == 0);
    pty_expect(players.guest, "has dropped; the computer");
    struct pty *back = start_with_login("--join");
    pty_expect(back, "take your seat back");
    pty_type(back, " ");
    hold_until(back, DOWN, players.guest, LEFT_PADDLE_COLUMN, COURT_BOTTOM_ROW);
    pty_expect(players.guest, "is back");
}

TEST(a_host_that_hangs_is_given_up)
{
    const struct players players = begin_match();
    CHECK(kill(players.host->process, SIGSTOP) == 0);
    pty_expect(players.guest, "has stopped answering");
    CHECK(kill(players.host->process, SIGCONT) == 0);
    pty_expect(players.host, "join again for your seat");
    CHECK_TEXT(shell("find ~ -type s | wc -l").output, "1\n");
    leave(players.guest);
    leave(players.host);
}
