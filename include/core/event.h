/* What the terminal tells the application, and the unit of time that they share. */
#ifndef CORE_EVENT_H
#define CORE_EVENT_H

#include "core/fixed.h"

typedef int64_t micros;

#define MILLISECONDS(count) ((micros)(count)*1000)
#define SECONDS(count) ((micros)(count)*1000000)
#define NEVER INT64_MAX

static inline micros sooner(micros a, micros b)
{
    return a < b ? a : b;
}

static inline micros later(micros a, micros b)
{
    return a > b ? a : b;
}

/* A key is a lower-case code point, a control code, or one of these. */
enum keycode {
    KEYCODE_TAB = '\t',
    KEYCODE_ENTER = '\r',
    KEYCODE_ESCAPE = 0x1b,
    KEYCODE_BACKSPACE = 0x7f,
    KEYCODE_UP = 0x110000,
    KEYCODE_DOWN,
    KEYCODE_RIGHT,
    KEYCODE_LEFT,
    KEYCODE_OTHER, /* a key or a paste that means nothing here, but wakes a screensaver */
};

#define KEYCODE_CONTROL(letter) ((uint32_t)(letter)&0x1f)

enum event_type {
    EVENT_PRESS,
    EVENT_REPEAT, /* only where releases are reported too; elsewhere a repeat is another press */
    EVENT_RELEASE,
    EVENT_POINTER,
    EVENT_CLICK,
    EVENT_FOCUS_LOST,
    /* Replies, which the terminal layer keeps to itself. */
    EVENT_STATUS_REPLY,
    EVENT_LIGHT_BACKGROUND,
};

struct event {
    enum event_type type;
    uint32_t key;
    uint32_t text;     /* the character that the key types, or 0 */
    bool is_bare;      /* it came in a form that is never followed by a release */
    struct point cell; /* under the pointer */
};

/* What is known of the link to the player. */
struct link_facts {
    micros round_trip;    /* smoothed; 0 for a local terminal */
    int bytes_per_second; /* 0 if it is too fast to measure */
    micros measured_at;
    bool is_congested; /* so that decoration is being shed */
};

#endif
