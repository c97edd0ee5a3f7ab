/* walks.h: checking paths, in tests. */
#pragma once

#include "grid/path.h"

/* Finds a path, checks that it can be walked, and returns its length. */
int32_t walk(const Grid *grid, Pathfinder *finder, Tile from, Tile to, int32_t steps_max);
/* Steps from `from` to each tile, or -1. The caller frees them. */
int32_t *breadth_first(const Grid *grid, Tile from);
/* Whether regions, and searches with and without a bound, all agree with `steps`, which may be -1.
 */
bool finds_just(const Grid *grid, Pathfinder *finder, Tile from, Tile to, int32_t steps);
