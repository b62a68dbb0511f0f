/* The card at the end of a level: a word in big letters, and bonuses that count up in turn. */
#ifndef CORE_TALLY_H
#define CORE_TALLY_H

#include "core/view.h"

enum { TALLY_LINES = 4, TALLY_LINE_TICKS = 24 };

struct tally {
    const char *heading;
    const ink *stripes; /* for the heading's five rows of dots */
    struct {
        const char *label; /* NULL after the last */
        int points;
    } lines[TALLY_LINES];
};

int tally_total(const struct tally *tally);

/* As it looks some ticks after it appeared, from a row of the field down. It takes 6 rows and one
 * for each line. */
void tally_draw(const struct tally *tally, struct view *view, int top, int ticks);

/* Big letters with a colour for each row of dots. */
void banner_draw(struct view *view, struct vec center, const char *text, const ink stripes[]);

/* The same, in the middle of a canvas from a row down. */
void stripes_draw(struct canvas *canvas, int top, const char *text, struct point dot,
                  const ink stripes[]);

#endif
