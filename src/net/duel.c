#include "duel_state.h"

#include "core/text.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { HEARTBEAT_MICROSECONDS = 1000000, CALLS_PER_POLL = 16 };

static const struct duel_note hello = {.kind = NOTE_HELLO, .version = VERSION};

static void say_goodbye(struct duel_wire *wire, enum duel_parting why)
{
    duel_wire_send(wire, (struct duel_note){.kind = NOTE_GOODBYE, .number = why});
    duel_wire_close(wire);
}

static void stop_listening(struct duel *duel)
{
    if (duel->listener < 0)
        return;
    unlink(duel->address.sun_path);
    close(duel->listener);
    duel->listener = -1;
    for (int i = 0; i < DUEL_CALLERS_MAX; i++)
        duel_wire_close(&duel->callers[i].wire);
}

/* That ends the duel, unless this is a host that can still wait for someone else. */
__attribute__((format(printf, 2, 3))) static void drop_peer(struct duel *duel, const char *why, ...)
{
    va_list arguments;
    va_start(arguments, why);
    vsnprintf(duel->message, sizeof duel->message, why, arguments);
    va_end(arguments);
    text_clean_into(duel->message, duel->message, strlen(duel->message));
    duel_wire_close(&duel->wire);
    duel->state = duel->listener >= 0 ? DUEL_HOSTING : DUEL_ENDED;
}

static struct duel *duel_new(struct arena *arena, int player, int64_t now)
{
    struct duel *duel = ARENA_NEW(arena, struct duel, 1);
    duel->player = player;
    duel->polled_at = duel->heartbeat_at = now;
    duel->listener = duel->wire.fd = -1;
    for (int i = 0; i < DUEL_CALLERS_MAX; i++)
        duel->callers[i].wire.fd = -1;
    return duel;
}

struct duel *duel_host(struct arena *arena, const char *game, uint32_t seed, int64_t now)
{
    struct duel *duel = duel_new(arena, DUEL_HOST, now);
    duel->state = DUEL_HOSTING;
    duel->match.seed = seed;
    duel->listener = duel_socket_listen(game, now, &duel->address);
    if (duel->listener < 0)
        drop_peer(duel, "Cannot make a socket in %.120s: %s.", duel_socket_folder(),
                  strerror(errno));
    return duel;
}

struct duel *duel_join(struct arena *arena, const char *game, const char *login, int64_t now)
{
    struct duel *duel = duel_new(arena, DUEL_GUEST, now);
    uid_t host;
    if (!duel_user_of(login, &host)) {
        drop_peer(duel, "There is no login '%.32s' on this machine.", login);
        return duel;
    }
    duel->state = DUEL_ASKING;
    duel->peer = duel_login_of(host);
    duel_wire_open(&duel->wire, duel_socket_connect(game, host));
    duel_wire_send(&duel->wire, hello);
    if (duel->wire.fd < 0)
        drop_peer(duel, "%s is not hosting a game of %s.", duel->peer.name, game);
    return duel;
}

void duel_close(struct duel *duel)
{
    if (!duel || duel->state == DUEL_ENDED)
        return;
    stop_listening(duel);
    say_goodbye(&duel->wire, PARTING_LEFT);
    drop_peer(duel, "You have left the game.");
}

void duel_answer(struct duel *duel, bool accept)
{
    if (duel->state != DUEL_ASKED)
        return;
    if (!accept) {
        say_goodbye(&duel->wire, PARTING_DECLINED);
        drop_peer(duel, "You declined to play %s.", duel->peer.name);
        return;
    }
    stop_listening(duel);
    duel_wire_send(&duel->wire,
                   (struct duel_note){.kind = NOTE_WELCOME, .number = duel->match.seed});
    duel->state = DUEL_READYING;
}

static void hear_hello(struct duel *duel, const struct duel_note *note)
{
    duel->greeted = true;
    if (strcmp(note->version, VERSION) != 0)
        drop_peer(duel, "%s runs version %s, and this is %s.", duel->peer.name, note->version,
                  VERSION);
}

static void hear_goodbye(struct duel *duel, enum duel_parting why)
{
    static const char *const partings[PARTING_KINDS] = {
        [PARTING_LEFT] = "has left",
        [PARTING_DECLINED] = "declined to play",
        [PARTING_BUSY] = "is busy with another guest",
        [PARTING_GAVE_UP] = "heard nothing from you for too long",
    };
    drop_peer(duel, "%s %s.", duel->peer.name, partings[why]);
}

