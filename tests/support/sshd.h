/* A private sshd with throwaway keys, and a private tmux or GNU screen behind it. */
#ifndef SUPPORT_SSHD_H
#define SUPPORT_SSHD_H

/* Reaches the server by the name "arcade". */
#define SSH "ssh -F $HOME/ssh_config"

struct route {
    const char *address;               /* of the server */
    const char *on_server, *on_client; /* go before a command, to run it at that end */
};

extern const struct route loopback;

/* The server runs on a pty, which ends it with the test. Returns its port. */
int sshd_start(struct route route, const char *more_settings);

enum multiplexer { IN_TMUX, IN_SCREEN };

/* Commands that start a session with a script in it, and attach to that session again. */
const char *in_multiplexer(enum multiplexer multiplexer, const char *command);
const char *back_to_multiplexer(enum multiplexer multiplexer);

/* Their servers outlive the process that started them. */
void multiplexers_end(void);

#endif
