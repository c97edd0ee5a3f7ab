/* sets.h: disjoint sets of the numbers from 0, as a parent for each. Private to grid/.
 * A set's root is its lowest member, so a parent never comes after its child. */
#pragma once

#include <stddef.h>
#include <stdint.h>

static inline void sets_separate(uint32_t *parents, size_t count)
{
    for (uint32_t member = 0; member < count; member++)
        parents[member] = member;
}

static inline uint32_t sets_root(uint32_t *parents, uint32_t member)
{
    while (parents[member] != member)
        member = parents[member] = parents[parents[member]];
    return member;
}

static inline void sets_unite(uint32_t *parents, uint32_t a, uint32_t b)
{
    a = sets_root(parents, a);
    b = sets_root(parents, b);
    parents[a > b ? a : b] = a > b ? b : a;
}
