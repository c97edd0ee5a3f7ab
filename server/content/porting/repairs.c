/* repairs.c: what a map from elsewhere needs before it passes a check. Nothing is taken out. */
#include <string.h>

#include "base/table.h"
#include "content/lone_start.h"
#include "content/porting/import.h"
#include "content/tiled/node.h"
#include "content/tiled/plain.h"

/* Each costs a check, and a chain of linked parts fails one link at a time. */
enum { REPAIRS_MAX = 8 };

#define DISABLED "disabled "

static bool is_disabled(const json_t *object)
{
    return strncmp(node_text(object, "type"), DISABLED, strlen(DISABLED)) == 0;
}

/* The first error of each object, by its id. */
static Table index_errors(const Faults *found, const char *map_file)
{
    static const char BEFORE_ID[] = "\", object ";
    Table errors = {0};
    for (size_t i = found->list.count; i-- > 0;) {
        Fault *fault = &found->list.items[i];
        const char *object = strstr(fault->place, BEFORE_ID);
        if (fault->severity == FAULT_ERROR && object && strcmp(fault->file, map_file) == 0)
            table_put(&errors, strtoull(object + strlen(BEFORE_ID), NULL, 10), fault);
    }
    return errors;
}

static void disable(ZoneImport *import, json_t *object, const char *class_name, const Fault *error)
{
    json_object_set_new(object, "type", json_sprintf(DISABLED "%s", class_name));
    if (json_object_get(object, "gid")) /* It stood in for what the game would have drawn. */
        json_object_set_new(object, "visible", json_false());
    faults_add(import->faults, FAULT_WARNING, error->file, error->place,
               "%s; so its class is now \"" DISABLED "%s\"", error->cause, class_name);
}

static json_int_t take_id(json_t *map, const char *key)
{
    json_int_t id = json_integer_value(json_object_get(map, key));
    json_object_set_new(map, key, json_integer(id + 1));
    return id;
}

static void put_spawn(json_t *map, Tile tile)
{
    json_int_t width = json_integer_value(json_object_get(map, "tilewidth"));
    json_int_t height = json_integer_value(json_object_get(map, "tileheight"));
    json_t *spawn =
        json_pack("{sI ss ss sI sI sI sI si sb}", "id", take_id(map, "nextobjectid"), "name",
                  "start", "type", "spawn", "x", tile.x * width, "y", tile.y * height, "width",
                  width, "height", height, "rotation", 0, "visible", true);
    json_array_append_new(json_object_get(map, "layers"),
                          json_pack("{sI ss ss ss si si si sb s[o]}", "id",
                                    take_id(map, "nextlayerid"), "name", "Start", "type",
                                    "objectgroup", "draworder", "topdown", "x", 0, "y", 0,
                                    "opacity", 1, "visible", true, "objects", spawn));
}

static bool add_spawn(ZoneImport *import)
{
    const TiledMap *map = import->bundle.original;
    Grid *grid = grid_create(map->width, map->height, map->cells);
    Tile tile;
    const TiledObject *marker = NULL;
    import->has_added_spawn = lone_start_pick(map, grid, &tile, &marker);
    grid_destroy(grid);
    if (!import->has_added_spawn) {
        faults_add(import->faults, FAULT_ERROR, import->map_path, "",
                   "every tile is a wall, so there is nowhere to start");
        return false;
    }
    put_spawn(import->bundle.map, tile);
    faults_add(import->faults, FAULT_WARNING, import->map_path, "",
               "has no spawn, so its copy has one on the tile %d, %d", tile.x, tile.y);
    return true;
}

bool zone_import_repair(ZoneImport *import, const Faults *found, const char *map_file)
{
    if (found->error_count && import->repair_count++ == REPAIRS_MAX)
        return false;
    const TiledMap *original = import->bundle.original;
    json_t *objects = plain_objects(import->bundle.map);
    Table errors = index_errors(found, map_file);
    bool has_changed = false, has_spawn = import->has_added_spawn;
    for (size_t i = 0; i < original->object_count; i++) {
        json_t *object = json_array_get(objects, i);
        const Fault *error =
            table_get(&errors, (uint64_t)json_integer_value(json_object_get(object, "id")));
        if (error && json_is_object(object) && !is_disabled(object)) {
            disable(import, object, original->objects[i].class_name, error);
            has_changed = true;
        }
        has_spawn |= tiled_is_class(&original->objects[i], "spawn") && !is_disabled(object);
    }
    table_free(&errors);
    json_decref(objects);
    return (!has_spawn && add_spawn(import)) || has_changed;
}
