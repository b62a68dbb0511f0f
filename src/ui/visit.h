/* Whose visit this is, a login's or a kiosk visitor's, and so where their things are. */
#ifndef UI_VISIT_H
#define UI_VISIT_H

#include "context.h"

struct visit {
    struct notices notices;
    struct store store; /* a login's, or the kiosk's own */
    struct visitor visitor;
    struct common_tables common;
    struct progress progress;
    struct player_facts player;
    struct lobby lobby;
    micros began_at;
};

/* Lends its parts to the context. Returns NULL, or why the visitor cannot come in. */
const char *visit_begin(struct visit *visit, struct arena *arena, struct context *context,
                        uint64_t entropy);
void visit_end(struct visit *visit, const struct context *context);

#endif
