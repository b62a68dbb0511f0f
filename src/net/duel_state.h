/* What the two halves of a duel share. duel.c makes, watches and ends the connection, and
 * duel_match.c plays matches over it. */
#ifndef NET_DUEL_STATE_H
#define NET_DUEL_STATE_H

#include "duel_socket.h"
#include "duel_wire.h"

enum { DUEL_HOST, DUEL_GUEST };
enum { DUEL_CALLERS_MAX = 4, DUEL_MESSAGE_SIZE = 200 };

/* Someone who has connected to the host and not yet said hello. */
struct duel_caller {
    struct duel_wire wire;
    uid_t user;
};

struct duel_match {
    uint32_t seed;
    struct duel_side sides[PLAYERS_MAX];
    /* Each player's controls: the latest record, and the presses that no tick has had yet. */
    struct input held[PLAYERS_MAX], fresh[PLAYERS_MAX];
    /* A ring of the ticks that have reached the guest and not been run. */
    struct input waiting[DUEL_BACKLOG_NOTES][PLAYERS_MAX];
    int first_waiting, waiting_count;
};

struct duel {
    enum duel_state state; /* never DUEL_PAUSED, which follows from the sides */
    int player;
    char message[DUEL_MESSAGE_SIZE];
    struct duel_match match;

    struct duel_wire wire;
    struct duel_login peer;
    bool greeted;
    int64_t polled_at, heartbeat_at, silent_microseconds;

    int listener; /* -1 unless a host has yet to accept someone */
    struct sockaddr_un address;
    struct duel_caller callers[DUEL_CALLERS_MAX];
    int next_caller;
};

/* Acts on a note about the match. Returns false if the peer had no business sending it now. */
bool duel_match_hear(struct duel *duel, const struct duel_note *note);

#endif
