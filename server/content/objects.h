/* objects.h: turns a map's objects into spawns, portals and placements. Private to content/. */
#pragma once

#include "content/loader.h"

typedef struct {
    const TiledObject *object;
    Tile tile;
} Spawn;

/* A zone while it loads. */
typedef struct ZoneDraft {
    ZoneDef *zone;
    Site site;           /* its map's file */
    const TiledMap *map; /* NULL if that is at fault */
    Spawn *spawns;
    size_t spawn_count;
    const TiledObject *start_object; /* in a lone map, the one that gave the start, if any */
    size_t tiles_searched;
    Faults doubts; /* become warnings */
} ZoneDraft;

void objects_read_spawns(ZoneDraft *draft);
void objects_read_rest(ZoneDraft *draft);
