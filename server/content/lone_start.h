/* lone_start.h: where to start on a map that may have been made for some other game. */
#pragma once

#include "content/tiled/tiled.h"

/* False if no tile is open. *object is the one that marked the start, or NULL. */
bool lone_start_pick(const TiledMap *map, const Grid *grid, Tile *start,
                     const TiledObject **object);
