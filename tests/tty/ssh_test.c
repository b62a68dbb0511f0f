/* Through real ssh, to a private sshd on 127.0.0.1 with throwaway keys. */
#include "support/check.h"
#include "support/files.h"
#include "support/manual.h"
#include "support/pty.h"

#include <netinet/in.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#define SSH "ssh -F $HOME/ssh_config"

static int free_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    const int fd = socket(AF_INET, SOCK_STREAM, 0);
    CHECK(bind(fd, (struct sockaddr *)&address, size) == 0 &&
          getsockname(fd, (struct sockaddr *)&address, &size) == 0);
    close(fd);
    return ntohs(address.sin_port);
}

/* The server runs on a pty, which ends it with the test. Returns its port. */
static int start_sshd(const char *more_settings)
{
    setenv("PATH", arena_printf(&test_arena, "%s:/usr/sbin", getenv("PATH")), 1);
    need_command("sshd");
    need_command("ssh");
    const char *home = getenv("HOME");
    const int port = free_port();
    CHECK_INT(
        shell("cd && for key in host user; do ssh-keygen -q -t ed25519 -N '' -f $key; done").status,
        0);
    home_write("sshd_config",
               arena_printf(
                   &test_arena,
                   "ListenAddress 127.0.0.1:%d\nHostKey %s/host\nPidFile none\nStrictModes no\n"
                   "AuthorizedKeysFile %s/user.pub\nAuthenticationMethods publickey\n"
                   "SetEnv HOME=%s XDG_STATE_HOME=%s/state XDG_CONFIG_HOME=%s XDG_DATA_HOME=%s\n%s",
                   port, home, home, home, home, home, home, more_settings));
    home_write(
        "ssh_config",
        arena_printf(&test_arena,
                     "HostName 127.0.0.1\nPort %d\nIdentityFile %s/user\nIdentitiesOnly yes\n"
                     "UserKnownHostsFile %s/known\nStrictHostKeyChecking no\nBatchMode yes\n"
                     "LogLevel INFO\n",
                     port, home, home));
    const struct outcome syntax = shell("$(command -v sshd) -t -f ~/sshd_config");
    if (syntax.status != 0)
        test_skip(arena_printf(&test_arena, "sshd cannot run here: %s", syntax.output));
    pty_expect(pty_start("exec $(command -v sshd) -D -e -f ~/sshd_config"), "listening");
    const struct outcome login = shell(SSH " -tt arcade true");
    if (strstr(login.output, "Permission denied") || strstr(login.output, "not available"))
        test_skip("this account cannot log in over SSH");
    if (strstr(login.output, "closed by remote host"))
        test_skip("without root, sshd cannot give a pty to the tty group here");
    return port;
}

TEST(a_game_over_ssh_plays_and_survives_a_dropped_connection)
{
    start_sshd("");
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

TEST(the_manuals_kiosk_block_gives_games_and_nothing_else)
{
    home_write("block", manual_example("tty-arcade.6", "ForceCommand"));
    const int port = start_sshd(shell("sed -e \"s|User play|User $(id -un)|\" -e "
                                      "\"s|/usr/local/bin/tty-arcade|$ARCADE|\" ~/block")
                                    .output);
    const struct outcome command = shell(SSH " -tt arcade 'echo $((6 * 7))'");
    CHECK_HAS(command.output, "there is no game");
    CHECK_INT(command.status, 2);
    CHECK_HAS(shell(SSH " -W 127.0.0.1:%d arcade", port).output, "administratively prohibited");

    struct pty *pty = pty_start("exec " SSH " -t arcade invaders");
    pty_expect(pty, "Press Space");
    pty_type(pty, " \x1a");
    pty_expect(pty, "SCORE 10");
    pty_type(pty, "q");
    pty_expect(pty, "Your name");
    pty_type(pty, "\rq");
    CHECK_INT(pty_expect_exit(pty), 0);
    CHECK_LACKS(shell("ls ~/state/tty-arcade").output, "save");
}