/* Returns false for a note that is out of turn. */
static bool hear(struct duel *duel, const struct duel_note *note)
{
    duel->silent_microseconds = 0;
    if (duel->greeted == (note->kind == NOTE_HELLO))
        return false;
    switch (note->kind) {
    case NOTE_HELLO:
        hear_hello(duel, note);
        return true;
    case NOTE_GOODBYE:
        hear_goodbye(duel, (enum duel_parting)note->number);
        return true;
    case NOTE_HEARTBEAT:
        return true;
    case NOTE_WELCOME:
        if (duel->state != DUEL_ASKING)
            return false;
        duel->match.seed = note->number;
        duel->state = DUEL_READYING;
        return true;
    default:
        return duel_match_hear(duel, note);
    }
}

/* Takes no more notes than there is room for ticks, so a flood cannot hold up the program. */
static void hear_peer(struct duel *duel)
{
    for (int i = duel->match.waiting_count; i < DUEL_BACKLOG_NOTES && duel->wire.fd >= 0; i++) {
        struct duel_note note;
        const enum duel_arrival arrival = duel_wire_receive(&duel->wire, &note);
        if (arrival == ARRIVAL_NOTHING)
            return;
        if (arrival == ARRIVAL_CLOSED)
            drop_peer(duel, "The connection to %s was lost.", duel->peer.name);
        else if (arrival == ARRIVAL_RUBBISH || !hear(duel, &note))
            drop_peer(duel, "%s sent something that makes no sense.", duel->peer.name);
    }
}

/* Most callers only want to see who is hosting, and hang up without a word. */
static void hear_caller(struct duel *duel, struct duel_caller *caller)
{
    struct duel_note note;
    const enum duel_arrival arrival =
        caller->wire.fd < 0 ? ARRIVAL_NOTHING : duel_wire_receive(&caller->wire, &note);
    if (arrival == ARRIVAL_NOTHING)
        return;
    if (arrival != ARRIVAL_NOTE || note.kind != NOTE_HELLO) {
        duel_wire_close(&caller->wire);
        return;
    }
    duel_wire_send(&caller->wire, hello);
    if (duel->state != DUEL_HOSTING) {
        say_goodbye(&caller->wire, PARTING_BUSY);
        return;
    }
    duel->wire = caller->wire;
    duel_wire_open(&caller->wire, -1);
    duel->peer = duel_login_of(caller->user);
    duel->state = DUEL_ASKED;
    duel->message[0] = '\0';
    duel->silent_microseconds = 0;
    hear_hello(duel, &note);
}

/* Callers take the places in turn, so silent ones are pushed out and never keep a guest away. */
static void take_calls(struct duel *duel)
{
    for (int i = 0; i < DUEL_CALLERS_MAX; i++)
        hear_caller(duel, &duel->callers[i]);
    for (int i = 0; i < CALLS_PER_POLL; i++) {
        uid_t user;
        const int fd = duel_socket_accept(duel->listener, &user);
        if (fd < 0)
            return;
        struct duel_caller *caller = &duel->callers[duel->next_caller];
        duel_wire_close(&caller->wire);
        duel_wire_open(&caller->wire, fd);
        caller->user = user;
        hear_caller(duel, caller);
        if (caller->wire.fd >= 0)
            duel->next_caller = (duel->next_caller + 1) % DUEL_CALLERS_MAX;
    }
}

void duel_poll(struct duel *duel, int64_t now)
{
    /* If the whole machine has slept, the peer has had no chance to speak. */
    const int64_t gap = now - duel->polled_at;
    duel->silent_microseconds += gap < HEARTBEAT_MICROSECONDS ? gap : HEARTBEAT_MICROSECONDS;
    duel->polled_at = now;
    hear_peer(duel);
    if (duel->listener >= 0)
        take_calls(duel);
    if (duel->wire.fd < 0)
        return;
    if (duel->silent_microseconds >= DUEL_PATIENCE_MICROSECONDS || duel->wire.clogged) {
        say_goodbye(&duel->wire, PARTING_GAVE_UP);
        drop_peer(duel, "%s has stopped answering.", duel->peer.name);
    } else if (now - duel->heartbeat_at >= HEARTBEAT_MICROSECONDS) {
        duel->heartbeat_at = now;
        duel_wire_send(&duel->wire, (struct duel_note){.kind = NOTE_HEARTBEAT});
    }
}

int duel_fd(const struct duel *duel)
{
    return duel->state == DUEL_HOSTING ? duel->listener : duel->wire.fd;
}

const char *duel_message(const struct duel *duel)
{
    return duel->message;
}

const char *duel_peer(const struct duel *duel)
{
    return duel->state == DUEL_HOSTING ? "" : duel->peer.name;
}

int duel_player(const struct duel *duel)
{
    return duel->player;
}
