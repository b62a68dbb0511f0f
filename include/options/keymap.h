/* Which keys do what. */
#ifndef OPTIONS_KEYMAP_H
#define OPTIONS_KEYMAP_H

#include "core/document.h"
#include "core/event.h"

enum { ACTIONS_FOR_EACH_PLAYER = 5 };

enum action {
    /* These five are in the order of enum button's bits. */
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_FIRE,
    ACTION_PAUSE,
    ACTION_HELP,
    ACTION_QUIT,
    ACTION_NEW_GAME,
    /* With two players on one keyboard, each has those five again, and they come first. */
    ACTION_FIRST_PLAYER,
    ACTION_SECOND_PLAYER = ACTION_FIRST_PLAYER + ACTIONS_FOR_EACH_PLAYER,
    ACTION_NONE = ACTION_SECOND_PLAYER + ACTIONS_FOR_EACH_PLAYER,
};

/* One of the first five, for a player who shares the keyboard. */
static inline enum action action_of_player(int player, int action)
{
    return (enum action)(ACTION_FIRST_PLAYER + player * ACTIONS_FOR_EACH_PLAYER + action);
}

enum { KEYS_PER_ACTION = 4 };

/* The settings file's names for the actions, in order. */
#define ACTION_NAMES                                                                               \
    "left", "right", "up", "down", "fire", "pause", "help", "quit", "new-game", "player1-left",    \
        "player1-right", "player1-up", "player1-down", "player1-fire", "player2-left",             \
        "player2-right", "player2-up", "player2-down", "player2-fire"

struct keymap {
    uint32_t keys[ACTION_NONE][KEYS_PER_ACTION]; /* 0 after the last */
};

extern const struct keymap default_keymap;

/* Applies the entries that name actions. A key that is given a new job loses its old one. */
bool keymap_read(struct keymap *keymap, struct section settings, struct problem *problem);

/* 0 if the word names no key that can be bound. */
uint32_t keymap_key_named(const char *word);

enum action keymap_action(const struct keymap *keymap, uint32_t key, int players);

/* An action's first key, such as "Left", and all of them, such as "Left a h". */
const char *keymap_first(struct arena *arena, const struct keymap *keymap, enum action action);
const char *keymap_all(struct arena *arena, const struct keymap *keymap, enum action action);

#endif
