#include "sockets.h"

#include "wire.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

enum { BACKLOG = 64, BUFFER_BYTES = 3 * LARGE_MESSAGE_BYTES };

#ifdef __linux__
static bool read_peer(int fd, uid_t *user)
{
    struct ucred peer = {0};
    socklen_t size = sizeof peer;
    const bool known = getsockopt(fd, SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0;
    *user = peer.uid;
    return known;
}
#else
static bool read_peer(int fd, uid_t *user)
{
    gid_t group;
    return getpeereid(fd, user, &group) == 0;
}
#endif

static bool address_of(const char *path, struct sockaddr_un *address)
{
    *address = (struct sockaddr_un){.sun_family = AF_UNIX};
    if ((size_t)snprintf(address->sun_path, sizeof address->sun_path, "%s", path) <
        sizeof address->sun_path)
        return true;
    errno = ENAMETOOLONG;
    return false;
}

/* Closes a descriptor that has failed, and keeps the reason. */
static int abandon(int fd)
{
    const int reason = errno;
    if (fd >= 0)
        close(fd);
    errno = reason;
    return -1;
}

/* The socket's own buffer is the only queue, so it must hold a snapshot and some seconds of play.
 */
static int prepared(int fd)
{
    if (fd < 0 || fcntl(fd, F_SETFL, O_NONBLOCK) < 0 || fcntl(fd, F_SETFD, FD_CLOEXEC) < 0)
        return abandon(fd);
    setsockopt(fd, SOL_SOCKET, SO_SNDBUF, &(int){BUFFER_BYTES}, sizeof(int));
    return fd;
}

int socket_listen(const char *path)
{
    struct sockaddr_un address;
    const int fd = prepared(socket(AF_UNIX, SOCK_STREAM, 0));
    if (fd < 0 || !address_of(path, &address))
        return abandon(fd);
    /* To connect, other users need to be allowed to write. */
    const mode_t usual = umask(S_IXUSR | S_IXGRP | S_IXOTH);
    const bool bound = bind(fd, (const struct sockaddr *)&address, sizeof address) == 0;
    umask(usual);
    return bound && listen(fd, BACKLOG) == 0 ? fd : abandon(fd);
}

int socket_accept(int listener, uid_t *caller)
{
    const int fd = prepared(accept(listener, NULL, NULL));
    return fd >= 0 && read_peer(fd, caller) ? fd : abandon(fd);
}

int socket_dial(const char *path, uid_t *host)
{
    struct sockaddr_un address;
    const int fd = prepared(socket(AF_UNIX, SOCK_STREAM, 0));
    if (fd < 0 || !address_of(path, &address) ||
        connect(fd, (const struct sockaddr *)&address, sizeof address) < 0 || !read_peer(fd, host))
        return abandon(fd);
    return fd;
}
