/* Asks the kernel about a TCP connection, which on Linux any user may do. */
#ifndef TERM_CONNECTION_H
#define TERM_CONNECTION_H

#include "backlog.h"

struct connection {
    int family;
    uint32_t near_address[4], far_address[4]; /* in network order */
    uint16_t near_port, far_port;
};

/* From the value of SSH_CONNECTION: the client's address and port, then the server's. */
bool connection_read(const char *text, struct connection *connection);

/* False if there is no such connection, or no way to ask. */
bool connection_sample(const struct connection *connection, struct socket_sample *sample);

#endif
