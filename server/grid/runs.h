/* runs.h: numbers the runs of a grid. Private to grid/.
 * A run is a gate, or up to 32 other open cells side by side. What is kept for each run, and not
 * for each cell, takes a fraction of the memory. */
#pragma once

#include <stddef.h>

#include "grid/grid.h"

typedef struct {
    struct RunBlock *blocks;
    uint32_t count;
} Runs;

/* `cells` is as grid_cells gives it. */
Runs runs_find(const uint8_t *cells, size_t cell_count);
void runs_free(Runs *runs);

bool runs_start_at(const Runs *runs, size_t index);
/* The run of an open cell, from 0 in reading order. */
uint32_t runs_number(const Runs *runs, size_t index);
/* The first cell of an open cell's run. */
size_t runs_start(const Runs *runs, size_t index);
