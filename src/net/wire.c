#include "wire.h"

#include "games/game.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { SIZE_AT = 1, NUMBER_AT = 4, HEADER_BYTES = 8, INPUT_BYTES = 7 };

struct wire wire_new(struct arena *arena, size_t capacity)
{
    return (struct wire){.fd = -1, .bytes = arena_alloc(arena, capacity, 1), .capacity = capacity};
}

static void put_number(uint8_t *bytes, int count, size_t number)
{
    for (int i = 0; i < count; i++)
        bytes[i] = (uint8_t)(number >> 8 * i);
}

static uint32_t get_number(const uint8_t *bytes, int count)
{
    uint32_t number = 0;
    for (int i = 0; i < count; i++)
        number |= (uint32_t)bytes[i] << 8 * i;
    return number;
}

static void put_input(uint8_t bytes[INPUT_BYTES], struct input input)
{
    memcpy(bytes,
           (uint8_t[INPUT_BYTES]){(uint8_t)(input.x + PUSH_FULL), (uint8_t)(input.y + PUSH_FULL),
                                  input.pressed, input.firing, input.pointing,
                                  (uint8_t)input.pointer_x, (uint8_t)input.pointer_y},
           INPUT_BYTES);
}

/* Forces every field into range, and returns whether it was there already. */
static bool get_input(const uint8_t bytes[INPUT_BYTES], struct input *input)
{
    *input = (struct input){.x = (int8_t)min_int(bytes[0] - PUSH_FULL, PUSH_FULL),
                            .y = (int8_t)min_int(bytes[1] - PUSH_FULL, PUSH_FULL),
                            .pressed = bytes[2] & (2 * BUTTON_NEXT - 1),
                            .firing = bytes[3],
                            .pointing = bytes[4],
                            .pointer_x = (int8_t)min_int(bytes[5], FIELD_WIDTH - 1),
                            .pointer_y = (int8_t)min_int(bytes[6], FIELD_HEIGHT - 1)};
    uint8_t again[INPUT_BYTES];
    put_input(again, *input);
    return memcmp(again, bytes, INPUT_BYTES) == 0;
}

static bool has_inputs(enum message_kind kind)
{
    return kind == MESSAGE_INPUT || kind == MESSAGE_TICK;
}

void message_write(struct writer *batch, const struct message *message)
{
    uint8_t bytes[HEADER_BYTES + PLAYERS_MAX * INPUT_BYTES] = {(uint8_t)message->kind};
    const size_t input_bytes = has_inputs(message->kind) ? PLAYERS_MAX * INPUT_BYTES : 0;
    put_number(bytes + SIZE_AT, NUMBER_AT - SIZE_AT, input_bytes + message->text.size);
    put_number(bytes + NUMBER_AT, HEADER_BYTES - NUMBER_AT, message->number);
    for (int seat = 0; seat < PLAYERS_MAX; seat++)
        put_input(bytes + HEADER_BYTES + seat * INPUT_BYTES, message->inputs[seat]);
    writer_add(batch, (const char *)bytes, HEADER_BYTES + input_bytes);
    if (message->text.size)
        writer_add(batch, message->text.bytes, message->text.size);
}

bool wire_send_batch(const struct wire *wire, const struct writer *batch)
{
    return !batch->size ||
           send(wire->fd, batch->text, batch->size, MSG_NOSIGNAL) == (ssize_t)batch->size;
}

bool wire_send(const struct wire *wire, const struct message *message)
{
    struct arena arena = {0};
    struct writer batch = {.arena = &arena};
    message_write(&batch, message);
    const bool sent = wire_send_batch(wire, &batch);
    arena_clear(&arena);
    return sent;
}

static enum arrival take_message(struct wire *wire, struct message *message)
{
    const uint8_t *bytes = wire->bytes + wire->used;
    const size_t there = wire->size - wire->used;
    if (there && (bytes[0] < MESSAGE_HELLO || bytes[0] > MESSAGE_TICK))
        return ARRIVAL_RUBBISH;
    if (there < HEADER_BYTES)
        return ARRIVAL_NOTHING;
    const size_t size = get_number(bytes + SIZE_AT, NUMBER_AT - SIZE_AT);
    *message = (struct message){.kind = (enum message_kind)bytes[0],
                                .number = get_number(bytes + NUMBER_AT, HEADER_BYTES - NUMBER_AT),
                                .text = {"", (const char *)bytes + HEADER_BYTES, size, true}};
    if (HEADER_BYTES + size > wire->capacity ||
        (has_inputs(message->kind) && size != PLAYERS_MAX * INPUT_BYTES))
        return ARRIVAL_RUBBISH;
    if (there < HEADER_BYTES + size)
        return ARRIVAL_NOTHING;
    wire->used += HEADER_BYTES + size;
    for (int seat = 0; has_inputs(message->kind) && seat < PLAYERS_MAX; seat++)
        if (!get_input(bytes + HEADER_BYTES + seat * INPUT_BYTES, &message->inputs[seat]))
            return ARRIVAL_RUBBISH;
    return ARRIVAL_MESSAGE;
}

enum arrival wire_receive(struct wire *wire, struct message *message)
{
    const enum arrival waiting = take_message(wire, message);
    if (waiting != ARRIVAL_NOTHING)
        return waiting;
    wire->size -= wire->used;
    memmove(wire->bytes, wire->bytes + wire->used, wire->size);
    wire->used = 0;
    const ssize_t got = recv(wire->fd, wire->bytes + wire->size, wire->capacity - wire->size, 0);
    if (got < 0 && (errno == EAGAIN || errno == EINTR))
        return ARRIVAL_NOTHING;
    if (got <= 0)
        return ARRIVAL_CLOSED;
    wire->size += (size_t)got;
    return take_message(wire, message);
}

void wire_close(struct wire *wire)
{
    if (wire->fd >= 0)
        close(wire->fd);
    wire->fd = -1;
    wire->size = wire->used = 0;
}
