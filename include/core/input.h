/* What one player does in one tick. Keyboards, autopilots and other logins all produce this. */
#ifndef CORE_INPUT_H
#define CORE_INPUT_H

#include "core/fixed.h"

enum { PLAYERS_MAX = 2 };

enum button {
    BUTTON_LEFT = 1 << 0,
    BUTTON_RIGHT = 1 << 1,
    BUTTON_UP = 1 << 2,
    BUTTON_DOWN = 1 << 3,
    BUTTON_FIRE = 1 << 4,
    BUTTON_NEXT = 1 << 5,
    BUTTONS_X = BUTTON_LEFT | BUTTON_RIGHT,
    BUTTONS_Y = BUTTON_UP | BUTTON_DOWN,
};

/* Most terminals report no releases. There a press is PUSH_FULL for the game's kick_ticks, and
 * PUSH_CREEP, for up to 0.7 s, until repeats show that the key is held or their absence shows that
 * it was tapped. A game should creep slowly enough for a tap to be a fine adjustment. */
enum push { PUSH_NONE, PUSH_CREEP, PUSH_FULL };

struct input {
    int8_t x, y;                 /* an enum push, negative for left and up */
    uint8_t pressed;             /* the buttons that went down in this tick; repeats do not count */
    bool firing;                 /* fire is down */
    bool pointing;               /* the mouse was used more recently than the keys */
    int8_t pointer_x, pointer_y; /* the cell under it, clamped to the playfield */
};

/* -1, 0 or 1, for a setting that two buttons turn down and up. */
static inline int buttons_step(unsigned buttons, enum button down, enum button up)
{
    return ((buttons & up) != 0) - ((buttons & down) != 0);
}

/* Cells a tick at each kind of push. */
struct gait {
    fixed creep, full;
};

/* This tick's velocity for something that the player steers along one axis. A fresh press always
 * reaches the next cell, so it shows at once. With the mouse in use, the cell `reach` past the
 * position heads for the pointer at full speed. */
fixed steer_x(struct input input, fixed position, int reach, struct gait gait);
fixed steer_y(struct input input, fixed position, int reach, struct gait gait);

/* The push that a pilot uses to cover a distance without overshooting it. */
int8_t push_toward(fixed distance, struct gait gait);

#endif
