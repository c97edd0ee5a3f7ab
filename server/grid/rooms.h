/* rooms.h: which open cells are joined whatever the gates do. Private to grid/.
 * Each gate is a room of its own. */
#pragma once

#include "grid/runs.h"

typedef struct {
    uint32_t *of_run; /* from 1 to `count` */
    uint32_t count;
} Rooms;

/* `cells` is as grid_cells gives it. */
Rooms rooms_find(const uint8_t *cells, size_t width, size_t height, const Runs *runs);
void rooms_free(Rooms *rooms);
