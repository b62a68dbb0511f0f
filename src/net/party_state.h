/* What the parts of a party share. host.c serves the others, and follower.c follows a host. */
#ifndef NET_PARTY_STATE_H
#define NET_PARTY_STATE_H

#include "wire.h"

#include "net/party.h"

#define HEARTBEAT SECONDS(1)
#define GAVE_UP_ON_YOU "has gone on without you; join again for your seat"

enum { CALLERS_MAX = 8, NEWS_BYTES = 200 };

enum parting {
    PARTING_LEFT,
    PARTING_DECLINED,
    PARTING_BUSY,
    PARTING_CROWDED,
    PARTING_GAVE_UP,
    PARTINGS
};

/* Another process, as this one knows it. */
struct peer {
    struct wire wire;
    uid_t user;
    struct person person;
    int serial; /* of the match that it has been sent; or 0 */
};

struct hello {
    char version[24];
    enum role role;
    int seat; /* the host's own */
    struct person person;
};

struct party {
    struct arena *arena;
    struct lobby *lobby;
    const struct game *game;
    enum role role;
    int seat;
    struct attendees attendees;
    enum stance own_stance;
    char news[NEWS_BYTES];
    micros now, news_at, heartbeat_at;

    struct peer partner; /* the guest, or the host */
    micros partner_silent_for;
    bool was_stopped; /* until this poll, for long enough to be given up */
    /* Each player's controls: the latest input, and the presses that no tick has had yet. */
    struct input held[PLAYERS_MAX], fresh[PLAYERS_MAX];

    /* A follower's. */
    bool is_greeted, has_match;
    int taken_at_once;

    /* A host's. */
    bool offers_seat;
    enum { GUEST_NONE, GUEST_KNOCKING, GUEST_RETURNING, GUEST_SEATED } guest;
    struct person absentee;           /* who may take the seat back; or one with no id */
    struct peer callers[CALLERS_MAX]; /* who have yet to say hello */
    int next_caller;
    micros deaf_until; /* after a flood of calls */
    struct peer *watchers;
    struct writer batch; /* what has not been sent yet, of the match with this serial: */
    int batch_serial, batch_ticks;
    uint32_t attendees_told;
};

struct party *party_new(struct arena *arena, struct lobby *lobby, const struct game *game,
                        micros now);

/* Moves the party's time on, and the count of the partner's silence. */
void party_advance(struct party *party, micros now);

void party_report(struct party *party, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
void party_take_input(struct party *party, int seat, struct input input);

bool hello_send(const struct party *party, const struct wire *wire);
bool hello_read(const struct message *message, struct hello *hello);
void say_goodbye(struct wire *wire, enum parting why);

uint32_t attendees_packed(struct attendees attendees);
bool attendees_unpack(uint32_t packed, struct attendees *attendees);

/* host.c */
void host_begin(struct party *party);
void host_end(struct party *party);

/* callers.c */
void host_take_calls(struct party *party);

#endif
