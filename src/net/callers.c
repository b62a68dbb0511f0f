/* A host's dealings with those who call: who they are, and what place there is for them. */
#include "party_state.h"
#include "sockets.h"

#include <string.h>

enum { CALLS_PER_POLL = 2 * WATCHERS_MAX, PLACES_FOR_EACH_LOGIN = 8 };

static void admit_watcher(struct party *party, struct peer *caller)
{
    int own_places = 0;
    for (int i = 0; i < party->attendees.watchers; i++)
        own_places += party->watchers[i].person.id == caller->person.id;
    if (party->attendees.watchers == WATCHERS_MAX || own_places == PLACES_FOR_EACH_LOGIN) {
        say_goodbye(&caller->wire, PARTING_CROWDED);
        return;
    }
    /* Nothing is ever read from a watcher. */
    party->watchers[party->attendees.watchers++] =
        (struct peer){.wire.fd = caller->wire.fd, .person = caller->person};
    caller->wire.fd = -1;
}

/* One who comes back goes before one who is only knocking. */
static void admit_guest(struct party *party, struct peer *caller)
{
    const bool is_back = caller->person.id == party->absentee.id;
    if (!party->offers_seat || party->guest > (is_back ? GUEST_KNOCKING : GUEST_NONE)) {
        say_goodbye(&caller->wire, PARTING_BUSY);
        return;
    }
    say_goodbye(&party->partner.wire, PARTING_BUSY);
    const struct wire spare = party->partner.wire;
    party->partner = *caller;
    caller->wire = spare;
    party->guest = is_back ? GUEST_RETURNING : GUEST_KNOCKING;
    party->partner_silent_for = 0;
    party->held[1 - party->seat] = party->fresh[1 - party->seat] = (struct input){0};
}

/* Most callers only want to see who is here, and hang up without a word. */
static void hear_caller(struct party *party, struct peer *caller)
{
    struct message message;
    struct hello hello;
    const enum arrival arrival =
        caller->wire.fd < 0 ? ARRIVAL_NOTHING : wire_receive(&caller->wire, &message);
    if (arrival == ARRIVAL_NOTHING)
        return;
    if (arrival == ARRIVAL_MESSAGE && hello_read(&message, &hello) &&
        lobby_identify(party->lobby, caller->user, hello.person, &caller->person) &&
        hello_send(party, &caller->wire) && strcmp(hello.version, VERSION) == 0) {
        (hello.role == ROLE_GUEST ? admit_guest : admit_watcher)(party, caller);
        party->heartbeat_at = 0;
    }
    wire_close(&caller->wire);
}

/* Callers take the places in turn, so silent ones are pushed out and keep nobody away. */
void host_take_calls(struct party *party)
{
    for (int i = 0; i < CALLERS_MAX; i++)
        hear_caller(party, &party->callers[i]);
    for (int i = 0; i < CALLS_PER_POLL; i++) {
        uid_t user;
        const int fd = socket_accept(party->lobby->listener, &user);
        if (fd < 0)
            return;
        struct peer *caller = &party->callers[party->next_caller];
        wire_close(&caller->wire);
        caller->wire.fd = fd;
        caller->user = user;
        hear_caller(party, caller);
        if (caller->wire.fd >= 0)
            party->next_caller = (party->next_caller + 1) % CALLERS_MAX;
    }
    party->deaf_until = party->now + PARTY_POLL;
}
