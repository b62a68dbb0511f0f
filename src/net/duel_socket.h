/* How a host and a guest find each other. Every descriptor here is non-blocking.
 *
 * A socket's name says which game it is for, and never whose it is: anyone can take a name in
 * /tmp, so only the kernel's word on who listens there is believed. */
#ifndef NET_DUEL_SOCKET_H
#define NET_DUEL_SOCKET_H

#include "net/duel.h"

#include <sys/types.h>
#include <sys/un.h>

const char *duel_socket_folder(void);

/* Listens under a fresh name, which `salt` makes hard to guess, and removes this user's stale
 * sockets. Returns -1 with errno set on failure. */
int duel_socket_listen(const char *game, int64_t salt, struct sockaddr_un *address);

/* These return -1 if there is nobody. */
int duel_socket_accept(int listener, uid_t *caller);
int duel_socket_connect(const char *game, uid_t host);

/* A user that has no name goes by its number. */
struct duel_login duel_login_of(uid_t user);
bool duel_user_of(const char *login, uid_t *user);

#endif
