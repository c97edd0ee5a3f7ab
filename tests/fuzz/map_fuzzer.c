/* Reads the overlay's `maps/map`, with its tilesets, templates and images, and publishes it. */
#include "content/lone_start.h"
#include "content/tiled/map.h"
#include "content/tiled/plain.h"
#include "fuzzer.h"
#include "overlay.h"

/* Larger maps reach no more code, and take far longer. */
enum { CELLS_PUBLISHED_MAX = 160 * 160 };

static void check_objects(const TiledMap *map)
{
    for (size_t i = 0; i < map->object_count; i++) {
        const TiledObject *object = &map->objects[i];
        require(tiled_contains(map, object->first) && tiled_contains(map, object->last) &&
                    object->first.x <= object->last.x && object->first.y <= object->last.y,
                "%s has no sound area", object->place);
    }
}

static void check_start(const TiledMap *map)
{
    Grid *grid = grid_create(map->width, map->height, map->cells);
    Tile start;
    const TiledObject *object = NULL;
    if (lone_start_pick(map, grid, &start, &object))
        require(tiled_contains(map, start) &&
                    !(map->cells[start.y * map->width + start.x] & CELL_BLOCKED),
                "players would start in a wall");
    else
        require(map->blocked_count == (size_t)map->width * (size_t)map->height,
                "there is open ground, but no start");
    grid_destroy(grid);
}

static void fetch_chunks(const TiledMap *map, const AssetSet *assets, const char *prefix)
{
    int32_t count = chunks_across(map->width) * chunks_across(map->height);
    Buffer scratch = {0};
    for (int32_t index = 0; index <= count; index++) {
        char *url = mem_format("%s%d", prefix, index);
        require(asset_set_find(assets, url, &scratch, &(Asset){0}) == (index < count),
                "chunk %d of %d is wrongly served or missing", index, count);
        free(url);
    }
    buffer_free(&scratch);
}

static void publish(TiledMap *map, const Files *files, Faults *faults)
{
    AssetSet *assets = asset_set_create();
    json_t *manifest = json_incref(((Map *)map)->manifest);
    tiled_publish(map, files, assets, FAULT_WARNING, faults);
    fetch_chunks(map, assets, json_string_value(json_object_get(manifest, "chunks")));
    json_decref(manifest);
    asset_set_destroy(assets);
}

static void make_plain(const TiledMap *map, const Files *files)
{
    Faults faults = {0};
    json_t *plain = plain_map(files, FIXTURES "/maps/map", FIXTURES, &faults);
    json_t *objects = plain_objects(plain);
    require(!plain || json_array_size(objects) == map->object_count,
            "a plain map has the objects of its original");
    json_decref(objects);
    json_decref(plain);
    faults_free(&faults);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    overlay_begin(bytes, size);
    const Files files = {.root = FIXTURES "/maps"};
    Faults faults = {0};
    TiledMap *map = tiled_load(&files, FIXTURES "/maps/map", &faults);
    require(!map == (faults.error_count > 0), "a map is refused if, and only if, it has an error");
    if (map)
        check_objects(map);
    if (map && map->width * map->height <= CELLS_PUBLISHED_MAX) {
        check_start(map);
        publish(map, &files, &faults);
        make_plain(map, &files);
    }
    tiled_destroy(map);
    faults_free(&faults);
    overlay_end();
    return 0;
}
