#include "content/lone_start.h"

#include <assert.h>
#include <string.h>

#include "content/area.h"

/* A region is worth starting in if it has this many tiles, or this share of the main one's. */
enum { ROOMY_TILES = 200, ROOMY_SHARE = 10 };

typedef struct {
    uint32_t open, drawn;
} RegionSize;

/* By region. 0, which is no region, stays empty. */
static RegionSize *measure_regions(const TiledMap *map, const Grid *grid)
{
    RegionSize *sizes = mem_alloc(grid_region_count(grid) + 1, sizeof *sizes);
    for (Tile tile = {0}; tile.y < map->height; tile.y++)
        for (tile.x = 0; tile.x < map->width; tile.x++) {
            uint32_t region = grid_region(grid, tile);
            sizes[region].open += region != 0;
            sizes[region].drawn += region && tiled_is_drawn(map, tile);
        }
    return sizes;
}

/* Drawn tiles count first, for the bare margin round a map can be its largest region. */
static uint32_t main_region(const RegionSize *sizes, uint32_t count)
{
    uint32_t best = 0;
    for (uint32_t region = 1; region <= count; region++)
        if (sizes[region].drawn > sizes[best].drawn ||
            (sizes[region].drawn == sizes[best].drawn && sizes[region].open > sizes[best].open))
            best = region;
    return best;
}

/* Higher is likelier; 0 is not at all. In some games a `spawn` is an area for monsters. */
static int start_likelihood(const TiledObject *object)
{
    bool spawn = tiled_is_class(object, "spawn");
    if (strcasestr(object->name, "start") || strcasestr(object->class_name, "start"))
        return 4 + spawn;
    if (strcasestr(object->name, "spawn") || tiled_is_class(object, "player"))
        return 3;
    return spawn ? 1 + tile_equal(object->first, object->last) : 0;
}

static bool find_roomy_tile(const Grid *grid, const RegionSize *sizes, uint32_t main_tiles,
                            const TiledObject *object, Tile *tile)
{
    AreaWalk walk = {object->first, object->last, AREA_PROBES_PER_TILE, 0};
    while (object->on_map && walk.offered < walk.probes && area_next(&walk, tile)) {
        uint32_t tiles = sizes[grid_region(grid, *tile)].open;
        if (tiles >= ROOMY_TILES || tiles * ROOMY_SHARE >= main_tiles)
            return true;
    }
    return false;
}

static Tile middle_of(const TiledMap *map, const Grid *grid, uint32_t region, bool drawn_only)
{
    int64_t sum_x = 0, sum_y = 0, count = 0;
    for (Tile tile = {0}; tile.y < map->height; tile.y++)
        for (tile.x = 0; tile.x < map->width; tile.x++)
            if (grid_region(grid, tile) == region && (!drawn_only || tiled_is_drawn(map, tile))) {
                sum_x += tile.x;
                sum_y += tile.y;
                count++;
            }
    assert(count > 0);

    Tile middle = {(int32_t)(sum_x / count), (int32_t)(sum_y / count)}, nearest = middle;
    int32_t least = INT32_MAX;
    for (Tile tile = {0}; tile.y < map->height; tile.y++)
        for (tile.x = 0; tile.x < map->width; tile.x++)
            if (tile_distance(tile, middle) < least && grid_region(grid, tile) == region &&
                (!drawn_only || tiled_is_drawn(map, tile))) {
                least = tile_distance(tile, middle);
                nearest = tile;
            }
    return nearest;
}

bool lone_start_pick(const TiledMap *map, const Grid *grid, Tile *start, const TiledObject **object)
{
    *object = NULL;
    if (!grid_region_count(grid))
        return false;
    RegionSize *sizes = measure_regions(map, grid);
    uint32_t region = main_region(sizes, grid_region_count(grid));

    int best = 0;
    for (size_t i = 0; i < map->object_count; i++) {
        int likelihood = start_likelihood(&map->objects[i]);
        Tile tile;
        if (likelihood > best &&
            find_roomy_tile(grid, sizes, sizes[region].open, &map->objects[i], &tile)) {
            best = likelihood;
            *start = tile;
            *object = &map->objects[i];
        }
    }
    if (!*object)
        *start = middle_of(map, grid, region, sizes[region].drawn > 0);
    free(sizes);
    return true;
}
