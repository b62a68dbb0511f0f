/* A game between two logins on one machine, over a Unix socket.
 *
 * Games are deterministic, so the two sides share only a seed and each tick's input records. The
 * host is player 0 and the clock: it ticks with the guest's latest record and never waits for one,
 * and the guest runs ticks as they arrive. So neither side's slow terminal holds up the other.
 *
 * Nothing here blocks or reads the clock; `now` is in microseconds. A call that makes no sense in
 * the present state does nothing. Sockets live in $TTY_ARCADE_SOCKETS, or else in /tmp. */
#ifndef NET_DUEL_H
#define NET_DUEL_H

#include "core/arena.h"
#include "core/input.h"

enum {
    DUEL_POLL_MICROSECONDS = 250000,      /* the longest gap between calls of duel_poll */
    DUEL_PATIENCE_MICROSECONDS = 5000000, /* a peer that is silent for this long has hung */
    DUEL_LOGIN_SIZE = 33,
};

enum duel_state {
    DUEL_HOSTING,  /* waiting for a guest */
    DUEL_ASKED,    /* a guest wants to play: call duel_answer */
    DUEL_ASKING,   /* waiting for the host's answer */
    DUEL_READYING, /* before each match, until both sides are ready */
    DUEL_PLAYING,
    DUEL_PAUSED, /* by either side, or both */
    DUEL_ENDED,  /* for good: duel_message says why */
};

struct duel_login {
    char name[DUEL_LOGIN_SIZE]; /* printable */
};

struct duel_side {
    bool ready;   /* for the coming match */
    bool pausing; /* has asked for a pause, and not yet ended it */
};

struct duel;

/* Who is waiting for a guest, sorted, each once. Fills up to `capacity` and returns how many. */
int duel_hosts(const char *game, struct duel_login logins[], int capacity);

/* These never return NULL: a duel that cannot begin is DUEL_ENDED. */
struct duel *duel_host(struct arena *arena, const char *game, uint32_t seed, int64_t now);
struct duel *duel_join(struct arena *arena, const char *game, const char *login, int64_t now);

/* Tells the peer, and removes the host's socket. Call it before the arena is cleared. It may be
 * called twice, or with NULL. */
void duel_close(struct duel *duel);

/* Call duel_poll when this is readable. It changes with the state, and is -1 once ended. */
int duel_fd(const struct duel *duel);

/* Takes in what has arrived, sends heartbeats and notices a peer that has hung. */
void duel_poll(struct duel *duel, int64_t now);

enum duel_state duel_state(const struct duel *duel);

/* A sentence for the player: why the duel has ended or, while DUEL_HOSTING, what became of the last
 * guest. Otherwise empty. */
const char *duel_message(const struct duel *duel);

/* The other side's login, from the socket's credentials. Empty while DUEL_HOSTING. */
const char *duel_peer(const struct duel *duel);

/* Which player this side is: 0 for the host, 1 for the guest. */
int duel_player(const struct duel *duel);

struct duel_side duel_side(const struct duel *duel, int player);

/* A host that declines goes on waiting. One that accepts is no longer listed. */
void duel_answer(struct duel *duel, bool accept);

/* The seed of the match that is coming or in play, from DUEL_READYING on. */
uint32_t duel_seed(const struct duel *duel);

/* Says whether this side is holding up the match, as often as it likes. The first time that it is
 * not, it is ready; after that, holding is a pause. Play goes on once neither side is holding. */
void duel_hold(struct duel *duel, bool holding);

/* Call at each tick of this side's clock, with its own record in its place. The latest record holds
 * until the next, and a fresh press counts in exactly one tick. For the host it fills in the
 * guest's, and returns whether to run the tick. */
bool duel_exchange(struct duel *duel, struct input inputs[PLAYERS_MAX]);

/* For the guest: the next tick that has come from the host, or false. Call it after each duel_poll,
 * even while paused, since ticks from before the pause may be waiting. */
bool duel_receive(struct duel *duel, struct input inputs[PLAYERS_MAX]);

/* Each side calls this after the tick that ends a match. It leads to DUEL_READYING, with a new seed
 * for the rematch. */
void duel_finish(struct duel *duel);

#endif
