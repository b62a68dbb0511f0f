/* Through real ssh, to a private sshd on 127.0.0.1 with throwaway keys. */
#include "support/check.h"
#include "support/files.h"
#include "support/manual.h"
#include "support/pty.h"
#include "support/sshd.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

TEST(a_game_over_ssh_plays_and_survives_a_dropped_connection)
{
    sshd_start(loopback, "");
    struct pty *pty = pty_start("exec " SSH " -t arcade $ARCADE invaders");
    pty_expect(pty, "Press Space");
    pty_type(pty, " ");
    pty_expect(pty, "SCORE 10");
    kill(pty->process, SIGKILL);
    for (int waited = 0; shell("grep -q 'score: 10' ~/state/tty-arcade/invaders.save").status;
         waited++) {
        CHECK_RANGE(waited, 0, 200);
        ptys_run(100);
    }
    pty = pty_start("exec " SSH " -t arcade $ARCADE invaders");
    pty_expect(pty, "Saved game");
    CHECK_HAS(pty_text(pty), "SCORE 10");
    pty_type(pty, "q");
    CHECK_INT(pty_expect_exit(pty), 0);
    pty_check_restored(pty);
}

static const char *as_tested_here(const char *words)
{
    home_write("example", manual_example("tty-arcade.6", words));
    return shell("sed -e \"s/ play$/ $(id -un)/\" -e \"s|/usr/local/bin/tty-arcade|$ARCADE|\" "
                 "~/example")
        .output;
}

/* The server reads its PAM rules from the test's home: the manual's, and then the system's. Returns
 * its port. */
static int start_kiosk(void)
{
    if (getuid() != 0 || shell("ls /usr/lib/*/libpam_wrapper.so").status != 0)
        test_skip("the kiosk's sshd needs root and libpam-wrapper");
    home_write("pam/sshd", arena_printf(&test_arena,
                                        "%s%saccount required pam_permit.so\n"
                                        "session required pam_permit.so\n",
                                        as_tested_here("pam_succeed_if"),
                                        shell("cat /etc/pam.d/common-auth").output));
    const struct route route = {
        loopback.address,
        "env LD_PRELOAD=libpam_wrapper.so PAM_WRAPPER=1 PAM_WRAPPER_SERVICE_DIR=$HOME/pam", ""};
    const int port =
        sshd_start(route, arena_printf(&test_arena, "UsePAM yes\nPermitRootLogin yes\n%s",
                                       as_tested_here("ForceCommand")));
    shell("cd && rm user.pub && ssh-keygen -q -t rsa -N '' -f stranger");
    return port;
}

TEST(the_manuals_kiosk_block_gives_games_and_nothing_else)
{
    const int port = start_kiosk();
    const struct outcome command = shell(SSH " -tt arcade 'echo $((6 * 7))'");
    CHECK_HAS(command.output, "there is no game");
    CHECK_INT(command.status, 2);
    CHECK_HAS(shell(SSH " -W 127.0.0.1:%d arcade", port).output, "administratively prohibited");
    CHECK_HAS(shell(SSH " arcade help").output, "with an SSH key");
    CHECK_HAS(shell(SSH " arcade scores").output, "no scores yet");
}

static struct pty *visit(const char *options, const char *command)
{
    return pty_start(arena_printf(&test_arena, "exec " SSH " %s -t arcade %s", options, command));
}

TEST(under_that_block_a_key_is_an_account_and_a_visitor_without_one_is_a_guest)
{
    start_kiosk();
    struct pty *pty = visit("", "invaders");
    pty_expect(pty, "Press Space");
    pty_type(pty, " \x1a");
    pty_expect(pty, "SCORE 10");
    struct pty *guest = visit("-o BatchMode=no -o PubkeyAuthentication=no", "watch");
    pty_expect(guest, "Space Invaders");
    pty_type(guest, "\r");
    pty_expect(guest, "SCORE 10");
    kill(pty->process, SIGKILL);
    pty_expect(guest, "has left");
    pty_expect(visit("-i ~/stranger", "invaders"), "Press Space");
    pty = visit("", "invaders");
    pty_expect(pty, "Saved game");
    CHECK_HAS(pty_text(pty), "SCORE 10");
    CHECK_TEXT(shell("ls ~/state/tty-arcade/visitors | wc -l").output, "2\n");
}

static struct pty *log_in(const char *command)
{
    return pty_start_sized(arena_printf(&test_arena, "exec " SSH " -t arcade %s", command), 80, 25);
}

/* A connection that is measured has a netlink socket open to ask about it. */
static bool is_measuring(void)
{
    return shell("for inode in $(ls -l /proc/$(cat ~/pid)/fd | sed -n "
                 "'s/.*socket:.\\(.*\\).$/\\1/p'); do "
                 "grep -w $inode /proc/net/netlink; done | grep .")
               .status == 0;
}

static void check_following(enum multiplexer multiplexer)
{
    need_command(multiplexer == IN_TMUX ? "tmux" : "screen");
    sshd_start(loopback, "");
    atexit(multiplexers_end);
    /* It begins on a local terminal, so the session's own environment names no connection. */
    const char *script =
        arena_printf(&test_arena, "echo $$ >~/pid; exec %s invaders --seed 1", test_program);
    struct pty *local = pty_start_sized(in_multiplexer(multiplexer, script), 80, 25);
    pty_expect(local, "Press Space");
    pty_type(local, " ");
    pty_expect(local, "SCORE 10");
    CHECK(!is_measuring());
    pty_type(local, multiplexer == IN_TMUX ? "\002d" : "\001d");
    pty_expect_exit(local);
    ptys_run(1500);

    struct pty *remote = log_in(back_to_multiplexer(multiplexer));
    pty_expect(remote, "PAUSED");
    pty_type(remote, "\r");
    pty_expect_gone(remote, "PAUSED");
    for (int waited = 0; !is_measuring(); waited++) {
        CHECK_RANGE(waited, 0, 100);
        ptys_run(100);
    }
    pty_expect_change(remote);
}

TEST(in_tmux_a_detach_pauses_and_the_next_clients_connection_is_measured)
{
    check_following(IN_TMUX);
}

TEST(in_gnu_screen_a_detach_pauses_and_the_next_clients_connection_is_measured)
{
    check_following(IN_SCREEN);
}

/* mosh answers for a client that has gone, so only the lack of keys can tell. */
TEST(under_mosh_a_match_is_not_lost_while_the_client_is_away)
{
    need_command("mosh");
    sshd_start(loopback, "");
    struct pty *pty = pty_start(
        "exec mosh --ssh=\"" SSH "\" --server='env MOSH_SERVER_NETWORK_TMOUT=60 mosh-server' "
        "--experimental-remote-ip=remote arcade -- $ARCADE pong --difficulty hard");
    pty_expect(pty, "Press Space");
    pty_type(pty, " ");
    pty_expect_gone(pty, "Press Space");
    kill(pty->process, SIGSTOP);
    ptys_run(9000);
    kill(pty->process, SIGCONT);
    pty_expect(pty, "PAUSED");
    CHECK_INT(shell("grep -E '^points: ([01] 0|0 1|1 1)' ~/state/tty-arcade/pong.save").status, 0);
    pty_type(pty, "q");
    CHECK_INT(pty_expect_exit(pty), 0);
}
