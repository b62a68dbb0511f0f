/* What a key event means, under the keys in force. */
#include "context.h"

struct binding binding_of(struct key key)
{
    if (key.action <= ACTION_FIRE)
        return (struct binding){0, 1U << key.action};
    const int index = (int)key.action - ACTION_FIRST_PLAYER;
    if (index >= 0 && key.action < ACTION_NONE)
        return (struct binding){index / ACTIONS_FOR_EACH_PLAYER,
                                1U << index % ACTIONS_FOR_EACH_PLAYER};
    return (struct binding){0, key.code == KEYCODE_TAB ? BUTTON_NEXT : 0};
}

struct key key_of(const struct keymap *keymap, struct event event, int keyboards)
{
    /* What a key types comes first, for the sake of '?'; then the key itself. */
    struct key key = {event.key, event.text, keymap_action(keymap, event.text, keyboards), false};
    if (key.action == ACTION_NONE)
        key.action = keymap_action(keymap, event.key, keyboards);
    if (keyboards > 1 && key.action <= ACTION_DOWN)
        key.action = ACTION_NONE;
    return key;
}
