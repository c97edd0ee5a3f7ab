/* distances.h: a cell's distances from its landmarks. Private to grid/.
 * Neighbours' distances from a landmark differ by exactly 1, and d - 1 and d + 1 differ in their
 * second bit. So that bit, the phase, is enough to tell a cell's distance from a neighbour's.
 * The loops are written for the compiler to make two vector operations of each line. */
#pragma once

#include "base/numbers.h"

enum { LANDMARK_COUNT = 16, PHASE = 2 };

typedef struct {
    int16_t from[LANDMARK_COUNT];
} Distances;

/* A bit for each landmark. */
typedef uint16_t Phases;

/* Turns the distances into those of a neighbour with these phases. */
static inline void distances_step(Distances *distances, Phases phases)
{
    static const Phases BITS[LANDMARK_COUNT] = {1 << 0,  1 << 1,  1 << 2,  1 << 3, 1 << 4,  1 << 5,
                                                1 << 6,  1 << 7,  1 << 8,  1 << 9, 1 << 10, 1 << 11,
                                                1 << 12, 1 << 13, 1 << 14, 1 << 15};
#pragma GCC unroll 2
    for (int i = 0; i < LANDMARK_COUNT; i++) {
        int16_t less = (int16_t)(distances->from[i] - 1), phase = phases & BITS[i] ? PHASE : 0;
        distances->from[i] = (int16_t)(less + ((less ^ phase) & PHASE));
    }
}

/* No path between two cells of a region has fewer steps. */
static inline int32_t distances_bound(const Distances *a, const Distances *b)
{
    int16_t bound = 0;
#pragma GCC unroll 2
    for (int i = 0; i < LANDMARK_COUNT; i++) {
        int16_t gap = (int16_t)(a->from[i] - b->from[i]);
        bound = max16(bound, max16(gap, (int16_t)-gap));
    }
    return bound;
}
