/* tiled.h: a map read from Tiled's files. docs/maps.md says what is understood.
 * Tiles count from 0 at the top left, on infinite maps too.
 * Threads: a map does not change once published, so any number of threads may then read it. */
#pragma once

#include "content/asset_set.h"
#include "content/faults.h"
#include "content/files.h"
#include "grid/grid.h"

typedef struct {
    const char *name;
    const char *value; /* as text, whatever its type: `true`, `3`, `core:cave` */
    bool is_object;    /* The value is another object's id, or 0. */
    bool is_file;      /* The value is a path from the map's folder. */
} TiledProperty;

typedef struct {
    const char *class_name, *name; /* may be empty; from its template or tile if it has none */
    const char *place;             /* for faults_add: `layer "Things", object 7 "gate"` */
    int32_t id;                    /* 0 if it has none */
    bool on_map;                   /* If not, the tiles below are the nearest that are. */
    Tile first, last;              /* the top left and bottom right tiles that it covers */
    const Tile *points;            /* under those of a polyline or polygon; perhaps off the map */
    size_t point_count;
    bool is_polygon;
    const TiledProperty *properties;
    size_t property_count;
    bool is_scenery; /* It is a wall, a picture or text, so the map has already dealt with it. */
    const struct Site *added_at; /* NULL for the map's own; otherwise, in placements.json */
} TiledObject;

typedef struct {
    const char *name;
    size_t nonempty;
} TiledLayerCount;

typedef struct {
    int32_t width, height;
    const uint8_t *cells; /* for grid_create */
    size_t blocked_count;
    const TiledObject *objects;         /* in file order, hidden ones included */
    const TiledLayerCount *tile_layers; /* likewise, with groups flattened */
    size_t object_count, tile_layer_count;
} TiledMap;

/* Reads the map with its tilesets and templates. Returns NULL if it added any error to `faults`. */
TiledMap *tiled_load(const Files *files, const char *path, Faults *faults);
/* Before it is published. It is cut to fit the map. What it points to must last until tiled_trim.
 */
void tiled_add_object(TiledMap *map, TiledObject object);
/* Frees all that its chunks are not made from: its objects, its layers' counts, and what
 * tiled_is_drawn reads. */
void tiled_trim(TiledMap *map);
void tiled_destroy(TiledMap *map);

static inline bool tiled_contains(const TiledMap *map, Tile tile)
{
    return tile.x >= 0 && tile.y >= 0 && tile.x < map->width && tile.y < map->height;
}

/* Whether any visible tile or picture lies on that tile, as opposed to bare background. */
bool tiled_is_drawn(const TiledMap *map, Tile tile);
/* Letter case does not matter in either. tiled_property returns NULL if there is none. */
bool tiled_is_class(const TiledObject *object, const char *class_name);
const char *tiled_property(const TiledObject *object, const char *name);

/* Reads the map's images, adds all that a client fetches to `assets`, and returns the URL for the
 * client to load, which lives as long as the map. Call it once. Chunks are made on demand, so the
 * map must outlive `assets`. An image that cannot be used is a fault of the given severity. */
const char *tiled_publish(TiledMap *map, const Files *files, AssetSet *assets, Severity bad_image,
                          Faults *faults);
