/* Reads ANSI control sequences, from a terminal or for one. */
#ifndef CORE_ANSI_H
#define CORE_ANSI_H

#include "core/fixed.h"

enum { CSI_FIELDS = 20, CSI_PARTS = 6 };

/* The numbers of a sequence such as ESC [ 97 ; 1 : 3 u. */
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

/* The parameters of SGR, the sequence that sets colours and styles. */
enum {
    SGR_RESET = 0,
    SGR_BOLD = 1,
    SGR_DIM = 2,
    SGR_REVERSE = 7,
    SGR_HIDDEN = 8,
    SGR_MODE_OFF = 20, /* adds to a mode */
    SGR_FOREGROUND = 30,
    SGR_BACKGROUND = 40,
    /* These add to either of the two above. */
    SGR_INDEXED = 8,
    SGR_DEFAULT = 9,
    SGR_BRIGHT = 60,
    BASIC_COLORS = 8,
};

struct rendition {
    int foreground, background; /* a palette index plus 1, or 0 for the terminal's own */
    unsigned modes;             /* bit N is set for SGR parameter N: bold, dim, reverse */
};

/* A direct colour reads as the nearest of the 256. */
void sgr_read(const struct csi *csi, struct rendition *rendition);

#endif
