#include "core/quota.h"

bool quota_take(struct quota *quota, int64_t user)
{
    int index = 0;
    while (index < quota->count && quota->shares[index].user != user)
        index++;
    if (index == quota->count) {
        quota->shares = arena_grow(quota->arena, quota->shares, quota->count, sizeof(struct share));
        quota->shares[quota->count++] = (struct share){user, 0};
    }
    const bool has_room = quota->shares[index].used < quota->most;
    quota->shares[index].used += has_room;
    return has_room;
}
