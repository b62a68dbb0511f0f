/* Both ends of a duel in one process, over real sockets in the test's home, on a made-up clock. */
#ifndef NET_DUEL_PAIR_H
#define NET_DUEL_PAIR_H

#include "support/check.h"

#include "net/duel.h"

#include <poll.h>
#include <pwd.h>
#include <sys/socket.h>
#include <unistd.h>

enum { SEED = 1972, NOTE_BYTES = 32, POLLS_A_SECOND = 1000000 / DUEL_POLL_MICROSECONDS };

static int64_t now;

struct pair {
    struct duel *host, *guest;
};

static inline const char *me(void)
{
    const struct passwd *account = getpwuid(geteuid());
    return account ? arena_printf(&test_arena, "%s", account->pw_name)
                   : arena_printf(&test_arena, "%lu", (unsigned long)geteuid());
}

static inline struct duel *host_pong(void)
{
    return duel_host(&test_arena, "pong", SEED, now);
}

static inline struct duel *join_me(void)
{
    return duel_join(&test_arena, "pong", me(), now);
}

static inline void exchange(struct pair pair)
{
    duel_poll(pair.host, now);
    duel_poll(pair.guest, now);
}

/* Lets time pass. A side that is NULL has hung. */
static inline void wait_seconds(struct duel *one, struct duel *other, int seconds)
{
    for (int i = 0; i < seconds * POLLS_A_SECOND; i++) {
        now += DUEL_POLL_MICROSECONDS;
        duel_poll(one, now);
        if (other)
            duel_poll(other, now);
    }
}

static inline void check_states(struct pair pair, enum duel_state host, enum duel_state guest)
{
    exchange(pair);
    CHECK_INT(duel_state(pair.host), host);
    CHECK_INT(duel_state(pair.guest), guest);
}

static inline struct pair asking(struct duel *host)
{
    const struct pair pair = {host, join_me()};
    check_states(pair, DUEL_ASKED, DUEL_ASKING);
    return pair;
}

static inline void begin_match(struct pair pair)
{
    check_states(pair, DUEL_READYING, DUEL_READYING);
    duel_hold(pair.host, false);
    duel_hold(pair.guest, false);
    check_states(pair, DUEL_PLAYING, DUEL_PLAYING);
}

static inline struct pair playing(void)
{
    const struct pair pair = asking(host_pong());
    duel_answer(pair.host, true);
    begin_match(pair);
    return pair;
}

static inline void check_ended(struct duel *duel, const char *why)
{
    duel_poll(duel, now);
    CHECK_HAS(duel_message(duel), why);
    CHECK_INT(duel_state(duel), DUEL_ENDED);
    CHECK_INT(duel_fd(duel), -1);
}

static inline bool is_readable(const struct duel *duel)
{
    return poll(&(struct pollfd){duel_fd(duel), POLLIN, 0}, 1, 0) == 1;
}

static inline void say(int fd, const char *bytes, size_t size)
{
    CHECK(send(fd, bytes, size, MSG_NOSIGNAL) == (ssize_t)size);
}

#endif
