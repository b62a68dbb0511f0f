#include "keys.h"

#include "key_codes.h"

#include <stdlib.h>
#include <string.h>

enum { ESC = 0x1b, XON = 0x11, XOFF = 0x13 };

#define ESCAPE_PATIENCE MILLISECONDS(40)
#define SEQUENCE_PATIENCE SECONDS(1)

static bool press(struct event *event, uint32_t key)
{
    *event = (struct event){.type = EVENT_PRESS, .key = key, .is_bare = true};
    return true;
}

static bool begin(struct decoder *decoder, enum decoder_state state)
{
    decoder->state = state;
    decoder->length = 0;
    return false;
}

static bool fits(const struct decoder *decoder)
{
    return decoder->length < (int)sizeof decoder->sequence;
}

static void collect(struct decoder *decoder, uint8_t byte)
{
    if (fits(decoder))
        decoder->sequence[decoder->length++] = (char)byte;
}

static bool in_text(struct decoder *decoder, uint8_t byte, struct event *event)
{
    begin(decoder, byte == ESC ? DECODE_ESCAPE : DECODE_TEXT);
    wchar_t character = byte;
    const size_t used =
        byte < 0x80 ? 1 : mbrtowc(&character, &(char){(char)byte}, 1, &decoder->character);
    if (used == (size_t)-2)
        return false;
    decoder->character = (mbstate_t){0};
    if (used == (size_t)-1 || character >= KEYCODE_UP)
        return press(event, KEYCODE_OTHER);
    *event = event_of_character((uint32_t)character);
    event->is_bare = true;
    return byte != ESC;
}

static bool after_escape(struct decoder *decoder, uint8_t byte, struct event *event)
{
    if (byte == '[' || byte == 'O')
        return begin(decoder, byte == '[' ? DECODE_CSI : DECODE_SS3);
    if (byte == ']' || (decoder->state == DECODE_ESCAPE && byte && strchr("P_^X", byte)))
        return begin(decoder, DECODE_STRING);
    if (decoder->state == DECODE_LATE_ESCAPE || (byte < ' ' && byte != ESC))
        return in_text(decoder, byte, event);
    if (byte == ESC)
        return press(event, KEYCODE_ESCAPE);
    begin(decoder, DECODE_TEXT);
    return press(event, KEYCODE_OTHER); /* Alt with a key */
}

static bool in_csi(struct decoder *decoder, uint8_t byte, struct event *event)
{
    enum { PASTE_BEGINS = 200 };
    if (byte < ' ')
        return in_text(decoder, byte, event);
    if (decoder->length == 0 && byte == 'M')
        return begin(decoder, DECODE_OLD_MOUSE);
    if (decoder->length == 0 && byte == '[') { /* the Linux console's F1 to F5 */
        begin(decoder, DECODE_SS3);
        collect(decoder, byte);
        return false;
    }
    collect(decoder, byte);
    if (!csi_is_final(byte))
        return false;
    struct csi csi;
    const bool known = fits(decoder) && csi_read(decoder->sequence, decoder->length, &csi);
    const bool pasting = known && byte == '~' && csi.fields[0][0] == PASTE_BEGINS;
    begin(decoder, pasting ? DECODE_PASTE : DECODE_TEXT);
    return known && csi_event(&csi, event);
}

static bool in_ss3(struct decoder *decoder, uint8_t byte, struct event *event)
{
    if (byte < ' ')
        return in_text(decoder, byte, event);
    if (!csi_is_final(byte))
        return false;
    const bool arrow = decoder->length == 0 && byte >= 'A' && byte <= 'D';
    begin(decoder, DECODE_TEXT);
    return press(event, arrow ? KEYCODE_UP + (uint32_t)byte - 'A' : KEYCODE_OTHER);
}

/* The one string that is asked for is the background colour, as in 11;rgb:RRRR/GGGG/BBBB. It may
 * be rgba, and a channel has one to four digits, of which the first is enough. */
