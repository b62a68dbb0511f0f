/* The client that is attached to the tmux or GNU screen which this program runs in, and its SSH
 * connection. Only Linux tells. It reads /proc, and neither runs nor changes anything. */
#ifndef TERM_CLIENT_H
#define TERM_CLIENT_H

#include "connection.h"

#include <sys/types.h>

/* Starts as {0}. */
struct client {
    enum { CLIENT_UNKNOWN, CLIENT_DETACHED, CLIENT_LOCAL, CLIENT_REMOTE } state;
    struct connection connection; /* of a remote one */
    /* Its terminal. The number alone may be used again by a later login. */
    dev_t device;
    time_t opened_at;
};

/* Looks again. Of several clients, it takes the one that was last typed on. Returns whether that
 * is another than before. */
bool client_follow(struct client *client);

#endif
