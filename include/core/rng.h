/* Seeded random numbers with explicit state.
 *
 * Draw at most one number in any one expression or initialiser: C leaves their order open, and a
 * seed must give the same game under every compiler. */
#ifndef CORE_RNG_H
#define CORE_RNG_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct rng {
    uint64_t state;
};

/* Streams of one seed are independent, so effects never change an outcome. */
enum rng_stream { RNG_RULES, RNG_EFFECTS, RNG_PILOT };

struct rng rng_seeded(uint32_t seed, enum rng_stream stream);
uint32_t rng_next(struct rng *rng);

/* From low to high, both included. */
int rng_between(struct rng *rng, int low, int high);

bool rng_percent(struct rng *rng, int chance);

/* 1 or -1. */
int rng_sign(struct rng *rng);

/* FNV-1a: tells texts apart, and is no defence against anyone. */
uint32_t hash_bytes(const char *bytes, size_t size);

/* Adds a text to a hash that began at 0. Stored files depend on what these two return. */
uint32_t hash_text(uint32_t hash, const char *text);

#endif
