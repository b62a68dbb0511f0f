#include "match/controls.h"

#include <string.h>

/* X11's settings, the slowest in common use, stand until better ones are learned. */
#define FIRST_DELAY MILLISECONDS(660)
#define FIRST_INTERVAL MILLISECONDS(40)
#define JITTER MILLISECONDS(25)
#define QUICK_TAPS MILLISECONDS(250)
#define CARRY_AFTER_ANOTHER_KEY MILLISECONDS(250)
/* Stopping short can be mended with a tap, and running on cannot. */
#define CARRY_AFTER_OTHER_PLAYER MILLISECONDS(150)

void controls_init(struct controls *controls)
{
    *controls = (struct controls){.delay = FIRST_DELAY, .interval = FIRST_INTERVAL};
}

void controls_release_all(struct controls *controls)
{
    memset(controls->players, 0, sizeof controls->players);
}

void controls_suit(struct controls *controls, const struct game *game)
{
    controls_release_all(controls);
    controls->stepped = game->traits & TRAIT_STEPPED;
    controls->kick_ticks = game->kick_ticks;
}

void controls_begin(struct controls *controls, bool firing)
{
    if (!controls->has_releases)
        controls_release_all(controls);
    for (int i = 0; i < PLAYERS_MAX; i++) {
        controls->players[i].holds[CHANNEL_FIRE] = (struct hold){0};
        controls->players[i].pressed = firing && i == 0 ? BUTTON_FIRE : 0;
    }
}

static enum channel channel_of(unsigned button)
{
    return button & BUTTONS_X ? CHANNEL_X : button & BUTTONS_Y ? CHANNEL_Y : CHANNEL_FIRE;
}

static bool is_held_for_long(unsigned button)
{
    return button & (BUTTONS_X | BUTTONS_Y | BUTTON_FIRE);
}

static struct hold *hold_of(struct controls *controls, struct binding binding)
{
    return &controls->players[binding.player].holds[channel_of(binding.button)];
}

static void release(struct controls *controls, uint32_t key)
{
    controls->has_releases = true;
    for (int i = 0; i < PLAYERS_MAX; i++)
        for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
            struct player_controls *player = &controls->players[i];
            if (player->beneath[channel].key == key)
                player->beneath[channel] = (struct hold){0};
            if (player->holds[channel].key != key)
                continue;
            player->holds[channel] = player->beneath[channel];
            player->beneath[channel] = (struct hold){0};
        }
}

static void hold_until_released(struct controls *controls, uint32_t key, struct binding binding)
{
    struct hold *hold = hold_of(controls, binding);
    if (hold->key != key && hold->full_until == NEVER)
        controls->players[binding.player].beneath[channel_of(binding.button)] = *hold;
    *hold = (struct hold){.key = key, .button = binding.button, .full_until = NEVER};
}

/* Another key has ended the repeats of one that was held, and no more will be heard of it. */
static void carry_on(struct controls *controls, struct binding intruder, micros now)
{
    const struct binding held = controls->last_binding;
    const bool was_down =
        controls->repeating && now - controls->last_at <= controls->interval + JITTER / 2;
    struct hold *hold = hold_of(controls, held);
    if (!was_down || !is_held_for_long(held.button) || hold->key != controls->last_key)
        return;
    const bool by_other_player = intruder.button && intruder.player != held.player;
    if (by_other_player)
        hold->full_until = now + CARRY_AFTER_OTHER_PLAYER;
    else
        hold->full_until = now + (controls->stepped ? 0 : CARRY_AFTER_ANOTHER_KEY);
}

static void learn_timing(struct controls *controls, micros gap)
{
    if (!controls->repeating && controls->last_gap >= SHORTEST_REPEAT_DELAY &&
        controls->last_gap <= LONGEST_REPEAT_DELAY)
        controls->delay = controls->last_gap;
    if (gap >= SHORTEST_REPEAT_INTERVAL)
        controls->interval = (3 * controls->interval + gap) / 4;
}

