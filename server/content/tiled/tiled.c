#include "content/tiled/tiled.h"

#include <math.h>
#include <string.h>

#include "content/tiled/layers.h"
#include "content/tiled/tilesets.h"

static void describe_map(Reader *reader, const json_t *root)
{
    const char *order = node_text(root, "renderorder");
    json_t *manifest = reader->map->manifest = json_pack(
        "{si si si sb sb s[] s[] s[]}", "tileWidth", reader->tile_width, "tileHeight",
        reader->tile_height, "chunkSide", CHUNK_SIDE, "leftward", strcasestr(order, "left") != NULL,
        "upward", strcasestr(order, "up") != NULL, "sheets", "tiles", "layers");
    Colour background;
    if (node_colour(reader, root, "backgroundcolor", &background))
        json_object_set_new(manifest, "background", colour_to_json(background));
}

static bool read_header(Reader *reader, const json_t *root)
{
    const char *orientation = node_text(root, "orientation");
    if (!*orientation)
        return reader_fail(reader, "is not a Tiled map: it has no \"orientation\"");
    if (!text_is(orientation, "orthogonal"))
        return reader_fail(reader, "the orientation is %s, but only orthogonal maps can be played",
                           orientation);

    reader->tile_width = node_integer(reader, root, "tilewidth", 0, 1, TILE_SIDE_MAX);
    reader->tile_height = node_integer(reader, root, "tileheight", 0, 1, TILE_SIDE_MAX);
    reader->infinite = node_flag(root, "infinite", false);
    if (!reader->infinite) {
        reader->map->shown.width = node_integer(reader, root, "width", 0, 1, GRID_SIDE_MAX);
        reader->map->shown.height = node_integer(reader, root, "height", 0, 1, GRID_SIDE_MAX);
    }
    describe_map(reader, root);
    return !reader->failed;
}

/* An infinite map is as large as its chunks, or as its header says if it has none. */
static void measure(Reader *reader, const Document *document, const Layers *layers)
{
    Box bounds = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (size_t i = 0; i < layers->count; i++) {
        reader_enter(reader, document->path, layers->items[i].place);
        if (layers->items[i].kind == LAYER_TILES)
            tile_layer_measure(reader, document, &layers->items[i], &bounds);
    }
    reader_enter(reader, document->path, "");
    if (isinf(bounds.least.x))
        bounds = (Box){{0, 0},
                       {node_integer(reader, document->root, "width", 0, 1, GRID_SIDE_MAX),
                        node_integer(reader, document->root, "height", 0, 1, GRID_SIDE_MAX)}};

    TiledMap *map = &reader->map->shown;
    reader->origin = (Tile){(int32_t)bounds.least.x, (int32_t)bounds.least.y};
    map->width = (int32_t)(bounds.most.x - bounds.least.x);
    map->height = (int32_t)(bounds.most.y - bounds.least.y);
    if (map->width > GRID_SIDE_MAX || map->height > GRID_SIDE_MAX)
        reader_fail(reader, "its chunks span %d by %d tiles, but the most is %d each way",
                    map->width, map->height, GRID_SIDE_MAX);
}

static void read_layers(Reader *reader, const Document *document, const Layers *layers)
{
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

static void read_map(Reader *reader, const Document *document)
{
    if (!read_header(reader, document->root))
        return;
    const json_t *tilesets = json_object_get(document->root, "tilesets");
    if (!reader_spend(reader, BUDGET_TILESETS, json_array_size(tilesets)))
        return;
    for (size_t i = 0; i < json_array_size(tilesets); i++)
        tilesets_add(reader, document->path, json_array_get(tilesets, i), &reader->ids);

    Layers layers = {0};
    layers_list(reader, document, &layers);
    if (reader->infinite && !reader->failed)
        measure(reader, document, &layers);
    if (!reader->failed)
        read_layers(reader, document, &layers);
    array_free(&layers);
}

TiledMap *tiled_load(const Files *files, const char *path, Faults *faults)
{
    Map *map = mem_new(Map);
    Reader reader = {.files = files, .faults = faults, .map = map};
    reader_enter(&reader, arena_copy_text(&map->arena, path), "");
    Document document;
    if (document_open(&reader, reader.file, "map", &document))
        read_map(&reader, &document);
    document_close(&document);
    templates_free(&reader);
    tilesets_free(&reader);
    array_free(&reader.numbers);
    arena_free(&reader.arena);

    if (!reader.failed)
        return &map->shown;
    tiled_destroy(&map->shown);
    return NULL;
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
