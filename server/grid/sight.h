/* sight.h: line of sight. */
#pragma once

#include "grid/grid.h"

/* Clear when Bresenham's line from either end is, so `a` sees `b` exactly when `b` sees `a`. The
 * ends themselves do not count, and no line slips between two walls that touch at a corner. */
bool sight_is_clear(const Grid *grid, Tile a, Tile b);