static struct hold inferred_hold(const struct controls *controls, micros gap, micros now)
{
    const bool is_first_repeat = controls->last_gap > LONGEST_REPEAT_INTERVAL &&
                                 gap > controls->delay - JITTER && gap < controls->delay + JITTER;
    /* What seems a first repeat may be a second press, so it creeps on unless more follow. */
    if (gap <= LONGEST_REPEAT_INTERVAL || is_first_repeat)
        return (struct hold){.full_until = now + controls->interval + JITTER,
                             .creep_until = is_first_repeat ? now + controls->delay + JITTER : 0};
    return (struct hold){.kick_ticks = (gap < QUICK_TAPS ? 2 : 1) * controls->kick_ticks,
                         .creep_until = now + controls->delay + JITTER};
}

/* Returns whether the press is a repeat for certain. */
static bool infer(struct controls *controls, uint32_t key, struct binding binding, micros now)
{
    const micros gap = key == controls->last_key ? now - controls->last_at : NEVER;
    const bool repeating = gap <= LONGEST_REPEAT_INTERVAL;
    if (key != controls->last_key)
        carry_on(controls, binding, now);
    if (repeating)
        learn_timing(controls, gap);
    if (is_held_for_long(binding.button)) {
        struct hold *hold = hold_of(controls, binding);
        *hold = inferred_hold(controls, gap, now);
        hold->key = key;
        hold->button = binding.button;
    }
    controls->last_key = key;
    controls->last_binding = binding;
    controls->last_at = now;
    controls->last_gap = gap;
    controls->repeating = repeating;
    return repeating;
}

bool controls_key(struct controls *controls, struct event event, struct binding binding, micros now)
{
    if (event.type == EVENT_RELEASE) {
        release(controls, event.key);
        return false;
    }
    controls->has_releases |= event.type == EVENT_REPEAT;
    bool fresh = event.type == EVENT_PRESS;
    if (!controls->has_releases || event.is_bare)
        fresh = !infer(controls, event.key, binding, now);
    else if (is_held_for_long(binding.button))
        hold_until_released(controls, event.key, binding);

    struct player_controls *player = &controls->players[binding.player];
    if (fresh || binding.button == BUTTON_NEXT)
        player->pressed |= binding.button;
    if (binding.button & (BUTTONS_X | BUTTONS_Y))
        player->pointing = false;
    return fresh;
}

void controls_point(struct controls *controls, struct point cell, bool click)
{
    struct player_controls *player = &controls->players[0];
    player->pointing = true;
    player->pointer = cell;
    player->pressed |= click ? BUTTON_FIRE : 0;
}

/* A press counts for one tick even if it has been released already. */
static int8_t take_push(struct hold *hold, unsigned pressed, unsigned negative, micros now)
{
    const bool kicking = hold->kick_ticks > 0;
    hold->kick_ticks -= kicking;
    const int push = kicking || now < hold->full_until || pressed ? PUSH_FULL
                     : now < hold->creep_until                    ? PUSH_CREEP
                                                                  : PUSH_NONE;
    return (int8_t)((hold->button ? hold->button : pressed) & negative ? -push : push);
}

struct input controls_take(struct controls *controls, int player, micros now)
{
    struct player_controls *own = &controls->players[player];
    const unsigned pressed = own->pressed;
    own->pressed = 0;
    return (struct input){
        .x = take_push(&own->holds[CHANNEL_X], pressed & BUTTONS_X, BUTTON_LEFT, now),
        .y = take_push(&own->holds[CHANNEL_Y], pressed & BUTTONS_Y, BUTTON_UP, now),
        .pressed = (uint8_t)pressed,
        .firing = pressed & BUTTON_FIRE || now < own->holds[CHANNEL_FIRE].full_until,
        .pointing = own->pointing,
        .pointer_x = (int8_t)own->pointer.x,
        .pointer_y = (int8_t)own->pointer.y,
    };
}
