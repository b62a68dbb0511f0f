/* Unix sockets that never block, and say whose process is at the other end. */
#ifndef NET_SOCKETS_H
#define NET_SOCKETS_H

#include <sys/types.h>

/* These return a descriptor, or -1 with errno set. Any user who can reach the path may connect. */
int socket_listen(const char *path);
int socket_accept(int listener, uid_t *caller);
int socket_dial(const char *path, uid_t *host);

#endif
