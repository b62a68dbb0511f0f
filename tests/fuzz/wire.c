/* Any bytes from another process, in any pieces, make messages that are safe to act on. */
#include "fuzz.h"

#include "core/text.h"
#include "net/party_state.h"
#include "support/check.h"

#include <fcntl.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

static void check_message(const struct message *message)
{
    struct hello hello;
    struct attendees attendees = {0};
    char clean[PERSON_NAME_BYTES];
    for (int seat = 0; seat < PLAYERS_MAX; seat++) {
        CHECK_RANGE(message->inputs[seat].x, -PUSH_FULL, PUSH_FULL);
        CHECK_RANGE(message->inputs[seat].pointer_y, 0, FIELD_HEIGHT - 1);
    }
    attendees_unpack(message->number, &attendees);
    CHECK_RANGE(attendees.watchers, 0, WATCHERS_MAX);
    if (!hello_read(message, &hello))
        return;
    text_clean_into(clean, hello.person.name, strlen(hello.person.name));
    CHECK_TEXT(hello.person.name, clean);
    CHECK_RANGE(hello.seat, 0, PLAYERS_MAX - 1);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    text_init();
    int ends[2];
    CHECK(socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0 &&
          fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0);
    struct arena arena = {0};
    struct wire wire = wire_new(&arena, SMALL_MESSAGE_BYTES);
    wire.fd = ends[0];
    enum arrival arrival = ARRIVAL_NOTHING;
    for (size_t sent = 0, piece; sent < size && arrival == ARRIVAL_NOTHING; sent += piece) {
        piece = 1 + data[sent] % (size - sent);
        CHECK(write(ends[1], data + sent, piece) == (ssize_t)piece);
        for (struct message message; (arrival = wire_receive(&wire, &message)) == ARRIVAL_MESSAGE;)
            check_message(&message);
    }
    CHECK(arrival != ARRIVAL_CLOSED);
    wire_close(&wire);
    close(ends[1]);
    arena_clear(&arena);
    return 0;
}
