/* Counts how much of something each user has had, so that none can crowd out the others. */
#ifndef CORE_QUOTA_H
#define CORE_QUOTA_H

#include "core/arena.h"

#include <stdbool.h>
#include <stdint.h>

/* Starts with its first two members set. */
struct quota {
    struct arena *arena;
    int most;
    struct share {
        int64_t user;
        int used;
    } * shares;
    int count;
};

/* Returns false if that user has had the most already. */
bool quota_take(struct quota *quota, int64_t user);

#endif
