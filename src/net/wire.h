/* Messages between two processes, and the connection that carries them.
 *
 * A message is a byte for its kind, three for the size of its body, four for a number, and then the
 * body: a text, or an input for each seat. The first in each direction is a hello. Its form and its
 * `version:` line must never change, so that any two versions can at least name each other. */
#ifndef NET_WIRE_H
#define NET_WIRE_H

#include "core/input.h"
#include "core/writer.h"

enum { SMALL_MESSAGE_BYTES = 256, LARGE_MESSAGE_BYTES = 64 << 10 };

enum message_kind {
    MESSAGE_HELLO = 1, /* a document */
    MESSAGE_GOODBYE,   /* the number is an enum parting */
    MESSAGE_STANCE,    /* from a guest, when it changes and as a heartbeat */
    MESSAGE_STANCES,   /* likewise from the host, for both seats, with the count of watchers */
    MESSAGE_SNAPSHOT,  /* a document; see match/snapshot.h */
    MESSAGE_CHECKSUM,
    MESSAGE_INPUT, /* from a guest, in its own seat's place */
    MESSAGE_TICK,
};

struct message {
    enum message_kind kind;
    uint32_t number;
    struct input inputs[PLAYERS_MAX];
    struct source text; /* of one that has arrived, it lasts until the next */
};

struct wire {
    int fd; /* -1 when closed */
    uint8_t *bytes;
    size_t capacity, size, used;
};

enum arrival { ARRIVAL_NOTHING, ARRIVAL_MESSAGE, ARRIVAL_RUBBISH, ARRIVAL_CLOSED };

/* A closed one, for messages of up to this size. */
struct wire wire_new(struct arena *arena, size_t capacity);

void message_write(struct writer *batch, const struct message *message);

/* Never waits. Returns false if the socket would not take it all, and the wire is then of no use.
 */
bool wire_send_batch(const struct wire *wire, const struct writer *batch);
bool wire_send(const struct wire *wire, const struct message *message);

/* Never waits. The inputs of a message that this returns are in range. */
enum arrival wire_receive(struct wire *wire, struct message *message);

void wire_close(struct wire *wire);

#endif
