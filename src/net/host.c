/* A host's dealings with those who are in: the guest and the watchers. */
#include "party_state.h"

#include "match/snapshot.h"

#include <errno.h>
#include <string.h>

enum {
    CHECKSUM_TICKS = 2 * TICKS_PER_SECOND,
    WATCHERS_BATCH_TICKS = 2,
    MESSAGES_PER_POLL = 10 * TICKS_PER_SECOND, /* a guest that sends more is flooding */
};

static void offer_seat(struct party *party)
{
    if (!lobby_open(party->lobby, party->game, party->offers_seat && !party_has_guest(party)))
        party_report(party, "Cannot make a socket in %.120s: %s.", party->lobby->folder,
                     strerror(errno));
}

void host_begin(struct party *party)
{
    party->role = ROLE_HOST;
    party->attendees = (struct attendees){0};
    party->attendees.stances[party->seat] = party->own_stance;
    party->partner.wire = wire_new(party->arena, SMALL_MESSAGE_BYTES);
    for (int i = 0; i < CALLERS_MAX; i++)
        party->callers[i].wire = wire_new(party->arena, SMALL_MESSAGE_BYTES);
    party->watchers = ARENA_NEW(party->arena, struct peer, WATCHERS_MAX);
    party->batch.arena = party->arena;
    offer_seat(party);
}

struct party *party_host(struct arena *arena, struct lobby *lobby, const struct game *game,
                         bool offers_seat, micros now)
{
    struct party *party = party_new(arena, lobby, game, now);
    party->offers_seat = offers_seat;
    host_begin(party);
    if (lobby->listener < 0)
        party->role = ROLE_NONE;
    return party;
}

void host_end(struct party *party)
{
    lobby_close(party->lobby);
    for (int i = 0; i < CALLERS_MAX; i++)
        wire_close(&party->callers[i].wire);
    while (party->attendees.watchers)
        say_goodbye(&party->watchers[--party->attendees.watchers].wire, PARTING_LEFT);
}

static void drop_guest(struct party *party, enum parting parting, const char *why)
{
    say_goodbye(&party->partner.wire, parting);
    if (party_has_guest(party)) {
        party->absentee = party->partner.person;
        party_report(party, "%s %s; the computer has that seat.", party->absentee.name, why);
    }
    party->guest = GUEST_NONE;
    party->attendees.stances[1 - party->seat] = STANCE_ABSENT;
}

const char *party_knock(const struct party *party)
{
    return party->role == ROLE_HOST && party->guest == GUEST_KNOCKING ? party->partner.person.name
                                                                      : NULL;
}

void party_answer(struct party *party, bool accept)
{
    if (!party_knock(party))
        return;
    if (!accept) {
        drop_guest(party, PARTING_DECLINED, "");
        return;
    }
    party->guest = GUEST_SEATED;
    party->attendees.stances[1 - party->seat] = STANCE_UNREADY;
    party->news[0] = '\0';
}

/* One who comes back watches the autopilot play their seat, until they say that they are ready. */
static void hear_stance(struct party *party, enum stance stance)
{
    if (party->guest == GUEST_RETURNING && stance == STANCE_PLAYING) {
        party->guest = GUEST_SEATED;
        party_report(party, "%s is back.", party->partner.person.name);
    }
    if (party->guest == GUEST_SEATED)
        party->attendees.stances[1 - party->seat] = stance;
}

/* The guest has gone on as the host meanwhile, and there must not be two games. */
static void step_down(struct party *party)
{
    party_leave(party);
    party->guest = GUEST_NONE;
    party_report(party, "%s " GAVE_UP_ON_YOU ".", party->partner.person.name);
}

static bool hear(struct party *party, const struct message *message)
{
    const int seat = 1 - party->seat;
    party->partner_silent_for = 0;
    if (message->kind == MESSAGE_GOODBYE && message->number == PARTING_GAVE_UP &&
        party->was_stopped)
        step_down(party);
    else if (message->kind == MESSAGE_GOODBYE)
        drop_guest(party, PARTING_LEFT, "has left");
    else if (message->kind == MESSAGE_INPUT)
        party_take_input(party, seat, message->inputs[seat]);
    else if (message->kind == MESSAGE_STANCE && message->number > STANCE_ABSENT &&
             message->number < STANCES)
        hear_stance(party, (enum stance)message->number);
    else
        return false;
    return true;
}

