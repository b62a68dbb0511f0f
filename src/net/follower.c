/* A guest's or a watcher's dealings with the host. */
#include "party_state.h"
#include "sockets.h"

#include <string.h>

enum { UPDATES_PER_POLL = 10 * TICKS_PER_SECOND }; /* so that a flood cannot hold up the keys */

struct party *party_join(struct arena *arena, struct lobby *lobby, const struct presence *host,
                         enum role role, micros now)
{
    struct party *party = party_new(arena, lobby, host->game, now);
    struct peer *partner = &party->partner;
    party->role = role;
    memcpy(partner->person.name, host->name, sizeof host->name);
    partner->wire = wire_new(arena, LARGE_MESSAGE_BYTES);
    partner->wire.fd = socket_dial(host->path, &partner->user);
    if (partner->wire.fd < 0 || !hello_send(party, &partner->wire)) {
        party_leave(party);
        party_report(party, "%s is no longer there.", host->name);
    }
    return party;
}

/* A guest that has the game goes on with it. */
static void lose_host(struct party *party, const char *why)
{
    const bool takes_over = party->role == ROLE_GUEST && party->has_match;
    say_goodbye(&party->partner.wire, PARTING_GAVE_UP);
    party->role = ROLE_NONE;
    party_report(party, "%s %s%s.", party->partner.person.name, why,
                 takes_over ? "; the computer has that seat" : "");
    if (!takes_over)
        return;
    party->absentee = party->partner.person;
    party->offers_seat = true;
    host_begin(party);
}

static void hear_goodbye(struct party *party, enum parting why)
{
    static const char *const partings[PARTINGS] = {
        [PARTING_LEFT] = "has left",
        [PARTING_DECLINED] = "declined to play",
        [PARTING_BUSY] = "is busy with another guest",
        [PARTING_CROWDED] = "has no room for another watcher",
        [PARTING_GAVE_UP] = GAVE_UP_ON_YOU,
    };
    party->has_match &= why == PARTING_LEFT;
    lose_host(party, partings[why]);
}

static bool hear_hello(struct party *party, const struct message *message)
{
    struct peer *host = &party->partner;
    struct hello hello;
    if (!hello_read(message, &hello))
        return false;
    if (strcmp(hello.version, VERSION) != 0) {
        party_leave(party);
        party_report(party, "%s runs version %s, and this is %s.", host->person.name, hello.version,
                     VERSION);
        return true;
    }
    party->is_greeted = true;
    party->seat = party->role == ROLE_GUEST ? 1 - hello.seat : hello.seat;
    return lobby_identify(party->lobby, host->user, hello.person, &host->person);
}

/* Returns false for a message that is out of turn. */
static bool hear(struct party *party, const struct message *message, struct update *update)
{
    party->partner_silent_for = 0;
    if (!party->is_greeted)
        return hear_hello(party, message);
    switch (message->kind) {
    case MESSAGE_GOODBYE:
        hear_goodbye(party, (enum parting)(message->number % PARTINGS));
        return true;
    case MESSAGE_STANCES:
        return attendees_unpack(message->number, &party->attendees);
    case MESSAGE_SNAPSHOT:
        *update = (struct update){.kind = UPDATE_SNAPSHOT, .snapshot = message->text};
        return party->has_match = true;
    case MESSAGE_TICK:
        *update = (struct update){.kind = UPDATE_TICK,
                                  .inputs = {message->inputs[0], message->inputs[1]}};
        return party->has_match;
    case MESSAGE_CHECKSUM:
        *update = (struct update){.kind = UPDATE_CHECKSUM, .checksum = message->number};
        return party->has_match;
    default:
        return false;
    }
}

static bool is_following(const struct party *party)
{
    return party->role == ROLE_GUEST || party->role == ROLE_WATCHER;
}

static void keep_in_touch(struct party *party)
{
    if (party->partner_silent_for >= PARTY_PATIENCE) {
        lose_host(party, "has stopped answering");
    } else if (party->role == ROLE_GUEST && party->now - party->heartbeat_at >= HEARTBEAT) {
        party->heartbeat_at = party->now;
        wire_send(&party->partner.wire,
                  &(struct message){.kind = MESSAGE_STANCE, .number = party->own_stance});
    }
}

struct update party_follow(struct party *party, micros now)
{
    party_advance(party, now);
    enum arrival arrival = ARRIVAL_MESSAGE;
    while (is_following(party) && arrival == ARRIVAL_MESSAGE &&
           party->taken_at_once++ < UPDATES_PER_POLL) {
        struct message message;
        struct update update = {0};
        arrival = wire_receive(&party->partner.wire, &message);
        if (arrival == ARRIVAL_CLOSED)
            lose_host(party, party->role == ROLE_GUEST ? "has dropped" : "is out of reach");
        else if (arrival == ARRIVAL_RUBBISH ||
                 (arrival == ARRIVAL_MESSAGE && !hear(party, &message, &update)))
            lose_host(party, "sent something that makes no sense");
        else if (update.kind != UPDATE_NONE)
            return update;
    }
    party->taken_at_once = 0;
    if (is_following(party))
        keep_in_touch(party);
    return (struct update){0};
}
