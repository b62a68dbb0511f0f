#include "key_codes.h"

#include <string.h>
#include <wctype.h>

enum {
    MODIFIER_SHIFT = 1,
    MODIFIER_CONTROL = 4,
    MODIFIER_CAPS_LOCK = 64,
    MODIFIER_NUM_LOCK = 128,
    /* The kitty protocol numbers its function keys from here, in Unicode's private area. */
    KITTY_FIRST_FUNCTION = 57344,
    KITTY_KEYPAD_ZERO = 57399,
    KITTY_KEYPAD_LEFT = 57417,
    KITTY_KEYPAD_DOWN = 57420,
    KITTY_LAST_FUNCTION = 63743,
};

struct event event_of_character(uint32_t character)
{
    struct event event = {.type = EVENT_PRESS, .key = (uint32_t)towlower((wint_t)character)};
    if (character == '\n')
        event.key = KEYCODE_ENTER;
    else if (character == '\b')
        event.key = KEYCODE_BACKSPACE;
    else if (iswprint((wint_t)character))
        event.text = character;
    return event;
}

struct event event_of_mouse(int code, int column, int row)
{
    enum { BUTTON_BITS = 3, MOTION = 32, WHEEL = 64 };
    const bool left_button = (code & (BUTTON_BITS | MOTION | WHEEL)) == 0;
    return (struct event){.type = left_button ? EVENT_CLICK : EVENT_POINTER,
                          .cell = {column - 1, row - 1}};
}

static int modifiers_of(const struct csi *csi)
{
    return max_int(0, csi->fields[1][0] - 1);
}

static struct event kitty_function_key(int code)
{
    static const uint32_t arrows[] = {KEYCODE_LEFT, KEYCODE_RIGHT, KEYCODE_UP, KEYCODE_DOWN};
    static const char keypad[] = "0123456789./*-+\r=,";
    if (code >= KITTY_KEYPAD_LEFT && code <= KITTY_KEYPAD_DOWN)
        return (struct event){.key = arrows[code - KITTY_KEYPAD_LEFT]};
    if (code >= KITTY_KEYPAD_ZERO && code < KITTY_KEYPAD_LEFT)
        return event_of_character((uint32_t)keypad[code - KITTY_KEYPAD_ZERO]);
    return (struct event){.key = KEYCODE_OTHER};
}

/* The first field is the key, then what it types with Shift, then its place on a US keyboard. */
static struct event kitty_key(const struct csi *csi)
{
    const int code = csi->fields[0][0];
    const int shifted = csi->fields[0][1];
    const int us_key = csi->fields[0][2];
    const int modifiers = modifiers_of(csi);
    if (code >= KITTY_FIRST_FUNCTION && code <= KITTY_LAST_FUNCTION)
        return kitty_function_key(code);

    struct event event = event_of_character((uint32_t)code);
    if (code > '~' && us_key)
        event.key = (uint32_t)us_key;
    if (modifiers & MODIFIER_SHIFT && shifted)
        event.text = event_of_character((uint32_t)shifted).text;
    else if (modifiers & (MODIFIER_SHIFT | MODIFIER_CAPS_LOCK))
        event.text = (uint32_t)towupper((wint_t)event.text);
    return event;
}

static struct event with_modifiers(const struct csi *csi, struct event event)
{
    enum { REPEATED = 2, RELEASED = 3 };
    const int chord =
        modifiers_of(csi) & ~(MODIFIER_SHIFT | MODIFIER_CAPS_LOCK | MODIFIER_NUM_LOCK);
    const int action = csi->fields[1][1];
    event.type = action == RELEASED   ? EVENT_RELEASE
                 : action == REPEATED ? EVENT_REPEAT
                                      : EVENT_PRESS;
    /* A release keeps its bare key, as the modifiers may have changed since the press. */
    if (chord && event.text && action != RELEASED) {
        const bool has_code = chord == MODIFIER_CONTROL && event.key >= '@' && event.key <= 'z';
        event.key = has_code ? KEYCODE_CONTROL(event.key) : KEYCODE_OTHER;
        event.text = 0;
    }
    return event;
}

bool csi_event(const struct csi *csi, struct event *event)
{
    const int first = csi->fields[0][0];
    if (csi->marker == '<' && (csi->final == 'M' || csi->final == 'm')) {
        *event = event_of_mouse(first, csi->fields[1][0], csi->fields[2][0]);
        if (csi->final == 'm')
            event->type = EVENT_POINTER;
        return true;
    }
    if (csi->marker)
        return false;
    if (csi->final == 'n' && first == 0)
        *event = (struct event){.type = EVENT_STATUS_REPLY};
    else if (csi->final == 'O')
        *event = (struct event){.type = EVENT_FOCUS_LOST};
    else if (csi->final == 'u')
        *event = with_modifiers(csi, kitty_key(csi));
    else if (csi->final >= 'A' && csi->final <= 'D' && first <= 1)
        *event =
            with_modifiers(csi, (struct event){.key = KEYCODE_UP + (uint32_t)csi->final - 'A'});
    else if (strchr("~^@EFGHLPQSZabcd", csi->final)) /* function and editing keys */
        *event = with_modifiers(csi, (struct event){.key = KEYCODE_OTHER});
    else
        return false;
    return true;
}