static void hear_guest(struct party *party)
{
    enum arrival arrival = ARRIVAL_MESSAGE;
    int count = 0;
    for (struct message message; party->guest && arrival == ARRIVAL_MESSAGE; count++) {
        if (count == MESSAGES_PER_POLL) {
            drop_guest(party, PARTING_GAVE_UP, "sent far too much");
            return;
        }
        arrival = wire_receive(&party->partner.wire, &message);
        if (arrival == ARRIVAL_CLOSED)
            drop_guest(party, PARTING_GAVE_UP, "has dropped");
        else if (arrival == ARRIVAL_RUBBISH ||
                 (arrival == ARRIVAL_MESSAGE && !hear(party, &message)))
            drop_guest(party, PARTING_GAVE_UP, "sent something that makes no sense");
    }
    if (party->guest && party->partner_silent_for >= PARTY_PATIENCE)
        drop_guest(party, PARTING_GAVE_UP, "has stopped answering");
}

/* `snapshot` is written when it is first needed. Returns false if the peer is not taking it in. */
static bool bring_up_to_date(struct party *party, struct peer *peer, const struct match *match,
                             bool may_start_over, struct writer *snapshot)
{
    if (peer->serial == party->batch_serial && !wire_send_batch(&peer->wire, &party->batch))
        return false;
    if (peer->serial == match->serial || !may_start_over || match_has_ended(match))
        return true;
    if (!snapshot->size)
        snapshot_write(match, snapshot);
    peer->serial = match->serial;
    return wire_send(&peer->wire, &(struct message){.kind = MESSAGE_SNAPSHOT,
                                                    .text = writer_source(snapshot, "")});
}

/* Stances go to everyone, also to those who are still without a match. */
static bool send_to(struct party *party, struct peer *peer, const struct match *match,
                    const struct message *stances, struct writer *snapshot)
{
    const bool may_start_over =
        peer != &party->partner || party->attendees.stances[1 - party->seat] != STANCE_REVIEWING;
    const bool is_let_in = peer != &party->partner || party_has_guest(party);
    return (!is_let_in || bring_up_to_date(party, peer, match, may_start_over, snapshot)) &&
           (!stances || wire_send(&peer->wire, stances));
}

static void send_news(struct party *party, const struct match *match)
{
    const struct message stances = {.kind = MESSAGE_STANCES,
                                    .number = attendees_packed(party->attendees)};
    const bool is_due =
        stances.number != party->attendees_told || party->now - party->heartbeat_at >= HEARTBEAT;
    struct arena arena = {0};
    struct writer snapshot = {.arena = &arena};
    if (party->guest &&
        !send_to(party, &party->partner, match, is_due ? &stances : NULL, &snapshot))
        drop_guest(party, PARTING_GAVE_UP, "has dropped");
    for (int i = party->attendees.watchers - 1; i >= 0; i--)
        if (!send_to(party, &party->watchers[i], match, is_due ? &stances : NULL, &snapshot)) {
            wire_close(&party->watchers[i].wire);
            party->watchers[i] = party->watchers[--party->attendees.watchers];
        }
    arena_clear(&arena);
    party->batch.size = 0;
    party->batch_ticks = 0;
    party->batch_serial = match->serial;
    party->attendees_told = stances.number;
    party->heartbeat_at = is_due ? party->now : party->heartbeat_at;
}

void party_serve(struct party *party, const struct match *match, micros now)
{
    party_advance(party, now);
    hear_guest(party);
    if (party->role != ROLE_HOST)
        return;
    if (now >= party->deaf_until)
        host_take_calls(party);
    if (party->lobby->listener >= 0)
        offer_seat(party);
    send_news(party, match);
}

void party_tell_tick(struct party *party, const struct match *match)
{
    if (party->role != ROLE_HOST || (!party->guest && !party->attendees.watchers))
        return;
    if (match->serial == party->batch_serial) {
        struct message tick = {.kind = MESSAGE_TICK};
        memcpy(tick.inputs, match->latest.inputs, sizeof tick.inputs);
        message_write(&party->batch, &tick);
        if (match->timeline.tick % CHECKSUM_TICKS == 0 || match_has_ended(match))
            message_write(&party->batch, &(struct message){.kind = MESSAGE_CHECKSUM,
                                                           .number = match_checksum(match)});
    }
    if (party->guest || ++party->batch_ticks == WATCHERS_BATCH_TICKS || match_has_ended(match))
        send_news(party, match);
}
