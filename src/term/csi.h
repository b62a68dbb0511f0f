/* The numbers of a control sequence, such as ESC [ 97 ; 1 : 3 u, in either direction. */
#ifndef TERM_CSI_H
#define TERM_CSI_H

#include "core/event.h"

enum { CSI_FIELDS = 12, CSI_PARTS = 3 };

struct csi {
    char marker; /* a private sequence's < = > or ?, else 0 */
    char final;
    int count;                         /* fields, between semicolons; at least 1 */
    int fields[CSI_FIELDS][CSI_PARTS]; /* parts, between colons; 0 where left out */
};

static inline bool csi_is_final(int byte)
{
    return byte >= '@' && byte <= '~';
}

/* Reads what follows ESC [, with the final byte. False if it has some other form. */
bool csi_read(const char *text, int length, struct csi *csi);

/* What a sequence from the terminal means. False if nothing. */
bool csi_event(const struct csi *csi, struct event *event);

struct event event_of_character(uint32_t character);

/* From the button code and the 1-based position of a mouse report. */
struct event event_of_mouse(int code, int column, int row);

#endif
