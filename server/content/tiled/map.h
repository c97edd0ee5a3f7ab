/* map.h: all that a loaded map holds. tiled.h shows other modules only its first member. */
#pragma once

#include "base/arena.h"
#include "content/tiled/chunks.h"
#include "content/tiled/tiled.h"

/* An image that the map draws from. */
typedef struct {
    const char *path;         /* NULL if it is not in a file of its own */
    const char *file, *place; /* where it is named */
} SheetSource;

typedef struct {
    TiledMap shown;
    Arena arena; /* holds every text */
    uint8_t *cells;
    uint8_t *drawn; /* a bit for each cell */
    ARRAY(TiledObject) objects;
    ARRAY(TiledLayerCount) counts;
    ARRAY(Plane) planes;       /* one for each tile layer that is drawn */
    ARRAY(SheetSource) sheets; /* in the order of the manifest's */
    json_t *manifest;          /* web/src/map/manifest.js describes it; NULL once published */
} Map;

static inline size_t map_index(const TiledMap *map, Tile tile)
{
    return (size_t)tile.y * (size_t)map->width + (size_t)tile.x;
}

static inline void map_mark_drawn(Map *map, size_t index, bool drawn)
{
    map->drawn[index / 8] |= (uint8_t)(drawn << index % 8);
}
