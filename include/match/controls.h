/* Turns key and mouse events into one input record for each player and tick.
 *
 * Once the terminal has reported a release, keys are simply down or up, but for those that it
 * still sends as bare bytes. Otherwise holding is inferred from repeats, whose delay and interval
 * are learned as the player plays. */
#ifndef MATCH_CONTROLS_H
#define MATCH_CONTROLS_H

#include "core/event.h"
#include "games/game.h"

/* No finger taps this fast, and every keyboard repeats faster. */
#define LONGEST_REPEAT_INTERVAL MILLISECONDS(100)
#define SHORTEST_REPEAT_INTERVAL MILLISECONDS(10)
#define SHORTEST_REPEAT_DELAY MILLISECONDS(150)
#define LONGEST_REPEAT_DELAY MILLISECONDS(1100)

/* What a key is for. A button of 0 is a key that steers nothing. */
struct binding {
    int player;
    unsigned button;
};

/* What is known of a key that may be down. */
struct hold {
    uint32_t key; /* 0 for none */
    unsigned button;
    int kick_ticks;
    micros full_until, creep_until;
};

enum channel { CHANNEL_X, CHANNEL_Y, CHANNEL_FIRE, CHANNEL_COUNT };

struct player_controls {
    struct hold holds[CHANNEL_COUNT];
    struct hold beneath[CHANNEL_COUNT]; /* still down, under a later key on the same axis */
    unsigned pressed;
    bool pointing;
    struct point pointer;
};

struct controls {
    struct player_controls players[PLAYERS_MAX];
    bool has_releases;
    bool stepped;
    int kick_ticks;
    micros delay, interval;

    /* A plain terminal repeats only its latest key. */
    uint32_t last_key;
    struct binding last_binding;
    micros last_at, last_gap;
    bool repeating;
};

void controls_init(struct controls *controls);

/* Lets go of everything, and takes up a game's way of inferring holds. */
void controls_suit(struct controls *controls, const struct game *game);

/* Lets go of everything, and keeps what has been learned. */
void controls_release_all(struct controls *controls);

/* As play begins or goes on: forgets the keys of the screen before, but for directions that are
 * known to be down. With `firing`, the first tick has a press of fire. */
void controls_begin(struct controls *controls, bool firing);

/* Give it every key event, bound or not. Returns whether this is a fresh press. */
bool controls_key(struct controls *controls, struct event event, struct binding binding,
                  micros now);

/* The mouse steers player 0 until a direction key is pressed. */
void controls_point(struct controls *controls, struct point cell, bool click);

/* Call once for each player and tick. */
struct input controls_take(struct controls *controls, int player, micros now);

#endif
