/* What the characters and sequences from a terminal mean. */
#ifndef TERM_KEY_CODES_H
#define TERM_KEY_CODES_H

#include "core/ansi.h"
#include "core/event.h"

/* What a sequence from the terminal means. False if nothing. */
bool csi_event(const struct csi *csi, struct event *event);

struct event event_of_character(uint32_t character);

/* From the button code and the 1-based position of a mouse report. */
struct event event_of_mouse(int code, int column, int row);

#endif
