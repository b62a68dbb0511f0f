#include "support/sshd.h"

#include "support/check.h"
#include "support/files.h"
#include "support/pty.h"

#include <netinet/in.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

const struct route loopback = {"127.0.0.1", "", ""};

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

int sshd_start(struct route route, const char *more_settings)
{
    setenv("PATH", arena_printf(&test_arena, "%s:/usr/sbin", getenv("PATH")), 1);
    need_command("sshd");
    need_command("ssh");
    const char *home = getenv("HOME");
    const int port = free_port();
    CHECK_INT(shell("cd && for key in host user; do rm -f $key; ssh-keygen -q -t ed25519 -N '' -f "
                    "$key; done")
                  .status,
              0);
    home_write("sshd_config",
               arena_printf(&test_arena,
                            "ListenAddress %s:%d\nHostKey %s/host\nPidFile none\nStrictModes no\n"
                            "AuthorizedKeysFile %s/user.pub\nAuthenticationMethods publickey\n"
                            "SetEnv LANG=C.UTF-8 HOME=%s XDG_STATE_HOME=%s/state "
                            "XDG_CONFIG_HOME=%s XDG_DATA_HOME=%s\n%s",
                            route.address, port, home, home, home, home, home, home,
                            more_settings));
    home_write("ssh_config",
               arena_printf(&test_arena,
                            "HostName %s\nPort %d\nIdentityFile %s/user\nIdentitiesOnly yes\n"
                            "UserKnownHostsFile %s/known\nStrictHostKeyChecking no\nBatchMode yes\n"
                            "LogLevel INFO\n",
                            route.address, port, home, home));
    const struct outcome syntax = shell("$(command -v sshd) -t -f ~/sshd_config");
    if (syntax.status != 0)
        test_skip(arena_printf(&test_arena, "sshd cannot run here: %s", syntax.output));
    pty_expect(
        pty_start(arena_printf(&test_arena, "exec %s $(command -v sshd) -D -e -f ~/sshd_config",
                               route.on_server)),
        "listening");
    const struct outcome login = shell("%s " SSH " -tt arcade true", route.on_client);
    if (strstr(login.output, "Permission denied") || strstr(login.output, "not available"))
        test_skip("this account cannot log in over SSH");
    if (strstr(login.output, "closed by remote host"))
        test_skip("without root, sshd cannot give a pty to the tty group here");
    return port;
}

const char *in_multiplexer(enum multiplexer multiplexer, const char *command)
{
    home_write("inside", command);
    return multiplexer == IN_TMUX
               ? "tmux -f /dev/null -S $HOME/tmux new sh $HOME/inside"
               : "env SCREENDIR=$HOME/screens screen -c /dev/null -S arcade sh $HOME/inside";
}

const char *back_to_multiplexer(enum multiplexer multiplexer)
{
    return multiplexer == IN_TMUX ? "tmux -S $HOME/tmux attach"
                                  : "env SCREENDIR=$HOME/screens screen -r arcade";
}

void multiplexers_end(void)
{
    shell("tmux -S $HOME/tmux kill-server; SCREENDIR=$HOME/screens screen -S arcade -X quit");
}
