/* The processes that take part in one match: a host, perhaps a guest, and any watchers.
 *
 * Games are deterministic, so the host sends a snapshot and then only each tick's record. It is the
 * clock: it ticks with the guest's latest input and never waits for anyone, so nobody's slow
 * terminal holds up another. The autopilot has the seat of a player who is absent. If that is the
 * host, the guest has the whole game too, and becomes its host.
 *
 * Nothing here blocks or reads the clock. */
#ifndef NET_PARTY_H
#define NET_PARTY_H

#include "match/match.h"
#include "net/lobby.h"

#define PARTY_POLL MILLISECONDS(250) /* the longest gap between polls, with company */
#define PARTY_PATIENCE SECONDS(5)    /* a player's process that is silent for this long has hung */

enum { WATCHERS_MAX = 64 };

enum role {
    ROLE_HOST,
    ROLE_GUEST,
    ROLE_WATCHER,
    ROLE_NONE, /* it is over for this process, and party_news says why */
};

enum stance {
    STANCE_ABSENT,
    STANCE_UNREADY, /* for the coming match */
    STANCE_PLAYING,
    STANCE_PAUSED,
    STANCE_REVIEWING, /* the result of the last match, which a new one must not sweep away */
    STANCES
};

/* As the host last said. */
struct attendees {
    enum stance stances[PLAYERS_MAX];
    int watchers;
};

/* What a guest or a watcher must do next to keep up. */
struct update {
    enum { UPDATE_NONE, UPDATE_SNAPSHOT, UPDATE_TICK, UPDATE_CHECKSUM } kind;
    struct source snapshot; /* lasts until the next update */
    struct input inputs[PLAYERS_MAX];
    uint32_t checksum;
};

struct party;

/* These never return NULL: a party that cannot begin has ROLE_NONE. */
struct party *party_host(struct arena *arena, struct lobby *lobby, const struct game *game,
                         bool offers_seat, micros now);
struct party *party_join(struct arena *arena, struct lobby *lobby, const struct presence *host,
                         enum role role, micros now);

/* Tells the others. Call it before the arena is cleared. It may be called twice, or with NULL. */
void party_leave(struct party *party);

/* For a guest or a watcher that cannot follow the host's game. */
void party_give_up(struct party *party, const char *why);

/* Poll when this is readable (it may be -1), and by that time. */
int party_fd(const struct party *party);
micros party_deadline(const struct party *party);

enum role party_role(const struct party *party);
struct attendees party_attendees(const struct party *party);

/* This process's seat. A watcher has that of the host. */
int party_seat(const struct party *party);

/* The other player, or for a watcher the host. Empty while a host has had no guest. */
const char *party_partner(const struct party *party);

/* A sentence on the latest arrival or departure, and when that was. */
const char *party_news(const struct party *party, micros *when);

/* Say this as often as you like. Play goes on while each seat is playing or absent. */
void party_set_stance(struct party *party, enum stance stance);
bool party_is_playing(const struct party *party);

/* Call at each tick of this side's clock, with its own input in its place. The latest holds until
 * the next, and a fresh press counts in exactly one tick. For the host it fills in the guest's, and
 * returns whether to run the tick. */
bool party_exchange(struct party *party, struct input inputs[PLAYERS_MAX]);

/* The host's part. */

/* Takes in calls and the guest's input, and brings everyone up to date. */
void party_serve(struct party *party, const struct match *match, micros now);

/* Call after each tick that is settled. */
void party_tell_tick(struct party *party, const struct match *match);

/* Whether the other seat is taken, or its player has come back for it. */
bool party_has_guest(const struct party *party);

/* The name of someone who asks for the seat, or NULL. Accepting calls for a new match. */
const char *party_knock(const struct party *party);
void party_answer(struct party *party, bool accept);

/* The part of a guest or a watcher. */

/* Call until it gives none. The role may have changed by then. */
struct update party_follow(struct party *party, micros now);

#endif
