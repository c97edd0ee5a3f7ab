/* rng.h: seeded random numbers (SplitMix64), for play only. Secrets come from libsodium. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} Rng;

static inline Rng rng_seeded(uint64_t seed)
{
    return (Rng){seed};
}

static inline uint64_t rng_next(Rng *rng)
{
    uint64_t bits = rng->state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

/* Both ends included. */
static inline int32_t rng_between(Rng *rng, int32_t least, int32_t most)
{
    uint64_t span = (uint64_t)((int64_t)most - least + 1);
    return (int32_t)(least + (int64_t)(((rng_next(rng) >> 32) * span) >> 32));
}
