/* A match on the screen, from its opening card to its result, whoever has the seats. */
#ifndef UI_PLAY_H
#define UI_PLAY_H

#include "context.h"

#include "storage/content.h"

struct play;

struct play *play_new(struct arena *arena, const struct context *context);
struct refusal play_launch(struct play *play, const struct launch *launch);

/* Keeps what can be kept. Safe to repeat. */
void play_leave(struct play *play);
bool play_has_left(const struct play *play);

/* Follows the clock, the window and any other process. Returns whether to draw at once. */
bool play_advance(struct play *play);

void play_key(struct play *play, struct key key);
void play_tick(struct play *play, micros when);
void play_go_back(struct play *play, micros seen_until);
void play_interrupt(struct play *play, enum interruption cause);
void play_link_is_alive(struct play *play);
bool play_take_bell(struct play *play);

struct screen_needs play_needs(const struct play *play);
bool play_is_paused(const struct play *play);

/* The cell of the field that is nearest to one of the window. */
struct point play_field_cell(const struct play *play, struct point cell);

void play_draw(struct play *play, struct canvas *window);

#endif
