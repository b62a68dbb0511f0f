/* The matches of a duel: getting ready, pausing, and the records for each tick. */
#include "duel_state.h"

#include "core/rng.h"

#include <string.h>

enum duel_state duel_state(const struct duel *duel)
{
    const struct duel_side *sides = duel->match.sides;
    const bool paused = sides[DUEL_HOST].pausing || sides[DUEL_GUEST].pausing;
    return duel->state == DUEL_PLAYING && paused ? DUEL_PAUSED : duel->state;
}

struct duel_side duel_side(const struct duel *duel, int player)
{
    return duel->match.sides[player];
}

uint32_t duel_seed(const struct duel *duel)
{
    return duel->match.seed;
}

/* Each side begins by itself. Notes keep their order, so the guest always knows that the host is
 * ready before the first tick reaches it. */
static void mark_ready(struct duel *duel, int player)
{
    struct duel_match *match = &duel->match;
    match->sides[player].ready = true;
    if (!match->sides[1 - player].ready)
        return;
    duel->state = DUEL_PLAYING;
    for (int i = 0; i < PLAYERS_MAX; i++) {
        match->sides[i].ready = false;
        match->held[i] = match->fresh[i] = (struct input){0};
    }
}

void duel_hold(struct duel *duel, bool holding)
{
    struct duel_side *side = &duel->match.sides[duel->player];
    if (duel->state == DUEL_READYING && !holding && !side->ready) {
        duel_wire_send(&duel->wire, (struct duel_note){.kind = NOTE_READY});
        mark_ready(duel, duel->player);
    } else if (duel->state == DUEL_PLAYING && side->pausing != holding) {
        side->pausing = holding;
        duel_wire_send(&duel->wire, (struct duel_note){.kind = holding ? NOTE_PAUSE : NOTE_GO_ON});
    }
}

void duel_finish(struct duel *duel)
{
    if (duel->state != DUEL_PLAYING)
        return;
    duel_hold(duel, false);
    struct rng rng = rng_seeded(duel->match.seed, RNG_RULES);
    duel->match.seed = rng_next(&rng);
    duel->match.waiting_count = 0;
    duel->state = DUEL_READYING;
}

/* A key that has gone down and up again between two ticks still moves its player in the next. */
static struct input with_presses(struct input input, struct input earlier)
{
    if (!input.x && earlier.pressed & BUTTONS_X)
        input.x = earlier.x;
    if (!input.y && earlier.pressed & BUTTONS_Y)
        input.y = earlier.y;
    input.firing = input.firing || (earlier.firing && earlier.pressed & BUTTON_FIRE);
    input.pressed |= earlier.pressed;
    return input;
}

static void take_input(struct duel_match *match, int player, struct input input)
{
    match->fresh[player] = with_presses(input, match->fresh[player]);
    match->held[player] = input;
    match->held[player].pressed = 0;
}

static void give_input(struct duel *duel, struct input input)
{
    /* A record that says nothing new would only wake the host. */
    if (duel_state(duel) != DUEL_PLAYING ||
        memcmp(&input, &duel->match.held[duel->player], sizeof input) == 0)
        return;
    take_input(&duel->match, duel->player, input);
    if (duel->player == DUEL_GUEST)
        duel_wire_send(&duel->wire,
                       (struct duel_note){.kind = NOTE_INPUT, .inputs[DUEL_GUEST] = input});
}

bool duel_exchange(struct duel *duel, struct input inputs[PLAYERS_MAX])
{
    give_input(duel, inputs[duel->player]);
    if (duel_state(duel) != DUEL_PLAYING || duel->player != DUEL_HOST)
        return false;
    struct duel_note note = {.kind = NOTE_TICK};
    for (int player = 0; player < PLAYERS_MAX; player++) {
        inputs[player] = note.inputs[player] = duel->match.fresh[player];
        duel->match.fresh[player] = duel->match.held[player];
    }
    duel_wire_send(&duel->wire, note);
    return true;
}

bool duel_receive(struct duel *duel, struct input inputs[PLAYERS_MAX])
{
    struct duel_match *match = &duel->match;
    if (!match->waiting_count)
        return false;
    memcpy(inputs, match->waiting[match->first_waiting], sizeof match->waiting[0]);
    match->first_waiting = (match->first_waiting + 1) % DUEL_BACKLOG_NOTES;
    match->waiting_count--;
    return true;
}

static void queue_tick(struct duel_match *match, const struct input inputs[PLAYERS_MAX])
{
    const int last = (match->first_waiting + match->waiting_count++) % DUEL_BACKLOG_NOTES;
    memcpy(match->waiting[last], inputs, sizeof match->waiting[0]);
}

/* The guest may be some ticks behind. So the host can hear input and pauses for a match that it
 * has finished, and the guest can hear that the host is ready for one that it has not. */
bool duel_match_hear(struct duel *duel, const struct duel_note *note)
{
    const int peer = 1 - duel->player;
    if (duel->state != DUEL_READYING && duel->state != DUEL_PLAYING)
        return false;
    switch (note->kind) {
    case NOTE_READY:
        mark_ready(duel, peer);
        return true;
    case NOTE_PAUSE:
    case NOTE_GO_ON:
        duel->match.sides[peer].pausing = note->kind == NOTE_PAUSE;
        return true;
    case NOTE_INPUT:
        if (peer != DUEL_GUEST)
            return false;
        take_input(&duel->match, peer, note->inputs[peer]);
        return true;
    case NOTE_TICK:
        if (peer != DUEL_HOST || duel->state != DUEL_PLAYING)
            return false;
        queue_tick(&duel->match, note->inputs);
        return true;
    default:
        return false;
    }
}
