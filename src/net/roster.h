/* A kiosk's list of visitors: one file, with a slot for each process, which holds a lock on it.
 *
 * The file begins with a digest of the slots. Whoever finds that out of date writes it again, so
 * the whole crowd reads the slots about once a second between them, however large it is. */
#ifndef NET_ROSTER_H
#define NET_ROSTER_H

#include "net/lobby.h"

struct roster {
    int fd;
    int slot;
};

/* Takes the first free slot. Returns false if there is none. A roster that cannot be opened shows
 * nobody, and keeps nobody out. */
bool roster_join(struct roster *roster, const char *path, int slots);

void roster_leave(struct roster *roster);

void roster_write(const struct roster *roster, const struct presence *presence);

/* As lobby_look. Each presence's path is only its slot's number. */
struct crowd roster_look(const struct roster *roster, const char *name, micros now);

/* Keeps the list in order, and drops its last if need be. */
void crowd_add(struct crowd *crowd, const struct presence *presence);

#endif
