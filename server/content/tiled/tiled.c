#include "content/tiled/tiled.h"

#include "content/tiled/outline.h"
#include "content/tiled/shape.h"

static void read_layers(Reader *reader, const Document *document, const Layers *layers,
                        void *unused)
{
    (void)unused;
    Map *map = reader->map;
    size_t cell_count = (size_t)map->shown.width * (size_t)map->shown.height;
    map->cells = mem_alloc(cell_count, 1);
    map->drawn = mem_alloc(cell_count / 8 + 1, 1);

    for (size_t i = 0; i < layers->count; i++) {
        const Layer *layer = &layers->items[i];
        reader_enter(reader, document->path, layer->place);
        if (layer->kind == LAYER_TILES)
            tile_layer_read(reader, document, layer);
        else if (layer->kind == LAYER_OBJECTS)
            object_layer_read(reader, layer);
        else
            image_layer_read(reader, layer);
    }

    if (reader->failed)
        return;
    for (size_t i = 0; i < cell_count; i++)
        map->shown.blocked_count += map->cells[i] & CELL_BLOCKED;
    map->shown.cells = map->cells;
    map->shown.objects = map->objects.items;
    map->shown.object_count = map->objects.count;
    map->shown.tile_layers = map->counts.items;
    map->shown.tile_layer_count = map->counts.count;
}

TiledMap *tiled_load(const Files *files, const char *path, Faults *faults)
{
    return outline_read(files, path, faults, read_layers, NULL);
}

void tiled_add_object(TiledMap *map, TiledObject object)
{
    Area area = {object.first, object.last};
    object.on_map = area_clip(map, &area);
    object.first = area.first;
    object.last = area.last;
    Map *whole = (Map *)map;
    array_push(&whole->objects, object);
    map->objects = whole->objects.items;
    map->object_count = whole->objects.count;
}

void tiled_trim(TiledMap *map)
{
    Map *whole = (Map *)map;
    array_free(&whole->objects);
    array_free(&whole->counts);
    array_free(&whole->sheets);
    arena_free(&whole->arena);
    free(whole->drawn);
    whole->drawn = NULL;
    *map = (TiledMap){map->width, map->height, map->cells, .blocked_count = map->blocked_count};
}

void tiled_destroy(TiledMap *map)
{
    Map *whole = (Map *)map;
    if (!whole)
        return;
    for (size_t i = 0; i < whole->planes.count; i++)
        plane_free(&whole->planes.items[i]);
    array_free(&whole->planes);
    tiled_trim(map);
    json_decref(whole->manifest);
    free(whole->cells);
    free(whole);
}

bool tiled_is_drawn(const TiledMap *map, Tile tile)
{
    if (!tiled_contains(map, tile))
        return false;
    size_t index = map_index(map, tile);
    return ((const Map *)map)->drawn[index / 8] >> index % 8 & 1;
}

bool tiled_is_class(const TiledObject *object, const char *class_name)
{
    return text_is(object->class_name, class_name);
}

const char *tiled_property(const TiledObject *object, const char *name)
{
    for (size_t i = 0; i < object->property_count; i++)
        if (text_is(object->properties[i].name, name))
            return object->properties[i].value;
    return NULL;
}
