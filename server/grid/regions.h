/* regions.h: which open cells are joined. Private to grid/.
 * A label is kept for each horizontal run of open cells, not for each cell, so the largest grid
 * takes a few MiB rather than 64. A cell finds its run by counting the runs that start before it.
 */
#pragma once

#include <stddef.h>

#include "grid/grid.h"

typedef struct {
    struct RunStarts *starts;
    uint32_t *labels; /* for each run */
    uint32_t count;
} Regions;

/* `cells` is as grid_cells gives it. */
Regions regions_find(const uint8_t *cells, size_t width, size_t height);
/* From 1 to `count`. The cell at `index` is open. */
uint32_t regions_label(const Regions *regions, size_t index);
void regions_free(Regions *regions);
