/* Turns the terminal's bytes into events: plain keys, the kitty keyboard protocol, the mouse, focus
 * and replies. Bytes may arrive split anywhere. Unknown sequences and pastes are dropped whole. */
#ifndef TERM_KEYS_H
#define TERM_KEYS_H

#include "core/event.h"

#include <wchar.h>

enum decoder_state {
    DECODE_TEXT,
    DECODE_ESCAPE,
    DECODE_LATE_ESCAPE, /* Esc has been reported, but a sequence's tail may still follow */
    DECODE_CSI,
    DECODE_SS3,
    DECODE_STRING,
    DECODE_STRING_END, /* an ESC has ended a string, and some terminals leave out its backslash */
    DECODE_OLD_MOUSE,
    DECODE_PASTE,
};

/* Starts as {0}. */
struct decoder {
    enum decoder_state state;
    char sequence[48];
    int length; /* may pass the buffer's size, which makes the sequence unknown */
    mbstate_t character;
    micros last_byte_at;
};

/* Returns true when the byte completes an event. */
bool decoder_feed(struct decoder *decoder, uint8_t byte, micros now, struct event *event);

/* When to call decoder_expire if no more bytes have come, or NEVER. */
micros decoder_deadline(const struct decoder *decoder);

/* Gives up on an unfinished sequence whose time has run out. That is how Esc is recognised. */
bool decoder_expire(struct decoder *decoder, micros now, struct event *event);

#endif
