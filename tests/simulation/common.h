/* common.h: what every part of the simulation uses. */
#pragma once

#include <inttypes.h>
#include <stdbool.h>
#include <stdnoreturn.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "base/rng.h"

typedef struct Simulation Simulation;

#ifndef CAST /* The fuzzer's is smaller. */
#define CAST 36
#endif
/* They are numbered from 1, as accounts are, and so are arrays of them. */
enum { CHARACTERS = CAST };

noreturn void fail(const Simulation *sim, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
#define expect(sim, condition, ...) ((condition) ? (void)0 : fail(sim, __VA_ARGS__))

static inline bool one_in(Rng *rng, int32_t times)
{
    return rng_between(rng, 1, times) == 1;
}

/* `count` is not 0. */
static inline uint32_t any_below(Rng *rng, size_t count)
{
    return (uint32_t)rng_between(rng, 0, (int32_t)count - 1);
}

#define any_of(rng, array) ((array)[any_below(rng, COUNT_OF(array))])
