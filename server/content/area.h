/* area.h: picks tiles from the rectangle that a map object covers. */
#pragma once

#include "grid/grid.h"

/* Start one as {first, last, probes}. It offers the middle, then `probes` - 1 tiles spread evenly
 * about, then every tile in rows, so it may repeat one. The order is always the same. */
typedef struct {
    Tile first, last;
    uint32_t probes, offered;
} AreaWalk;

/* Enough to find a tile in all but a crowded area. */
enum { AREA_PROBES_PER_TILE = 16 };

/* False once it has offered every tile. */
bool area_next(AreaWalk *walk, Tile *tile);
