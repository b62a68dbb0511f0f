#include "duel_wire.h"

#include "games/game.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

static const uint8_t magic[] = {'d', 'u', 'e', 'l'};

enum { KIND_AT = sizeof magic, FIELDS_AT, NUMBER_BYTES = 4, INPUT_BYTES = 7 };

_Static_assert(sizeof VERSION <= DUEL_VERSION_SIZE, "the version fits a hello");
_Static_assert(FIELDS_AT + DUEL_VERSION_SIZE == DUEL_NOTE_BYTES, "a hello fills a note");

static void encode_input(struct input input, uint8_t bytes[INPUT_BYTES])
{
    bytes[0] = (uint8_t)(input.x + PUSH_FULL);
    bytes[1] = (uint8_t)(input.y + PUSH_FULL);
    bytes[2] = input.pressed;
    bytes[3] = input.firing;
    bytes[4] = input.pointing;
    bytes[5] = (uint8_t)input.pointer_x;
    bytes[6] = (uint8_t)input.pointer_y;
}

static struct input decode_input(const uint8_t bytes[INPUT_BYTES])
{
    return (struct input){.x = (int8_t)min_int(bytes[0] - PUSH_FULL, PUSH_FULL),
                          .y = (int8_t)min_int(bytes[1] - PUSH_FULL, PUSH_FULL),
                          .pressed = bytes[2] & (2 * BUTTON_NEXT - 1),
                          .firing = bytes[3],
                          .pointing = bytes[4],
                          .pointer_x = (int8_t)min_int(bytes[5], FIELD_WIDTH - 1),
                          .pointer_y = (int8_t)min_int(bytes[6], FIELD_HEIGHT - 1)};
}

static void encode(const struct duel_note *note, uint8_t bytes[DUEL_NOTE_BYTES])
{
    uint8_t *fields = bytes + FIELDS_AT;
    memset(bytes, 0, DUEL_NOTE_BYTES);
    memcpy(bytes, magic, sizeof magic);
    bytes[KIND_AT] = (uint8_t)note->kind;
    if (note->kind == NOTE_HELLO)
        memcpy(fields, note->version, sizeof note->version);
    if (note->kind == NOTE_WELCOME || note->kind == NOTE_GOODBYE)
        for (int i = 0; i < NUMBER_BYTES; i++)
            fields[i] = (uint8_t)(note->number >> 8 * i);
    if (note->kind == NOTE_INPUT || note->kind == NOTE_TICK)
        for (int player = 0; player < PLAYERS_MAX; player++)
            encode_input(note->inputs[player], fields + player * INPUT_BYTES);
}

/* Forces every field into range. A note is good if that has changed nothing, which is so just when
 * it encodes to the same bytes again. */
static bool decode(const uint8_t bytes[DUEL_NOTE_BYTES], struct duel_note *note)
{
    const uint8_t *fields = bytes + FIELDS_AT;
    *note = (struct duel_note){.kind = (enum duel_note_kind)(bytes[KIND_AT] % NOTE_KINDS)};
    for (int i = 0; i < DUEL_VERSION_SIZE - 1 && fields[i] >= ' ' && fields[i] <= '~'; i++)
        note->version[i] = (char)fields[i];
    for (int i = 0; i < NUMBER_BYTES; i++)
        note->number |= (uint32_t)fields[i] << 8 * i;
    if (note->kind == NOTE_GOODBYE)
        note->number %= PARTING_KINDS;
    for (int player = 0; player < PLAYERS_MAX; player++)
        note->inputs[player] = decode_input(fields + player * INPUT_BYTES);
    uint8_t again[DUEL_NOTE_BYTES];
    encode(note, again);
    return memcmp(again, bytes, sizeof again) == 0;
}

void duel_wire_open(struct duel_wire *wire, int fd)
{
    wire->fd = fd;
    wire->arriving_size = wire->unsent_size = 0;
    wire->clogged = false;
}

void duel_wire_close(struct duel_wire *wire)
{
    if (wire->fd >= 0)
        close(wire->fd);
    duel_wire_open(wire, -1);
}

/* A send that fails is not reported. Reading finds out why, after the peer's last words. */
void duel_wire_send(struct duel_wire *wire, struct duel_note note)
{
    wire->clogged |= wire->unsent_size + DUEL_NOTE_BYTES > sizeof wire->unsent;
    if (wire->fd < 0 || wire->clogged)
        return;
    encode(&note, wire->unsent + wire->unsent_size);
    wire->unsent_size += DUEL_NOTE_BYTES;
    const ssize_t sent = send(wire->fd, wire->unsent, wire->unsent_size, MSG_NOSIGNAL);
    if (sent > 0) {
        wire->unsent_size -= (size_t)sent;
        memmove(wire->unsent, wire->unsent + sent, wire->unsent_size);
    }
}

enum duel_arrival duel_wire_receive(struct duel_wire *wire, struct duel_note *note)
{
    const ssize_t got = recv(wire->fd, wire->arriving + wire->arriving_size,
                             DUEL_NOTE_BYTES - wire->arriving_size, 0);
    if (got < 0 && (errno == EAGAIN || errno == EINTR))
        return ARRIVAL_NOTHING;
    if (got <= 0)
        return ARRIVAL_CLOSED;
    wire->arriving_size += (size_t)got;
    if (memcmp(wire->arriving, magic, (size_t)min_int((int)wire->arriving_size, KIND_AT)) != 0)
        return ARRIVAL_RUBBISH;
    if (wire->arriving_size < DUEL_NOTE_BYTES)
        return ARRIVAL_NOTHING;
    wire->arriving_size = 0;
    return decode(wire->arriving, note) ? ARRIVAL_NOTE : ARRIVAL_RUBBISH;
}
