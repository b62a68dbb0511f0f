/* The messages of a duel, and the connection that carries them.
 *
 * Every message is DUEL_NOTE_BYTES long: "duel", a byte for its kind, its fields, then zeros. The
 * first in each direction is a hello, whose one field is the program's version as text. The hello
 * must never change, so that any two versions can at least name each other. */
#ifndef NET_DUEL_WIRE_H
#define NET_DUEL_WIRE_H

#include "core/input.h"

#include <stddef.h>

enum {
    DUEL_NOTE_BYTES = 32,
    DUEL_VERSION_SIZE = 27,
    DUEL_BACKLOG_NOTES = 512, /* more ticks than pass before a silent peer is given up */
};

enum duel_note_kind {
    NOTE_HELLO,
    NOTE_WELCOME, /* from the host; `number` is the first seed */
    NOTE_GOODBYE, /* `number` is an enum duel_parting */
    NOTE_HEARTBEAT,
    NOTE_READY,
    NOTE_PAUSE,
    NOTE_GO_ON,
    NOTE_INPUT, /* from the guest, in its own place in `inputs` */
    NOTE_TICK,  /* from the host */
    NOTE_KINDS
};

enum duel_parting { PARTING_LEFT, PARTING_DECLINED, PARTING_BUSY, PARTING_GAVE_UP, PARTING_KINDS };

struct duel_note {
    enum duel_note_kind kind;
    char version[DUEL_VERSION_SIZE];
    uint32_t number;
    struct input inputs[PLAYERS_MAX];
};

struct duel_wire {
    int fd; /* -1 when closed */
    uint8_t arriving[DUEL_NOTE_BYTES];
    uint8_t unsent[DUEL_BACKLOG_NOTES * DUEL_NOTE_BYTES];
    size_t arriving_size, unsent_size;
    bool clogged; /* the peer has stopped reading, and a note has been lost */
};

enum duel_arrival { ARRIVAL_NOTHING, ARRIVAL_NOTE, ARRIVAL_RUBBISH, ARRIVAL_CLOSED };

void duel_wire_open(struct duel_wire *wire, int fd);
void duel_wire_close(struct duel_wire *wire);

/* What the socket cannot take now waits for the next send. */
void duel_wire_send(struct duel_wire *wire, struct duel_note note);

/* Every field of a note that this returns is in range. */
enum duel_arrival duel_wire_receive(struct duel_wire *wire, struct duel_note *note);

#endif