static bool says_light_background(const char *reply)
{
    static const int weights[] = {3, 6, 1}; /* how bright red, green and blue look */
    enum { MID_GREY = 80 };
    const char *before_channel =
        strncmp(reply, "11;rgb", strlen("11;rgb")) == 0 ? strchr(reply, ':') : NULL;
    int brightness = 0;
    for (int i = 0; i < COUNT_OF(weights) && before_channel; i++) {
        brightness += weights[i] * (int)strtol((char[]){before_channel[1], '\0'}, NULL, 16);
        before_channel = strchr(before_channel + 1, '/');
    }
    return brightness >= MID_GREY;
}

static bool in_string(struct decoder *decoder, uint8_t byte, struct event *event)
{
    if (byte >= ' ') {
        collect(decoder, byte);
        return false;
    }
    collect(decoder, '\0');
    const bool light = fits(decoder) && says_light_background(decoder->sequence);
    if (byte != ESC && byte != '\a')
        return in_text(decoder, byte, event);
    begin(decoder, byte == ESC ? DECODE_STRING_END : DECODE_TEXT);
    *event = (struct event){.type = EVENT_LIGHT_BACKGROUND};
    return light;
}

/* Terminals without mode 1006 send three raw bytes. */
static bool in_old_mouse(struct decoder *decoder, uint8_t byte, struct event *event)
{
    collect(decoder, byte);
    if (decoder->length < 3)
        return false;
    const uint8_t *report = (const uint8_t *)decoder->sequence;
    *event = event_of_mouse(report[0] - ' ', report[1] - ' ', report[2] - ' ');
    begin(decoder, DECODE_TEXT);
    return true;
}

static bool in_paste(struct decoder *decoder, uint8_t byte)
{
    static const uint8_t ending[] = "\033[201~";
    decoder->length = byte == ending[decoder->length] ? decoder->length + 1 : byte == ESC;
    return !ending[decoder->length] && begin(decoder, DECODE_TEXT);
}

bool decoder_feed(struct decoder *decoder, uint8_t byte, micros now, struct event *event)
{
    if (byte == XON || byte == XOFF) /* flow control, which may come anywhere */
        return false;
    if (decoder->state != DECODE_ESCAPE && now - decoder->last_byte_at >= SEQUENCE_PATIENCE)
        begin(decoder, DECODE_TEXT);
    decoder->last_byte_at = now;
    switch (decoder->state) {
    case DECODE_TEXT:
        break;
    case DECODE_ESCAPE:
    case DECODE_LATE_ESCAPE:
        return after_escape(decoder, byte, event);
    case DECODE_STRING_END:
        return byte == '\\' ? begin(decoder, DECODE_TEXT) : in_text(decoder, byte, event);
    case DECODE_CSI:
        return in_csi(decoder, byte, event);
    case DECODE_SS3:
        return in_ss3(decoder, byte, event);
    case DECODE_STRING:
        return in_string(decoder, byte, event);
    case DECODE_OLD_MOUSE:
        return in_old_mouse(decoder, byte, event);
    case DECODE_PASTE:
        return in_paste(decoder, byte);
    }
    return in_text(decoder, byte, event);
}

micros decoder_deadline(const struct decoder *decoder)
{
    if (decoder->state == DECODE_ESCAPE)
        return decoder->last_byte_at + ESCAPE_PATIENCE;
    /* Some keys, such as Alt-[, look like the start of a sequence until nothing follows. */
    const bool unfinished = decoder->state == DECODE_CSI || decoder->state == DECODE_SS3 ||
                            decoder->state == DECODE_STRING;
    return unfinished ? decoder->last_byte_at + SEQUENCE_PATIENCE : NEVER;
}

bool decoder_expire(struct decoder *decoder, micros now, struct event *event)
{
    if (now < decoder_deadline(decoder))
        return false;
    const bool escape = decoder->state == DECODE_ESCAPE;
    begin(decoder, escape ? DECODE_LATE_ESCAPE : DECODE_TEXT);
    return press(event, escape ? KEYCODE_ESCAPE : KEYCODE_OTHER);
}
