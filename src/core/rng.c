#include "core/rng.h"

#include <string.h>

struct rng rng_seeded(uint32_t seed, enum rng_stream stream)
{
    return (struct rng){(uint64_t)stream << 32 | seed};
}

/* SplitMix64, which gives good numbers even from neighbouring seeds. */
uint32_t rng_next(struct rng *rng)
{
    rng->state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t mixed = rng->state;
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94d049bb133111eb);
    return (uint32_t)(mixed >> 32);
}

int rng_between(struct rng *rng, int low, int high)
{
    const uint64_t choices = (uint64_t)((int64_t)high - low + 1);
    return (int)(low + (int64_t)(rng_next(rng) * choices >> 32));
}

bool rng_percent(struct rng *rng, int chance)
{
    return rng_between(rng, 0, 99) < chance;
}

int rng_sign(struct rng *rng)
{
    return rng_percent(rng, 50) ? 1 : -1;
}

uint32_t hash_bytes(const char *bytes, size_t size)
{
    uint32_t hash = 2166136261U;
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ (uint8_t)bytes[i]) * 16777619U;
    return hash;
}

uint32_t hash_text(uint32_t hash, const char *text)
{
    return hash * 31 + hash_bytes(text, strlen(text));
}
