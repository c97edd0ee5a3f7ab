/* drawn.h: grids for tests. */
#pragma once

#include "base/rng.h"
#include "grid/grid.h"

/* From equal rows joined end to end: `#` is a wall, `~` is water, `+` is a gate, and all else is
 * open. */
Grid *grid_drawn(int32_t width, const char *picture);
Grid *grid_random(Rng *rng, int32_t width, int32_t height, int32_t wall_percent);
