/* Who else is here, and the socket by which they reach this process's game.
 *
 * Logins meet through sockets in $TTY_ARCADE_SOCKETS, or else in /tmp, and only a game that has
 * been opened shows there. A kiosk's visitors meet in a private folder, where all of them show. */
#ifndef NET_LOBBY_H
#define NET_LOBBY_H

#include "match/match.h"

#include <sys/types.h>

enum { PERSON_NAME_BYTES = 33, SOCKET_PATH_BYTES = 108, CROWD_LISTED = 12 };
enum { VISITORS_MAX = 2000 }; /* at one kiosk, at once */

struct person {
    char name[PERSON_NAME_BYTES]; /* printable */
    int64_t id;                   /* the same when they come back */
};

struct presence {
    char name[PERSON_NAME_BYTES];
    const struct game *game; /* NULL if they are not playing */
    bool has_seat;           /* for a guest */
    char path[SOCKET_PATH_BYTES];
};

/* Those who wait for a guest come first, and then those who play. */
struct crowd {
    struct presence listed[CROWD_LISTED];
    int listed_count, count;
};

struct lobby {
    struct person self;
    const char *folder;
    struct roster *roster; /* NULL among logins */
    int listener;          /* -1 unless a game is open */
    struct presence shown;
};

void lobby_of_logins(struct lobby *lobby);

/* Returns false if that many are here already. Without a folder, nobody meets. The caller sets
 * the id of `self`. */
bool lobby_of_kiosk(struct lobby *lobby, struct arena *arena, const char *folder,
                    int most_visitors);

/* For a visitor. */
void lobby_leave_kiosk(struct lobby *lobby);
void lobby_set_name(struct lobby *lobby, const char *name);

/* Opens a game to others, or changes what is said of it. False, with errno set, if it cannot. */
bool lobby_open(struct lobby *lobby, const struct game *game, bool has_seat);
void lobby_close(struct lobby *lobby);

/* The others; or only those of one name, if it is not NULL. */
struct crowd lobby_look(const struct lobby *lobby, const char *name, micros now);

/* Who has connected. A login is known by the socket's credentials, and a visitor by what their
 * process has `claimed`. False for someone who does not belong in this lobby. */
bool lobby_identify(const struct lobby *lobby, uid_t user, struct person claimed,
                    struct person *person);

bool login_exists(const char *name);

#endif
