#include "options/keymap.h"

#include "core/text.h"
#include "core/writer.h"

#include <stdio.h>
#include <string.h>
#include <wctype.h>

const struct keymap default_keymap = {{
    [ACTION_LEFT] = {KEYCODE_LEFT, 'a', 'h'},
    [ACTION_RIGHT] = {KEYCODE_RIGHT, 'd', 'l'},
    [ACTION_UP] = {KEYCODE_UP, 'w', 'k'},
    [ACTION_DOWN] = {KEYCODE_DOWN, 's', 'j'},
    [ACTION_FIRE] = {' '},
    [ACTION_PAUSE] = {'p', KEYCODE_ESCAPE},
    [ACTION_HELP] = {'?'},
    [ACTION_QUIT] = {'q'},
    [ACTION_NEW_GAME] = {'n'},
    [ACTION_FIRST_PLAYER] = {'a'},
    {'d'},
    {'w', 'z'},
    {'s'},
    {' '},
    [ACTION_SECOND_PLAYER] = {KEYCODE_LEFT},
    {KEYCODE_RIGHT},
    {KEYCODE_UP},
    {KEYCODE_DOWN},
    {KEYCODE_ENTER},
}};

static const char *const action_names[] = {ACTION_NAMES};
static const char *const key_names[] = {"Left",  "Right", "Up",        "Down", "Space",
                                        "Enter", "Esc",   "Backspace", NULL};
static const uint32_t named_keys[] = {
    KEYCODE_LEFT, KEYCODE_RIGHT, KEYCODE_UP,     KEYCODE_DOWN,
    ' ',          KEYCODE_ENTER, KEYCODE_ESCAPE, KEYCODE_BACKSPACE};

uint32_t keymap_key_named(const char *word)
{
    const int named = text_choice(word, key_names);
    if (named >= 0)
        return named_keys[named];
    const char *end = word + strlen(word);
    struct cell cell;
    text_next(&word, end, &cell);
    return word == end ? (uint32_t)towlower((wint_t)cell.glyph) : 0;
}

static bool read_keys(const struct entry *entry, uint32_t keys[KEYS_PER_ACTION],
                      struct problem *problem)
{
    memset(keys, 0, KEYS_PER_ACTION * sizeof *keys);
    const char *at = entry->value;
    int count = 0;
    do {
        char word[16];
        const size_t length = strcspn(at, " ");
        const int column = entry->column + (int)(at - entry->value);
        snprintf(word, sizeof word, "%.*s", (int)length, at);
        if (count == KEYS_PER_ACTION)
            return problem_at(problem, entry->line, column, "an action has at most %d keys",
                              KEYS_PER_ACTION);
        if (!(keys[count++] = keymap_key_named(word)))
            return problem_at(
                problem, entry->line, column,
                "'%s' is not a key; expected one character, or Left, Right, Up, Down, "
                "Space, Enter, Esc or Backspace, with spaces between keys",
                word);
        at += length + strspn(at + length, " ");
    } while (*at);
    return true;
}

/* Whether it was there. */
static bool unbind(uint32_t keys[KEYS_PER_ACTION], uint32_t key)
{
    for (size_t i = 0; i < KEYS_PER_ACTION; i++)
        if (keys[i] == key) {
            memmove(keys + i, keys + i + 1, (KEYS_PER_ACTION - 1 - i) * sizeof *keys);
            keys[KEYS_PER_ACTION - 1] = 0;
            return true;
        }
    return false;
}

/* The two players' keys may be the same as one player's, which they hide. */
static bool can_clash(int a, int b)
{
    const bool both_move_one_player =
        min_int(a, b) <= ACTION_FIRE && max_int(a, b) >= ACTION_FIRST_PLAYER;
    return a != b && !both_move_one_player;
}

static bool take_keys_from_others(struct keymap *keymap, struct section settings, int action,
                                  struct problem *problem)
{
    const struct entry *entry = section_find(settings, action_names[action]);
    for (int i = 0; entry && i < KEYS_PER_ACTION && keymap->keys[action][i]; i++)
        for (int other = 0; other < ACTION_NONE; other++) {
            if (!can_clash(action, other) || !unbind(keymap->keys[other], keymap->keys[action][i]))
                continue;
            if (section_find(settings, action_names[other]))
                return problem_at(problem, entry->line, entry->column,
                                  "'%s:' has one of these keys too", action_names[other]);
            if (!keymap->keys[other][0] && other < ACTION_FIRST_PLAYER)
                return problem_at(problem, entry->line, entry->column,
                                  "this takes the last key of '%s:'; give that another",
                                  action_names[other]);
        }
    return true;
}

bool keymap_read(struct keymap *keymap, struct section settings, struct problem *problem)
{
    for (int action = 0; action < ACTION_NONE; action++) {
        const struct entry *entry = section_find(settings, action_names[action]);
        if (entry && !read_keys(entry, keymap->keys[action], problem))
            return false;
    }
    for (int action = 0; action < ACTION_NONE; action++)
        if (!take_keys_from_others(keymap, settings, action, problem))
            return false;
    return true;
}

enum action keymap_action(const struct keymap *keymap, uint32_t key, int players)
{
    for (int action = (players > 1 ? ACTION_NONE : ACTION_FIRST_PLAYER) - 1; key && action >= 0;
         action--)
        for (int i = 0; i < KEYS_PER_ACTION; i++)
            if (keymap->keys[action][i] == key)
                return (enum action)action;
    return ACTION_NONE;
}

static const char *name_of(struct arena *arena, uint32_t key)
{
    for (int i = 0; i < COUNT_OF(named_keys); i++)
        if (named_keys[i] == key)
            return key_names[i];
    return key ? arena_printf(arena, "%lc", (wint_t)key) : "(no key)";
}

const char *keymap_first(struct arena *arena, const struct keymap *keymap, enum action action)
{
    return name_of(arena, keymap->keys[action][0]);
}

const char *keymap_all(struct arena *arena, const struct keymap *keymap, enum action action)
{
    struct writer names = {.arena = arena};
    for (int i = 0; i < KEYS_PER_ACTION && keymap->keys[action][i]; i++)
        writer_printf(&names, "%s%s", i ? " " : "", name_of(arena, keymap->keys[action][i]));
    return names.size ? names.text : name_of(arena, 0);
}
