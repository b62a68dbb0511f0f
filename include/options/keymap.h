/* Which keys do what. */
#ifndef OPTIONS_KEYMAP_H
#define OPTIONS_KEYMAP_H

#include "core/document.h"
#include "core/event.h"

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
    /* With two players on one keyboard, these come before all the others. */
    ACTION_ONE_UP,
    ACTION_ONE_DOWN,
    ACTION_TWO_UP,
    ACTION_TWO_DOWN,
    ACTION_NONE,
};

enum { KEYS_PER_ACTION = 4 };

/* The settings file's names for the actions, in order. */
#define ACTION_NAMES                                                                               \
    "left", "right", "up", "down", "fire", "pause", "help", "quit", "new-game", "player1-up",      \
        "player1-down", "player2-up", "player2-down"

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
