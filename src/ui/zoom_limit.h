/* How large the link lets the picture be. A change repaints everything and moves every figure, so
 * it waits for a rest in the game if it can, and needs far more bandwidth to be undone than it had.
 */
#ifndef UI_ZOOM_LIMIT_H
#define UI_ZOOM_LIMIT_H

#include "core/event.h"

/* Starts as {0}. */
struct zoom_limit {
    fixed most; /* 0 for no limit */
    /* The link's measures have asked for a smaller picture, or a larger one, since then. */
    int trend;
    micros trend_since;
};

/* `zoom` is the one in use, and `at_rest` whether nothing is in play just now. */
void zoom_limit_follow(struct zoom_limit *limit, const struct link_facts *link, fixed zoom,
                       bool at_rest);

static inline fixed zoom_allowed(const struct zoom_limit *limit, fixed chosen)
{
    return limit->most ? min_int(limit->most, chosen) : chosen;
}

#endif
